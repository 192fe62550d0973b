//! What all tabs share: the player's profile and preferences, the score and the latest games.

mod by_link;
mod contents;
mod format;
mod games;
mod links;
mod preferences;
mod profile;
mod remote;
mod saved_game;
mod score;
mod store;

pub(super) use by_link::Mismatch;
pub(super) use format::{Unreadable, number};
pub(super) use games::Games;
pub(super) use preferences::Preferences;
pub(super) use profile::Item;
pub use profile::Theme;
pub(super) use remote::{Remote, SavedRoom};
pub use saved_game::Starter;
pub(super) use saved_game::{Origin, SavedGame};
pub(super) use store::Warning;
pub use store::{Area, Storage, StorageError};
