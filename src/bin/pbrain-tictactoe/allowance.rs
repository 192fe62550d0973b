//! The time, the nodes and the memory that the manager allows.

use std::time::Duration;

use tictactoe::internal::TABLE_BYTES;

use crate::pace::Pace;

const DEFAULT_TURN: Duration = Duration::from_secs(1);
/// A move usually gets the time left for the game divided by the first, and at most by the second,
/// so that time never runs out.
const MOVES_TO_PLAN_FOR: [u32; 2] = [15, 5];
/// The manager's clock also runs while the command and the reply are in the pipes.
const DELIVERY: Duration = Duration::from_millis(5);
/// The memory that the program needs besides its table.
const PROGRAM_BYTES: usize = 4 << 20;

#[derive(Default)]
pub struct Allowance {
    turn: Option<Duration>,
    game: Option<Duration>,
    spent: Duration,
    /// The time left as the manager last gave it, less what has been spent since.
    left: Option<Duration>,
    /// Whether `left` was given after the last move, and so holds for a game that starts now.
    is_left_fresh: bool,
    memory: Option<usize>,
    /// The limit on nodes. Yixin-Board sets a level by it, along with a time of over half an hour a
    /// move.
    nodes: Option<u64>,
}

impl Allowance {
    pub fn inform(&mut self, key: &str, number: i64) {
        // `time_left` is negative once the time has run out.
        let time = Duration::from_millis(number.try_into().unwrap_or(0));
        match key {
            "timeout_turn" => self.turn = Some(time),
            "timeout_match" => self.game = (number > 0).then_some(time),
            "time_left" => (self.left, self.is_left_fresh) = (Some(time), true),
            "max_memory" => self.memory = usize::try_from(number).ok().filter(|&bytes| bytes > 0),
            "max_node" => self.nodes = u64::try_from(number).ok().filter(|&nodes| nodes > 0),
            _ => {}
        }
    }

    pub fn start_game(&mut self) {
        (self.spent, self.left) = (Duration::ZERO, self.left.filter(|_| self.is_left_fresh));
    }

    pub fn spend(&mut self, time: Duration) {
        self.spent += time;
        self.is_left_fresh = false;
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    pub fn pace(&self) -> Pace {
        let left = self
            .left
            .or(self.game.map(|game| game.saturating_sub(self.spent)));
        let [usual, longest] = MOVES_TO_PLAN_FOR.map(|moves| left.unwrap_or(Duration::MAX) / moves);
        let longest = longest.min(self.turn.unwrap_or(DEFAULT_TURN));
        Pace::new(usual, longest.saturating_sub(DELIVERY))
    }

    pub fn nodes_for_move(&self) -> u64 {
        self.nodes.unwrap_or(u64::MAX)
    }

    pub fn table_bytes(&self) -> usize {
        let spare = self
            .memory
            .unwrap_or(usize::MAX)
            .saturating_sub(PROGRAM_BYTES);
        spare.min(TABLE_BYTES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(facts: &[(&str, i64)]) -> Allowance {
        let mut allowance = Allowance::default();
        facts
            .iter()
            .for_each(|&(key, number)| allowance.inform(key, number));
        allowance
    }

    #[test]
    fn a_move_gets_the_tightest_of_the_limits() {
        let cases: [(&[_], u128); 7] = [
            (&[], 995),
            (&[("timeout_turn", 0)], 0),
            (&[("timeout_turn", 5000), ("timeout_match", 0)], 4995),
            (&[("timeout_turn", 5000), ("timeout_match", 3000)], 130),
            (&[("timeout_match", 60_000), ("time_left", 1500)], 65),
            (&[("time_left", -20)], 0),
            (&[("timeout_turn", 200), ("time_left", i64::MAX)], 195),
        ];
        for (facts, expected) in cases {
            assert_eq!(told(facts).pace().time().as_millis(), expected, "{facts:?}");
        }
    }

    #[test]
    fn a_game_stays_within_its_time_without_reminders_and_the_next_starts_afresh() {
        for key in ["timeout_match", "time_left"] {
            let mut allowance = told(&[(key, 3000)]);
            allowance.start_game();
            (0..200).for_each(|_| allowance.spend(allowance.pace().longest()));
            assert!((2500..3000).contains(&allowance.spent.as_millis()), "{key}");
            allowance.start_game();
            assert!(allowance.pace().longest().as_millis() >= 595);
        }
    }

    #[test]
    fn the_table_shrinks_to_fit_the_memory() {
        for (bytes, expected) in [
            (0, TABLE_BYTES),
            (1 << 30, TABLE_BYTES),
            (6 << 20, 2 << 20),
            (1, 0),
        ] {
            assert_eq!(told(&[("max_memory", bytes)]).table_bytes(), expected);
        }
    }
}
