use std::time::Duration;

use wasm_bindgen::prelude::*;

use crate::game::answer;

/// The whole job of the page's worker. Not part of the public interface.
#[wasm_bindgen]
pub fn answer_question(question: &[u8]) -> Option<Vec<u8>> {
    let (search, thinking_ms): (_, u32) = postcard::from_bytes(question).ok()?;
    postcard::to_allocvec(&answer(&search, Duration::from_millis(thinking_ms.into()))?).ok()
}
