//! A match between two builds of the engine. Each opening is played once from each side.

mod build;
mod player;
mod tally;

use std::num::NonZeroU32;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;
use tictactoe::{Game, Settings, Status};

use crate::position::{self, board_name};
use player::Player;
use tally::Tally;

/// An opening that the engine scores beyond this is won from either seat, and tells nothing.
const MAX_OPENING_LEAD: i32 = 200;
/// This seed is far from those of the stored games, so that a match does not draw the same
/// openings.
const OPENING_SEED: u64 = 1 << 63;

#[derive(clap::Args)]
pub struct Match {
    /// The git revision that the working tree plays against
    #[arg(long, default_value = "HEAD")]
    against: String,
    #[arg(long, default_value = "15x15x5")]
    board: Settings,
    /// The most games to play, in pairs
    #[arg(long, default_value = "200")]
    games: NonZeroU32,
    /// The time for each move
    #[arg(long, default_value_t = 50)]
    ms: u32,
    /// Stop once the games show whether the gain is this much or none (a sequential test)
    #[arg(long, value_name = "ELO")]
    gain: Option<NonZeroU32>,
    /// Picks the openings
    #[arg(long, default_value_t = 0)]
    seed: u16,
}

impl Match {
    pub fn run(self) -> Result<()> {
        let other = build::at_revision(&self.against)?;
        let programs = [build::working_tree()?, other];
        let gain = self.gain.map(|gain| f64::from(gain.get()));
        let tally = Mutex::new(Tally::default());
        let tally = || {
            tally
                .lock()
                .unwrap_or_else(|poisoned| poisoned.into_inner())
        };
        let pairs = (0..self.games.get().div_ceil(2)).par_bridge();
        pairs.try_for_each(|pair| -> Result<()> {
            if gain.is_some_and(|gain| tally().decision(gain).is_some()) {
                return Ok(());
            }
            let seed = OPENING_SEED | u64::from(self.seed) << 32 | u64::from(pair);
            let players = &mut [Player::start(&programs[0])?, Player::start(&programs[1])?];
            let half_points = self.play_pair(players, &mut Rng::with_seed(seed))?;
            let mut tally = tally();
            // Pairs that were under way must not undo a decision.
            if gain.is_none_or(|gain| tally.decision(gain).is_none()) {
                tally.add(half_points);
                eprint!("\r{} games", tally.games());
            }
            Ok(())
        })?;
        let (tally, board) = (tally(), board_name(self.board));
        eprintln!();
        println!(
            "Against {} on {board} at {} ms: {tally}",
            self.against, self.ms
        );
        if let Some(gain) = gain {
            println!("{}", tally.describe_test(gain));
            ensure!(tally.decision(gain) == Some(true), "no gain was shown");
        }
        Ok(())
    }

    /// Plays an opening from both sides, and returns the working tree's half points in each game.
    fn play_pair(&self, players: &mut [Player; 2], random: &mut Rng) -> Result<[usize; 2]> {
        let mut opening = Game::new(self.board);
        for cell in position::opening(self.board, MAX_OPENING_LEAD, random) {
            opening.play(self.board.cell(cell)?)?;
        }
        let seed = random.u32(..);
        let mut play = |first| self.play(opening.clone(), players, first, seed);
        Ok([play(0)?, play(1)?])
    }

    fn play(
        &self,
        mut game: Game,
        players: &mut [Player; 2],
        first: usize,
        seed: u32,
    ) -> Result<usize> {
        let mut mover = first;
        loop {
            let moves = game.moves();
            let request = format!("{} {} {seed} {moves}", board_name(self.board), self.ms);
            let played = players[mover]
                .ask(&request)
                .and_then(|cell| Ok(game.play(cell)?));
            let name = ["the working tree", &self.against][mover];
            played.with_context(|| format!("{name} gave no legal move after {moves}"))?;
            match game.status() {
                Status::Turn(_) => mover = 1 - mover,
                Status::Winner(_) => return Ok(2 * (1 - mover)),
                _ => return Ok(1),
            }
        }
    }
}
