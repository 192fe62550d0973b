//! The shipped puzzles, and the player's results with them.

use std::borrow::Cow;

use crate::puzzles::{COLLECTION, Collection};
use crate::store::{Results, Solving, Store, Track};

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
    pub store: Store,
    /// The ladder's results, as they were last read. A menu asks for hundreds of them.
    results: Results,
}

impl Ladder {
    pub fn new(calendar: Calendar, store: Store) -> Self {
        store.adopt_set_of_tab();
        Self {
            collection: Collection::new(COLLECTION),
            calendar,
            results: store.results(Track::Ladder),
            store,
        }
    }

    pub fn results(&self, track: Track) -> Cow<'_, Results> {
        match track {
            Track::Ladder => Cow::Borrowed(&self.results),
            _ => Cow::Owned(self.store.results(track)),
        }
    }

    pub fn result(&self, track: Track, number: u32) -> Solving {
        self.results(track).of(number)
    }

    /// The numbers below `end` that are to come round again.
    pub fn due(&self, end: u32) -> impl Iterator<Item = u32> {
        let numbers = (1..=self.collection.last_number()).take_while(move |&number| number < end);
        numbers.filter(|&number| self.result(Track::Ladder, number).is_due())
    }

    pub fn note(&mut self, track: Track, number: u32, earned: Solving) {
        self.store.note_result(track, number, earned);
        self.results = self.store.results(Track::Ladder);
    }
}
