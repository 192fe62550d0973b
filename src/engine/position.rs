//! Converts the rules' position to the engine's own. Only here does the engine choose by rule set.

use super::games::{Gravity, Misere, Ultimate, Vanish};
use super::generic::{Generic, State};
use super::kernel::multiplayer::JUDGED_ROUNDS;
use super::kernel::{self, Grid, Threats};
use super::searcher::Searcher;
use crate::rules::{Board, Player, Position, Rules};

// The kernel's tables are sized for the rules' limits.
const _: () = assert!(
    kernel::MAX_PLAYERS == Player::COUNT
        && kernel::LONGEST_SIDE == *Board::SIDES.end() as usize
        && kernel::LONGEST_LINE == *Board::LINE_LENGTHS.end() as usize
);

pub(super) fn searcher_of(position: &Position) -> Box<dyn Searcher> {
    let (settings, grid) = (position.settings(), grid_of(position));
    let first = settings.first().index();
    match settings.rules() {
        Rules::Classic | Rules::Exact => Box::new(threats_of(position)),
        Rules::Misere => replayed(Misere::new(grid, first), position),
        Rules::Vanish => {
            let move_limit = position.moves().len() + position.moves_left();
            replayed(Vanish::new(grid, first, move_limit), position)
        }
        Rules::Gravity => replayed(Gravity::new(grid, settings.players(), first), position),
        Rules::Ultimate => replayed(Ultimate::new(first), position),
    }
}

/// The kernel's form of a position, under a rule set that it plays. The last rounds can be taken
/// back, so that the players can be judged by them.
pub fn threats_of(position: &Position) -> Threats {
    let (settings, moves) = (position.settings(), position.moves());
    let players = settings.players();
    let recent = moves[moves.len().saturating_sub(JUDGED_ROUNDS * players)..].iter();
    let recent = Vec::from_iter(recent.map(|&cell| settings.board().offset(cell)));
    let mut owners = Vec::from_iter(position.marks().iter().map(|mark| mark.map(Player::index)));
    let mut mover = position.mover().index();
    for &cell in recent.iter().rev() {
        mover = owners[cell].take().unwrap_or(mover);
    }
    let mut threats = Threats::new(grid_of(position), players, &owners, mover);
    recent.into_iter().for_each(|cell| threats.make(cell));
    threats
}

pub(super) fn grid_of(position: &Position) -> Grid {
    let settings = position.settings();
    Grid {
        width: settings.width(),
        height: settings.height(),
        in_a_row: settings.in_a_row(),
        is_exact: settings.rules() == Rules::Exact && settings.board().fits_an_overline(),
    }
}

fn replayed(mut state: impl State + 'static, position: &Position) -> Box<dyn Searcher> {
    for &cell in position.moves() {
        state.make(position.settings().board().offset(cell));
    }
    Box::new(Generic(state))
}
