//! Reads what released versions stored: saves 1 to 7, their archive and their backups.
//! Their keys are left as they are, as a tab of such a version may still be writing to them.

mod game;
mod save;

use sha2::{Digest, Sha256};

use self::save::OldSave;
use super::backend::Area;
use super::backup::{Backup, BackupError};
use super::document::Document;
use super::score::CarriedTotal;
use super::writer::Store;
use crate::record::{Fields, filled_lines, hash};

const SAVE: &str = "tictactoe.save";
const ARCHIVE: &str = "tictactoe.past.";
/// The id of a tab's own game.
const TABS_GAME: &str = "tictactoe.game";
/// Holds the fingerprint of the saves as they were last read, and then the choices in them.
const READ: &str = "tictactoe:read";
const LAST_VERSION: u32 = 7;

pub(super) fn is_own_key(key: &str) -> bool {
    (([SAVE, ARCHIVE, "tictactoe.removed"]).iter()).any(|start| key.starts_with(start))
}

impl Store {
    /// Whether a released version has stored anything that has not been read yet.
    pub fn has_unread_saves(&self) -> bool {
        (self.fingerprint()).is_some_and(|it| self.item(READ).lines().next() != Some(&it))
    }

    /// Takes all that in, and returns how many lines could not be read. To read twice changes nothing.
    pub async fn read_old_saves(&self) -> usize {
        let fingerprint = self.fingerprint().unwrap_or_default();
        // A save that could not be read was followed by `.2`, then `.3`, and so on.
        let mut keys = Vec::from_iter(self.keys(SAVE));
        keys.sort_by_cached_key(|key| (key.len(), key.clone()));
        let mut saves = Vec::from_iter(keys.iter().map(|key| OldSave::read(&self.item(key))));
        let mut current = saves.pop().unwrap_or_default();
        let tabs_game = self.0.storage.get(Area::Tab, TABS_GAME);
        let places = [None, tabs_game.and_then(|id| id.parse().ok())].map(|id| current.place(id));
        for key in self.keys(ARCHIVE) {
            let archived = OldSave::read(&self.item(&key));
            let owner = saves
                .iter_mut()
                .find(|it| it.newest_date() >= archived.newest_date());
            owner.unwrap_or(&mut current).add_archived(archived);
        }

        // The choices of an old tab count only when it has changed them.
        let earlier = self.item(READ);
        let choices = Vec::from_iter(
            current
                .choices
                .iter()
                .map(|(key, text)| format!("{key}={text}")),
        );
        for ((key, text), line) in current.choices.iter().zip(&choices) {
            let is_changed = !earlier.is_empty() && !earlier.lines().any(|it| it == line);
            if is_changed || self.item(key).is_empty() {
                self.set_item(key, text);
            }
        }

        let known = self.snapshot().await.carried("").await;
        saves.push(current);
        let damaged = saves.iter().map(|it| it.damaged.len()).sum();
        let documents = Vec::from_iter(saves.into_iter().flat_map(|it| it.documents(&known)));
        if self.write_many(&documents).await {
            let read = format!("{fingerprint}\n{}", choices.join("\n"));
            let _ = self.0.storage.set(Area::Shared, READ, &read);
        }
        let [newest, own] = places;
        if let Some(own) = own.filter(|_| self.0.storage.get(Area::Tab, TABS_GAME).is_some()) {
            self.set_place(&[Area::Tab], &own);
            self.0.storage.remove(Area::Tab, TABS_GAME);
        }
        let shown = self.place(Area::Shared).map(|it| it.game.revision);
        if let Some(newest) = newest.filter(|it| Some(it.game.revision) > shown) {
            self.set_place(&[Area::Shared], &newest);
        }
        damaged
    }

    /// A game enters the archive only as a save is written, so their number is enough.
    fn fingerprint(&self) -> Option<String> {
        let saves = Vec::from_iter(self.keys(SAVE).map(|key| hash(&self.item(&key))));
        let (sum, archived) = (saves.iter().sum::<u64>(), self.keys(ARCHIVE).count());
        (saves.len() + archived > 0).then(|| format!("{sum} {archived}"))
    }
}

/// `known` holds the totals that have been carried over already.
pub(super) fn read_backup(text: &str, known: &[CarriedTotal]) -> Result<Backup, BackupError> {
    // Mail and editors change line endings and add blank space.
    let text: String = filled_lines(text).flat_map(|line| [line, "\n"]).collect();
    let values = |kind| text.lines().filter_map(move |line| line.strip_prefix(kind));
    if values("version ").any(|it| it.parse().is_ok_and(|it: u32| it > LAST_VERSION)) {
        return Err(BackupError::Newer);
    }
    let checked = text.rsplit_once("sha256 ");
    let checked = checked.filter(|(body, sum)| hex::encode(Sha256::digest(body)) == sum.trim_end());
    let (body, _) = checked.ok_or(BackupError::Damaged)?;
    let start = body.find("\nversion ").ok_or(BackupError::Damaged)? + 1;
    let end = body[start..].find("\nstate ").ok_or(BackupError::Damaged)? + 1;
    let save = OldSave::read(&body[start..][..end]);
    let state = values("state ").find_map(|it| it.parse::<Fields>().ok());
    let items = values("item ").filter_map(|line| line.split_once('='));
    let items = items.map(|(key, text)| (key.into(), game::unescaped(text)));
    Ok(Backup {
        shown: save.place(state.and_then(|mut it| it.number("shown").ok()?)),
        preferences: save.choices.iter().cloned().chain(items).collect(),
        documents: save.documents(known).iter().map(Document::text).collect(),
        ..Backup::default()
    })
}
