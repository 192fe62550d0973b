//! The terminal game, the solver and the analysis.

// In WebAssembly there is no terminal, and only the library is of use.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod flags;
mod screen;
mod terminal_game;

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use flags::Task;
use screen::Screen;
use tictactoe::internal::{Lines, Session, exit_code};

fn main() -> ExitCode {
    exit_code(match flags::read().unwrap_or_else(|error| error.exit()) {
        Task::Play(session) => play(*session),
        Task::Report(lines) => writeln!(io::stdout(), "{}", lines.join("\n")),
    })
}

fn play(session: Session) -> io::Result<()> {
    let (input, output) = (io::stdin().lock(), io::stdout().lock());
    let screen = Screen {
        has_prompt: input.is_terminal() && output.is_terminal(),
        has_colour: screen::wants_colour(output.is_terminal(), |name| env::var_os(name)),
        output,
    };
    terminal_game::play(session, Lines::new(input), screen)
}
