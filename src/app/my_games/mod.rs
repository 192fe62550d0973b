//! My games: the list, the record against the computer, and backups.

mod restore;
mod rows;
mod sheet;

pub use restore::restore;
pub use sheet::open;
