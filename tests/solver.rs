//! The solver, against a brute force that shares no code with it, and against published values.

#[path = "common/brute_force.rs"]
mod brute_force;
#[path = "common/positions.rs"]
mod positions;

use std::collections::HashMap;
use std::time::Duration;

use brute_force::BruteForce;
use positions::{game, patient, quiet_position, rows};
use tictactoe::{Game, Settings, Value};

#[test]
fn random_positions_agree_with_brute_force() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut seen = HashMap::new();
    let boards =
        "4x3x3 3x5x3 4x4x3 4x4x4 5x4x4 4x6x4 5x5x4 5x5x4 5x5x5 8x3x4 3x8x6 6x5x4 6x6x5 9x8x6";
    for board in boards.split(' ').cycle().take(420) {
        let settings: Settings = board.parse().unwrap();
        let game = quiet_position(settings, random.usize(4..=13), &mut random);
        let mut brute_force = BruteForce::new(settings);
        let exact = brute_force.value(&game);
        let mut value_of = |cell| brute_force.value_of(&game, cell);
        let solution = game.solve(patient()).unwrap();
        let played = game
            .clone()
            .ai_move(patient().with_seed(random.u32(..)))
            .unwrap();
        assert_eq!(
            (
                solution.value(),
                value_of(solution.cell()),
                value_of(played)
            ),
            (
                [Value::Loss, Value::Draw, Value::Win][(exact + 1) as usize],
                exact,
                exact
            ),
            "{board} {}",
            game.moves()
        );
        *seen.entry(exact).or_insert(0) += 1;
    }
    assert!([-1, 0, 1].iter().all(|value| seen[value] >= 20), "{seen:?}");
}

#[test]
fn hard_positions_get_their_exact_value_and_a_move_that_keeps_it() {
    let cases: Vec<_> = rows(include_str!("data/exact-values.tsv")).collect();
    assert_eq!(cases.len(), 406);
    for case in cases {
        let mut game = game(case[0], case[1]);
        let solution = game.solve(patient()).unwrap();
        assert_eq!(solution.value().to_string(), case[2], "{case:?}");
        let hurried = game.solve(patient().with_time(Duration::ZERO)).unwrap();
        assert!(
            [solution.value(), Value::Unknown].contains(&hurried.value()),
            "{case:?}"
        );
        for cell in [
            solution.cell(),
            game.ai_move(patient().with_seed(1)).unwrap(),
        ] {
            assert!(
                case[3].split(' ').any(|keeper| keeper == cell.to_string()),
                "{cell} in {case:?}"
            );
        }
    }
}

#[test]
fn empty_boards_get_their_published_values() {
    let too_slow = ["8x4x4", "9x4x4", "8x8x5", "15x15x5"];
    for row in rows(include_str!("data/published-values.tsv")).chain([vec!["5x6x4", "win"]]) {
        let (time, expected) = match too_slow.contains(&row[0]) {
            true => (Duration::ZERO, "unknown"),
            false => (Duration::MAX, row[1]),
        };
        let solution = game(row[0], "").solve(patient().with_time(time)).unwrap();
        assert_eq!(solution.value().to_string(), expected, "{row:?}");
    }
}

#[test]
fn a_run_of_threats_is_proved_on_a_large_board() {
    for (board, moves, value) in [
        ("15x15x5", "g8 a1 h8 o1 i6 a15 i7 o15", Value::Win),
        ("15x15x5", "g8 a1 h8 o1 i8 a15 f8", Value::Loss),
        ("20x20x3", "", Value::Win),
        ("20x9x8", "c5 a1 d5 c1 e5 e1 f5 g1 g5 i1 h5 k1", Value::Win),
    ] {
        // Far more than it needs, and yet an end if the proof is missed.
        let options = patient().with_time(Duration::from_secs(60));
        assert_eq!(
            game(board, moves).solve(options).unwrap().value(),
            value,
            "{moves}"
        );
    }
}

#[test]
fn a_win_from_a_real_game_is_proved_and_so_is_the_loss_after_its_move() {
    // Far more than it needs, and yet an end if the proof is missed.
    let options = patient().with_time(Duration::from_secs(60));
    let cases = rows(include_str!("data/forced-wins.tsv"));
    let cases: Vec<_> = cases.filter(|case| case[2] == "11").collect();
    assert_eq!(cases.len(), 17);
    for case in cases {
        let mut game = game("15x15x5", case[0]);
        let solution = game.solve(options).unwrap();
        game.play(solution.cell()).unwrap();
        let values = [solution.value(), game.solve(options).unwrap().value()];
        assert_eq!(values, [Value::Win, Value::Loss], "{case:?}");
    }
}

#[test]
fn a_double_threat_is_no_win_where_the_defender_checks_its_way_to_one() {
    // i8 makes two open threes. But O then checks at d1, and forks at d4.
    let mut game = game(
        "15x15x5",
        "g8 a1 h8 b1 i6 c1 i7 d2 f1 d3 a4 b4 o15 c4 o12 e4",
    );
    game.play("i8".parse().unwrap()).unwrap();
    let options = patient().with_time(Duration::from_secs(60));
    assert_eq!(game.solve(options).unwrap().value(), Value::Win);
}

#[test]
fn solving_is_refused_after_the_end_and_with_three_players() {
    let finished = game("3x3", "a1 a2 b1 b2 c1").solve(patient()).unwrap_err();
    assert_eq!(finished.code(), "game-over");
    let three = Game::new(Settings::default().with_players(3).unwrap());
    let refusal = three.solve(patient()).unwrap_err();
    assert_eq!(refusal.code(), "bad-option");
    assert_eq!(
        refusal.to_string(),
        "solve and analyse need a game of 2 players, not 3"
    );
}
