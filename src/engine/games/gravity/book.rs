//! The opening book of the standard board: win, draw or loss for every position with eight marks,
//! and for each later one that takes long to prove. `cargo xtask book` writes `book.bin`.
//!
//! The file is postcard's form of two lists for each count of marks: the steps from each position's
//! number to the next, and the values. A value is 0 for a loss, 1 for a draw and 2 for a win, and a
//! byte holds five, as its digits in base 3. Kept apart like this, they compress best.

use std::array;
use std::sync::OnceLock;

use super::bitboard::{Frame, Position};
use crate::engine::kernel::bits::ones;

const FRAME: Frame = Frame::STANDARD;
const CELLS: i32 = FRAME.cells.count_ones() as i32;
const VALUES: u32 = 3;
const VALUES_PER_BYTE: usize = 5;

/// The steps and the values of each count of marks.
type File = [(Vec<u32>, Vec<u8>); Book::MAX_MARKS + 1];

#[derive(Clone, Default)]
pub struct Book {
    /// For each count of marks, the positions' numbers times [`VALUES`], plus their values, rising.
    pages: [Vec<u32>; Book::MAX_MARKS + 1],
}

impl Book {
    /// Every position with this many marks is in the book, and none with fewer.
    pub const FIRST_MARKS: usize = 8;
    /// No position with more marks is in it.
    pub const MAX_MARKS: usize = 14;

    pub fn shipped() -> &'static Self {
        static BOOK: OnceLock<Book> = OnceLock::new();
        BOOK.get_or_init(|| Self::read(include_bytes!("book.bin")).unwrap_or_default())
    }

    /// `None` if the bytes are no book.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (file, mut book) = (postcard::from_bytes::<File>(bytes).ok()?, Self::default());
        for (page, (steps, values)) in book.pages.iter_mut().zip(file) {
            let mut number = 0u32;
            for (place, step) in steps.into_iter().enumerate() {
                number = number.checked_add(step)?;
                let byte = u32::from(*values.get(place / VALUES_PER_BYTE)?);
                let value = byte / VALUES.pow((place % VALUES_PER_BYTE) as u32) % VALUES;
                page.push(number.checked_mul(VALUES)?.checked_add(value)?);
            }
        }
        Some(book)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let file: File = self.pages.each_ref().map(|page| {
            let pairs = [0].iter().chain(page).zip(page);
            let steps = pairs.map(|(last, entry)| entry / VALUES - last / VALUES);
            let values = page.chunks(VALUES_PER_BYTE).map(|entries| {
                (entries.iter()).rfold(0, |byte, entry| byte * VALUES + entry % VALUES) as u8
            });
            (steps.collect(), values.collect())
        });
        postcard::to_allocvec(&file).unwrap_or_default()
    }

    /// How many positions it has with each count of marks.
    pub fn sizes(&self) -> [usize; Self::MAX_MARKS + 1] {
        array::from_fn(|marks| self.pages[marks].len())
    }

    /// The sign of the mover's score.
    pub fn value(&self, position: &Position) -> Option<i32> {
        let page = self
            .pages
            .get(marks(position))
            .filter(|it| !it.is_empty())?;
        let place = page.binary_search_by_key(&number(position)?, |entry| entry / VALUES);
        Some((page[place.ok()?] % VALUES) as i32 - 1)
    }

    /// Adds a position that is not in the book, with the sign of the mover's score.
    pub fn insert(&mut self, position: &Position, value: i32) {
        if let Some(page) = self.pages.get_mut(marks(position))
            && let Some(number) = number(position)
            && let Err(place) = page.binary_search_by_key(&number, |entry| entry / VALUES)
        {
            page.insert(place, number * VALUES + (value + 1) as u32);
        }
    }

    /// A bound on the mover's score, if it tells whether that reaches `target`.
    #[inline(always)]
    pub(super) fn bound(&self, position: &Position, target: i32) -> Option<i32> {
        if marks(position) > Self::MAX_MARKS {
            return None;
        }
        self.value(position).filter(|&value| match value {
            1.. => target <= value,
            0 => true,
            _ => target > value,
        })
    }
}

