//! The xtask's commands that run the engine, and so need an optimised build.

mod matches;
mod position;
mod signature;
mod speed;
mod training;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Play the engine against another version of itself
    Match(matches::Match),
    /// Count the nodes of some searches to a fixed depth
    Signature,
    /// Play games for the model to learn from
    SelfPlay(training::SelfPlay),
    /// Fit the engine's weights to the stored games
    Fit(training::Fit),
    /// The native half of `bench speed`
    #[command(hide = true)]
    Speed,
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Match(task) => task.run(),
        Task::Signature => signature::count().map(|nodes| println!("{nodes}")),
        Task::SelfPlay(task) => task.run(),
        Task::Fit(task) => task.run(),
        Task::Speed => speed::answer(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
