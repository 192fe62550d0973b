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
/// A point is two letters from `a` to `z`.
const LETTERS: u8 = 26;

fn player_of(colour: &str) -> Option<Player> {
    Player::all().nth(COLOURS.iter().position(|&other| other == colour)?)
}

fn point(value: &str) -> Option<Cell> {
    match *value.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Some(Cell::new(column - b'a', row - b'a')),
        _ => None,
    }
}

/// Two opposite corners of a rectangle, `aa:bc`. A point is one too.
fn corners(value: &str) -> Option<[Cell; 2]> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    Some([point(from.trim())?, point(to.trim())?])
}

/// The top left and the bottom right of a rectangle.
fn bounds([a, b]: [Cell; 2]) -> [Cell; 2] {
    [u8::min, u8::max].map(|end| Cell::new(end(a.column(), b.column()), end(a.row(), b.row())))
}

/// One point, or all of a rectangle.
fn points(value: &str) -> Option<impl Iterator<Item = Cell> + use<>> {
    let [from, to] = bounds(corners(value)?);
    let row_of = move |row| (from.column()..=to.column()).map(move |it| Cell::new(it, row));
    Some((from.row()..=to.row()).flat_map(row_of))
}

fn spell_point(cell: Cell) -> String {
    format!("{}{}", cell.column_letter(), char::from(b'a' + cell.row()))
}
