//! Makes the values that `Game` hands to JavaScript.

use std::cell::RefCell;

use fnv::FnvHashMap;
use js_sys::{Array, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::rules::{Board, CellSet, Player, Status};

#[wasm_bindgen]
extern "C" {
    // It is in www/pkg/glue.js.
    #[wasm_bindgen(js_name = indicesAt)]
    fn indices_at(words: *const u32, count: usize) -> Array;
}

/// A player's letter.
#[wasm_bindgen(js_name = Player)]
#[derive(Clone, Copy)]
pub enum Letter {
    A = "A",
    B = "B",
    C = "C",
    D = "D",
}

impl Letter {
    pub(super) fn of(player: Player) -> Self {
        [Self::A, Self::B, Self::C, Self::D][player.index()]
    }
}

pub(super) fn cells(cells: &CellSet, board: Board) -> Array {
    // With no gaps between the rows, a bit's place is its cell's index. 400 cells fill 13 words.
    let mut words = [0; 14];
    for (row, &columns) in cells.rows()[..board.height()].iter().enumerate() {
        let start = row * board.width();
        let bits = u64::from(columns) << (start % 32);
        words[start / 32] |= bits as u32;
        words[start / 32 + 1] = (bits >> 32) as u32;
    }
    indices_at(words.as_ptr(), cells.count_on(board))
}

/// Each is spelt once, as that takes as long as a move.
pub(super) fn status(status: Status) -> JsString {
    thread_local!(static SPELT: RefCell<FnvHashMap<Status, JsString>> = RefCell::default());
    let spell = || status.to_string().into();
    SPELT.with_borrow_mut(|spelt| spelt.entry(status).or_insert_with(spell).clone())
}

pub(super) fn object(properties: &[(&str, JsValue)]) -> Result<Object, JsValue> {
    let object = Object::new();
    for (name, value) in properties {
        Reflect::set(&object, &(*name).into(), value)?;
    }
    Ok(object)
}
