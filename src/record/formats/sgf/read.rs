//! Reads a file's root and its main line, which must keep to the rules.

use super::syntax::{Property, Token, find, first_tree, unescaped};
use super::{GOMOKU, player_of, point, variations};
use crate::error::{Error, RecordErrorKind};
use crate::record::formats::transcript::{ReadOptions, RecordFile, Transcript};
use crate::record::{Name, is_blank};
use crate::rules::{Board, Cell, Player, Rules};

/// A file that names no game is one of Go.
const DEFAULT_GAME: &str = "1";
/// Many gomoku programs write Go's number or none, and name the game in one of these properties.
const TELLING: [&str; 8] = ["GM", "RU", "GN", "EV", "GC", "AP", "PC", "SO"];
const NAMES_OF_THE_GAME: [&str; 11] = [
    "gomoku",
    "go-moku",
    "renju",
    "gobang",
    "five in a row",
    "五子",
    "五目",
    "连珠",
    "連珠",
    "오목",
    "рэндзю",
];
/// Older programs write it for a pass, on a board that has no such point.
const OLD_PASS: &str = "tt";

pub fn read(text: &str, options: ReadOptions) -> Result<RecordFile, Error> {
    let (tokens, rest) = first_tree(text)?;
    // The main line is the first to end.
    let main_line = tokens
        .iter()
        .take_while(|(_, it)| !matches!(it, Token::Close));
    let properties = Vec::from_iter(main_line.filter_map(|(_, token)| match token {
        Token::Property(property) => Some(property),
        _ => None,
    }));
    let value = |name: &str| {
        let property = properties.iter().find(|property| property.name == name)?;
        Some(property.values[0].trim_matches(is_blank))
    };
    let game = value("GM").unwrap_or(DEFAULT_GAME);
    let is_named = (TELLING.iter().filter_map(|tag| value(tag))).any(|text| {
        (NAMES_OF_THE_GAME.iter()).any(|name| text.to_ascii_lowercase().contains(name))
    });
    if !(game == GOMOKU || is_named || options.is_gomoku || options.rules.is_some()) {
        let text = game.into();
        return Err(RecordErrorKind::OtherGame {
            text,
            is_go: game == DEFAULT_GAME,
        }
        .into());
    }
    let mut transcript = Transcript::default();
    if let Some(size) = value("SZ") {
        transcript.set_size(size)?;
    }
    transcript.set_rules(value("RU").unwrap_or_default());
    match value("RE").unwrap_or_default() {
        "0" | "Draw" => transcript.set_result("1/2-1/2"),
        result => transcript.set_result(result),
    };
    transcript.names = ["PB", "PW", "", ""].map(|tag| Name::new(&unescaped(value(tag)?)));
    transcript.file.has_more_games = find(rest).is_some();

    let first_move = properties
        .iter()
        .position(|it| player_of(&it.name).is_some());
    let (set_up, play) = properties.split_at(first_move.unwrap_or(properties.len()));
    let next = play
        .first()
        .map(|first| first.name.as_str())
        .or(value("PL"));
    add_set_up(&mut transcript, set_up, next.and_then(player_of))?;
    if options.rules.or(transcript.rules) == Some(Rules::Renju)
        && transcript.first != Some(Player::A)
    {
        return Err(RecordErrorKind::OutOfTurn { number: 1 }.into());
    }
    for property in play {
        add_move(&mut transcript, property)?;
    }
    let set_up_count =
        transcript.moves.len() - play.iter().filter_map(|it| player_of(&it.name)).count();
    let mut file = transcript.replay(ReadOptions {
        current: None,
        ..options
    })?;
    variations::add(&mut file.record, set_up_count, &tokens, text);
    if options.rules.is_some() {
        file.record.remove_tag("RU");
    }
    Ok(file)
}

/// Set-up stones become the first moves, if the two sides could have played them in turn.
fn add_set_up(
    transcript: &mut Transcript,
    set_up: &[&Property],
    next: Option<Player>,
) -> Result<(), Error> {
    let unplayable = || RecordErrorKind::SetUpStones { number: 1 };
    let mut stones = [Vec::new(), Vec::new()];
    for Property { name, values } in set_up {
        let side = match name.as_str() {
            "AB" => &mut stones[0],
            "AW" => &mut stones[1],
            "AE" => return Err(unplayable().into()),
            _ => continue,
        };
        for value in values.iter().filter(|value| !value.is_empty()) {
            side.extend(points(value).ok_or_else(unplayable)?);
            if side.len() > usize::from(*Board::SIDES.end()).pow(2) {
                return Err(unplayable().into());
            }
        }
    }
    let [black, white] = stones.each_ref().map(Vec::len);
    let first = match next {
        _ if black == white => next.unwrap_or(Player::A),
        None | Some(Player::B) if black == white + 1 => Player::A,
        None | Some(Player::A) if white == black + 1 => Player::B,
        _ => return Err(unplayable().into()),
    };
    let in_turn = (0..black + white).map(|turn| stones[first.after(turn, 2).index()][turn / 2]);
    (transcript.first, transcript.moves) = (Some(first), in_turn.collect());
    Ok(())
}

fn add_move(
    transcript: &mut Transcript,
    Property { name, values }: &Property,
) -> Result<(), Error> {
    let number = transcript.number();
    let Some(player) = player_of(name) else {
        return match name.as_str() {
            "AB" | "AW" | "AE" => Err(RecordErrorKind::SetUpStones { number }.into()),
            _ => Ok(()),
        };
    };
    if transcript.first.map(|first| first.after(number - 1, 2)) != Some(player) {
        return Err(RecordErrorKind::OutOfTurn { number }.into());
    }
    let value = values.join("][");
    let value = value.trim_matches(is_blank);
    let is_off_board = |cell| transcript.board.is_some_and(|board| !board.contains(cell));
    if value.is_empty() || value == OLD_PASS && point(value).is_some_and(is_off_board) {
        return Err(RecordErrorKind::Pass { number }.into());
    }
    let text = value.into();
    let cell = point(value).ok_or(RecordErrorKind::NotAPoint { text, number })?;
    transcript.moves.push(cell);
    Ok(())
}

/// One point, or all of a rectangle: `aa:bc`.
fn points(value: &str) -> Option<impl Iterator<Item = Cell>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (point(from)?, point(to)?);
    let row_of = move |row| (from.column()..=to.column()).map(move |column| Cell::new(column, row));
    Some((from.row()..=to.row()).flat_map(row_of))
}
