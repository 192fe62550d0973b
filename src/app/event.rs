use crate::error::Error;
use crate::game::{Game, SearchOptions};
use crate::rules::{Cell, Level, Player, Seat};

/// Something that happened at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A person chose a cell.
    Press {
        /// The cell.
        cell: Cell,
        /// Whether this is the second half of a double click or tap on this cell.
        repeat: bool,
    },
    /// The computer answered a [`Request`].
    Reply {
        /// The request's number.
        number: u32,
        /// The move.
        cell: Cell,
    },
    /// Go back to just before a person's last move.
    Undo,
    /// Start a new game.
    Restart,
    /// Hand Player B to a friend or the computer.
    ChooseOpponent(Seat),
    /// Choose who starts.
    ChooseFirst(Player),
}

/// Something for the page to do once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Say this to a screen reader, after whatever it is still saying.
    Announce(String),
    /// Draw the eye to a taken cell.
    Nudge(Cell),
    /// Answer this request after a pause.
    Think(Request),
}

/// A call for the computer's move. It holds its own copy of the game, so it can run at any time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    number: u32,
    game: Game,
    level: Level,
}

impl Request {
    pub(super) fn new(number: u32, game: Game, level: Level) -> Self {
        Self {
            number,
            game,
            level,
        }
    }

    /// Searches, and returns the reply to send to the table.
    pub fn answer(mut self) -> Result<Event, Error> {
        let cell = self
            .game
            .ai_move(SearchOptions::default().with_level(self.level))?;
        let number = self.number;
        Ok(Event::Reply { number, cell })
    }
}
