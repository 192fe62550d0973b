//! The kept threats, against the same threats counted afresh from their definitions.

use super::*;
use crate::engine::threats_of;
use crate::rules::{Board, Position, Settings};

/// The free cells on which `player` would complete a line.
fn winning_cells(board: Board, owners: &[u8], player: u8) -> Vec<usize> {
    let mut cells = Vec::new();
    for stretch in board.stretches() {
        let others = stretch.map(|cell| board.offset(cell));
        let others: Vec<_> = others.filter(|&cell| owners[cell] != player).collect();
        if let [cell] = others[..]
            && owners[cell] == FREE
        {
            cells.push(cell);
        }
    }
    cells.sort_unstable();
    cells.dedup();
    cells
}

fn assert_threats_hold(board: Board, threats: &Threats, turns: usize) -> usize {
    let player = threats.mover_in(turns);
    let summary = threats.summary_in(turns);
    let wins = winning_cells(board, &threats.owners, player as u8);
    assert_eq!(summary.wins.iter().collect::<Vec<_>>(), wins);
    for cell in threats.free_cells().filter(|_| wins.is_empty()) {
        let mut owners = threats.owners;
        owners[cell] = player as u8;
        let made = winning_cells(board, &owners, player as u8);
        let mut kept: Vec<_> = threats.winning_cells_after(cell, player).collect();
        kept.sort_unstable();
        assert_eq!(kept, made);
        let tactic = threats.prospect(cell, player).tactic();
        let is_double = matches!(tactic, Tactic::TwoForkThreats | Tactic::CheckAndForkThreat);
        assert_eq!(summary.doubles.contains(cell), is_double);
        assert_eq!(summary.checks.contains(cell), made.len() == 1);
        assert_eq!(summary.forks.contains(cell), made.len() > 1);
    }
    summary.forks.len()
}

fn state(threats: &Threats) -> impl PartialEq + std::fmt::Debug + use<> {
    let players = 0..threats.players();
    let outlooks = threats.free_cells().flat_map(|cell| {
        players.clone().map(move |player| {
            (
                threats.outlook(cell, player),
                threats.sides[player].sight(cell),
            )
        })
    });
    let summaries = players.clone().map(|turns| *threats.summary_in(turns));
    (
        threats.key,
        threats.mover,
        outlooks.collect::<Vec<_>>(),
        summaries.collect::<Vec<_>>(),
    )
}

#[test]
fn threats_match_their_definitions_through_every_move_and_its_undoing() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut forks_seen = 0;
    for in_a_row in (3..=8).cycle().take(36) {
        let settings = Settings::new(random.usize(in_a_row..=9), random.usize(3..=7), in_a_row);
        let settings = settings.unwrap().with_players(random.usize(2..=4)).unwrap();
        let mut position = Position::new(settings);
        let mut threats = threats_of(&position.diagram());
        let mut states = Vec::new();
        while !position.status().is_over() {
            assert_eq!(state(&threats), state(&threats_of(&position.diagram())));
            let turns = random.usize(..settings.players());
            forks_seen += assert_threats_hold(settings.board(), &threats, turns);
            states.push(state(&threats));
            // The best of a few cells, so that long lines come about.
            let few =
                (0..4).filter_map(|_| random.choice(threats.free_cells().collect::<Vec<_>>()));
            let cell = few
                .max_by_key(|&c| threats.prospect(c, threats.mover).promise())
                .unwrap();
            position.play(settings.cell(cell).unwrap()).unwrap();
            threats.make(cell);
        }
        while let Some(before) = states.pop() {
            threats.unmake();
            assert_eq!(state(&threats), before);
        }
    }
    assert!(forks_seen > 30, "{forks_seen}");
}
