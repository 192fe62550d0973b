//! What the coach says under each rule set, against brute force and the rules themselves.

use std::collections::HashSet;
use std::time::Duration;

use tictactoe::internal::{Answer, Cursor, GameRecord, Label, SearchRequest, Topic, answer};
use tictactoe::{Cell, Game, Reason, Status, Value};

use crate::game;
use crate::oracle::each_small_game;
use crate::positions::{after, patient};

/// Those on which the mover wins at once.
fn wins(game: &Game) -> Vec<Cell> {
    let wins = |&cell: &Cell| match after(game, cell).status() {
        Status::Winner(winner) => game.status() == Status::Turn(winner),
        _ => false,
    };
    game.legal_moves().into_iter().filter(wins).collect()
}

fn ask(game: &Game, topic: Topic, time: Duration) -> Answer {
    let (settings, moves) = (game.settings(), game.moves());
    let board = format!(
        "{}x{}x{}",
        settings.width(),
        settings.height(),
        settings.in_a_row()
    );
    let link = format!("rules={}&board={board}&moves={moves}", settings.rules());
    let record = GameRecord::take_from(&mut link.parse().unwrap()).unwrap();
    let position = Cursor::at_end(&record).position().clone();
    answer(&SearchRequest { position, topic }, time).unwrap()
}

fn cell_in(sentence: &str) -> Option<Cell> {
    sentence
        .split([' ', '(', ')'])
        .find_map(|word| word.parse().ok())
}

#[test]
fn a_hint_keeps_the_value_and_claims_only_what_is_so() {
    let mut claims = HashSet::new();
    each_small_game(60, |game, oracle| {
        let hint = game.hint(patient()).unwrap();
        let (value, next) = (oracle.value(game), after(game, hint.cell()));
        assert_eq!(oracle.value_of(game, hint.cell()), value, "{game:?}");
        assert_eq!(
            hint.reason() == Reason::Win,
            !wins(game).is_empty(),
            "{game:?}"
        );
        let mut others = game
            .legal_moves()
            .into_iter()
            .filter(|&cell| cell != hint.cell());
        match hint.reason() {
            Reason::Win | Reason::Fork | Reason::ForcedWin => assert_eq!(value, 1, "{game:?}"),
            Reason::Block => assert!(others.all(|cell| !wins(&after(game, cell)).is_empty())),
            Reason::OnlyMove => assert!(others.all(|cell| oracle.value_of(game, cell) < value)),
            Reason::BlockFork => assert_eq!(wins(&next), []),
            _ => {}
        }
        for sentence in hint.text().split(". ") {
            let named = || after(game, cell_in(sentence).unwrap());
            let known = [
                "and lose",
                "drop on top",
                "board and win",
                "then Player",
                "perfect play",
                "Nobody can win",
            ];
            let Some(claim) = known.into_iter().find(|claim| sentence.contains(claim)) else {
                continue;
            };
            let is_true = match claim {
                "and lose" => !named().winning_cells().is_empty(),
                "drop on top" => wins(&named())
                    .iter()
                    .any(|win| win.column() == cell_in(sentence).unwrap().column()),
                "board and win" => !wins(&named()).is_empty(),
                "then Player" => wins(&next).contains(&cell_in(sentence).unwrap()),
                "perfect play" => value == -1,
                _ => game
                    .legal_moves()
                    .into_iter()
                    .all(|cell| wins(&after(game, cell)).is_empty()),
            };
            assert!(is_true, "{sentence} {game:?}");
            claims.insert(claim);
        }
    });
    assert!(claims.len() >= 5, "{claims:?}");
}

#[test]
fn every_move_gets_its_true_value() {
    each_small_game(15, |game, oracle| {
        let Answer::Values(mut labels) = ask(game, Topic::Values, Duration::MAX) else {
            panic!("{game:?}");
        };
        labels.sort_by_key(|&(cell, _)| cell);
        let label = |cell| {
            (
                cell,
                [Label::Loss, Label::Draw, Label::Win][(oracle.value_of(game, cell) + 1) as usize],
            )
        };
        assert_eq!(
            labels,
            Vec::from_iter(game.legal_moves().into_iter().map(label)),
            "{game:?}"
        );
    });
}

#[test]
fn a_side_lines_value_is_true_even_in_a_hurry_and_its_best_line_keeps_it() {
    each_small_game(15, |game, oracle| {
        for time in [Duration::MAX, Duration::ZERO] {
            let Answer::Evaluation(found) = ask(game, Topic::Evaluation { effort: 2 }, time) else {
                panic!("{game:?}");
            };
            if found.value == Value::Unknown && time.is_zero() {
                continue;
            }
            let (mut game, mut value) = (game.clone(), oracle.value(game));
            assert_eq!(
                found.value,
                [Value::Loss, Value::Draw, Value::Win][(value + 1) as usize],
                "{game:?}"
            );
            for cell in found.line {
                assert_eq!(oracle.value_of(&game, cell), value, "{cell} in {game:?}");
                (game, value) = (after(&game, cell), -value);
            }
        }
    });
}

#[test]
fn a_hint_speaks_the_games_language() {
    let hurried = patient().with_time(Duration::ZERO);
    for (set_up, moves, words) in [
        (
            "gravity 7x6x4",
            "a6 b6 c6 a5 g6 b5 g5 c5",
            "Playing d6 would let Player B drop on top and win.",
        ),
        (
            "gravity 7x6x4",
            "a6 g6 b6 g5 a5 f6 b5 f5 c6 a4 c5",
            "That leaves them another win",
        ),
        (
            "vanish 4x4x3",
            "a2 d4 a4 b2 d1 c2",
            "That leaves them another win",
        ),
        (
            "misere 5x5x3",
            "a1 e5 b1 c4",
            "Playing c1 would make a line and lose.",
        ),
        (
            "exact 15x15x5",
            "c8 b8 d8 i8 e8 e1 g8 g1 h8 i1",
            "Playing f8 would make a line too long to win.",
        ),
        (
            "vanish 3x3x3",
            "b2 c3 a3 c1 b3 a2",
            "Your mark at the centre (b2) goes next",
        ),
        (
            "ultimate 9x9x3",
            "h2f4i1h3d8a4c1g3",
            "would send Player B to a board that they can take.",
        ),
    ] {
        let hint = game(set_up, moves).hint(hurried).unwrap();
        assert!(hint.text().contains(words), "{}", hint.text());
    }
}
