//! Four in a row on the standard board: its opening book, and exact scores.

mod book;
mod score;

pub use book::MakeBook;
pub use score::score;

use anyhow::{Context, Result, ensure};
use tictactoe::internal::gravity::{Frame, Position};

const FRAME: &Frame = &Frame::STANDARD;

/// `None` if the column is full.
fn after(position: &Position, column: usize) -> Option<Position> {
    let cell = FRAME.playable(position.taken) & FRAME.column(column);
    (cell != 0).then(|| position.after(FRAME, cell.trailing_zeros() as usize))
}

/// The unfinished game after these columns, counted from 1.
fn position_of(columns: &str) -> Result<Position> {
    let mut position = Position::new(FRAME, 0, 0);
    for digit in columns.chars() {
        let column = "1234567".find(digit);
        let column = column.with_context(|| format!("`{digit}` in `{columns}` is no column"))?;
        position = after(&position, column)
            .with_context(|| format!("`{columns}` overfills column {digit}"))?;
        let is_won = FRAME.has_line(position.own ^ position.taken);
        ensure!(!is_won, "`{columns}` is a finished game");
    }
    Ok(position)
}
