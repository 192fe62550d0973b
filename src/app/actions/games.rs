//! Going from one game to another: Restart, links, and bringing a game back.

use crate::app::Effect;
use crate::app::context::{Context, Notice};
use crate::app::session::news;
use crate::error::{Error, Fault};
use crate::notation::Link;
use crate::text::Message;

pub fn restart(context: &mut Context) {
    let games = &mut context.games;
    let settings = games.on_show.session.settings();
    games.begin(games.on_show.next(settings, games.seats_for_next_game()));
    context.changed(Message::Restarted);
}

pub fn open_link(link: &str, context: &mut Context) {
    context.effects.push(Effect::ShowBoard);
    // Sites also add their keys to an address that held no game.
    if let Err(error) = link.parse().and_then(|link| begin_at(&link, context))
        && *error.fault() != Fault::NoGameInAddress
    {
        context.say_and_show(Notice::Plain(Message::LinkRefused { error }));
    }
}

pub fn paste(text: &str, context: &mut Context) {
    let link = context.session().link().pasted_over(text);
    if let Err(error) = link.and_then(|link| begin_at(&link, context)) {
        let reason = Message::PasteRefused { error };
        context.effects.push(Effect::RefusePaste(reason));
    }
}

/// Only the position returns: seats, hints and the undo limit stay as they are now.
pub fn return_to_link(context: &mut Context) {
    let (games, session) = (&context.games, context.session());
    let link = games.on_show.origin.last_link().and_then(|link| {
        Some(Link {
            settings: link
                .settings
                .with_undo_limit(session.settings().undos())
                .ok()?,
            seats: games.seats_for_next_game(),
            hides_hints: session.hides_hints,
            ..link.clone()
        })
    });
    if link.is_none_or(|link| begin_at(&link, context).is_err()) {
        context.say(Message::NoLink);
    }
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

fn begin_at(link: &Link, context: &mut Context) -> Result<(), Error> {
    context.games.begin_at(link)?;
    context.effects.push(Effect::ShowBoard);
    context.changed(news::opened(context.session()));
    Ok(())
}
