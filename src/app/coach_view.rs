//! What the page shows of the coach, as plain data.

use super::{App, speech};
use crate::coach::{Grade, Label, Review};
use crate::rules::{Cell, Player, Position};

/// A game of up to so many moves is taken in at a glance, and gets no graph.
const LONGEST_GAME_WITHOUT_GRAPH: usize = 12;

/// What the coach shows on one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellNote {
    /// Whether it is in a line that the text speaks of.
    pub is_lit: bool,
    /// Whether it is the hint's move, or the review's better one.
    pub is_suggested: bool,
    /// Whose mark the coach imagines here.
    pub imagined: Option<Player>,
    /// Its place in a winning line of play, from 1.
    pub order: Option<usize>,
    /// Its value.
    pub label: Option<Label>,
}

/// An open review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewView {
    /// The whole game.
    pub moves: Vec<MoveView>,
    /// How many of them are on the board.
    pub step: usize,
    /// How many the coach has judged.
    pub judged: usize,
    /// What decided the game, or that this is being looked for.
    pub verdict: String,
    /// The step of the move that decided it.
    pub deciding_step: Option<usize>,
    /// About the last mark on the board.
    pub comment: String,
    /// Whether the moves' bars are drawn.
    pub has_graph: bool,
}

/// One move of a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveView {
    /// Who made it.
    pub player: Player,
    /// Where.
    pub cell: Cell,
    /// `None` until it is judged.
    pub grade: Option<Grade>,
    /// Who stood better after it. `None` in an even game, and until that is known.
    pub bar: Option<Bar>,
}

/// A player's lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    /// Who leads.
    pub leader: Player,
    /// From 1 to 100, which is a proved win.
    pub height: i8,
}

impl App {
    pub(super) fn position_on_show(&self) -> Position {
        let mut position = self.record.session.game.position().clone();
        position.rewind(
            self.coaching
                .reading()
                .map_or(usize::MAX, |reading| reading.step),
        );
        position
    }

    /// In index order.
    pub(super) fn cell_notes(&self, position: &Position) -> Vec<CellNote> {
        let (turn, lit, line) = self.pointers();
        let labels = self
            .valued_turn()
            .and_then(|turn| self.coaching.labels_at(turn));
        let note = |(cell, mark): (Cell, &Option<Player>)| {
            let order = line.iter().position(|&other| other == cell);
            let label = labels.and_then(|labels| labels.iter().find(|&&(other, _)| other == cell));
            CellNote {
                is_lit: lit.contains(&cell),
                is_suggested: order == Some(0),
                imagined: order.map(|order| self.settings().mover(turn + order)),
                order: order.filter(|_| line.len() > 1).map(|order| order + 1),
                label: label.filter(|_| mark.is_none()).map(|&(_, label)| label),
            }
        };
        self.settings()
            .board()
            .cells()
            .zip(position.marks())
            .map(note)
            .collect()
    }

    pub(super) fn review_view(&self) -> Option<ReviewView> {
        let reading = self.coaching.reading()?;
        let review = &reading.review;
        Some(ReviewView {
            moves: (0..review.moves.len())
                .map(|turn| move_view(review, turn))
                .collect(),
            step: reading.step,
            judged: review.remark_count(),
            verdict: review
                .verdict()
                .unwrap_or_else(|| speech::SEEKING_VERDICT.into()),
            deciding_step: review.deciding_turn().map(|turn| turn + 1),
            comment: reading.comment(),
            has_graph: review.moves.len() > LONGEST_GAME_WITHOUT_GRAPH,
        })
    }

    /// The turn that the coach speaks of, the cells that it lights, and the moves that it suggests.
    fn pointers(&self) -> (usize, &[Cell], &[Cell]) {
        let of_remark = self.coaching.reading().and_then(|reading| {
            let turn = reading.step.checked_sub(1)?;
            let remark = reading.review.remark(turn)?;
            let better = if remark.grade == Grade::Sound {
                &[]
            } else {
                remark.standing.cell.as_slice()
            };
            Some((turn, &remark.lit[..], better))
        });
        let of_hint = self.coaching.advice().map(|(advice, is_answered)| {
            let moves = if is_answered { &advice.moves[..] } else { &[] };
            // A line of play has its own numbers.
            let lit = if moves.len() > 1 {
                &[]
            } else {
                &advice.lit[..]
            };
            (self.record.session.turn(), lit, moves)
        });
        of_remark.or(of_hint).unwrap_or_default()
    }
}

fn move_view(review: &Review, turn: usize) -> MoveView {
    let bar = review.chances(turn + 1).and_then(|chances| {
        let leader = chances.leader()?;
        Some(Bar {
            leader,
            height: chances.of(leader),
        })
    });
    MoveView {
        player: review.settings.mover(turn),
        cell: review.moves[turn],
        grade: review.remark(turn).map(|remark| remark.grade),
        bar,
    }
}
