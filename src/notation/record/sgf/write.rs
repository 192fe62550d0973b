use super::syntax::escaped;
use super::{COLOURS, GOMOKU};
use crate::notation::GameRecord;
use crate::rules::{Cell, Player, Rules, Settings, Status};

pub fn write(record: &GameRecord, side_line: &[Cell]) -> String {
    let (settings, game) = (record.position.settings(), record.position.moves());
    let shared = game
        .iter()
        .zip(side_line)
        .take_while(|(a, b)| a == b)
        .count();
    let from = |moves: &[Cell], turn| nodes(settings, &moves[turn..], turn);
    let moves = match shared < side_line.len() && !game.is_empty() {
        true => {
            // After the game's last move, a side line would become part of it.
            let shared = shared.min(game.len() - 1);
            let start = from(&game[..shared], 0);
            format!(
                "{start}\n({})\n({})",
                from(game, shared),
                from(side_line, shared)
            )
        }
        false => from(game, 0),
    };
    format!("(;{}\n{moves})\n", root(record))
}

fn root(record: &GameRecord) -> String {
    let settings = record.position.settings();
    let size = match (settings.width(), settings.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let rules = match settings.rules() {
        Rules::Exact => "Standard",
        _ => "Freestyle",
    };
    let mut root = format!("GM[{GOMOKU}]FF[4]CA[UTF-8]SZ[{size}]RU[{rules}]");
    for (colour, name) in COLOURS.iter().zip(&record.details.names) {
        if !name.is_empty() {
            root += &format!("P{colour}[{}]", escaped(name));
        }
    }
    let how = if record.resigned().is_some() { "R" } else { "" };
    match record.details.result {
        Some(Status::Winner(winner)) => root += &format!("RE[{}+{how}]", COLOURS[winner.index()]),
        Some(Status::Draw) => root += "RE[0]",
        _ => {}
    }
    if settings.first() != Player::A {
        root += &format!("PL[{}]", COLOURS[settings.first().index()]);
    }
    root
}

/// The first of them is made after so many.
fn nodes(settings: Settings, moves: &[Cell], turn: usize) -> String {
    let node = |(turn, cell): (usize, &Cell)| {
        let (colour, row) = (
            COLOURS[settings.mover(turn).index()],
            char::from(b'a' + cell.row()),
        );
        format!(";{colour}[{}{row}]", cell.column_letter())
    };
    (turn..).zip(moves).map(node).collect()
}
