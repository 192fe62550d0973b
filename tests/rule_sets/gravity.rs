//! Four in a row on 7x6, against another program's scores of every column.

use std::time::Duration;

use tictactoe::internal::{Answer, COLLECTION, SearchRequest, Topic, answer, position_of};
use tictactoe::{Cell, Game, Level, Player, Rules, Value};

use crate::game;
use crate::positions::{after, patient, rows};

/// Each position, its count of marks, and the score of each legal move.
fn cases() -> impl Iterator<Item = (Game, i32, Vec<(Cell, i32)>)> {
    rows(include_str!("../data/gravity-scores.tsv")).map(|row| {
        let columns = row[0].trim_matches('-');
        let game = game("gravity 7x6x4", columns);
        let scores = (0..).zip(row[1].split(' ')).filter_map(|(column, score)| {
            Some((game.aim(Cell::new(column, 0)).ok()?, score.parse().ok()?))
        });
        (game.clone(), columns.len() as i32, scores.collect())
    })
}

fn score_of(scores: &[(Cell, i32)], cell: Cell) -> i32 {
    scores.iter().find(|it| it.0 == cell).unwrap().1
}

fn best_of(scores: &[(Cell, i32)]) -> i32 {
    scores.iter().map(|it| it.1).max().unwrap()
}

fn value_of(score: i32) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize]
}

#[test]
fn the_book_and_the_solver_give_every_columns_value() {
    let mut count = 0;
    for (game, _, scores) in cases() {
        let (position, topic) = (position_of(&game), Topic::Values);
        let Some(Answer::Values(labels)) =
            answer(&SearchRequest { position, topic }, Duration::MAX)
        else {
            panic!("no values");
        };
        assert_eq!(labels.len(), scores.len());
        for (cell, label) in labels {
            let value = format!("{:?}", value_of(score_of(&scores, cell)));
            assert_eq!(format!("{label:?}"), value, "{} {cell}", game.moves());
        }
        count += 1;
    }
    assert_eq!(count, 400);
}

#[test]
fn analyse_counts_the_plies_of_every_column() {
    for (game, marks, scores) in cases().filter(|case| case.1 >= 13).step_by(3) {
        for candidate in game.analyse(patient()).unwrap() {
            let score = score_of(&scores, candidate.cell());
            // The winner has placed 22 marks less the score by then.
            let starter_wins = (score > 0) == (marks % 2 == 0);
            let plies = 2 * (22 - score.abs()) - i32::from(starter_wins) - marks;
            assert_eq!(
                (candidate.value(), candidate.plies()),
                (value_of(score), (score != 0).then_some(plies as usize)),
                "{}",
                game.moves()
            );
        }
    }
}

#[test]
fn best_keeps_the_value_and_takes_the_quickest_win() {
    for (place, (mut game, marks, scores)) in cases().enumerate() {
        if marks >= 13 || place % 20 == 0 {
            let score = score_of(&scores, game.ai_move(patient().with_seed(1)).unwrap());
            assert_eq!(
                score.signum(),
                best_of(&scores).signum(),
                "{}",
                game.moves()
            );
            assert!(
                score <= 0 || marks < 13 || score == best_of(&scores),
                "{}",
                game.moves()
            );
        }
    }
}

#[test]
fn a_lost_best_leaves_more_ways_to_go_wrong_than_the_longest_defence_does() {
    let wrong_replies = |game: &Game, cell| {
        let replies = after(game, cell).analyse(patient()).unwrap();
        let slips = replies
            .iter()
            .filter(|it| it.value() != Value::Win && it.plies() != Some(2));
        slips.count()
    };
    let (mut by_best, mut by_length) = (0, 0);
    for (game, _, scores) in cases().filter(|case| case.1 >= 13 && best_of(&case.2) < 0) {
        let longest = scores.iter().max_by_key(|it| it.1).unwrap().0;
        by_length += wrong_replies(&game, longest);
        by_best += wrong_replies(&game, game.clone().ai_move(patient().with_seed(1)).unwrap());
    }
    assert!(by_best > by_length, "{by_best} {by_length}");
}

#[test]
fn best_wins_from_the_start() {
    let mut game = Game::new(Rules::Gravity.into());
    for level in [Level::Best, Level::Hard].into_iter().cycle() {
        if game
            .ai_move(patient().with_seed(1).with_level(level))
            .is_err()
        {
            break;
        }
    }
    assert_eq!(game.winner(), Some(Player::A));
}

#[test]
fn the_coach_names_the_odd_or_even_threat_that_decides_a_game_and_no_other() {
    let chapter = COLLECTION.split("[odd-and-even]\n").nth(1).unwrap();
    let mut parities = Vec::new();
    for line in chapter.lines().take_while(|it| !it.starts_with('[')) {
        let game = game("gravity 7x6x4", line.rsplit('-').next().unwrap());
        let hint = game.hint(patient()).unwrap();
        let is_odd = game.turn() == Some(Player::A);
        let threat = *hint.cells().last().unwrap();
        let name = if is_odd { "odd" } else { "even" };
        let words = format!(
            "{name} threat at {threat}, in row {} from",
            6 - threat.row()
        );
        assert!(hint.text().contains(&words), "{}", hint.text());
        parities.push(is_odd);
    }
    assert!(parities.contains(&true) && parities.contains(&false));
    // Two threats, one above the other, win by force and not by waiting.
    let stacked = game("gravity 7x6x4", "e6d6g6d5c6g5g4g3a6e5c5");
    let hint = stacked.hint(patient()).unwrap();
    assert!(hint.text().contains("force a win"), "{}", hint.text());
    assert!(!hint.text().contains("from the bottom"), "{}", hint.text());
}
