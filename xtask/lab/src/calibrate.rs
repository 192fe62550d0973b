//! Whether the `chance` of `analyse` is what comes of it in self-play.

use std::num::NonZeroU32;
use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;
use tictactoe::internal::Header;
use tictactoe::{Game, Level, SearchOptions, Settings, Value};

/// A game begins with between so many moves of the level `easy`.
const OPENING_MOVES: [usize; 2] = [2, 6];
/// A game this long is taken for a draw.
const MAX_MOVES: usize = 120;

#[derive(clap::Args)]
pub struct Calibrate {
    /// The game, as the keys of a link
    #[arg(default_value = "board=15x15x5")]
    set_up: String,
    #[arg(long, default_value = "400")]
    games: NonZeroU32,
    /// The time for each move
    #[arg(long, default_value_t = 20)]
    ms: u64,
    /// Picks the openings. Check a scale on other games than it was fitted to
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

/// The chance that was given to one who seemed to lead, and the share of the point that they got.
type Forecast = (f64, f64);

impl Calibrate {
    pub fn run(self) -> Result<()> {
        let settings = Header::take_from(&mut self.set_up.parse()?)?.settings;
        let games = (0..self.games.get()).into_par_iter();
        let games = games.map(|number| self.play(settings, number));
        let forecasts = games.collect::<Result<Vec<_>>>()?.concat();
        for tenths in 5..=10 {
            let is_near = |it: &&Forecast| (it.0 * 10.0).round() == f64::from(tenths);
            let near = Vec::from_iter(forecasts.iter().filter(is_near));
            let mean =
                |of: fn(&&Forecast) -> f64| near.iter().map(of).sum::<f64>() / near.len() as f64;
            if !near.is_empty() {
                let (given, scored) = (mean(|it| it.0), 100.0 * mean(|it| it.1));
                println!(
                    "given {given:.2}, {} positions scored {scored:.1}%",
                    near.len()
                );
            }
        }
        println!(
            "The scale fits best at {:.2} times its size",
            best_stretch(&forecasts)
        );
        Ok(())
    }

    /// A game is played until its result is proved.
    fn play(&self, settings: Settings, number: u32) -> Result<Vec<Forecast>> {
        let random = &mut Rng::with_seed(u64::from(self.seed) << 32 | u64::from(number));
        let (mut game, options) = (Game::new(settings), SearchOptions::default());
        for _ in 0..random.usize(OPENING_MOVES[0]..=OPENING_MOVES[1]) {
            // A game that is over takes no more moves.
            let _ = game.ai_move(options.with_level(Level::Easy).with_seed(random.u32(..)));
        }
        let options = options
            .with_time(Duration::from_millis(self.ms))
            .with_lines(1);
        let (mut chances, mut result) = (Vec::new(), 0.5);
        while game.turn().is_some() && chances.len() < MAX_MOVES {
            let best = game.analyse(options)?.remove(0);
            if best.value() != Value::Unknown {
                result = best.chance();
                break;
            }
            chances.push(best.chance());
            game.play(best.cell())?;
        }
        let forecasts = chances.into_iter().rev().map(|chance| {
            result = 1.0 - result;
            match chance < 0.5 {
                true => (1.0 - chance, 1.0 - result),
                false => (chance, result),
            }
        });
        Ok(forecasts.collect())
    }
}

/// The factor for the scale at which the squared error is least.
fn best_stretch(forecasts: &[Forecast]) -> f64 {
    let error = |stretch: &f64| {
        let errors = forecasts.iter().map(|&(chance, result)| {
            let stretched = 1.0 / (1.0 + (1.0 / chance - 1.0).powf(1.0 / stretch));
            (stretched - result).powi(2)
        });
        errors.sum::<f64>()
    };
    let stretches = (-60..=60).map(|step| 1.05f64.powi(step));
    (stretches.min_by(|one, other| error(one).total_cmp(&error(other)))).unwrap_or(1.0)
}

#[cfg(test)]
mod tests {
    #[test]
    fn forecasts_that_are_too_sure_need_a_larger_scale() {
        // Odds of 9 came out as odds of 3.
        let stretch = super::best_stretch(&[(0.9, 1.0), (0.9, 1.0), (0.9, 1.0), (0.9, 0.0)]);
        assert!((1.9..2.1).contains(&stretch), "{stretch}");
    }
}
