use super::facts::CellName;
use super::lists::{AnyOf, Listed};
use super::message::Message;
use super::worded::{messages, selectors};
use crate::analysis::{Benefit, Crux, Harm};
use crate::rules::{Board, Cell, Player, SmallBoard};

messages! {
    /// What the coach has found.
    pub enum Finding {
        Plain { message: Message },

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

        // Hints
        PlayToWin { cell: CellName },
        PlayToBlock { cell: CellName },
        BlockInVain,
        SecondThreat { cell: CellName },
        SecondThreatUnless { cell: CellName, blocker: Player },
        OtherThreat { rival: Player, cell: CellName },
        PlayToFork { cell: CellName, threats: AnyOf<CellName> },
        RivalCouldFork { rival: Player, cell: CellName },
        PlayThereFirst { cell: CellName },
        PlayToForceBlock { cell: CellName, threat: CellName },
        PlayToStopFork { cell: CellName },
        PlayThis { cell: CellName },
        PlayAndStopFork { cell: CellName, rival: Player },
        FirstReply { rival: Player, defence: CellName, reply: CellName, forks: bool },
        LaterReply { defence: CellName, reply: CellName, forks: bool },
        PlayOnlyMove { cell: CellName },
        HoldsTheDraw { rival: Player },
        AnySquare { cell: CellName },
        TryThis { cell: CellName },
        MeritThreat { is_lost: bool, threat: CellName },
        MeritBuildsAndHinders { is_lost: bool, rival: Player },
        MeritBuilds { is_lost: bool },
        MeritHinders { is_lost: bool, rival: Player },
        MeritRoom { is_lost: bool, lines: usize },
        MeritWaits,
        MeritNoLine,
        MeritTakes { board: SmallBoard },
        MeritSends { rival: Player, board: SmallBoard },
        Pitfall { harm: Harm, cell: CellName, rival: Player },
        MayNotBlock { player: Player, cell: Cell },
        WaitingThreat { is_odd: bool, cell: Cell, row: usize, rival: Player },

        // Verdicts
        SeekingVerdict,
        LostAt { player: Player, number: usize, cell: CellName, is_proved: bool },
        MissedWinAt { player: Player, number: usize, cell: CellName, is_proved: bool },
        WonFromStart { player: Player },
        NoMistake,
        NoDecidingMove,

        // Remarks
        ReviewStart,
        NotYetJudged { player: Player },
        Played { player: Player, cell: CellName },
        PlayedAndWon { player: Player, cell: CellName },
        PlayedAFoul { player: Player, cell: CellName },
        PlayedAndTook { player: Player, cell: CellName, board: SmallBoard },
        FellInto { harm: Harm, cell: CellName, rival: Player },
        PlayedPastWin { player: Player, cell: CellName, win: CellName },
        PlayedToBlock { player: Player, cell: CellName, rival: Player },
        PlayedAFork { player: Player, cell: CellName },
        PlayedAgainstFork { player: Player, cell: CellName },
        PlayedNoBlock { player: Player, cell: CellName, rival: Player },
        PlayedAwayWin { player: Player, cell: CellName, is_proved: bool },
        PlayedWeakly { player: Player, cell: CellName },
        AllowedFork { rival: Player, cell: CellName },
        AllowedWin { rival: Player, cell: CellName, is_threat: bool },
        WinningAfterThat { player: Player },
        ForcesWin { player: Player },
        Unstoppable { player: Player },
        NoDefenceFound { player: Player },
        GameDrawn,
        PerfectlyDrawn,
        SeemsWinning { player: Player },
        SeemsBetter { player: Player },
        LooksEven,
        BetterWas { cell: CellName, benefit: Benefit },
        SeemsBetterToPlay { cell: CellName, benefit: Benefit },

        // Side lines
        SideLineStep { count: usize },
        SideLineHeading { number: usize },
        SideLineLeft,
        SideLineOver,
        ProvedWin { player: Player },
        ProvedDraw,
        EstimatedLead { player: Player, lead: usize },
        BestLine { cells: Listed<Cell> },
        LookingDeeper { seconds: usize },
        LookedFor { seconds: usize },
        LookDeeper,
        StopLooking,
    }
}

selectors! {
    Benefit { Blocks, Forks, Wins, Draws, StopsFork, Unproved }
    Harm { FreeChoice, SendsToTake, Overline, BrokenLine, SendsToWin, DropOnTop, Uncovers, OwnLine }
}

impl Finding {
    pub(super) fn plain(message: Message) -> Self {
        Self::Plain { message }
    }

    pub(super) fn crux(crux: Crux, board: Board) -> Self {
        match crux {
            Crux::BarredDefence { player, cell } => Self::MayNotBlock { player, cell },
            Crux::WaitingThreat { loser, cell } => {
                let row = board.height() - usize::from(cell.row());
                Self::WaitingThreat {
                    is_odd: row % 2 == 1,
                    cell,
                    row,
                    rival: loser,
                }
            }
        }
    }

    /// Puts another sentence after this one.
    pub(super) fn then(self, next: impl Into<Option<Self>>) -> Self {
        Self::plain(Message::from(self).then(next.into().map(Message::from)))
    }
}
