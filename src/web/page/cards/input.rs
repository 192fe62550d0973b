use crate::app::Event;
use crate::i18n::{ExtrasMessage, Mark, Name, Names};
use crate::rules::Player;
use crate::web::page::dom::{attribute_at, one, set_text, set_words, target_in};
use crate::web::page::tab::Page;
use crate::web::page::words::words_naming;
use crate::web::page::{dialogs, marks};

pub fn bind(page: &'static Page) {
    page.on(".card", "click", |page, event| {
        match player_at(event) {
            // The app says why this player cannot be named here.
            Some(player) if target_in(event, ".fixed").is_some() => {
                page.send(Event::Name(player, String::new()))
            }
            Some(player) => ask_for_name(page, player),
            None => {}
        }
    });
    page.on("#naming", "submit", |page, event| {
        event.prevent_default();
        if let Some(player) = player_at(event) {
            page.send(Event::Name(player, one("#typed-name").control().value()));
        }
    });
}

fn player_at(event: &web_sys::Event) -> Option<Player> {
    attribute_at(event, "data-player")?.parse().ok()
}

fn ask_for_name(page: &'static Page, player: Player) {
    marks::colour(&one("#naming"), Some(player));
    marks::show(&one("#naming .badge"), Some(player));
    set_words(
        "#naming-title",
        &ExtrasMessage::AskForName { mark: Mark(player) },
    );
    set_text("#name-fault", "");
    let (names, entry) = (page.app.borrow().view().names, one("#typed-name"));
    let name = names[player.index()].as_ref().map(Name::to_string);
    entry.control().set_value(&name.unwrap_or_default());
    entry.set("placeholder", &words_naming(&player, &Names::default()));
    dialogs::open("#naming");
    entry.focus();
    entry.control().select();
}
