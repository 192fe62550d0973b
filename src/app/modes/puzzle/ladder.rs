//! The shipped puzzles, and the player's results with them.

use crate::app::Solving;
use crate::app::save::{Games, Results, Track};
use crate::puzzles::{COLLECTION, Collection};

/// The device's calendar. Its days are counted from 1 January 1970.
#[derive(Clone, Copy)]
pub struct Calendar {
    /// The day that it is.
    pub today: fn() -> u32,
    /// A day's date, as the page's language writes it.
    pub date_of: fn(u32) -> String,
}

pub struct Ladder {
    pub collection: Collection,
    pub calendar: Calendar,
    /// By track. They last for the visit even where they cannot be stored.
    results: [Results; Track::ALL.len()],
}

impl Ladder {
    pub fn new(calendar: Calendar) -> Self {
        Self {
            collection: Collection::new(COLLECTION),
            calendar,
            results: Default::default(),
        }
    }

    pub fn result(&self, track: Track, number: u32) -> Solving {
        self.results[track as usize].of(number)
    }

    /// The numbers below `end` that are to come round again.
    pub fn due(&self, end: u32) -> impl Iterator<Item = u32> {
        let numbers = (1..=self.collection.last_number()).take_while(move |&number| number < end);
        numbers.filter(|&number| self.result(Track::Ladder, number).is_due())
    }

    pub fn note(&mut self, track: Track, number: u32, earned: Solving, games: &mut Games) {
        // Another tab may have had the first try.
        self.sync(games);
        self.results[track as usize].note(number, earned);
        self.sync(games);
    }

    pub fn sync(&mut self, games: &mut Games) {
        for track in Track::ALL {
            games.sync_results(track, &mut self.results[track as usize]);
        }
    }
}
