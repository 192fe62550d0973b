use super::facts::Mark;
use super::worded::messages;
use crate::rules::{Cell, Player, Rules, Settings};

messages! {
    /// What the page writes on its own parts. The text that stands in `index.html` is filled in by
    /// the build instead, from the same catalogue.
    pub enum Caption {
        GameName { rules: Rules, in_a_row: usize },
        BoardName { width: usize, height: usize },
        EmptyCell { cell: Cell },
        HeldCell { cell: Cell, mark: Mark },
        CellLeaving,
        CellBarred,
        CellForbidden,
        RoleYou,
        RoleComputer,
        RoleAway,
        RoleLeft,
        RoleFree,
        Pause,
        Resume,
        UndoCount { count: usize },
        LevelBest,
        LevelUnbeatable,
        ListMarks { player: Player },
        Title,
        TypedCommand { command: String },
        SendTheLink,
        CopyTheLink,
        CopyTheLinkFromDisk,
    }
}

impl Caption {
    pub(crate) fn game_name(settings: Settings) -> Self {
        let (rules, in_a_row) = (settings.rules(), settings.in_a_row());
        Self::GameName { rules, in_a_row }
    }
}
