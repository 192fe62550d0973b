//! The puzzles that Next leads through, and the one of them that is open.

use std::iter;

use super::attempt::Attempt;
use super::ladder::Ladder;
use crate::app::route::MISTAKE;
use crate::app::view::PuzzleView;
use crate::i18n::{ChapterName, PuzzleMessage};
use crate::puzzles::{DAILY, MAX_IN_A_SET, MAX_SET_KILOBYTES, Puzzle, PuzzleSet, SetError};
use crate::record::plain_entry;
use crate::store::{Solving, Track};

/// So many missed ones come round at the end of a chapter, and in a run of their own.
const MAX_AFTER_A_CHAPTER: usize = 4;
const MAX_MISSED: usize = 16;
/// Mail may have broken a link into so many lines.
const MAX_PIECES: usize = 256;

/// What a bookmark and the menu call the missed ones.
pub const MISSED: &str = "missed";

/// In place of a set's place, it has the results cleared for the next pupil.
pub const AFRESH: &str = "afresh";

pub enum Source {
    /// The chapter in this place.
    Chapter(usize),
    Missed,
    Daily(u32),
    Set(PuzzleSet, Track),
    Mistake,
}

pub struct Run {
    pub source: Source,
    /// Each puzzle with its number in the ladder, the calendar or the set.
    puzzles: Vec<(u32, Puzzle)>,
    /// How many there were at first. Any others have come round again.
    own_count: usize,
    place: usize,
    pub attempt: Attempt,
}

impl Run {
    /// Reads the value of a link's key, which may have brought along the rest of a sentence.
    fn of_link(text: &str, ladder: &Ladder) -> Result<Self, PuzzleMessage> {
        let text = plain_entry(text);
        let mut words = text.split_whitespace();
        let word = words.next().unwrap_or_default();
        if PuzzleSet::is_announced_by(word) {
            // Mail breaks a long link into lines, and only the checksum can tell where it ends.
            let mut joined = String::new();
            let mut readings = iter::once(word).chain(words).take(MAX_PIECES).map(|piece| {
                joined += piece;
                PuzzleSet::read(bare(&joined))
            });
            return match readings.find(|it| *it != Err(SetError::Damaged)) {
                Some(Ok(set)) => Self::of_set(set).ok_or(PuzzleMessage::DamagedSet),
                Some(Err(error)) => Err(not_opened(error)),
                None => Err(PuzzleMessage::DamagedSet),
            };
        }
        let name = bare(word);
        let run = match name {
            DAILY => Self::of_day((ladder.calendar.today)(), ladder),
            _ => name
                .parse()
                .ok()
                .and_then(|number| Self::of_chapter_with(number, ladder)),
        };
        run.ok_or_else(|| PuzzleMessage::NoSuchPuzzle {
            text: word.into(),
            last: ladder.collection.last_number(),
        })
    }

    /// Reads a link's value, or what [`Self::bookmark`] gave. `None` if nothing is left of it.
    pub fn of_bookmark(text: &str, ladder: &Ladder) -> Result<Option<Self>, PuzzleMessage> {
        let mut lines = text.split('\n');
        let mut run = match lines.next().unwrap_or_default() {
            MISSED => {
                let numbers = &mut ladder.due(u32::MAX).take(MAX_MISSED);
                return Ok(Self::new(Source::Missed, numbered(numbers, ladder), 0));
            }
            MISTAKE => {
                let puzzle = lines.next().and_then(Puzzle::read);
                return Ok(puzzle.and_then(|it| Self::new(Source::Mistake, vec![(1, it)], 0)));
            }
            link => Self::of_link(link, ladder)?,
        };
        if let Some(set) = run.set() {
            // A set's link goes on where that set was left.
            let last = ladder.store.last_set();
            let place = lines.next().or(last.strip_prefix(&format!("{set}\n")));
            run.go_to(place.and_then(|it| it.parse().ok()).unwrap_or(0));
        }
        Ok(Some(run))
    }

