//! What each level always sees, and what it may miss. Matches between them are benchmarks.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use tictactoe::{Cell, Game, Level, Player, Rules, SearchOptions, Settings, Status};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Best];

fn game(board: &str, players: usize, moves: &str) -> Game {
    let settings = board.parse::<Settings>().unwrap().with_players(players);
    Game::from_moves(settings.unwrap(), moves).unwrap()
}

/// The lower levels end by themselves, so a busy machine cannot change their move.
fn choice(game: &Game, level: Level, seed: u32) -> Cell {
    let time = if level == Level::Best {
        Duration::ZERO
    } else {
        Duration::MAX
    };
    let options = SearchOptions::default().with_level(level).with_seed(seed);
    game.clone().ai_move(options.with_time(time)).unwrap()
}

fn choices(game: &Game, level: Level) -> BTreeSet<String> {
    (0..60)
        .map(|seed| choice(game, level, seed).to_string())
        .collect()
}

fn cells(names: &str) -> BTreeSet<String> {
    names.split(' ').map(String::from).collect()
}

#[test]
fn from_medium_up_a_win_comes_first_and_then_a_block() {
    for (board, players, moves, expected) in [
        ("3x3", 2, "a1 a2 b1 b2", "c1"),
        ("3x3", 2, "a1 b2 b1", "c1"),
        ("15x15", 2, "d8 a1 e8 c1 f8 e1 g8", "c8 h8"),
        // The next player has one winning cell.
        ("9x9x4", 3, "a1 a9 i9 b1 c9 i7 c1 e9", "d1"),
        // The player after next has two, and only one player comes between.
        ("9x9x4", 3, "c1 a9 i9 d1 c9 i7 e1", "b1 f1"),
        // Three turns away, three are too many for the two in between.
        (
            "9x9x4",
            4,
            "c1 a9 i9 a5 d1 c9 i7 a7 e2 e9 i5 c7 e3 g9 i3 g7 e1",
            "b1 f1 e4",
        ),
    ] {
        for level in &LEVELS[1..] {
            let chosen = choices(&game(board, players, moves), *level);
            assert!(
                chosen.is_subset(&cells(expected)),
                "{level:?} {moves}: {chosen:?}"
            );
        }
    }
}

#[test]
fn one_block_serves_for_two_opponents_where_it_can() {
    let game = game("9x9x4", 3, "a9 b1 e2 c9 c1 e3 e9 d1 e4");
    for level in &LEVELS[1..] {
        assert_eq!(choices(&game, *level), cells("e1"), "{level:?}");
    }
}

#[test]
fn easy_sometimes_overlooks_a_win_or_a_block_and_sometimes_not() {
    for moves in ["a1 a2 b1 c3", "a1 b2 b1"] {
        let chosen = choices(&game("3x3", 2, moves), Level::Easy);
        assert!(
            chosen.contains("c1") && chosen.len() > 1,
            "{moves}: {chosen:?}"
        );
    }
}

/// The games in 100 that a child who taps at random wins, and loses, in this seat.
fn childs_results(settings: Settings, child: Player) -> (u32, u32) {
    let (mut random, mut results) = (fastrand::Rng::with_seed(7), (0, 0));
    for _ in 0..100 {
        let mut game = Game::new(settings);
        while let Status::Turn(mover) = game.status() {
            let cell = match mover == child {
                true => random.choice(game.legal_moves()).unwrap(),
                false => choice(&game, Level::Beginner, random.u32(..)),
            };
            game.play(cell).unwrap();
        }
        match game.status() {
            Status::Winner(winner) if winner == child => results.0 += 1,
            Status::Winner(_) => results.1 += 1,
            _ => {}
        }
    }
    results
}

#[test]
fn a_child_who_taps_at_random_beats_the_beginner_but_not_always() {
    let on = |rules, board: &str| {
        board
            .parse::<Settings>()
            .unwrap()
            .with_rules(rules)
            .unwrap()
    };
    for (settings, least) in [
        (Settings::default(), 60),
        (Rules::Gravity.into(), 40),
        (Rules::Ultimate.into(), 40),
        (Rules::Vanish.into(), 40),
        (Rules::Misere.into(), 40),
        (on(Rules::Misere, "5x5x4"), 40),
        (on(Rules::Exact, "9x9x5"), 40),
        (on(Rules::Classic, "4x4x4"), 40),
        (on(Rules::Classic, "9x7x4").with_players(4).unwrap(), 40),
    ] {
        for child in [Player::A, Player::B] {
            let (won, _) = childs_results(settings, child);
            assert!(won >= least, "{settings:?}, {child}: {won}");
        }
    }
    assert!(childs_results(Settings::default(), Player::A).1 >= 5);
}

