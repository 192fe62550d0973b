use super::{Cell, Player, Settings};
use crate::error::Error;

/// The marks on a board and the moves that made them, not yet judged. Marks can also be set up in
/// any order and number, as the Gomocup protocol does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub(super) settings: Settings,
    /// Who holds each cell, in index order.
    pub(super) marks: Vec<Option<Player>>,
    pub(super) moves: Vec<Cell>,
}

impl Diagram {
    /// An empty board. Whatever is put on it, the starter is to move.
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            marks: vec![None; settings.board().cell_count()],
            moves: Vec::new(),
        }
    }

    /// The board and the number of players.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Sets up a mark on a free cell.
    pub fn put(&mut self, cell: Cell, player: Player) -> Result<(), Error> {
        match &mut self.marks[self.settings.index(cell)?] {
            Some(_) => Err(Error::taken(cell)),
            free => {
                *free = Some(player);
                Ok(())
            }
        }
    }

    /// Empties a cell, and returns who held it.
    pub fn clear(&mut self, cell: Cell) -> Result<Option<Player>, Error> {
        Ok(self.marks[self.settings.index(cell)?].take())
    }

    pub(super) fn mark(&self, cell: Cell) -> Option<Player> {
        self.marks[self.settings.board().offset(cell)]
    }

    pub(super) fn set_mark(&mut self, cell: Cell, mark: Option<Player>) {
        self.marks[self.settings.board().offset(cell)] = mark;
    }

    pub(super) fn mover(&self) -> Player {
        self.settings.mover(self.moves.len())
    }

    pub(super) fn free_count(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_none()).count()
    }
}
