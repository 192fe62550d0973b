//! Merges a backup into what is stored. Nothing here is lowered or overwritten, and to merge it
//! again changes nothing.

use super::backup::Backup;
use super::contents::{Save, Stored};
use super::games::Games;
use super::history::Summary;
use super::ledger::{Ledger, merged_score};
use super::saved_game::SavedGame;
use super::score::Score;

/// What came of it.
pub struct Restored {
    /// The games that are new here, or have got further.
    pub added: usize,
    /// Those for which there was no room.
    pub left_out: usize,
    pub has_new_results: bool,
    pub has_changed: bool,
}

impl Games {
    pub fn restore(&mut self, backup: Backup) -> Restored {
        let mut own = self.ledger();
        let listed = backup.save.newest_first().filter(|game| game.is_listed());
        let mut theirs = Ledger {
            score: backup.save.score.clone(),
            games: listed.cloned().collect(),
            removed_up_to: backup.removed_up_to,
        };
        theirs.rebase_on(&own.score);
        for (id, offshoot) in part_twins(&mut own.games, &mut theirs.games) {
            if self.on_show.id == id {
                self.on_show = offshoot.clone();
            }
            // Into the save, so that the backup's games cannot take its room.
            self.save.recall(vec![offshoot]);
        }
        let games = union(&own.games, &theirs.games, &own.score);

        let score = merged_score(&own, &theirs, &games);
        let (added, left_out) = self.keep(games, &own.games);
        let has_new_score = score != own.score;
        self.save.score = score;
        if theirs.removed_up_to.is_some() {
            self.note_removed(theirs.removed_up_to);
        }
        let results = self.stored_results();
        let has_new_items = self.take_items(&backup.items);
        let has_changed = added > 0 || has_new_score || has_new_items;
        let has_changed = self.take_choices(&backup.save) || has_changed;
        if has_changed {
            // Among games of one date, whatever is stored from now on is newer than the backup's.
            self.save.dropped = self.save.dropped.max(backup.save.newest_revision());
            self.show_restored(backup.save.find(backup.shown), &backup.save);
        }
        Restored {
            added,
            left_out,
            has_new_results: self.stored_results() != results,
            has_changed,
        }
    }

    /// A deleted game that is still in the save is part of it, as its point is known.
    fn ledger(&self) -> Ledger {
        let listed = self
            .history()
            .into_iter()
            .filter_map(|id| self.find_listed(id));
        let deleted = self.save.newest_first().filter(|game| game.is_deleted);
        Ledger {
            score: self.save.score.clone(),
            games: listed.chain(deleted.cloned()).collect(),
            removed_up_to: self.removed_up_to(),
        }
    }

    /// Stores those that differ from the ones `held`. Returns how many of them are new or have got
    /// further, and how many found no room.
    fn keep(&mut self, mut games: Vec<SavedGame>, held: &[SavedGame]) -> (usize, usize) {
        games.retain(SavedGame::is_listed);
        let in_order = Summary::in_order(&mut games.iter().map(Summary::of));
        let too_many = self.over_the_limit(in_order.clone());
        games.retain(|game| !held.iter().any(|old| old.id == game.id && old == game));
        let newest_first = in_order
            .iter()
            .rev()
            .filter_map(|it| games.iter().find(|game| game.id == it.id));
        let (mut added, mut left_out) = (0, Vec::new());
        for game in newest_first {
            let is_known = |old: &SavedGame| {
                old.id == game.id && old.progress() == game.progress() && !old.is_deleted
            };
            let has_place = too_many.iter().all(|it| it.id != game.id);
            if self.save.find(game.id).is_some() {
                self.save.store(&mut game.clone());
            } else if !has_place || !self.store.archive(&Stored::new(game.clone())) {
                left_out.push(game);
                continue;
            }
            added += usize::from(!held.iter().any(is_known));
        }
        if let Some(newest) = left_out.iter().find(|game| game.point.is_some()) {
            self.with_room(&|games| games.note_removed(newest.date));
        }
        self.trim();
        (added, left_out.len())
    }

