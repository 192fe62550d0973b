//! What is legal and who has won.

use tictactoe::internal::rule_sets;
use tictactoe::{Cell, Game, Player, Rules, Status};

use crate::{A_BOARD_WON, game};

fn names(cells: Vec<Cell>) -> String {
    Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ")
}

fn count_moves(game: &mut Game, counts: &mut [usize]) {
    let Some((here, deeper)) = counts.split_first_mut() else {
        return;
    };
    let cells = game.legal_moves();
    *here += cells.len();
    for cell in cells
        .into_iter()
        .take(if deeper.is_empty() { 0 } else { usize::MAX })
    {
        game.play(cell).unwrap();
        count_moves(game, deeper);
        assert_eq!(game.undo(), Some(cell));
    }
}

/// Those from an empty board are the published ones. The others come from a separate program.
#[test]
fn the_moves_to_each_depth_are_as_many_as_they_should_be() {
    let cases: [(&str, &str, &[usize]); 5] = [
        (
            "misere 3x3x3",
            "",
            &[9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872],
        ),
        (
            "gravity 7x6x4",
            "",
            &[7, 49, 343, 2401, 16807, 117649, 823536],
        ),
        ("ultimate 9x9x3", "", &[81, 720, 6336, 55080, 473256]),
        (
            "vanish 3x3x3",
            "b2 a1",
            &[7, 42, 210, 720, 1944, 5472, 14904, 40428, 107370],
        ),
        (
            "exact 4x4x3",
            "a1 a3 b1 b3 d1 d3",
            &[10, 90, 720, 4928, 25632, 115500],
        ),
    ];
    for (set_up, moves, expected) in cases {
        let mut counts = vec![0; expected.len()];
        count_moves(&mut game(set_up, moves), &mut counts);
        assert_eq!(counts, expected, "{set_up}");
    }
}

#[test]
fn every_game_can_be_replayed_and_taken_back_move_by_move() {
    let mut random = fastrand::Rng::with_seed(1);
    for rules in rule_sets().into_iter().cycle().take(60) {
        let first = random.choice([Player::A, Player::B]).unwrap();
        let settings = tictactoe::Settings::from(rules).with_first(first).unwrap();
        let (mut game, mut earlier) = (Game::new(settings), Vec::new());
        while let Some(cell) = random.choice(game.legal_moves()) {
            earlier.push((game.clone(), cell));
            game.play(cell).unwrap();
        }
        assert!(game.status().is_over());
        assert_eq!(Game::from_moves(settings, &game.moves()), Ok(game.clone()));
        while let Some((before, cell)) = earlier.pop() {
            assert_eq!((game.undo(), &game), (Some(cell), &before));
        }
    }
}

#[test]
fn a_forbidden_cell_is_refused_with_its_reason_and_changes_nothing() {
    let sent_to_the_won_board = format!("{A_BOARD_WON}g4c1g2");
    for (set_up, moves, cell, code, message) in [
        (
            "gravity 7x6x4",
            "d6",
            "d1",
            "not-allowed",
            "a mark in that column falls to d5",
        ),
        (
            "gravity 7x6x4",
            "d6",
            "d6",
            "cell-taken",
            "is already taken",
        ),
        (
            "gravity 4x3x3",
            "a3 a2 a1",
            "a2",
            "cell-taken",
            "that column is full",
        ),
        (
            "ultimate 9x9x3",
            "f4",
            "e5",
            "not-allowed",
            "play in the top right board",
        ),
        (
            "ultimate 9x9x3",
            "f4",
            "f4",
            "cell-taken",
            "is already taken",
        ),
        (
            "ultimate 9x9x3",
            &sent_to_the_won_board,
            "c5",
            "not-allowed",
            "the middle left board is already won",
        ),
        (
            "vanish 3x3x3",
            "a1 b2 c3 c1 a3 a2",
            "a1",
            "cell-taken",
            "its mark goes only after this move",
        ),
    ] {
        let mut played = game(set_up, moves);
        let error = played.play(cell.parse().unwrap()).unwrap_err();
        assert_eq!((error.code(), &played), (code, &game(set_up, moves)));
        assert!(error.to_string().ends_with(message), "{error}");
        let listed = Game::from_moves(played.settings(), &format!("{moves} {cell}")).unwrap_err();
        assert!(listed.to_string().starts_with("move "), "{listed}");
    }
}

