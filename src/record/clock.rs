//! Clocks. A record has the time that each ply took, and the clocks follow from those.

use std::ops::RangeInclusive;

use super::{Cursor, GameRecord, NodeId};
use crate::error::{Error, Setting};
use crate::rules::{Player, Ply};

/// The time that each player has for a game, and what each move adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    seconds: u16,
    increment: u16,
}

impl TimeControl {
    const SECONDS: RangeInclusive<u16> = 1..=10_800;
    const INCREMENTS: RangeInclusive<u16> = 0..=180;

    /// Both are in seconds. With none of either there is no clock.
    pub fn new(seconds: usize, increment: usize) -> Result<Option<Self>, Error> {
        if (seconds, increment) == (0, 0) {
            return Ok(None);
        }
        Ok(Some(Self {
            seconds: Setting::Clock.check(seconds, Self::SECONDS)?,
            increment: Setting::Increment.check(increment, Self::INCREMENTS)?,
        }))
    }

    /// The time for a game.
    pub fn seconds(self) -> u32 {
        self.seconds.into()
    }

    /// The seconds that a move adds.
    pub fn increment(self) -> u32 {
        self.increment.into()
    }
}

impl GameRecord {
    /// The milliseconds on a player's clock when the turn at the cursor began. A move whose time
    /// is not known, such as one from a link, neither takes time nor adds any.
    pub fn time_left(&self, cursor: &Cursor, player: Player) -> Option<u32> {
        let (control, tree) = (self.header.clock?, self.tree());
        let gain = |node| {
            let (ply, spent) = (tree.ply(node)?, tree.time(node)?);
            let added = control.increment() * 1000 * u32::from(matches!(ply, Ply::Move(_)));
            let maker = cursor
                .position()
                .maker_of(ply, tree.turn(tree.parent(node)));
            (maker == player).then(|| i64::from(added) - i64::from(spent))
        };
        let gains: i64 = tree.ancestors(cursor.node()).filter_map(gain).sum();
        Some((i64::from(control.seconds()) * 1000 + gains).max(0) as u32)
    }

    /// The time that each ply of the main line took.
    pub(crate) fn times(&self) -> Vec<Option<u32>> {
        let tree = self.tree();
        Vec::from_iter(tree.line_to(self.end()).into_iter().map(|it| tree.time(it)))
    }

    /// Notes the time that a node's ply took.
    pub(crate) fn set_time(&mut self, node: NodeId, time: Option<u32>) {
        self.tree.set_time(node, time);
    }

    /// Gives the plies of the main line those of these times that are known.
    pub(crate) fn set_times(&mut self, times: impl IntoIterator<Item = Option<u32>>) {
        for (node, time) in self.tree.line_to(self.end()).into_iter().zip(times) {
            self.tree.set_time(node, time.or(self.tree.time(node)));
        }
    }
}
