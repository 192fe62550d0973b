//! Runs the engine's searches, with the default clock and seed.

use super::SearchOptions;
use super::platform::{fresh_seed, now_ms};
use crate::analysis::{Advice, Candidate, Solution};
use crate::coach;
use crate::engine::kernel::Progress;
use crate::engine::{self, Analyser, Detail, Limits, Query};
use crate::error::{Error, ErrorKind};
use crate::rules::{Cell, Opening, Position, Settings, SwapChoice};

/// The size of a search's transposition table.
pub const TABLE_BYTES: usize = 16 << 20;
/// The share of its time that a search may use. The rest covers stopping and playing the move.
const SEARCH_SHARE: f64 = 0.95;

/// How a caller follows a search while it runs.
#[derive(Clone, Copy)]
pub struct Oversight<'a> {
    /// The search calls it whenever it reads the clock.
    pub must_stop: &'a dyn Fn() -> bool,
    /// It is told of each depth that the search completes.
    pub watcher: Option<&'a dyn Fn(&Progress)>,
}

impl Oversight<'_> {
    /// Leaves the search to itself.
    pub const NONE: Self = Self {
        must_stop: &|| false,
        watcher: None,
    };
}

/// The computer's move, or an error if the game is over.
pub fn choose_move(
    position: &Position,
    options: SearchOptions,
    table_bytes: usize,
    Oversight { must_stop, watcher }: Oversight,
) -> Result<Cell, Error> {
    let limits = Limits {
        now: &|| if must_stop() { f64::INFINITY } else { now_ms() },
        watcher,
        ..limits(options, table_bytes)
    };
    let seed = options.seed.unwrap_or_else(fresh_seed);
    let unfinished = Some(position).filter(|position| !position.status().is_over());
    let choice =
        unfinished.and_then(|position| engine::choose_move(position, options.level, seed, limits));
    choice.ok_or_else(|| ErrorKind::SearchAfterEnd.into())
}

/// The colour that the computer picks, where White is to move.
pub fn choose_side(position: &Position, options: SearchOptions, table_bytes: usize) -> SwapChoice {
    engine::choose_side(position, limits(options, table_bytes))
}

/// The three stones with which the computer begins a swap opening.
pub fn propose_opening(
    settings: Settings,
    options: SearchOptions,
    table_bytes: usize,
) -> Result<Vec<Cell>, Error> {
    let mut position = Position::new(settings.with_opening(Opening::Swap2)?);
    // Only the last stone needs a search.
    while !position.awaits_choice() {
        position.play(choose_move(
            &position,
            options,
            table_bytes,
            Oversight::NONE,
        )?)?;
    }
    Ok(position.moves().to_vec())
}

pub(super) fn solve(position: &Position, options: SearchOptions) -> Result<Solution, Error> {
    let (limits, players) = (limits(options, TABLE_BYTES), position.settings().players());
    if players > 2 {
        return Err(ErrorKind::SolveNeedsTwo { players }.into());
    }
    let unfinished = Some(position).filter(|position| !position.status().is_over());
    let solution =
        unfinished.and_then(|position| engine::solve(position, options.seed.unwrap_or(0), limits));
    solution.ok_or_else(|| ErrorKind::SolveAfterEnd.into())
}

pub(super) fn analyse(
    position: &Position,
    options: SearchOptions,
) -> Result<Vec<Candidate>, Error> {
    let players = position.settings().players();
    if players > 2 {
        return Err(ErrorKind::SolveNeedsTwo { players }.into());
    }
    let query = Query {
        lines: options.lines.max(1),
        set_aside: &[],
        detail: Detail::Plies,
    };
    let mut analyser = analyser(position, options).ok_or(ErrorKind::SolveAfterEnd)?;
    let mut candidates = analyser.analyse(query, 1.0, &mut |_| {}).candidates;
    candidates.truncate(options.lines);
    Ok(candidates)
}

pub(super) fn advise(position: &Position, options: SearchOptions) -> Result<Advice, Error> {
    let advice = analyser(position, options).as_mut().and_then(coach::hint);
    advice.ok_or_else(|| ErrorKind::HintAfterEnd.into())
}

/// An analyser for the coach, whose searches share the options' time. `None` if the game is over.
pub(super) fn analyser(position: &Position, options: SearchOptions) -> Option<Analyser<'static>> {
    let limits = limits(options, TABLE_BYTES);
    (!position.status().is_over()).then(|| Analyser::new(position, limits))
}

pub(super) fn limits(options: SearchOptions, table_bytes: usize) -> Limits<'static> {
    Limits {
        now: &|| now_ms(),
        deadline: now_ms() + options.time.as_secs_f64() * 1000.0 * SEARCH_SHARE,
        may_remember: options.seed.is_none(),
        ..Limits::untimed(table_bytes)
    }
}
