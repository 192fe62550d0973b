//! A table of every state of a small board: who is likely to take it, and which places take it at
//! once.

use std::sync::OnceLock;

use crate::engine::kernel::bits::ones;
use crate::rules::{HAS_LINE, TRIPLE_MASKS};

/// A small board's number has a digit for each place: 0 for free, or else 1 more than its player.
pub const PLACE_VALUES: [u16; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];
const NUMBERS: usize = 19683;
pub const ALL_PLACES: u16 = 0x1ff;

/// How often a player gets the place of their choice.
const CHOICE: f32 = 0.3;
/// The game may end first, so a board counts for less with each mark that it still needs.
const DISCOUNT: f32 = 0.87;

#[derive(Clone, Copy, Default)]
pub struct Odds {
    /// Each player's chance of taking the board.
    pub chances: [f32; 2],
    /// The places on which each player would take the board.
    pub takers: [u16; 2],
    /// The free places. A closed board has none.
    pub free: u16,
}

pub struct Tables {
    pub odds: Vec<Odds>,
    /// For each set of places, the other places that would make a line with them.
    pub completing: [u16; 512],
}

impl Tables {
    pub fn get() -> &'static Self {
        static ALL: OnceLock<Tables> = OnceLock::new();
        ALL.get_or_init(Self::new)
    }

    fn new() -> Self {
        let completing = std::array::from_fn(|held| {
            let lacks = TRIPLE_MASKS.map(|line| line & !(held as u16));
            let single = lacks.into_iter().filter(|lack| lack.count_ones() == 1);
            single.fold(0, |all, lack| all | lack)
        });
        let mut odds = vec![Odds::default(); NUMBERS];
        // A mark raises the number, so what a board can become is known before the board is.
        for number in (0..NUMBERS).rev() {
            let mut held = [0u16; 3];
            for (place, value) in PLACE_VALUES.into_iter().enumerate() {
                held[number / usize::from(value) % 3] |= 1 << place;
            }
            let [free, marks @ ..] = held;
            odds[number] = match marks.iter().position(|&held| HAS_LINE[usize::from(held)]) {
                Some(owner) => Odds {
                    chances: [0, 1].map(|player| f32::from(u8::from(player == owner))),
                    ..Odds::default()
                },
                None => Odds {
                    chances: expected(number, free, &odds),
                    takers: marks.map(|held| completing[usize::from(held)] & free),
                    free,
                },
            };
        }
        Self { odds, completing }
    }
}

/// Each player's chance of taking an open board, if either is as likely to get the next mark.
fn expected(number: usize, free: u16, odds: &[Odds]) -> [f32; 2] {
    let (mut chances, count) = ([0.0; 2], free.count_ones() as f32);
    for player in (0..2).filter(|_| free != 0) {
        let lead = |chances: [f32; 2]| chances[player] - chances[player ^ 1];
        let (mut best, mut total) = (None, [0.0; 2]);
        for place in ones(free.into()) {
            let next = odds[number + usize::from(PLACE_VALUES[place]) * (player + 1)].chances;
            total = [total[0] + next[0], total[1] + next[1]];
            best = best.filter(|&best| lead(best) > lead(next)).or(Some(next));
        }
        for (side, chance) in chances.iter_mut().enumerate() {
            let chosen = best.unwrap_or_default()[side];
            *chance += (CHOICE * chosen + (1.0 - CHOICE) * total[side] / count) * DISCOUNT / 2.0;
        }
    }
    chances
}
