//! Makes the game on show the same as the room's, and tells what has changed.

use super::room::Room;
use super::series::Series;
use crate::app::actions::turns;
use crate::app::context::{Context, Notice};
use crate::app::session::{Outcome, news};
use crate::app::{Session, Sound};
use crate::i18n::{AllOf, LiveMessage, Mark, Message};
use crate::rules::Player;

/// `earlier` is the series as it was last shown.
pub fn show(room: &Room, earlier: Option<&Series>, context: &mut Context) {
    let Some(series) = &room.series else {
        return;
    };
    take_seat(room.seat(), context);
    show_game(series, context);
    context.games.on_show.names = series.names();
    if let Some(earlier) = earlier {
        tell_of_people(room, series, earlier, context);
    }
}

fn take_seat(seat: Option<Player>, context: &mut Context) {
    let Some(remote) = context
        .games
        .on_show
        .remote
        .as_mut()
        .filter(|it| it.you != seat)
    else {
        return;
    };
    remote.you = seat;
    context.note_change();
    context.say(
        seat.map_or(LiveMessage::Watching, |seat| LiveMessage::YouPlay {
            mark: Mark(seat),
        })
        .into(),
    );
}

fn show_game(series: &Series, context: &mut Context) {
    let new = &series.session;
    let state = |session: &Session| (session.link(), session.game().undos_spent());
    let old = context.session();
    // A friend's move sounds and reads like any other.
    let added = new
        .position()
        .moves_since(old.position())
        .unwrap_or_default();
    if added.len() < new.settings().players() && !old.has_ended_early() {
        added.iter().for_each(|&cell| turns::play(cell, context));
    }
    let old = context.session();
    if state(old) == state(new) {
        return;
    }
    let news = match old.position().moves_since(new.position()) {
        _ if new.has_ended_early() => Message::DrawTaken,
        Some(cells @ [_, ..]) if new.game().undos_spent() > 0 => Message::Undone {
            cells: AllOf(cells.to_vec()),
        },
        _ => {
            context.games.keep_finished_round(series.round);
            news::opened(new)
        }
    };
    if let Some(outcome) = Outcome::of(new, context.games.on_show.you()) {
        context.sound(Sound::End(outcome));
    }
    context.session_mut().clone_from(new);
    context.changed(news);
}

fn tell_of_people(room: &Room, series: &Series, earlier: &Series, context: &mut Context) {
    for player in earlier.free_seats().filter(|&it| Some(it) != room.seat()) {
        if series.sitter(player).is_some() {
            context.say(LiveMessage::Joined { player }.into());
        }
    }
    if let (Some(request), Some(_), Some(_)) = (series.request, earlier.open_request(), room.seat())
        && let Some(player) = request.refused.filter(|&it| Some(it) != room.seat())
    {
        let news = match player == request.by {
            true => LiveMessage::TookItBack { player },
            false => LiveMessage::SaidNo { player },
        };
        context.say_and_show(Notice::Plain(news.into()));
    }
}
