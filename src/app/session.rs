use super::speech;
use crate::error::Error;
use crate::game::Game;
use crate::notation::{Link, write_moves};
use crate::rules::{Board, Cell, Level, Player, Seat, Seats, Settings, Status};

/// A game as people play it: with seats, an Undo that returns to a person's turn, and Redo.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Session {
    pub(super) game: Game,
    pub(super) seats: Seats,
    /// What each Undo removed, the latest last. No cells stands for an agreed draw.
    pub(super) undone: Vec<Vec<Cell>>,
    /// How many of the first marks came from a link or the computer.
    pub(super) opening: usize,
    /// Whether the players took a draw, with no line left to make.
    is_drawn_early: bool,
    /// Only ever true of a game between computers.
    pub(super) is_paused: bool,
    pub(super) hides_hints: bool,
}

impl Session {
    /// Replays a link.
    pub fn open(link: &Link) -> Result<Self, Error> {
        let game = Game::from_moves(link.settings, &link.moves)?;
        let mut session = Self {
            opening: game.position().moves().len(),
            game,
            seats: link.seats,
            hides_hints: link.hides_hints,
            ..Self::default()
        };
        if link.is_drawn_early && !session.take_draw() {
            let complaint = "needs an unfinished game beyond 3x3 with no line left to make";
            return Err(Error::bad_option("an agreed draw", complaint));
        }
        Ok(session)
    }

    /// An empty board.
    pub fn empty(settings: Settings, seats: Seats) -> Self {
        Self {
            game: Game::new(settings),
            seats,
            ..Self::default()
        }
    }

    /// The game on the session.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who moves for each player.
    pub fn seats(&self) -> Seats {
        self.seats
    }

    /// The newest mark.
    pub fn last_move(&self) -> Option<Cell> {
        self.moves().last().copied()
    }

    /// The computer's level, if it is to move.
    pub fn computer_to_move(&self) -> Option<Level> {
        match (self.status().is_over(), self.seats.of(self.mover())) {
            (false, Seat::Computer(level)) => Some(level),
            _ => None,
        }
    }

    /// Places the next mark, and returns the sentence that says so.
    pub fn play(&mut self, cell: Cell) -> Result<String, Error> {
        if self.is_drawn_early {
            return Err(Error::played_after_the_end(cell));
        }
        let (turn, player) = (self.turn(), self.mover());
        let seat = self.seats.of(player);
        self.game.play(cell)?;
        if turn <= self.opening {
            self.opening = turn + usize::from(seat != Seat::Human);
        }
        self.undone.clear();
        Ok(speech::played(player, seat, cell))
    }

    /// Takes back an agreed draw, or else goes back to just before a person's last move. Between
    /// computers, takes back one mark and pauses. Returns a sentence.
    pub fn undo(&mut self) -> Result<String, &'static str> {
        let turn = self.turn_to_undo_to().ok_or(speech::NOTHING_TO_UNDO)?;
        let removed = self.game.undo_to(turn).ok_or(speech::NO_UNDOS_LEFT)?;
        let news = speech::undone(&removed, self.game.undos_left());
        (self.is_drawn_early, self.is_paused) = (false, !self.has_a_person());
        self.undone.push(removed);
        Ok(news)
    }

    pub(super) fn seat(&mut self, player: Player, seat: Seat) {
        self.seats.set(player, seat);
        self.is_paused &= seat != Seat::Human;
    }

    /// Each player that the computer moves for, and its level.
    pub(super) fn computers(&self) -> impl Iterator<Item = (Player, Level)> {
        self.settings()
            .seated()
            .filter_map(|player| match self.seats.of(player) {
                Seat::Computer(level) => Some((player, level)),
                Seat::Human => None,
            })
    }

    pub(super) fn has_a_person(&self) -> bool {
        self.person_count() > 0
    }

    pub(super) fn person_count(&self) -> usize {
        self.settings().players() - self.computers().count()
    }

    pub(super) fn can_pause(&self) -> bool {
        !self.has_a_person() && !self.status().is_over()
    }

    pub(super) fn can_undo(&self) -> bool {
        self.turn_to_undo_to().is_some() && self.game.undos_left() != Some(0)
    }

    /// Puts back what the last Undo removed, and returns it. `None` if there is nothing to put
    /// back, or if it does not fit, as in a damaged save.
    pub(super) fn redo(&mut self) -> Option<Vec<Cell>> {
        let cells = self.undone.pop().filter(|_| !self.is_drawn_early)?;
        if cells.is_empty() {
            self.is_drawn_early = self.can_take_draw();
            return self.is_drawn_early.then_some(cells);
        }
        cells
            .iter()
            .try_for_each(|&cell| self.game.play(cell))
            .ok()?;
        Some(cells)
    }

    /// The classic game is always played out: it is short, and a child expects a full board.
    pub(super) fn can_take_draw(&self) -> bool {
        self.settings().board() != Board::CLASSIC
            && !self.is_drawn_early
            && self.game.position().is_dead()
    }

    /// Returns whether it was allowed.
    pub(super) fn take_draw(&mut self) -> bool {
        let is_allowed = self.can_take_draw();
        if is_allowed {
            self.is_drawn_early = true;
            self.undone.clear();
        }
        is_allowed
    }

    pub(super) fn status(&self) -> Status {
        if self.is_drawn_early {
            Status::Draw
        } else {
            self.game.status()
        }
    }

    pub(super) fn link(&self) -> Link {
        Link {
            settings: self.settings(),
            seats: self.seats,
            moves: self.game.moves(),
            is_drawn_early: self.is_drawn_early,
            hides_hints: self.hides_hints,
        }
    }

    /// This game as it stood after so many moves.
    pub(super) fn link_at(&self, turn: usize) -> Link {
        Link {
            moves: write_moves(&self.moves()[..turn]),
            is_drawn_early: false,
            ..self.link()
        }
    }

    pub(super) fn moves(&self) -> &[Cell] {
        self.game.position().moves()
    }

    /// Whether a person makes the move after so many.
    pub(super) fn is_persons(&self, turn: usize) -> bool {
        self.seats.of(self.settings().mover(turn)) == Seat::Human
    }

    pub(super) fn settings(&self) -> Settings {
        self.game.settings()
    }

    pub(super) fn turn(&self) -> usize {
        self.moves().len()
    }

    /// Whether nothing at all has happened in this game.
    pub(super) fn is_blank(&self) -> bool {
        self.turn() == 0 && self.undone.is_empty() && !self.is_drawn_early
    }

    pub(super) fn has_a_person_moved(&self) -> bool {
        self.turn() > self.opening
    }

    pub(super) fn mover(&self) -> Player {
        self.settings().mover(self.turn())
    }

    fn turn_to_undo_to(&self) -> Option<usize> {
        if self.is_drawn_early {
            return Some(self.turn());
        }
        if !self.has_a_person() {
            return self.turn().checked_sub(1);
        }
        (0..self.turn()).rfind(|&turn| self.is_persons(turn))
    }
}
