//! The sheet that names a player.

use crate::app::{Effect, Route};
use crate::i18n::{Mark, SheetMessage};
use crate::record::{Name, Names};
use crate::rules::Player;
use crate::web::page::dom::{one, set_text, set_words};
use crate::web::page::frame::Frame;
use crate::web::page::words::words_naming;
use crate::web::page::{announce, marks};

pub fn draw(frame: &Frame) {
    if let Some(Route::Dialog(id)) = &frame.opened
        && let Some(Ok(player)) = id.strip_prefix("naming/").map(str::parse::<Player>)
    {
        let look = frame.view.board.look;
        marks::dress(&one("#naming"), look, player);
        set_words(
            "#naming-title",
            &SheetMessage::AskForName { mark: Mark(player) },
        );
        set_text("#name-fault", "");
        let (card, entry) = (
            frame.play().and_then(|it| it.players.get(player.index())),
            one("#typed-name"),
        );
        entry
            .control()
            .set_value(card.map_or("", |card| Name::text(&card.name)));
        entry.set(
            "placeholder",
            &words_naming(&player, &Names::default(), look),
        );
        entry.focus();
        entry.control().select();
    }
    // The name stays in its box, to be shortened.
    for effect in frame.effects {
        if let Effect::RefuseName(reason) = effect {
            set_words("#name-fault", reason);
            one("#typed-name").focus();
            announce::say(reason);
        }
    }
}
