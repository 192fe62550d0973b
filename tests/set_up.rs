//! A game that starts from marks that were set up.

#[path = "common/seeded.rs"]
mod seeded;

use std::fmt::Display;
use std::time::Duration;

use proptest::prelude::*;
use tictactoe::internal::{Cursor, Fields, GameRecord, minimax};
use tictactoe::{Game, Player, RecordFormat, Rules, SearchOptions, Settings, Status, Value};

fn settings(rules: Rules, board: &str) -> Settings {
    board
        .parse::<Settings>()
        .unwrap()
        .with_rules(rules)
        .unwrap()
}

#[test]
fn undo_and_restart_stop_at_the_position_and_the_options_make_it_again() {
    let settings = Settings::default().with_first(Player::B).unwrap();
    let mut game = Game::from_position(settings, "AA..B....").unwrap();
    assert_eq!((game.turn(), game.undo()), (Some(Player::B), None));
    assert_eq!(
        game.ai_move(SearchOptions::default()).unwrap().to_string(),
        "c1"
    );
    assert_eq!(
        (game.board(), game.moves()),
        ("AAB.B....".into(), "c1".into())
    );
    assert_eq!(Game::from_options(&game.options()).unwrap(), game);
    game.restart();
    assert_eq!(
        (game.board(), game.turn()),
        ("AA..B....".into(), Some(Player::B))
    );
}

#[test]
fn a_position_as_it_is_typed_reads_like_a_clean_one() {
    for text in [
        "ab.\r\n...\r\n..a\r\n",
        " AB. ... ..A ",
        "AB.……A".replacen('…', "..", 1).as_str(),
        "ＡＢ．．．．．．Ａ",
    ] {
        let game = Game::from_position(Settings::default(), text);
        assert_eq!(game.unwrap().board(), "AB......A", "{text}");
    }
}

#[test]
fn an_impossible_position_says_why() {
    let (classic, gravity) = (Settings::default(), settings(Rules::Gravity, "3x3x3"));
    let cannot = "a position cannot be set up in Vanishing or Ultimate, or with a swap opening";
    for (settings, text, cause) in [
        (
            classic,
            "AB",
            "the position must have 9 cells, as the board has, not 2",
        ),
        (
            classic,
            "AAA.BB...",
            "the line from a1 to c1 has already ended the game",
        ),
        (
            classic,
            "X........",
            "\"X\" is not a mark of a position: use A, B, C or D, and . for a free cell",
        ),
        (
            classic,
            "C........",
            "Player C has no seat in a game of 2 players",
        ),
        (gravity, "...A...B.", "the piece on a2 has nothing under it"),
        (Rules::Vanish.into(), "A........", cannot),
        (Rules::Ultimate.into(), &".".repeat(81), cannot),
    ] {
        let error = Game::from_position(settings, text).unwrap_err();
        assert_eq!((error.code(), &*error.to_string()), ("bad-option", cause));
    }
}

#[test]
fn a_full_board_with_no_line_is_a_draw() {
    let game = Game::from_position(Settings::default(), "ABAABBBAA").unwrap();
    assert_eq!(game.status(), Status::Draw);
}

#[test]
fn in_renju_a_has_the_fouls_whoever_moves_first() {
    let mut marks = vec!['.'; 225];
    for cell in [7 * 15 + 5, 7 * 15 + 6, 5 * 15 + 7, 6 * 15 + 7] {
        marks[cell] = 'A';
    }
    let marks = String::from_iter(marks);
    let white_first = Settings::from(Rules::Renju).with_first(Player::B).unwrap();
    let mut game = Game::from_position(white_first, &marks).unwrap();
    game.play("a1".parse().unwrap()).unwrap();
    assert_eq!(
        game.play("h8".parse().unwrap()).unwrap_err().code(),
        "not-allowed"
    );
    let mut game = Game::from_position(white_first, &marks.replace('A', "B")).unwrap();
    assert_eq!(game.play("h8".parse().unwrap()), Ok(()));
}

#[test]
fn sgf_holds_the_position_and_psq_cannot() {
    let game = Game::from_record("(;GM[4]SZ[5]AB[aa:ca]AW[ee]PL[W];W[da])").unwrap();
    assert_eq!((&game.board()[..5], game.moves()), ("AAAB.", "d1".into()));
    let again = Game::from_record(&game.to_record(RecordFormat::Sgf).unwrap()).unwrap();
    assert_eq!(again.options(), game.options());
    assert_eq!(
        game.to_record(RecordFormat::Psq).unwrap_err().code(),
        "bad-option"
    );
}

proptest! {
    #![proptest_config(seeded::seeded(600))]

    #[test]
    fn the_engine_agrees_with_the_textbook_on_any_numbers_of_marks(
        (rules, board) in prop::sample::select(vec![
            (Rules::Classic, "3x3x3"), (Rules::Classic, "4x4x4"), (Rules::Classic, "5x4x4"),
            (Rules::Misere, "4x3x3"), (Rules::Misere, "4x4x4"), (Rules::Exact, "5x5x4"),
            (Rules::Gravity, "5x4x4"), (Rules::Gravity, "7x6x4"), (Rules::Renju, "15x15x5"),
        ]),
        first in prop::sample::select(vec![Player::A, Player::B]),
        seed: u64,
    ) {
        let settings = settings(rules, board).with_first(first).unwrap();
        let Some(game) = nearly_full(settings, seed).filter(|it| !it.status().is_over()) else {
            return Ok(());
        };
        let keys = format!("rules={rules}&board={board}&first={first}&position={}", game.board());
        let score_after = |moves: &dyn Display| {
            let mut link = format!("{keys}&moves={moves}").parse::<Fields>().unwrap();
            minimax(Cursor::at_end(&GameRecord::take_from(&mut link).unwrap()).position())
        };
        let value_of = |score: i8| match score * if first == Player::A { 1 } else { -1 } {
            1 => Value::Win,
            0 => Value::Draw,
            _ => Value::Loss,
        };
        let options = SearchOptions::default().with_time(Duration::MAX);
        let solution = game.solve(options).unwrap();
        prop_assert_eq!(solution.value(), value_of(score_after(&"")), "{}", keys);
        for candidate in game.analyse(options).unwrap() {
            let expected = value_of(score_after(&candidate.cell()));
            prop_assert_eq!(candidate.value(), expected, "{} {}", keys, candidate.cell());
        }
        let chosen = game.clone().ai_move(options.with_seed(1)).unwrap();
        prop_assert_eq!(score_after(&chosen), score_after(&""), "{}", keys);
    }
}

/// Adds marks of either side at random, until seven cells are free.
fn nearly_full(settings: Settings, seed: u64) -> Option<Game> {
    let (mut random, mut game) = (fastrand::Rng::with_seed(seed), Game::new(settings));
    for _ in 0..4 * game.board().len() {
        let mut marks = game.board().into_bytes();
        let free = Vec::from_iter((0..marks.len()).filter(|&it| marks[it] == b'.'));
        if free.len() <= 7 {
            return Some(game);
        }
        marks[random.choice(free)?] = random.choice(*b"AB")?;
        let text = String::from_utf8(marks).unwrap();
        game = Game::from_position(settings, &text).unwrap_or(game);
    }
    None
}
