//! Sets up, builds, serves and tests the game: `cargo xtask --help`.

mod assets;
mod bench;
mod broker;
mod browser;
mod checks;
mod conda;
mod debian;
mod host;
mod icons;
mod inline;
mod lab;
mod languages;
mod markup;
mod module;
mod node;
mod package;
mod page;
mod phrases;
mod ports;
mod profile;
mod project;
mod relay;
mod serve;
mod site;
mod sources;
mod split;
mod wasm_toolchain;

use std::process::ExitCode;
use std::sync::mpsc;

use anyhow::Result;
use clap::Parser;

/// Each command first installs whatever it needs and cannot find.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the static site into dist/
    Build {
        /// The MQTT broker for live play, such as wss://example.org/mqtt, with USER:PASSWORD@
        /// before the host if it needs them. Every visitor can read those. [default: no live play]
        #[arg(long, value_name = "ADDRESS")]
        relay: Option<relay::Relay>,
    },
    /// Build the site and serve it on this computer
    Serve {
        /// The port to use [default: 8080, or the next free one]
        #[arg(long)]
        port: Option<u16>,
        /// This computer's address or name on the network, or 0.0.0.0 for all of them
        #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
        host: host::Host,
        /// Also start a broker, for live play
        #[arg(long)]
        live: bool,
    },
    /// Run every test, the browser's included
    Test {
        /// Also play in Firefox and WebKit, and through nginx (Linux only)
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
    /// Measure the computer's proposals and choices in Swap2
    Swap(lab::Arguments),
    /// Compare the chances of `analyse` with the results of self-play
    Calibrate(lab::Arguments),
    /// Make the shipped puzzles from the engine's own games
    Puzzles(lab::Arguments),
    /// Make the opening book of four in a row
    Book(lab::Arguments),
    /// Score positions of four in a row exactly, with no book
    Score(lab::Arguments),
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
        Task::Build { relay } => site::build_into(&project::dist(), relay.as_ref()),
        Task::Serve { port, host, live } => serve(port, &host, live),
        Task::Test { all_browsers } => checks::test(all_browsers),
        Task::Lint => checks::lint(),
        Task::Bench { parts } => bench::run_parts(&parts),
        Task::Match(arguments) => lab::hand_over("match", arguments),
        Task::Signature(arguments) => lab::hand_over("signature", arguments),
        Task::SelfPlay(arguments) => lab::hand_over("self-play", arguments),
        Task::Fit(arguments) => lab::hand_over("fit", arguments),
        Task::Swap(arguments) => lab::hand_over("swap", arguments),
        Task::Calibrate(arguments) => lab::hand_over("calibrate", arguments),
        Task::Puzzles(arguments) => lab::hand_over("puzzles", arguments),
        Task::Book(arguments) => lab::hand_over("book", arguments),
        Task::Score(arguments) => lab::hand_over("score", arguments),
    }
}

fn serve(port: Option<u16>, host: &host::Host, is_live: bool) -> Result<()> {
    // A busy port should be reported before the build, not after it.
    let listener = serve::bind(host.bound, port)?;
    let port = listener.local_addr()?.port();
    let scratch = tempfile::tempdir()?;
    let (mut folder, mut relay, mut broker) = (project::dist(), None, None);
    if is_live {
        let broker_port = broker::port_beside(host.bound, port)?;
        // Someone might publish `dist/`, so it must not name this computer's broker.
        folder = scratch.path().join("site");
        relay = Some(format!("ws://{}:{broker_port}", host.name).parse::<relay::Relay>()?);
        broker = Some((broker::set_up()?, broker_port));
    }
    site::build_into(&folder, relay.as_ref())?;
    let _server = serve::start(listener, &folder)?;
    // The handler is set before the broker starts, so that no signal can leave the broker behind.
    let (stop, stopped) = mpsc::channel();
    ctrlc::set_handler(move || _ = stop.send(()))?;
    let broker = broker.map(|(program, port)| broker::Broker::start(program, host, port));
    let _running = broker.transpose()?;
    let address = format!("http://{}:{port}/", host.name);
    println!("Play at {address} (Ctrl+C stops the server)");
    println!("The small page is at {address}simple/");
    if let Some(relay) = relay {
        println!("Live games go through {}", relay.address());
    }
    Ok(stopped.recv()?)
}
