//! Room for games that a script has not freed. JavaScript frees them only between its tasks, so a
//! bot's search can pile up millions.

use std::arch::wasm32::memory_size;
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use wasm_bindgen::JsError;

const PAGE_BYTES: usize = 1 << 16;

/// The allocator grows the memory page by page, and V8 collects all garbage each time. So once it
/// has grown, this grows it by a quarter.
pub(super) fn make_room() -> Result<(), JsError> {
    static PAGES: AtomicUsize = AtomicUsize::new(0);
    let pages = memory_size(0);
    if pages > PAGES.load(Relaxed) {
        let mut room = Vec::<u8>::new();
        room.try_reserve(pages / 4 * PAGE_BYTES).map_err(|_| {
            JsError::new("too many games are in memory: call free() on those that are done with")
        })?;
        black_box(room);
        PAGES.store(memory_size(0), Relaxed);
    }
    Ok(())
}
