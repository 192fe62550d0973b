use super::{Game, TABLE_BYTES};
use crate::analysis::{Crux, Value};
use crate::coach::{waiting_cells, waiting_threat};
use crate::engine::{Analyser, Limits};
use crate::rules::{Cell, Player};

/// Answers exact queries about an unfinished game for two, for the puzzle generator. It has no
/// clock, so its answers are the same on every machine.
pub struct Examiner(Analyser<'static>);

impl Examiner {
    /// An examiner of the game's current position.
    pub fn new(game: &Game) -> Self {
        let limits = Limits::untimed(TABLE_BYTES);
        Self(Analyser::new(game.position(), limits))
    }

    /// The player who moves `turns` turns from now.
    pub fn mover_in(&self, turns: usize) -> Player {
        self.0.mover_in(turns)
    }

    /// Whether a player wins within `moves` moves, after the cells in `after` are played. `None` if
    /// the nodes run out.
    pub fn wins(&mut self, after: &[Cell], player: Player, moves: u8, nodes: u64) -> Option<bool> {
        self.0.allow(1.0, nodes);
        self.0
            .after(after, |next| next.wins_within(player, moves))
            .ok()
    }

    /// The odd or even threat that a legal move makes, if that decides the game.
    pub fn new_waiting_threat(&mut self, cell: Cell) -> Option<Cell> {
        let stood = waiting_cells(&self.0, 0);
        let threat = self.0.after(&[cell], waiting_threat).map(Crux::cell);
        threat.filter(|it| !stood.contains(it))
    }

    /// What a legal move is worth to the mover, however long that takes.
    pub fn value_of(&mut self, cell: Cell) -> Value {
        self.0.prove_move(cell)
    }
}
