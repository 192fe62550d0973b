//! What all tabs share: the level, the switch for move values, the score and the latest games.

mod contents;
mod format;
mod games;
mod saved_game;
mod score;
mod store;

pub(super) use games::Games;
pub use saved_game::Starter;
pub(super) use saved_game::{Origin, SavedGame};
pub(super) use store::Warning;
pub use store::{Area, Storage, StorageError};
