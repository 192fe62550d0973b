//! What the coach has been asked and has answered. The worker takes one question at a time, and
//! none while the computer thinks.

use super::replies::{read_advice, read_labels, read_remark};
use super::request::{PATIENCE_MS, ask_for, ask_for_remark};
use super::{App, Effect, Request, Session, speech};
use crate::coach::{Advice, Label, Review};
use crate::notation::Fields;
use crate::rules::{Cell, Player};

/// Someone who steps through a review would otherwise start and end a search with every key.
const STEPPING_DELAY_MS: i32 = 150;

/// A turn is the number of moves before the position that is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Hint,
    Values { turn: usize },
    Remark,
}

#[derive(Default)]
pub(super) struct Coaching {
    asked: Option<Question>,
    /// How many questions in a row have brought no answer.
    pub failures: usize,
    hint_presses: u8,
    advice: Option<Advice>,
    labels: Option<(usize, Vec<(Cell, Label)>)>,
    /// The last review. It is kept when closed, to go on from where it was.
    pub review: Option<Reading>,
}

pub(super) struct Reading {
    pub review: Review,
    pub is_open: bool,
    /// How many moves are on the board.
    pub step: usize,
    /// Until someone steps, the review goes to the deciding move as soon as that is found.
    pub awaits_verdict: bool,
}

impl Coaching {
    /// Forgets what was said of the position before a change.
    pub fn follow(&mut self, session: &Session) {
        let mut review = self.review.take();
        if let Some(reading) = &mut review {
            reading.is_open &=
                reading
                    .review
                    .is_of(session.settings(), session.moves(), session.status());
        }
        *self = Self {
            review,
            ..Self::default()
        };
    }

    pub fn is_asking(&self) -> bool {
        self.asked.is_some()
    }

    pub fn has_given_up(&self) -> bool {
        self.failures >= PATIENCE_MS.len()
    }

    /// The review, while it is open.
    pub fn reading(&self) -> Option<&Reading> {
        self.review.as_ref().filter(|reading| reading.is_open)
    }

    pub fn reading_mut(&mut self) -> Option<&mut Reading> {
        self.review.as_mut().filter(|reading| reading.is_open)
    }

    pub fn has_hint(&self) -> bool {
        self.advice.is_some() || self.awaits_hint()
    }

    pub fn awaits_hint(&self) -> bool {
        self.hint_presses > 0 && self.advice.is_none() && !self.has_given_up()
    }

    /// The hint, and whether its answer is shown as well as its clue.
    pub fn advice(&self) -> Option<(&Advice, bool)> {
        Some((self.advice.as_ref()?, self.hint_presses > 1))
    }

    pub fn hint_text(&self) -> Option<String> {
        match self.advice() {
            Some((advice, true)) => Some(advice.text.clone()),
            Some((advice, false)) => Some(speech::clue(&advice.clue, !advice.lit.is_empty())),
            None => self.awaits_hint().then(|| speech::COACH_THINKING.into()),
        }
    }

    pub fn labels_at(&self, turn: usize) -> Option<&[(Cell, Label)]> {
        let (_, labels) = self.labels.as_ref().filter(|(of, _)| *of == turn)?;
        Some(labels)
    }
}

impl App {
    pub(super) fn is_coach_hidden(&self) -> bool {
        self.record.session.hides_hints && !self.record.session.status().is_over()
    }

    pub(super) fn hint(&mut self) {
        if self.is_coach_hidden() {
            self.say(speech::HINTS_OFF);
        } else if self.is_coach_free() {
            let coaching = &mut self.coaching;
            // After a failure, the clue is still to be seen.
            let earlier = if coaching.has_hint() {
                coaching.hint_presses
            } else {
                0
            };
            (coaching.hint_presses, coaching.failures) = (earlier.saturating_add(1), 0);
            (self.notice, self.preview) = (None, None);
            self.say_hint();
        } else if self.is_thinking() {
            self.say_and_show(speech::WAIT.into());
        }
    }

    /// The turn whose moves are labelled. In a review, it is the choice that led to the last mark.
    pub(super) fn valued_turn(&self) -> Option<usize> {
        let turn = match self.coaching.reading() {
            Some(reading) => Some(reading.step.saturating_sub(1)),
            None => self.is_coach_free().then(|| self.record.session.turn()),
        };
        turn.filter(|_| self.save.shows_values)
    }

