//! The order of turns. Among three or four, a player can leave it, and the rest play on.

use super::{Cell, Player, Setup, SwapChoice};

/// One step of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ply {
    /// The mover marks this cell.
    Move(Cell),
    /// This player leaves the order of turns. Their marks stay.
    Leave(Player),
    /// A player makes the choice that a swap opening asks for.
    Choose(SwapChoice),
}

impl Ply {
    /// The cell, if it is a move.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Move(cell) => Some(cell),
            Self::Leave(_) | Self::Choose(_) => None,
        }
    }
}

/// A player's leaving, after so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    pub player: Player,
    pub turn: usize,
}

impl Setup {
    /// Whose mark the move after so many is. A turn that is still to come has today's order.
    pub(super) fn mover_of(&self, turn: usize) -> Player {
        let players = self.settings.players();
        if self.departures.is_empty() {
            return self.first_owner.after(turn, players);
        }
        let (mut mover, mut since, mut left) = (self.first_owner, 0, 0);
        loop {
            let (gone, next) = (&self.departures[..left], self.departures.get(left));
            let until = next.map_or(turn, |it| it.turn.min(turn));
            let round = (0..players).map(|turns| mover.after(turns, players));
            let mut order = round.filter(|&it| gone.iter().all(|gone| gone.player != it));
            mover = (order.nth((until - since) % (players - left))).unwrap_or(mover);
            if next.is_none_or(|it| it.turn > turn) {
                return mover;
            }
            (since, left) = (until, left + 1);
        }
    }

    pub(super) fn mover(&self) -> Player {
        self.mover_of(self.moves.len())
    }

    /// How many players are in the order of turns.
    pub(super) fn player_count(&self) -> usize {
        self.settings.players() - self.departures.len()
    }

    /// Each of those once, from the one who is to move.
    pub(super) fn next_movers(&self) -> impl Iterator<Item = Player> {
        let turns = (self.moves.len()..).take(self.player_count());
        turns.map(|turn| self.mover_of(turn))
    }

    /// How many of the moves that are left are this player's.
    pub(super) fn turns_left(&self, player: Player) -> usize {
        let wait = self.next_movers().position(|it| it == player);
        let turns = wait.map_or(0, |wait| self.moves_left().saturating_sub(wait));
        turns.div_ceil(self.player_count())
    }
}
