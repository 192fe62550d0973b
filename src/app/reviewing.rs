//! Opening a review, and stepping through it.

use super::coaching::Reading;
use super::{App, Step, speech};
use crate::coach::{Remark, Review};
use crate::rules::Cell;

impl Reading {
    pub(super) fn comment(&self) -> String {
        let Some(turn) = self.step.checked_sub(1) else {
            return speech::REVIEW_START.into();
        };
        match self.review.remark(turn) {
            Some(remark) => remark.text.clone(),
            None => speech::not_yet_judged(self.review.settings.mover(turn)),
        }
    }
}

impl App {
    pub(super) fn toggle_review(&mut self) {
        match self.coaching.reading_mut() {
            Some(reading) => {
                reading.is_open = false;
                (self.notice, self.coaching.failures) = (None, 0);
                self.say(speech::REVIEW_CLOSED);
            }
            None => self.open_review(true),
        }
    }

    /// A review that was open before is at its old step, unless it `goes_to_verdict`.
    pub(super) fn open_review(&mut self, goes_to_verdict: bool) {
        let session = &self.record.session;
        let (settings, moves, result) = (session.settings(), session.moves(), session.status());
        if !result.is_over() {
            return;
        }
        let earlier = self.coaching.review.take();
        let earlier = earlier.filter(|reading| reading.review.is_of(settings, moves, result));
        let reading = self
            .coaching
            .review
            .insert(earlier.unwrap_or_else(|| Reading {
                review: Review::new(settings, moves, result),
                is_open: true,
                step: moves.len(),
                awaits_verdict: true,
            }));
        reading.is_open = true;
        reading.awaits_verdict |= goes_to_verdict;
        self.notice = None;
        if !self.show_verdict() {
            self.say(speech::SEEKING_VERDICT);
        }
    }

    pub(super) fn step(&mut self, step: Step) {
        let Some(reading) = self.coaching.reading_mut() else {
            return;
        };
        let wanted = match step {
            Step::Back => reading.step.saturating_sub(1),
            Step::On => reading.step + 1,
            Step::To(step) => step,
            Step::ToDecidingMove if reading.review.verdict().is_none() => reading.step,
            Step::ToDecidingMove => reading.review.deciding_turn().unwrap_or(0) + 1,
        };
        reading.step = wanted.min(reading.review.moves.len());
        reading.awaits_verdict = step == Step::ToDecidingMove && reading.review.verdict().is_none();
        self.notice = None;
        self.say_step();
    }

    /// A mark leads to its move.
    pub(super) fn press_in_review(&mut self, cell: Cell) {
        let shown = self.coaching.reading().map_or(0, |reading| reading.step);
        let moves = &self.record.session.moves()[..shown];
        match moves.iter().position(|&played| played == cell) {
            Some(turn) => self.step(Step::To(turn + 1)),
            None => self.say_and_show(speech::PLAY_IN_REVIEW.into()),
        }
    }

    pub(super) fn take_remark(&mut self, remark: Remark) {
        let Some(Reading { review, step, .. }) = &mut self.coaching.review else {
            return;
        };
        let had_verdict = review.verdict().is_some();
        review.add(remark);
        let is_on_show = review.remark_count() + *step == review.moves.len() + 1;
        let is_told = !had_verdict && self.show_verdict();
        if !is_told && is_on_show && self.coaching.reading().is_some_and(|r| !r.awaits_verdict) {
            self.say_step();
        }
    }

    /// Returns whether there is one yet.
    fn show_verdict(&mut self) -> bool {
        let Some(verdict) = self
            .coaching
            .reading()
            .and_then(|reading| reading.review.verdict())
        else {
            return false;
        };
        self.say(&verdict);
        match self
            .coaching
            .reading()
            .is_some_and(|reading| reading.awaits_verdict)
        {
            true => self.step(Step::ToDecidingMove),
            false => self.say_step(),
        }
        true
    }

    fn say_step(&mut self) {
        if let Some(reading) = self.coaching.reading() {
            let (step, count) = (reading.step, reading.review.moves.len());
            self.say(&format!("Move {step} of {count}. {}", reading.comment()));
        }
    }
}
