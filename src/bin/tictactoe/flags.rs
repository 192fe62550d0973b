//! The command line. Each flag is a key of a link, and is read by the same code.

use clap::error::ErrorKind;
use clap::{Arg, Command};
use tictactoe::internal::{Fields, Link, Seat, Table, roster};

pub fn read() -> Result<Table, clap::Error> {
    let mut command = command();
    let given = command.try_get_matches_from_mut(std::env::args_os())?;
    let mut fields = Fields::default();
    for key in given.ids().map(clap::Id::as_str) {
        if let Some(value) = given.get_one::<String>(key) {
            fields.put(key, value);
        }
    }
    let table = Link::take_from(&mut fields).and_then(|link| Table::open(&link));
    table.map_err(|fault| command.error(ErrorKind::ValueValidation, fault))
}

fn command() -> Command {
    let most = roster().count();
    let seats: Vec<_> = Seat::all().map(|(name, _)| name).collect();
    let seat_flags = roster().map(|(player, _)| {
        let help = format!(
            "Who plays as {player}: {} [default: human]",
            seats.join(" or ")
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
            flag("moves", "LIST", "Moves already made, such as b2a1c3"),
        ])
        .after_help("Any seat but human is the computer, at that level.\nExample: tictactoe --board 5x5x4 --b best")
}

fn flag(name: &str, value: &'static str, help: &str) -> Arg {
    Arg::new(name.to_owned())
        .long(name.to_owned())
        .value_name(value)
        .allow_negative_numbers(true)
        .help(help.to_owned())
}
