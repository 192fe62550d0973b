//! A position's overlay in words.

use crate::i18n::{Mark, Message};
use crate::rules::{Access, Position, Status};

/// What a player would not expect, and so must be told.
pub fn warning(position: &Position) -> Option<Message> {
    let (overlay, status) = (position.overlay(), position.status());
    let in_a_row = position.settings().in_a_row();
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
    let overlay = position.overlay();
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
