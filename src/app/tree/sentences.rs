//! One plain sentence for each step of minimax.

use super::state::GameTree;
use crate::i18n::{AllOf, Mark, Message, TreeMessage};
use crate::minimax::{Trace, TraceStep, Worth};
use crate::rules::{Cell, Player, Position, Status};

impl GameTree {
    /// What stands beside the tree now.
    pub fn sentence(&self) -> Message {
        let (first, second) = (Mark(Player::A), Mark(Player::B));
        match (self.step, &self.trace) {
            _ if !self.fits() => TreeMessage::TreeTooLarge.into(),
            (Some(step), Some(trace)) => self.sentence_of(trace.steps[step], trace),
            _ if self.method.prunes => TreeMessage::TreeIsPruned.into(),
            _ if self.method.folds => TreeMessage::TreeIsFolded.into(),
            _ => TreeMessage::TreeLegend { first, second }.into(),
        }
    }

    pub fn sentence_of(&self, step: TraceStep, trace: &Trace) -> Message {
        let index = step.visit();
        let (visit, path) = (&trace.visits[index], trace.path(index));
        let position = path
            .iter()
            .fold(self.position.clone(), |it, &cell| it.after(cell));
        let (mark, rival) = (Mark(position.mover()), Mark(position.mover().opponent()));
        let (is_max, worth) = (mark.0 == Player::A, visit.worth.to_string());
        let sentence = match (step, path.last(), &visit.children[..]) {
            (TraceStep::Down(_), None, _) => TreeMessage::WalkBegins { mark, is_max },
            (TraceStep::Down(_), Some(&cell), _) => arrival(&position, cell, worth),
            (TraceStep::Skip(_), ..) => {
                let (count, elsewhere) = visit.skipped.unwrap_or_default();
                let [worth, elsewhere] =
                    [visit.worth.score(), elsewhere].map(|it| Worth::Exactly(it).to_string());
                TreeMessage::WalkSkips {
                    mark,
                    rival,
                    worth,
                    elsewhere,
                    count,
                }
            }
            (TraceStep::Up(_), _, [_]) => TreeMessage::WalkTakesOnly { mark, worth },
            (TraceStep::Up(_), _, children) => {
                let worths = children
                    .iter()
                    .map(|&it| trace.visits[it].worth.to_string());
                TreeMessage::WalkPicks {
                    mark,
                    is_max,
                    worths: AllOf(worths.collect()),
                    worth,
                }
            }
        };
        let is_last = matches!(step, TraceStep::Up(0));
        let choice = is_last.then(|| self.best_move(&position)).flatten();
        Message::from(sentence)
            .then(choice.map(|cell| TreeMessage::WalkChooses { mark, cell }.into()))
    }
}

/// The step down to a position, by a move on this cell.
fn arrival(position: &Position, cell: Cell, worth: String) -> TreeMessage {
    let (mark, next) = (Mark(position.mover().opponent()), Mark(position.mover()));
    match position.status() {
        Status::Turn(_) => TreeMessage::WalkTries { mark, cell, next },
        Status::Winner(winner) => TreeMessage::WalkEndsInWin {
            mark,
            cell,
            winner: Mark(winner),
            worth,
        },
        Status::Draw => TreeMessage::WalkEndsInDraw { mark, cell },
    }
}
