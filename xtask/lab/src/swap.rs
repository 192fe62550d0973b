//! Measures the computer's part in Swap2, by games of `best` against itself.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;
use tictactoe::internal::{SwapChoice, TABLE_BYTES, choose_side, position_of, propose_opening};
use tictactoe::{Cell, Game, Player, Rules, SearchOptions, Settings, Status};

/// An opening is lopsided if one colour wins this many quick games from it, out of as many.
const QUICK_GAMES: u32 = 8;
const QUICK_MS: u64 = 5;
const MAX_TRIES: u64 = 200;

#[derive(clap::Args)]
pub struct Swap {
    #[arg(long, default_value = "exact")]
    rules: Rules,
    /// How many openings it proposes, and how many it is offered
    #[arg(long, default_value_t = 100)]
    openings: u32,
    /// For each proposal and choice
    #[arg(long, default_value_t = 200)]
    ms: u64,
    /// For each move after a proposal
    #[arg(long, default_value_t = 25)]
    move_ms: u64,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

impl Swap {
    pub fn run(self) -> Result<()> {
        let settings = "15x15x5".parse::<Settings>()?.with_rules(self.rules)?;
        let seeds = || {
            (0..self.openings)
                .into_par_iter()
                .map(|it| self.seed << 16 | it)
        };
        let proposed = seeds().map(|seed| {
            let stones = propose_opening(settings, options(self.ms, seed), TABLE_BYTES)?;
            let game = after(settings, &stones)?;
            Ok((stones, black_scores(game, self.move_ms, seed)?))
        });
        let (stones, scores): (HashSet<_>, Vec<_>) =
            proposed.collect::<Result<Vec<_>>>()?.into_iter().unzip();
        let share = 100.0 * scores.iter().sum::<f64>() / scores.len() as f64;
        let count = stones.len();
        println!("Black scores {share:.1}% from {count} different proposals");

        let offered = seeds().map(|seed| {
            let (game, better) = lopsided(settings, seed)?;
            let choice = choose_side(&position_of(&game), options(self.ms, seed), TABLE_BYTES);
            Ok((better, choice))
        });
        let offered = offered.collect::<Result<Vec<_>>>()?;
        let right = offered.iter().filter(|it| it.0 == it.1).count();
        let black = offered
            .iter()
            .filter(|it| it.0 == SwapChoice::Black)
            .count();
        println!(
            "It takes the better side in {right} of {} lopsided openings, {black} of them Black's",
            offered.len()
        );
        Ok(())
    }
}

fn options(ms: u64, seed: u32) -> SearchOptions {
    let options = SearchOptions::default().with_seed(seed);
    options.with_time(Duration::from_millis(ms))
}

fn after(settings: Settings, stones: &[Cell]) -> Result<Game> {
    let mut game = Game::new(settings);
    stones
        .iter()
        .try_for_each(|&cell| game.play(cell).map(drop))?;
    Ok(game)
}

fn black_scores(mut game: Game, ms: u64, seed: u32) -> Result<f64> {
    while !game.status().is_over() {
        game.ai_move(options(ms, seed))?;
    }
    Ok(match game.status() {
        Status::Winner(winner) => f64::from(winner == Player::A),
        _ => 0.5,
    })
}

/// Three or five random stones, and the colour that they favour.
fn lopsided(settings: Settings, seed: u32) -> Result<(Game, SwapChoice)> {
    let mut random = Rng::with_seed(seed.into());
    'tries: for _ in 0..MAX_TRIES {
        let (margin, count) = (random.u8(..6), if random.bool() { 3 } else { 5 });
        let mut cells = Game::new(settings).legal_moves();
        let inside = margin..settings.width() as u8 - margin;
        cells.retain(|it| inside.contains(&it.column()) && inside.contains(&it.row()));
        random.shuffle(&mut cells);
        let game = after(settings, &cells[..count])?;
        let first = black_scores(game.clone(), QUICK_MS, 0)?;
        for number in 1..QUICK_GAMES {
            if first == 0.5
                || black_scores(game.clone(), QUICK_MS + u64::from(number), number)? != first
            {
                continue 'tries;
            }
        }
        let better = if first == 1.0 {
            SwapChoice::Black
        } else {
            SwapChoice::White
        };
        return Ok((game, better));
    }
    anyhow::bail!("none of {MAX_TRIES} openings was lopsided")
}
