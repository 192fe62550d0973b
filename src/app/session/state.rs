use super::{news, overlay};
use crate::error::Error;
use crate::game::Game;
use crate::i18n::{IsNamed, Message, PlayedMark};
use crate::rules::{Cell, Overlay, Player, Position, Seat, Seats, Settings, Status};

/// A game as people play it: with seats, an Undo that returns to a person's turn, and Redo.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Session {
    pub(super) game: Game,
    pub(super) seats: Seats,
    /// What each Undo removed, the latest last. No cells stands for an agreed draw.
    pub(crate) undone: Vec<Vec<Cell>>,
    /// How many of the first marks came from a link or the computer.
    pub(crate) given_marks: usize,
    pub(super) halt: Option<Halt>,
    pub(crate) hides_hints: bool,
}

/// Why a game that the rules would let go on does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// The players took a draw, with no line left to make.
    DrawAgreed,
    /// With more than two players, that leaves no winner.
    Resigned(Player),
    /// Only between computers.
    Paused,
}

impl Session {
    /// An empty board.
    pub fn empty(settings: Settings, seats: Seats) -> Self {
        Self {
            game: Game::new(settings),
            seats,
            ..Self::default()
        }
    }

    /// The game itself.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The newest mark.
    pub fn last_move(&self) -> Option<Cell> {
        self.moves().last().copied()
    }

    /// The cell that is meant by pointing at this one of the board.
    pub fn aim(&self, cell: Cell) -> Cell {
        self.position().aim(cell)
    }

    /// What the rule set has to show.
    pub fn overlay(&self) -> Overlay {
        self.position().overlay()
    }

    /// The same, to be read.
    pub fn overlay_in_words(&self) -> Vec<Message> {
        overlay::all(self.position())
    }

    /// What a player would not expect.
    pub(crate) fn warning(&self) -> Option<Message> {
        match self.resigned() {
            Some(player) => Some(Message::Resigned { player }),
            None => overlay::warning(self.position()).filter(|_| !self.has_ended_early()),
        }
    }

    /// What the mover must keep in mind.
    pub(crate) fn guide(&self) -> Option<Message> {
        overlay::guide(self.position()).filter(|_| !self.has_ended_early())
    }

    /// How the game is won.
    pub fn goal(&self) -> Message {
        news::goal(self.settings())
    }

    /// Places the next mark, and returns the news.
    pub fn play(&mut self, cell: Cell) -> Result<Message, Error> {
        if self.has_ended_early() {
            return Err(Error::played_after_the_end(cell));
        }
        let turn = self.turn();
        let side_effect = self.make(cell)?;
        if turn <= self.given_marks {
            self.given_marks = turn + usize::from(!self.is_persons(turn));
        }
        self.undone.clear();
        Ok(self.news_of(turn).then(side_effect))
    }

    /// An empty board on the same terms, with a person in every seat.
    pub(crate) fn rematch(&self, first: Player) -> Self {
        let settings = self.settings().with_first(first).unwrap_or(self.settings());
        Self {
            hides_hints: self.hides_hints,
            ..Self::empty(settings, Seats::default())
        }
    }

    /// Each player once, from the one who is to move.
    pub(crate) fn next_movers(&self) -> impl Iterator<Item = Player> + use<> {
        let settings = self.settings();
        let turns = (self.turn()..).take(settings.players());
        turns.map(move |turn| settings.mover(turn))
    }

    /// Who made the move after so many, and where.
    pub(crate) fn news_of(&self, turn: usize) -> Message {
        let (player, cell) = (self.settings().mover(turn), self.moves()[turn]);
        let mark = PlayedMark(player);
        match self.seats.of(player) {
            Seat::Human => Message::PersonPut { player, mark, cell },
            Seat::Computer(_) => Message::ComputerPut {
                is_named: IsNamed(player),
                player,
                mark,
                cell,
            },
        }
    }

    pub(crate) fn is_legal(&self, cell: Cell) -> bool {
        !self.has_ended_early() && self.position().is_legal(cell)
    }

    pub(crate) fn is_coach_hidden(&self) -> bool {
        self.hides_hints && !self.status().is_over()
    }

    pub(crate) fn status(&self) -> Status {
        match self.resigned() {
            Some(player) if self.settings().players() == 2 => Status::Winner(player.opponent()),
            _ if self.has_ended_early() => Status::Draw,
            _ => self.game.status(),
        }
    }

    /// The position, as the engine is asked about it.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub(crate) fn moves(&self) -> &[Cell] {
        self.position().moves()
    }

    pub(crate) fn settings(&self) -> Settings {
        self.game.settings()
    }

    pub(crate) fn turn(&self) -> usize {
        self.moves().len()
    }

    /// Whether nothing at all has happened in this game.
    pub(crate) fn is_blank(&self) -> bool {
        self.turn() == 0 && self.undone.is_empty() && !self.has_ended_early()
    }

    pub(crate) fn has_a_person_moved(&self) -> bool {
        self.turn() > self.given_marks
    }

    pub(crate) fn mover(&self) -> Player {
        self.settings().mover(self.turn())
    }

    /// Returns what the move did besides placing its mark.
    pub(super) fn make(&mut self, cell: Cell) -> Result<Option<Message>, Error> {
        let position = Some(self.position()).filter(|position| position.is_legal(cell));
        let side_effect = position.and_then(|position| news::side_effect(position, cell));
        self.game.play(cell).map(|()| side_effect)
    }
}
