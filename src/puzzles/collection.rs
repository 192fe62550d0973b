use std::ops::Range;

use super::Puzzle;

/// What `cargo xtask puzzles` writes: sections, each a `[key]` and then a puzzle on each line.
pub const COLLECTION: &str = include_str!("collection.txt");
/// The key of the one section that is no chapter, and what a link calls today's puzzle.
pub const DAILY: &str = "daily";

/// The ladder and the daily puzzles. Each puzzle is parsed when it is wanted.
#[derive(Default)]
pub struct Collection {
    /// The chapters, in the ladder's order.
    pub chapters: Vec<Chapter>,
    ladder: Vec<&'static str>,
    daily: Vec<&'static str>,
}

/// A part of the ladder.
pub struct Chapter {
    /// The key by which the catalogue and the markup know the chapter.
    pub key: &'static str,
    /// The numbers of the chapter's puzzles. The ladder's numbers start at 1.
    pub numbers: Range<u32>,
}

impl Collection {
    /// Reads a collection from a text such as [`COLLECTION`].
    pub fn new(text: &'static str) -> Self {
        let mut collection = Self::default();
        let sections = text
            .split('[')
            .filter_map(|section| section.split_once("]\n"));
        for (key, puzzles) in sections {
            if key == DAILY {
                collection.daily.extend(puzzles.lines());
            } else {
                let start = collection.last_number() + 1;
                collection.ladder.extend(puzzles.lines());
                let numbers = start..collection.last_number() + 1;
                collection.chapters.push(Chapter { key, numbers });
            }
        }
        collection
    }

    /// The number of the ladder's last puzzle.
    pub fn last_number(&self) -> u32 {
        self.ladder.len() as u32
    }

    /// The ladder's puzzle with this number.
    pub fn numbered(&self, number: u32) -> Option<Puzzle> {
        Puzzle::read(self.ladder.get(number.checked_sub(1)? as usize)?)
    }

    /// The index of the chapter that has the puzzle with this number.
    pub fn chapter_with(&self, number: u32) -> Option<usize> {
        self.chapters
            .iter()
            .position(|it| it.numbers.contains(&number))
    }

    /// The puzzle of a day, which is counted from 1 January 1970.
    pub fn of_day(&self, day: u32) -> Option<Puzzle> {
        Puzzle::read(self.daily[(day as usize).checked_rem(self.daily.len())?])
    }
}
