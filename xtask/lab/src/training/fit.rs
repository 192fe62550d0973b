//! From the stored games to `weights.bin`. The same games give the same bytes.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use tictactoe::Rules;
use tictactoe::internal::kernel::model::weights::{MODELS, RENJU_MODELS, Weights};

use super::descent::{descend, mean_losses};
use super::record::{self, Record};
use super::tables::{Layout, Row};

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
        let (records, mut fitted) = (self.records()?, Vec::<Vec<Row>>::new());
        while fitted.len() < MODELS.len() {
            let (number, in_a_row) = (fitted.len(), MODELS[fitted.len()]);
            let is_renju = number == RENJU_MODELS[0];
            let models =
                Vec::from_iter((number..=number + usize::from(is_renju)).map(Weights::numbered));
            let is_its = |game: &&Record| {
                let rules = game.settings.rules();
                game.settings.in_a_row() == in_a_row && (rules == Rules::Renju) == is_renju
            };
            let (layout, games) = (
                Layout::new(&models),
                Vec::from_iter(records.iter().filter(is_its)),
            );
            // Renju's models start from freestyle's, which has learnt from far more games.
            let (name, start) = match MODELS[..number].iter().position(|&it| it == in_a_row) {
                Some(freestyle) => ("renju".into(), fitted[freestyle].repeat(2)),
                None => (format!("{in_a_row} in a row"), layout.first_rows()),
            };
            let rows = if games.is_empty() {
                println!("{name}: no games, so its weights stay");
                let rows = models.iter().flat_map(|it| it.rows);
                rows.map(|row| row.map(f32::from)).collect()
            } else {
                self.fit(&name, &layout, start, games)?
            };
            fitted.extend(rows.chunks(rows.len() / models.len()).map(Vec::from));
        }
        let weights = fitted.iter().flatten().flatten();
        let bytes = Vec::from_iter(weights.map(|&weight| (weight as i8).cast_unsigned()));
        fs::write(&self.weights, bytes)
            .with_context(|| format!("could not write {}", self.weights.display()))
    }

    fn fit(
        &self,
        name: &str,
        layout: &Layout,
        start: Vec<Row>,
        games: Vec<&Record>,
    ) -> Result<Vec<Row>> {
        let [mut learnt, mut held_out] = [Vec::new(), Vec::new()];
        for (number, game) in games.into_iter().enumerate() {
            match number % HELD_OUT_ODDS {
                0 => held_out.push(game),
                _ => learnt.push(game),
            }
        }
        let positions: usize = learnt.iter().map(|game| game.searched_moves()).sum();
        let folder = self.games.display();
        ensure!(positions > 0, "{folder} has too few games of {name}");
        let rows = descend(layout, start, learnt, self.passes)?;
        let [score, policy] = mean_losses(layout, &rows, &held_out)?;
        println!(
            "{name}: {positions} positions; held-out loss {score:.4} for the score, {policy:.4} for the policy"
        );
        Ok(rows)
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
