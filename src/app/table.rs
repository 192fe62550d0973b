use super::speech;
use crate::error::{Error, ErrorKind};
use crate::game::Game;
use crate::notation::Link;
use crate::rules::{Board, Cell, Level, Player, Seat, Seats, Settings, Status};

/// A game as people play it: with seats, an Undo that returns to a person's turn, and Redo.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub(super) game: Game,
    pub(super) seats: Seats,
    /// What each Undo removed, the latest last.
    pub(super) undone: Vec<Vec<Cell>>,
    /// How many of the first marks came from a link or the computer.
    pub(super) opening: usize,
    /// The turn at which the players took a draw. It outlasts an Undo, for Redo's sake.
    pub(super) drawn_at: Option<usize>,
}

impl Table {
    /// Replays a link.
    pub fn open(link: &Link) -> Result<Self, Error> {
        let game = Game::from_moves(link.settings, &link.moves)?;
        let mut table = Self {
            opening: game.position().moves().len(),
            game,
            seats: link.seats,
            ..Self::default()
        };
        if link.is_drawn_early && !table.take_draw() {
            let complaint = "needs an unfinished game beyond 3x3 with no line left to make";
            return Err(Error::bad_option("an agreed draw", complaint));
        }
        Ok(table)
    }

    /// An empty board.
    pub fn empty(settings: Settings, seats: Seats) -> Self {
        Self {
            game: Game::new(settings),
            seats,
            ..Self::default()
        }
    }

    /// The game on the table.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who moves for each player.
    pub fn seats(&self) -> Seats {
        self.seats
    }

    /// The newest mark.
    pub fn last_move(&self) -> Option<Cell> {
        self.game.position().moves().last().copied()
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
        if self.is_drawn_early() {
            return Err(Error::new(
                ErrorKind::GameOver,
                cell,
                "cannot be played: the game is over",
            ));
        }
        let (turn, player) = (self.turn(), self.mover());
        let seat = self.seats.of(player);
        self.game.play(cell)?;
        if turn <= self.opening {
            self.opening = turn + usize::from(seat != Seat::Human);
        }
        self.undone.clear();
        self.drawn_at = None;
        Ok(speech::played(player, seat, cell))
    }

    /// Goes back to just before a person's last move. Either way, returns a sentence.
    pub fn undo(&mut self) -> Result<String, &'static str> {
        let turn = self.last_human_turn().ok_or(speech::NOTHING_TO_UNDO)?;
        let removed = self.game.undo_to(turn);
        if removed.is_empty() {
            return Err(speech::NO_UNDOS_LEFT);
        }
        let news = speech::undone(&removed, self.game.undos_left());
        self.undone.push(removed);
        Ok(news)
    }

    pub(super) fn can_undo(&self) -> bool {
        self.last_human_turn().is_some() && self.game.undos_left() != Some(0)
    }

    /// Puts back what the last Undo removed, and returns it. Only a damaged save can be refused.
    pub(super) fn redo(&mut self) -> Result<Vec<Cell>, Error> {
        let cells = self.undone.pop().unwrap_or_default();
        cells.iter().try_for_each(|&cell| self.game.play(cell))?;
        Ok(cells)
    }

    /// The classic game is always played out: it is short, and a child expects a full board.
    pub(super) fn can_take_draw(&self) -> bool {
        self.settings().board() != Board::CLASSIC
            && !self.is_drawn_early()
            && self.game.position().is_dead()
    }

    /// Returns whether it was allowed.
    pub(super) fn take_draw(&mut self) -> bool {
        let is_allowed = self.can_take_draw();
        if is_allowed {
            self.drawn_at = Some(self.turn());
            self.undone.clear();
        }
        is_allowed
    }

    pub(super) fn status(&self) -> Status {
        if self.is_drawn_early() {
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
            is_drawn_early: self.is_drawn_early(),
        }
    }

    pub(super) fn settings(&self) -> Settings {
        self.game.settings()
    }

    pub(super) fn turn(&self) -> usize {
        self.game.position().moves().len()
    }

    /// Whether there is no mark on the board, and none to redo.
    pub(super) fn is_blank(&self) -> bool {
        self.turn() == 0 && self.undone.is_empty()
    }

    pub(super) fn has_a_person_moved(&self) -> bool {
        self.turn() > self.opening
    }

    fn mover(&self) -> Player {
        self.settings().mover(self.turn())
    }

    fn is_drawn_early(&self) -> bool {
        self.drawn_at == Some(self.turn())
    }

    fn last_human_turn(&self) -> Option<usize> {
        (0..self.turn()).rfind(|&turn| self.seats.of(self.settings().mover(turn)) == Seat::Human)
    }
}
