//! Positions to put to the engine.

use std::time::Duration;

use tictactoe::{Cell, Game, SearchOptions, Settings};

/// With all the time it wants, so that a busy machine cannot change the answer.
pub fn patient() -> SearchOptions {
    SearchOptions::default().with_time(Duration::MAX)
}

pub fn game(board: &str, moves: &str) -> Game {
    Game::from_moves(board.parse().unwrap(), moves).unwrap()
}

pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split('\t').collect())
}

/// Random marks that leave no win at hand, where that can be helped.
pub fn quiet_position(settings: Settings, free: usize, random: &mut fastrand::Rng) -> Game {
    let mut game = Game::new(settings);
    while game.legal_moves().len() > free {
        let mut cells = game.legal_moves();
        random.shuffle(&mut cells);
        let mut unfinished = cells
            .iter()
            .map(|&cell| after(&game, cell))
            .filter(|next| !next.status().is_over());
        let is_quiet = |next: &Game| {
            let mut replies = next.legal_moves().into_iter();
            replies.all(|cell| !after(next, cell).status().is_over())
        };
        match unfinished
            .clone()
            .find(is_quiet)
            .or_else(|| unfinished.next())
        {
            Some(next) => game = next,
            None => break,
        }
    }
    game
}

/// The game with one more move.
pub fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}
