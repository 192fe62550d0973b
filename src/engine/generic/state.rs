//! What a game must tell the generic searches. Cells and players are indices.

use super::{Ranked, distance, prover};
use crate::engine::kernel::{Budget, Searched};

/// [`State::proving_ratio`] where a search to the end has a fair chance.
pub const SMALL_PROOF_RATIO: u64 = 8;

/// How a game ends, where that needs no search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Known {
    /// `winner` wins in `plies` moves at best play, which is 0 once the game is over.
    Win {
        winner: usize,
        plies: usize,
    },
    Draw,
}

/// What one player wants against all the others together: a win, or else not to lose.
#[derive(Clone, Copy)]
pub struct Goal {
    pub player: usize,
    pub needs_win: bool,
}

/// All that a proof needs.
pub trait Tree: Sized {
    fn players(&self) -> usize {
        2
    }

    fn mover(&self) -> usize;

    /// The most moves that the game can still last.
    fn moves_left(&self) -> usize;

    /// A hash, the same only for positions of the same value. In a game that can repeat itself, it
    /// covers the moves that are left, so no search meets a cycle.
    fn key(&self) -> u64;

    fn make(&mut self, cell: usize);

    /// Takes back the last [`Self::make`].
    fn unmake(&mut self);

    /// The result, where it needs no search. It must cover a finished game, and one that the mover
    /// can win at once.
    fn known(&self) -> Option<Known>;

    /// Adds the moves of a mover who cannot win at once. One is left out only if it loses, or is no
    /// better than another.
    fn list(&self, moves: &mut Vec<Ranked>);

    /// False only if the player could not win with all the others' help.
    fn can_win(&self, player: usize) -> bool;

    /// False only if one of two players cannot win within `moves` moves of their own. It must be
    /// false wherever a move that [`Self::list`] leaves out could hold out for that long.
    fn may_win_within(&self, _player: usize, _moves: usize) -> bool {
        true
    }

    /// Like [`Self::list`], without the moves that could not start a win within the given number of
    /// the mover's moves.
    fn list_attacks(&self, _within: usize, moves: &mut Vec<Ranked>) {
        self.list(moves);
    }

    /// Whether a player can force a goal. A game may override this with a quicker prover.
    fn can_reach(&mut self, goal: Goal, budget: &mut Budget) -> Searched<bool> {
        prover::can_reach(self, goal, budget)
    }

    /// Whether one of two players wins within so many of their own moves. A game may override this
    /// too.
    fn wins_within(&mut self, player: usize, moves: usize, budget: &mut Budget) -> Searched<bool> {
        distance::wins_within(self, player, moves, budget)
    }

    /// The fewest moves of their own in which one of two players wins, who is proved to win.
    fn shortest_win(&mut self, winner: usize, budget: &mut Budget) -> Searched<usize> {
        distance::shortest_win(self, winner, budget)
    }

    /// Looks at the position after a move, then takes the move back.
    fn after<T>(&mut self, cell: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        self.make(cell);
        let seen = look(self);
        self.unmake();
        seen
    }
}

/// All that play and the coach need.
pub trait State: Tree + 'static {
    /// The estimate that multiplies the odds of a win by e, in a game for two.
    const SCORE_SCALE: i32 = 256;
    /// Whether a glance tells what an opponent will play, so that traps can be set by it.
    const SETS_TRAPS: bool = true;

    /// The legal moves of an unfinished game.
    fn legal_moves(&self) -> Vec<usize>;

    /// The cells on which the player would win if it were their turn, as far as that can be told.
    fn winning_cells(&self, player: usize) -> Vec<usize>;

    /// The cells that would leave the player two winning cells, and give the next player no new
    /// one.
    fn fork_cells(&self, _player: usize) -> Vec<usize> {
        Vec::new()
    }

    /// Like [`Tree::list`], for players who each play for themselves.
    fn list_selfish(&self, moves: &mut Vec<Ranked>) {
        self.list(moves);
    }

    /// How well a player stands. A lead of 400 is a clear one.
    fn estimate(&self, player: usize) -> i32;

    /// What a person sees in a cell for this player, with no thought of what follows.
    fn glance(&self, cell: usize, player: usize) -> i32;

    /// Whether a search to the end has a fair chance.
    fn is_small(&self) -> bool;

    /// The prover's nodes for each of alpha-beta's, where a good move is wanted as well as a proof.
    fn proving_ratio(&self) -> u64 {
        if self.is_small() {
            SMALL_PROOF_RATIO
        } else {
            1
        }
    }
}
