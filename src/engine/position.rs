//! From the rules' position to the kernel's own.

use fastrand::Rng;

use super::kernel::{self, Grid, Threats};
use crate::rules::{Board, Player, Position};

// The kernel's tables are sized for the rules' limits.
const _: () = assert!(
    kernel::MOST_PLAYERS == Player::COUNT
        && kernel::LONGEST_SIDE == *Board::SIDES.end() as usize
        && kernel::LONGEST_LINE == *Board::LINE_LENGTHS.end() as usize
);

/// The engine's own form of a position.
pub fn threats_of(position: &Position) -> Threats {
    let (settings, marks) = (position.settings(), position.marks().iter());
    let grid = Grid {
        width: settings.width(),
        height: settings.height(),
        in_a_row: settings.in_a_row(),
    };
    let owners: Vec<_> = marks.map(|mark| mark.map(Player::index)).collect();
    Threats::new(grid, settings.players(), &owners, position.mover().index())
}

pub(super) fn middle(threats: &Threats, random: &mut Rng) -> usize {
    let Grid { width, height, .. } = threats.grid();
    let mut halfway = |side: usize| (side - usize::from(random.bool())) / 2;
    halfway(height) * width + halfway(width)
}
