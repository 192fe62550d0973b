//! Stepping through a game, while the coach judges its moves.

use super::mode::{Mode, Prompt, ReviewMode, Scene, Shown};
use super::side_line::SideLine;
use super::values::MoveValues;
use crate::analysis::{Answer, Grade, NoTask, Remark, Review, SearchRequest, Task, Topic};
use crate::app::actions::practice;
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::session::Session;
use crate::app::view::review_view;
use crate::app::{Press, ReviewView, Step};
use crate::i18n::{ExtrasMessage, Finding, Message};
use crate::puzzles::Puzzle;
use crate::rules::Cell;

/// Someone who steps through a review would otherwise start and end a search with every key.
const STEPPING_DELAY_MS: i32 = 150;

pub struct Reviewing {
    review: Review,
    /// How many moves are on the board.
    step: usize,
    /// Until someone steps, the review goes to the deciding move as soon as that is found.
    awaits_verdict: bool,
    values: MoveValues,
    /// While there is one, it is on show.
    side_line: Option<SideLine>,
    /// What the deciding move failed to do, once the worker has said.
    missed_task: Option<Result<Task, NoTask>>,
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
            side_line: None,
            missed_task: None,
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
        if self.side_line.is_some() {
            return;
        }
        let (step, count) = (self.step, self.review.moves().len());
        let comment = Message::from(Finding::comment(&self.review, step));
        context.say(Message::from(ExtrasMessage::ReviewStep { step, count }).then(comment));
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

    /// What the last mark's player should have played, if that was a mistake.
    fn better_move(&self) -> Option<Cell> {
        let remark = self.review.remark(self.step.checked_sub(1)?)?;
        remark
            .standing
            .cell
            .filter(|_| remark.grade != Grade::Sound)
    }

    /// The better move is tried in place of the last one, and so is any move once the game is over.
    fn begin_side_line(&mut self, press: Press, context: &mut Context) {
        let game = context.session().position();
        let (now, before) = (game.at(self.step), game.at(self.step.saturating_sub(1)));
        let is_instead = now.status().is_over() || self.better_move() == Some(now.aim(press.cell));
        let position = if is_instead { before } else { now };
        let is_legal = position.is_legal(position.aim(press.cell));
        let mut side_line = SideLine::new(position);
        side_line.press(press, context);
        self.awaits_verdict &= !is_legal;
        self.side_line = is_legal.then_some(side_line);
    }

    fn task_question(&self, session: &Session) -> Option<SearchRequest> {
        let is_due = self.missed_task.is_none() && session.settings().players() == 2;
        let turn = self.review.deciding_turn().filter(|_| is_due)?;
        let missed = Some(self.review.moves()[turn]);
        Some(SearchRequest {
            position: session.position().at(turn),
            topic: Topic::Task { missed },
        })
    }

    /// The values are of the choice that led to the last mark.
    fn valued_turn(&self, context: &Context) -> Option<usize> {
        let are_shown = context.games.save.shows_values && self.side_line.is_none();
        are_shown.then(|| self.step.saturating_sub(1))
    }
}

impl ReviewMode for Reviewing {
    fn is_of(&self, session: &Session) -> bool {
        self.review.is_of(session.position(), session.status())
    }

    fn open(&mut self, goes_to_verdict: bool, context: &mut Context) {
        self.side_line = None;
        self.awaits_verdict |= goes_to_verdict;
        context.notice = None;
        self.tell_verdict(context);
    }
}

impl Mode for Reviewing {
    /// A mark leads to its move, and a free cell into a side line.
    fn press(&mut self, press: Press, context: &mut Context) {
        if let Some(side_line) = &mut self.side_line {
            side_line.press(press, context);
            return;
        }
        let is_marked = context
            .session()
            .position()
            .at(self.step)
            .mark(press.cell)
            .is_some();
        let on_the_board = &self.review.moves()[..self.step];
        match on_the_board
            .iter()
            .rposition(|&played| played == press.cell)
        {
            Some(turn) if is_marked => self.step(Step::To(turn + 1), context),
            _ => self.begin_side_line(press, context),
        }
    }

    fn step(&mut self, mut step: Step, context: &mut Context) {
        if let Some(side_line) = &mut self.side_line {
            if !side_line.step(step, context) {
                return;
            }
            self.side_line = None;
            context.say(Finding::SideLineLeft.into());
            step = Step::ToGame;
        }
        let has_verdict = self.review.verdict().is_some();
        let wanted = match step {
            Step::ToGame => self.step,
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

    fn toggle_deeper_look(&mut self, context: &mut Context) {
        if let Some(side_line) = &mut self.side_line {
            side_line.toggle_deeper_look(context);
        }
    }

    fn practise(&mut self, context: &mut Context) {
        practice::begin(self.step, context);
    }

    fn job(&self, context: &Context) -> Option<Job> {
        if let Some(question) = self.side_line.as_ref().and_then(SideLine::question) {
            let delay_ms = STEPPING_DELAY_MS;
            return Some(Job { question, delay_ms });
        }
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
                question: SearchRequest {
                    position: context.session().position().at(turn),
                    topic: Topic::Values,
                },
                delay_ms: STEPPING_DELAY_MS,
            }),
            // The deciding move is on show by now, so its puzzle comes before the earlier remarks.
            _ => self
                .task_question(context.session())
                .or(remark)
                .map(Job::at_once),
        }
    }

    fn take_answer(&mut self, question: &SearchRequest, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Evaluation(evaluation) => {
                if let Some(side_line) = &mut self.side_line {
                    side_line.take_evaluation(evaluation, question.topic.effort(), context);
                }
            }
            Answer::Task(task) => self.missed_task = Some(task),
            Answer::Remark(remark) => self.take_remark(remark, context),
            Answer::Values(labels) if self.review.next_question().as_ref() == Some(question) => {
                self.review.add_ending(&labels);
            }
            Answer::Values(labels) => self.values.take(question, labels, context),
            _ => {}
        }
    }

    fn scene<'a>(&'a self, context: &'a Context) -> Scene<'a> {
        if let Some(side_line) = &self.side_line {
            return side_line.scene();
        }
        let remark = self
            .step
            .checked_sub(1)
            .and_then(|turn| self.review.remark(turn));
        let valued_turn = self.valued_turn(context);
        let labels = valued_turn.and_then(|turn| self.values.at(turn));
        Scene {
            turn: self.step,
            side_line: None,
            lit: remark.map_or(&[], |remark| &remark.lit),
            line: Vec::from_iter(self.better_move()),
            line_turn: self.step.saturating_sub(1),
            valued_turn,
            labels: labels.unwrap_or_default(),
            is_review: true,
            is_puzzle: false,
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
        let side_line = self.side_line.as_ref().map(SideLine::view);
        Some(ReviewView {
            has_puzzle: self.puzzle(session).is_some(),
            ..review_view(&self.review, self.step, side_line, session)
        })
    }

    fn puzzle(&self, session: &Session) -> Option<Puzzle> {
        let (task, turn) = (self.missed_task?.ok()?, self.review.deciding_turn()?);
        let is_on_show = self.step == turn + 1 && self.side_line.is_none();
        let position = is_on_show.then(|| session.position().at(turn))?;
        Some(Puzzle { position, task })
    }
}
