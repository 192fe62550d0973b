//! Moves within one game.

use crate::app::context::{Context, Notice};
use crate::app::session::{Outcome, news};
use crate::app::{Effect, Sound};
use crate::error::Error;
use crate::i18n::Message;
use crate::rules::Cell;

pub fn play(cell: Cell, context: &mut Context) {
    let mover = context.session().mover();
    match context.session_mut().play(cell) {
        Ok(news) => {
            let remote = context.games.on_show.remote.as_mut();
            if let Some(remote) = remote.filter(|remote| remote.may_move_for(mover)) {
                remote.you = Some(mover);
            }
            played_on(news, context);
        }
        Err(error) => refuse(cell, error, context),
    }
}

pub fn refuse(cell: Cell, error: Error, context: &mut Context) {
    if let Some(reason) = news::refusal(&error) {
        context.notice = Some(Notice::Plain(reason));
        context.effects.push(Effect::Nudge(cell));
    }
    context.sound(Sound::Refusal);
    context.say(Message::Refused { error });
}

pub fn take_draw(context: &mut Context) {
    if context.session_mut().take_draw() {
        played_on(Message::DrawTaken, context);
    }
}

pub fn undo(context: &mut Context) {
    let games = &mut context.games;
    if games.on_show.session.can_undo() && !games.on_show.can_undo() {
        return context.say(Message::OnlyOwnUndo);
    }
    let is_counted = games.on_show.result_in(&games.save.score).is_some();
    match games.on_show.session.undo() {
        Ok(news) => {
            if let Some(point) = games.on_show.point.as_mut().filter(|_| is_counted) {
                point.resets = None;
            }
            context.changed(news);
        }
        Err(reason) => context.say(reason),
    }
}

pub fn redo(context: &mut Context) {
    let games = &mut context.games;
    match games.on_show.session.redo() {
        Some(news) => {
            games.on_show.claim_point(&games.save.score);
            moved(news, context);
        }
        None => context.say(Message::NothingToRedo),
    }
}

pub fn toggle_pause(context: &mut Context) {
    let is_paused = !context.session().is_paused();
    if context.session().can_pause() && context.session_mut().set_paused(is_paused) {
        context.changed(if is_paused {
            Message::Paused
        } else {
            Message::Resumed
        });
    }
}

/// After a new move, which leads to a new result.
fn played_on(news: Message, context: &mut Context) {
    let games = &mut context.games;
    games.on_show.point = None;
    games.on_show.claim_point(&games.save.score);
    moved(news, context);
}

fn moved(news: Message, context: &mut Context) {
    let session = context.session();
    let mark = Sound::Mark(session.settings().mover(session.turn().saturating_sub(1)));
    let outcome = Outcome::of(session, context.games.on_show.you());
    context.sound(outcome.map_or(mark, Sound::End));
    context.changed(news);
    let game = &context.games.on_show;
    if game.remote.is_some() && game.room().is_none() {
        context.say(Message::SendToFriend);
    }
}
