//! What all tabs share: the player's profile and preferences, the score and the games.

mod archive;
mod backup;
mod by_link;
mod contents;
mod format;
mod game_fields;
mod games;
mod history;
mod ledger;
mod links;
mod origin;
mod preferences;
mod profile;
mod pruning;
mod puzzles;
mod remote;
mod restore;
mod saved_game;
mod score;
mod store;
mod switching;

pub(super) use backup::Backup;
pub use backup::MAX_BACKUP_BYTES;
pub(super) use by_link::Mismatch;
pub(super) use format::{Unreadable, number};
pub(super) use games::Games;
pub(super) use origin::{Import, Origin};
pub(super) use preferences::Preferences;
pub(super) use profile::Item;
pub use profile::Theme;
pub(super) use pruning::MAX_GAMES;
pub use puzzles::Solving;
pub(super) use puzzles::{Bookmark, Results, Track};
pub(super) use remote::{Remote, SavedRoom};
pub(super) use restore::Restored;
pub(super) use saved_game::SavedGame;
pub use saved_game::Starter;
#[cfg(not(target_arch = "wasm32"))]
pub use store::Forgetful;
pub(super) use store::Warning;
pub use store::{Area, Storage, StorageError};
