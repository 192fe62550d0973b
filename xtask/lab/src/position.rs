//! Two-player positions in the engine's own form, and random openings.

use anyhow::Result;
use fastrand::Rng;
use tictactoe::internal::kernel::{Aim, Budget, Limits, Moves, RootSearch, Threats, forced};
use tictactoe::internal::{Position, TABLE_BYTES, threats_of};
use tictactoe::{Rules, Settings};

const OPENING_MARKS: [usize; 2] = [2, 6];
/// An opening's marks lie in a square with a side in this range.
const OPENING_SIDES: [usize; 2] = [4, 11];
const JUDGING_NODES: u64 = 2_000;
/// The tries are limited, as a board on which the first mark wins has no even openings.
const MAX_TRIES: usize = 30;

pub fn empty(settings: Settings) -> Threats {
    threats_of(&Position::new(settings))
}

/// The position after `moves`, which are cells' names with spaces between.
pub fn after(settings: Settings, moves: &str) -> Result<Threats> {
    let mut threats = empty(settings);
    for name in moves.split_whitespace() {
        threats.make(settings.index(name.parse()?)?);
    }
    Ok(threats)
}

/// A board such as `15x15x5`, or `renju`.
pub fn board_named(name: &str) -> Result<Settings> {
    Ok(match name.parse() {
        Ok(Rules::Renju) => Rules::Renju.into(),
        _ => name.parse()?,
    })
}

pub fn board_name(settings: Settings) -> String {
    if settings.rules() == Rules::Renju {
        return Rules::Renju.to_string();
    }
    let (width, height) = (settings.width(), settings.height());
    format!("{width}x{height}x{}", settings.in_a_row())
}

/// A budget of `nodes` nodes, with no clock.
pub fn budget(nodes: u64) -> Budget<'static> {
    let mut budget = Budget::new(Limits::untimed(TABLE_BYTES));
    budget.begin_stage(nodes);
    budget
}

/// Alpha-beta's move and score, where nobody has a winning cell. `None` if no move is any use.
pub fn search(threats: &mut Threats, budget: &mut Budget) -> Option<(usize, i32)> {
    let mut root = RootSearch::new(threats, Moves::playable(threats), Aim::Play)?;
    let _ = root.advance(threats, budget);
    Some((root.best, root.score))
}

/// Random marks near each other, drawn again while a short search scores them beyond `max_lead`.
pub fn opening(settings: Settings, max_lead: i32, random: &mut Rng) -> Vec<usize> {
    let mut evenest = (i32::MAX, Vec::new());
    for _ in 0..MAX_TRIES {
        let (mut threats, cells) = (empty(settings), scattered(settings, random));
        let is_quiet = cells.iter().all(|&cell| {
            threats.make(cell);
            forced(&threats).is_none()
        });
        if is_quiet && let Some((_, score)) = search(&mut threats, &mut budget(JUDGING_NODES)) {
            evenest = evenest.min((score.abs(), cells));
        }
        if evenest.0 <= max_lead {
            break;
        }
    }
    evenest.1
}

fn scattered(settings: Settings, random: &mut Rng) -> Vec<usize> {
    let side = random.usize(OPENING_SIDES[0]..=OPENING_SIDES[1]);
    let [columns, rows] = [settings.width(), settings.height()].map(|length| {
        let start = random.usize(..=length.saturating_sub(side));
        start..length.min(start + side)
    });
    let mut cells: Vec<_> = rows
        .flat_map(|row| columns.clone().map(move |at| row * settings.width() + at))
        .collect();
    random.shuffle(&mut cells);
    cells.truncate(random.usize(OPENING_MARKS[0]..=OPENING_MARKS[1]));
    cells
}
