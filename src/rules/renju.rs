//! Five in a row, where Black wins only with exactly five and has [fouls](super::fouls).

use super::exact::Exact;
use super::fouls::{Goban, SIDE};
use super::lines::{K_OR_MORE, lines_made, status_after};
use super::rule_set::{Boards, Outline, PerfectPlay, RuleSet};
use super::{Board, Cell, CellSet, Overlay, Player, Setup, Status, classic};
use crate::error::{Foul, Restriction};

const BOARD: Board = Board::fixed(SIDE as u8, SIDE as u8, 5);

pub(super) struct Renju;

/// The board, if Black is to move.
fn before_black(setup: &Setup) -> Option<Goban> {
    (setup.mover() == setup.black).then(|| goban(setup))
}

fn goban(setup: &Setup) -> Goban {
    let mut goban = Goban::default();
    for (point, mark) in setup.marks.iter().enumerate() {
        if let Some(owner) = *mark {
            goban.toggle(point, owner == setup.black);
        }
    }
    goban
}

/// The points that the mover may not play.
fn forbidden(setup: &Setup) -> Vec<Cell> {
    let Some(goban) = before_black(setup) else {
        return Vec::new();
    };
    let mut cells = setup.sets.free.cells_on(BOARD);
    cells.retain(|&cell| goban.foul(BOARD.offset(cell)).is_some());
    cells
}

/// The rule that the last move broke. Only a record can hold such a move.
fn last_foul(setup: &Setup) -> Option<Foul> {
    let last = setup
        .moves
        .last()
        .filter(|&&it| setup.mark(it) == Some(setup.black))?;
    let (mut before, point) = (goban(setup), BOARD.offset(*last));
    before.toggle(point, true);
    before.foul(point)
}

impl RuleSet for Renju {
    fn outline(&self) -> &'static Outline {
        &Outline {
            name: "renju",
            default_board: BOARD,
            boards: Boards::OnlyDefault,
            is_for_two: true,
            ..classic::OUTLINE
        }
    }

    /// Wágner and Virág solved it with no opening rule: ICGA Journal 24(1), 2001.
    fn perfect_play(&self, _: Board) -> Option<PerfectPlay> {
        Some(PerfectPlay::StarterWins)
    }

    fn is_mastered(&self, _: Board) -> bool {
        false
    }

    fn restriction(&self, setup: &Setup, cell: Cell) -> Option<Restriction> {
        let goban = before_black(setup).filter(|_| setup.mark(cell).is_none())?;
        let foul = goban.foul(BOARD.offset(cell))?;
        Some(Restriction::Forbidden { foul })
    }

    fn cells_behind_restriction(&self, setup: &Setup, cell: Cell) -> Vec<Cell> {
        let points = goban(setup).stones_of_foul(BOARD.offset(cell));
        Vec::from_iter(points.into_iter().flat_map(|point| BOARD.cell(point)))
    }

    fn legal_cells(&self, setup: &Setup) -> CellSet {
        let mut cells = setup.sets.free;
        for cell in forbidden(setup) {
            cells.set(cell, false);
        }
        cells
    }

    fn status(&self, setup: &Setup) -> Status {
        let lines = self.winning_lines(setup);
        let by_line = lines.first().and_then(|line| setup.mark(line[0]));
        let status = status_after(
            setup,
            by_line.or(last_foul(setup).map(|_| setup.black.opponent())),
        );
        let has_no_move = |goban: Goban| {
            let mut points = setup.marks.iter().enumerate();
            points.all(|(point, mark)| mark.is_some() || goban.foul(point).is_some())
        };
        match !status.is_over() && before_black(setup).is_some_and(has_no_move) {
            true => Status::Draw,
            false => status,
        }
    }

    fn winning_lines(&self, setup: &Setup) -> Vec<Vec<Cell>> {
        let mut lines = lines_made(setup, K_OR_MORE);
        lines.retain(|it| it.len() == BOARD.in_a_row() || setup.mark(it[0]) != Some(setup.black));
        lines
    }

    fn is_worth_filling(&self, setup: &Setup, stretch: &[Cell], player: Player) -> bool {
        player != setup.black || Exact.is_worth_filling(setup, stretch, player)
    }

    fn overlay(&self, setup: &Setup) -> Overlay {
        let mut forbidden = forbidden(setup);
        if !self.winning_lines(setup).is_empty() {
            forbidden.clear();
        }
        Overlay {
            forbidden,
            foul: last_foul(setup),
            ..Overlay::default()
        }
    }
}
