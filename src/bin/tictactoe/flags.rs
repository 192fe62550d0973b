//! The command line. Each flag is a key of a link, and is read by the same code.

use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Command, value_parser};
use tictactoe::internal::{Fields, Link, Seat, Session, roster};
use tictactoe::{Error, SearchOptions, Solution};

const MOVES_HELP: &str = "Moves already made, such as b2a1c3";

pub enum Task {
    Play(Session),
    Report(Solution),
}

pub fn read() -> Result<Task, clap::Error> {
    let mut command = command();
    let given = command.try_get_matches_from_mut(std::env::args_os())?;
    let task = match given.subcommand() {
        None => session(&given).map(Task::Play),
        Some((_, given)) => solve(given).map(Task::Report),
    };
    // The usage line of an error is that of the command that was given.
    let solve = given
        .subcommand_name()
        .and_then(|name| command.find_subcommand(name).cloned());
    task.map_err(|fault| {
        solve
            .unwrap_or(command)
            .error(ErrorKind::ValueValidation, fault)
    })
}

/// Here, so that a finished game is refused like any other bad flag.
fn solve(given: &ArgMatches) -> Result<Solution, Error> {
    let mut options = SearchOptions::default();
    if let Some(&ms) = given.get_one::<u32>("ms") {
        options = options.with_time(Duration::from_millis(ms.into()));
    }
    session(given)?.game().solve(options)
}

fn session(given: &ArgMatches) -> Result<Session, Error> {
    let mut fields = Fields::default();
    for key in given.ids().map(clap::Id::as_str) {
        if let Ok(Some(value)) = given.try_get_one::<String>(key) {
            fields.put(key, value);
        }
    }
    Session::open(&Link::take_from(&mut fields)?)
}

fn command() -> Command {
    let most = roster().count();
    let seats: Vec<_> = Seat::all().map(|(name, _)| name).collect();
    let seat_flags = roster().map(|(player, _)| {
        let help = format!(
            "Who plays as {player}: {} [default: human]",
            seats.join(", ")
        );
        flag(&player.to_string().to_lowercase(), "SEAT", &help)
    });
    Command::new("tictactoe")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Plays tic-tac-toe, or k in a row on a bigger board, with people or the computer.")
        .args([
            flag(
                "board",
                "WxHxK",
                "3 to 20 columns and rows, 3 to 8 in a row [default: 3x3x3]",
            ),
            flag("players", "N", &format!("2 to {most} [default: 2]")),
            flag("first", "PLAYER", "Who starts, by letter [default: a]"),
        ])
        .args(seat_flags)
        .args([
            flag("undos", "N", "0 to 9 a game [default: no limit]"),
            flag("moves", "LIST", MOVES_HELP),
        ])
        .after_help("Any seat but human is the computer, at that level.\nExample: tictactoe --board 5x5x4 --b hard")
        .args_conflicts_with_subcommands(true)
        .subcommand(solve_command())
}

fn solve_command() -> Command {
    Command::new("solve")
        .about("Prints win, draw, loss or unknown for the side to move, then its best move")
        .args([
            Arg::new("board")
                .value_name("WxHxK")
                .required(true)
                .help("A board for two, such as 5x5x4"),
            flag("moves", "LIST", MOVES_HELP),
            flag("ms", "N", "The most milliseconds to spend [default: 1000]")
                .value_parser(value_parser!(u32)),
        ])
}

fn flag(name: &str, value: &'static str, help: &str) -> Arg {
    Arg::new(name.to_owned())
        .long(name.to_owned())
        .value_name(value)
        .allow_negative_numbers(true)
        .help(help.to_owned())
}
