//! Whoever makes K or more in a row loses.

use super::lines::{K_OR_MORE, can_fill_a_stretch, lines_through, status_after};
use super::rule_set::{Outline, PerfectPlay, RuleSet};
use super::{Board, Cell, Consequence, Overlay, Player, Setup, Status, classic};

pub(super) struct Misere;

impl Misere {
    fn loser(&self, setup: &Setup) -> Option<Player> {
        setup.mark(self.winning_lines(setup).first()?[0])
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

    fn status(&self, setup: &Setup) -> Status {
        status_after(setup, self.loser(setup).map(Player::opponent))
    }

    fn is_worth_filling(&self, _: &Setup, _: &[Cell], _: Player) -> bool {
        false
    }

    fn can_still_win(&self, setup: &Setup, player: Player) -> bool {
        can_fill_a_stretch(setup, player.opponent(), &|_| true)
    }

    fn consequence(&self, setup: &Setup, cell: Cell) -> Option<Consequence> {
        let line = lines_through(setup, cell, setup.mover(), K_OR_MORE).pop();
        Some(line.map_or(Consequence::NoLine, Consequence::LosingLine))
    }

    fn overlay(&self, setup: &Setup) -> Overlay {
        Overlay {
            loser: self.loser(setup),
            ..Overlay::default()
        }
    }
}
