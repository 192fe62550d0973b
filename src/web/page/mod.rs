//! Connects `index.html` to the app: events in, effects and a view out.
//!
//! What draws knows nothing of `tab::Page`. What takes input sends it events.

mod announce;
mod board;
mod buttons;
mod by_ear;
mod cards;
mod choices;
mod clicks;
mod dialogs;
mod dom;
mod files;
mod games;
mod help;
mod invite;
mod language;
mod links;
mod live;
mod marks;
mod my_games;
mod panel;
mod parts;
mod puzzles;
mod review;
mod sound;
mod start;
mod storage;
mod tab;
mod words;
mod worker;

// Smaller than the default.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
