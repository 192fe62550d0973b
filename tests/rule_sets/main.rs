//! The rule sets beyond the classic one, through the public interface.

mod analysis;
mod coach;
mod computer;
mod gravity;
mod moves;
mod oracle;
#[path = "../common/positions.rs"]
#[allow(dead_code, reason = "each test program uses a part")]
mod positions;
mod renju;
mod renju_proofs;
mod settings;

use tictactoe::{Game, Rules, Settings};

/// `text` is a rule set and a board, such as `gravity 7x6x4`.
fn settings(text: &str) -> Settings {
    let (rules, board) = text.split_once(' ').unwrap();
    let rules: Rules = rules.parse().unwrap();
    board
        .parse::<Settings>()
        .unwrap()
        .with_rules(rules)
        .unwrap()
}

fn game(text: &str, moves: &str) -> Game {
    Game::from_moves(settings(text), moves).unwrap()
}

/// O has won the middle left board, and X is to play in the middle right one.
const A_BOARD_WON: &str = "d5a5b4d2b5d6b8f5g5a4b1d3a8a6b7f2";
