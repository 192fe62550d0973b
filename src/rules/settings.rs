use std::ops::RangeInclusive;

use super::{Board, Cell, Player};
use crate::error::{Error, Fault, Setting};

/// The settings that make one game another kind than the next. Scores are kept apart by it, so a
/// setting that changes how the game is played belongs here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Variant {
    board: Board,
    players: u8,
}

impl Variant {
    /// With A to start, and unlimited undos.
    pub fn settings(self) -> Settings {
        Settings {
            variant: self,
            first: Player::A,
            undos: None,
        }
    }
}

/// What is agreed before a game. Every value of this type is playable.
///
/// The default is 3x3 for two, A first, with unlimited undos. A board's name parses into
/// settings: `"15x15x5".parse()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settings {
    variant: Variant,
    first: Player,
    undos: Option<u8>,
}

impl Default for Settings {
    fn default() -> Self {
        let classic = Variant {
            board: Board::CLASSIC,
            players: 2,
        };
        classic.settings()
    }
}

impl Settings {
    pub(crate) const PLAYERS: RangeInclusive<u8> = 2..=Player::COUNT as u8;
    pub(crate) const UNDOS: RangeInclusive<u8> = 0..=9;

    /// The defaults on another board. Sides are 3 to 20; `in_a_row` is 3 to 8 and at most the
    /// longer side.
    pub fn new(width: usize, height: usize, in_a_row: usize) -> Result<Self, Error> {
        Ok(Self::default().with_board(Board::new(width, height, in_a_row)?))
    }

    /// Seats 2 to 4 players.
    pub fn with_players(mut self, players: usize) -> Result<Self, Error> {
        self.variant.players = Setting::Players.check(players, Self::PLAYERS)?;
        self.with_first(self.first)
    }

    /// Chooses who starts, from the players already seated.
    pub fn with_first(self, first: Player) -> Result<Self, Error> {
        if first.index() >= self.players() {
            let (letter, players) = (first.letter(), self.players());
            return Err(Fault::AbsentStarter { letter, players }.into());
        }
        Ok(Self { first, ..self })
    }

    /// Limits each game to 0 to 9 undos.
    pub fn with_undos(self, undos: usize) -> Result<Self, Error> {
        self.with_undo_limit(Some(undos))
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.variant.board.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.variant.board.height()
    }

    /// The shortest line that wins.
    pub fn in_a_row(&self) -> usize {
        self.variant.board.in_a_row()
    }

    /// The number of players.
    pub fn players(&self) -> usize {
        self.variant.players.into()
    }

    /// Who starts.
    pub fn first(&self) -> Player {
        self.first
    }

    /// The undos allowed in a game, or `None` for no limit.
    pub fn undos(&self) -> Option<usize> {
        self.undos.map(usize::from)
    }

    /// The cell at `row * width + column`.
    pub fn cell(&self, index: usize) -> Result<Cell, Error> {
        self.variant.board.cell(index)
    }

    /// A cell's index, `row * width + column`.
    pub fn index(&self, cell: Cell) -> Result<usize, Error> {
        self.variant.board.index(cell)
    }

    pub(crate) fn board(&self) -> Board {
        self.variant.board
    }

    pub(crate) fn with_board(mut self, board: Board) -> Self {
        self.variant.board = board;
        self
    }

    pub(crate) fn with_undo_limit(self, limit: Option<usize>) -> Result<Self, Error> {
        let undos = limit.map(|undos| Setting::Undos.check(undos, Self::UNDOS));
        let undos = undos.transpose()?;
        Ok(Self { undos, ..self })
    }

    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    /// The players in the game.
    pub(crate) fn seated(&self) -> impl Iterator<Item = Player> + use<> {
        Player::all().take(self.players())
    }

    /// Who makes the move with this number, counted from 0.
    pub(crate) fn mover(&self, turn: usize) -> Player {
        self.first.after(turn, self.players())
    }

    /// How many of the next so many turns are this player's, if the first is `mover`'s.
    pub(crate) fn turns_of(&self, player: Player, mover: Player, turns: usize) -> usize {
        let movers = (0..turns).map(|turn| mover.after(turn, self.players()));
        movers.filter(|&mover| mover == player).count()
    }
}
