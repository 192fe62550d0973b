use crate::app::{ClockView, Role};
use crate::web::page::frame::Frame;

use crate::i18n::{Caption, Mark};
use crate::rules::{Look, Player, Status};
use crate::web::page::dom::{Node, one};
use crate::web::page::marks;
use crate::web::page::words::{words, words_naming};

/// Makes a card for every player.
pub fn build() {
    for player in Player::all() {
        let item = marks::from_template_for("#card-template", Look::default(), player);
        item.one(".card").set("id", &format!("player-{player}"));
        item.put_before(&one(".draws"));
    }
}

pub fn draw(frame: &Frame) {
    let (Some(view), status) = (frame.play(), frame.view.board.status) else {
        return;
    };
    let look = frame.view.board.look;
    let names = std::array::from_fn(|player| view.players.get(player)?.name.clone());
    for player in Player::all() {
        let item = one(&format!("#cards > [data-player={player}]"));
        let seated = view.players.get(player.index());
        item.set_hidden(seated.is_none());
        let Some(seated) = seated else {
            continue;
        };
        marks::dress(&item, look, player);
        let card = item.one(".card");
        card.set_class("to-move", status == Status::Turn(player));
        card.set_class("winner", status == Status::Winner(player));
        card.set_class("computer", seated.role == Role::Computer);
        card.set_class(
            "absent",
            matches!(seated.role, Role::Away | Role::Left | Role::Free),
        );
        card.set_class("fixed", view.live.is_some() && seated.role != Role::You);
        let (badge, name) = (card.one(".badge"), words_naming(&player, &names, look));
        badge.set_label(&Mark(player));
        // A stone or a disc may be the name too.
        let is_silent = look.is_open() || name == words(&Mark(player));
        badge.patch("aria-hidden", is_silent.then_some("true"));
        card.one(".name").set_text(&name);
        // At one device, nobody is more "you" than the others.
        let role = caption_of(seated.role).filter(|_| view.is_remote || seated.role != Role::You);
        card.one(".role").set_hidden(role.is_none());
        let caption = card.one(".role span");
        role.inspect(|role| caption.set_words(role));
        // A picture says it.
        caption.set_class("unseen", seated.role == Role::Computer);
        card.one(".wins").print(&seated.wins);
        draw_clock(&card.one(".clock"), seated.clock);
    }
    one("#cards").set_class("timed", view.has_clocks());
    one(".draws span").set_class("unseen", view.players.len() > 2);
    one("#draws").print(&view.draws);
}

fn draw_clock(face: &Node, clock: Option<ClockView>) {
    face.set_hidden(clock.is_none());
    if let Some(clock) = clock {
        let (minutes, seconds) = (clock.seconds / 60, clock.seconds % 60);
        face.set_text(&format!("{minutes}:{seconds:02}"));
        face.set_class("running", clock.is_running);
        face.set_class("low", clock.is_low);
    }
}

fn caption_of(role: Role) -> Option<Caption> {
    Some(match role {
        Role::You => Caption::RoleYou,
        Role::Friend => return None,
        Role::Away => Caption::RoleAway,
        Role::Left => Caption::RoleLeft,
        Role::Free => Caption::RoleFree,
        Role::Computer => Caption::RoleComputer,
    })
}
