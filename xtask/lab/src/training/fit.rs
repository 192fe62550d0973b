//! From the stored games to `weights.bin`. The same games give the same bytes.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use tictactoe::internal::kernel::model::WEIGHT_COUNT;

use super::descent::{descend, mean_loss};
use super::samples::Samples;
use super::{record, value};

/// One game in so many is kept out of the fit, to measure it by.
const HELD_OUT_ODDS: usize = 20;
const POSITION_PASSES: usize = 40;
const CHOICE_PASSES: usize = 5;

#[derive(clap::Args)]
pub struct Fit {
    /// A folder of files from `self-play`
    #[arg(long, default_value = "xtask/lab/games")]
    games: PathBuf,
    #[arg(long, default_value = "src/engine/kernel/model/weights.bin")]
    weights: PathBuf,
}

impl Fit {
    pub fn run(self) -> Result<()> {
        let [learnt, held_out] = self.samples()?;
        ensure!(
            !learnt.choices.is_empty() && !held_out.choices.is_empty(),
            "{} has too few games",
            self.games.display()
        );
        // The two fits use different weights, and leave the others at 0.
        let (of_positions, of_moves) = rayon::join(
            || descend(value::first_weights(), &learnt.positions, POSITION_PASSES),
            || descend(vec![0.0; WEIGHT_COUNT], &learnt.choices, CHOICE_PASSES),
        );
        let weights = Vec::from_iter(of_positions.iter().zip(of_moves).map(|(a, b)| a + b));
        for (name, samples) in [("Fitted", learnt), ("Held out", held_out)] {
            println!(
                "{name}: {} positions, loss {:.4}; {} choices, loss {:.4}",
                samples.positions.len(),
                mean_loss(&weights, &samples.positions),
                samples.choices.len(),
                mean_loss(&weights, &samples.choices),
            );
        }
        let bytes = Vec::from_iter(weights.iter().map(|&weight| weight as i8 as u8));
        fs::write(&self.weights, bytes)
            .with_context(|| format!("could not write {}", self.weights.display()))
    }

    fn samples(&self) -> Result<[Samples; 2]> {
        let entries = fs::read_dir(&self.games)
            .with_context(|| format!("could not read {}", self.games.display()))?;
        let paths = entries.map(|entry| Ok(entry?.path()));
        let mut paths = paths.collect::<Result<Vec<_>>>()?;
        paths.sort();
        let mut all = [Samples::default(), Samples::default()];
        for path in paths {
            let records = record::read(&path)?;
            let games: Result<Vec<_>> = records.par_iter().map(Samples::of).collect();
            let games = games.with_context(|| format!("in {}", path.display()))?;
            for (number, samples) in games.into_iter().enumerate() {
                all[usize::from(number % HELD_OUT_ODDS == 0)].append(samples);
            }
        }
        Ok(all)
    }
}
