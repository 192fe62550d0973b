//! How long one move is thought about. A game's time goes where the best move keeps changing.

use std::time::Duration;

/// A move takes this share of the usual time while its search keeps to one best move.
const CALM_SHARE: f64 = 0.65;
/// Each change of the best move adds this share, which shrinks by `DECAY` with each later depth.
const CHANGE_SHARE: f64 = 0.9;
const DECAY: f64 = 0.6;

#[derive(Clone, Copy)]
pub struct Pace {
    usual: Duration,
    longest: Duration,
    best: Option<usize>,
    changes: f64,
}

impl Pace {
    pub fn new(usual: Duration, longest: Duration) -> Self {
        Self {
            usual,
            longest,
            best: None,
            changes: 0.0,
        }
    }

    /// The pace once another depth has ended with this best move.
    pub fn after_depth(self, best: Option<usize>) -> Self {
        Self {
            best,
            changes: self.changes * DECAY + f64::from(best != self.best),
            ..self
        }
    }

    pub fn longest(self) -> Duration {
        self.longest
    }

    /// The time for the move, as the search stands now.
    pub fn time(self) -> Duration {
        let share = CALM_SHARE + CHANGE_SHARE * self.changes;
        self.usual.mul_f64(share).min(self.longest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_takes_longer_while_its_search_wavers_but_never_too_long() {
        let ms = |longest, bests: [usize; 8]| {
            let pace = Pace::new(Duration::from_millis(100), Duration::from_millis(longest));
            let pace = bests.map(Some).into_iter().fold(pace, Pace::after_depth);
            pace.time().as_millis()
        };
        assert_eq!(ms(300, [1; 8]), 67);
        assert_eq!(ms(300, [1, 1, 1, 1, 1, 1, 1, 2]), 157);
        assert_eq!(ms(300, [1, 2, 1, 2, 1, 2, 1, 2]), 286);
        assert_eq!(ms(200, [1, 2, 1, 2, 1, 2, 1, 2]), 200);
    }
}
