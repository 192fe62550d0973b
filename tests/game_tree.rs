//! The whole 3x3 game tree has its well-known size.

mod common;

use std::collections::{HashMap, HashSet};

use tictactoe::internal::{Census, Cursor, GameRecord, minimax};
use tictactoe::{Game, Player, Status};

#[test]
fn every_game_position_and_final_board_is_counted() {
    let mut games = HashMap::new();
    let (mut positions, mut final_boards) = (HashSet::new(), HashSet::new());
    let mut root = Game::default();
    common::walk(&mut root, &mut |game| {
        positions.insert(game.board());
        if game.status().is_over() {
            *games.entry(game.status()).or_insert(0) += 1;
            final_boards.insert(game.board());
        }
    });

    assert_eq!(games.values().sum::<u32>(), 255_168);
    assert_eq!(games[&Status::Winner(Player::A)], 131_184);
    assert_eq!(games[&Status::Winner(Player::B)], 77_904);
    assert_eq!(games[&Status::Draw], 46_080);
    assert_eq!(positions.len(), 5_478);
    assert_eq!(final_boards.len(), 958);
    assert_eq!(root, Game::default());
}

#[test]
fn the_textbook_minimax_counts_the_same_tree() {
    let empty = Cursor::at_end(&GameRecord::default()).position().clone();
    let census = Census::of(&empty).unwrap();
    assert_eq!(minimax(&empty), 0);
    assert_eq!(census.visits[..2], [549_946, 18_297]);
    assert_eq!(
        (census.games, census.positions, census.up_to_symmetry),
        (255_168, 5_478, 765)
    );
}

#[test]
fn the_lesson_shows_the_code_that_runs() {
    let lesson = include_str!("../docs/lesson.md");
    let code = lesson
        .split("```")
        .nth(1)
        .unwrap()
        .strip_prefix("rust\n")
        .unwrap();
    assert!(code.contains("fn minimax("));
    assert!(include_str!("../src/minimax/textbook.rs").ends_with(code));
}
