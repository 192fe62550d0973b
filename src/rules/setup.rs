use std::mem;

use super::rule_set::RuleSet;
use super::{Cell, CellSet, Departure, Marks, Player, Rules, Settings, SwapChoice};
use crate::error::Error;

/// The marks on a board and the moves that made them, not yet judged. Marks can also be set up in
/// any order and number, as the Gomocup protocol does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) settings: Settings,
    /// Who holds each cell, in index order.
    pub(super) marks: Vec<Option<Player>>,
    pub(super) sets: Box<Bitboards>,
    /// The marks that the game started from, if any.
    pub(super) start: Option<Marks>,
    pub(super) moves: Vec<Cell>,
    /// The earliest first.
    pub(super) departures: Vec<Departure>,
    /// The choices of a swap opening.
    pub(super) choices: Vec<SwapChoice>,
    /// Whose mark the first move is: the starter's, unless a swap has given it away.
    pub(super) first_owner: Player,
    /// Who has the black stones. That is the same player, unless marks were set up.
    pub(super) black: Player,
}

/// The marks again, as sets in which lines and legal moves are quick to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bitboards {
    pub held: [CellSet; Player::COUNT],
    pub free: CellSet,
}

impl Setup {
    /// An empty board. Whatever is put on it, the starter is to move.
    pub fn new(settings: Settings) -> Self {
        let count = settings.board().cell_count();
        Self {
            settings,
            marks: vec![None; count],
            sets: Box::new(Bitboards {
                held: Default::default(),
                free: CellSet::all(settings.board()),
            }),
            start: None,
            moves: Vec::with_capacity(count),
            departures: Vec::new(),
            choices: Vec::new(),
            first_owner: settings.first(),
            black: settings.first(),
        }
    }

    /// The board and the number of players.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The same marks under other rules.
    pub fn under(mut self, rules: Rules) -> Result<Self, Error> {
        self.settings = self.settings.with_rules(rules)?;
        Ok(self)
    }

    /// Gives the black stones to the starter, who is to move, unless the other player has more.
    #[must_use]
    pub fn with_colours_by_count(self) -> Self {
        let (first, second) = (self.settings.first(), self.settings.second());
        let black = if self.count(second) > self.count(first) {
            second
        } else {
            first
        };
        Self { black, ..self }
    }

    /// The points that the rules forbid to Black, if the count of the stones makes it Black's turn.
    pub fn forbidden_points(mut self) -> Vec<Cell> {
        let (black, white) = (self.black, self.black.opponent());
        self.first_owner = if self.count(black) > self.count(white) {
            white
        } else {
            black
        };
        self.rule_set().overlay(&self).forbidden
    }

    /// Sets up a mark on a free cell.
    pub fn put(&mut self, cell: Cell, player: Player) -> Result<(), Error> {
        if self.marks[self.settings.index(cell)?].is_some() {
            return Err(Error::taken(cell));
        }
        self.set_mark(cell, Some(player));
        Ok(())
    }

    /// Empties a cell, and returns who held it.
    pub fn clear(&mut self, cell: Cell) -> Result<Option<Player>, Error> {
        let owner = self.marks[self.settings.index(cell)?];
        self.set_mark(cell, None);
        Ok(owner)
    }

    fn count(&self, player: Player) -> usize {
        self.sets.held[player.index()].count_on(self.settings.board())
    }

    pub(super) fn mark(&self, cell: Cell) -> Option<Player> {
        self.marks[self.settings.board().offset(cell)]
    }

    /// The most moves that the game can still last.
    pub(super) fn moves_left(&self) -> usize {
        match self.rule_set().move_limit() {
            Some(limit) => limit - self.moves.len(),
            None => self.sets.free.count_on(self.settings.board()),
        }
    }

    pub(super) fn marked_cells(&self) -> Vec<Cell> {
        let board = self.settings.board();
        let marked = CellSet::all(board).within(|row| !self.sets.free.rows()[row]);
        marked.cells_on(board)
    }

    /// How many of these cells are free. `None` if another player holds one.
    pub(super) fn lack(&self, cells: &[Cell], player: Player) -> Option<usize> {
        cells
            .iter()
            .try_fold(0, |free, &cell| match self.mark(cell) {
                Some(owner) => (owner == player).then_some(free),
                None => Some(free + 1),
            })
    }

    /// Makes a legal move.
    pub(super) fn make(&mut self, cell: Cell) {
        self.set_leaving(None);
        self.set_mark(cell, Some(self.mover()));
        self.moves.push(cell);
    }

    /// Takes back the last move, if there is one, and any departure or choice since.
    pub(super) fn unmake(&mut self) {
        self.unchoose();
        if let Some(cell) = self.moves.pop() {
            self.departures.retain(|it| it.turn <= self.moves.len());
            self.set_mark(cell, None);
            self.set_leaving(Some(self.mover()));
        }
    }

    pub(super) fn rule_set(&self) -> &'static dyn RuleSet {
        self.settings.rules().rule_set()
    }

    fn set_leaving(&mut self, mark: Option<Player>) {
        if let Some(cell) = self.rule_set().leaving(self) {
            self.set_mark(cell, mark);
        }
    }

    pub(super) fn set_mark(&mut self, cell: Cell, mark: Option<Player>) {
        let place = &mut self.marks[self.settings.board().offset(cell)];
        for (owner, holds) in [(mem::replace(place, mark), false), (mark, true)] {
            match owner {
                Some(player) => self.sets.held[player.index()].set(cell, holds),
                None => self.sets.free.set(cell, holds),
            }
        }
    }
}
