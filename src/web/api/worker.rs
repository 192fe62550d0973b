use std::time::Duration;

use wasm_bindgen::prelude::*;

use crate::game::answer;

const THINKING_TIME: Duration = Duration::from_secs(1);

/// The whole job of the page's worker. Not part of the public interface.
#[wasm_bindgen]
pub fn answer_question(question: &[u8]) -> Option<Vec<u8>> {
    let question = postcard::from_bytes(question).ok()?;
    postcard::to_allocvec(&answer(&question, THINKING_TIME)?).ok()
}
