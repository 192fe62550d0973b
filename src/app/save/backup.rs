//! All that is stored, as one text. `docs/formats.md` describes it.

use std::fmt::{self, Display};
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use sha2::{Digest, Sha256};

use super::archive::ARCHIVE_KEY;
use super::contents::Save;
use super::format::{Read, Unreadable, number, require};
use super::games::Games;
use super::pruning::REMOVED_KEY;
use super::store::SAVE_KEY;
use crate::notation::{Fields, filled_lines, is_blank};

/// The most that is read of a backup. One of a thousand of the longest games needs under half.
pub const MAX_BACKUP_BYTES: usize = 8 << 20;
const HEADING: &str = "tictactoe backup";
const OWN_KEYS: &str = "tictactoe.";

pub struct Backup {
    /// With the archive's games too.
    pub(super) save: Save,
    /// The id of the game that was on show.
    pub(super) shown: u32,
    pub(super) removed_up_to: Option<u32>,
    /// Every other key of ours, whatever it is for, with its text.
    pub(super) items: Vec<(String, String)>,
}

impl Backup {
    pub fn of(games: &Games) -> Self {
        let mut save = Save {
            games: Vec::new(),
            ..games.save.clone()
        };
        let others = games
            .history()
            .into_iter()
            .filter(|&id| id != games.on_show.id);
        others
            .filter_map(|id| games.find_listed(id))
            .for_each(|game| save.insert(game));
        save.insert(games.on_show.clone());
        let mut keys = games.store.storage.keys();
        keys.retain(|key| is_item(key));
        let items = keys
            .into_iter()
            .map(|key| (key.clone(), games.store.item(&key)));
        Self {
            save,
            shown: games.on_show.id,
            removed_up_to: games.removed_up_to(),
            items: items.collect(),
        }
    }

    /// Whether a text claims to be one.
    pub fn is_announced_by(text: &str) -> bool {
        text.trim_start_matches(is_blank).starts_with(HEADING)
    }
}

impl Display for Backup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut state = Fields::default();
        state.put("shown", &self.shown);
        state.put_some("removed", self.removed_up_to);
        let mut text = format!("{HEADING}\n{}state {state}\n", self.save);
        for (key, value) in &self.items {
            text += &format!(
                "item {key}={}\n",
                utf8_percent_encode(value, NON_ALPHANUMERIC)
            );
        }
        writeln!(f, "{text}sha256 {}", checksum(&text))
    }
}

impl FromStr for Backup {
    type Err = Unreadable;

    fn from_str(text: &str) -> Read<Self> {
        // Mail and editors change line endings and add blank space.
        let text: String = filled_lines(text).flat_map(|line| [line, "\n"]).collect();
        let body = text
            .strip_prefix(HEADING)
            .ok_or(Unreadable::Damaged)?
            .trim_start();
        // The save comes first, as its version is the whole file's.
        let (save, rest) = body.split_at(body.find("\nstate ").map_or(body.len(), |at| at + 1));
        let save: Save = save.parse()?;
        let (checked, sum) = text.rsplit_once("sha256 ").ok_or(Unreadable::Damaged)?;
        require(checksum(checked) == sum.trim_end())?;

        let values = |kind| rest.lines().filter_map(move |line| line.strip_prefix(kind));
        let mut state: Fields = values("state ").collect::<String>().parse()?;
        let item = |line: &str| {
            let (key, value) = line.split_once('=').filter(|(key, _)| is_item(key))?;
            Some((
                key.into(),
                percent_decode_str(value).decode_utf8().ok()?.into(),
            ))
        };
        Ok(Self {
            save,
            shown: number(&mut state, "shown")?,
            removed_up_to: state.small_number("removed")?,
            items: values("item ")
                .map(item)
                .collect::<Option<_>>()
                .ok_or(Unreadable::Damaged)?,
        })
    }
}

fn is_item(key: &str) -> bool {
    let is_kept_otherwise = [SAVE_KEY, ARCHIVE_KEY, REMOVED_KEY]
        .iter()
        .any(|start| key.starts_with(start));
    key.starts_with(OWN_KEYS) && !is_kept_otherwise && !key.contains(|c| c == '=' || is_blank(c))
}

fn checksum(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}
