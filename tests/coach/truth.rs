//! Every sentence of every hint and review in seeded games for two to four, against brute force.

use std::collections::BTreeSet;
use std::time::Duration;

use tictactoe::internal::{Event, ReviewView};
use tictactoe::{Cell, Game, Reason, Settings, Status};

use crate::claims::{Move, sentences};
use crate::oracle::{Oracle, result_for};
use crate::page::{link, review, settled_within, step_to};
use crate::positions::{after, game, patient};
use crate::samples::{random_game, unfinished_classic_positions};

/// With more free cells, neither the brute force nor a search with no time limit is quick.
const MAX_FREE_CELLS: usize = 8;

/// Rare among random games: a fork stopped beside a win at once, a draw that depends on another's
/// block, and a player with the best lines but not the turns to fill them.
const HARD_CASES: [(usize, &str); 3] = [
    (2, "c1a2a1c3c2b1b3a3b2"),
    (3, "b2c2a1b3b1a3c1a2c3"),
    (3, "c1a2a1a3b3b2c2c3b1"),
];

/// Each with an oracle for its board.
fn for_seeded_games(seed: u64, mut check: impl FnMut(&Game, &mut Oracle)) {
    for (players, moves) in HARD_CASES {
        let settings = Settings::default().with_players(players).unwrap();
        check(
            &Game::from_moves(settings, moves).unwrap(),
            &mut Oracle::default(),
        );
    }
    let mut random = fastrand::Rng::with_seed(seed);
    for board in ["3x3x3", "4x3x3", "3x4x4", "4x4x3", "4x4x4", "5x3x3"] {
        for players in 2..=4 {
            let mut oracle = Oracle::default();
            for _ in 0..16 {
                check(&random_game(board, players, &mut random), &mut oracle);
            }
        }
    }
}

/// The position before each of a game's last moves, and that move.
fn endings(finished: &Game) -> Vec<(Game, Cell)> {
    let mut game = finished.clone();
    let moves = std::iter::from_fn(|| game.undo().map(|cell| (game.clone(), cell)));
    moves
        .take_while(|(game, _)| game.legal_moves().len() <= MAX_FREE_CELLS)
        .collect()
}

#[test]
fn a_hint_says_only_what_is_true_however_long_it_may_think() {
    let mut seen = BTreeSet::new();
    for_seeded_games(10, |finished, oracle| {
        for (game, _) in &endings(finished) {
            for time in [Duration::ZERO, Duration::MAX] {
                let hint = game.hint(patient().with_time(time)).unwrap();
                let page = settled_within(game, Event::Hint, [time]);
                let text = format!("{} {}", page.view().message.unwrap(), hint.text());
                let cell = hint.cell();
                let outcome = Move { game, cell, oracle }.check(&text, &mut seen);
                assert_eq!(outcome, Ok(()), "{}", link(game));
            }
        }
    });
    assert!(seen.len() >= 35, "{} {seen:#?}", seen.len());
}

#[test]
fn a_review_says_only_what_is_true_and_offers_another_try_only_where_it_can_go_better() {
    let (mut seen, mut offers) = (BTreeSet::new(), BTreeSet::new());
    for_seeded_games(11, |finished, oracle| {
        let endings = endings(finished);
        for is_hurried in [false, true] {
            let patience = vec![Duration::MAX; if is_hurried { 0 } else { endings.len() }];
            let mut page = settled_within(finished, Event::Review, patience);
            let whole = review(&page);
            check_verdict(&whole, finished, &endings, oracle);
            for (step, &(ref game, cell)) in (1..=whole.moves.len()).rev().zip(&endings) {
                step_to(step, &mut page);
                let review = review(&page);
                let case = format!("move {step} of {}", link(finished));
                let outcome =
                    Move { game, cell, oracle }.check(&review.comment.to_string(), &mut seen);
                assert_eq!(outcome, Ok(()), "{case}");

                let player = review.moves[step - 1].player;
                let result = result_for(player, finished.status());
                let due = (result < 1).then(|| oracle.guarantee(game, player) > result);
                let is_missed = is_hurried && review.could_do_better == Some(false);
                assert!(review.could_do_better == due || is_missed, "{case}");
                offers.insert((game.settings().players(), review.could_do_better));
            }
        }
    });
    assert!(seen.len() >= 25, "{} {seen:#?}", seen.len());
    assert_eq!(offers.len(), 9, "{offers:?}");
}

/// Of a game that is not judged from its first move, only what is said of its ending is checked.
fn check_verdict(
    review: &ReviewView,
    finished: &Game,
    endings: &[(Game, Cell)],
    oracle: &mut Oracle,
) {
    let verdict = &sentences(&review.verdict.to_string())[0];
    let ending = endings.get(review.moves.len() - verdict.number.max(1));
    let mut worth = |(game, cell): &(Game, Cell)| {
        let Status::Turn(mover) = game.status() else {
            panic!("the game is over");
        };
        let next = after(game, *cell);
        (
            oracle.guarantee(game, mover),
            oracle.guarantee(&next, mover),
        )
    };
    let is_true = match (verdict.form.as_str(), ending.map(&mut worth)) {
        ("P lost at move N C", Some((before, later))) => before > -1 && later == -1,
        ("P missed a win at move N C", Some((before, later))) => before == 1 && later < 1,
        ("Nobody made a mistake", _) => endings.iter().all(|ending| worth(ending) == (0, 0)),
        ("P could force a win from the start", _) => {
            let mut games = endings.iter().map(|(game, _)| game);
            games.all(|game| oracle.guarantee(game, verdict.players[0]) == 1)
        }
        (form, worth) => worth.is_none() || form.contains("probably") || form.contains("seems"),
    };
    assert!(is_true, "{}: {}", link(finished), review.verdict);
}

#[test]
fn the_last_square_of_the_classic_board_blocks_nobody() {
    let mut last = unfinished_classic_positions();
    last.retain(|game| game.legal_moves().len() == 1);
    assert_eq!(last.len(), 222);
    for game in last {
        let hint = game.hint(patient()).unwrap();
        assert!(
            [Reason::Win, Reason::OnlyMove].contains(&hint.reason()),
            "{hint:?}"
        );
        assert!(!hint.text().contains("Player"), "{hint:?}");
    }
}

#[test]
fn a_fork_that_the_board_has_no_room_for_is_no_threat() {
    // O would fork at a1, but moves only once more.
    let hint = game("3x3", "c2 a2 a3 c1 b3 c3").hint(patient()).unwrap();
    assert_eq!(hint.reason(), Reason::Positional, "{hint:?}");
}
