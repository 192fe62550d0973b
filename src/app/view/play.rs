//! What play shows beside the board, and in the sheets that set it up.

use super::review::MoveView;
use crate::game::Outcome;
use crate::i18n::Message;
use crate::record::{Name, TimeControl};
use crate::rules::{Level, Player, Seat, Settings, SwapChoice};
use crate::store::Starter;

/// The cards and the controls of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayView {
    /// Who is who.
    pub players: Vec<PlayerView>,
    /// The drawn games in the score.
    pub draws: u32,
    /// What the result is to the people at this device.
    pub outcome: Option<Outcome>,
    /// Whether that earned a star, or is a draw that is as good as a win.
    pub is_prize: bool,
    /// The name of the button that takes up the result's challenge.
    pub challenge: Option<Message>,
    /// The moves so far, however many of them are on show.
    pub moves: Vec<MoveView>,
    /// Whether the next player could still be let start.
    pub can_pass_start: bool,
    /// Whether Undo would do anything.
    pub can_undo: bool,
    /// The undos left, if they have a limit.
    pub undos_left: Option<usize>,
    /// Whether Redo would do anything.
    pub can_redo: bool,
    /// Whether a game between computers has been stopped.
    pub is_paused: bool,
    /// Whether the other players are on other devices.
    pub is_remote: bool,
    /// What else there is to show of a live game.
    pub live: Option<LiveView>,
}

impl PlayView {
    /// Whether the game is played with clocks.
    pub fn has_clocks(&self) -> bool {
        self.players.iter().any(|it| it.clock.is_some())
    }
}

/// The settings of the game on the board, and the ways to other games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChoicesView {
    /// The rule set, the board, the number of players and the undo limit.
    pub settings: Settings,
    /// Each player's seat and role, and whether `best` may be called unbeatable there.
    pub seats: Vec<(Seat, Role, bool)>,
    /// Who starts the next game.
    pub starter: Starter,
    /// Whether the coach may help before the game ends.
    pub allows_hints: bool,
    /// The clocks of the next game.
    pub clock: Option<TimeControl>,
    /// The computers' level, or with none seated the one remembered. `None` where they differ.
    pub level: Option<Level>,
    /// Whether choosing `best` as that level may be called unbeatable.
    pub is_best_unbeatable: bool,
    /// What is known of the empty board.
    pub board_note: Option<Message>,
    /// The buttons of Games that lead back to another game.
    pub buttons: Vec<ActionButton>,
    /// Whether the other players are in a live room.
    pub is_live: bool,
    /// Whether the other players are on other devices.
    pub is_remote: bool,
}

impl ChoicesView {
    /// Whether the computer has a seat.
    pub fn has_computer(&self) -> bool {
        self.seats.iter().any(|&(seat, ..)| seat != Seat::Human)
    }
}

/// The sheet Invite.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InviteView {
    /// The keys of the link to send.
    pub link: String,
    /// Whether that is the invitation to a live room.
    pub is_live: bool,
    /// Whether a live room could be opened.
    pub can_go_live: bool,
}

/// A live game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LiveView {
    /// Whether the game is on its way, and there is nothing else to say yet.
    pub is_loading: bool,
    /// Whether the broker cannot be reached, or has refused.
    pub is_cut_off: bool,
    /// Whether the others are waiting for this device, for a move or an answer.
    pub is_awaited: bool,
    /// How many seats are still to be taken.
    pub free_seats: usize,
}

/// One player's card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerView {
    /// The player.
    pub player: Player,
    /// What they are called now, which a finished game may not know.
    pub name: Option<Name>,
    /// Who they are to the person at this device.
    pub role: Role,
    /// Their wins in the score.
    pub wins: u32,
    /// Their clock, in a game that has clocks.
    pub clock: Option<ClockView>,
}

/// One player's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockView {
    /// The time left. It is 0 only once that has run out.
    pub seconds: u32,
    /// Whether it counts down now.
    pub is_running: bool,
    /// Whether little is left.
    pub is_low: bool,
}

/// Who a player is to the person at this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// That person.
    You,
    /// Another person.
    Friend,
    /// Another person, who is not heard in a live game.
    Away,
    /// Someone who has left the order of turns.
    Left,
    /// Nobody yet, in a live game.
    Free,
    /// The computer.
    Computer,
}

/// A button that appears under the board when it is likely to be wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionButton {
    /// Score a game that nobody can win.
    TakeDraw,
    /// Start the game that the result offers.
    TakeChallenge,
    /// Show the newest move again.
    BackToGame,
    /// Go back to the game that this one has just replaced.
    BringBack,
    /// Leave the settings that a link brought.
    UseOwnSettings,
    /// Send a linked game on.
    CopyLink,
    /// Try a linked position again.
    ReturnToLink,
    /// Stop or resume a game between computers.
    TogglePause,
    /// Ask again for an answer that did not come.
    Retry,
    /// Load the build that the host now has.
    Reload,
    /// Leave a practice game.
    BackToReview,
    /// Review an unfinished game from a record.
    Review,
    /// Draw the board as gomoku programs do.
    RowsFromBottom,
    /// Share or copy the link that a friend is waiting for.
    SendLink,
    /// Stop keeping to one seat.
    PlayBothSides,
    /// Take a friend's link that did not fit the game.
    TakeLink,
    /// Show the invitation again.
    Invite,
    /// Go on without the players who have long been away.
    StopWaiting,
    /// Ask for this player's seat, whose device is silent.
    TakeSeat(Player),
    /// Make this choice in a swap opening.
    PickSide(SwapChoice),
    /// Give the game up.
    Resign,
    /// Ask the others to agree to a draw.
    OfferDraw,
    /// Leave a live game for a game of one's own.
    Leave,
    /// Say yes to the question on show.
    Yes,
    /// Say no to it.
    No,
    /// Take one's own question back.
    Withdraw,
}

impl ActionButton {
    /// Whether it stands in the row of the choice of opponent, until the game ends.
    pub fn has_own_row(self) -> bool {
        matches!(
            self,
            Self::SendLink
                | Self::PlayBothSides
                | Self::PickSide(_)
                | Self::Resign
                | Self::OfferDraw
                | Self::Leave
        )
    }
}
