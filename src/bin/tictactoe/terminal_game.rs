//! One game, over any input and output.

use std::io::{self, BufRead, Write};

use tictactoe::SearchOptions;
use tictactoe::internal::{Entry, GameRecord, Lines, Message, Session, TerminalMessage};

use crate::screen::Screen;

/// Plays until the game ends, the input ends or a player quits.
pub fn play(
    mut session: Session,
    mut lines: Lines<impl BufRead>,
    mut screen: Screen<impl Write>,
) -> io::Result<()> {
    screen.instructions(&session)?;
    screen.position(&session)?;
    while !session.status().is_over() {
        let news = match session.computer_to_move() {
            Some(level) => {
                let options = SearchOptions::default().with_level(level);
                let choice = session.game().ai_move(options);
                let played = choice.and_then(|cell| session.play(cell));
                Some(played.map_err(io::Error::other)?.to_string())
            }
            None => persons_turn(&mut session, &mut lines, &mut screen)?,
        };
        let Some(news) = news else { break };
        screen.line(news)?;
        screen.position(&session)?;
    }
    Ok(())
}

/// Asks until the session changes, and returns what happened; `None` when the player has left.
fn persons_turn(
    session: &mut Session,
    lines: &mut Lines<impl BufRead>,
    screen: &mut Screen<impl Write>,
) -> io::Result<Option<String>> {
    let settings = session.settings();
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
                    screen.instructions(session)?;
                }
                screen.free_cells(session)?;
                continue;
            }
            Ok(Entry::Hint) => {
                let hint = session.game().hint(SearchOptions::default());
                screen.line(hint.map_err(io::Error::other)?.text())?;
                continue;
            }
            Ok(Entry::Restart) => {
                *session = Session::new(GameRecord::new(session.header().clone()));
                return Ok(Some(TerminalMessage::TerminalRestarted.to_string()));
            }
            Ok(Entry::Move(cell)) => session
                .play(cell)
                .map_err(|error| Message::Refused { error }),
            Ok(Entry::Column(top)) => session
                .play(session.aim(top))
                .map_err(|error| Message::Refused { error }),
            Ok(Entry::Undo) => session.undo(),
            Err(error) => Err(Message::Refused { error }),
        };
        match outcome {
            Ok(news) => return Ok(Some(news.to_string())),
            Err(reason) => screen.line(reason)?,
        }
    }
}
