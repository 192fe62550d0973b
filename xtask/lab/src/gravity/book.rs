//! Makes the opening book with our own solver. The book is the same on every machine, however often
//! the work is stopped.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;
use tictactoe::internal::gravity::{Book, Position, Solver};

use super::{FRAME, after, position_of};
use crate::position;

/// Every position with up to this many marks is timed. Later ones are timed only where they follow
/// a slow one.
const TIMED_MARKS: usize = 10;
/// A position is slow if its proof takes more nodes than this.
const SLOW_NODES: u64 = 800_000;
/// The work is saved after each batch of this many positions.
const BATCH: usize = 4_000;

#[derive(clap::Args)]
pub struct MakeBook {
    /// Written once the work is done
    #[arg(long, default_value = "src/engine/games/gravity/book.bin")]
    book: PathBuf,
    /// The work so far. Delete it to start afresh
    #[arg(long, default_value = "target/book-so-far")]
    progress: PathBuf,
}

impl MakeBook {
    pub fn run(self) -> Result<()> {
        // The latest positions come first, as the book of those makes the earlier ones quick.
        let pages = (Book::FIRST_MARKS..=TIMED_MARKS).rev().map(positions_with);
        let book = complete(&Vec::from_iter(pages.flatten()), BATCH, &self.progress)?;
        for (marks, size) in book.sizes().into_iter().enumerate().filter(|it| it.1 > 0) {
            println!("{marks} marks: {size} positions");
        }
        write(&self.book, &book.to_bytes())
    }
}

/// The book of these positions. `progress` holds the count of batches done, and then their book.
fn complete(positions: &[Position], batch: usize, progress: &Path) -> Result<Book> {
    let (done, mut book) = match fs::read(progress) {
        Err(error) if error.kind() == ErrorKind::NotFound => Default::default(),
        saved => (saved.ok().as_deref().and_then(<[_]>::split_first_chunk))
            .and_then(|(done, book)| Some((u32::from_le_bytes(*done), Book::read(book)?)))
            .with_context(|| format!("{} is no unfinished book", progress.display()))?,
    };
    let batches = positions.chunks(batch);
    for (number, positions) in (1u32..).zip(batches.clone()).skip(done as usize) {
        let entries = positions.par_iter().map(|it| entries_for(it, &book));
        for (position, value) in entries.collect::<Vec<_>>().concat() {
            book.insert(&position, value);
        }
        write(
            progress,
            &[&number.to_le_bytes()[..], &book.to_bytes()].concat(),
        )?;
        eprintln!("{number} of {} batches", batches.len());
    }
    Ok(book)
}

/// What the book needs so that a position, and each move from it, is quick to prove.
fn entries_for(position: &Position, book: &Book) -> Vec<(Position, i32)> {
    let marks = position.taken.count_ones() as usize;
    if !needs_a_search(position) || book.value(position).is_some() {
        return Vec::new();
    }
    let prove = |book, nodes| {
        let budget = &mut position::budget(nodes);
        Solver::new(*FRAME, Some(book), budget).value(position).ok()
    };
    let (mut entries, mut fuller) = (Vec::new(), None);
    if marks > Book::FIRST_MARKS && prove(book, SLOW_NODES).is_some() {
        return entries;
    }
    if (TIMED_MARKS..Book::MAX_MARKS).contains(&marks) {
        let fuller = fuller.insert(book.clone());
        for next in (0..FRAME.width).filter_map(|column| after(position, column)) {
            for (position, value) in entries_for(&next, fuller) {
                fuller.insert(&position, value);
                entries.push((position, value));
            }
        }
    }
    let value = prove(fuller.as_ref().unwrap_or(book), u64::MAX);
    entries.extend(value.map(|value| (*position, value)));
    entries
}

fn needs_a_search(position: &Position) -> bool {
    !position.can_win_at_once(FRAME) && position.safe_moves(FRAME) != 0
}

/// Each unfinished game with this many marks, with mirror images as one.
fn positions_with(marks: usize) -> Vec<Position> {
    let mut positions = Vec::from_iter(position_of(""));
    for _ in 0..marks {
        let moves = positions
            .iter()
            .flat_map(|it| (0..FRAME.width).filter_map(|column| after(it, column)));
        let unfinished = moves.filter(|next| !FRAME.has_line(next.own ^ next.taken));
        let keyed = unfinished.map(|next| (next.key().min(FRAME.mirrored(next.key())), next));
        positions = BTreeMap::from_iter(keyed).into_values().collect();
    }
    positions
}

/// Replaces a file in one step, so that a stop leaves the old or the new.
fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("new");
    (fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path)))
        .with_context(|| format!("could not write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_positions_are_as_many_as_the_literature_says() {
        // OEIS A212693 counts 7, 49, 238, 1120 and 4263 with their mirror images.
        let with_images = |marks| {
            let is_symmetric = |it: &&Position| FRAME.mirrored(it.key()) == it.key();
            let positions = positions_with(marks);
            2 * positions.len() - positions.iter().filter(is_symmetric).count()
        };
        assert_eq!([1, 2, 3, 4, 5].map(with_images), [7, 49, 238, 1120, 4263]);
    }

    #[test]
    fn work_that_was_stopped_goes_on_to_the_same_book_and_another_file_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let [whole, stopped] = ["whole", "stopped"].map(|name| folder.path().join(name));
        let positions =
            ["44444321", "12213113", "76675757", "11223377"].map(|it| position_of(it).unwrap());
        let book = complete(&positions, 1, &whole).unwrap();
        assert!(book.value(&positions[1]).is_some() && book.value(&positions[2]).is_some());
        complete(&positions[..2], 1, &stopped).unwrap();
        // The positions that are done are not looked at again.
        let others = [positions[3], positions[3], positions[2], positions[3]];
        assert_eq!(
            complete(&others, 1, &stopped).unwrap().to_bytes(),
            book.to_bytes()
        );

        fs::write(&stopped, "notes").unwrap();
        assert!(complete(&positions, 1, &stopped).is_err());
        assert_eq!(fs::read_to_string(stopped).unwrap(), "notes");
    }
}
