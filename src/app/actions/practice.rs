//! Playing from a position of the review: a game of its own, which leaves the finished one and the score alone.

use crate::app::Effect;
use crate::app::context::Context;
use crate::app::save::{Origin, SavedGame};
use crate::app::session::Session;
use crate::i18n::Message;
use crate::rules::Seat;

/// From the review's position after `step` moves.
pub fn begin(step: usize, context: &mut Context) {
    let (games, finished) = (&context.games, context.session());
    let (settings, turn) = (finished.settings(), starting_turn(finished, step));
    let persons_turn = (turn..turn + settings.players()).find(|&turn| finished.is_persons(turn));
    let player = settings.mover(persons_turn.unwrap_or(turn));
    let computer = Seat::Computer(games.next_level());
    let mut link = finished.link_at(turn);
    for friend in settings
        .seated()
        .filter(|&p| finished.seats().of(p) == Seat::Human)
    {
        link.seats.set(friend, computer);
    }
    link.seats.set(player, Seat::Human);
    if let Ok(session) = Session::open(&link) {
        let origin = Origin::Practice {
            of: games.practised_game().unwrap_or(&games.on_show).id,
            last_link: games.on_show.origin.last_link().cloned(),
        };
        let practice = SavedGame::new(session, games.on_show.starter, origin);
        context.games.begin(practice);
        context.changed(Message::PractisingAs { player }.then(Message::PracticeUnscored));
    }
}

/// Goes back to the finished game, and returns whether there was one.
pub fn leave(context: &mut Context) -> bool {
    let Some(finished) = context.games.practised_game().cloned() else {
        return false;
    };
    context.games.switch_to(finished);
    context.changed(Message::PracticeLeft);
    context.effects.push(Effect::ShowBoard);
    true
}

/// Just before the move on show. The computer's move against a person stands, unless it won.
pub fn starting_turn(session: &Session, step: usize) -> usize {
    let before = step.saturating_sub(1);
    if session.is_persons(before) || !session.has_a_person() {
        before
    } else if step < session.turn() {
        step
    } else {
        (0..step)
            .rfind(|&turn| session.is_persons(turn))
            .unwrap_or(before)
    }
}
