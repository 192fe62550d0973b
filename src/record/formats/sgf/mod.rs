//! The Smart Game Format. Black is Player A, and the point `aa` is top left.

mod read;
mod syntax;
mod times;
mod variations;
mod write;

pub(super) use read::read;
pub(super) use syntax::{declared_encoding, find};
pub(super) use write::write;

use crate::rules::{Cell, Player};

/// The property of each player's move.
const COLOURS: [&str; 2] = ["B", "W"];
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
