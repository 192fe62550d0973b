//! The table's sentences. Those that are shown name no cell, as the board has no coordinates.

use crate::rules::{Cell, Player, Seat};

pub const TAKEN: &str = "That square is taken. Try another.";
pub const WAIT: &str = "Wait for the computer's move.";
pub const NOTHING_TO_UNDO: &str = "There is nothing to undo.";
pub const RESTARTED: &str = "Restarted. The board is empty.";
pub const PLAY_AGAIN: &str = "Press Restart to play again.";

pub fn invitation(in_a_row: usize) -> String {
    format!("Pick a square. {in_a_row} in a row wins.")
}

pub fn played(player: Player, seat: Seat, cell: Cell) -> String {
    let mark = player.mark();
    match seat {
        Seat::Human => format!("Player {player} put {mark} on {cell}."),
        Seat::Computer(_) => format!("The computer put {mark} on {cell}."),
    }
}

pub fn undone(cells: &[Cell]) -> String {
    let names: Vec<_> = cells.iter().map(Cell::to_string).collect();
    format!("Undo took back {}.", names.join(" and "))
}

pub fn seated(player: Player, seat: Seat) -> String {
    match seat {
        Seat::Human => format!("A friend plays as Player {player}."),
        Seat::Computer(_) => format!("The computer plays as Player {player}."),
    }
}

pub fn starts_next(player: Player) -> String {
    format!("Player {player} starts the next game.")
}
