//! From the stored games to `weights.bin`. The same games give the same bytes.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use tictactoe::internal::kernel::model::weights::{LINE_LENGTHS, Weights};

use super::descent::{descend, mean_losses};
use super::record::{self, Record};
use super::tables::Layout;

/// One game in this many is kept out of the fit, to measure it by.
const HELD_OUT_ODDS: usize = 40;

#[derive(clap::Args)]
pub struct Fit {
    /// A folder of files from `self-play`
    #[arg(long, default_value = "xtask/lab/games")]
    games: PathBuf,
    #[arg(long, default_value = "src/engine/kernel/model/weights.bin")]
    weights: PathBuf,
    /// How many times each game is learnt from
    #[arg(long, default_value_t = 20)]
    passes: usize,
}

impl Fit {
    pub fn run(self) -> Result<()> {
        let (records, mut bytes) = (self.records()?, Vec::new());
        for weights in LINE_LENGTHS.filter_map(Weights::of) {
            let is_its = |game: &&Record| game.settings.in_a_row() == weights.in_a_row;
            let games = Vec::from_iter(records.iter().filter(is_its));
            let fitted = if games.is_empty() {
                println!(
                    "{} in a row: no games, so its model stays",
                    weights.in_a_row
                );
                weights.rows.concat()
            } else {
                self.fit(&Layout::new(weights), games)?
            };
            bytes.extend(fitted.into_iter().map(i8::cast_unsigned));
        }
        fs::write(&self.weights, bytes)
            .with_context(|| format!("could not write {}", self.weights.display()))
    }

    fn fit(&self, layout: &Layout, games: Vec<&Record>) -> Result<Vec<i8>> {
        let [mut learnt, mut held_out] = [Vec::new(), Vec::new()];
        for (number, game) in games.into_iter().enumerate() {
            match number % HELD_OUT_ODDS {
                0 => held_out.push(game),
                _ => learnt.push(game),
            }
        }
        let positions: usize = learnt.iter().map(|game| game.searched_moves()).sum();
        let (folder, in_a_row) = (self.games.display(), layout.in_a_row);
        ensure!(
            positions > 0,
            "{folder} has too few games of {in_a_row} in a row"
        );
        let rows = descend(layout, learnt, self.passes)?;
        let [score, policy] = mean_losses(layout, &rows, &held_out)?;
        println!(
            "{in_a_row} in a row: {positions} positions; held-out loss {score:.4} for the score, {policy:.4} for the policy"
        );
        Ok(rows
            .as_flattened()
            .iter()
            .map(|&weight| weight as i8)
            .collect())
    }

    fn records(&self) -> Result<Vec<Record>> {
        let entries = fs::read_dir(&self.games)
            .with_context(|| format!("could not read {}", self.games.display()))?;
        let paths = entries.map(|entry| Ok(entry?.path()));
        let mut paths = paths.collect::<Result<Vec<_>>>()?;
        paths.sort();
        let mut records = Vec::new();
        for path in paths {
            records.extend(record::read(&path)?);
        }
        ensure!(!records.is_empty(), "{} has no games", self.games.display());
        Ok(records)
    }
}
