//! Proves every shipped puzzle again.

use std::collections::HashSet;

use sha2::{Digest, Sha256};
use tictactoe::internal::{COLLECTION, Collection, Puzzle, Ruling, Task, rule_sets};
use tictactoe::{Game, Status, Value};

use crate::brute_force::{BruteForce, sides};
use crate::positions::{after, patient};
use crate::{game, key, ruling};

/// Brute force judges every move where no more are legal than this.
const SMALL: usize = 16;

fn game_of(puzzle: &Puzzle) -> Game {
    let text = puzzle.to_string();
    let parts: Vec<_> = text.split('-').collect();
    assert_eq!(parts[3], "A");
    game(parts[1], parts[2], parts[4])
}

fn ladder() -> Vec<Puzzle> {
    let collection = Collection::new(COLLECTION);
    let numbers = 1..=collection.last_number();
    numbers
        .map(|number| collection.numbered(number).unwrap())
        .collect()
}

fn all() -> impl Iterator<Item = (Game, Task)> {
    let lines = COLLECTION.lines().filter(|line| !line.starts_with('['));
    lines.map(|line| {
        let puzzle = Puzzle::read(line).expect(line);
        assert_eq!(puzzle.to_string(), line);
        (game_of(&puzzle), puzzle.task)
    })
}

#[test]
fn each_can_be_done_and_not_in_fewer_moves_and_some_move_fails() {
    for (game, task) in all() {
        let (case, line) = (game.moves(), key(&game, task).unwrap().line);
        assert!(
            matches!(ruling(&game, task, line[0]), Ruling::Right { .. }),
            "{case}"
        );
        let fails = |cell| matches!(ruling(&game, task, cell), Ruling::Wrong { .. });
        assert!(game.legal_moves().into_iter().any(fails), "{case}");
        if let Task::Win { moves } = task {
            let end = line
                .iter()
                .fold(game.clone(), |game, &cell| after(&game, cell));
            assert_eq!(end.status(), Status::Winner(sides(&game).0), "{case}");
            assert_eq!(line.len().div_ceil(2), usize::from(moves), "{case}");
            assert_eq!(key(&game, Task::Win { moves: moves - 1 }), None, "{case}");
            // Other provers, which know nothing of lengths.
            assert_eq!(game.solve(patient()).unwrap().value(), Value::Win, "{case}");
        }
    }
}

#[test]
fn brute_force_agrees_on_every_move_of_the_small_ones() {
    let is_small = |(game, task): &(Game, _)| {
        game.legal_moves().len() <= SMALL && !matches!(task, Task::Win { moves: 4.. })
            || game.board().len() == 9
    };
    let mut count = 0;
    for (game, task) in all().filter(is_small) {
        let mut brute_force = BruteForce::default();
        let right = brute_force.check_rulings(&game, task);
        assert!(
            right > 0 && right < game.legal_moves().len(),
            "{}",
            game.moves()
        );
        if let Task::Win { moves } = task {
            assert!(
                !brute_force.wins(&game, sides(&game).0, moves - 1),
                "{}",
                game.moves()
            );
        }
        count += 1;
    }
    assert!(count > 200, "{count}");
}

#[test]
fn no_two_are_mirror_images_even_with_the_marks_swapped() {
    let mut seen = HashSet::new();
    for (game, _) in all() {
        let (width, own) = (game.settings().width(), sides(&game).0.to_string());
        let marks = game.board().replace(&own, "+").replace(['A', 'B'], "-");
        let mut rows: Vec<Vec<u8>> = marks.as_bytes().chunks(width).map(Vec::from).collect();
        let mut images = HashSet::new();
        for _ in 0..4 {
            rows.reverse();
            images.insert(rows.clone());
            rows = (0..rows[0].len())
                .map(|x| rows.iter().map(|row| row[x]).collect())
                .collect();
            images.insert(rows.clone());
        }
        assert!(seen.is_disjoint(&images), "{}", game.moves());
        seen.extend(images);
    }
}

#[test]
fn the_ladder_starts_small_rises_within_each_chapter_and_has_every_rule_set() {
    let ladder = ladder();
    assert!(ladder.len() >= 200);
    assert!(
        ladder[..30]
            .iter()
            .all(|puzzle| game_of(puzzle).board().len() <= 16)
    );
    for chapter in Collection::new(COLLECTION).chapters {
        let puzzles = &ladder[chapter.numbers.start as usize - 1..][..chapter.numbers.len()];
        assert!((10..=16).contains(&puzzles.len()), "{}", chapter.key);
        assert!(
            puzzles.is_sorted_by_key(Puzzle::difficulty),
            "{}",
            chapter.key
        );
        assert!(puzzles[0].difficulty() < puzzles[puzzles.len() - 1].difficulty());
    }
    let rules: HashSet<_> = ladder
        .iter()
        .map(|it| game_of(it).settings().rules())
        .collect();
    assert_eq!(rules, rule_sets().into());
}

#[test]
fn no_daily_puzzle_returns_within_a_leap_year() {
    let collection = Collection::new(COLLECTION);
    let days: Vec<_> = (20_000..21_000)
        .map(|day| collection.of_day(day).unwrap().to_string())
        .collect();
    for year in days.windows(366) {
        assert_eq!(HashSet::<&String>::from_iter(year).len(), 366);
    }
}

/// A number is a link that people have sent, and the key to their results.
#[test]
fn released_puzzles_keep_their_numbers() {
    let texts: String = ladder()[..210].iter().map(Puzzle::to_string).collect();
    assert_eq!(hex::encode(&Sha256::digest(texts)[..8]), "bb1706b442f61624");
}
