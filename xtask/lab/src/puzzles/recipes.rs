//! What each section is made of. A puzzle's number is a released link, so a new chapter goes
//! at the very end, after the daily puzzles.

use tictactoe::Level::{self, Easy, Hard, Medium};
use tictactoe::internal::DAILY;
use tictactoe::internal::Task::{self, HoldDraw, KeepWin};

use Theme::{Any, EvenThreat, Foul, Fours, OddThreat, Overline, Threes};

pub struct Section {
    pub key: &'static str,
    pub recipes: &'static [Recipe],
}

pub struct Recipe {
    pub count: usize,
    /// The game's settings, as the keys of a link.
    pub set_up: &'static str,
    /// The levels that play the games. They take turns to start.
    pub levels: [Level; 2],
    pub task: Task,
    pub theme: Theme,
}

#[derive(Clone, Copy)]
pub enum Theme {
    Any,
    /// Every move of the solution must be blocked at once.
    Fours,
    /// Some move of the solution need not be blocked at once.
    Threes,
    /// If a longer line counted, there would be a quicker win.
    Overline,
    /// If Black had no forbidden points, there would be no such win.
    Foul,
    /// The move makes a threat in an odd row from the bottom for the starter, or in an even row for
    /// the other player, which wins as the board fills.
    OddThreat,
    EvenThreat,
}

const CHILDREN: [Level; 2] = [Easy, Medium];
const FRIENDS: [Level; 2] = [Medium, Medium];
const CLUB: [Level; 2] = [Medium, Hard];

const THREE: &str = "board=3x3x3";
const FOUR: &str = "board=4x4x4";
const SHORT_FOUR: &str = "board=4x4x3";
const FIVE: &str = "board=5x5x4";
const SIX: &str = "board=6x6x4";
const SEVEN: &str = "board=7x7x4";
const NINE: &str = "board=9x9x5";
const GOMOKU: &str = "board=15x15x5";
const GRAVITY: &str = "rules=gravity";
const ULTIMATE: &str = "rules=ultimate";
const VANISH: &str = "rules=vanish";
const MISERE: &str = "rules=misere";
const MISERE_FOUR: &str = "rules=misere&board=4x4x3";
const EXACT: &str = "rules=exact";
const RENJU: &str = "rules=renju";

/// The daily puzzles fill whole weeks, and more than a year.
const WEEKS: usize = 53;

const fn win(moves: u8) -> Task {
    Task::Win { moves }
}

const fn stop(moves: u8) -> Task {
    Task::Stop { moves }
}

macro_rules! sections {
    ($($key:expr => [$(($count:expr, $set_up:expr, $levels:expr, $task:expr, $theme:expr)),* $(,)?],)*) => {
        &[$(Section {
            key: $key,
            recipes: &[$(Recipe { count: $count, set_up: $set_up, levels: $levels, task: $task, theme: $theme }),*],
        }),*]
    };
}

pub const SECTIONS: &[Section] = sections! {
    "win-in-one" => [(6, THREE, CHILDREN, win(1), Any), (4, FOUR, CHILDREN, win(1), Any)],
    "block" => [(6, THREE, CHILDREN, stop(1), Any), (4, FOUR, FRIENDS, stop(1), Any)],
    "fork" => [
        (6, THREE, CHILDREN, win(2), Any),
        (2, SHORT_FOUR, CHILDREN, win(2), Any),
        (2, FOUR, CHILDREN, win(2), Any),
    ],
    "stop-a-fork" => [
        (4, THREE, CHILDREN, stop(2), Any),
        (8, FIVE, FRIENDS, stop(2), Any),
    ],
    "hold-the-draw" => [(4, THREE, CHILDREN, HoldDraw, Any), (8, FIVE, FRIENDS, HoldDraw, Any)],
    "win-in-two" => [
        (6, FIVE, FRIENDS, win(2), Any),
        (6, SIX, FRIENDS, win(2), Any),
        (4, NINE, FRIENDS, win(2), Any),
    ],
    "win-in-three" => [
        (6, FIVE, FRIENDS, win(3), Any),
        (6, SIX, FRIENDS, win(3), Any),
        (4, NINE, FRIENDS, win(3), Any),
    ],
    "fours" => [
        (4, GOMOKU, FRIENDS, win(2), Fours),
        (7, GOMOKU, CLUB, win(3), Fours),
        (5, GOMOKU, CLUB, win(4), Fours),
    ],
    "threes" => [(8, GOMOKU, CLUB, win(3), Threes), (8, GOMOKU, CLUB, win(4), Threes)],
    "long-attacks" => [(6, GOMOKU, CLUB, win(5), Fours), (6, GOMOKU, CLUB, win(5), Threes)],
    "gravity" => [
        (2, GRAVITY, CHILDREN, win(1), Any),
        (6, GRAVITY, FRIENDS, win(2), Any),
        (5, GRAVITY, FRIENDS, win(3), Any),
        (3, GRAVITY, CLUB, win(4), Any),
    ],
    "ultimate" => [
        (3, ULTIMATE, FRIENDS, win(1), Any),
        (3, ULTIMATE, FRIENDS, stop(1), Any),
        (6, ULTIMATE, FRIENDS, win(2), Any),
        (4, ULTIMATE, FRIENDS, win(3), Any),
    ],
    "vanish" => [
        (3, VANISH, CHILDREN, win(1), Any),
        (6, VANISH, FRIENDS, win(2), Any),
        (5, VANISH, FRIENDS, win(3), Any),
        (2, VANISH, FRIENDS, win(4), Any),
    ],
    "misere" => [
        (3, MISERE, CHILDREN, win(1), Any),
        (4, MISERE, CHILDREN, win(2), Any),
        (5, MISERE_FOUR, FRIENDS, win(2), Any),
        (4, MISERE_FOUR, FRIENDS, win(3), Any),
    ],
    "exact" => [(8, EXACT, FRIENDS, win(2), Overline), (8, EXACT, FRIENDS, win(3), Overline)],
    // Day 0 was a Thursday. Monday's is the easiest.
    DAILY => [
        (WEEKS, GRAVITY, FRIENDS, win(3), Any),
        (WEEKS, NINE, FRIENDS, win(3), Any),
        (WEEKS, GOMOKU, CLUB, win(3), Any),
        (WEEKS, GOMOKU, CLUB, win(4), Any),
        (WEEKS, FIVE, FRIENDS, win(2), Any),
        (WEEKS, GRAVITY, FRIENDS, win(2), Any),
        (WEEKS, SEVEN, FRIENDS, win(3), Any),
    ],
    "renju" => [
        (6, RENJU, FRIENDS, win(2), Foul),
        (6, RENJU, FRIENDS, win(3), Foul),
        (4, RENJU, FRIENDS, win(4), Foul),
    ],
    "odd-and-even" => [(8, GRAVITY, CLUB, KeepWin, OddThreat), (8, GRAVITY, CLUB, KeepWin, EvenThreat)],
};
