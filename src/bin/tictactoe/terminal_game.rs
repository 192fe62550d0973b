//! One game, over any input and output.

use std::io::{self, BufRead, Write};

use tictactoe::SearchOptions;
use tictactoe::internal::{Entry, Lines, Table};

use crate::screen::Screen;

/// Plays until the game ends, the input ends or a player quits.
pub fn play(
    mut table: Table,
    mut lines: Lines<impl BufRead>,
    mut screen: Screen<impl Write>,
) -> io::Result<()> {
    screen.instructions(&table)?;
    screen.position(&table)?;
    while !table.game().status().is_over() {
        let news = match table.computer_to_move() {
            Some(level) => {
                let options = SearchOptions::default().with_level(level);
                let choice = table.game().clone().ai_move(options);
                let played = choice.and_then(|cell| table.play(cell));
                Some(played.map_err(io::Error::other)?)
            }
            None => persons_turn(&mut table, &mut lines, &mut screen)?,
        };
        let Some(news) = news else { break };
        screen.line(news)?;
        screen.position(&table)?;
    }
    Ok(())
}

/// Asks until the table changes, and returns what happened; `None` when the player has left.
fn persons_turn(
    table: &mut Table,
    lines: &mut Lines<impl BufRead>,
    screen: &mut Screen<impl Write>,
) -> io::Result<Option<String>> {
    let settings = table.game().settings();
    loop {
        screen.prompt()?;
        let Some(line) = lines.next_line()? else {
            screen.end_prompt()?;
            return Ok(None);
        };
        let outcome = match Entry::read(&line, settings) {
            Ok(Entry::Nothing) => continue,
            Ok(Entry::Quit) => return Ok(None),
            Ok(entry @ (Entry::Help | Entry::Free)) => {
                if entry == Entry::Help {
                    screen.instructions(table)?;
                }
                screen.free_cells(table)?;
                continue;
            }
            Ok(Entry::Hint) => {
                let hint = table.game().hint(SearchOptions::default());
                screen.line(hint.map_err(io::Error::other)?.text())?;
                continue;
            }
            Ok(Entry::Move(cell)) => table.play(cell).map_err(|fault| format!("{fault}.")),
            Ok(Entry::Undo) => table.undo().map_err(String::from),
            Ok(Entry::Restart) => {
                *table = Table::empty(settings, table.seats());
                Ok("Restarted.".into())
            }
            Err(fault) => Err(format!("{fault}.")),
        };
        match outcome {
            Ok(news) => return Ok(Some(news)),
            Err(reason) => screen.line(reason)?,
        }
    }
}
