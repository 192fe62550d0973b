//! The engine for gomoku programs and tournament managers, over the Gomocup protocol.

// In WebAssembly there is no standard input, and only the library is of use.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod allowance;
mod brain;
mod conversation;
mod inbox;
mod message;
mod pace;

use std::io;
use std::process::ExitCode;

use tictactoe::internal::exit_code;

use crate::inbox::Inbox;

fn main() -> ExitCode {
    exit_code(conversation::hold(
        &Inbox::of_standard_input(),
        io::stdout().lock(),
    ))
}
