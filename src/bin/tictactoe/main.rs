//! The terminal game.

// In WebAssembly there is no terminal, and only the library is of use.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod flags;
mod lines;
mod screen;
mod terminal_game;

use std::env;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use lines::Lines;
use screen::Screen;

fn main() -> ExitCode {
    let table = flags::read().unwrap_or_else(|error| error.exit());
    let (input, output) = (io::stdin().lock(), io::stdout().lock());
    let screen = Screen {
        has_prompt: input.is_terminal() && output.is_terminal(),
        has_colour: screen::wants_colour(output.is_terminal(), |name| env::var_os(name)),
        output,
    };
    match terminal_game::play(table, Lines::new(input), screen) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            // Unlike `eprintln!`, this cannot panic when standard error is closed too.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
