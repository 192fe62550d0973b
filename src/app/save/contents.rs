use super::preferences::Preferences;
use super::saved_game::SavedGame;
use super::score::Score;
use crate::rules::Level;

/// Games under way are kept for other tabs and for "Bring back last game". The rest are kept so
/// that a tab can tell whether its game has been counted. Each kind has this many places.
const GAMES_KEPT: usize = 24;

/// A game's point enters the score together with the game itself, so it cannot enter twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// The level that the switch to the computer brings.
    pub level: Level,
    pub shows_values: bool,
    /// Those of the player's last own game, with what they have chosen since.
    pub preferences: Preferences,
    pub score: Score,
    /// Oldest first.
    pub(super) games: Vec<SavedGame>,
    /// The newest revision among the games dropped for room.
    pub(super) dropped: u32,
}

impl Default for Save {
    fn default() -> Self {
        Self {
            level: Level::Easy,
            shows_values: false,
            preferences: Preferences::default(),
            score: Score::default(),
            games: Vec::new(),
            dropped: 0,
        }
    }
}

impl Save {
    pub fn find(&self, id: u32) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.id == id)
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().rev()
    }

    /// Gives a game the newest revision, and stores it.
    pub fn store(&mut self, game: &mut SavedGame) {
        game.revision = self.newest_revision().saturating_add(1);
        self.replace(game);
    }

    /// Holds again those that were dropped for room, and returns whether there were any. Their
    /// points are in the score already, so they keep their revisions: a merge would count a newer one.
    pub fn recall(&mut self, mut games: Vec<SavedGame>) -> bool {
        games.retain(|game| self.find(game.id).is_none());
        let (recalled, is_any) = (self.newest_revision(), !games.is_empty());
        for game in games {
            self.insert(SavedGame { recalled, ..game });
        }
        is_any
    }

    pub(super) fn insert(&mut self, game: SavedGame) {
        let place = self
            .games
            .partition_point(|other| other.revision <= game.revision);
        self.games.insert(place, game);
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
        for game in &known.games {
            if game.revision > self.find(game.id).map_or(dropped, |ours| ours.revision) {
                self.replace(game);
                changed = true;
            }
        }
        changed
    }

    fn replace(&mut self, game: &SavedGame) {
        let counted = self
            .find(game.id)
            .and_then(|game| game.result_in(&self.score));
        for (result, points) in [(counted, -1), (game.result_in(&self.score), 1)] {
            if let Some(result) = result {
                self.score.add(result, points);
            }
        }
        self.games.retain(|other| other.id != game.id);
        self.insert(game.clone());
        self.make_room_for(game);
    }

    fn make_room_for(&mut self, stored: &SavedGame) {
        let is_alike = |game: &&SavedGame| game.is_under_way() == stored.is_under_way();
        for _ in GAMES_KEPT..self.games.iter().filter(is_alike).count() {
            let spare = self
                .games
                .iter()
                .filter(|game| is_alike(game) && !stored.leads_to(game));
            let oldest = spare.min_by_key(|game| game.revision.max(game.recalled));
            if let Some(&SavedGame { id, revision, .. }) = oldest {
                self.games.retain(|game| game.id != id);
                self.dropped = self.dropped.max(revision);
            }
        }
    }

    fn newest_revision(&self) -> u32 {
        let newest = self.games.last().map_or(0, |newest| newest.revision);
        newest.max(self.dropped)
    }
}
