//! The two provers share no argument, so each checks the other on boards too big for brute force.

use crate::engine::kernel::{Budget, Exact, Forcing, Limits, Moves};
use crate::engine::threats_of;
use crate::rules::Diagram;

fn budget() -> Budget<'static> {
    let mut budget = Budget::new(Limits {
        now: &|| 0.0,
        deadline: f64::INFINITY,
        table_bytes: 1 << 18,
    });
    budget.begin_stage(20_000);
    budget
}

#[test]
fn whatever_a_run_of_threats_proves_the_exact_search_confirms() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut confirmed = [0; 2];
    for board in ["6x6x4", "7x5x4", "9x4x4", "7x7x5", "8x8x5"]
        .iter()
        .cycle()
        .take(2000)
    {
        let threats = &mut threats_of(&Diagram::new(board.parse().unwrap()));
        // Fair moves for both sides, so that the defender has threats of its own.
        for _ in 0..random.usize(6..20) {
            let cell = Moves::all(threats).nth(random.usize(..10));
            if let Some(cell) = cell.filter(|_| threats.summary_in(0).wins.is_empty()) {
                threats.place(cell);
            }
        }
        let wins = Forcing::new(&mut budget()).winning_move(threats, 4);
        let loses = Forcing::new(&mut budget()).is_lost(threats, 4);
        for (mover_attacks, is_claimed) in [
            (true, matches!(wins, Ok(Some(_)))),
            (false, loses == Ok(true)),
        ] {
            let budget = &mut budget();
            let mut exact = Exact::new(threats, budget).unwrap();
            if is_claimed && let Ok(is_true) = exact.can_force_a_line(mover_attacks) {
                assert!(is_true, "{board}");
                confirmed[usize::from(mover_attacks)] += 1;
            }
        }
    }
    assert!(confirmed.iter().all(|&count| count > 40), "{confirmed:?}");
}
