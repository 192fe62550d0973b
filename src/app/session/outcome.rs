use super::Session;
use crate::rules::{Seat, Status};
use crate::text::Message;

/// What a result is to the people at this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// One of them has won, or they only watched.
    Win,
    /// The computer has beaten them.
    Loss,
    /// Nobody has won.
    Draw,
}

impl Outcome {
    /// `None` until the game ends.
    pub(crate) fn of(session: &Session) -> Option<Self> {
        match session.status() {
            Status::Turn(_) => None,
            Status::Draw => Some(Self::Draw),
            Status::Winner(player) if session.seats().of(player) == Seat::Human => Some(Self::Win),
            Status::Winner(_) if session.has_a_person() => Some(Self::Loss),
            Status::Winner(_) => Some(Self::Win),
        }
    }

    /// In words.
    pub(crate) fn told(session: &Session) -> Option<Message> {
        let result = match (Self::of(session)?, session.status()) {
            (Self::Loss, _) => Message::ComputerWon,
            (Self::Win, _) if session.person_count() == 1 => Message::YouWon,
            (_, Status::Winner(player)) => Message::PlayerWon { player },
            _ => Message::NobodyWon,
        };
        Some(match (session.warning(), result) {
            (Some(why), Message::YouWon) => why.then(Message::YouWon),
            (why, result) => why.unwrap_or(result),
        })
    }
}
