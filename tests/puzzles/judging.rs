//! Tasks and rulings in positions that nobody chose, as a teacher's are.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;
use tictactoe::internal::{Examiner, Flaw, NoTask, Ruling, Task};
use tictactoe::{Game, Level};

use crate::brute_force::{BruteForce, sides};
use crate::positions::patient;
use crate::{game, key, ruling, task_of};

/// The unfinished positions of a game between weak players, with so many legal moves at most.
fn positions(rules: &str, board: &str, most_legal: usize, random: &mut Rng) -> Vec<Game> {
    let (mut game, mut positions) = (game(rules, board, ""), Vec::new());
    while !game.status().is_over() && game.moves().len() < 140 {
        positions.extend((game.legal_moves().len() <= most_legal).then(|| game.clone()));
        let level = [Level::Easy, Level::Medium, Level::Medium][random.usize(..3)];
        game.ai_move(patient().with_level(level).with_seed(random.u32(..)))
            .unwrap();
    }
    positions
}

#[test]
fn the_length_of_a_win_is_that_of_brute_force_under_every_rule_set() {
    let random = &mut Rng::with_seed(1);
    for (rules, board, most_legal, longest) in [
        ("classic", "4x4x3", 14, 4),
        ("classic", "5x5x4", 18, 3),
        ("classic", "5x4x4", 11, 5),
        ("classic", "6x6x5", 20, 3),
        ("exact", "5x4x3", 18, 3),
        ("exact", "6x4x4", 15, 3),
        ("gravity", "6x5x4", 6, 4),
        ("misere", "4x4x3", 10, 4),
        ("vanish", "3x3x3", 9, 4),
        ("vanish", "4x3x3", 8, 3),
        ("ultimate", "9x9x3", 9, 2),
    ] {
        let mut lengths = HashSet::new();
        for _ in 0..12 {
            let mut brute_force = BruteForce::default();
            for game in positions(rules, board, most_legal, random) {
                let (mut examiner, (mover, other)) = (Examiner::new(&game), sides(&game));
                for player in [mover, other] {
                    let length =
                        (0..=longest).find(|&moves| brute_force.wins(&game, player, moves));
                    let found = (0..=longest)
                        .find(|&moves| examiner.wins(&[], player, moves, u64::MAX).unwrap());
                    assert_eq!(
                        found,
                        length,
                        "{player} in {rules} {board} {}",
                        game.moves()
                    );
                    lengths.insert(length);
                }
            }
        }
        assert!(lengths.len() > 2, "{rules} {board}: {lengths:?}");
    }
}

#[test]
fn a_task_that_is_set_is_exact_and_a_refusal_true() {
    let (random, mut kinds) = (&mut Rng::with_seed(2), HashSet::new());
    for (rules, board, most_legal) in [
        ("classic", "3x3x3", 9),
        ("classic", "5x4x4", 10),
        ("exact", "4x4x3", 10),
        ("gravity", "4x4x3", 4),
        ("misere", "3x3x3", 9),
    ] {
        let mut brute_force = BruteForce::default();
        for game in (0..8).flat_map(|_| positions(rules, board, most_legal, random)) {
            let (task, case, (mover, other)) = (task_of(&game, None), game.moves(), sides(&game));
            kinds.insert((
                task.ok().as_ref().map(discriminant),
                task.err().as_ref().map(discriminant),
            ));
            let quickest = (1..9).find(|&moves| brute_force.wins(&game, mover, moves));
            let is_lost = brute_force.wins(&game, other, 9);
            let best = quickest.map_or(Task::HoldDraw, |moves| Task::Win { moves });
            let cells = game.legal_moves();
            let right = cells
                .iter()
                .filter(|&&cell| brute_force.does(&game, best, cell))
                .count();
            match task {
                Ok(task) => {
                    assert!(
                        task == best || best == Task::HoldDraw && task == Task::Stop { moves: 1 },
                        "{case}"
                    );
                    assert_eq!(brute_force.check_rulings(&game, task), right, "{case}");
                    assert!(right > 0 && right < cells.len(), "{case}");
                }
                Err(NoTask::Lost) => assert!(is_lost, "{case}"),
                Err(reason) => assert_eq!(
                    (reason, right),
                    (NoTask::EveryMoveWorks, cells.len()),
                    "{case}"
                ),
            }
        }
    }
    assert_eq!(kinds.len(), 5);
}

#[test]
fn a_win_that_is_too_long_to_count_is_judged_by_its_value() {
    let game = game("classic", "4x4x3", "a1d4");
    let right = BruteForce::default().check_rulings(&game, Task::KeepWin);
    assert!(right > 0 && right < 14);
    let first = key(&game, Task::KeepWin).unwrap().line[0];
    assert_eq!(
        ruling(&game, Task::KeepWin, first),
        Ruling::Right { reply: None }
    );
}

#[test]
fn a_missed_move_must_fail_its_task() {
    let game = game("classic", "3x3x3", "b2");
    assert_eq!(task_of(&game, "b1".parse().ok()), Ok(Task::HoldDraw));
    assert_eq!(
        task_of(&game, "a1".parse().ok()),
        Err(NoTask::NothingProved)
    );
}

#[test]
fn on_15x15_a_counter_four_costs_a_move_and_the_slower_win_is_called_so() {
    let (win, cell) = (
        |moves| Task::Win { moves },
        |name: &str| name.parse().unwrap(),
    );
    // Two open twos cross at h8.
    let calm = game("classic", "15x15x5", "f8a1g8a15h6o1h7o15");
    assert_eq!(key(&calm, win(2)), None);
    assert!(matches!(
        ruling(&calm, win(3), cell("h8")),
        Ruling::Right { .. }
    ));
    // O now has one four to make, which costs X a move.
    let delayed = game("classic", "15x15x5", "f8a1g8b1h6c1h7o15");
    let Ruling::Wrong { flaw, refutation } = ruling(&delayed, win(3), cell("h8")) else {
        panic!("it takes four");
    };
    assert_eq!(flaw, Flaw::TooSlow);
    assert!(refutation == [cell("d1")] || refutation == [cell("e1")]);
    assert!(matches!(
        ruling(&delayed, win(4), cell("h8")),
        Ruling::Right { .. }
    ));
}

#[test]
fn a_defender_who_is_lost_to_two_threes_still_blocks_one() {
    let game = game("classic", "15x15x5", "f8a1g8a15h6o1h7o15");
    let line = key(&game, Task::Win { moves: 3 }).unwrap().line;
    assert!(
        ["e8", "i8", "h5", "h9"].contains(&line[1].to_string().as_str()),
        "{line:?}"
    );
}
