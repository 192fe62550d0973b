//! Tests the incremental threats against threats counted afresh from their definitions.

use super::*;
use crate::engine::threats_of;
use crate::rules::{Board, Player, Position, Rules, Settings, Setup, Status};

/// The free cells on which `player` would complete a line.
fn winning_cells(board: Board, is_exact: bool, owners: &[u8], player: u8) -> Vec<usize> {
    let mut cells = Vec::new();
    for stretch in board.stretches() {
        let stretch: Vec<_> = stretch.collect();
        let (first, second) = (stretch[0], stretch[1]);
        let step = (
            second.column() as i8 - first.column() as i8,
            (second.row() - first.row()) as i8,
        );
        let flanks = [
            board.neighbour(first, (-step.0, -step.1)),
            board.ray(first, step).nth(stretch.len()),
        ];
        if is_exact
            && flanks
                .iter()
                .flatten()
                .any(|&cell| owners[board.offset(cell)] == player)
        {
            continue;
        }
        let others = stretch.iter().map(|&cell| board.offset(cell));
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
    let wins = winning_cells(
        board,
        threats.grid.rule == LineRule::Exact,
        &threats.owners,
        player as u8,
    );
    assert_eq!(summary.wins.iter().collect::<Vec<_>>(), wins);
    for cell in threats.free_cells().filter(|_| wins.is_empty()) {
        let mut owners = threats.owners;
        owners[cell] = player as u8;
        let made = winning_cells(
            board,
            threats.grid.rule == LineRule::Exact,
            &owners,
            player as u8,
        );
        let mut kept: Vec<_> = threats.winning_cells_after(cell, player).collect();
        kept.sort_unstable();
        assert_eq!(kept, made);
        let tactic = threats.prospect(cell, player).tactic();
        let is_double = matches!(tactic, Tactic::TwoForkThreats | Tactic::FourAndForkThreat);
        assert_eq!(summary.doubles.contains(cell), is_double);
        assert_eq!(summary.fours.contains(cell), made.len() == 1);
        assert_eq!(summary.forks.contains(cell), made.len() > 1);
    }
    summary.forks.len()
}

fn state(threats: &Threats) -> impl PartialEq + std::fmt::Debug + use<> {
    let players = 0..threats.players();
    let outlooks = threats.free_cells().flat_map(|cell| {
        players.clone().map(move |player| {
            (
                threats.kinds(cell, player),
                threats.sides[player].line_patterns(cell),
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

fn line_lengths_and_rules(count: usize) -> impl Iterator<Item = (usize, Rules)> {
    let both = (3..=8).flat_map(|in_a_row| [(in_a_row, Rules::Classic), (in_a_row, Rules::Exact)]);
    both.cycle().take(count)
}

#[test]
fn threats_match_their_definitions_through_every_move_and_its_undoing() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut forks_seen = 0;
    for (in_a_row, rules) in line_lengths_and_rules(96) {
        let settings = Settings::new(random.usize(in_a_row..=12), random.usize(3..=7), in_a_row);
        let settings = settings.unwrap().with_rules(rules).unwrap();
        let settings = settings.with_players(random.usize(2..=4)).unwrap();
        let mut position = Position::new(settings);
        let mut threats = threats_of(&position);
        let mut states = Vec::new();
        while !position.status().is_over() {
            assert_eq!(state(&threats), state(&threats_of(&position)));
            let owners =
                Vec::from_iter((0..position.marks().len()).map(|cell| threats.owner(cell)));
            let in_cell_order =
                Threats::new(threats.grid(), threats.players(), &owners, threats.mover());
            assert_eq!(state(&threats), state(&in_cell_order));
            let turns = random.usize(..settings.players());
            forks_seen += assert_threats_hold(settings.board(), &threats, turns);
            states.push(state(&threats));
            // Playing the best of a few cells makes long lines come about.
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

/// Whether the rules give this player the win, once they also hold these cells.
fn wins_with(position: &Position, player: Player, cells: impl Iterator<Item = usize>) -> bool {
    let settings = position.settings();
    let mut setup = Setup::new(settings);
    let held = settings.board().cells().zip(position.marks());
    for (cell, _) in held.filter(|(_, mark)| **mark == Some(player)) {
        setup.put(cell, player).unwrap();
    }
    for cell in cells {
        setup.put(settings.cell(cell).unwrap(), player).unwrap();
    }
    Position::set_up(setup).status() == Status::Winner(player)
}

#[test]
fn the_kernel_and_the_rules_agree_on_moves_wins_and_dead_boards() {
    let mut random = fastrand::Rng::with_seed(2);
    let (mut wins_seen, mut dead_seen) = (0, 0);
    for (in_a_row, rules) in line_lengths_and_rules(120) {
        let settings = Settings::new(random.usize(in_a_row..=9), random.usize(3..=6), in_a_row);
        let settings = settings.unwrap().with_rules(rules).unwrap();
        let settings = settings.with_players(random.usize(2..=4)).unwrap();
        let mut position = Position::new(settings);
        while let Some(cell) = random.choice(position.legal_moves()) {
            let threats = threats_of(&position);
            let free = threats.free_cells().flat_map(|cell| settings.cell(cell));
            assert_eq!(free.collect::<Vec<_>>(), position.legal_moves());
            let mut has_room = false;
            for turns in 0..settings.players() {
                let player = position.mover().after(turns, settings.players());
                let wins = |&cell: &usize| wins_with(&position, player, [cell].into_iter());
                let wins: Vec<_> = threats.free_cells().filter(wins).collect();
                let kept = threats.summary_in(turns).wins.iter();
                assert_eq!(kept.collect::<Vec<_>>(), wins, "{position:?}");
                has_room |= settings.board().stretches().any(|stretch| {
                    let cells = stretch.map(|cell| settings.board().offset(cell));
                    wins_with(
                        &position,
                        player,
                        cells.filter(|&cell| threats.owner(cell).is_none()),
                    )
                });
                wins_seen += wins.len();
            }
            // The rules also count the turns that are left, so they may see the end sooner.
            assert_eq!(threats.is_live(), has_room, "{position:?}");
            assert!(threats.is_live() || position.is_dead(), "{position:?}");
            dead_seen += usize::from(!threats.is_live());
            position.play(cell).unwrap();
        }
    }
    assert!(
        wins_seen > 100 && dead_seen > 100,
        "{wins_seen}, {dead_seen}"
    );
}
