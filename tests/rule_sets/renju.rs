//! Renju's fouls, against two outside judges, and in records.

use tictactoe::{Cell, Game, Player, RecordFormat, Rules, Status};

use crate::positions::{after, rows};

const JUDGED: &str = include_str!("../data/renju-forbidden.tsv");

/// In each, Black is to move, and h8 is the point in question.
const DOUBLE_THREE: &str = "f8a1g8c1h6e1h7g1";
const DOUBLE_FOUR: &str = "e8a1f8c1g8e1h5g1h6i1h7k1";
const OVERLINE: &str = "e8a1f8c1g8e1i8g1j8i1";

pub fn renju(moves: &str) -> Game {
    Game::from_moves(Rules::Renju.into(), moves).unwrap()
}

pub fn judged_positions() -> impl Iterator<Item = Game> {
    rows(JUDGED).map(|row| renju(row[0]))
}

pub fn forbidden_points(game: &Game) -> Vec<Cell> {
    let (marks, legal) = (game.board(), game.legal_moves());
    let free = marks
        .match_indices('.')
        .map(|(index, _)| game.settings().cell(index).unwrap());
    free.filter(|cell| !legal.contains(cell)).collect()
}

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').flat_map(str::parse).collect()
}

fn h8() -> Cell {
    "h8".parse().unwrap()
}

#[test]
fn the_forbidden_points_are_those_of_the_judges() {
    let mut false_threes = 0;
    for row in rows(JUDGED) {
        let (game, mut forbidden) = (renju(row[0]), cells(row[1]));
        forbidden.sort_by_key(|&cell| game.settings().index(cell).unwrap());
        assert_eq!(forbidden_points(&game), forbidden, "{row:?}");
        let legal = game.legal_moves();
        assert!(cells(row[2]).iter().all(|it| legal.contains(it)), "{row:?}");
        false_threes += cells(row[2]).len();
    }
    assert!(false_threes > 100, "{false_threes}");
}

#[test]
fn a_foul_is_refused_by_name_and_only_for_the_starter() {
    for (moves, foul) in [
        (DOUBLE_THREE, "two open threes"),
        (DOUBLE_FOUR, "two fours"),
        (OVERLINE, "a line of over five"),
    ] {
        for first in [Player::A, Player::B] {
            let settings = renju("").settings().with_first(first).unwrap();
            let mut game = Game::from_moves(settings, moves).unwrap();
            let error = game.play(h8()).unwrap_err();
            assert_eq!((error.code(), &*game.moves()), ("not-allowed", moves));
            assert!(error.to_string().contains(foul), "{error}");
        }
        let for_white = after(&renju(&format!("o15{moves}")), h8());
        assert_eq!(for_white.status().is_over(), moves == OVERLINE);
    }
}

#[test]
fn exactly_five_wins_for_black_whatever_else_it_makes() {
    let with_an_overline = format!("{OVERLINE}h4k1h5m1h6o1h7a3");
    let game = after(&renju(&with_an_overline), h8());
    assert_eq!(game.status(), Status::Winner(Player::A));
}

#[test]
fn a_foul_in_a_record_is_a_win_for_white_and_is_written_back_as_one() {
    let sgf =
        "(;GM[4]SZ[15]RU[Renju];B[eh];W[aa];B[fh];W[ca];B[gh];W[ea];B[ih];W[ga];B[jh];W[ia];B[hh])";
    let game = Game::from_record(sgf).unwrap();
    let saved = game.to_record(RecordFormat::Sgf).unwrap();
    assert!(
        saved.contains("RE[W+F]") && saved.contains("RU[Renju]"),
        "{saved}"
    );
    for game in [game, Game::from_record(&saved).unwrap()] {
        assert_eq!(game.status(), Status::Winner(Player::B));
        assert_eq!(game.moves(), format!("{OVERLINE}h8"));
    }
    let freestyle = Game::from_record(&sgf.replace("RU[Renju]", "")).unwrap();
    assert_eq!(freestyle.status(), Status::Winner(Player::A));
}
