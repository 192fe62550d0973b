//! Makes the shipped puzzles from games between the levels. They depend on the seed alone.

mod examination;
mod harvest;
mod recipes;

use std::collections::HashSet;
use std::fs;

use anyhow::{Context, Result};
use tictactoe::internal::{DAILY, Puzzle};

use harvest::harvest;
use recipes::{SECTIONS, Section};

const FILE: &str = "src/puzzles/collection.txt";
const SEED: u32 = 1;

#[derive(clap::Args)]
pub struct Puzzles {
    /// Any other gives other puzzles, and so breaks every link to one
    #[arg(long, default_value_t = SEED)]
    seed: u32,
}

impl Puzzles {
    pub fn run(self) -> Result<()> {
        let text = collection(SECTIONS, self.seed)?;
        let has_changed = !fs::read_to_string(FILE).is_ok_and(|old| old == text);
        if has_changed {
            fs::write(FILE, &text).with_context(|| format!("could not write {FILE}"))?;
        }
        let outcome = if has_changed { "changed" } else { "unchanged" };
        println!(
            "{} puzzles: {FILE} is {outcome}",
            text.lines().count() - SECTIONS.len()
        );
        Ok(())
    }
}

/// The text of the collection. Each recipe has games of its own, so a section at the end changes
/// none before it.
fn collection(sections: &[Section], seed: u32) -> Result<String> {
    let (mut text, mut seen) = (String::new(), HashSet::new());
    let mut streams = u64::from(seed) << 16..;
    for Section { key, recipes } in sections {
        let mut crops = Vec::new();
        for (recipe, stream) in recipes.iter().zip(&mut streams) {
            crops.push(harvest(recipe, stream, &mut seen).with_context(|| format!("in {key}"))?);
        }
        let puzzles = match *key {
            DAILY => in_turn(&crops),
            _ => by_difficulty(&crops),
        };
        eprintln!("{key}: {}", puzzles.len());
        text += &format!("[{key}]\n");
        text.extend(puzzles.iter().map(|puzzle| format!("{puzzle}\n")));
    }
    Ok(text)
}

fn by_difficulty(crops: &[Vec<Puzzle>]) -> Vec<&Puzzle> {
    let mut puzzles = Vec::from_iter(crops.iter().flatten());
    puzzles.sort_by_key(|puzzle| puzzle.difficulty());
    puzzles
}

/// Takes one puzzle from each crop, round after round.
fn in_turn(crops: &[Vec<Puzzle>]) -> Vec<&Puzzle> {
    let rounds = 0..crops.iter().map(Vec::len).max().unwrap_or(0);
    let round = |round| crops.iter().filter_map(move |crop| crop.get(round));
    rounds.flat_map(round).collect()
}

#[cfg(test)]
mod tests {
    use tictactoe::internal::COLLECTION;

    use super::*;

    /// Only the first chapters are tested. The rest take minutes, and the command says whether they
    /// have changed.
    #[test]
    fn the_seed_gives_the_first_chapters_of_the_committed_file_and_another_seed_others() {
        let start = collection(&SECTIONS[..7], SEED).unwrap();
        assert_eq!(start, COLLECTION[..start.len()]);
        assert!(!COLLECTION.starts_with(&collection(&SECTIONS[..1], SEED + 1).unwrap()));
    }
}
