//! A player keeps only their newest K marks. The oldest goes as the next is placed, so its cell
//! cannot be played in that move, and it is no part of that move's line.

use super::rule_set::{Boards, Outline, PerfectPlay, RuleSet};
use super::{Board, Cell, Consequence, Overlay, Player, Setup, classic};
use crate::error::Restriction;

/// Positions repeat, so a game needs an end.
const MOVE_LIMIT: usize = 100;
const FEW_MOVES: usize = 20;

pub(super) struct Vanish;

/// The mark that is removed by the move `turns` turns from now.
fn leaving_in(setup: &Setup, turns: usize) -> Option<Cell> {
    let kept = 2 * setup.settings.in_a_row();
    Some(setup.moves[(setup.moves.len() + turns).checked_sub(kept)?])
}

impl RuleSet for Vanish {
    fn outline(&self) -> &'static Outline {
        &Outline {
            name: "vanish",
            boards: Boards::UpToCells(25),
            is_for_two: true,
            is_race_for_lines: false,
            is_told_by_marks: false,
            ..classic::OUTLINE
        }
    }

    fn perfect_play(&self, board: Board) -> Option<PerfectPlay> {
        self.is_mastered(board).then_some(PerfectPlay::StarterWins)
    }

    fn is_mastered(&self, board: Board) -> bool {
        board == Board::CLASSIC
    }

    fn restriction(&self, setup: &Setup, cell: Cell) -> Option<Restriction> {
        (self.leaving(setup) == Some(cell)).then_some(Restriction::NotGoneYet)
    }

    fn is_worth_filling(&self, setup: &Setup, stretch: &[Cell], player: Player) -> bool {
        let oldest = leaving_in(setup, usize::from(player != setup.mover()));
        oldest.is_none_or(|cell| !stretch.contains(&cell))
    }

    fn can_still_win(&self, setup: &Setup, player: Player) -> bool {
        setup.turns_left(player) > 0
    }

    fn consequence(&self, setup: &Setup, _: Cell) -> Option<Consequence> {
        self.leaving(setup).map(Consequence::Frees)
    }

    fn overlay(&self, setup: &Setup) -> Overlay {
        let goes_on = !self.status(setup).is_over();
        Overlay {
            leaving: self.leaving(setup).filter(|_| goes_on),
            moves_left: Some(setup.moves_left()).filter(|&left| left <= FEW_MOVES),
            ..Overlay::default()
        }
    }

    fn leaving(&self, setup: &Setup) -> Option<Cell> {
        leaving_in(setup, 0)
    }

    fn move_limit(&self) -> Option<usize> {
        Some(MOVE_LIMIT)
    }
}