    /// The text that leads back to it. A set's has a line with its place.
    pub fn bookmark(&self) -> String {
        match &self.source {
            Source::Chapter(_) if self.place < self.own_count => self.number().to_string(),
            Source::Chapter(_) | Source::Missed => MISSED.into(),
            Source::Daily(_) => DAILY.into(),
            Source::Set(set, _) => format!("{set}\n{}", self.place),
            Source::Mistake => format!("{MISTAKE}\n{}", self.puzzle()),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzles[self.place].1
    }

    pub fn set(&self) -> Option<&PuzzleSet> {
        match &self.source {
            Source::Set(set, _) => Some(set),
            _ => None,
        }
    }

    /// Returns whether there is such a place.
    fn go_to(&mut self, place: usize) -> bool {
        let Some((_, puzzle)) = self.puzzles.get(place) else {
            return false;
        };
        (self.attempt, self.place) = (Attempt::new(puzzle.clone()), place);
        true
    }

    /// After a chapter's last puzzle, those missed so far come round. Returns whether there is a next.
    pub fn go_on(&mut self, ladder: &Ladder) -> bool {
        if matches!(self.source, Source::Chapter(_)) && self.place + 1 == self.own_count {
            let due = Vec::from_iter(ladder.due(self.number() + 1));
            let newest = &due[due.len().saturating_sub(MAX_AFTER_A_CHAPTER)..];
            self.puzzles
                .extend(numbered(&mut newest.iter().copied(), ladder));
        }
        self.go_to(self.place + 1)
    }

    /// Keeps what the attempt has earned so far.
    pub fn note(&self, ladder: &mut Ladder) {
        if let Some(track) = self.track() {
            ladder.note(track, self.number(), self.attempt.earned());
        }
    }

    pub fn results(&self, ladder: &Ladder) -> Vec<Solving> {
        let kept = self.track().map(|track| ladder.results(track));
        let result = |&(number, _): &(u32, _)| match &kept {
            Some(results) => results.of(number),
            None => self.attempt.earned(),
        };
        self.puzzles.iter().map(result).collect()
    }

    pub fn view(&self, ladder: &Ladder) -> PuzzleView {
        let phase = self.attempt.phase();
        let (is_over, results) = (phase.is_over(), self.results(ladder));
        let next = match self.source {
            Source::Mistake => is_over.then_some(PuzzleMessage::ToReview),
            Source::Daily(_) => {
                (is_over || results[self.place].is_solved()).then_some(PuzzleMessage::ShareResult)
            }
            _ if is_over => Some(PuzzleMessage::NextPuzzle),
            _ => Some(PuzzleMessage::SkipPuzzle),
        };
        PuzzleView {
            heading: self.heading(ladder).into(),
            task: PuzzleMessage::task(self.puzzle().task, self.puzzle().position.mover()).into(),
            solver: self.puzzle().position.mover(),
            results,
            place: self.place,
            phase,
            next: next.map(Into::into),
            has_summary: self.set().is_some(),
        }
    }

    fn new(source: Source, puzzles: Vec<(u32, Puzzle)>, place: usize) -> Option<Self> {
        Some(Self {
            attempt: Attempt::new(puzzles.get(place)?.1.clone()),
            own_count: puzzles.len(),
            source,
            puzzles,
            place,
        })
    }

    fn of_chapter_with(number: u32, ladder: &Ladder) -> Option<Self> {
        let index = ladder.collection.chapter_with(number)?;
        let mut numbers = ladder.collection.chapters[index].numbers.clone();
        let place = (number - numbers.start) as usize;
        Self::new(
            Source::Chapter(index),
            numbered(&mut numbers, ladder),
            place,
        )
    }

    fn of_day(day: u32, ladder: &Ladder) -> Option<Self> {
        let puzzles = vec![(day, ladder.collection.of_day(day)?)];
        Self::new(Source::Daily(day), puzzles, 0)
    }

    fn of_set(set: PuzzleSet) -> Option<Self> {
        let puzzles = (1..).zip(set.puzzles().to_vec()).collect();
        let track = Track::of_set(&set.to_string());
        Self::new(Source::Set(set, track), puzzles, 0)
    }

    fn number(&self) -> u32 {
        self.puzzles[self.place].0
    }

    fn track(&self) -> Option<Track> {
        match self.source {
            Source::Chapter(_) | Source::Missed => Some(Track::Ladder),
            Source::Daily(_) => Some(Track::Daily),
            Source::Set(_, track) => Some(track),
            Source::Mistake => None,
        }
    }

    fn heading(&self, ladder: &Ladder) -> PuzzleMessage {
        let (number, count) = (self.number(), self.own_count);
        match &self.source {
            &Source::Chapter(index) if self.place < count => {
                let chapter = ChapterName(ladder.collection.chapters[index].key);
                PuzzleMessage::LadderHeading { number, chapter }
            }
            Source::Chapter(_) | Source::Missed => PuzzleMessage::OnceMore { number },
            Source::Daily(_) => PuzzleMessage::TodaysPuzzle,
            Source::Set(set, _) => {
                let title = Box::new(PuzzleMessage::title_of_set(set.title()));
                PuzzleMessage::SetHeading {
                    number,
                    count,
                    title,
                }
            }
            Source::Mistake => PuzzleMessage::FromYourGame,
        }
    }
}

fn not_opened(error: SetError) -> PuzzleMessage {
    match error {
        SetError::Damaged => PuzzleMessage::DamagedSet,
        SetError::Full => PuzzleMessage::TooManyInSet { most: MAX_IN_A_SET },
        SetError::TooLong => PuzzleMessage::SetOverSize {
            kilobytes: MAX_SET_KILOBYTES,
        },
        SetError::Repeated => PuzzleMessage::TwiceInSet,
        SetError::TitleTooLong(most) => PuzzleMessage::TitleTooLong { most },
    }
}

/// Strips the punctuation that follows a word in a sentence.
fn bare(word: &str) -> &str {
    word.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric())
}

fn numbered(numbers: &mut dyn Iterator<Item = u32>, ladder: &Ladder) -> Vec<(u32, Puzzle)> {
    let puzzle = |number| Some((number, ladder.collection.numbered(number)?));
    numbers.filter_map(puzzle).collect()
}
