use super::classic::Classic;
use super::rule_set::RuleSet;
use super::{Cell, Diagram, Player, Settings, Status};
use crate::error::Error;

/// A diagram as its rule set judges it. Only legal moves change it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    diagram: Diagram,
    status: Status,
}

impl Position {
    /// An empty board.
    pub fn new(settings: Settings) -> Self {
        Self::set_up(Diagram::new(settings))
    }

    /// Judges marks that need not come from a game.
    pub fn set_up(diagram: Diagram) -> Self {
        let status = rule_set(&diagram).status(&diagram);
        Self { diagram, status }
    }

    pub(crate) fn settings(&self) -> Settings {
        self.diagram.settings
    }

    pub(crate) fn moves(&self) -> &[Cell] {
        &self.diagram.moves
    }

    /// Who holds each cell, in index order.
    pub(crate) fn marks(&self) -> &[Option<Player>] {
        &self.diagram.marks
    }

    pub(crate) fn mark(&self, cell: Cell) -> Option<Player> {
        self.diagram.mark(cell)
    }

    /// Who is to move, or would be if the game were not over.
    pub(crate) fn mover(&self) -> Player {
        self.diagram.mover()
    }

    pub(crate) fn status(&self) -> Status {
        self.status
    }

    pub(crate) fn is_legal(&self, cell: Cell) -> bool {
        !self.status.is_over()
            && self.settings().board().contains(cell)
            && self.rules().allows(&self.diagram, cell)
    }

    pub(crate) fn legal_moves(&self) -> Vec<Cell> {
        let cells = self.settings().board().cells();
        cells.filter(|&cell| self.is_legal(cell)).collect()
    }

    /// Each line that ended the game, from end to end.
    pub(crate) fn winning_lines(&self) -> Vec<Vec<Cell>> {
        self.rules().winning_lines(&self.diagram)
    }

    /// Whether the game is unfinished, yet nobody could win it even with the others' help.
    pub(crate) fn is_dead(&self) -> bool {
        let mut players = self.settings().seated();
        !self.status.is_over() && !players.any(|player| self.can_still_win(player))
    }

    /// The same question, of one player in an unfinished game.
    pub(crate) fn can_still_win(&self, player: Player) -> bool {
        self.rules().can_still_win(&self.diagram, player)
    }

    pub(crate) fn set_undo_limit(&mut self, limit: Option<usize>) -> Result<(), Error> {
        self.diagram.settings = self.settings().with_undo_limit(limit)?;
        Ok(())
    }

    pub(crate) fn play(&mut self, cell: Cell) -> Result<(), Error> {
        self.settings().index(cell)?;
        if self.status.is_over() {
            return Err(Error::played_after_the_end(cell));
        }
        let rules = self.rules();
        if !rules.allows(&self.diagram, cell) {
            return Err(rules.refusal(&self.diagram, cell));
        }
        rules.make(&mut self.diagram, cell);
        self.status = rules.status(&self.diagram);
        Ok(())
    }

    /// Keeps the first `turns` moves, and returns the rest in order of play.
    pub(crate) fn rewind(&mut self, turns: usize) -> Vec<Cell> {
        let removed = self.moves().get(turns..).unwrap_or_default().to_vec();
        let rules = self.rules();
        removed.iter().for_each(|_| rules.unmake(&mut self.diagram));
        self.status = rules.status(&self.diagram);
        removed
    }

    /// This game as it stood after so many moves.
    pub(crate) fn at(&self, turns: usize) -> Self {
        let mut earlier = self.clone();
        earlier.rewind(turns);
        earlier
    }

    /// The moves that lead here from an earlier position, if any do.
    pub(crate) fn moves_since(&self, earlier: &Self) -> Option<&[Cell]> {
        let start = |position: &Self| (position.settings().variant(), position.settings().first());
        let moves = self.moves().strip_prefix(earlier.moves());
        moves.filter(|_| start(self) == start(earlier))
    }

    fn rules(&self) -> &'static dyn RuleSet {
        rule_set(&self.diagram)
    }
}

/// The one place that chooses a rule set.
fn rule_set(_: &Diagram) -> &'static dyn RuleSet {
    &Classic
}
