//! Plays games until a recipe has its puzzles. A game gives at most one.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Result, bail};
use fastrand::Rng;
use rayon::prelude::*;
use tictactoe::internal::{Header, Puzzle, position_of};
use tictactoe::{Game, SearchOptions, Settings};

use super::examination::suits;
use super::recipes::Recipe;

const GAMES_AT_ONCE: u64 = 8;
const MAX_GAMES: u64 = 200_000;
/// A fuller board is a chore to read.
const MAX_MOVES: usize = 48;

/// The board's width, and its marks as the mover's and the opponent's, in the first of its mirror
/// images.
pub type Shape = (usize, Vec<u8>);

pub fn harvest(recipe: &Recipe, stream: u64, seen: &mut HashSet<Shape>) -> Result<Vec<Puzzle>> {
    let settings = Header::take_from(&mut recipe.set_up.parse()?)?.settings;
    let mut puzzles = Vec::new();
    for first in (0..MAX_GAMES).step_by(GAMES_AT_ONCE as usize) {
        let numbers = (first..first + GAMES_AT_ONCE).into_par_iter();
        let pick = |number| {
            pick(
                recipe,
                settings,
                &mut Rng::with_seed(stream << 24 | number),
                seen,
            )
        };
        for game in numbers.filter_map(pick).collect::<Vec<_>>() {
            if seen.insert(shape(&game)) {
                let (position, task) = (position_of(&game), recipe.task);
                puzzles.push(Puzzle { position, task });
            }
            if puzzles.len() == recipe.count {
                return Ok(puzzles);
            }
        }
    }
    let (found, Recipe { set_up, task, .. }) = (puzzles.len(), recipe);
    bail!("{MAX_GAMES} games of {set_up} gave only {found} of {task:?}")
}

/// Any position of one game that suits the recipe and is new.
fn pick(
    recipe: &Recipe,
    settings: Settings,
    random: &mut Rng,
    seen: &HashSet<Shape>,
) -> Option<Game> {
    let (mut game, mut positions) = (Game::new(settings), Vec::new());
    let levels = recipe.levels.iter().cycle().skip(random.bool().into());
    for &level in levels.take(MAX_MOVES) {
        let options = SearchOptions::default().with_level(level);
        let options = options.with_seed(random.u32(..)).with_time(Duration::MAX);
        if game.ai_move(options).is_err() || game.status().is_over() {
            break;
        }
        positions.push(game.clone());
    }
    random.shuffle(&mut positions);
    let is_wanted = |game: &Game| !seen.contains(&shape(game)) && suits(game, recipe);
    positions.into_iter().find(is_wanted)
}

pub fn shape(game: &Game) -> Shape {
    let (width, height) = (game.settings().width(), game.settings().height());
    let (marks, mover) = (
        game.board().into_bytes(),
        game.status().to_string().bytes().last(),
    );
    let image = |flips: usize| {
        let cell = |index| {
            let (x, y) = (index % width, index / width);
            let x = if flips & 1 == 0 { x } else { width - 1 - x };
            let y = if flips & 2 == 0 { y } else { height - 1 - y };
            let mark = marks[if flips & 4 == 0 {
                y * width + x
            } else {
                x * width + y
            }];
            u8::from(mark != b'.') + u8::from(Some(mark) == mover)
        };
        Vec::from_iter((0..marks.len()).map(cell))
    };
    let images = (0..if width == height { 8 } else { 4 }).map(image);
    (width, images.min().unwrap_or_default())
}
