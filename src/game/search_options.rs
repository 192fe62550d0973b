use std::time::Duration;

use crate::rules::Level;

/// How the computer looks for a move. The default is its best, within a second, with a fresh seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchOptions {
    pub(super) level: Level,
    pub(super) time: Duration,
    pub(super) seed: Option<u32>,
    pub(super) lines: usize,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self {
            level: Level::default(),
            time: Duration::from_secs(1),
            seed: None,
            lines: usize::MAX,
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

    /// Sets how many of the best moves [`Game::analyse`](crate::Game::analyse) gives. The fewer they
    /// are, the deeper each is searched. The default is every legal move.
    #[must_use]
    pub fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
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
