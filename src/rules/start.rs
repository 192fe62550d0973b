//! A game may start from marks that were set up. The starter then moves next, and Player A has the
//! black stones.

use std::sync::Arc;

use super::{Opening, Player, Position, Settings, Setup};
use crate::error::{Error, ErrorKind};

/// Who holds each cell, in index order.
pub type Marks = Arc<[Option<Player>]>;

impl Settings {
    /// Whether a game of this kind can start from marks.
    pub(crate) fn can_be_set_up(&self) -> bool {
        self.rules().outline().is_told_by_marks && self.opening() == Opening::Free
    }
}

impl Position {
    /// A game at its start, whether or not play could go on from these marks.
    pub(crate) fn unchecked_start(settings: Settings, marks: Option<&Marks>) -> Self {
        let mut setup = Setup::new(settings);
        let is_usual = |it: &Marks| settings.first() == Player::A && it.iter().all(Option::is_none);
        if let Some(marks) = marks.filter(|it| !is_usual(it)) {
            for (cell, &mark) in settings.board().cells().zip(marks.iter()) {
                setup.set_mark(cell, mark);
            }
            (setup.start, setup.black) = (Some(marks.clone()), Player::A);
        }
        Self::set_up(setup)
    }

    /// A game at its start, or why these marks cannot be one.
    pub(crate) fn checked_start(settings: Settings, marks: Option<&Marks>) -> Result<Self, Error> {
        let Some(marks) = marks else {
            return Ok(Self::new(settings));
        };
        let board = settings.board();
        let (count, cells) = (marks.len(), board.cell_count());
        if !settings.can_be_set_up() {
            return Err(ErrorKind::NoPositionHere.into());
        }
        if count != cells {
            return Err(ErrorKind::PositionLength { count, cells }.into());
        }
        for &player in marks.iter().flatten() {
            settings.check_seated(player)?;
        }
        let position = Self::unchecked_start(settings, Some(marks));
        let would_fall =
            |&cell: &_| position.mark(cell).is_some() && position.aim(cell).row() > cell.row();
        if let Some(cell) = board.cells().find(would_fall).map(|it| it.to_string()) {
            return Err(ErrorKind::FloatingMark { cell }.into());
        }
        if let Some([from, .., to]) = position.winning_lines().first().map(Vec::as_slice) {
            let (from, to) = (from.to_string(), to.to_string());
            return Err(ErrorKind::FinishedLine { from, to }.into());
        }
        Ok(position)
    }
}
