//! Any free cell may be played, and K or more in a row wins.

use super::Board;
use super::rule_set::{Boards, Outline, PerfectPlay, RuleSet};

pub(super) const OUTLINE: Outline = Outline {
    name: "classic",
    default_board: Board::CLASSIC,
    boards: Boards::Any,
    is_for_two: false,
    is_by_column: false,
    is_race_for_lines: true,
    is_told_by_marks: true,
};

pub(super) struct Classic;

impl RuleSet for Classic {
    fn outline(&self) -> &'static Outline {
        &OUTLINE
    }

    fn perfect_play(&self, board: Board) -> Option<PerfectPlay> {
        use PerfectPlay::{Draw, StarterWins};
        let (short, long) = board.sides();
        Some(match (board.in_a_row(), short, long) {
            // Lines run only one way, so the second player answers within pairs of neighbours.
            (in_a_row, ..) if short < in_a_row => Draw,
            (3, 3, 3) | (4, 4, ..=7) | (4, 5, 5) => Draw,
            (3, ..) | (4, 5.., _) => StarterWins,
            // These two results are from Charatsidis, thesis, Maastricht University, 2017.
            (4, 4, 8) => Draw,
            (4, 4, 9) => StarterWins,
            (5, _, ..=7) | (5, ..=6, 8) | (5, 5, 9) => Draw,
            // This result is from Hsu and others, Theoretical Computer Science 815, 2020.
            (5, 8, 8) => Draw,
            // This result is from Allis, van den Herik and Huntjens, 1993.
            (5, 15, 15) => StarterWins,
            (6 | 7, ..) if short * long <= 64 => Draw,
            // This result is by Zetters, retold by Do in the Australian Mathematical Society's
            // Gazette 31(3).
            (8, ..) => Draw,
            _ => return None,
        })
    }

    fn is_mastered(&self, board: Board) -> bool {
        board.cell_count() <= 25
    }
}
