//! A backup is the documents and the preferences as JSON, and restoring is the usual merge.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::backend::{Area, StoreError};
use super::document::Document;
use super::legacy;
use super::place::Place;
use super::preferences::PREFIX;
use super::stored_game::stamp;
use super::writer::{BATCH, Store};
use crate::record::is_blank;

/// The most that is read of a backup. 100,000 games of five in a row need about half.
pub const MAX_BACKUP_BYTES: usize = 256 << 20;
const VERSION: u32 = 8;
const NAME: &str = "tictactoe backup";
const LAST_BACKUP: &str = "tictactoe:backup";

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    shown: Option<Box<RawValue>>,
    preferences: BTreeMap<String, String>,
    /// Each is read by itself, so that a damaged one costs no other.
    documents: Vec<Box<RawValue>>,
}

/// Why a backup cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It is cut short, or no longer JSON.
    Damaged,
    /// A newer version has written it.
    Newer,
}

/// A backup that is being restored.
#[derive(Default)]
pub struct Backup {
    /// What was on the board when it was made.
    pub(crate) shown: Option<Place>,
    pub(super) preferences: Vec<(String, String)>,
    /// The texts of the documents that are still to be merged.
    pub(super) documents: Vec<String>,
    /// How many games were new here, or have got further.
    pub(crate) added: usize,
    /// How many documents could not be read, and were set aside.
    pub(crate) damaged: usize,
    pub(crate) has_changed: bool,
}

impl Backup {
    /// Whether a text claims to be a backup, of any version.
    pub fn is_announced_by(text: &str) -> bool {
        let text = text.trim_start_matches(is_blank);
        text.starts_with(NAME) || text.starts_with('{') && text.contains(&format!("\"{NAME}\""))
    }

    /// How many documents are still to be merged.
    pub(crate) fn remaining(&self) -> usize {
        self.documents.len()
    }
}

impl Store {
    /// The text of a backup, with the game on the board. If the database does not answer, the
    /// error is a backup of the rest, which does not count as the last backup.
    pub(crate) async fn backup(&self, shown: &Place) -> Result<String, String> {
        self.adopt_waiting();
        let snapshot = self.snapshot().await;
        let rows = snapshot.all().await.into_iter();
        // A deletion is this device's own affair, and must not delete a game on another.
        let rows = rows.filter(|row| !row.text.starts_with(r#"{"deleted""#));
        let documents = rows.filter_map(|row| {
            let whole = RawValue::from_string(row.text.clone());
            whole
                .or_else(|_| RawValue::from_string(Document::Damaged(row.text).text()))
                .ok()
        });
        let keys = self.keys(PREFIX).filter(|key| is_preference(key));
        let file = File {
            format: NAME.into(),
            version: VERSION,
            shown: serde_json::value::to_raw_value(shown).ok(),
            preferences: keys.map(|key| (key.clone(), self.item(&key))).collect(),
            documents: documents.collect(),
        };
        let text = serde_json::to_string(&file).unwrap_or_default();
        if snapshot.is_partial() {
            return Err(text);
        }
        let _ = (self.0.storage).set(Area::Shared, LAST_BACKUP, &stamp().to_string());
        Ok(text)
    }

    /// When the last backup was made here, in milliseconds since 1970.
    pub(crate) fn last_backup(&self) -> Option<u64> {
        self.item(LAST_BACKUP).parse().ok()
    }

    /// It changes nothing yet.
    pub(crate) async fn read_backup(&self, text: &str) -> Result<Backup, BackupError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }

        let text = text.trim_matches(is_blank);
        if text.starts_with(NAME) {
            return legacy::read_backup(text, &self.snapshot().await.carried("").await);
        }
        let file = match (
            serde_json::from_str(text),
            serde_json::from_str::<File>(text),
        ) {
            (Ok(Versioned { version }), _) if version > VERSION => return Err(BackupError::Newer),
            (_, file) => file.map_err(|_| BackupError::Damaged)?,
        };
        Ok(Backup {
            shown: file
                .shown
                .and_then(|it| serde_json::from_str(it.get()).ok()),
            preferences: file.preferences.into_iter().collect(),
            documents: file
                .documents
                .into_iter()
                .map(|it| Box::<str>::from(it).into())
                .collect(),
            ..Backup::default()
        })
    }

    /// Merges some of a backup's documents, in one transaction.
    pub(crate) async fn restore_some(&self, backup: &mut Backup) -> Result<(), StoreError> {
        let start = backup.remaining().saturating_sub(BATCH);
        let batch = backup.documents[start..].iter();
        let documents = Vec::from_iter(batch.map(|text| Document::read(text)));
        let merge = self.write(documents, true).await?;
        backup.documents.truncate(start);
        backup.added += merge.added;
        backup.damaged += (merge.changed())
            .filter(|row| row.key.starts_with("damaged/"))
            .count();
        backup.has_changed |= merge.changed().next().is_some();
        Ok(())
    }

    /// What is set here stays, and the backup fills in the rest. Of a puzzle's results the better
    /// one stands. Returns whether any of those was better.
    pub(crate) fn restore_preferences(&self, backup: &mut Backup) -> bool {
        let mut has_new_results = false;
        for (key, text) in backup
            .preferences
            .iter()
            .filter(|(key, _)| is_preference(key))
        {
            let (own, results) = (self.item(key), self.merged_results(key, text));
            has_new_results |= results.as_ref().is_some_and(|new| *new != own);
            let unset = own.is_empty().then(|| text.clone());
            if let Some(new) = results.or(unset).filter(|new| *new != own) {
                self.set_item(key, &new);
                backup.has_changed = true;
            }
        }
        has_new_results
    }
}

/// Any key of ours counts, so one that a later feature adds is backed up with no more code.
fn is_preference(key: &str) -> bool {
    key.starts_with(PREFIX) && !legacy::is_own_key(key)
}
