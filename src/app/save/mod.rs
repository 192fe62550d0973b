//! What all tabs share: the level, the switch for move values, the score and the latest games.

mod format;
mod store;

use super::saved_game::SavedGame;
use super::score::Score;
use crate::rules::Level;
pub(super) use store::SaveStore;
pub use store::{Area, Storage, StorageError};

/// Games under way are kept for other tabs and for "Bring back last game". The rest are kept so
/// that a tab can tell whether its game has been counted. Each kind has this many places.
const GAMES_KEPT: usize = 24;

/// A game's point enters the score together with its record, so it cannot enter twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Save {
    /// The level that the switch to the computer brings.
    pub level: Level,
    pub shows_values: bool,
    pub score: Score,
    /// Oldest first.
    records: Vec<SavedGame>,
    /// The newest stamp among the records dropped for room.
    dropped: u32,
}

impl Default for Save {
    fn default() -> Self {
        Self {
            level: Level::Easy,
            shows_values: false,
            score: Score::default(),
            records: Vec::new(),
            dropped: 0,
        }
    }
}

impl Save {
    pub fn find(&self, id: u32) -> Option<&SavedGame> {
        self.records.iter().find(|record| record.id == id)
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &SavedGame> {
        self.records.iter().rev()
    }

    /// Stamps a record as the newest, and stores it.
    pub fn store(&mut self, record: &mut SavedGame) {
        let newest = self.records.last().map_or(0, |newest| newest.stamp);
        record.stamp = newest.max(self.dropped).saturating_add(1);
        self.replace(record);
    }

    /// Holds a record again that was dropped for room. Its point is in the score already.
    pub fn recall(&mut self, record: &SavedGame) {
        let place = self.records.partition_point(|r| r.stamp <= record.stamp);
        self.records.insert(place, record.clone());
    }

    /// Adds what only `known` has, and returns whether there was any. Storage has no lock, so two
    /// tabs can write at once; the one that was overwritten then repeats its changes.
    pub fn merge(&mut self, known: &Self) -> bool {
        let (mut changed, dropped) = (false, self.dropped);
        for &(set_up, tally) in &known.score.0 {
            if tally.resets > self.score.tally(set_up).resets {
                self.score.reset(set_up, tally.resets);
                changed = true;
            }
        }
        for record in &known.records {
            if record.stamp > self.find(record.id).map_or(dropped, |ours| ours.stamp) {
                self.replace(record);
                changed = true;
            }
        }
        changed
    }

    fn replace(&mut self, record: &SavedGame) {
        let counted = self.find(record.id).and_then(|r| r.result_in(&self.score));
        for (result, points) in [(counted, -1), (record.result_in(&self.score), 1)] {
            if let Some(result) = result {
                self.score.add(result, points);
            }
        }
        self.records.retain(|other| other.id != record.id);
        self.recall(record);
        self.make_room(record.is_under_way());
    }

    fn make_room(&mut self, under_way: bool) {
        let is_alike = |record: &SavedGame| record.is_under_way() == under_way;
        let mut alike = self.records.iter().filter(|r| is_alike(r)).count();
        self.records.retain(|record| {
            let is_dropped = alike > GAMES_KEPT && is_alike(record);
            if is_dropped {
                alike -= 1;
                self.dropped = self.dropped.max(record.stamp);
            }
            !is_dropped
        });
    }
}
