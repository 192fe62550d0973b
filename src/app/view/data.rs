use super::cells::CellView;
use super::review::ReviewView;
use crate::app::{Offer, Outcome, Starter, Theme};
use crate::i18n::{Message, Names};
use crate::rules::{Cell, Level, Overlay, Player, Seat, Settings, Status};

/// What the page shows, as plain data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// The rule set, the board, the number of players and the undo limit.
    pub settings: Settings,
    /// The same, or those of a puzzle while one is on show.
    pub shown_settings: Settings,
    /// Whose turn it is, or the result.
    pub status: Status,
    /// The same, or that of a side line or a puzzle while one is on show.
    pub shown_status: Status,
    /// What the result is to the people at this device.
    pub outcome: Option<Outcome>,
    /// The keys of a link to the position on show.
    pub link: String,
    /// In index order.
    pub cells: Vec<CellView>,
    /// The cell that one more touch would play.
    pub preview: Option<Cell>,
    /// Each line to strike through, from end to end.
    pub winning_lines: Vec<Vec<Cell>>,
    /// What the rule set shows of the position.
    pub overlay: Overlay,
    /// Who is to move in it.
    pub mover: Player,
    /// Who is who.
    pub players: Vec<PlayerView>,
    /// What the players are called, in every message.
    pub names: Names,
    /// Drawn games with this set-up.
    pub draws: u32,
    /// Who starts the next game.
    pub starter: Starter,
    /// Whether Undo would do anything.
    pub can_undo: bool,
    /// `None` without a limit.
    pub undos_left: Option<usize>,
    /// Whether Redo would do anything.
    pub can_redo: bool,
    /// Whether there is an unfinished game to bring back.
    pub can_bring_back: bool,
    /// Whether the game has a link's or a practice's settings, which are not the player's.
    pub can_use_own_settings: bool,
    /// Whether there is a linked position to return to.
    pub can_return_to_link: bool,
    /// Whether this is a practice, with a finished game to go back to.
    pub can_leave_practice: bool,
    /// Whether the computer is to move, or a friend on another device.
    pub waiting: bool,
    /// Whether the computer is searching, and not paused or failed; or a hint is on its way.
    pub is_thinking: bool,
    /// Whether a game between computers has been stopped.
    pub is_paused: bool,
    /// The computers' level, or with none seated the one remembered. `None` where they differ.
    pub level: Option<Level>,
    /// Whether choosing `best` there may be called unbeatable.
    pub is_best_unbeatable: bool,
    /// What is known of the empty board.
    pub board_note: Option<Message>,
    /// The line of help under the board.
    pub message: Option<Message>,
    /// Whether it answers something that the player just did, and so must catch the eye.
    pub is_notice: bool,
    /// Whether it is the coach's hint.
    pub is_advice: bool,
    /// The buttons beside it.
    pub offers: Vec<Offer>,
    /// Whether the rows and columns are named. On the classic board, only while text names a cell.
    pub has_coordinates: bool,
    /// The setting that lets the coach help before the game ends.
    pub allows_hints: bool,
    /// The switch for move values.
    pub shows_values: bool,
    /// The switch for move numbers in a review.
    pub numbers_moves: bool,
    /// The switch that puts row 1 at the bottom.
    pub counts_from_bottom: bool,
    /// Whether this board is drawn so.
    pub is_flipped: bool,
    /// Whether sound is off.
    pub is_muted: bool,
    /// The choice of colours.
    pub theme: Theme,
    /// The chosen language's tag. Empty for the browser's own.
    pub language: String,
    /// The player whom the values are for, while there may be any.
    pub values_for: Option<Player>,
    /// The review, while it is open. The board then shows its step.
    pub review: Option<ReviewView>,
    /// Whether the other players are on other devices.
    pub is_remote: bool,
    /// What else there is to show of a live game.
    pub live: Option<LiveView>,
    /// Whether a puzzle is on its way, to cover the game.
    pub awaits_puzzle: bool,
    /// What is wrong with saving.
    pub warning: Option<Message>,
}

impl View {
    /// Whether the computer has a seat.
    pub fn has_computer(&self) -> bool {
        self.players.iter().any(|player| player.seat != Seat::Human)
    }
}

/// A live game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LiveView {
    /// Whether the game is on its way, and there is nothing else to say yet.
    pub is_loading: bool,
    /// Whether the broker cannot be reached.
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
    /// Who moves for them.
    pub seat: Seat,
    /// Who that is.
    pub role: Role,
    /// Games won with this set-up.
    pub wins: u32,
    /// Whether `best` in this seat may be called unbeatable.
    pub is_best_unbeatable: bool,
}

/// Who a player is to the person at this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// That person.
    You,
    /// Another person.
    Friend,
    /// Another person, who has dropped out of a live game.
    Away,
    /// Nobody yet, in a live game.
    Free,
    /// The computer.
    Computer,
}
