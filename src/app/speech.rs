//! The session's sentences. The coach has its own.

use super::{Session, Starter};
use crate::coach::Label;
use crate::engine::Value;
use crate::error::Error;
use crate::rules::{Cell, Player, Seat, Settings};

pub const TAKEN: &str = "That square is taken. Try another.";
pub const WAIT: &str = "Wait for the computer's move.";
pub const HOW_TO_TYPE: &str =
    "Type a square such as b2, or board, undo, hint, review or restart. Escape leaves this box.";
pub const NO_HINT_NOW: &str = "The game is over. Type review or restart.";
pub const NO_REVIEW_YET: &str = "A review needs a finished game.";
pub const NO_MOVE_YET: &str = "Nobody has moved yet.";
pub const THINKING: &str = "The computer is thinking…";
pub const SEARCH_FAILED: &str = "The computer could not move.";
pub const PAUSED: &str = "The game is paused.";
pub const RESUMED: &str = "The game goes on.";
pub const NOTHING_TO_UNDO: &str = "There is nothing to undo.";
pub const NO_UNDOS_LEFT: &str = "No undos are left in this game.";
pub const NOTHING_TO_REDO: &str = "There is nothing to redo.";
pub const RESTARTED: &str = "Restarted. The board is empty.";
pub const PLAY_AGAIN: &str = "Press Restart to play again.";
pub const DEAD: &str = "No line can be completed any more.";
pub const DRAW_TAKEN: &str = "The game ends here.";
pub const SCORE_RESET: &str = "The score is back to 0.";
pub const BROUGHT_BACK: &str = "The last game is back.";
pub const NO_LAST_GAME: &str = "There is no unfinished game to bring back.";
pub const NO_LINK: &str = "There is no linked position to go back to.";
pub const LINK_COPIED: &str = "Link copied.";
pub const UNSCORED: &str = "A finished game from a link scores nothing.";
pub const OTHER_TAB: &str = "This game changed in another tab.";
pub const HINTS_ON: &str = "Hints are on.";
pub const HINTS_OFF: &str = "Hints are off until the game ends.";
pub const COACH_THINKING: &str = "The coach is thinking…";
pub const COACH_FAILED: &str = "The coach could not answer.";
pub const VALUES_READY: &str = "The free squares show their values.";
pub const REVIEW_CLOSED: &str = "The review is closed.";
pub const REVIEW_START: &str = "The board before the first move.";
pub const SEEKING_VERDICT: &str = "Looking for the move that decided it…";
pub const PLAY_IN_REVIEW: &str = "To play, press Try again from here.";
pub const PRACTICE: &str = "Practice does not score.";
pub const PRACTICE_LEFT: &str = "The finished game is back.";
pub const CANNOT_SAVE: &str = "This browser cannot save the game. You can still play.";
pub const DAMAGED_SAVE: &str = "A damaged save was set aside.";
pub const NEWER_SAVE: &str = "A save from a newer version was set aside.";

pub fn invitation(in_a_row: usize) -> String {
    format!("Pick a square. {}", goal(in_a_row))
}

pub fn goal(in_a_row: usize) -> String {
    format!("{in_a_row} in a row wins.")
}

pub fn clue(clue: &str, has_lit_cells: bool) -> String {
    let pointer = if has_lit_cells {
        " Look at the lit squares."
    } else {
        ""
    };
    format!("{clue}{pointer} Press Hint again for the move.")
}

/// The news, any winning lines, and the status.
pub fn with_status(news: &str, session: &Session) -> String {
    let mut text = String::from(news);
    for line in session.game.position().winning_lines() {
        if let [first, .., last] = line[..] {
            text += &format!(" Line: {first} to {last}.");
        }
    }
    format!("{text} {}.", session.status())
}

pub fn lit(cells: &[Cell], session: &Session) -> String {
    let mut names = Vec::new();
    for &cell in cells {
        names.push(match session.game.position().mark(cell) {
            Some(player) => format!("{cell} {}", player.look().mark),
            None => cell.to_string(),
        });
    }
    format!("Lit: {}.", cell_list(&names))
}

