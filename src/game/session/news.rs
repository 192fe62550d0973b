//! What there is to tell of a session.

use super::Session;
use crate::error::{Error, ErrorKind, Restriction};
use crate::i18n::{Caption, Mark, Message};
use crate::rules::{Cell, Consequence, Position, Rules, Settings, SmallBoard};

/// The news, any lines that ended the game, the status, and the overlay.
pub fn with_status(mut news: Message, session: &Session) -> Message {
    let position = session.position();
    for line in position.winning_lines() {
        if let [from, .., to] = line[..] {
            news = news.then(match position.overlay().small_boards[..] {
                [] => Message::WinningLine { from, to },
                _ => Message::WinningBoards {
                    from: SmallBoard::of(from),
                    to: SmallBoard::of(to),
                },
            });
        }
    }
    let status = Box::new(session.status().into());
    news.then(session.warning())
        .then(Message::StatusSaid { status })
        .then(session.guide())
}

/// What a move is about to do besides placing its mark, where the overlay will not tell it.
pub fn side_effect(position: &Position, cell: Cell) -> Option<Message> {
    let player = position.mover();
    match position
        .is_legal(cell)
        .then(|| position.consequence(cell))??
    {
        Consequence::Frees(cell) => Some(Message::MarkGone {
            mark: Mark(player),
            cell,
        }),
        Consequence::Sends { takes, .. } => takes.map(|board| Message::BoardWon { player, board }),
        _ => None,
    }
}

/// Why a cell that was pressed cannot be played, for a child.
pub fn refusal(error: &Error) -> Option<Message> {
    Some(match error.kind() {
        ErrorKind::CellTaken { .. } => Message::SquareTaken,
        ErrorKind::Restricted { restriction, .. } => match restriction {
            Restriction::FullColumn => Message::ColumnIsFull,
            Restriction::NotGoneYet => Message::MarkStillThere,
            Restriction::SentTo { board } => Message::PlayInBoard {
                board: SmallBoard(board.0),
            },
            Restriction::ClosedBoard { .. } => Message::BoardIsWon,
            &Restriction::Forbidden { foul } => Message::IsForbidden { foul },
            Restriction::ChoiceIsDue => Message::ChooseFirst,
            Restriction::FallsTo { .. } => Message::Refused {
                error: error.clone(),
            },
        },
        _ => return None,
    })
}

/// The time that each player has left, the mover's first.
pub fn clocks(session: &Session) -> Message {
    let clock = |player| {
        let all = session.time_left(player)?.div_ceil(1000);
        let (minutes, seconds) = (all / 60, all % 60);
        Some(Message::TimeLeft {
            player,
            minutes,
            seconds,
        })
    };
    Message::all(session.position().next_movers().map(clock)).unwrap_or(Message::NoClocks)
}

pub fn goal(settings: Settings) -> Message {
    let (rules, in_a_row) = (settings.rules(), settings.in_a_row());
    Message::Goal { rules, in_a_row }
}

pub fn new_game(settings: Settings) -> Message {
    let news = Message::NewGame {
        width: settings.width(),
        height: settings.height(),
        in_a_row: settings.in_a_row(),
        players: settings.players(),
    };
    news.then(other_rules(settings))
}

/// The default goes without saying.
fn other_rules(settings: Settings) -> Option<Message> {
    let name = Caption::game_name(settings);
    (settings.rules() != Rules::default()).then(|| Message::RulesAre { name }.then(goal(settings)))
}

pub fn opened(session: &Session) -> Message {
    let settings = session.settings();
    let Some(cell) = session.last_move() else {
        return new_game(settings);
    };
    let opened = Message::GameOpened {
        width: settings.width(),
        height: settings.height(),
        in_a_row: settings.in_a_row(),
        players: settings.players(),
    };
    opened
        .then(other_rules(settings))
        .then(Message::LastMoveWas { cell })
}
