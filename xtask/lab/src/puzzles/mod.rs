//! Makes the shipped puzzles from games between the levels. They depend on the engine and the seed.

mod examination;
mod harvest;
mod recipes;

use std::collections::HashSet;
use std::fs;

use anyhow::{Context, Result};
use tictactoe::internal::{DAILY, Puzzle};
use tictactoe::{Game, Settings};

use harvest::{harvest, shape};
use recipes::{SECTIONS, Section};

const FILE: &str = "src/puzzles/collection.txt";

#[derive(clap::Args)]
pub struct Puzzles {
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

impl Puzzles {
    pub fn run(self) -> Result<()> {
        let old = fs::read_to_string(FILE).with_context(|| format!("could not read {FILE}"))?;
        let text = extended(old, SECTIONS, self.seed)?;
        fs::write(FILE, &text).with_context(|| format!("could not write {FILE}"))?;
        println!("{} puzzles", text.lines().count() - SECTIONS.len());
        Ok(())
    }
}

/// Adds the sections that a collection lacks. The others stay, as people have links to them, and
/// a changed engine would make other puzzles.
fn extended(mut text: String, sections: &[Section], seed: u32) -> Result<String> {
    let mut seen = HashSet::new();
    for line in text.lines().filter(|it| !it.starts_with('[')) {
        seen.insert(shape(
            &game_of(line).with_context(|| format!("{line} is no puzzle"))?,
        ));
    }
    let mut streams = u64::from(seed) << 16..;
    for Section { key, recipes } in sections {
        let (heading, mut crops) = (format!("[{key}]\n"), Vec::new());
        let recipes = Vec::from_iter(recipes.iter().zip(&mut streams));
        if text.contains(&heading) {
            continue;
        }
        for (recipe, stream) in recipes {
            crops.push(harvest(recipe, stream, &mut seen).with_context(|| format!("in {key}"))?);
        }
        let puzzles = match *key {
            DAILY => in_turn(&crops),
            _ => by_difficulty(&crops),
        };
        eprintln!("{key}: {}", puzzles.len());
        text += &heading;
        text.extend(puzzles.iter().map(|puzzle| format!("{puzzle}\n")));
    }
    Ok(text)
}

fn game_of(puzzle: &str) -> Result<Game> {
    let mut parts = puzzle.split('-').skip(1);
    let [rules, board, first, moves] = [(); 4].map(|()| parts.next().unwrap_or_default());
    let settings = board.parse::<Settings>()?.with_rules(rules.parse()?)?;
    Ok(Game::from_moves(
        settings.with_first(first.parse()?)?,
        moves,
    )?)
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

    #[test]
    fn the_shipped_sections_stay_whatever_the_seed_and_none_is_missing() {
        assert_eq!(
            extended(COLLECTION.into(), SECTIONS, 2).unwrap(),
            COLLECTION
        );
    }

    #[test]
    fn a_seed_gives_the_same_new_sections_each_time_and_another_seed_others() {
        let [first, again, other] =
            [1, 1, 2].map(|seed| extended(String::new(), &SECTIONS[..3], seed).unwrap());
        assert_eq!(first.lines().count(), 33);
        assert!(first == again && first != other);
    }
}
