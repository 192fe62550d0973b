use super::Seats;
use crate::rules::Status;

/// The results so far. Each belongs to the seats that it was reached with.
#[derive(Debug, Default)]
pub(super) struct Score {
    earlier: Vec<(Seats, Status)>,
    /// The result of the game on the board, kept apart because Undo takes it back.
    current: Option<(Seats, Status)>,
}

impl Score {
    pub fn count(&mut self, seats: Seats, status: Status) {
        self.current = status.is_over().then_some((seats, status));
    }

    pub fn take_back(&mut self) {
        self.current = None;
    }

    pub fn close_game(&mut self) {
        self.earlier.extend(self.current.take());
    }

    /// How many games with these seats ended this way.
    pub fn total(&self, seats: Seats, result: Status) -> usize {
        let results = self.earlier.iter().chain(&self.current);
        results.filter(|&&entry| entry == (seats, result)).count()
    }
}
