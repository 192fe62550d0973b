//! A game as one value, the [`GameRecord`], and the ways to spell one.

mod clock;
mod compare;
mod cursor;
mod editing;
mod ending;
mod formats;
mod game_record;
mod header;
mod name;
mod tally;
mod text;
mod tree;

pub use clock::TimeControl;
pub use compare::{Comparison, compare};
pub use cursor::Cursor;
pub use ending::Ending;
pub(crate) use ending::allows_agreed_draw;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use formats::MAX_RECORD_BYTES;
pub use formats::{Entry, Fields, Invitation, Link, LinkedView, Markup, RecordFormat, Secret};
pub(crate) use formats::{
    PUZZLE_KEY, ReadOptions, RecordFile, as_text, decode, decode_record, plain_entry, read_marks,
    read_moves, replay, replay_on, write_marks, write_moves,
};
pub use game_record::GameRecord;
pub(crate) use header::hash;
pub use header::{GameId, Header};
pub use name::{Name, Names};
pub use tally::Tally;
pub use text::MAX_BYTES;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub(crate) use text::sets_direction;
pub(crate) use text::{filled_lines, is_blank, one_line};
pub use tree::{NodeId, Notes, Tree};
