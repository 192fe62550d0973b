//! Joins the scores of two devices so that no game counts twice.

use super::saved_game::SavedGame;
use super::score::{Score, SetUp, Tally};

/// Stands for the resets of a score that a point has left for good.
const CLEARED: u32 = u32::MAX;

/// A device's score, and the games that it still has of those behind it.
pub struct Ledger {
    pub score: Score,
    pub games: Vec<SavedGame>,
    /// The newest date among those that it no longer has.
    pub removed_up_to: Option<u32>,
}

impl Ledger {
    /// Each device counts its own resets, so this takes the other's counts for its own.
    pub fn rebase_on(&mut self, other: &Score) {
        for game in &mut self.games {
            let settings = game.session.settings();
            if let Some(point) = &mut game.point {
                let set_up = SetUp::new(settings, point.seats);
                point.resets =
                    point
                        .resets
                        .map(|resets| match resets == self.score.tally(set_up).resets {
                            true => other.tally(set_up).resets,
                            false => CLEARED,
                        });
            }
        }
        for (set_up, tally) in &mut self.score.0 {
            tally.resets = other.tally(*set_up).resets;
        }
    }

    /// Its score, with the points of those games that it has surely not counted. `base` has the resets.
    fn score_with(&self, games: &[SavedGame], base: &Score) -> Score {
        let mut score = self.score.clone();
        for game in games {
            let counted = match self.games.iter().find(|own| own.id == game.id) {
                Some(own) if own.progress() == game.progress() => continue,
                Some(own) => own.result_in(base),
                None if Some(game.date.unwrap_or(0)) <= self.removed_up_to => continue,
                None => None,
            };
            score.exchange(counted, game.result_in(base));
        }
        score
    }
}

/// Each device's score with the other's games, and those games alone, can only fall short of the
/// truth. So each count is the highest of the three. `games` are those of both.
pub fn merged_score(own: &Ledger, theirs: &Ledger, games: &[SavedGame]) -> Score {
    let nothing = Ledger {
        score: Score::default(),
        games: Vec::new(),
        removed_up_to: None,
    };
    let mut merged = own.score_with(games, &own.score);
    for ledger in [theirs, &nothing] {
        for (set_up, least) in ledger.score_with(games, &own.score).0 {
            let tally = merged.tally(set_up);
            let raised = Tally {
                wins: std::array::from_fn(|player| tally.wins[player].max(least.wins[player])),
                draws: tally.draws.max(least.draws),
                ..tally
            };
            if raised != tally {
                merged.set(set_up, raised);
            }
        }
    }
    merged
}
