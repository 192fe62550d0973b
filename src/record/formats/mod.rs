//! Games and their parts as text. Readers take any letter case and stray spaces.
//! `docs/formats.md` describes each format.

mod board;
mod columns;
mod encoding;
mod entry;
mod fields;
mod file;
mod foreign;
mod json;
mod keys;
mod link;
mod list;
mod marks;
mod moves;
mod playok;
mod psq;
mod sgf;
mod sharing;
mod transcript;
mod words;

pub(crate) use encoding::{decode, decode_record};
pub use entry::Entry;
pub(crate) use entry::plain_entry;
pub use fields::Fields;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use file::MAX_RECORD_BYTES;
pub use file::RecordFormat;
pub(crate) use json::as_text;
pub(crate) use link::PUZZLE_KEY;
pub use link::{Invitation, Link, LinkedView, Secret};
pub(crate) use marks::{read_marks, write_marks};
pub(crate) use moves::{read_moves, replay, replay_on, write_moves};
pub use sgf::Markup;
pub(crate) use transcript::{ReadOptions, RecordFile};
