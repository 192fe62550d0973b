//! Marks fall: only the lowest free cell of a column may be played.

use super::rule_set::{Outline, PerfectPlay, RuleSet};
use super::{Board, Cell, CellSet, Consequence, Setup, classic};
use crate::error::Restriction;

const FOUR_IN_A_ROW: Board = Board::fixed(7, 6, 4);

pub(super) struct Gravity;

/// Where a mark would come to rest in this column.
fn landing(setup: &Setup, column: u8) -> Option<Cell> {
    let cells = (0..setup.settings.height() as u8).map(|row| Cell::new(column, row));
    cells.rev().find(|&cell| setup.mark(cell).is_none())
}

impl RuleSet for Gravity {
    fn outline(&self) -> &'static Outline {
        const OUTLINE: Outline = Outline {
            name: "gravity",
            default_board: FOUR_IN_A_ROW,
            is_by_column: true,
            is_race_for_lines: false,
            ..classic::OUTLINE
        };
        &OUTLINE
    }

    fn perfect_play(&self, board: Board) -> Option<PerfectPlay> {
        // Allen and Allis each solved this board in 1988.
        (board == FOUR_IN_A_ROW).then_some(PerfectPlay::StarterWins)
    }

    fn is_mastered(&self, board: Board) -> bool {
        board == FOUR_IN_A_ROW
    }

    fn restriction(&self, setup: &Setup, cell: Cell) -> Option<Restriction> {
        match landing(setup, cell.column()) {
            None => Some(Restriction::FullColumn),
            Some(lowest) if lowest.row() > cell.row() => Some(Restriction::FallsTo {
                lowest: lowest.to_string(),
            }),
            Some(_) => None,
        }
    }

    fn legal_cells(&self, setup: &Setup) -> CellSet {
        let free_below = |row: usize| setup.sets.free.rows().get(row + 1).copied().unwrap_or(0);
        setup.sets.free.within(|row| !free_below(row))
    }

    fn aim(&self, setup: &Setup, cell: Cell) -> Cell {
        landing(setup, cell.column()).unwrap_or(cell)
    }

    fn consequence(&self, setup: &Setup, cell: Cell) -> Option<Consequence> {
        let above = setup.settings.board().neighbour(cell, (0, -1));
        above.map(Consequence::Supports)
    }
}
