//! My games: the list, the record against the computer, files of many games, and backups.

mod filter;
mod import;
mod restore;
mod rows;
mod sheet;

pub use filter::Fold;
pub use import::open as open_import;
pub use restore::restore;
pub use sheet::open;
