use super::facts::Mark;
use super::lists::Listed;
use super::message::Message;
use super::worded::messages;
use crate::analysis::Label;
use crate::rules::{Cell, Player, Rules};

messages! {
    /// What only the extras say.
    pub enum ExtrasMessage {
        // How to play, names and a custom game
        HelpTurns { rules: Rules },
        HelpGoal { rules: Rules, in_a_row: usize },
        HelpDraw { rules: Rules },
        AskForName { mark: Mark },
        PlayerCount { count: usize },

        // Play by ear
        HowToType,
        NoHintNow,
        NoReviewYet,
        NoMoveYet,
        RowRead { number: usize, cells: Listed<Message> },
        ColumnRead { letter: char, cells: Listed<Message> },
        DiagonalsRead { down: Listed<Message>, up: Listed<Message> },
        MarksRead { player: Player, mark: Mark, cells: Listed<Cell> },
        NotInGame { player: Player },
        CellsRead { from: Cell, to: Cell, content: Box<Message> },
        HoldsNothing,
        HoldsValue { value: Label },

        // Move values
        Estimate,
        ValueFor { value: String, player: Player },

        // The review
        ReviewStep { step: usize, count: usize },
        PlainMove { number: usize, player: Player, cell: Cell },
        DecidingMove { number: usize, player: Player, cell: Cell },
        MistakenMove { number: usize, player: Player, cell: Cell },
        DoubtfulMove { number: usize, player: Player, cell: Cell },
        TryAgainFromHere,
        PlayOnFromHere,
        NothingBetter,

        // Invite
        HowLinksWork,
        HowLiveWorks,
        GameLink,
        InvitationLink,
        CopyByHand,
    }
}
