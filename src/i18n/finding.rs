use super::facts::Place;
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
        PlayToWin { cell: Place },
        PlayToBlock { cell: Place },
        BlockInVain,
        SecondThreat { cell: Place },
        SecondThreatUnless { cell: Place, blocker: Player },
        OtherThreat { rival: Player, cell: Place },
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
        MeritWaits,
        MeritNoLine,
        MeritTakes { board: SmallBoard },
        MeritSends { rival: Player, board: SmallBoard },
        Pitfall { harm: Harm, cell: Place, rival: Player },
        MayNotBlock { player: Player, cell: Cell },
        WaitingThreat { is_odd: bool, cell: Cell, row: usize, rival: Player },

        // Verdicts
        SeekingVerdict,
        LostAt { player: Player, number: usize, cell: Place, is_proved: bool },
        MissedWinAt { player: Player, number: usize, cell: Place, is_proved: bool },
        WonFromStart { player: Player },
        NoMistake,
        NoDecidingMove,

        // Remarks
        ReviewStart,
        NotYetJudged { player: Player },
        Played { player: Player, cell: Place },
        PlayedAndWon { player: Player, cell: Place },
        PlayedAFoul { player: Player, cell: Place },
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
