use crate::rules::{Player, Seats, Settings, Status, Variant};

/// What a score is kept for: a rule set, a board, a number of players and their seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetUp {
    pub variant: Variant,
    pub seats: Seats,
}

impl SetUp {
    pub fn new(settings: Settings, seats: Seats) -> Self {
        let variant = settings.variant();
        Self { variant, seats }
    }
}

/// One set-up's results since its last reset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: [u32; Player::COUNT],
    pub draws: u32,
    pub resets: u32,
}

/// The tally of each set-up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score(pub Vec<(SetUp, Tally)>);

impl Score {
    pub fn tally(&self, set_up: SetUp) -> Tally {
        let found = self.0.iter().find(|(other, _)| *other == set_up);
        found.map(|(_, tally)| *tally).unwrap_or_default()
    }

    pub fn set(&mut self, set_up: SetUp, tally: Tally) {
        self.0.retain(|(other, _)| *other != set_up);
        self.0.push((set_up, tally));
    }

    /// Takes one result out, and puts another in.
    pub fn exchange(&mut self, old: Option<(SetUp, Status)>, new: Option<(SetUp, Status)>) {
        for (result, points) in [(old, -1), (new, 1)] {
            if let Some(result) = result {
                self.add(result, points);
            }
        }
    }

    fn add(&mut self, (set_up, result): (SetUp, Status), points: i32) {
        let mut tally = self.tally(set_up);
        let count = match result {
            Status::Winner(player) => &mut tally.wins[player.index()],
            _ => &mut tally.draws,
        };
        *count = count.saturating_add_signed(points);
        self.set(set_up, tally);
    }

    /// Clears a tally, as its reset number `resets`.
    pub fn reset(&mut self, set_up: SetUp, resets: u32) {
        let tally = Tally {
            resets,
            ..Tally::default()
        };
        self.set(set_up, tally);
    }
}
