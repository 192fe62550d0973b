use super::{Cell, Diagram, Player, Status};
use crate::error::Error;

/// All that one kind of game decides for itself.
pub(super) trait RuleSet {
    /// Whether the mover of an unfinished game may play this cell of the board.
    fn allows(&self, diagram: &Diagram, cell: Cell) -> bool;

    /// Why a cell is not allowed.
    fn refusal(&self, diagram: &Diagram, cell: Cell) -> Error;

    fn status(&self, diagram: &Diagram) -> Status;

    /// Each line that ended the game, from end to end.
    fn winning_lines(&self, diagram: &Diagram) -> Vec<Vec<Cell>>;

    /// Whether a player could win an unfinished game, with the others' help if need be.
    fn can_still_win(&self, diagram: &Diagram, player: Player) -> bool;

    /// Makes an allowed move.
    fn make(&self, diagram: &mut Diagram, cell: Cell) {
        diagram.set_mark(cell, Some(diagram.mover()));
        diagram.moves.push(cell);
    }

    /// Takes back the last move, if there is one.
    fn unmake(&self, diagram: &mut Diagram) {
        if let Some(cell) = diagram.moves.pop() {
            diagram.set_mark(cell, None);
        }
    }
}