#[test]
fn the_beginner_opens_near_the_middle_and_adds_to_its_own_line() {
    let near_the_middle = cells("g7 h7 i7 g8 h8 i8 g9 h9 i9");
    assert!(choices(&game("15x15", 2, ""), Level::Beginner).is_subset(&near_the_middle));
    let chosen = choices(&game("15x15", 2, "a1 h8 a15 i8 o1"), Level::Beginner);
    assert!(chosen.is_subset(&cells("g8 j8")), "{chosen:?}");
}

#[test]
fn no_level_scatters_its_marks() {
    for (level, reach) in [
        (Level::Beginner, 1),
        (Level::Easy, 1),
        (Level::Medium, 2),
        (Level::Hard, 2),
    ] {
        assert!(level == Level::Beginner || choices(&game("15x15", 2, ""), level) == cells("h8"));
        for seed in 0..60 {
            let cell = choice(&game("20x20", 2, "e5"), level, seed);
            assert!(
                cell.column().abs_diff(4).max(cell.row().abs_diff(4)) <= reach,
                "{level:?} {cell}"
            );
        }
    }
}

#[test]
fn best_answers_a_central_opening_next_to_it() {
    let options = SearchOptions::default().with_time(Duration::from_millis(20));
    for seed in 0..10 {
        let reply = game("15x15", 2, "h8")
            .ai_move(options.with_seed(seed))
            .unwrap();
        assert_eq!(reply.column().abs_diff(7).max(reply.row().abs_diff(7)), 1);
    }
}

#[test]
fn medium_falls_for_a_fork_that_hard_sees() {
    for (board, moves, safe) in [
        ("3x3", "a1 b2 c3", "b1 a2 c2 b3"),
        ("3x3", "b2 a1 c3", "c1 a3"),
    ] {
        let game = game(board, 2, moves);
        assert!(
            !choices(&game, Level::Medium).is_subset(&cells(safe)),
            "{moves}"
        );
        assert!(
            choices(&game, Level::Hard).is_subset(&cells(safe)),
            "{moves}"
        );
    }
}

#[test]
fn hard_makes_a_fork_and_finds_a_short_run_of_threats() {
    assert!(choices(&game("3x3", 2, "a1 b1 b2 c3"), Level::Hard).is_subset(&cells("a2 a3")));
    let mut game = game("15x15", 2, "g8 a1 h8 o1 i6 a15 i7 o15");
    for _ in 0..9 {
        if !game.status().is_over() {
            game.play(choice(&game, Level::Hard, 1)).unwrap();
        }
    }
    assert_eq!(game.status(), Status::Winner(Player::A));
}

/// How often the best possible play as A beats this level on 3x3.
fn chance_to_beat(level: Level, game: &mut Game, known: &mut HashMap<String, f64>) -> f64 {
    const SEEDS: u32 = 20;
    let Status::Turn(player) = game.status() else {
        return f64::from(game.status() == Status::Winner(Player::A));
    };
    if let Some(&chance) = known.get(&game.board()) {
        return chance;
    }
    let moves = match player {
        Player::A => game.legal_moves(),
        _ => (0..SEEDS).map(|seed| choice(game, level, seed)).collect(),
    };
    let chances = moves.into_iter().map(|cell| {
        game.play(cell).unwrap();
        let chance = chance_to_beat(level, game, known);
        game.undo();
        chance
    });
    let chance = match player {
        Player::A => chances.fold(0.0, f64::max),
        _ => chances.sum::<f64>() / f64::from(SEEDS),
    };
    known.insert(game.board(), chance);
    chance
}

#[test]
fn a_careful_player_can_beat_every_level_but_best_on_3x3() {
    let [easy, medium, hard] = [Level::Easy, Level::Medium, Level::Hard]
        .map(|level| chance_to_beat(level, &mut Game::default(), &mut HashMap::new()));
    assert!(
        easy > 0.8 && medium > hard && hard > 0.2,
        "{easy} {medium} {hard}"
    );
}

#[test]
fn a_seed_repeats_a_move_at_every_level() {
    for game in [game("9x9x5", 2, "d4 c3"), game("9x7x4", 3, "e4")] {
        for level in &LEVELS[..3] {
            let moves = || {
                (0..20)
                    .map(|seed| choice(&game, *level, seed))
                    .collect::<Vec<_>>()
            };
            assert_eq!(moves(), moves());
            assert!(BTreeSet::from_iter(moves()).len() > 1, "{level:?}");
        }
    }
}

#[test]
fn the_levels_finish_games_on_any_board_for_any_number() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let (width, height) = (random.usize(3..=20), random.usize(3..=12));
        let settings = Settings::new(width, height, random.usize(3..=width.max(height).min(8)));
        let mut game = Game::new(settings.unwrap().with_players(random.usize(2..=4)).unwrap());
        while !game.status().is_over() {
            let cell = choice(&game, LEVELS[random.usize(..4)], random.u32(..));
            assert_eq!(game.play(cell), Ok(()), "{game:?}");
        }
    }
}
