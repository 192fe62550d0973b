//! The positions that the coach is tested on.

use std::collections::BTreeMap;

use tictactoe::{Game, Settings};

use crate::common::walk;
use crate::positions::{game, quiet_position, rows};

/// A row of `exact-values.tsv`.
pub struct Solved {
    pub game: Game,
    pub value: &'static str,
    pub keepers: Vec<&'static str>,
}

pub fn solved_positions() -> Vec<Solved> {
    let solved = |row: Vec<&'static str>| Solved {
        game: game(row[0], row[1]),
        value: row[2],
        keepers: row[3].split(' ').collect(),
    };
    let all: Vec<_> = rows(include_str!("../data/exact-values.tsv"))
        .map(solved)
        .collect();
    assert_eq!(all.len(), 406);
    all
}

pub fn unfinished_classic_positions() -> Vec<Game> {
    let mut by_board = BTreeMap::new();
    walk(&mut Game::new(Settings::default()), &mut |game| {
        if !game.status().is_over() {
            by_board.entry(game.board()).or_insert_with(|| game.clone());
        }
    });
    assert_eq!(by_board.len(), 4520);
    by_board.into_values().collect()
}

/// Near enough to the end for the brute force.
pub fn random_endings(count: usize) -> Vec<Game> {
    let mut random = fastrand::Rng::with_seed(5);
    let boards = "4x3x3 3x5x3 4x4x3 4x4x4 5x4x4 5x5x4 5x5x4 8x3x4 6x5x4 6x6x5 9x8x6".split(' ');
    let ending =
        |board: &str| quiet_position(board.parse().unwrap(), random.usize(2..=12), &mut random);
    boards.cycle().take(count).map(ending).collect()
}

/// Every position of random games between three or four.
pub fn crowded_positions() -> Vec<Game> {
    let mut random = fastrand::Rng::with_seed(6);
    let mut positions = Vec::new();
    let tables = [
        ("3x3x3", 3),
        ("4x4x3", 3),
        ("5x5x3", 4),
        ("6x6x4", 3),
        ("7x5x4", 4),
    ];
    for (board, players) in tables.into_iter().cycle().take(40) {
        let mut game = random_game(board, players, &mut random);
        while game.undo().is_some() {
            positions.push(game.clone());
        }
    }
    positions
}

pub fn random_game(board: &str, players: usize, random: &mut fastrand::Rng) -> Game {
    let settings: Settings = board.parse().unwrap();
    played_out(Game::new(settings.with_players(players).unwrap()), random)
}

pub fn played_out(mut game: Game, random: &mut fastrand::Rng) -> Game {
    while let Some(cell) = random.choice(game.legal_moves()) {
        game.play(cell).unwrap();
    }
    game
}
