use std::time::Duration;

use crate::rules::Level;

/// How the computer looks for a move. The default is its best, within a second, with a fresh seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchOptions {
    pub(super) level: Level,
    pub(super) time: Duration,
    pub(super) seed: Option<u32>,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self {
            level: Level::default(),
            time: Duration::from_secs(1),
            seed: None,
        }
    }
}

impl SearchOptions {
    /// Sets how well the computer plays.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Sets the longest that a search may take.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Fixes the choice among equal moves. A seed repeats its move whenever the search ends
    /// before its time does.
    ///
    /// With no seed, the best level may build on the thread's last search, and keeps up to 16 MiB
    /// for that.
    #[must_use]
    pub fn with_seed(self, seed: u32) -> Self {
        let seed = Some(seed);
        Self { seed, ..self }
    }
}