fn marks(position: &Position) -> usize {
    (CELLS - position.room) as usize
}

/// Numbers the positions that have one count of marks, with mirror images as one. `None` if the
/// players cannot have moved in turn.
#[inline(never)]
fn number(position: &Position) -> Option<u32> {
    let (own, taken, marks) = (position.own, position.taken, marks(position));
    let number = |own: u64, taken: u64| {
        // Read column by column, the marks with a gap after each column give the heap's shape.
        let mut gaps = (0..FRAME.width - 1).scan(0, |start, column| {
            *start += (taken & FRAME.column(column)).count_ones() as usize + 1;
            Some(*start - 1)
        });
        let mut owned = (ones(taken).enumerate())
            .filter_map(|(index, place)| (own >> place & 1 != 0).then_some(index));
        rank(&mut gaps) * choose(marks, marks / 2) + rank(&mut owned)
    };
    let image = number(FRAME.mirrored(own), FRAME.mirrored(taken));
    (own.count_ones() as usize == marks / 2).then(|| number(own, taken).min(image))
}

/// The place of a rising set of numbers among all sets of its size.
fn rank(members: &mut dyn Iterator<Item = usize>) -> u32 {
    members.zip(1..).map(|(it, count)| choose(it, count)).sum()
}

fn choose(from: usize, count: usize) -> u32 {
    (0..count).fold(1, |ways, taken| {
        ways * from.saturating_sub(taken) as u32 / (taken as u32 + 1)
    })
}

#[cfg(test)]
mod tests {
    use std::iter;

    use fastrand::Rng;

    use super::*;
    use crate::engine::gravity::Solver;
    use crate::engine::kernel::{Budget, Limits};

    /// `None` if a move could have won on the way, or the last leaves no safe reply.
    fn random_position(marks: usize, random: &mut Rng) -> Option<Position> {
        (0..marks).try_fold(Position::new(&FRAME, 0, 0), |position, _| {
            let places = Vec::from_iter(ones(FRAME.playable(position.taken)));
            let next = position.after(&FRAME, random.choice(places)?);
            (!next.can_win_at_once(&FRAME) && next.safe_moves(&FRAME) != 0).then_some(next)
        })
    }

    #[test]
    fn a_seeded_sample_of_the_book_is_proved_again_without_it() {
        let (book, random) = (Book::shipped(), &mut Rng::with_seed(1));
        for (marks, count) in [(8, 100), (9, 5), (10, 5), (11, 3)] {
            let positions = iter::repeat_with(|| random_position(marks, random)).take(100_000);
            let entries = positions.flatten().filter_map(|position| {
                let value = book.value(&position);
                assert!(value.is_some() || marks > Book::FIRST_MARKS);
                Some((position, value?))
            });
            let proved = entries.take(count).inspect(|(position, value)| {
                let budget = &mut Budget::new(Limits::untimed(16 << 20));
                assert_eq!(Solver::new(FRAME, None, budget).value(position), Ok(*value));
            });
            assert_eq!(proved.count(), count);
        }
    }

    #[test]
    fn only_mirror_images_share_an_entry_and_a_book_outlasts_its_bytes() {
        let (mut book, mut keys, random) = (Book::default(), Vec::new(), &mut Rng::with_seed(2));
        let key = |it: &Position| it.key().min(FRAME.mirrored(it.key()));
        let marks = (0..=Book::MAX_MARKS).cycle().take(20_000);
        let positions = Vec::from_iter(marks.filter_map(|marks| random_position(marks, random)));
        for position in &positions {
            book.insert(position, (key(position) % 3) as i32 - 1);
            keys.push(key(position));
        }
        keys.sort_unstable();
        keys.dedup();
        let book = Book::read(&book.to_bytes()).unwrap();
        assert_eq!(book.sizes().iter().sum::<usize>(), keys.len());
        for position in &positions {
            assert_eq!(book.value(position), Some((key(position) % 3) as i32 - 1));
        }
    }
}
