//! Piskvork's `.psq`: a heading, a line for each move, and then perhaps the engines' names
//! and the result.

use super::transcript::Transcript;
use crate::error::{Error, RecordErrorKind};
use crate::record::text::{LINE_ENDS, filled_lines, is_blank, read_number};
use crate::record::{Ending, GameRecord, Name};
use crate::rules::{Cell, Player};

const HEADING: &str = "Piskvorky";
/// Piskvork's codes for a game that the side to move has lost.
const OUT_OF_TIME: &str = "15";
const FAILED: &str = "-2";

/// What follows the heading's word.
pub fn find(text: &str) -> Option<&str> {
    let (word, rest) = text
        .trim_start_matches(is_blank)
        .split_at_checked(HEADING.len())?;
    word.eq_ignore_ascii_case(HEADING).then_some(rest)
}

/// The first game, and the text from the next heading on.
pub(super) fn first_game(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_blank);
    let is_heading = |line: &str| find(line).is_some_and(|rest| rest.contains(','));
    let lines = text.split_inclusive(LINE_ENDS).enumerate();
    let own = lines.take_while(|&(place, line)| place == 0 || !is_heading(line));
    text.split_at(own.map(|(_, line)| line.len()).sum())
}

pub(super) fn read(text: &str) -> Result<Transcript, Error> {
    let mut lines = filled_lines(find(text).unwrap_or_default()).peekable();
    // The size, both players' levels, and who starts.
    let heading: Vec<_> = parts(lines.next().unwrap_or_default()).take(3).collect();
    let mut transcript = Transcript {
        first: (heading.get(2) == Some(&"1")).then_some(Player::B),
        ..Transcript::default()
    };
    transcript.set_size(heading[0])?;
    while let Some(cell) = lines.peek().and_then(|line| point(line)) {
        transcript.moves.push(cell);
        transcript.times.push(lines.next().and_then(time));
    }
    read_trailer(&Vec::from_iter(lines), &mut transcript)?;
    Ok(transcript)
}

/// The engines' names, Piskvork's code for how the game ended, and Gomocup's line: `1,Standard2`.
fn read_trailer(mut lines: &[&str], transcript: &mut Transcript) -> Result<(), Error> {
    let verdict = lines.last().and_then(|line| line.split_once(','));
    let verdict = verdict.filter(|(_, name)| name.contains(char::is_alphabetic));
    let is_code = |line: &&str| line.parse::<i32>().is_ok();
    let code = lines.iter().copied().find(is_code);
    let is_given_away = matches!(code, Some(OUT_OF_TIME | FAILED))
        || verdict.is_some_and(|(winner, _)| winner != "0");
    let is_move = |line: &&str| line.contains(',') && parts(line).all(|part| is_code(&part));
    // A move off the board can end a game, but a damaged one must not pass for the end.
    if is_given_away && lines.first().is_some_and(is_move) {
        lines = &lines[1..];
    }
    if let [first, ..] = *lines
        && (first.contains(',') && (verdict.is_none() || lines.len() > 1)
            || lines.iter().any(is_move))
    {
        let (text, number) = (first.into(), transcript.number());
        return Err(RecordErrorKind::NotAPoint { text, number }.into());
    }
    if let [first, second, ..] = *lines
        && ![first, second].iter().any(is_code)
    {
        transcript.names = [first, second, "", ""].map(engine_name);
    }
    if let Some((_, tournament)) = verdict {
        let mut words = tournament.split(|c: char| !c.is_alphabetic());
        transcript.set_rules(words.next().unwrap_or_default());
    }
    let is_refused = |(last, earlier): (&Cell, &[Cell])| {
        earlier.contains(last)
            || is_given_away && transcript.board.is_some_and(|it| !it.contains(*last))
    };
    let is_foul = transcript.moves.split_last().is_some_and(is_refused);
    transcript
        .moves
        .truncate(transcript.moves.len() - usize::from(is_foul));
    // Gomocup's number names an engine and no colour, but an engine can lose only on its own turn.
    let mover = (transcript.first.unwrap_or(Player::A)).after(transcript.moves.len(), 2);
    transcript.ending = match code {
        Some(OUT_OF_TIME) => Some(Ending::OutOfTime(mover)),
        _ if is_foul || is_given_away => Some(Ending::Foul(mover)),
        _ => verdict.map(|_| Ending::Agreed),
    };
    transcript.file.lacks_result = true;
    Ok(())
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
    for (cell, time) in record.moves().into_iter().zip(record.times()) {
        let (column, row) = (cell.column() + 1, cell.row() + 1);
        text += &format!("{column},{row},{}\n", time.unwrap_or(0));
    }
    text + "-1\n"
}

fn parts(line: &str) -> impl Iterator<Item = &str> {
    line.split(',').map(|part| part.trim_matches(is_blank))
}

/// A column and a row, counted from 1.
fn point(line: &str) -> Option<Cell> {
    let mut numbers = parts(line).map(|part| u8::try_from(read_number(part)?.checked_sub(1)?).ok());
    Some(Cell::new(numbers.next()??, numbers.next()??))
}

/// The milliseconds that follow a point. A move that was not timed has 0.
fn time(line: &str) -> Option<u32> {
    parts(line).nth(2)?.parse().ok().filter(|&it| it > 0)
}

/// `Rapfi` of `C:\engines\pbrain-Rapfi.exe`.
fn engine_name(path: &str) -> Option<Name> {
    let file = path.rsplit(['\\', '/']).next().unwrap_or(path);
    let file = file.trim_start_matches("pbrain-");
    Name::new(file.trim_end_matches(".exe").trim_end_matches(".zip"))
}
