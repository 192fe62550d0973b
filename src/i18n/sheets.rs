use super::facts::Mark;
use super::worded::messages;
use crate::rules::Rules;

messages! {
    /// What the page writes in its small sheets.
    pub enum SheetMessage {
        // How to play
        HelpTurns { rules: Rules },
        HelpGoal { rules: Rules, in_a_row: usize },
        HelpDraw { rules: Rules },

        // Names and a custom game
        AskForName { mark: Mark },
        PlayerCount { count: usize },

        // Invite
        HowLinksWork,
        HowLiveWorks,
        GameLink,
        InvitationLink,
        CopyByHand,
    }
}
