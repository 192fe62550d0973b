//! A player keeps only their newest K marks. The oldest goes as the next is placed, so its cell
//! cannot be played in that move, and it is no part of that move's line.

use super::rule_set::{Boards, Outline, PerfectPlay, RuleSet};
use super::{Board, Cell, Consequence, Diagram, Player, Signs, classic};

/// Positions repeat, so a game needs an end.
const MOVE_LIMIT: usize = 100;
const FEW_MOVES: usize = 20;

pub(super) struct Vanish;

/// The mark that goes with the move so many turns from now.
fn leaving_in(diagram: &Diagram, turns: usize) -> Option<Cell> {
    let kept = 2 * diagram.settings.in_a_row();
    Some(diagram.moves[(diagram.moves.len() + turns).checked_sub(kept)?])
}

impl RuleSet for Vanish {
    fn outline(&self) -> &'static Outline {
        &Outline {
            name: "vanish",
            boards: Boards::UpToCells(25),
            is_for_two: true,
            is_race_for_lines: false,
            ..classic::OUTLINE
        }
    }

    fn perfect_play(&self, board: Board) -> Option<PerfectPlay> {
        self.is_mastered(board).then_some(PerfectPlay::StarterWins)
    }

    fn is_mastered(&self, board: Board) -> bool {
        board == Board::CLASSIC
    }

    fn is_worth_filling(&self, diagram: &Diagram, stretch: &[Cell], player: Player) -> bool {
        let oldest = leaving_in(diagram, usize::from(player != diagram.mover()));
        oldest.is_none_or(|cell| !stretch.contains(&cell))
    }

    fn can_still_win(&self, diagram: &Diagram, player: Player) -> bool {
        diagram.turns_left(player) > 0
    }

    fn consequence(&self, diagram: &Diagram, _: Cell) -> Option<Consequence> {
        self.leaving(diagram).map(Consequence::Frees)
    }

    fn signs(&self, diagram: &Diagram) -> Signs {
        let goes_on = !self.status(diagram).is_over();
        Signs {
            leaving: self.leaving(diagram).filter(|_| goes_on),
            moves_left: Some(diagram.moves_left()).filter(|&left| left <= FEW_MOVES),
            ..Signs::default()
        }
    }

    fn leaving(&self, diagram: &Diagram) -> Option<Cell> {
        leaving_in(diagram, 0)
    }

    fn move_limit(&self) -> Option<usize> {
        Some(MOVE_LIMIT)
    }
}
