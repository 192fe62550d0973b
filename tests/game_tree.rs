//! The whole 3x3 game tree has its well-known size.

mod common;

use std::collections::{HashMap, HashSet};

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
