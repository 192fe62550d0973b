//! Going from one game to another: Restart, links, and bringing a game back.

use super::by_link;
use crate::app::Effect;
use crate::app::context::{Context, Notice};
use crate::app::session::{Session, news};
use crate::error::{Error, ErrorKind};
use crate::i18n::Message;
use crate::notation::{Link, SharedLink};
use crate::rules::Settings;

pub fn restart(context: &mut Context) {
    context.games.restart();
    context.changed(Message::Restarted);
}

/// With the player's own seats, starter, hints and undo limit.
pub fn begin(settings: Settings, context: &mut Context) {
    context.effects.push(Effect::ShowBoard);
    begin_own(settings, context);
}

pub(super) fn begin_own(settings: Settings, context: &mut Context) {
    context.games.begin_own(settings.variant());
    context.changed(news::new_game(settings));
}

pub fn use_own_settings(context: &mut Context) {
    let variant = context.session().settings().variant();
    context.games.begin_own(variant);
    context.effects.push(Effect::ShowBoard);
    context.changed(Message::OwnSettingsBack);
}

pub fn open_link(link: &str, context: &mut Context) {
    context.effects.push(Effect::ShowBoard);
    // Sites also add their keys to an address that held no game.
    if let Err(error) = link.parse().and_then(|link| receive(&link, context))
        && !matches!(error.kind(), ErrorKind::NoGameInAddress)
    {
        context.say_and_show(Notice::Plain(Message::LinkRefused { error }));
    }
}

/// Only the position returns: seats, hints and the undo limit stay as they are now, or as they
/// were before a practice.
pub fn return_to_link(context: &mut Context) {
    let games = &mut context.games;
    let now = games
        .practised_game()
        .unwrap_or(&games.on_show)
        .preferences();
    let linked = games.on_show.origin.last_link().and_then(|link| {
        let link = Link {
            settings: link.settings.with_undo_limit(now.undos).ok()?,
            seats: now.seats,
            hides_hints: now.hides_hints,
            ..link.clone()
        };
        Session::open(&link).ok()
    });
    let Some(linked) = linked else {
        return context.say(Message::NoLink);
    };
    games.begin_at(linked);
    show_opened(context);
}

pub fn link_copied(has_address: bool, context: &mut Context) {
    context.say_and_show(Notice::LinkCopied { has_address });
}

pub fn bring_back(context: &mut Context) {
    if context.games.bring_back() {
        context.effects.push(Effect::ShowBoard);
        context.changed(Message::BroughtBack);
    } else {
        context.say(Message::NoLastGame);
    }
}

pub(super) fn receive(shared: &SharedLink, context: &mut Context) -> Result<(), Error> {
    let linked = Session::open(&shared.link)?;
    if shared.puzzle.is_some() {
        context.linked_puzzle.clone_from(&shared.puzzle);
    } else if let Some(invitation) = shared.invitation.clone() {
        by_link::receive(linked, invitation, context);
    } else {
        context.games.receive(linked);
        show_opened(context);
    }
    Ok(())
}

pub(super) fn show_opened(context: &mut Context) {
    context.effects.push(Effect::ShowBoard);
    context.changed(news::opened(context.session()));
}
