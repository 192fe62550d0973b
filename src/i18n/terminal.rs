use super::worded::messages;
use crate::error::Excerpt;
use crate::rules::Player;

messages! {
    /// What only the terminal game and the Gomocup engine print. Nobody translates it.
    pub enum TerminalMessage {
        TerminalBoard { width: usize, height: usize },
        TerminalPlayer { symbol: String, player: Player, is_computer: bool },
        TerminalCells { number: usize },
        TerminalColumns { last: usize },
        TerminalCommands,
        TerminalUndos { limit: usize },
        TerminalFreeCells,
        TerminalRestarted,

        AboutGame,
        AboutSeats,
        AboutSolve,
        AboutAnalyse,
        FlagRules { names: String },
        FlagBoard,
        FlagPlayers { most: usize },
        FlagFirst,
        FlagSeat { letter: String, seats: String },
        FlagUndos,
        FlagPosition,
        FlagMoves,
        FlagRecord,
        FlagBoardToSolve,
        FlagTime,
        FlagLines,

        UnknownCommand { text: Excerpt },
        UnknownRule { text: Excerpt },
        NotInForm { text: Excerpt, form: String },
        UnknownOwner { point: String, owner: usize },
        NotASwap2Board { count: usize },
        NotStarted,
        BoardNotEmpty,
        PointEmpty { point: String },
        PointTaken { point: String },
        PointOffBoard { point: String },
    }
}