    pub(super) fn values_for(&self) -> Option<Player> {
        Some(self.settings().mover(self.valued_turn()?))
    }

    /// Ends every update: drops a question that no longer matters, and asks the one that does.
    pub(super) fn ask_coach(&mut self) {
        let (asked, wanted) = (self.coaching.asked, self.wanted_question());
        // A remark is soon made, and would be asked for again.
        let is_worth_waiting = asked == Some(Question::Remark) && self.coaching.reading().is_some();
        if asked == wanted || is_worth_waiting {
            return;
        }
        self.coaching.asked = wanted;
        self.request_number = self.request_number.wrapping_add(1);
        if let Some(question) = wanted.and_then(|question| self.worded(question)) {
            let is_stepping = self.coaching.reading().is_some() && wanted != Some(Question::Remark);
            self.effects.push(Effect::Think(Request {
                number: self.request_number,
                question: question.to_string(),
                delay_ms: if is_stepping { STEPPING_DELAY_MS } else { 0 },
                pause_ms: 0,
                patience_ms: PATIENCE_MS[self.coaching.failures],
            }));
        }
    }

    pub(super) fn coach_replied(&mut self, text: &str) {
        let fields = text.parse().ok();
        match fields.and_then(|mut fields| self.take_answer(&mut fields)) {
            Some(()) => (self.coaching.asked, self.coaching.failures) = (None, 0),
            None => self.coach_failed(),
        }
    }

    pub(super) fn coach_failed(&mut self) {
        self.coaching.asked = None;
        self.coaching.failures += 1;
        if self.coaching.has_given_up() {
            self.notice = None;
            self.say(speech::COACH_FAILED);
        }
    }

    /// Whether the game waits for a person, who may be helped.
    fn is_coach_free(&self) -> bool {
        let session = &self.record.session;
        let waits_for_a_person = session.computer_to_move().is_none() || session.is_paused;
        waits_for_a_person && !session.status().is_over() && !session.hides_hints
    }

    fn wanted_question(&self) -> Option<Question> {
        let coaching = &self.coaching;
        let unlabelled = self
            .valued_turn()
            .filter(|&turn| coaching.labels_at(turn).is_none());
        let unjudged = coaching
            .reading()
            .and_then(|reading| reading.review.next_question());
        match unlabelled {
            _ if coaching.has_given_up() => None,
            _ if coaching.awaits_hint() => Some(Question::Hint),
            // Until the verdict, the step is about to change.
            Some(turn)
                if unjudged.is_none() || coaching.reading().is_some_and(|r| !r.awaits_verdict) =>
            {
                Some(Question::Values { turn })
            }
            _ => unjudged.map(|_| Question::Remark),
        }
    }

    fn worded(&self, question: Question) -> Option<Fields> {
        let session = &self.record.session;
        Some(match question {
            Question::Hint => ask_for("hint", &session.link()),
            Question::Values { turn } => ask_for("values", &session.link_at(turn)),
            Question::Remark => {
                let (turn, later) = self.coaching.reading()?.review.next_question()?;
                ask_for_remark(&session.link_at(turn), session.moves()[turn], later)
            }
        })
    }

    fn take_answer(&mut self, fields: &mut Fields) -> Option<()> {
        match self.coaching.asked? {
            Question::Hint => {
                self.coaching.advice = Some(read_advice(fields)?);
                self.say_hint();
            }
            Question::Values { turn } => {
                self.coaching.labels = Some((turn, read_labels(fields)?));
                self.say(speech::VALUES_READY);
            }
            Question::Remark => self.take_remark(read_remark(fields)?),
        }
        Some(())
    }

    fn say_hint(&mut self) {
        let Some((advice, is_answered)) = self.coaching.advice() else {
            return;
        };
        let lit = (!is_answered && !advice.lit.is_empty())
            .then(|| speech::lit(&advice.lit, &self.record.session));
        for text in [self.coaching.hint_text(), lit].into_iter().flatten() {
            self.say(&text);
        }
    }
}
