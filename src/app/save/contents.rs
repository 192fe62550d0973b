use super::game_fields::write_game;
use super::preferences::Preferences;
use super::saved_game::SavedGame;
use super::score::Score;
use crate::rules::Level;

/// Games under way are kept for other tabs and for "Bring back last game". The rest are kept so
/// that a tab can tell whether its game has been counted. Each kind has this many places.
/// Older ones go to the archive.
const GAMES_KEPT: usize = 24;
/// Each move writes the save, so long games leave it sooner.
const BYTES_KEPT: usize = 12 * 1024;

/// A game with its text, so that a move writes out only its own game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stored {
    pub game: SavedGame,
    pub fields: String,
}

impl Stored {
    pub fn new(game: SavedGame) -> Self {
        let fields = write_game(&game).to_string();
        Self { game, fields }
    }
}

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
    pub(super) games: Vec<Stored>,
    /// No game that has left it, or has come from a backup, has a newer revision.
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
        self.newest_first().find(|game| game.id == id)
    }

    pub fn newest_first(&self) -> impl DoubleEndedIterator<Item = &SavedGame> {
        self.games.iter().rev().map(|stored| &stored.game)
    }

    /// Gives a game the newest revision, and stores it.
    pub fn store(&mut self, game: &mut SavedGame) {
        game.revision = self.newest_revision().saturating_add(1);
        self.replace(game);
    }

    /// Holds again those that were dropped for room, and returns whether there were any. Their
    /// points are in the score already, so they keep their revisions: a merge would count one
    /// that is newer than any dropped, as an archived game's is after a save was set aside.
    pub fn recall(&mut self, mut games: Vec<SavedGame>) -> bool {
        games.retain(|game| self.find(game.id).is_none());
        let (recalled, is_any) = (self.newest_revision(), !games.is_empty());
        for game in games {
            let revision = game.revision.min(self.dropped);
            self.insert(SavedGame {
                recalled,
                revision,
                ..game
            });
        }
        is_any
    }

    pub(super) fn insert(&mut self, game: SavedGame) {
        let place = self
            .games
            .partition_point(|other| other.game.revision <= game.revision);
        self.games.insert(place, Stored::new(game));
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
        for Stored { game, .. } in &known.games {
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
        self.score.exchange(counted, game.result_in(&self.score));
        self.games.retain(|other| other.game.id != game.id);
        self.insert(game.clone());
    }

    /// The next game to leave it, if it holds too much. Those that `on_show` leads to stay.
    pub(super) fn surplus(&self, on_show: &SavedGame) -> Option<&Stored> {
        let is_too_long = self.games.iter().map(|it| it.fields.len()).sum::<usize>() > BYTES_KEPT;
        [false, true].into_iter().find_map(|is_under_way| {
            let alike = || {
                self.games
                    .iter()
                    .filter(move |it| it.game.is_under_way() == is_under_way)
            };
            let has_too_many = is_too_long || alike().count() > GAMES_KEPT;
            let spare = alike().filter(|it| has_too_many && !on_show.leads_to(&it.game));
            spare.min_by_key(|it| it.game.revision.max(it.game.recalled))
        })
    }

    /// Its point stays in the score.
    pub(super) fn drop_game(&mut self, id: u32) {
        self.dropped = self
            .dropped
            .max(self.find(id).map_or(0, |game| game.revision));
        self.games.retain(|other| other.game.id != id);
    }

    pub(super) fn newest_revision(&self) -> u32 {
        let newest = self.games.last().map_or(0, |newest| newest.game.revision);
        newest.max(self.dropped)
    }
}
