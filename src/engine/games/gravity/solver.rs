//! Proves four in a row for two, by null-window searches.
//!
//! A win *scores* one more than the winner's turns that are left over, a loss the same below 0, and
//! a draw 0. A score to reach is thus a horizon: the ply by which one side must have won.

use super::bitboard::{Frame, Position};
use super::book::Book;
use super::findings::{Address, INFINITE, NO_COLUMN};
use super::follow_up;
use super::order::MoveOrder;
use crate::engine::kernel::bits::{has_several, ones};
use crate::engine::kernel::{Budget, Searched};

/// With this many plies to the horizon, it pays to look up every move before searching any.
const LOOK_UP_PLIES: i32 = 7;
/// A quick win is cheap to find and a slow one cheap to prove, so an exact score is sought from
/// both ends. The quick end has these nodes to begin with, and then one in `QUICK_END_DIVISOR`.
const QUICK_END_NODES: u64 = 500;
const QUICK_END_DIVISOR: u64 = 16;

/// Every position that it is given must be one that its mover cannot win at once.
pub struct Solver<'a, 'clock> {
    frame: Frame,
    book: Option<&'a Book>,
    budget: &'a mut Budget<'clock>,
    order: MoveOrder,
}

impl<'a, 'clock> Solver<'a, 'clock> {
    /// The book is used on the standard board only.
    pub fn new(frame: Frame, book: Option<&'a Book>, budget: &'a mut Budget<'clock>) -> Self {
        Self {
            frame,
            book,
            budget,
            order: MoveOrder::new(&frame),
        }
    }

    /// Whether the mover can force a score of `target` or more.
    pub fn reaches(&mut self, position: &Position, target: i32) -> Searched<bool> {
        Ok(self.bound(position, target)? >= target)
    }

    /// The sign of the mover's score.
    pub fn value(&mut self, position: &Position) -> Searched<i32> {
        Ok(match self.bound(position, 1)? {
            0 => self.bound(position, 0)?.signum().min(0),
            bound => bound.signum(),
        })
    }

    /// The mover's exact score.
    pub fn score(&mut self, position: &Position) -> Searched<i32> {
        let (mut least, mut most) = (-position.win_in(2), position.win_in(3));
        let (start, mut at_quick_end) = (self.budget.nodes(), 0);
        while least < most {
            let before = self.budget.nodes();
            let is_quick = at_quick_end < QUICK_END_NODES + (before - start) / QUICK_END_DIVISOR;
            let target = match is_quick {
                true if most > -least => most - 1,
                true => least + 2,
                false => 1,
            };
            let target = target.clamp(least + 1, most);
            match self.bound(position, target)? {
                bound if bound >= target => least = bound,
                bound => most = bound,
            }
            at_quick_end += (self.budget.nodes() - before) * u64::from(is_quick);
        }
        Ok(least)
    }

    /// A lower bound on the mover's score if that reaches `target`, and else an upper one.
    fn bound(&mut self, position: &Position, target: i32) -> Searched<i32> {
        match self.frame == Frame::STANDARD {
            true => self.search::<true>(position, target),
            false => self.search::<false>(position, target),
        }
    }

    /// The standard board gets code of its own, in which every shift and mask is a constant.
    fn frame<const IS_STANDARD: bool>(&self) -> Frame {
        match IS_STANDARD {
            true => Frame::STANDARD,
            false => self.frame,
        }
    }

    fn search<const IS_STANDARD: bool>(
        &mut self,
        position: &Position,
        target: i32,
    ) -> Searched<i32> {
        self.budget.spend_node()?;
        let frame = &self.frame::<IS_STANDARD>();
        let (moves, free) = (position.safe_moves(frame), frame.cells & !position.taken);
        let (least, most) = (-position.win_in(4), position.win_in(3));
        match target {
            _ if moves == 0 => return Ok(-position.win_in(2)),
            _ if target > most => return Ok(most),
            _ if target <= least => return Ok(least),
            1.. if !frame.has_line(position.own | free) => return Ok(0),
            _ => {}
        }
        if IS_STANDARD && let Some(bound) = self.book.and_then(|it| it.bound(position, target)) {
            return Ok(bound);
        }
        if !has_several(moves) {
            let next = position.after(frame, moves.trailing_zeros() as usize);
            return match follow_up::secures(frame, &next, target) {
                Some(score) => Ok(score),
                None => Ok(-self.search::<IS_STANDARD>(&next, 1 - target)?),
            };
        }
        // Half of all nodes are this near the horizon, where a careful order does not pay.
        match position.plies_to(target) {
            ..=3 if position.can_win_in_three(frame) => Ok(most),
            ..=3 => Ok(position.win_in(5)),
            4 => {
                let sharp = frame.threatening(position.own ^ position.taken, free);
                let calm = moves & !(sharp >> 1);
                let likeliest_first = [calm & sharp, calm & !sharp, moves ^ calm];
                for place in likeliest_first.into_iter().flat_map(ones) {
                    if !position.after(frame, place).can_win_in_three(frame) {
                        return Ok(-position.win_in(6));
                    }
                }
                Ok(least)
            }
            plies_left => self.expand::<IS_STANDARD>(position, moves, target, plies_left),
        }
    }

    #[inline(always)]
    fn expand<const IS_STANDARD: bool>(
        &mut self,
        position: &Position,
        moves: u64,
        target: i32,
        plies_left: i32,
    ) -> Searched<i32> {
        let frame = &self.frame::<IS_STANDARD>();
        let address = Address::new(frame, position.key(), plies_left);
        let known = address.recall(&self.budget.table);
        if known.least >= target {
            return Ok(known.least);
        }
        if known.most < target {
            return Ok(known.most);
        }
        let mut ranked = self.order.rank(frame, position, moves, target);
        ranked.prefer(known.column);
        // The positions after the other moves need not be made before they are searched.
        let telling = match follow_up::may_follow(frame, position, moves) {
            true => moves,
            false => position.loud_moves(frame, moves),
        };
        for place in ones(telling) {
            let next = position.after(frame, place);
            if next.safe_moves(frame) == 0 {
                return Ok(position.win_in(3));
            }
            if let Some(score) = follow_up::secures(frame, &next, target) {
                return Ok(score);
            }
            ranked.add_threats(frame, position, place, &next);
        }
        if plies_left >= LOOK_UP_PLIES {
            let mut best = -INFINITE;
            for place in ones(moves) {
                let next = Address::new(frame, position.key_after(place), plies_left - 1);
                best = best.max(-next.recall(&self.budget.table).most);
            }
            if best >= target {
                return Ok(best);
            }
        }

        let (before, mut best, mut failed) = (self.budget.nodes(), -INFINITE, 0);
        let column = loop {
            let Some(place) = ranked.take_best(frame) else {
                break NO_COLUMN;
            };
            let next = position.after(frame, place);
            best = best.max(-self.search::<IS_STANDARD>(&next, 1 - target)?);
            if best >= target {
                self.order.record(position, place, failed);
                break frame.column_of(place);
            }
            failed |= 1 << place;
        };
        let nodes = self.budget.nodes() - before;
        address.remember(&mut self.budget.table, best, column, nodes);
        Ok(best)
    }
}
