//! Any free cell may be played, and K or more in a row wins.

use super::rule_set::RuleSet;
use super::{Cell, DIRECTIONS, Diagram, Player, Status};
use crate::error::Error;

pub(super) struct Classic;

impl RuleSet for Classic {
    fn allows(&self, diagram: &Diagram, cell: Cell) -> bool {
        diagram.mark(cell).is_none()
    }

    fn refusal(&self, _: &Diagram, cell: Cell) -> Error {
        Error::taken(cell)
    }

    fn status(&self, diagram: &Diagram) -> Status {
        let lines = self.winning_lines(diagram);
        // A line comes before a full board: the last cell can win.
        match lines.first().and_then(|line| diagram.mark(line[0])) {
            Some(owner) => Status::Winner(owner),
            None if diagram.marks.contains(&None) => Status::Turn(diagram.mover()),
            None => Status::Draw,
        }
    }

    fn winning_lines(&self, diagram: &Diagram) -> Vec<Vec<Cell>> {
        // Play stops at the first line, so only marks that were set up can hold one elsewhere.
        let suspects = match diagram.moves.last() {
            Some(&last) => vec![last],
            None => diagram.settings.board().cells().collect(),
        };
        let mut lines = Vec::new();
        for cell in suspects {
            for line in lines_through(diagram, cell) {
                if !lines.contains(&line) {
                    lines.push(line);
                }
            }
        }
        lines
    }

    fn can_still_win(&self, diagram: &Diagram, player: Player) -> bool {
        let settings = diagram.settings;
        let turns_left = settings.turns_of(player, diagram.mover(), diagram.free_count());
        let can_be_filled = |stretch| {
            let (mut held, mut free) = (0, 0);
            for cell in stretch {
                match diagram.mark(cell) {
                    Some(owner) => held += usize::from(owner == player),
                    None => free += 1,
                }
            }
            held + free == settings.in_a_row() && free <= turns_left
        };
        settings.board().stretches().any(can_be_filled)
    }
}

fn lines_through(diagram: &Diagram, cell: Cell) -> impl Iterator<Item = Vec<Cell>> {
    let (board, owner) = (diagram.settings.board(), diagram.mark(cell));
    DIRECTIONS.into_iter().filter_map(move |(across, down)| {
        let is_owned = |other: &Cell| owner.is_some() && diagram.mark(*other) == owner;
        let start = board
            .ray(cell, (-across, -down))
            .take_while(is_owned)
            .last()?;
        let line = || board.ray(start, (across, down)).take_while(is_owned);
        (line().count() >= board.in_a_row()).then(|| line().collect())
    })
}
