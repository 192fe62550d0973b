//! Where the review is in its game, and the ways through it.

use super::side_line::SideLine;
use crate::analysis::{Grade, NoTask, Review, Task};
use crate::app::board::{MoveValues, describe_notes, refuse, sound_last_move};
use crate::app::context::Context;
use crate::app::event::{Press, Step};
use crate::i18n::{Finding, Message, PlayedMark};
use crate::record::{Cursor, GameRecord, NodeId};
use crate::rules::{Cell, Ply};
use crate::store::StoredGame;

pub struct ReviewScreen {
    /// The game as it was opened. The review adds side lines to it, and changes nothing else.
    pub game: StoredGame,
    /// Its record, where each stone of a swap opening is its owner's move.
    pub record: GameRecord,
    pub cursor: Cursor,
    /// How many of the main line's moves were on the board when it was last shown.
    pub step: usize,
    /// It is there while the cursor is off the main line.
    pub side_line: Option<SideLine>,
    pub review: Review,
    /// Until someone steps, the review goes to the deciding move as soon as that is found.
    pub awaits_verdict: bool,
    pub values: MoveValues,
    /// What the deciding move failed to do, once the worker has said.
    pub missed_task: Option<Result<Task, NoTask>>,
}

impl ReviewScreen {
    /// It goes on with the coach's work, if this game was the last to be reviewed.
    pub fn new(game: StoredGame, context: &Context) -> Self {
        let record = game.record().settled();
        let end = Cursor::at_end(&record);
        let (position, result) = (end.position(), end.status(&record));
        let earlier = context
            .review
            .clone()
            .filter(|it| it.is_of(position, result));
        let is_cut_short = record.ending.is_some() && !position.is_dead();
        let played = Cursor::at_end(game.record());
        let is_choice = |&turn: &usize| played.position().choice_at(turn).is_some();
        let opening_stones = (0..=played.turn()).rfind(is_choice).unwrap_or(0);
        Self {
            review: earlier
                .unwrap_or_else(|| Review::new(position, result, is_cut_short, opening_stones)),
            step: end.turn(),
            cursor: end,
            game,
            record,
            side_line: None,
            awaits_verdict: true,
            values: MoveValues::default(),
            missed_task: None,
        }
    }

    /// The main line's node after so many moves.
    pub fn main_node(&self, turn: usize) -> NodeId {
        self.record.tree().ancestor(self.record.end(), turn)
    }

    /// The last node of the line on show.
    pub fn tip(&self) -> NodeId {
        self.side_line
            .as_ref()
            .map_or(self.record.end(), |line| line.tip)
    }

    /// What the last mark's player should have played, if that was a mistake.
    pub fn better_move(&self) -> Option<Cell> {
        let remark = self.review.remark(self.step.checked_sub(1)?)?;
        remark
            .eval
            .cell
            .filter(|_| remark.grade != Grade::Sound && self.side_line.is_none())
    }

    /// On the main line a mark leads to its move. A free cell is played for whoever is to move.
    pub fn press(&mut self, press: Press, context: &mut Context) {
        let (position, is_main) = (self.cursor.position(), self.side_line.is_none());
        let marked = position.moves().iter().rposition(|&it| it == press.cell);
        if let Some(turn) = marked.filter(|_| is_main && position.mark(press.cell).is_some()) {
            return self.step(Step::To(turn + 1), context);
        }
        // The better move is tried in place of the last one, and so is any move after the end.
        let is_instead =
            position.status().is_over() || self.better_move() == Some(position.aim(press.cell));
        let mut cursor = self.cursor.clone();
        cursor.go_back_to(
            &self.record,
            cursor.turn() - usize::from(is_main && is_instead),
        );
        let position = cursor.position();
        if press.is_spare(position) || press.previews(position, context) {
            self.awaits_verdict = false;
        } else if position.status().is_over() {
            context.tell(Finding::SideLineOver);
        } else {
            self.play(position.aim(press.cell), cursor, context);
        }
    }

    pub fn step(&mut self, step: Step, context: &mut Context) {
        let (tree, turn) = (self.record.tree(), self.cursor.turn());
        let best = self.side_line.as_ref().and_then(SideLine::best_move);
        let deciding = self
            .review
            .verdict()
            .map(|_| self.review.deciding_turn().unwrap_or(0) + 1);
        let node = match (step, best) {
            // A step on from a side line's last move plays the engine's.
            (Step::On, Some(cell)) if self.cursor.node() == self.tip() => {
                return self.play(cell, self.cursor.clone(), context);
            }
            (Step::ToDecidingMove, _) if self.side_line.is_none() => {
                self.main_node(deciding.unwrap_or(turn))
            }
            _ => step
                .node(tree, self.cursor.node(), self.tip())
                .unwrap_or_else(|| self.main_node(self.step)),
        };
        let awaits_verdict =
            step == Step::ToDecidingMove && deciding.is_none() && self.side_line.is_none();
        self.go_to(node, None, context);
        self.awaits_verdict = awaits_verdict;
    }

    pub fn say_step(&self, context: &mut Context) {
        if self.side_line.is_none() {
            let (step, count) = (self.step, self.review.moves().len());
            let comment = Message::from(Finding::comment(&self.review, step));
            context.say(Message::ReviewStep { step, count }.then(comment));
        }
    }

    fn play(&mut self, cell: Cell, mut cursor: Cursor, context: &mut Context) {
        let player = cursor.position().mover();
        let known = self.record.tree().child(cursor.node(), Ply::Move(cell));
        if let Err(error) = cursor.play(&mut self.record, cell) {
            return refuse(cell, error, cursor.position(), context);
        }
        if known.is_none() {
            self.store_lines(context);
        }
        sound_last_move(cursor.position(), context);
        self.go_to(
            cursor.node(),
            Some(Message::PersonPut {
                player,
                mark: PlayedMark(player),
                cell,
            }),
            context,
        );
    }

    /// The game keeps its revision, so a merge takes nothing from this copy but the new lines.
    fn store_lines(&mut self, context: &mut Context) {
        let lines = self.game.record().with_lines_of(&self.record);
        self.game.session.graft(&lines);
        context.store.save_game(&self.game);
        context.recount();
    }

    pub fn go_to(&mut self, node: NodeId, news: Option<Message>, context: &mut Context) {
        let (tree, tip) = (self.record.tree(), self.tip());
        let fork = tree.fork(node, self.record.end());
        (context.notice, self.awaits_verdict) = (None, false);
        if fork == node {
            self.cursor.go_to(&self.record, node);
            self.step = self.cursor.turn();
            if self.side_line.take().is_some() {
                context.say(Finding::SideLineLeft);
            }
            self.say_step(context);
        } else if node != self.cursor.node() || self.side_line.is_none() {
            self.cursor.go_to(&self.record, node);
            let tip = tree.tip_through(node, tip);
            let line = self.side_line.insert(SideLine::new(fork, tip));
            let (position, count) = (self.cursor.position(), tree.turn(node) - tree.turn(fork));
            let result = position.status().is_over().then(|| line.comment(position));
            context.say(
                Message::from(Finding::SideLineStep { count })
                    .then(news)
                    .then(result),
            );
        }
        describe_notes(&self.record, node, context);
    }
}
