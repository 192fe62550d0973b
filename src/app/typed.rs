//! The box for typed moves. It takes what the terminal takes, and `board` and `review`.

use super::modes::Scene;
use super::save::SavedGame;
use super::{Event, Press, ReadOut, Step};
use crate::error::{Error, ErrorKind};
use crate::i18n::{ExtrasMessage, Message};
use crate::notation::{Entry, plain_entry};
use crate::rules::{Board, Settings};

pub(super) fn event(text: &str, scene: &Scene, game: &SavedGame) -> Result<Event, Message> {
    let (session, mut position) = (&game.session, scene.position(&game.session));
    let is_over = session.status().is_over() && !scene.is_puzzle;
    match (
        plain_entry(text).as_str(),
        read_entry(text, position.settings()),
    ) {
        ("board", _) | (_, Ok(Entry::Free)) => Ok(Event::Read(ReadOut::Board)),
        ("review", _) if game.can_be_reviewed() => Ok(Event::OpenReview),
        ("review", _) => Err(ExtrasMessage::NoReviewYet.into()),
        // Unlike a finger, a name means just its own cell.
        (_, Ok(Entry::Move(cell))) if position.aim(cell) != cell => {
            let refused = position.play(cell).err();
            Err(
                refused.map_or(ExtrasMessage::HowToType.into(), |error| Message::Refused {
                    error,
                }),
            )
        }
        (_, Ok(Entry::Move(cell) | Entry::Column(cell))) => Ok(Event::Press(Press {
            cell,
            is_repeat: false,
            is_imprecise: false,
        })),
        (_, Ok(Entry::Undo)) if scene.side_line.is_some() => Ok(Event::Step(Step::Back)),
        (_, Ok(Entry::Undo)) => Ok(Event::Undo),
        (_, Ok(Entry::Restart)) => Ok(Event::Restart),
        (_, Ok(Entry::Hint)) if is_over => Err(ExtrasMessage::NoHintNow.into()),
        (_, Ok(Entry::Hint)) => Ok(Event::Hint),
        (_, Ok(Entry::Nothing | Entry::Help | Entry::Quit)) => Err(ExtrasMessage::HowToType.into()),
        (_, Err(error)) => Err(Message::Refused { error }),
    }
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
