//! What the review asks of the worker, and what it makes of the answers.

use super::state::ReviewScreen;
use crate::analysis::{Answer, Remark, SearchRequest, Topic};
use crate::app::context::{Context, Job};
use crate::app::event::Step;
use crate::i18n::Finding;
use crate::puzzles::Puzzle;
use crate::record::Cursor;

/// Someone who steps through a review would otherwise start and end a search with every key.
const STEPPING_DELAY_MS: i32 = 150;

impl ReviewScreen {
    pub fn wanted_job(&self, context: &Context) -> Option<Job> {
        let after_a_pause = |search| Job {
            delay_ms: STEPPING_DELAY_MS,
            ..Job::at_once(search)
        };
        if let Some(search) =
            (self.side_line.as_ref()).and_then(|it| it.search(self.cursor.position()))
        {
            return Some(after_a_pause(search));
        }
        let remark = self.review.next_request();
        // A remark is soon made, so one under way is finished. Until the verdict, the step is about
        // to change.
        let is_remark_first =
            remark.is_some() && (self.awaits_verdict || context.jobs.running() == remark.as_ref());
        match self
            .valued_turn(context)
            .filter(|&turn| self.values.at(turn).is_none())
        {
            Some(turn) if !is_remark_first => {
                Some(after_a_pause(self.search_at(turn, Topic::Values)))
            }
            // The deciding move is on show by now, so its puzzle comes before the earlier remarks.
            _ => self.task_search().or(remark).map(Job::at_once),
        }
    }

    pub fn learn(&mut self, search: &SearchRequest, answer: Answer, context: &mut Context) {
        match (answer, &mut self.side_line) {
            (Answer::Evaluation(evaluation), Some(line)) => {
                line.take_evaluation(evaluation);
                context.say(line.comment(&search.position));
            }
            (Answer::Task(task), _) => self.missed_task = Some(task),
            (Answer::Remark(remark), _) => self.take_remark(remark, context),
            (Answer::Values(labels), _) if self.review.next_request().as_ref() == Some(search) => {
                self.review.add_ending(&labels);
            }
            (Answer::Values(labels), _) => self.values.take(search, labels, context),
            _ => {}
        }
        context.review = Some(self.review.clone());
    }

    pub fn tell_verdict(&mut self, context: &mut Context) {
        context.say(Finding::verdict(&self.review));
        match self.review.verdict() {
            Some(_) if self.awaits_verdict => self.step(Step::ToDecidingMove, context),
            Some(_) => self.say_step(context),
            None => {}
        }
    }

    /// The values are of the choice that led to the last mark.
    pub fn valued_turn(&self, context: &Context) -> Option<usize> {
        let are_shown = context.preferences.shows_values && self.side_line.is_none();
        are_shown.then(|| self.step.saturating_sub(1))
    }

    /// The mistake on show, if it makes a puzzle.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let (task, turn) = (self.missed_task?.ok()?, self.review.deciding_turn()?);
        let is_on_show = self.step == turn + 1 && self.side_line.is_none();
        is_on_show.then(|| Puzzle {
            position: self.cursor.position().at(turn),
            task,
        })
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

    fn task_search(&self) -> Option<SearchRequest> {
        let is_due = self.missed_task.is_none() && self.record.settings().players() == 2;
        let turn = self.review.deciding_turn().filter(|_| is_due)?;
        let missed = self.review.moves()[turn];
        let search = self.search_at(
            turn,
            Topic::Task {
                missed: Some(missed),
            },
        );
        // A foul fails no task, as no puzzle would let it be played.
        search.position.is_legal(missed).then_some(search)
    }

    fn search_at(&self, turn: usize, topic: Topic) -> SearchRequest {
        let position = Cursor::at(&self.record, self.main_node(turn))
            .position()
            .clone();
        SearchRequest { position, topic }
    }
}
