//! The rules through the public interface, on the classic board and beyond it.

use tictactoe::{Cell, Game, Player, Settings, Status};

fn game(board: &str, moves: &str) -> Game {
    Game::from_moves(board.parse().unwrap(), moves).unwrap()
}

fn names(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect()
}

#[test]
fn a_win_on_the_last_cell_is_a_win() {
    let game = game("3x3", "a1 b1 a2 c1 c2 b2 b3 c3 a3");
    assert_eq!(game.status().to_string(), "Winner: Player A");
    assert_eq!(names(&game.winning_cells()), "a1a2a3");
}

#[test]
fn a_full_board_without_a_line_is_a_draw() {
    let game = game("3x3", "a1 b2 c1 b1 b3 a2 c2 c3 a3");
    assert_eq!(game.status().to_string(), "Draw");
    assert_eq!((game.winning_cells(), game.legal_moves()), (vec![], vec![]));
}

#[test]
fn crossing_lines_list_their_shared_cell_once() {
    let game = game("3x3", "a1 b1 c1 a2 a3 c2 c3 b3 b2");
    assert_eq!(names(&game.winning_cells()), "a1c1b2a3c3");
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    for (moves, cell, code, message) in [
        ("a1", "a1", "cell-taken", "a1 is already taken"),
        ("a1", "d1", "bad-cell", "d1 is off this 3x3 board"),
        (
            "a1 a2 b1 b2 c1",
            "c2",
            "game-over",
            "c2 cannot be played: the game is over",
        ),
    ] {
        let mut refusing = game("3x3", moves);
        let error = refusing.play(cell.parse().unwrap()).unwrap_err();
        assert_eq!((error.code(), error.to_string().as_str()), (code, message));
        assert_eq!(refusing, game("3x3", moves));
    }
}

#[test]
fn an_undone_mark_no_longer_counts() {
    let mut game = game("3x3", "a1 a2 b1");
    assert_eq!(game.undo(), Some(Cell::new(1, 0)));
    for cell in ["c3", "b2", "c1"] {
        game.play(cell.parse().unwrap()).unwrap();
    }
    assert_eq!(game.status(), Status::Turn(Player::B));
    assert_eq!(game.board(), "A.ABB...A");
}

#[test]
fn the_undo_limit_is_spent_only_on_marks_and_refilled_by_restart() {
    let settings = Settings::default().with_undos(1).unwrap();
    let mut game = Game::new(settings);
    for _ in 0..2 {
        assert_eq!(game.undo(), None);
        game.play(Cell::new(0, 0)).unwrap();
        game.play(Cell::new(1, 0)).unwrap();
        assert_eq!(game.undo(), Some(Cell::new(1, 0)));
        assert_eq!((game.undo(), game.moves().as_str()), (None, "a1"));
        game.restart();
        assert_eq!(game, Game::new(settings));
    }
}

#[test]
fn four_players_take_turns_from_the_first() {
    let settings = Settings::new(5, 3, 3).unwrap().with_players(4).unwrap();
    let game = Game::from_moves(settings.with_first(Player::C).unwrap(), "a1b1c1d1e1").unwrap();
    assert_eq!(game.board(), "CDABC..........");
    assert_eq!(game.status().to_string(), "Turn: Player D");
}

#[test]
fn the_first_player_must_have_a_seat() {
    let error = Settings::default().with_first(Player::C).unwrap_err();
    assert_eq!(
        error.to_string(),
        "Player C cannot start a game of 2 players"
    );
    let c_first = Settings::default()
        .with_players(3)
        .unwrap()
        .with_first(Player::C);
    assert_eq!(c_first.unwrap().with_players(2), Err(error));
}

#[test]
fn a_line_longer_than_needed_wins_whole() {
    let game = game("15x15x5", "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f8");
    assert_eq!(names(&game.winning_cells()), "c8d8e8f8g8h8");
}

#[test]
fn a_tall_board_is_used_to_its_last_row() {
    let game = game("10x16x5", "j12 a1 j13 c1 j14 e1 j15 g1 j16");
    assert_eq!(game.status(), Status::Winner(Player::A));
}
