use super::caption::Caption;
use super::facts::{AllOf, AnyOf, IsNamed, Letter, Listed, Mark, Place, PlayedMark};
use super::worded::{messages, selectors};
use crate::analysis::{Benefit, Harm, Label};
use crate::error::Error;
use crate::rules::{Cell, Player, Rules, Seat, SmallBoard, Status};

messages! {
    /// Something that the game or the coach tells. Each has the entry of its name in `en.ftl` or
    /// `coach.ftl`.
    pub enum Message {
        Sentences { first: Box<Message>, next: Box<Message> },

        // Moves
        StatusSaid { status: Box<Message> },
        Turn { player: Player },
        Winner { player: Player },
        Draw,
        PersonPut { player: Player, mark: PlayedMark, cell: Cell },
        ComputerPut { is_named: IsNamed, player: Player, mark: PlayedMark, cell: Cell },
        WinningLine { from: Cell, to: Cell },
        WinningBoards { from: SmallBoard, to: SmallBoard },
        Invitation { is_by_column: bool },
        Goal { rules: Rules, in_a_row: usize },
        TapAgain { cell: Cell },
        SquareTaken,
        Refused { error: Error },
        YouWon,
        PlayerWon { player: Player },
        ComputerWon,
        NobodyWon,
        NoLineLeft,
        DrawTaken,

        // What the rule sets add
        MadeALine { player: Player },
        LineTooLongToWin { length: usize, in_a_row: usize },
        GoesNext { mark: Mark, cell: Cell },
        MarkGone { mark: Mark, cell: Cell },
        MovesLeft { count: usize },
        MoveLimitReached { count: usize },
        ColumnIsFull,
        PlayInBoard { board: SmallBoard },
        PlayInAnyBoard,
        BoardIsWon,
        BoardWon { player: Player, board: SmallBoard },
        WouldSend { board: Option<SmallBoard> },

        // Undo and Redo
        Undone { cells: AllOf<Cell> },
        DrawUndone,
        Redone { cells: AllOf<Cell> },
        DrawRedone,
        UndosLeft { count: usize },
        UndosUnlimited,
        NothingToUndo,
        NoUndosLeft,
        NothingToRedo,

        // The computer and the coach at work
        ComputerThinking,
        WaitForComputer,
        ComputerFailed,
        ComputerNotLoaded,
        CoachThinking,
        CoachFailed,
        CoachNotLoaded,
        NewVersionNeeded,
        Paused,
        Resumed,

        // Games and links
        Restarted,
        OwnSettingsBack,
        NewGame { width: usize, height: usize, in_a_row: usize, players: usize },
        GameOpened { width: usize, height: usize, in_a_row: usize, players: usize },
        RulesAre { name: Caption },
        LastMoveWas { cell: Cell },
        LinkRefused { error: Error },
        PasteRefused { error: Error },
        LinkCopied,
        LinkCopiedFromDisk,
        NoLink,
        Unscored,
        BroughtBack,
        NoLastGame,
        ChangedInOtherTab,
        CannotSave,
        DamagedSave,
        NewerSave,

        // Settings
        FriendSeated { players: AllOf<Player> },
        ComputerSeated { letters: AllOf<Letter>, level: Seat },
        StartsNext { player: Player },
        EachStartsInTurn,
        KnownWin,
        KnownDraw,
        KnownLoss,
        ScoreReset,
        HintsOn,
        HintsOff,
        NameGiven { mark: Mark, player: Player },
        NameTooLong { most: usize },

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
        CellRead { cell: Cell, content: Box<Message> },
        CellsRead { from: Cell, to: Cell, content: Box<Message> },
        HoldsMark { mark: Mark },
        HoldsNothing,
        HoldsValue { value: Label },

        // Clues
        CanWinNow,
        RivalCanWin { rival: Player, is_next: bool },
        CanFork,
        RivalReadyToFork { rival: Player },
        CanForceWin,
        OneMoveOnly,
        OneSafeMove,
        RivalWinsPerfectly { rival: Player },
        PlanToBuild,
        PlanToHinder { rival: Player },
        PlanToStart,
        PlanToAvoid,
        CanTakeBoard,
        Beware { harm: Harm, rival: Player },
        NobodyWinsNext,
        LookAtLit,
        PressHintAgain,
        Lit { cells: Listed<Message> },
        LitCell { cell: Cell },

        // Hints
        PlayToWin { cell: Place },
        PlayToBlock { cell: Place },
        BlockInVain,
        SecondThreat { cell: Place },
        SecondThreatUnless { cell: Place, blocker: Player },
        PlayToFork { cell: Place, threats: AnyOf<Place> },
        RivalCouldFork { rival: Player, cell: Place },
        PlayThereFirst { cell: Place },
        PlayToForceBlock { cell: Place, threat: Place },
        PlayToStopFork { cell: Place },
        PlayThis { cell: Place },
        PlayAndStopFork { cell: Place, rival: Player },
        FirstReply { rival: Player, defence: Place, reply: Place, forks: bool },
        LaterReply { defence: Place, reply: Place, forks: bool },
        PlayOnlyMove { cell: Place },
        HoldsTheDraw { rival: Player },
        AnySquare { cell: Place },
        TryThis { cell: Place },
        MeritThreat { is_lost: bool, threat: Place },
        MeritBuildsAndHinders { is_lost: bool, rival: Player },
        MeritBuilds { is_lost: bool },
        MeritHinders { is_lost: bool, rival: Player },
        MeritRoom { is_lost: bool, lines: usize },
        MeritNoLine,
        MeritTakes { board: SmallBoard },
        MeritSends { rival: Player, board: SmallBoard },
        Pitfall { harm: Harm, cell: Place, rival: Player },

        // Move values
        ValuesReady,
        LegendForPlayer { player: Player },
        LegendForMove,

        // The review
        SeekingVerdict,
        ReviewStep { step: usize, count: usize },
        ReviewStart,
        NotYetJudged { player: Player },
        PlayInReview,
        ReviewClosed,
        LostAt { player: Player, number: usize, cell: Place, is_proved: bool },
        MissedWinAt { player: Player, number: usize, cell: Place, is_proved: bool },
        WonFromStart { player: Player },
        NoMistake,
        NoDecidingMove,

        // Remarks
        Played { player: Player, cell: Place },
        PlayedAndWon { player: Player, cell: Place },
        PlayedAndTook { player: Player, cell: Place, board: SmallBoard },
        FellInto { harm: Harm, cell: Place, rival: Player },
        PlayedPastWin { player: Player, cell: Place, win: Place },
        PlayedToBlock { player: Player, cell: Place, rival: Player },
        PlayedAFork { player: Player, cell: Place },
        PlayedAgainstFork { player: Player, cell: Place },
        PlayedNoBlock { player: Player, cell: Place, rival: Player },
        PlayedAwayWin { player: Player, cell: Place, is_proved: bool },
        PlayedWeakly { player: Player, cell: Place },
        AllowedFork { rival: Player, cell: Place },
        AllowedWin { rival: Player, cell: Place, is_threat: bool },
        WinningAfterThat { player: Player },
        ForcesWin { player: Player },
        Unstoppable { player: Player },
        NoDefenceFound { player: Player },
        GameDrawn,
        PerfectlyDrawn,
        SeemsWinning { player: Player },
        SeemsBetter { player: Player },
        LooksEven,
        BetterWas { cell: Place, benefit: Benefit },
        SeemsBetterToPlay { cell: Place, benefit: Benefit },

        // Practice
        PractisingAs { player: Player },
        PracticeUnscored,
        PracticeLeft,
    }
}

selectors! {
    Benefit { Blocks, Forks, Wins, Draws, StopsFork, Unproved }
    Harm { FreeChoice, SendsToTake, Overline, BrokenLine, SendsToWin, DropOnTop, Uncovers, OwnLine }
}

impl Message {
    /// One sentence after another.
    pub(crate) fn then(self, next: impl Into<Option<Self>>) -> Self {
        match next.into() {
            Some(next) => Self::Sentences {
                first: self.into(),
                next: next.into(),
            },
            None => self,
        }
    }
}

impl From<Status> for Message {
    fn from(status: Status) -> Self {
        match status {
            Status::Turn(player) => Self::Turn { player },
            Status::Winner(player) => Self::Winner { player },
            Status::Draw => Self::Draw,
        }
    }
}
