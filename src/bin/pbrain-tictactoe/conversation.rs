//! Reads the manager's commands and writes the replies. Those that start with YX are Yixin-Board's.

use std::io::{self, Write};

use tictactoe::internal::TerminalMessage;
use tictactoe::internal::kernel::TranspositionTable;
use tictactoe::{Cell, Player};

use crate::brain::{Brain, ENGINE, OPPONENT, OrError};
use crate::inbox::Inbox;

const ABOUT: &str = concat!(
    r#"name="tictactoe", version=""#,
    env!("CARGO_PKG_VERSION"),
    '"'
);

/// Answers until END or the end of input.
pub fn hold(lines: &Inbox, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain::new(lines.stop.clone());
    while let Some(line) = lines.next_line()? {
        let (command, rest) = first_word(&line);
        let outcome = match command.to_ascii_uppercase().as_str() {
            // Yixin-Board sends these unasked, about things that this engine does not keep.
            "" | "YXSHOWINFO" | "YXBLOCKRESET" | "YXBLOCKPATHRESET" => continue,
            "YXHASHCLEAR" => {
                TranspositionTable::forget();
                continue;
            }
            "YXQUERYDATABASEALL" => match read_list(lines, stone)? {
                Some(_) => continue,
                None => break,
            },
            "END" => break,
            "INFO" => {
                let (key, value) = first_word(rest);
                brain.inform(&key.to_ascii_lowercase(), value);
                continue;
            }
            "ABOUT" => Ok(ABOUT.into()),
            "START" => start_size(rest).and_then(|[width, height]| brain.start(width, height)),
            "RECTSTART" => numbers(rest, "width,height").and_then(|[w, h]| brain.start(w, h)),
            "RESTART" => brain.restart(),
            "BEGIN" => brain.begin(),
            "TURN" => cell(rest).and_then(|cell| brain.turn(cell)),
            "TAKEBACK" => cell(rest).and_then(|cell| brain.take_back(cell)),
            "BOARD" => match read_list(lines, stone)? {
                Some(stones) => stones.and_then(|stones| brain.board(&stones)),
                None => break,
            },
            "YXBOARD" => match read_list(lines, stone)? {
                Some(stones) => match stones.and_then(|stones| brain.set_up(&stones)) {
                    Ok(()) => continue,
                    Err(error) => Err(error),
                },
                None => break,
            },
            "SWAP2BOARD" => match read_list(lines, cell)? {
                Some(cells) => cells.and_then(|cells| brain.swap2(&cells)),
                None => break,
            },
            "YXSHOWFORBID" => brain.forbidden(),
            _ => {
                let text = command.into();
                writeln!(
                    output,
                    "UNKNOWN {}",
                    TerminalMessage::UnknownCommand { text }
                )?;
                output.flush()?;
                continue;
            }
        };
        writeln!(
            output,
            "{}",
            outcome.unwrap_or_else(|error| format!("ERROR {error}"))
        )?;
        output.flush()?;
    }
    Ok(())
}

/// Reads up to DONE even past an error, so that BOARD gets one reply. Returns `None` if the input
/// ends first.
fn read_list<T>(
    lines: &Inbox,
    read: fn(&str) -> OrError<T>,
) -> io::Result<Option<OrError<Vec<T>>>> {
    /// This is more than any board has cells, so the kept part of a longer list is enough to refuse
    /// it.
    const MAX_KEPT: usize = 1000;
    let mut stones = Vec::new();
    while let Some(line) = lines.next_line()? {
        match first_word(&line).0.to_ascii_uppercase().as_str() {
            "DONE" => return Ok(Some(stones.into_iter().collect())),
            "END" => break,
            "" => {}
            _ if stones.len() < MAX_KEPT => stones.push(read(&line)),
            _ => {}
        }
    }
    Ok(None)
}

/// Yixin-Board gives columns and rows, but then names each cell by its row first. So to the engine
/// its board lies on its side.
fn start_size(text: &str) -> OrError<[u8; 2]> {
    match text.split_once(char::is_whitespace) {
        Some((columns, rows)) => Ok([side(rows)?, side(columns)?]),
        None => Ok([side(text)?; 2]),
    }
}

fn side(text: &str) -> OrError<u8> {
    numbers(text, "a size").map(|[side]| side)
}

fn stone(text: &str) -> OrError<(Cell, Player)> {
    let [x, y, owner] = numbers(text, "x,y,owner")?;
    match owner {
        1 => Ok((Cell::new(x, y), ENGINE)),
        2 => Ok((Cell::new(x, y), OPPONENT)),
        _ => {
            let (point, owner) = (format!("{x},{y}"), owner.into());
            Err(TerminalMessage::UnknownOwner { point, owner }.to_string())
        }
    }
}

fn cell(text: &str) -> OrError<Cell> {
    numbers(text, "x,y").map(|[x, y]| Cell::new(x, y))
}

fn numbers<const COUNT: usize>(text: &str, form: &str) -> OrError<[u8; COUNT]> {
    let numbers: Option<Vec<u8>> = text
        .split(',')
        .map(|part| part.trim().parse().ok())
        .collect();
    let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
    let (text, form) = (text.trim().into(), form.into());
    numbers.ok_or_else(|| TerminalMessage::NotInForm { text, form }.to_string())
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches('\u{feff}').trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}
