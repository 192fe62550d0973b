use std::ops::Range;

use super::Puzzle;

/// What `cargo xtask puzzles` writes: sections, each a `[key]` and then a puzzle on each line.
pub const COLLECTION: &str = include_str!("collection.txt");
/// The key of the one section that is no chapter, and what a link calls today's puzzle.
pub const DAILY: &str = "daily";

/// The ladder, and the daily puzzles. Each is read when it is wanted.
#[derive(Default)]
pub struct Collection {
    /// In the ladder's order.
    pub chapters: Vec<Chapter>,
    ladder: Vec<&'static str>,
    daily: Vec<&'static str>,
}

/// A part of the ladder.
pub struct Chapter {
    /// By which the catalogue and the markup know it.
    pub key: &'static str,
    /// Those of its puzzles. The ladder's start at 1.
    pub numbers: Range<u32>,
}

impl Collection {
    /// From a text such as [`COLLECTION`].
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

    /// That of the ladder's last puzzle.
    pub fn last_number(&self) -> u32 {
        self.ladder.len() as u32
    }

    /// The ladder's puzzle with this number.
    pub fn numbered(&self, number: u32) -> Option<Puzzle> {
        Puzzle::read(self.ladder.get(number.checked_sub(1)? as usize)?)
    }

    /// The place of the chapter that has it.
    pub fn chapter_with(&self, number: u32) -> Option<usize> {
        self.chapters
            .iter()
            .position(|it| it.numbers.contains(&number))
    }

    /// For the day with this number, counted from 1 January 1970.
    pub fn of_day(&self, day: u32) -> Option<Puzzle> {
        Puzzle::read(self.daily[(day as usize).checked_rem(self.daily.len())?])
    }
}
