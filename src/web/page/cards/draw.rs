use crate::app::Role;
use crate::web::page::frame::Frame;

use crate::i18n::{Caption, Mark};
use crate::rules::{Player, Status};
use crate::web::page::dom::one;
use crate::web::page::marks;
use crate::web::page::words::words_naming;

/// Makes a card for every player.
pub fn build() {
    for player in Player::all() {
        let item = marks::from_template_for("#card-template", player);
        item.one(".card").set("id", &format!("player-{player}"));
        item.put_before(&one(".draws"));
    }
}

pub fn draw(frame: &Frame) {
    let (Some(view), status) = (frame.play(), frame.view.board.status) else {
        return;
    };
    let names = std::array::from_fn(|player| view.players.get(player)?.name.clone());
    for player in Player::all() {
        let item = one(&format!("#cards [data-player={player}]"));
        let seated = view.players.get(player.index());
        item.set_hidden(seated.is_none());
        let Some(seated) = seated else {
            continue;
        };
        let card = item.one(".card");
        card.set_class("to-move", status == Status::Turn(player));
        card.set_class("winner", status == Status::Winner(player));
        card.set_class("computer", seated.role == Role::Computer);
        card.set_class("yours", view.is_remote && seated.role == Role::You);
        card.set_class("away", seated.role == Role::Away);
        card.set_class(
            "absent",
            matches!(seated.role, Role::Away | Role::Left | Role::Free),
        );
        card.set_class("fixed", view.live.is_some() && seated.role != Role::You);
        card.one(".badge").set_label(&Mark(player));
        card.one(".name").set_text(&words_naming(&player, &names));
        card.one(".role").set_words(&caption_of(seated.role));
        card.one(".wins").print(&seated.wins);
    }
    one("#draws").print(&view.draws);
}

pub fn caption_of(role: Role) -> Caption {
    match role {
        Role::You => Caption::RoleYou,
        Role::Friend => Caption::RoleFriend,
        Role::Away => Caption::RoleAway,
        Role::Left => Caption::RoleLeft,
        Role::Free => Caption::RoleFree,
        Role::Computer => Caption::RoleComputer,
    }
}
