use super::facts::Mark;
use super::lists::Listed;
use super::message::Message;
use super::worded::messages;
use crate::analysis::Label;
use crate::rules::{Cell, Player};

messages! {
    /// The read-outs of the board, and the help for typed moves.
    pub enum ByEarMessage {
        HowToType,
        RowRead { number: usize, cells: Listed<Message> },
        ColumnRead { letter: char, cells: Listed<Message> },
        DiagonalsRead { down: Listed<Message>, up: Listed<Message> },
        MarksRead { player: Player, mark: Mark, cells: Listed<Cell> },
        NotInGame { player: Player },
        CellsRead { from: Cell, to: Cell, content: Box<Message> },
        HoldsNothing,
        HoldsValue { value: Label },
    }
}