pub fn cell_list(cells: &[impl ToString]) -> String {
    match cells {
        [] => "none".into(),
        _ => joined(cells, ", "),
    }
}

pub fn value(label: Label) -> &'static str {
    match label {
        Label::Win => "win",
        Label::Draw => "draw",
        Label::Loss => "loss",
        Label::Guess(1) => "looks best",
        Label::Guess(_) => "looks good",
    }
}

pub fn legend(player: Player, is_move_made: bool) -> String {
    let choice = match is_move_made {
        true => "Instead of this move".into(),
        false => format!("For Player {player}"),
    };
    format!("{choice}: +\u{a0}win, =\u{a0}draw, −\u{a0}loss, 1?\u{a0}best\u{a0}estimate")
}

pub fn not_yet_judged(player: Player) -> String {
    format!("The coach has not looked at this move of Player {player}'s yet.")
}

pub fn practising(player: Player) -> String {
    format!("You try again as Player {player}, against the computer. {PRACTICE}")
}

pub fn confirm(cell: Cell) -> String {
    format!("Tap {cell} again to play there.")
}

pub fn played(player: Player, seat: Seat, cell: Cell) -> String {
    let mark = player.look().mark;
    let article = if mark.len() > 1 { "a " } else { "" };
    match seat {
        Seat::Human => format!("Player {player} put {article}{mark} on {cell}."),
        Seat::Computer(_) => format!("The computer put {article}{mark} on {cell}."),
    }
}

pub fn undone(cells: &[Cell], left: Option<usize>) -> String {
    let news = format!("Undo took back {}.", undo_step(cells));
    match left {
        Some(_) => format!("{news} {}", undos_left(left)),
        None => news,
    }
}

pub fn redone(cells: &[Cell]) -> String {
    format!("Redo put back {}.", undo_step(cells))
}

pub fn undos_left(left: Option<usize>) -> String {
    match left {
        Some(1) => "1 undo left.".into(),
        Some(left) => format!("{left} undos left."),
        None => "Undos are unlimited.".into(),
    }
}

pub fn seated(players: &[Player], seat: Seat) -> String {
    let players = joined(players, " and ");
    match seat {
        Seat::Human => format!("A friend plays as Player {players}."),
        Seat::Computer(_) => format!("The computer plays as Player {players}. Level: {seat}."),
    }
}

pub fn known(value: Value) -> Option<&'static str> {
    match value {
        Value::Win => Some("The first player can force a win."),
        Value::Draw => Some("Perfect play ends in a draw."),
        Value::Loss | Value::Unknown => None,
    }
}

pub fn starts_next(starter: Starter) -> String {
    match starter {
        Starter::Always(player) => format!("Player {player} starts the next game."),
        Starter::EachInTurn => "From the next game, each player starts in turn.".into(),
    }
}

pub fn new_game(settings: Settings) -> String {
    format!("New game: {}.", described(settings))
}

pub fn opened(session: &Session) -> String {
    let game = described(session.settings());
    match session.last_move() {
        Some(cell) => format!("Opened a game: {game}. The last move was {cell}."),
        None => new_game(session.settings()),
    }
}

pub fn bad_link(fault: &Error) -> String {
    format!("Link not opened: {fault}.")
}

pub fn bad_paste(fault: &Error) -> String {
    format!("Not opened: {fault}.")
}

fn described(settings: Settings) -> String {
    let (width, height) = (settings.width(), settings.height());
    let (in_a_row, players) = (settings.in_a_row(), settings.players());
    format!("{width} by {height}, {in_a_row} in a row, {players} players")
}

fn undo_step(cells: &[Cell]) -> String {
    if cells.is_empty() {
        "the draw".into()
    } else {
        joined(cells, " and ")
    }
}

fn joined(items: &[impl ToString], between: &str) -> String {
    let names: Vec<_> = items.iter().map(ToString::to_string).collect();
    names.join(between)
}
