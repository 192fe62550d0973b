use super::{news, signs};
use crate::error::{Error, Fault};
use crate::game::Game;
use crate::notation::{Link, write_moves};
use crate::rules::{Board, Cell, Level, Player, Position, Seat, Seats, Settings, Signs, Status};
use crate::text::{AllOf, IsNamed, Message, PlayedMark};

/// A game as people play it: with seats, an Undo that returns to a person's turn, and Redo.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Session {
    game: Game,
    seats: Seats,
    /// What each Undo removed, the latest last. No cells stands for an agreed draw.
    pub(crate) undone: Vec<Vec<Cell>>,
    /// How many of the first marks came from a link or the computer.
    pub(crate) given_marks: usize,
    halt: Option<Halt>,
    pub(crate) hides_hints: bool,
}

/// Why a game that the rules would let go on does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Halt {
    /// The players took a draw, with no line left to make.
    DrawAgreed,
    /// With more than two players, that leaves no winner.
    Resigned(Player),
    /// Only between computers.
    Paused,
}

impl Session {
    /// Replays a link.
    pub fn open(link: &Link) -> Result<Self, Error> {
        let game = Game::from_moves(link.settings, &link.moves)?;
        let mut session = Self {
            given_marks: game.position().moves().len(),
            game,
            seats: link.seats,
            hides_hints: link.hides_hints,
            ..Self::default()
        };
        if link.is_drawn_early && !session.take_draw() {
            return Err(Fault::DrawNotAllowed.into());
        }
        if link.resigned.is_some_and(|player| !session.resign(player)) {
            return Err(Fault::ResignedAfterEnd.into());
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

    /// The game itself.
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

    /// The cell that is meant by pointing at this one of the board.
    pub fn aim(&self, cell: Cell) -> Cell {
        self.position().aim(cell)
    }

    /// What the rule set has to show.
    pub fn signs(&self) -> Signs {
        self.position().signs()
    }

    /// The same, to be read.
    pub fn signs_in_words(&self) -> Vec<Message> {
        signs::all(self.position())
    }

    /// What a player would not expect.
    pub(crate) fn warning(&self) -> Option<Message> {
        match self.resigned() {
            Some(player) => Some(Message::Resigned { player }),
            None => signs::warning(self.position()).filter(|_| !self.has_ended_early()),
        }
    }

    /// What the mover must keep in mind.
    pub(crate) fn guide(&self) -> Option<Message> {
        signs::guide(self.position()).filter(|_| !self.has_ended_early())
    }

    /// How the game is won.
    pub fn goal(&self) -> Message {
        news::goal(self.settings())
    }

    /// The computer's level, if it is to move.
    pub fn computer_to_move(&self) -> Option<Level> {
        match (self.status().is_over(), self.seats.of(self.mover())) {
            (false, Seat::Computer(level)) => Some(level),
            _ => None,
        }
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

    /// Takes back an agreed draw, or else goes back to just before a person's last move. Between
    /// computers, takes back one mark and pauses. Returns the news, or why not.
    pub fn undo(&mut self) -> Result<Message, Message> {
        let turn = self.turn_to_undo_to().ok_or(Message::NothingToUndo)?;
        let removed = self.game.undo_to(turn).ok_or(Message::NoUndosLeft)?;
        let news = match removed[..] {
            [] => Message::DrawUndone,
            _ => Message::Undone {
                cells: AllOf(removed.clone()),
            },
        };
        self.halt = (!self.has_a_person()).then_some(Halt::Paused);
        self.undone.push(removed);
        Ok(news.then(self.undos_left()))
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

    /// Goes back to the board after so many moves, for good, at the cost of one undo.
    pub(crate) fn rewind(&mut self, turn: usize) {
        self.game.undo_to(turn);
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

    /// Undos already spent count against the new limit. Returns the news.
    pub(crate) fn set_undo_limit(&mut self, limit: Option<usize>) -> Result<Message, Error> {
        self.game.set_undo_limit(limit)?;
        Ok(self.undos_left().unwrap_or(Message::UndosUnlimited))
    }

    pub(crate) fn spend_undos(&mut self, count: usize) {
        self.game.spend_undos(count);
    }

    pub(crate) fn seat(&mut self, player: Player, seat: Seat) {
        self.seats.set(player, seat);
        if seat == Seat::Human {
            self.set_paused(false);
        }
    }

    /// Returns whether it was allowed: a game with a person in it has no pause.
    pub(crate) fn set_paused(&mut self, is_paused: bool) -> bool {
        let is_allowed = !(is_paused && self.has_a_person());
        if is_allowed && !self.has_ended_early() {
            self.halt = is_paused.then_some(Halt::Paused);
        }
        is_allowed
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.halt == Some(Halt::Paused)
    }

    pub(crate) fn is_legal(&self, cell: Cell) -> bool {
        !self.has_ended_early() && self.position().is_legal(cell)
    }

    pub(crate) fn is_coach_hidden(&self) -> bool {
        self.hides_hints && !self.status().is_over()
    }

    /// Those whom the choice of a level is for: the computers, or else all but Player A.
    pub(crate) fn opponents(&self) -> Vec<Player> {
        match self.computers().next() {
            Some(_) => self.computers().map(|(player, _)| player).collect(),
            None => self.settings().seated().skip(1).collect(),
        }
    }

    /// Each player that the computer moves for, and its level.
    pub(crate) fn computers(&self) -> impl Iterator<Item = (Player, Level)> {
        self.settings()
            .seated()
            .filter_map(|player| match self.seats.of(player) {
                Seat::Computer(level) => Some((player, level)),
                Seat::Human => None,
            })
    }

    pub(crate) fn has_a_person(&self) -> bool {
        self.person_count() > 0
    }

    pub(crate) fn person_count(&self) -> usize {
        self.settings().players() - self.computers().count()
    }

    pub(crate) fn can_pause(&self) -> bool {
        !self.has_a_person() && !self.status().is_over()
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.turn_to_undo_to().is_some() && self.game.undos_left() != Some(0)
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Puts back what the last Undo removed, and returns the news. `None` if there is nothing to put
    /// back, or if it does not fit, as in a damaged save.
    pub(crate) fn redo(&mut self) -> Option<Message> {
        let cells = self.undone.pop().filter(|_| !self.has_ended_early())?;
        if cells.is_empty() {
            self.can_take_draw()
                .then(|| self.halt = Some(Halt::DrawAgreed))?;
            return Some(Message::DrawRedone);
        }
        let mut news = Message::Redone {
            cells: AllOf(cells.clone()),
        };
        for cell in cells {
            news = news.then(self.make(cell).ok()?);
        }
        Some(news)
    }

    /// The classic game is always played out: it is short, and a child expects a full board.
    pub(crate) fn can_take_draw(&self) -> bool {
        self.settings().board() != Board::CLASSIC
            && !self.has_ended_early()
            && self.position().is_dead()
    }

    /// Returns whether it was allowed.
    pub(crate) fn take_draw(&mut self) -> bool {
        let is_allowed = self.can_take_draw();
        if is_allowed {
            self.halt = Some(Halt::DrawAgreed);
            self.undone.clear();
        }
        is_allowed
    }

    /// Returns whether the game was still going.
    pub(crate) fn resign(&mut self, player: Player) -> bool {
        let is_allowed = !self.status().is_over();
        if is_allowed {
            self.halt = Some(Halt::Resigned(player));
        }
        is_allowed
    }

    pub(crate) fn resigned(&self) -> Option<Player> {
        match self.halt {
            Some(Halt::Resigned(player)) => Some(player),
            _ => None,
        }
    }

    pub(crate) fn status(&self) -> Status {
        match self.resigned() {
            Some(player) if self.settings().players() == 2 => Status::Winner(player.opponent()),
            _ if self.has_ended_early() => Status::Draw,
            _ => self.game.status(),
        }
    }

    pub(crate) fn link(&self) -> Link {
        Link {
            seats: self.seats,
            is_drawn_early: self.halt == Some(Halt::DrawAgreed),
            resigned: self.resigned(),
            hides_hints: self.hides_hints,
            ..Link::to(self.position())
        }
    }

    /// This game as it stood after so many moves.
    pub(crate) fn link_at(&self, turn: usize) -> Link {
        self.link_after(&self.moves()[..turn])
    }

    /// The same terms, with these moves.
    pub(crate) fn link_after(&self, moves: &[Cell]) -> Link {
        Link {
            moves: write_moves(moves),
            is_drawn_early: false,
            resigned: None,
            ..self.link()
        }
    }

    /// The position, as the engine is asked about it.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub(crate) fn moves(&self) -> &[Cell] {
        self.position().moves()
    }

    /// Whether a person makes the move after so many.
    pub(crate) fn is_persons(&self, turn: usize) -> bool {
        self.seats.of(self.settings().mover(turn)) == Seat::Human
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
    fn make(&mut self, cell: Cell) -> Result<Option<Message>, Error> {
        let position = Some(self.position()).filter(|position| position.is_legal(cell));
        let side_effect = position.and_then(|position| news::side_effect(position, cell));
        self.game.play(cell).map(|()| side_effect)
    }

    pub(crate) fn has_ended_early(&self) -> bool {
        matches!(self.halt, Some(Halt::DrawAgreed | Halt::Resigned(_)))
    }

    /// `None` without a limit.
    fn undos_left(&self) -> Option<Message> {
        self.game
            .undos_left()
            .map(|count| Message::UndosLeft { count })
    }

    fn turn_to_undo_to(&self) -> Option<usize> {
        if self.has_ended_early() {
            return self.resigned().is_none().then_some(self.turn());
        }
        if !self.has_a_person() {
            return self.turn().checked_sub(1);
        }
        (0..self.turn()).rfind(|&turn| self.is_persons(turn))
    }
}
