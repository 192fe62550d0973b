//! Stepping through a finished game, while the coach judges its moves.

use super::mode::{Mode, Prompt, ReviewMode, Scene, Shown};
use super::values::MoveValues;
use crate::analysis::{Answer, Grade, Question, Remark, Review, Topic};
use crate::app::actions::practice;
use crate::app::context::{Context, Notice};
use crate::app::jobs::Job;
use crate::app::session::Session;
use crate::app::view::review_view;
use crate::app::{Press, ReviewView, Step};
use crate::text::{Finding, Message};

/// Someone who steps through a review would otherwise start and end a search with every key.
const STEPPING_DELAY_MS: i32 = 150;

pub struct Reviewing {
    review: Review,
    /// How many moves are on the board.
    step: usize,
    /// Until someone steps, the review goes to the deciding move as soon as that is found.
    awaits_verdict: bool,
    values: MoveValues,
}

impl Reviewing {
    pub fn new(session: &Session) -> Self {
        Self {
            review: Review::new(
                session.position(),
                session.status(),
                session.resigned().is_some(),
            ),
            step: session.turn(),
            awaits_verdict: true,
            values: MoveValues::default(),
        }
    }

    fn tell_verdict(&mut self, context: &mut Context) {
        context.say(Finding::verdict(&self.review).into());
        match self.review.verdict() {
            Some(_) if self.awaits_verdict => self.step(Step::ToDecidingMove, context),
            Some(_) => self.say_step(context),
            None => {}
        }
    }

    fn say_step(&self, context: &mut Context) {
        let (step, count) = (self.step, self.review.moves().len());
        let comment = Message::from(Finding::comment(&self.review, step));
        context.say(Message::ReviewStep { step, count }.then(comment));
    }

    fn take_remark(&mut self, remark: Remark, context: &mut Context) {
        let had_verdict = self.review.verdict().is_some();
        self.review.add(remark);
        let is_on_show = self.review.remark_count() + self.step == self.review.moves().len() + 1;
        if !had_verdict && self.review.verdict().is_some() {
            self.tell_verdict(context);
        } else if is_on_show && !self.awaits_verdict {
            self.say_step(context);
        }
    }

    /// The values are of the choice that led to the last mark.
    fn valued_turn(&self, context: &Context) -> Option<usize> {
        context
            .games
            .save
            .shows_values
            .then(|| self.step.saturating_sub(1))
    }
}

impl ReviewMode for Reviewing {
    fn is_of(&self, session: &Session) -> bool {
        self.review.is_of(session.position(), session.status())
    }

    fn open(&mut self, goes_to_verdict: bool, context: &mut Context) {
        self.awaits_verdict |= goes_to_verdict;
        context.notice = None;
        self.tell_verdict(context);
    }
}

impl Mode for Reviewing {
    /// A mark leads to its move.
    fn press(&mut self, press: Press, context: &mut Context) {
        let on_the_board = &self.review.moves()[..self.step];
        match on_the_board
            .iter()
            .rposition(|&played| played == press.cell)
        {
            Some(turn) => self.step(Step::To(turn + 1), context),
            None => context.say_and_show(Notice::Plain(Message::PlayInReview)),
        }
    }

    fn step(&mut self, step: Step, context: &mut Context) {
        let has_verdict = self.review.verdict().is_some();
        let wanted = match step {
            Step::Back => self.step.saturating_sub(1),
            Step::On => self.step + 1,
            Step::To(step) => step,
            Step::ToDecidingMove if !has_verdict => self.step,
            Step::ToDecidingMove => self.review.deciding_turn().unwrap_or(0) + 1,
        };
        self.step = wanted.min(self.review.moves().len());
        self.awaits_verdict = step == Step::ToDecidingMove && !has_verdict;
        context.notice = None;
        self.say_step(context);
    }

    fn practise(&mut self, context: &mut Context) {
        practice::begin(self.step, context);
    }

    fn job(&self, context: &Context) -> Option<Job> {
        let remark = self.review.next_question();
        // A remark is soon made, so one under way is finished. Until the verdict, the step is about
        // to change.
        let remark_is_first =
            remark.is_some() && (self.awaits_verdict || context.jobs.running() == remark.as_ref());
        let unlabelled = self
            .valued_turn(context)
            .filter(|&turn| self.values.at(turn).is_none());
        match unlabelled {
            Some(turn) if !remark_is_first => Some(Job {
                question: Question {
                    position: context.session().position().at(turn),
                    topic: Topic::Values,
                },
                delay_ms: STEPPING_DELAY_MS,
            }),
            _ => remark.map(|question| Job {
                question,
                delay_ms: 0,
            }),
        }
    }

    fn take_answer(&mut self, question: &Question, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Remark(remark) => self.take_remark(remark, context),
            Answer::Values(labels) if self.review.next_question().as_ref() == Some(question) => {
                self.review.add_ending(&labels);
            }
            Answer::Values(labels) => self.values.take(question, labels, context),
            _ => {}
        }
    }

    fn scene<'a>(&'a self, context: &'a Context) -> Scene<'a> {
        let remark = self
            .step
            .checked_sub(1)
            .and_then(|turn| self.review.remark(turn));
        let mistake = remark.filter(|remark| remark.grade != Grade::Sound);
        let valued_turn = self.valued_turn(context);
        let labels = valued_turn.and_then(|turn| self.values.at(turn));
        Scene {
            turn: self.step,
            lit: remark.map_or(&[], |remark| &remark.lit),
            line: Vec::from_iter(mistake.and_then(|remark| remark.standing.cell)),
            line_turn: self.step.saturating_sub(1),
            valued_turn,
            labels: labels.unwrap_or_default(),
            is_review: true,
        }
    }

    fn prompt(&self, context: &Context) -> Prompt {
        let legend = self.valued_turn(context).map(|turn| match self.step {
            0 => Message::LegendForPlayer {
                player: self.review.mover(turn),
            },
            _ => Message::LegendForMove,
        });
        legend.map_or(Shown::Nothing, Shown::Help).with(&[])
    }

    fn review_view(&self, session: &Session) -> Option<ReviewView> {
        Some(review_view(&self.review, self.step, session))
    }
}