    /// Those that are not set here, and any better results of puzzles. Returns whether there were any.
    fn take_items(&mut self, items: &[(String, String)]) -> bool {
        let mut is_any = false;
        for (key, text) in items {
            let own = self.store.item(key);
            let unset = own.is_empty().then(|| text.clone());
            if let Some(new) = self
                .merged_results(key, text)
                .or(unset)
                .filter(|new| *new != own)
            {
                is_any |= self.with_room(&|games| games.store.put(key, &new));
            }
        }
        self.refresh_profile();
        is_any
    }

    /// Likewise, those that still have their defaults here.
    fn take_choices(&mut self, theirs: &Save) -> bool {
        let (own, default) = (&mut self.save, Save::default());
        let before = (own.level, own.shows_values, own.preferences);
        if own.level == default.level {
            own.level = theirs.level;
        }
        own.shows_values |= theirs.shows_values;
        if own.preferences == default.preferences && theirs.preferences != default.preferences {
            own.preferences = theirs.preferences;
            // Or storing it would bring the defaults back.
            self.on_show.has_borrowed_settings = true;
        }
        before != (own.level, own.shows_values, own.preferences)
    }

    /// The game on show may have got further. An empty board gives way to the backup's `shown` game.
    fn show_restored(&mut self, shown: Option<&SavedGame>, theirs: &Save) {
        let gives_way = self.on_show.is_blank() && self.save.preferences == theirs.preferences;
        let id = shown.filter(|_| gives_way).unwrap_or(&self.on_show).id;
        self.recall(id);
        match (self.find_listed(id), shown) {
            (Some(game), _) if id == self.on_show.id => {
                self.on_show = SavedGame {
                    has_borrowed_settings: self.on_show.has_borrowed_settings,
                    ..game
                };
            }
            (Some(game), _) => self.on_show = game,
            (None, Some(blank)) if gives_way && blank.is_blank() => {
                self.on_show = SavedGame {
                    id: self.on_show.id,
                    ..blank.clone()
                };
            }
            _ => {}
        }
        self.store();
    }
}

/// Where a game went on in two ways, the older becomes a game of its own. Returns those of `own`
/// that did, each after its old id.
fn part_twins(own: &mut [SavedGame], theirs: &mut [SavedGame]) -> Vec<(u32, SavedGame)> {
    let mut parted = Vec::new();
    for game in theirs {
        let is_twin =
            |it: &&mut SavedGame| it.id == game.id && !follows(game, it) && !follows(it, game);
        match own.iter_mut().find(is_twin) {
            Some(twin) if (twin.date, twin.session.moves()) < (game.date, game.session.moves()) => {
                *twin = twin.offshoot(0);
                parted.push((game.id, twin.clone()));
            }
            Some(_) => *game = game.offshoot(0),
            None => {}
        }
    }
    parted
}

fn follows(later: &SavedGame, earlier: &SavedGame) -> bool {
    later
        .session
        .position()
        .moves_since(earlier.session.position())
        .is_some()
}

/// Of two copies of a game, the one that has got further.
fn union(own: &[SavedGame], theirs: &[SavedGame], score: &Score) -> Vec<SavedGame> {
    let reach = |game: &SavedGame| (game.session.turn(), game.session.status().is_over());
    let mut games = own.to_vec();
    for game in theirs {
        match games.iter_mut().find(|other| other.id == game.id) {
            Some(other) if follows(game, other) && reach(game) > reach(other) => {
                other.clone_from(game)
            }
            Some(other) => {
                other.is_deleted = false;
                // A point that a reset has cleared here comes back with the backup's score.
                if other.progress() == game.progress()
                    && other.result_in(score).is_none()
                    && game.result_in(score).is_some()
                {
                    other.point = game.point;
                }
            }
            None => games.push(game.clone()),
        }
    }
    games
}
