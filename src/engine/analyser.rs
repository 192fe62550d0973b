//! What the coach asks of the engine: many questions about one game, on one clock and one table.

use super::chances::estimated;
use super::guarantee::{can_avoid_loss, can_force_win};
use super::kernel::{
    Aim, Budget, CellSet, Limits, Moves, Searched, Solver, Stopped, Threats, max_n,
};
use super::position::{middle, threats_of};
use super::two_players::{analyse, prove, root_moves};
use crate::analysis::{Chances, Value};
use crate::rules::{Board, Cell, Player, Position};

/// Each move's proof gets so many nodes at first. Each round doubles them.
const FIRST_PROOF_NODES: u64 = 256;

/// What a search makes of a position.
pub(crate) struct Opinion {
    /// For the mover. With three or four players, only a win at once or a dead board is proved.
    pub value: Value,
    /// A move that keeps the value, or else the best guess.
    pub cell: Cell,
    pub chances: Chances,
}

/// A position with no line in it. A `share` is of the time that is left.
pub(crate) struct Analyser<'a> {
    position: Position,
    threats: Threats,
    budget: Budget<'a>,
    deadline: f64,
}

impl<'a> Analyser<'a> {
    pub fn new(position: &Position, limits: Limits<'a>) -> Self {
        Self {
            position: position.clone(),
            threats: threats_of(position),
            budget: Budget::new(limits),
            deadline: limits.deadline,
        }
    }

    /// As it was given, whatever has been made since.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn board(&self) -> Board {
        self.position.settings().board()
    }

    pub fn players(&self) -> usize {
        self.threats.players()
    }

    /// Who moves so many turns from now.
    pub fn mover_in(&self, turns: usize) -> Player {
        Player::A.after(self.threats.mover() + turns, self.players())
    }

    pub fn owner(&self, cell: Cell) -> Option<Player> {
        let owner = self.threats.owner(self.board().offset(cell))?;
        Player::all().nth(owner)
    }

    /// How many more moves a player gets, if the board is filled.
    pub fn turns_left(&self, player: Player) -> usize {
        let settings = self.position.settings();
        settings.turns_of(player, self.mover_in(0), self.threats.free_count())
    }

    /// The cells that complete a line for whoever moves so many turns from now, likeliest first.
    /// There are none if the board is full by then.
    pub fn winning_cells(&self, turns: usize) -> Vec<Cell> {
        self.ranked(&self.threats.summary_in(turns).wins, turns)
    }

    /// Likewise, the cells that would leave two new winning cells or more, and a turn to use one.
    pub fn fork_cells(&self, turns: usize) -> Vec<Cell> {
        self.ranked(
            &self.threats.summary_in(turns).forks,
            turns + self.players(),
        )
    }

    pub fn make(&mut self, cell: Cell) {
        self.threats.make(self.board().offset(cell));
    }

    /// Takes back the last [`Self::make`].
    pub fn unmake(&mut self) {
        self.threats.unmake();
    }

    /// Searches the moves that are not `set_aside`, though a proof may bring one that is. `None`
    /// if no other move could be better than those.
    pub fn opinion(&mut self, set_aside: &[Cell], share: f64) -> Option<Opinion> {
        if self.position.is_dead() {
            return Some(Opinion {
                value: Value::Draw,
                cell: self.board().cell(self.threats.free_cells().next()?).ok()?,
                chances: Chances::default(),
            });
        }
        self.budget.allow(share, self.deadline);
        let (board, mover, next) = (self.board(), self.mover_in(0), self.mover_in(1));
        let (threats, budget) = (&mut self.threats, &mut self.budget);
        let is_open = |cell| !set_aside.iter().any(|&aside| board.offset(aside) == cell);
        let mut moves = root_moves(threats);
        moves.retain(is_open);
        let wins_at_once = !threats.summary_in(0).wins.is_empty();
        let (value, mut cell, mut scores) = if threats.players() == 2 || wins_at_once {
            let analysis = analyse(threats, moves, Aim::Advise, budget)?;
            let mut scores = [-analysis.score; Player::COUNT];
            scores[mover.index()] = analysis.score;
            scores[threats.players()..].fill(0);
            (analysis.value, analysis.cell, scores)
        } else {
            budget.begin_stage(u64::MAX);
            let (cell, scores) = max_n::search(threats, &moves, usize::MAX, budget)?;
            (Value::Unknown, cell, scores)
        };
        if value == Value::Unknown && threats.mark_count() == 0 && !Solver::fits(threats) {
            let middle = middle(threats, &mut fastrand::Rng::with_seed(0));
            cell = if is_open(middle) { middle } else { cell };
        }
        // An estimate counts lines that there are not the turns to fill.
        for player in self.position.settings().seated() {
            if !self.position.can_still_win(player) {
                scores[player.index()] = scores[player.index()].min(0);
            }
        }
        Some(Opinion {
            value,
            cell: board.cell(cell).ok()?,
            chances: Chances::proved(value, mover, next)
                .unwrap_or(estimated(scores, threats.players())),
        })
    }

    /// The result that the mover can force against all the others together: a win, a draw, or else
    /// `Unknown`. Between two players, [`Self::opinion`] proves more.
    pub fn guarantee(&mut self, share: f64) -> Value {
        self.budget.allow(share / 2.0, self.deadline);
        if can_force_win(&mut self.threats, &mut self.budget) == Ok(true) {
            return Value::Win;
        }
        self.budget.allow(share / 2.0, self.deadline);
        match can_avoid_loss(&mut self.threats, &mut self.budget) {
            Ok(true) => Value::Draw,
            _ => Value::Unknown,
        }
    }

    /// Proves what each move is worth to the mover, and reports each as it is proved, until
    /// `report` returns false. Returns whether every move was proved and accepted.
    pub fn prove_moves(&mut self, share: f64, report: &mut dyn FnMut(Cell, Value) -> bool) -> bool {
        self.budget.allow(share, self.deadline);
        let board = self.board();
        let mut open = self.position.legal_moves();
        let (mut nodes, mut is_complete) = (FIRST_PROOF_NODES, true);
        loop {
            for cell in std::mem::take(&mut open) {
                match self.prove_move(board.offset(cell), nodes) {
                    Err(Stopped) => open.push(cell),
                    Ok(Value::Unknown) => is_complete = false,
                    Ok(value) if report(cell, value) => {}
                    Ok(_) => return false,
                }
            }
            if open.is_empty() || self.budget.is_late() {
                return is_complete && open.is_empty();
            }
            nodes *= 2;
        }
    }

    fn prove_move(&mut self, cell: usize, nodes: u64) -> Searched<Value> {
        if self.threats.summary_in(0).wins.contains(cell) {
            return Ok(Value::Win);
        }
        let budget = &mut self.budget;
        budget.look_at_clock();
        self.threats.after(cell, |next| match next.players() {
            _ if !next.summary_in(0).wins.is_empty() => Ok(Value::Loss),
            _ if !next.is_live() => Ok(Value::Draw),
            2 if budget.is_late() => Err(Stopped),
            2 => prove(next, nodes, budget).map(Value::reversed),
            _ => Ok(Value::Unknown),
        })
    }

    /// For a line that is completed so many turns from now.
    fn ranked(&self, cells: &CellSet, turns: usize) -> Vec<Cell> {
        let in_time = cells.iter().filter(|_| turns < self.threats.free_count());
        let cells = Moves::among(&self.threats, in_time);
        cells.flat_map(|cell| self.board().cell(cell)).collect()
    }
}
