//! "Try again from here": a game of its own, which leaves the finished one and the score alone.

use super::saved_game::SavedGame;
use super::score::SetUp;
use super::{App, Effect, Session, speech};
use crate::rules::{Seat, Seats};

impl App {
    pub(super) fn practise(&mut self) {
        let Some(step) = self.coaching.reading().map(|reading| reading.step) else {
            return;
        };
        let (record, settings) = (&self.record, self.settings());
        let turn = turn_to_try_again(&record.session, step);
        let persons_turn =
            (turn..turn + settings.players()).find(|&t| record.session.is_persons(t));
        let person = settings.mover(persons_turn.unwrap_or(turn));
        let mut link = record.session.link_at(turn);
        for friend in settings
            .seated()
            .filter(|&p| record.session.seats.of(p) == Seat::Human)
        {
            link.seats.set(
                friend,
                Seat::Computer(self.shown_level().unwrap_or(self.save.level)),
            );
        }
        link.seats.set(person, Seat::Human);
        if let Ok(session) = Session::open(&link) {
            let practice = SavedGame {
                link: record.link.clone(),
                practises: Some(self.practised_game().unwrap_or(record).id),
                ..SavedGame::new(session, record.starter)
            };
            self.begin(practice, &speech::practising(person));
        }
    }

    pub(super) fn back_to_review(&mut self) {
        if let Some(finished) = self.practised_game().cloned() {
            self.switch_to(finished, speech::PRACTICE_LEFT);
            self.effects.push(Effect::ShowBoard);
            self.open_review(false);
        }
    }

    /// The finished game behind a practice, unless the save has dropped it for room.
    pub(super) fn practised_game(&self) -> Option<&SavedGame> {
        let fits =
            |record: &&SavedGame| record.session.settings().variant() == self.settings().variant();
        self.save.find(self.record.practises?).filter(fits)
    }

    /// During practice, the score of the finished game stays on show.
    pub(super) fn set_up_on_show(&self) -> SetUp {
        self.practised_game().unwrap_or(&self.record).set_up()
    }

    /// Friends get back the seats that the computer took for a practice.
    pub(super) fn seats_for_next_game(&self) -> Seats {
        let session = &self.record.session;
        let finished = self.practised_game().map(|record| &record.session);
        let was_reseated =
            |finished: &&Session| session.person_count() == 1 && finished.person_count() != 1;
        finished.filter(was_reseated).unwrap_or(session).seats
    }
}

/// Just before the move on show. The computer's move against a person stands, unless it won.
fn turn_to_try_again(session: &Session, step: usize) -> usize {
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
