//! Whoever makes K or more in a row loses.

use super::lines::{K_OR_MORE, can_fill_a_stretch, lines_through, status_after};
use super::rule_set::{Outline, PerfectPlay, RuleSet};
use super::{Board, Cell, Consequence, Diagram, Player, Signs, Status, classic};

pub(super) struct Misere;

impl Misere {
    fn loser(&self, diagram: &Diagram) -> Option<Player> {
        diagram.mark(self.winning_lines(diagram).first()?[0])
    }
}

impl RuleSet for Misere {
    fn outline(&self) -> &'static Outline {
        &Outline {
            name: "misere",
            is_for_two: true,
            is_race_for_lines: false,
            ..classic::OUTLINE
        }
    }

    fn perfect_play(&self, board: Board) -> Option<PerfectPlay> {
        self.is_mastered(board)
            .then(|| match (board.in_a_row(), board.sides()) {
                (3, (_, 4..)) => PerfectPlay::StarterLoses,
                _ => PerfectPlay::Draw,
            })
    }

    fn is_mastered(&self, board: Board) -> bool {
        board.cell_count() <= 16
    }

    fn status(&self, diagram: &Diagram) -> Status {
        status_after(diagram, self.loser(diagram).map(Player::opponent))
    }

    fn is_worth_filling(&self, _: &Diagram, _: &[Cell], _: Player) -> bool {
        false
    }

    fn can_still_win(&self, diagram: &Diagram, player: Player) -> bool {
        can_fill_a_stretch(diagram, player.opponent(), &|_| true)
    }

    fn consequence(&self, diagram: &Diagram, cell: Cell) -> Option<Consequence> {
        let line = lines_through(diagram, cell, diagram.mover(), K_OR_MORE).pop();
        Some(line.map_or(Consequence::NoLine, Consequence::LosingLine))
    }

    fn signs(&self, diagram: &Diagram) -> Signs {
        Signs {
            loser: self.loser(diagram),
            ..Signs::default()
        }
    }
}
