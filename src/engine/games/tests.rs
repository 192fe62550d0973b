//! Tests the engine's own positions against `rules`, and its quick provers against the plain one.

use fastrand::Rng;

use super::{Gravity, Misere, Ultimate, Vanish};
use crate::engine::generic::{Goal, Known, State, Tree, distance, prover};
use crate::engine::kernel::{Budget, Limits};
use crate::engine::position::grid_of;
use crate::rules::{Position, Rules, Settings, Status};

fn empty(rules: Rules, board: &str, players: usize) -> Position {
    let settings = board
        .parse::<Settings>()
        .unwrap()
        .with_rules(rules)
        .unwrap();
    Position::new(settings.with_players(players).unwrap())
}

fn sorted(mut cells: Vec<usize>) -> Vec<usize> {
    cells.sort_unstable();
    cells
}

/// Plays random games on the rules' position and the engine's, and takes each back on the engine's.
fn assert_follows_the_rules(start: &Position, mut state: impl State) {
    let (mut random, board) = (Rng::with_seed(1), start.settings().board());
    let summary = |state: &_| {
        (
            Tree::key(state),
            State::estimate(state, 0),
            State::legal_moves(state),
        )
    };
    let mut wins_seen = 0;
    for _ in 0..60 {
        let (mut position, mut earlier) = (start.clone(), Vec::new());
        while let Status::Turn(mover) = position.status() {
            let legal = position.legal_moves();
            let wins = legal.iter().filter(|&&cell| {
                let mut next = position.clone();
                next.play(cell).is_ok() && next.status() == Status::Winner(mover)
            });
            let wins: Vec<_> = wins.map(|&cell| board.offset(cell)).collect();
            assert_eq!(state.mover(), mover.index());
            assert_eq!(
                sorted(state.legal_moves()),
                Vec::from_iter(legal.iter().map(|&cell| board.offset(cell)))
            );
            assert_eq!(
                sorted(state.winning_cells(mover.index())),
                wins,
                "{position:?}"
            );
            let at_once = Known::Win {
                winner: mover.index(),
                plies: 1,
            };
            assert_eq!(state.known() == Some(at_once), !wins.is_empty());
            assert!(state.can_win(mover.index()) || !position.can_still_win(mover));
            earlier.push(summary(&state));
            let cell = random.choice(legal).unwrap();
            position.play(cell).unwrap();
            state.make(board.offset(cell));
        }
        let ending = match position.status() {
            Status::Winner(winner) => Known::Win {
                winner: winner.index(),
                plies: 0,
            },
            _ => Known::Draw,
        };
        assert_eq!(state.known(), Some(ending), "{position:?}");
        wins_seen += usize::from(ending != Known::Draw);
        while let Some(before) = earlier.pop() {
            state.unmake();
            assert_eq!(summary(&state), before);
        }
    }
    assert!(wins_seen > 0);
}

#[test]
fn each_position_follows_its_rules_through_every_move_and_its_undoing() {
    for board in ["3x3x3", "4x4x4", "8x3x5", "5x5x3"] {
        let start = empty(Rules::Misere, board, 2);
        assert_follows_the_rules(&start, Misere::new(grid_of(&start), 0));
        let start = empty(Rules::Vanish, board, 2);
        assert_follows_the_rules(&start, Vanish::new(grid_of(&start), 0, start.moves_left()));
    }
    for (board, players) in [("7x6x4", 2), ("3x9x3", 3), ("12x5x4", 4), ("9x9x6", 2)] {
        let start = empty(Rules::Gravity, board, players);
        assert_follows_the_rules(&start, Gravity::new(grid_of(&start), players, 0));
    }
    assert_follows_the_rules(&empty(Rules::Ultimate, "9x9x3", 2), Ultimate::new(0));
}

fn budget() -> Budget<'static> {
    Budget::new(Limits::untimed(1 << 16))
}

#[test]
fn the_bitboard_solver_agrees_with_the_plain_prover_on_boards_of_every_parity() {
    let (mut random, mut answers) = (Rng::with_seed(2), [0; 2]);
    let boards = [
        "7x6x4", "7x7x4", "8x6x4", "6x5x4", "5x5x4", "9x4x4", "4x9x4", "14x3x4", "4x13x4",
    ];
    for board in boards.into_iter().cycle().take(1800) {
        let mut state = Gravity::new(grid_of(&empty(Rules::Gravity, board, 2)), 2, 0);
        let free = random.usize(1..=20);
        while state.moves_left() > free && state.known().is_none() {
            let mut moves = Vec::new();
            state.list(&mut moves);
            state.make(random.choice(moves).unwrap().1);
        }
        for (player, needs_win) in [(0, true), (0, false), (1, true), (1, false)] {
            let goal = Goal { player, needs_win };
            let plain = prover::can_reach(&mut state, goal, &mut budget()).unwrap();
            assert_eq!(state.can_reach(goal, &mut budget()), Ok(plain), "{board}");
            answers[usize::from(plain)] += usize::from(state.known().is_none());
            if plain && needs_win {
                let moves = distance::shortest_win(&mut state, player, &mut budget()).unwrap();
                assert_eq!(state.shortest_win(player, &mut budget()), Ok(moves));
                for tried in moves.saturating_sub(1)..=moves {
                    let wins = state.wins_within(player, tried, &mut budget());
                    assert_eq!(wins, Ok(tried == moves), "{board}");
                }
            }
        }
    }
    assert!(answers.iter().all(|&count| count > 500), "{answers:?}");
}
