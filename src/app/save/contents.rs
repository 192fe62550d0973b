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
        let newest = self.games.last().map_or(0, |newest| newest.revision);
        game.revision = newest.max(self.dropped).saturating_add(1);
        self.replace(game);
    }

    /// Holds a game again that was dropped for room. Its point is in the score already.
    pub fn recall(&mut self, game: &SavedGame) {
        let place = self
            .games
            .partition_point(|other| other.revision <= game.revision);
        self.games.insert(place, game.clone());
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
        self.recall(game);
        self.make_room(game.is_under_way());
    }

    fn make_room(&mut self, under_way: bool) {
        let is_alike = |game: &SavedGame| game.is_under_way() == under_way;
        let mut alike = self.games.iter().filter(|game| is_alike(game)).count();
        self.games.retain(|game| {
            let is_dropped = alike > GAMES_KEPT && is_alike(game);
            if is_dropped {
                alike -= 1;
                self.dropped = self.dropped.max(game.revision);
            }
            !is_dropped
        });
    }
}
