//! Boards, cells, players, move lists, links and records as text. Readers take any letter case and stray
//! spaces.

mod board;
mod entry;
mod fields;
mod invitation;
mod link;
mod moves;
mod reading;
mod record;
mod sharing;
mod words;

pub use entry::Entry;
pub(crate) use entry::plain_entry;
pub use fields::Fields;
pub(crate) use invitation::{Invitation, PUZZLE_KEY, Secret, SharedLink};
pub use link::Link;
pub(crate) use link::take_player;
pub(crate) use moves::{read_moves, replay, write_moves};
pub use reading::MAX_BYTES;
pub(crate) use reading::{filled_lines, is_blank, sets_direction};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use record::MAX_RECORD_BYTES;
pub use record::RecordFormat;
pub(crate) use record::{Details, GameRecord};
