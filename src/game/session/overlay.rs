//! A position's overlay in words.

use crate::i18n::{Listed, Mark, Message};
use crate::rules::{Access, OpeningStep, Position, Status};

/// What a player would not expect, and so must be told.
pub fn warning(position: &Position) -> Option<Message> {
    let (overlay, status) = (position.overlay(), position.status());
    let in_a_row = position.settings().in_a_row();
    if let Some(foul) = overlay.foul {
        let player = position.black();
        return Some(Message::LostByFoul { player }.then(Message::IsForbidden { foul }));
    }
    Some(
        match (overlay.loser, overlay.overlines.last(), overlay.moves_left) {
            (Some(player), ..) => Message::MadeALine { player },
            (.., Some(0)) if status == Status::Draw => Message::MoveLimitReached {
                count: position.moves().len(),
            },
            _ if status.is_over() => return None,
            (_, Some(line), _) => Message::LineTooLongToWin {
                length: line.len(),
                in_a_row,
            },
            (.., count) => Message::MovesLeft { count: count? },
        },
    )
}

/// What the mover must keep in mind. The board shows it too.
pub fn guide(position: &Position) -> Option<Message> {
    if let Some(step) = position.opening_step() {
        return Some(opening_step(step, position));
    }
    let overlay = position.overlay();
    if !overlay.forbidden.is_empty() {
        let (mark, cells) = (Mark(position.mover()), Listed(overlay.forbidden));
        return Some(Message::ForbiddenPoints { mark, cells });
    }
    let mut playable = overlay
        .small_boards
        .iter()
        .filter(|(_, access)| *access == Access::Playable);
    Some(match (overlay.leaving, playable.next(), playable.next()) {
        (Some(cell), ..) => Message::GoesNext {
            mark: Mark(position.mover()),
            cell,
        },
        (_, Some(&(board, _)), None) => Message::PlayInBoard { board },
        (_, board, _) => board.map(|_| Message::PlayInAnyBoard)?,
    })
}

fn opening_step(step: OpeningStep, position: &Position) -> Message {
    let (player, is_black) = (position.actor(), position.mover() == position.black());
    match step {
        OpeningStep::Place { left } => {
            let number = position.moves().len() + 1;
            let count = number + left - 1;
            Message::PlaceStone {
                player,
                is_black,
                number,
                count,
            }
        }
        OpeningStep::Choose { may_add } => Message::ChooseColour { player, may_add },
    }
}

/// Who has won which small board, and then the warning and the guide.
pub fn all(position: &Position) -> Vec<Message> {
    let boards = position.overlay().small_boards.into_iter();
    let won = boards.filter_map(|(board, access)| match access {
        Access::Won(player) => Some(Message::BoardWon { player, board }),
        _ => None,
    });
    won.chain(warning(position))
        .chain(guide(position))
        .collect()
}
