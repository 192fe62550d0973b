//! The board on show, cell by cell.

use std::slice;

use crate::analysis::Label;
use crate::app::context::Context;
use crate::app::modes::Scene;
use crate::rules::{Board, Cell, Consequence, Overlay, Player, Position, SmallBoard};

/// One cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellView {
    /// Which.
    pub cell: Cell,
    /// Who holds it.
    pub mark: Option<Player>,
    /// Whether the rules let the mover play it.
    pub is_legal: bool,
    /// Whose mark it previews.
    pub ghost: Option<Player>,
    /// Whether it holds the newest mark.
    pub is_last: bool,
    /// Whether it is in a winning line.
    pub is_winning: bool,
    /// What the rule set has to say of it.
    pub sign: Option<CellSign>,
    /// What the coach shows on it.
    pub note: CellNote,
}

/// What a rule set has to say of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellSign {
    /// Its mark goes with the next move.
    Leaving,
    /// A move here sends the opponent to this small board, or else to any.
    Sends(Option<SmallBoard>),
    /// It is free, but in a small board that may not be played in.
    Barred,
}

fn sign(cell: Cell, position: &Position, overlay: &Overlay) -> Option<CellSign> {
    if overlay.small_boards.is_empty() || position.mark(cell).is_some() {
        return (overlay.leaving == Some(cell)).then_some(CellSign::Leaving);
    }
    Some(
        match position.is_legal(cell).then(|| position.consequence(cell)) {
            Some(Some(Consequence::Sends { to, .. })) => CellSign::Sends(to),
            _ => CellSign::Barred,
        },
    )
}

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
    /// The number of the move that marked it, from 1.
    pub number: Option<usize>,
    /// Its value.
    pub label: Option<Label>,
}

/// In index order. `position` is the scene's.
pub(super) fn cells(position: &Position, scene: &Scene, context: &Context) -> Vec<CellView> {
    let settings = position.settings();
    let is_stopped = context.session().has_ended_early() && !scene.is_review && !scene.is_puzzle;
    let (winning_cells, overlay) = (position.winning_cells(), position.overlay());
    let has_numbers = scene.is_review && context.games.profile.numbers_moves;
    // Two sets of numbers would be taken for each other.
    let line = match &scene.line[..] {
        [first, ..] if has_numbers => slice::from_ref(first),
        line => line,
    };
    let note = |cell| {
        let is_numbered = has_numbers && position.mark(cell).is_some();
        let moves = if is_numbered { position.moves() } else { &[] };
        let order = line.iter().position(|&other| other == cell);
        let label = scene.labels.iter().find(|&&(other, _)| other == cell);
        CellNote {
            is_lit: scene.lit.contains(&cell),
            is_suggested: order == Some(0),
            imagined: order.map(|order| settings.mover(scene.line_turn + order)),
            order: order.filter(|_| line.len() > 1).map(|order| order + 1),
            number: moves
                .iter()
                .rposition(|&played| played == cell)
                .map(|turn| turn + 1),
            label: label
                .filter(|_| position.mark(cell).is_none())
                .map(|&(_, label)| label),
        }
    };
    let view = |cell| CellView {
        cell,
        mark: position.mark(cell),
        is_legal: !is_stopped && position.is_legal(cell),
        ghost: (context.preview() == Some(cell)).then(|| position.mover()),
        is_last: position.moves().last() == Some(&cell),
        is_winning: winning_cells.contains(&cell),
        sign: sign(cell, position, &overlay),
        note: note(cell),
    };
    settings.board().cells().map(view).collect()
}

/// Not where marks fall, or where the game's words name a top and a bottom.
pub fn can_flip(position: &Position) -> bool {
    let settings = position.settings();
    settings.board().sides() != Board::CLASSIC.sides()
        && !settings.rules().outline().is_by_column
        && position.overlay().small_boards.is_empty()
}

pub fn is_flipped(position: &Position, context: &Context) -> bool {
    context.games.profile.counts_from_bottom && can_flip(position)
}
