//! Plays the games. They depend on the engine and the seed alone.

use std::fs::File;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use rayon::prelude::*;
use tictactoe::Settings;
use tictactoe::internal::kernel::{Budget, CellSet, Moves, Threats, forced};

use super::record::{self, MAX_STEPS, Record, SCORE_STEP};
use crate::position;

const MAX_OPENING_LEAD: i32 = 400;
/// A game this long is nearly always drawn, and has little more to teach.
const MAX_MARKS: usize = 90;

#[derive(clap::Args)]
pub struct SelfPlay {
    /// The new file, best put in xtask/lab/games/
    file: PathBuf,
    /// A board, or renju
    #[arg(long, default_value = "15x15x5", value_parser = position::board_named)]
    board: Settings,
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// For each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// One move in so many strays, as a search meets poor moves too
    #[arg(long, default_value = "16")]
    stray_odds: NonZeroUsize,
    /// A stray move is any of so many that look likeliest
    #[arg(long, default_value = "10")]
    stray_choices: NonZeroUsize,
    /// Each file needs its own
    #[arg(long)]
    seed: u32,
}

impl SelfPlay {
    pub fn run(self) -> Result<()> {
        let file = File::create_new(&self.file)
            .with_context(|| format!("could not create {}", self.file.display()))?;
        let games = (0..self.games).into_par_iter();
        let records: Vec<_> = games.map(|number| self.play(number)).collect();
        record::write(file, &records)?;
        let moves: usize = records.iter().map(|record| record.moves.len()).sum();
        println!("{} games, {moves} moves", records.len());
        Ok(())
    }

    fn play(&self, number: u32) -> Record {
        let random = &mut Rng::with_seed(u64::from(self.seed) << 32 | u64::from(number));
        let (threats, mut moves) = (&mut position::empty(self.board), Vec::new());
        for cell in position::opening(self.board, MAX_OPENING_LEAD, random) {
            threats.make(cell);
            moves.push((cell, None));
        }
        // One table serves the whole game, so each search builds on the last.
        let budget = &mut position::budget(self.nodes);
        while let Some((cell, steps)) = self.choose(threats, budget, random) {
            moves.push((cell, steps));
            if threats.summary_in(0).wins.contains(cell) || moves.len() >= MAX_MARKS {
                break;
            }
            threats.make(cell);
        }
        Record {
            settings: self.board,
            moves,
        }
    }

    fn choose(
        &self,
        threats: &mut Threats,
        budget: &mut Budget,
        random: &mut Rng,
    ) -> Option<(usize, Option<i32>)> {
        let (forks, playable) = (|turns| &threats.summary_in(turns).forks, threats.playable());
        // In renju, a lost Black may not be allowed to block.
        let block = |cells: &CellSet| {
            cells
                .iter()
                .find(|&it| playable.contains(it))
                .or(playable.first())
        };
        let unsearched = match forced(threats) {
            Some(cells) => block(cells),
            None if !forks(0).is_empty() => forks(0).first(),
            None if Moves::playable(threats).is_empty() => block(forks(1)),
            None if random.usize(..self.stray_odds.get()) == 0 => {
                Moves::playable(threats).nth(random.usize(..self.stray_choices.get()))
            }
            None => None,
        };
        if let Some(cell) = unsearched {
            return Some((cell, None));
        }
        budget.begin_stage(self.nodes);
        let (cell, score) = position::search(threats, budget)?;
        let steps = (f64::from(score) / f64::from(SCORE_STEP)).round() as i32;
        Some((cell, Some(steps.clamp(-MAX_STEPS, MAX_STEPS))))
    }
}
