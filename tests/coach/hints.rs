//! A hint's move, its reason and its words.

use std::collections::HashSet;
use std::time::Duration;

use tictactoe::{Cell, Game, Hint, Reason, Settings};

use crate::brute_force::BruteForce;
use crate::page::link;
use crate::positions::{game, patient};
use crate::samples::{
    crowded_positions, random_endings, solved_positions, unfinished_classic_positions,
};
use crate::second_opinion::Marks;

fn hurried(game: &Game) -> Hint {
    game.hint(patient().with_time(Duration::ZERO)).unwrap()
}

/// The first reason that holds of a move without a search.
fn plain_reason(game: &Game, cell: Cell) -> Option<Reason> {
    let marks = Marks::of(game);
    let (cell, mover, rivals) = (
        game.settings().index(cell).unwrap(),
        marks.players[0],
        &marks.players[1..],
    );
    let next = marks.after(cell);
    // Between two, a fork wins only if it leaves the other no win at once.
    let can_fork = |&rival: &char| {
        let wins = |fork| rivals.len() > 1 || next.after(fork).wins(mover).is_empty();
        next.forks(rival).into_iter().any(wins)
    };
    let had_fork = rivals.iter().any(|&rival| !marks.forks(rival).is_empty());
    if marks.wins(mover).contains(&cell) {
        Some(Reason::Win)
    } else if rivals
        .iter()
        .any(|&rival| marks.wins(rival).contains(&cell))
    {
        Some(Reason::Block)
    } else if next.wins(mover).len() > 1 {
        Some(Reason::Fork)
    } else {
        (had_fork && !rivals.iter().any(can_fork)).then_some(Reason::BlockFork)
    }
}

/// The reason that is due, given the position's value and how many moves keep it.
fn exact_reason(game: &Game, cell: Cell, is_won: bool, keepers: usize) -> Reason {
    plain_reason(game, cell).unwrap_or(match keepers {
        _ if is_won => Reason::ForcedWin,
        1 => Reason::OnlyMove,
        _ => Reason::Positional,
    })
}

fn assert_takes_what_is_urgent(game: &Game, hint: &Hint) {
    let marks = Marks::of(game);
    let mut wins = marks
        .players
        .iter()
        .map(|&player| (player, marks.wins(player)));
    if let Some((player, cells)) = wins.find(|(_, cells)| !cells.is_empty()) {
        let cell = game.settings().index(hint.cell()).unwrap();
        assert!(cells.contains(&cell), "{}", game.moves());
        let threat = format!("Player {player} can win");
        assert_eq!(hint.text().starts_with(&threat), player != marks.players[0]);
    }
}

fn assert_lists_the_cells_that_it_names(hint: &Hint) {
    let words = hint.text().split(|letter: char| !letter.is_alphanumeric());
    let named: Vec<Cell> = words.filter_map(|word| word.parse().ok()).collect();
    assert!(named.contains(&hint.cell()), "{hint:?}");
    assert!(
        named.iter().all(|cell| hint.cells().contains(cell)),
        "{hint:?}"
    );
}

fn assert_is_exact(game: &Game, brute_force: &mut BruteForce) -> Reason {
    let (hint, value) = (game.hint(patient()).unwrap(), brute_force.value(game));
    let case = format!("{}: {hint:?}", link(game));
    let mut keepers = game.legal_moves();
    keepers.retain(|&cell| brute_force.value_of(game, cell) == value);
    assert!(keepers.contains(&hint.cell()), "{case}");
    let due = exact_reason(game, hint.cell(), value == 1, keepers.len());
    assert_eq!(hint.reason(), due, "{case}");
    for (claim, claimed) in [
        ("You can force a win", 1),
        ("holds the draw", 0),
        ("perfect play", -1),
    ] {
        assert!(!hint.text().contains(claim) || value == claimed, "{case}");
    }
    assert_takes_what_is_urgent(game, &hint);
    assert_lists_the_cells_that_it_names(&hint);
    due
}

#[test]
fn every_classic_hint_keeps_the_value_and_gives_the_first_true_reason() {
    let mut brute_force = BruteForce::new(Settings::default());
    let positions = unfinished_classic_positions();
    let reasons = positions
        .iter()
        .map(|game| assert_is_exact(game, &mut brute_force));
    assert_eq!(reasons.collect::<HashSet<_>>().len(), 7);
}

