//! Exactly K in a row wins. A longer line, an *overline*, does not.

use super::classic::{self, Classic};
use super::lines::{Counts, lines_made, lines_through, lines_through_marks};
use super::rule_set::{Outline, PerfectPlay, RuleSet};
use super::{Board, Cell, Consequence, Overlay, Player, Setup};

const GOMOKU: Board = Board::fixed(15, 15, 5);
const TOO_LONG: Counts = |length, in_a_row| length > in_a_row;

pub(super) struct Exact;

impl RuleSet for Exact {
    fn outline(&self) -> &'static Outline {
        const OUTLINE: Outline = Outline {
            name: "exact",
            default_board: GOMOKU,
            ..classic::OUTLINE
        };
        &OUTLINE
    }

    fn perfect_play(&self, board: Board) -> Option<PerfectPlay> {
        // Allis, van den Herik and Huntjens solved 15x15 under both rules.
        let is_as_classic = board == GOMOKU || !board.fits_an_overline();
        Classic.perfect_play(board).filter(|_| is_as_classic)
    }

    fn is_mastered(&self, board: Board) -> bool {
        Classic.is_mastered(board) && !board.fits_an_overline()
    }

    fn winning_lines(&self, setup: &Setup) -> Vec<Vec<Cell>> {
        lines_made(setup, |length, in_a_row| length == in_a_row)
    }

    fn is_worth_filling(&self, setup: &Setup, stretch: &[Cell], player: Player) -> bool {
        let is_held_past = |end: Cell, inner: Cell| {
            let step = |of: fn(Cell) -> u8| of(end) as i8 - of(inner) as i8;
            let board = setup.settings.board();
            let next = board.neighbour(end, (step(Cell::column), step(Cell::row)));
            next.and_then(|next| setup.mark(next)) == Some(player)
        };
        let last = stretch.len() - 1;
        !is_held_past(stretch[0], stretch[1]) && !is_held_past(stretch[last], stretch[last - 1])
    }

    fn consequence(&self, setup: &Setup, cell: Cell) -> Option<Consequence> {
        let mut lines = lines_through(setup, cell, setup.mover(), TOO_LONG);
        lines.pop().map(Consequence::Overline)
    }

    fn overlay(&self, setup: &Setup) -> Overlay {
        // An overline shows for a whole round, or the computer's reply would leave no time to read
        // why it did not win.
        let round = setup.moves.len().saturating_sub(setup.settings.players());
        Overlay {
            overlines: lines_through_marks(setup, &setup.moves[round..], TOO_LONG),
            ..Overlay::default()
        }
    }
}
