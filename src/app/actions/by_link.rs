//! Playing a friend on another device, by sending a link for each move.

use super::games::show_opened;
use crate::app::Effect;
use crate::app::context::{Context, Notice};
use crate::app::save::Mismatch;
use crate::app::session::Session;
use crate::i18n::Message;
use crate::notation::{Invitation, Secret};

/// From now on this device keeps to one seat.
pub fn begin(context: &mut Context) {
    let game = context.games.to_invite_to();
    if game.id != context.games.on_show.id || game.remote != context.games.on_show.remote {
        context.games.begin_by_link(game);
        context.changed(Message::SendToFriend);
    }
}

pub fn play_both_sides(context: &mut Context) {
    if context.games.on_show.remote.take().is_some() {
        context.changed(Message::PlayingBothSides);
    }
}

pub(super) fn receive(linked: Session, invitation: Invitation, context: &mut Context) {
    for id in [invitation.game, invitation.game.wrapping_sub(1)] {
        context.games.recall(id);
    }
    if let Some(secret) = invitation.secret {
        return join(invitation.game, secret, context);
    }
    let was_live = context.games.go_on_by_link(invitation.game);
    let last_result = context.games.finish_last_game(&invitation);
    let is_restart = context.games.is_restart(invitation.game);
    let receipt = context.games.receive_turn(linked.clone(), &invitation);
    show_opened(context);
    let doubt = |reason| Notice::DoubtfulLink(reason, Box::new((linked, invitation)));
    context.say_and_show(match receipt {
        Ok(()) => match last_result.map(Message::from).map(Box::new) {
            Some(status) => Notice::Plain(Message::RematchAfter { status }),
            None if is_restart => Notice::Plain(Message::FriendRestarted),
            None => return,
        },
        Err(Mismatch::Older) if was_live => {
            Notice::Plain(Message::GoneOnByLink.then(Message::SendToFriend))
        }
        Err(Mismatch::Older) => Notice::Plain(Message::LinkIsOlder),
        Err(Mismatch::ChangesMove) => doubt(Message::LinkChangesMove),
        Err(Mismatch::PlaysYourMove) => doubt(Message::LinkPlaysYourMove),
    });
}

pub fn take_doubtful_link(context: &mut Context) {
    if let Some(Notice::DoubtfulLink(_, link)) = context.notice.take() {
        context.games.take_turn_anyway(link.0, &link.1);
        show_opened(context);
    }
}

fn join(id: u32, secret: Secret, context: &mut Context) {
    context.effects.push(Effect::ShowBoard);
    if !context.has_relay {
        return context.say_and_show(Notice::Plain(Message::NoLivePlay));
    }
    let is_live = context.games.join(id, secret);
    context.games.store();
    context.note_change();
    if !is_live {
        context.say_and_show(Notice::Plain(Message::GoneOnByLink));
    }
}
