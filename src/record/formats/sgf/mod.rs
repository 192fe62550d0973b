//! The Smart Game Format. Black is Player A, and the point `aa` is top left.

mod markup;
mod read;
mod syntax;
mod times;
mod variations;
mod write;

pub use markup::Markup;
pub(super) use read::{first_game, read};
pub(super) use syntax::{declared_encoding, find};
pub(super) use write::write;

use crate::rules::{Cell, Player};

/// The property of each player's move.
const COLOURS: [&str; 2] = ["B", "W"];
/// The properties that set up each player's stones, and the one that empties points.
const SET_UP: [&str; 3] = ["AB", "AW", "AE"];
/// The number of gomoku and renju among the format's games.
const GOMOKU: &str = "4";

fn player_of(colour: &str) -> Option<Player> {
    Player::all().nth(COLOURS.iter().position(|&other| other == colour)?)
}

fn point(value: &str) -> Option<Cell> {
    match *value.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Some(Cell::new(column - b'a', row - b'a')),
        _ => None,
    }
}

/// One point, or all of a rectangle: `aa:bc`.
fn points(value: &str) -> Option<impl Iterator<Item = Cell> + use<>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (point(from.trim())?, point(to.trim())?);
    let span = move |of: fn(Cell) -> u8| of(from).min(of(to))..=of(from).max(of(to));
    let row_of = move |row| span(Cell::column).map(move |column| Cell::new(column, row));
    Some(span(Cell::row).flat_map(row_of))
}

fn spell_point(cell: Cell) -> String {
    format!("{}{}", cell.column_letter(), char::from(b'a' + cell.row()))
}
