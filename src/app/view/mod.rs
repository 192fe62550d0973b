//! What the page shows, as plain data.

mod cells;
mod compose;
mod data;
mod my_games;
mod puzzles;
mod read_out;
mod review;

pub use cells::{CellNote, CellSign, CellView};
pub(super) use cells::{can_flip, is_flipped};
pub(super) use compose::compose;
pub use data::{LiveView, PlayerView, Role, View};
pub use my_games::{ListedGame, MyGamesView};
pub(super) use my_games::{listed_game, my_games};
pub use puzzles::{PuzzlePhase, PuzzleView, Sheet, SheetBody, SheetEntry};
pub(super) use read_out::read_out;
pub(super) use review::review_view;
pub use review::{Bar, MoveView, ReviewView, SideLineView};