#[test]
fn in_misere_the_line_loses_even_on_the_last_cell() {
    let lost = game("misere 3x3x3", "a1 b1 a2 c1 c2 b2 b3 c3 a3");
    assert_eq!(lost.status(), Status::Winner(Player::B));
    assert_eq!(names(lost.winning_cells()), "a1 a2 a3");
}

#[test]
fn the_oldest_mark_goes_and_is_no_part_of_the_new_line() {
    let mut played = game("vanish 3x3x3", "a1 a2 b1 b2 c3 a3 c1");
    assert_eq!(played.board(), ".AABB.B.A");
    assert_eq!(played.status(), Status::Turn(Player::B));
    played.undo();
    assert_eq!(played.board(), "AA.BB.B.A");
    let won = game("vanish 3x3x3", "a1 a2 b1 b2 c3 a3 c1 a1 c2");
    assert_eq!(names(won.winning_cells()), "c1 c2 c3");
}

#[test]
fn the_hundredth_move_draws_unless_it_wins() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut results = Vec::new();
    while !(results.contains(&Status::Draw) && results.contains(&Status::Winner(Player::B))) {
        let mut game = Game::new(Rules::Vanish.into());
        for _ in 0..99 {
            let goes_on = |&cell: &Cell| !crate::positions::after(&game, cell).status().is_over();
            let cells = Vec::from_iter(game.legal_moves().into_iter().filter(goes_on));
            game.play(random.choice(cells).unwrap()).unwrap();
        }
        for cell in game.legal_moves() {
            let end = crate::positions::after(&game, cell);
            assert_eq!(end.status() == Status::Draw, end.winning_cells().is_empty());
            results.push(end.status());
        }
    }
}

#[test]
fn a_longer_line_does_not_win_where_it_must_be_exact() {
    let six = "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f8";
    assert_eq!(game("exact 15x15x5", six).status(), Status::Turn(Player::B));
    let six_and_five = game(
        "exact 15x15x5",
        "f4 a3 f5 a5 f6 a7 f7 a9 c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f8",
    );
    assert_eq!(names(six_and_five.winning_cells()), "f4 f5 f6 f7 f8");
}

#[test]
fn a_win_at_ultimate_shows_the_winners_lines_in_three_boards() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut wins = 0;
    for _ in 0..30 {
        let mut game = Game::new(Rules::Ultimate.into());
        while let Some(cell) = random.choice(game.legal_moves()) {
            game.play(cell).unwrap();
        }
        let (marks, cells) = (game.board().into_bytes(), game.winning_cells());
        if let Status::Winner(winner) = game.status() {
            let mark = |&cell| char::from(marks[game.settings().index(cell).unwrap()]).to_string();
            assert!(cells.len() >= 9 && cells.iter().all(|cell| mark(cell) == winner.to_string()));
            wins += 1;
        } else {
            assert_eq!(cells, []);
        }
    }
    assert!((15..30).contains(&wins), "{wins}");
}

#[test]
fn aim_follows_a_falling_mark_and_refuses_a_cell_off_the_board() {
    let aim = |set_up, moves, name: &str| game(set_up, moves).aim(name.parse().unwrap());
    assert_eq!(aim("gravity 7x6x4", "d6", "d1"), "d5".parse());
    assert_eq!(aim("gravity 3x3x3", "a3 a2 a1", "a2"), "a2".parse());
    assert_eq!(aim("classic 3x3x3", "", "a1"), "a1".parse());
    let refusal = aim("gravity 7x6x4", "", "z1").unwrap_err();
    assert_eq!(refusal.code(), "bad-cell");
}
