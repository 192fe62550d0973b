//! `solve` and the levels.

use std::collections::HashSet;
use std::time::Duration;

use tictactoe::internal::rule_sets;
use tictactoe::{Game, Level, Player, Rules, Settings, Status, Value};

use crate::oracle::each_small_game;
use crate::positions::{after, patient};
use crate::{game, settings};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Best];

#[test]
fn solve_and_best_agree_with_brute_force() {
    let mut seen = HashSet::new();
    each_small_game(40, |game, oracle| {
        let (value, solution) = (oracle.value(game), game.solve(patient()).unwrap());
        let named = [Value::Loss, Value::Draw, Value::Win][(value + 1) as usize];
        let best = game.clone().ai_move(patient().with_seed(1)).unwrap();
        let kept = [solution.cell(), best].map(|cell| oracle.value_of(game, cell));
        assert_eq!((solution.value(), kept), (named, [value; 2]), "{game:?}");
        seen.insert((game.settings().rules(), value));
    });
    assert_eq!(seen.len(), 15, "{seen:?}");
}

/// Plays `best` for one side against every reply, and returns the results.
fn results_against_everything(game: &Game, own: Player, results: &mut HashSet<Status>) {
    match game.status() {
        Status::Turn(mover) if mover == own => {
            let mut next = game.clone();
            next.ai_move(patient().with_seed(1)).unwrap();
            results_against_everything(&next, own, results);
        }
        Status::Turn(_) => {
            for cell in game.legal_moves() {
                results_against_everything(&after(game, cell), own, results);
            }
        }
        result => _ = results.insert(result),
    }
}

#[test]
fn best_gets_its_due_against_every_line_of_play() {
    for (set_up, own, may_draw) in [
        ("vanish 3x3x3", Player::A, false),
        ("misere 3x3x3", Player::A, true),
        ("misere 3x3x3", Player::B, true),
        ("misere 4x3x3", Player::B, false),
    ] {
        let mut results = HashSet::new();
        results_against_everything(&game(set_up, ""), own, &mut results);
        assert_eq!(results.remove(&Status::Draw), may_draw, "{set_up}");
        assert!(
            results.iter().all(|&result| result == Status::Winner(own)),
            "{set_up}"
        );
    }
}

#[test]
fn with_no_time_every_level_moves_and_all_but_easy_take_a_win_and_avoid_a_loss() {
    let hurried = patient().with_time(Duration::ZERO).with_seed(1);
    each_small_game(30, |game, _| {
        let Status::Turn(mover) = game.status() else {
            unreachable!()
        };
        let is_lost =
            |game: &Game| matches!(game.status(), Status::Winner(winner) if winner != mover);
        let worth = |cell| match after(game, cell) {
            next if next.status() == Status::Winner(mover) => 1,
            next if is_lost(&next) => -1,
            next => -i8::from(
                next.legal_moves()
                    .into_iter()
                    .any(|reply| is_lost(&after(&next, reply))),
            ),
        };
        let most = game.legal_moves().into_iter().map(worth).max().unwrap();
        for level in LEVELS {
            let cell = game.clone().ai_move(hurried.with_level(level)).unwrap();
            assert!(
                level == Level::Easy || worth(cell) == most,
                "{level:?} {game:?}"
            );
        }
    });
}

#[test]
fn a_seed_repeats_its_move_and_seeds_differ() {
    for rules in rule_sets() {
        let start = Game::new(rules.into());
        let opened = after(&start, start.legal_moves()[4]);
        for level in &LEVELS[..3] {
            let play = |seed| {
                opened
                    .clone()
                    .ai_move(patient().with_level(*level).with_seed(seed))
                    .unwrap()
            };
            let cells = Vec::from_iter((0..30).map(play));
            assert_eq!(cells, Vec::from_iter((0..30).map(play)));
            assert!(
                cells.iter().any(|&cell| cell != cells[0]),
                "{rules} {level:?}"
            );
        }
    }
}

#[test]
fn the_levels_below_best_are_in_order() {
    const GAMES: u32 = 200;
    let set_ups = [Rules::Vanish, Rules::Gravity, Rules::Ultimate].map(Settings::from);
    for settings in set_ups.into_iter().chain([settings("misere 4x4x3")]) {
        for pair in LEVELS[..3].windows(2) {
            let mut half_points = 0;
            for round in 0..GAMES {
                let (own, mut game) = (
                    [Player::A, Player::B][round as usize % 2],
                    Game::new(settings),
                );
                while let Status::Turn(mover) = game.status() {
                    let seed = round * 1000 + game.moves().len() as u32;
                    let level = pair[usize::from(mover == own)];
                    game.ai_move(patient().with_level(level).with_seed(seed))
                        .unwrap();
                }
                half_points += 2 * u32::from(game.status() == Status::Winner(own))
                    + u32::from(game.status() == Status::Draw);
            }
            assert!(
                half_points * 100 > 2 * GAMES * 60,
                "{settings:?} {pair:?}: {half_points}"
            );
        }
    }
}

#[test]
fn the_largest_and_the_narrowest_boards_play_to_the_end() {
    let hurried = patient().with_time(Duration::from_millis(1));
    for (set_up, players) in [
        ("gravity 20x20x8", 4),
        ("gravity 3x20x3", 3),
        ("gravity 20x3x4", 2),
        ("misere 20x20x3", 2),
        ("vanish 8x3x8", 2),
        ("exact 20x9x8", 3),
    ] {
        let mut game = Game::new(settings(set_up).with_players(players).unwrap());
        for level in LEVELS.into_iter().cycle().take(400) {
            if !game.status().is_over() {
                assert!(
                    game.legal_moves()
                        .contains(&game.hint(hurried).unwrap().cell())
                );
                game.ai_move(hurried.with_level(level).with_seed(1))
                    .unwrap();
            }
        }
        assert!(game.status().is_over(), "{set_up}");
    }
}
