//! The box for typed moves. It takes what the terminal takes, and `board` and `review`.

use crate::app::context::Context;
use crate::app::event::{Event, Press, ReadOut};
use crate::error::{Error, ErrorKind};
use crate::i18n::Message;
use crate::record::{Entry, plain_entry};
use crate::rules::{Board, Position, Settings};

/// Sends the event that typed text asks for, or else says what is wrong with it.
pub fn enter(text: &str, position: &Position, context: &mut Context) {
    match event(text, position) {
        Ok(event) => context.events.push(event),
        Err(reason) => context.say(reason),
    }
}

pub fn event(text: &str, position: &Position) -> Result<Event, Message> {
    let refused = |error| Message::Refused { error };
    Ok(
        match (
            plain_entry(text).as_str(),
            read_entry(text, position.settings()),
        ) {
            ("board", _) | (_, Ok(Entry::Free)) => Event::Read(ReadOut::Board),
            ("review", _) => Event::Review,
            (_, Ok(entry @ (Entry::Move(cell) | Entry::Column(cell)))) => {
                // Unlike a finger, a name means just its own cell.
                if entry == Entry::Move(cell) && position.aim(cell) != cell {
                    position.clone().play(cell).map_err(refused)?;
                }
                Event::Press(Press {
                    cell,
                    is_repeat: false,
                    is_imprecise: false,
                })
            }
            (_, Ok(Entry::Undo)) => Event::Undo,
            (_, Ok(Entry::Restart)) => Event::Restart,
            (_, Ok(Entry::Hint)) => Event::Hint,
            (_, Ok(Entry::Nothing | Entry::Help | Entry::Quit)) => Err(Message::HowToType)?,
            (_, Err(error)) => Err(refused(error))?,
        },
    )
}

fn read_entry(text: &str, settings: Settings) -> Result<Entry, Error> {
    // Nobody counts squares that far, so a letter has been dropped.
    let is_number = plain_entry(text).parse::<usize>().is_ok();
    if is_number && settings.board() != Board::CLASSIC && !settings.rules().outline().is_by_column {
        return Err(ErrorKind::NeedsColumn { text: text.into() }.into());
    }
    let entry = Entry::read(text, settings)?;
    if let Entry::Move(cell) = entry {
        settings.index(cell)?;
    }
    Ok(entry)
}