#[test]
fn so_does_every_hint_near_the_end_on_other_boards() {
    for game in random_endings(330) {
        assert_is_exact(&game, &mut BruteForce::new(game.settings()));
    }
}

#[test]
fn no_claim_about_a_hard_position_is_false_however_little_the_time() {
    for case in solved_positions() {
        let (game, is_won) = (&case.game, case.value == "win");
        let keeps = |hint: &Hint| case.keepers.contains(&&*hint.cell().to_string());
        let due = |hint: &Hint| exact_reason(game, hint.cell(), is_won, case.keepers.len());
        let hint = game.hint(patient()).unwrap();
        assert!(keeps(&hint), "{}: {hint:?}", game.moves());
        assert_eq!(hint.reason(), due(&hint), "{}", game.moves());

        let hint = hurried(game);
        let is_true = match plain_reason(game, hint.cell()) {
            Some(reason) => hint.reason() == reason,
            None if hint.reason() == Reason::Positional => hint.text().contains("looks"),
            None => keeps(&hint) && hint.reason() == due(&hint),
        };
        assert!(is_true, "{}: {hint:?}", game.moves());
    }
}

#[test]
fn a_winning_line_can_be_played_out_and_ends_in_a_fork() {
    let mut lengths = HashSet::new();
    let big = game("15x15x5", "g8 a1 h8 o1 i6 a15 i7 o15");
    for mut game in solved_positions()
        .into_iter()
        .map(|case| case.game)
        .chain([big])
    {
        // Far more than it needs, and yet an end if the proof is missed.
        let hint = game
            .hint(patient().with_time(Duration::from_secs(60)))
            .unwrap();
        if hint.reason() == Reason::ForcedWin {
            hint.cells()
                .iter()
                .for_each(|&cell| game.play(cell).unwrap());
            let marks = Marks::of(&game);
            assert!(marks.wins(marks.players[0]).is_empty(), "{hint:?}");
            assert!(marks.wins(marks.players[1]).len() > 1, "{hint:?}");
            lengths.insert(hint.cells().len());
        }
    }
    assert!(lengths.is_superset(&[3, 5, 7].into()), "{lengths:?}");
}

#[test]
fn among_three_or_four_it_names_the_threat_and_claims_no_proof() {
    let mut reasons = HashSet::new();
    for game in crowded_positions() {
        let hint = hurried(&game);
        let due = plain_reason(&game, hint.cell()).unwrap_or(Reason::Positional);
        assert_eq!(hint.reason(), due, "{}: {hint:?}", link(&game));
        assert!(
            !["force", "only", "perfect"]
                .iter()
                .any(|word| hint.text().contains(word))
        );
        assert_takes_what_is_urgent(&game, &hint);
        assert_lists_the_cells_that_it_names(&hint);
        reasons.insert(due);
    }
    assert_eq!(reasons.len(), 5, "{reasons:?}");
}

#[test]
fn the_classic_board_is_spoken_of_in_words_and_others_by_cell() {
    let text = |board, moves| hurried(&game(board, moves)).text().to_owned();
    assert_eq!(
        text("3x3", "a1 a2 c1"),
        "Player A can win next turn. Play top middle (b1) to block that line."
    );
    assert_eq!(
        text("4x4x3", "a1 a2 c1 d4"),
        "Play b1 to finish your line and win."
    );
}

#[test]
fn a_second_threat_is_named_with_whoever_can_still_block_it() {
    let two = hurried(&game("3x3", "a1 b1 b2 c3 a3"));
    assert!(two.text().ends_with(", but may not see it."));
    assert_eq!(two.cells().len(), 5);
    let settings = "9x7x4"
        .parse::<Settings>()
        .unwrap()
        .with_players(3)
        .unwrap();
    let three = hurried(&Game::from_moves(settings, "a1 e4 a7 c1 e5 b7 i1 e3").unwrap());
    assert!(three.text().ends_with(", unless Player A blocks it."));
}

#[test]
fn a_hint_is_refused_after_the_end() {
    let refusal = game("3x3", "a1 a2 b1 b2 c1").hint(patient()).unwrap_err();
    assert_eq!(refusal.code(), "game-over");
}
