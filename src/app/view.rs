use super::{App, speech};
use crate::rules::{Cell, Player, Seat, Status};

/// What the page shows, as plain data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// Whose turn it is, or the result.
    pub status: Status,
    /// Who holds each cell, in index order.
    pub marks: Vec<Option<Player>>,
    /// The newest mark.
    pub last_move: Option<Cell>,
    /// Each line to strike through, from end to end.
    pub winning_lines: Vec<Vec<Cell>>,
    /// Who is who.
    pub players: Vec<PlayerView>,
    /// Drawn games with these seats.
    pub draws: usize,
    /// Who starts the next game.
    pub next_first: Player,
    /// Whether Undo would do anything.
    pub can_undo: bool,
    /// Whether the computer is to move.
    pub waiting: bool,
    /// The line of help under the board; may be empty.
    pub message: String,
}

/// One player's card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerView {
    /// The player.
    pub player: Player,
    /// Who moves for them.
    pub seat: Seat,
    /// `(you)`, `(friend)` or `(computer)`.
    pub role: &'static str,
    /// Games won with these seats.
    pub wins: usize,
}

impl App {
    /// What the page shows now.
    pub fn view(&self) -> View {
        let position = self.game.position();
        let players = Player::all().take(position.settings().players());
        View {
            status: position.status(),
            marks: position.marks().to_vec(),
            last_move: position.moves().last().copied(),
            winning_lines: position.winning_lines().collect(),
            players: players.map(|player| self.player_view(player)).collect(),
            draws: self.score.total(self.seats, Status::Draw),
            next_first: self.next_settings.first(),
            can_undo: self.last_human_turn().is_some(),
            waiting: self.is_computers_turn(),
            message: self.message(),
        }
    }

    fn player_view(&self, player: Player) -> PlayerView {
        let seat = self.seat(player);
        PlayerView {
            player,
            seat,
            role: match seat {
                Seat::Computer(_) => "(computer)",
                Seat::Human if player == Player::A => "(you)",
                Seat::Human => "(friend)",
            },
            wins: self.score.total(self.seats, Status::Winner(player)),
        }
    }

    fn message(&self) -> String {
        if let Some(notice) = &self.notice {
            notice.clone()
        } else if self.game.status().is_over() {
            speech::PLAY_AGAIN.into()
        } else if self.last_human_turn().is_none() && !self.is_computers_turn() {
            speech::invitation(self.game.settings().in_a_row())
        } else {
            String::new()
        }
    }
}
