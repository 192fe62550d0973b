//! Piskvork's `.psq`: a heading, a line for each move, and then perhaps the engines' names.

use super::transcript::Transcript;
use crate::error::{Error, RecordErrorKind};
use crate::record::text::{filled_lines, is_blank, read_number};
use crate::record::{GameRecord, Name};
use crate::rules::{Cell, Player};

const HEADING: &str = "Piskvorky";

/// What follows the heading's word.
pub fn find(text: &str) -> Option<&str> {
    let (word, rest) = text
        .trim_start_matches(is_blank)
        .split_at_checked(HEADING.len())?;
    word.eq_ignore_ascii_case(HEADING).then_some(rest)
}

pub(super) fn read(text: &str) -> Result<Transcript, Error> {
    let mut lines = filled_lines(text).peekable();
    // The size, both players' levels, and who starts.
    let heading: Vec<_> = parts(lines.next().unwrap_or_default()).take(3).collect();
    let mut transcript = Transcript {
        first: (heading.get(2) == Some(&"1")).then_some(Player::B),
        ..Transcript::default()
    };
    transcript.set_size(heading[0])?;
    while let Some(cell) = lines.peek().and_then(|line| point(line)) {
        transcript.moves.push(cell);
        lines.next();
    }
    let rest: Vec<_> = lines.collect();
    let is_next_game = |line: &&str| find(line).is_some_and(|rest| rest.contains(','));
    let trailer = rest.split(is_next_game).next().unwrap_or_default();
    transcript.file.has_more_games = trailer.len() < rest.len();
    // A damaged move must not pass for the end of the game.
    if let [first, ..] = *trailer
        && (first.contains(',') || trailer.iter().any(|line| point(line).is_some()))
    {
        let (text, number) = (first.into(), transcript.number());
        return Err(RecordErrorKind::NotAPoint { text, number }.into());
    }
    if let [first, second, ..] = *trailer
        && [first, second]
            .iter()
            .all(|line| line.parse::<i32>().is_err())
    {
        transcript.names = [first, second, "", ""].map(engine_name);
    }
    // Gomocup's files end with the tournament's name: `1,Standard2`.
    if let Some((_, tournament)) = trailer.last().and_then(|line| line.split_once(',')) {
        transcript.set_rules(
            tournament
                .split(|c: char| !c.is_alphabetic())
                .next()
                .unwrap_or_default(),
        );
    }
    Ok(transcript)
}

/// The heading seats two people, so that Piskvork does not play on by itself.
pub fn write(record: &GameRecord) -> String {
    let settings = record.settings();
    let (width, height, first) = (
        settings.width(),
        settings.height(),
        settings.first().index(),
    );
    let mut text = format!("{HEADING} {width}x{height}, 0:0, {first}\n");
    for cell in record.moves() {
        text += &format!("{},{},0\n", cell.column() + 1, cell.row() + 1);
    }
    text + "-1\n"
}

fn parts(line: &str) -> impl Iterator<Item = &str> {
    line.split(',').map(|part| part.trim_matches(is_blank))
}

/// A column and a row, counted from 1. The time that follows them is not kept.
fn point(line: &str) -> Option<Cell> {
    let mut numbers = parts(line).map(|part| u8::try_from(read_number(part)?.checked_sub(1)?).ok());
    Some(Cell::new(numbers.next()??, numbers.next()??))
}

/// `Rapfi` of `C:\engines\pbrain-Rapfi.exe`.
fn engine_name(path: &str) -> Option<Name> {
    let file = path.rsplit(['\\', '/']).next().unwrap_or(path);
    let file = file.trim_start_matches("pbrain-");
    Name::new(file.trim_end_matches(".exe").trim_end_matches(".zip"))
}
