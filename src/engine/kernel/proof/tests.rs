//! The solver shares no argument with the other searches, so it checks them on boards too big for
//! brute force.

use crate::engine::kernel::{
    Aim, Budget, DECIDED, Limits, Moves, RootSearch, Solver, Threats, VctSearch, forced,
};
use crate::engine::threats_of;
use crate::rules::Position;

fn budget() -> Budget<'static> {
    let mut budget = Budget::new(Limits::untimed(1 << 18));
    budget.begin_stage(20_000);
    budget
}

/// Random positions with fair moves for both sides, so that the defender has threats of its own.
fn positions() -> impl Iterator<Item = (&'static str, Threats)> {
    let mut random = fastrand::Rng::with_seed(1);
    let boards = ["6x6x4", "7x5x4", "9x4x4", "7x7x5", "8x8x5"];
    boards.into_iter().cycle().take(2000).map(move |board| {
        let mut threats = threats_of(&Position::new(board.parse().unwrap()));
        for _ in 0..random.usize(6..20) {
            let cell = Moves::all(&threats).nth(random.usize(..10));
            if let Some(cell) = cell.filter(|_| threats.summary_in(0).wins.is_empty()) {
                threats.make(cell);
            }
        }
        (board, threats)
    })
}

#[test]
fn whatever_vct_proves_the_exact_search_confirms() {
    let mut confirmed = [0; 2];
    for (board, mut threats) in positions() {
        let threats = &mut threats;
        let wins = VctSearch::new(&mut budget()).winning_move(threats, 4);
        let loses = VctSearch::new(&mut budget()).is_lost(threats, 4);
        for (mover_attacks, is_claimed) in [
            (true, matches!(wins, Ok(Some(_)))),
            (false, loses == Ok(true)),
        ] {
            let budget = &mut budget();
            let mut solver = Solver::new(threats, budget).unwrap();
            if is_claimed && let Ok(is_true) = solver.can_force_a_line(mover_attacks) {
                assert!(is_true, "{board}");
                confirmed[usize::from(mover_attacks)] += 1;
            }
        }
    }
    assert!(confirmed.iter().all(|&count| count > 40), "{confirmed:?}");
}

#[test]
fn whatever_alpha_beta_proves_the_exact_search_confirms() {
    let mut long_proofs = [0; 2];
    for (board, mut threats) in positions().filter(|(_, threats)| forced(threats).is_none()) {
        let moves = Moves::playable(&threats);
        let Some(mut root) = RootSearch::new(&mut threats, moves, Aim::Solve) else {
            continue;
        };
        let _ = root.advance(&mut threats, &mut budget());
        let wins = root.score >= DECIDED;
        if wins {
            threats.make(root.best);
        }
        let budget = &mut budget();
        let mut solver = Solver::new(&threats, budget).unwrap();
        if root.score.abs() >= DECIDED
            && let Ok(is_true) = solver.can_force_a_line(false)
        {
            assert!(is_true, "{board}");
            let moves_to_the_end = 2 * DECIDED - root.score.abs();
            long_proofs[usize::from(wins)] += usize::from(moves_to_the_end > 5);
        }
    }
    assert!(
        long_proofs.iter().all(|&count| count > 10),
        "{long_proofs:?}"
    );
}
