//! Converts the rules' position to the engine's own. Only here does the engine choose by rule set.

use super::games::{Gravity, Misere, Ultimate, Vanish};
use super::generic::{Generic, State};
use super::kernel::multiplayer::JUDGED_ROUNDS;
use super::kernel::{self, Grid, LineRule, Threats};
use super::searcher::Searcher;
use crate::rules::{Board, Departure, Player, Position, Rules};

// The kernel's tables are sized for the rules' limits.
const _: () = assert!(
    kernel::MAX_PLAYERS == Player::COUNT
        && kernel::LONGEST_SIDE == *Board::SIDES.end() as usize
        && kernel::LONGEST_LINE == *Board::LINE_LENGTHS.end() as usize
);

pub(super) fn searcher_of(position: &Position) -> Box<dyn Searcher> {
    let (settings, grid) = (position.settings(), grid_of(position));
    let first = index_of(position, settings.first());
    let start = owners(position.start().map_or(&[], |it| it), position);
    match settings.rules() {
        Rules::Classic | Rules::Exact | Rules::Renju => Box::new(threats_of(position)),
        Rules::Misere => replayed(Misere::set_up(grid, &start, first), position),
        Rules::Vanish => {
            let move_limit = position.moves().len() + position.moves_left();
            replayed(Vanish::new(grid, first, move_limit), position)
        }
        Rules::Gravity if position.departures().is_empty() => replayed(
            Gravity::set_up(grid, settings.players(), &start, first),
            position,
        ),
        Rules::Gravity => {
            let (players, mover) = (
                position.player_count(),
                index_of(position, position.mover()),
            );
            let state = Gravity::set_up(grid, players, &owners(position.marks(), position), mover);
            Box::new(Generic(state))
        }
        Rules::Ultimate => replayed(Ultimate::new(first), position),
    }
}

/// The kernel's form of a position, under a rule set that it plays. The last rounds can be taken
/// back, so that the players can be judged by them.
pub fn threats_of(position: &Position) -> Threats {
    let (settings, moves) = (position.settings(), position.moves());
    let players = position.player_count();
    let last_departure = position.departures().last().map_or(0, |it| it.turn);
    let start = moves.len().saturating_sub(JUDGED_ROUNDS * players);
    let recent = moves[start.max(last_departure)..].iter();
    let recent = Vec::from_iter(recent.map(|&cell| settings.board().offset(cell)));
    let mut owners = owners(position.marks(), position);
    let mut mover = index_of(position, position.mover());
    for &cell in recent.iter().rev() {
        mover = owners[cell].take().unwrap_or(mover);
    }
    let mut threats = Threats::new(grid_of(position), players, &owners, mover);
    recent.into_iter().for_each(|cell| threats.make(cell));
    threats
}

/// The engine numbers the players who are left from 0. The marks of all others have the next
/// number, and only stand in the way.
pub(super) fn index_of(position: &Position, player: Player) -> usize {
    let is_before = |it: &&Departure| it.player.index() < player.index();
    match position.has_left(player) {
        true => position.player_count(),
        false => player.index() - position.departures().iter().filter(is_before).count(),
    }
}

fn owners(marks: &[Option<Player>], position: &Position) -> Vec<Option<usize>> {
    Vec::from_iter(
        marks
            .iter()
            .map(|mark| mark.map(|it| index_of(position, it))),
    )
}

/// Whether a game that is won ends with the loser's move.
pub(super) fn loser_moves_last(position: &Position) -> bool {
    position.settings().rules() == Rules::Misere
}

pub(super) fn grid_of(position: &Position) -> Grid {
    let settings = position.settings();
    Grid {
        width: settings.width(),
        height: settings.height(),
        in_a_row: settings.in_a_row(),
        rule: match settings.rules() {
            Rules::Exact if settings.board().fits_an_overline() => LineRule::Exact,
            Rules::Renju => LineRule::Renju {
                black: position.black().index(),
            },
            _ => LineRule::Freestyle,
        },
    }
}

fn replayed(mut state: impl State, position: &Position) -> Box<dyn Searcher> {
    for &cell in position.moves() {
        state.make(position.settings().board().offset(cell));
    }
    Box::new(Generic(state))
}
