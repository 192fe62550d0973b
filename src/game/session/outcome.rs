use super::Session;
use crate::rules::{Player, Seat, Status};

/// What a result is to the people at this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// One of them has won, or they only watched.
    Win,
    /// The computer has beaten them, or a friend on another device.
    Loss,
    /// Nobody has won.
    Draw,
}

impl Outcome {
    /// `None` until the game ends. `you` is the one seat that this device plays, if the others are
    /// elsewhere.
    pub(crate) fn of(session: &Session, you: Option<Player>) -> Option<Self> {
        match session.status() {
            Status::Turn(_) => None,
            Status::Draw => Some(Self::Draw),
            Status::Winner(player) if you.is_some_and(|you| you != player) => Some(Self::Loss),
            Status::Winner(player) if session.seats().of(player) == Seat::Human => Some(Self::Win),
            Status::Winner(_) if session.has_a_person() => Some(Self::Loss),
            Status::Winner(_) => Some(Self::Win),
        }
    }
}
