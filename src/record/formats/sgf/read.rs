//! Reads a file's root and its main line, which must keep to the rules.

use super::syntax::{Property, Token, first_tree, unescaped};
use super::{GOMOKU, LETTERS, SET_UP, player_of, point, points, variations};
use crate::error::{Error, RecordErrorKind};
use crate::record::formats::transcript::{ReadOptions, RecordFile, Transcript};
use crate::record::{Name, is_blank};
use crate::rules::{Cell, Player, Rules};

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

/// The first tree, and the text after it. A tree that cannot be read takes all the rest.
pub fn first_game(text: &str) -> (&str, &str) {
    let rest = first_tree(text).map_or("", |(_, rest)| rest);
    text.split_at(text.len() - rest.len())
}

pub fn read(text: &str, options: ReadOptions) -> Result<RecordFile, Error> {
    let (tokens, _) = first_tree(text)?;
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

    let first_move = properties
        .iter()
        .position(|it| player_of(&it.name).is_some());
    let (set_up, play) = properties.split_at(first_move.unwrap_or(properties.len()));
    let next = play
        .first()
        .map(|first| first.name.as_str())
        .or(value("PL"));
    add_set_up(
        &mut transcript,
        set_up,
        next.and_then(|it| player_of(&it.to_ascii_uppercase())),
    )?;
    if options.rules.or(transcript.rules) == Some(Rules::Renju)
        && transcript.first != Some(Player::A)
        && transcript.set_up.is_none()
    {
        return Err(RecordErrorKind::OutOfTurn { number: 1 }.into());
    }
    for property in play {
        add_move(&mut transcript, property)?;
    }
    let mut file = transcript.replay(ReadOptions {
        current: None,
        ..options
    })?;
    variations::add(&mut file.record, &tokens, text);
    if options.rules.is_some() {
        file.record.remove_tag("RU");
    }
    Ok(file)
}

/// Where the file does not say who moves next, Black does unless it has more stones.
fn add_set_up(
    transcript: &mut Transcript,
    set_up: &[&Property],
    next: Option<Player>,
) -> Result<(), Error> {
    // A later property overwrites an earlier one.
    let mut owners = [[None; LETTERS as usize]; LETTERS as usize];
    let set_up = Vec::from_iter(set_up.iter().filter(|it| SET_UP.contains(&&*it.name)));
    for Property { name, values } in &set_up {
        let owner = player_of(&name[1..]);
        for value in values.iter().filter(|value| !value.is_empty()) {
            let text = (*value).into();
            let cells = points(value).ok_or(RecordErrorKind::NotASetUpPoint { text })?;
            cells.for_each(|it| owners[usize::from(it.row())][usize::from(it.column())] = owner);
        }
    }
    let stones = (0..).zip(owners).flat_map(|(row, owners)| {
        let stone = move |(column, owner)| Some(Cell::new(column, row)).zip(owner);
        (0..).zip(owners).filter_map(stone)
    });
    transcript.set_up = (!set_up.is_empty()).then(|| stones.collect());
    let stones = transcript.set_up.as_deref().unwrap_or_default();
    let black = stones
        .iter()
        .filter(|(_, owner)| *owner == Player::A)
        .count();
    let by_count = if 2 * black > stones.len() {
        Player::B
    } else {
        Player::A
    };
    transcript.first = next.or(Some(by_count));
    Ok(())
}

fn add_move(
    transcript: &mut Transcript,
    Property { name, values }: &Property,
) -> Result<(), Error> {
    let number = transcript.number();
    let Some(player) = player_of(name) else {
        return match SET_UP.contains(&&**name) {
            true => Err(RecordErrorKind::SetUpStones { number }.into()),
            false => Ok(()),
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
