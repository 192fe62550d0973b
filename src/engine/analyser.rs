//! The coach's interface to the engine: many queries about one game, on one clock and one table.

use super::candidates::{Detail, Query};
use super::chances::estimated;
use super::kernel::{Budget, Limits, Searched, Stopped};
use super::opinion::Opinion;
use super::position::{index_of, loser_moves_last, searcher_of};
use super::searcher::{Analysis, Searcher};
use crate::analysis::{Chances, Value};
use crate::rules::{Board, Cell, Player, Position, Status};

/// Each move's proof gets this many nodes at first. Each round doubles them.
const FIRST_PROOF_NODES: u64 = 256;

/// Analyses an unfinished game. Each `share` argument is a fraction of the time that is left.
pub(crate) struct Analyser<'a> {
    position: Position,
    pub(super) searcher: Box<dyn Searcher>,
    pub(super) budget: Budget<'a>,
    deadline: f64,
}

impl<'a> Analyser<'a> {
    pub fn new(position: &Position, limits: Limits<'a>) -> Self {
        Self {
            position: position.clone(),
            searcher: searcher_of(position),
            budget: Budget::new(limits),
            deadline: limits.deadline,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn board(&self) -> Board {
        self.position.settings().board()
    }

    /// How many players are in the order of turns.
    pub fn players(&self) -> usize {
        self.position.player_count()
    }

    /// The player who moves `turns` turns from now.
    pub fn mover_in(&self, turns: usize) -> Player {
        self.position.mover_of(self.position.moves().len() + turns)
    }

    /// The winning cells of the player who moves `turns` turns from now, likeliest first. There are
    /// none if the game is over by then.
    pub fn winning_cells(&self, turns: usize) -> Vec<Cell> {
        self.in_time(turns, || self.searcher.winning_cells(turns))
    }

    /// The cells that would leave the player who moves `turns` turns from now two new winning cells
    /// or more, and a turn to use one.
    pub fn fork_cells(&self, turns: usize) -> Vec<Cell> {
        self.in_time(turns + self.players(), || self.searcher.fork_cells(turns))
    }

    /// Looks at the position after these moves, or after as many of them as can be made.
    pub fn after<T>(&mut self, cells: &[Cell], look: impl FnOnce(&mut Self) -> T) -> T {
        let turn = self.position.moves().len();
        for &cell in cells {
            if self.position.play(cell).is_err() {
                break;
            }
            self.searcher.make(self.board().offset(cell));
        }
        let seen = look(self);
        for _ in self.position.rewind(turn) {
            self.searcher.unmake();
        }
        seen
    }

    /// Searches the moves that are not `set_aside`, though a proof may return one that is. Returns
    /// `None` if no other move could be better than those, or if the game is over.
    pub fn opinion(&mut self, set_aside: &[Cell], share: f64) -> Option<Opinion> {
        let first_legal = *self.position.legal_moves().first()?;
        if self.position.is_dead() {
            return Some(Opinion {
                value: Value::Draw,
                cell: first_legal,
                chances: Chances::default(),
            });
        }
        let set_aside = &[set_aside, &self.uncustomary_moves(set_aside)].concat();
        if self.players() > 2 {
            return self.opinion_among_several(set_aside, share);
        }
        let query = Query {
            lines: 1,
            set_aside,
            detail: Detail::Value,
        };
        Opinion::of(&self.analyse(query, share, &mut |_| {}), &self.position)
    }

    /// The moves that nobody would advise at the start of a game, while a customary one is not
    /// `set_aside`.
    pub fn uncustomary_moves(&self, set_aside: &[Cell]) -> Vec<Cell> {
        let customary = self.searcher.customary_moves();
        let (customary, others): (Vec<_>, _) = (self.position.legal_moves().into_iter())
            .partition(|&cell| customary.contains(&self.board().offset(cell)));
        match customary.iter().all(|cell| set_aside.contains(cell)) {
            true => Vec::new(),
            false => others,
        }
    }

    fn opinion_among_several(&mut self, set_aside: &[Cell], share: f64) -> Option<Opinion> {
        self.budget.allow(share, self.deadline);
        let board = self.board();
        let is_open = |cell| !set_aside.iter().any(|&aside| board.offset(aside) == cell);
        let Analysis {
            value,
            cell,
            scores: by_index,
        } = self.searcher.advise(&is_open, &mut self.budget)?;
        let mut scores = [0; Player::COUNT];
        for player in self.position.next_movers() {
            scores[player.index()] = by_index[index_of(&self.position, player)];
        }
        let cell = board.cell(cell).ok()?;
        Some(Opinion::new(&self.position, value, cell, estimated(scores)))
    }

    /// The mover as the engine numbers the players.
    pub(super) fn mover_index(&self) -> usize {
        index_of(&self.position, self.position.mover())
    }

    /// See [`Searcher::prove`].
    pub(super) fn solve(&mut self, guess: Cell, nodes: u64) -> Searched<Option<(Value, Cell)>> {
        let board = self.board();
        let proved = (self.searcher).prove(board.offset(guess), nodes, &mut self.budget)?;
        Ok(proved.and_then(|(value, cell)| Some((value, board.cell(cell).ok()?))))
    }

    /// The moves to the end of an unfinished game that one of two players is proved to win.
    pub(super) fn plies_to_win(&mut self, winner: Player) -> Searched<usize> {
        let index = index_of(&self.position, winner);
        let moves = self.searcher.shortest_win(index, &mut self.budget)?;
        let last_of_loser = usize::from(loser_moves_last(&self.position));
        Ok(2 * moves + last_of_loser - usize::from(winner == self.position.mover()))
    }

    /// The result that the mover can force against all the others together: a win, a draw, or else
    /// `Unknown`. Between two players, [`Self::opinion`] proves more.
    pub fn guarantee(&mut self, share: f64) -> Value {
        for value in [Value::Win, Value::Draw] {
            self.allow(share / 2.0, u64::MAX);
            if self
                .searcher
                .can_guarantee(value == Value::Win, &mut self.budget)
                == Ok(true)
            {
                return value;
            }
        }
        Value::Unknown
    }

    /// Sets the time and the nodes that the next searches have between them.
    pub fn allow(&mut self, share: f64, nodes: u64) {
        self.budget.allow(share, self.deadline);
        self.budget.begin_stage(nodes);
    }

    /// Whether one of two players has won, or wins within `moves` more moves of their own.
    pub fn wins_within(&mut self, player: Player, moves: u8) -> Searched<bool> {
        match self.position.status() {
            Status::Turn(_) => {
                let (player, moves) = (index_of(&self.position, player), moves.into());
                self.searcher.wins_within(player, moves, &mut self.budget)
            }
            result => Ok(result == Status::Winner(player)),
        }
    }

    /// Every legal move, the most promising first.
    pub fn likeliest_moves(&self) -> Vec<Cell> {
        let mut likely = self.winning_cells(0);
        if likely.is_empty() {
            likely = self.in_time(0, || self.searcher.likeliest_moves());
        }
        let mut others = self.position.legal_moves();
        others.retain(|cell| !likely.contains(cell));
        [likely, others].concat()
    }

    /// What one legal move is worth to the mover, if that can be proved in the time that is left.
    pub fn prove_move(&mut self, cell: Cell) -> Value {
        let mut value = Value::Unknown;
        self.prove_among(vec![cell], 1.0, &mut |_, proved| {
            value = proved;
            true
        });
        value
    }

    /// Proves what each move is worth to the mover, and reports each as it is proved, until
    /// `report` returns false. Returns whether every move was proved and accepted.
    pub fn prove_moves(&mut self, share: f64, report: &mut dyn FnMut(Cell, Value) -> bool) -> bool {
        self.prove_among(self.position.legal_moves(), share, report)
    }

    fn prove_among(
        &mut self,
        mut open: Vec<Cell>,
        share: f64,
        report: &mut dyn FnMut(Cell, Value) -> bool,
    ) -> bool {
        self.budget.allow(share, self.deadline);
        let board = self.board();
        let (mut nodes, mut is_complete) = (FIRST_PROOF_NODES, true);
        loop {
            for cell in std::mem::take(&mut open) {
                self.budget.look_at_clock();
                match self
                    .searcher
                    .prove_move(board.offset(cell), nodes, &mut self.budget)
                {
                    Err(Stopped) => open.push(cell),
                    Ok(Value::Unknown) => is_complete = false,
                    Ok(value) if report(cell, value) => {}
                    Ok(_) => return false,
                }
            }
            if open.is_empty() || self.budget.is_late() {
                return is_complete && open.is_empty();
            }
            nodes = nodes.saturating_mul(2);
        }
    }

    /// Returns `cells`, or none if the game cannot last until a win `turns` turns from now.
    fn in_time(&self, turns: usize, cells: impl FnOnce() -> Vec<usize>) -> Vec<Cell> {
        if self.position.status().is_over() || turns >= self.position.moves_left() {
            return Vec::new();
        }
        cells()
            .into_iter()
            .flat_map(|cell| self.board().cell(cell))
            .collect()
    }
}
