//! Sets up, builds, serves and tests the game: `cargo xtask --help`.

mod bench;
mod browser;
mod checks;
mod conda;
mod debian;
mod icons;
mod lab;
mod markup;
mod module;
mod node;
mod page;
mod profile;
mod project;
mod serve;
mod site;
mod split;
mod wasm_toolchain;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// Each command first installs whatever it needs and cannot find.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the static site into dist/
    Build,
    /// Build the site and serve it on this computer
    Serve {
        /// The port to use [default: 8080, or the next free one]
        #[arg(long)]
        port: Option<u16>,
    },
    /// Run every test, the browser's included
    Test {
        /// Also play in Firefox and WebKit (Linux only)
        #[arg(long)]
        all_browsers: bool,
    },
    /// Run rustfmt, clippy (native and wasm32), actionlint, ESLint, Prettier and the type checker
    Lint,
    /// Measure the WebAssembly build: the figures of docs/performance.md
    Bench {
        /// What to measure [default: all]
        parts: Vec<bench::Part>,
    },
    /// Play the engine against another version of itself: score, Elo and a sequential test
    Match(lab::Arguments),
    /// Count the nodes of some searches to a fixed depth. A refactor must not change the number.
    Signature(lab::Arguments),
    /// Play games for the engine's model to learn from
    SelfPlay(lab::Arguments),
    /// Fit the model's weights to the stored games
    Fit(lab::Arguments),
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Build => site::build(),
        Task::Serve { port } => {
            // A busy port should be reported before the build, not after it.
            let listener = serve::bind(port)?;
            site::build()?;
            serve::run(listener, &project::dist())
        }
        Task::Test { all_browsers } => checks::test(all_browsers),
        Task::Lint => checks::lint(),
        Task::Bench { parts } => bench::run_parts(&parts),
        Task::Match(arguments) => lab::hand_over("match", arguments),
        Task::Signature(arguments) => lab::hand_over("signature", arguments),
        Task::SelfPlay(arguments) => lab::hand_over("self-play", arguments),
        Task::Fit(arguments) => lab::hand_over("fit", arguments),
    }
}
