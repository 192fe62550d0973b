//! Victory by continuous fours (VCF). Each four has one reply, so even a long VCF is cheap to find.

use super::quick_result::{QuickResult, quick_result};
use super::score::win_at;
use crate::engine::kernel::budget::{Budget, Searched};
use crate::engine::kernel::kinds::FOUR_THREAT;
use crate::engine::kernel::threats::{CellSet, Threats};

/// The score of a VCF, if the mover has one. The opponent must have no winning cell.
pub(super) fn win_by_vcf(
    threats: &mut Threats,
    budget: &mut Budget,
    ply: usize,
    last_four: Option<usize>,
    fours_left: i32,
) -> Searched<Option<i32>> {
    let (mover, fours) = (threats.mover(), &threats.summary_in(0).fours);
    if fours_left == 0 || fours.is_empty() {
        return Ok(None);
    }
    let mut cells = CellSet::default();
    match last_four {
        // A four that does not build on the last one could as well have come first.
        Some(last) => threats
            .cells_in_line_with(last, mover)
            .for_each(|cell| cells.toggle_if(fours.contains(cell), cell)),
        None => cells = *fours,
    }
    for cell in cells.iter() {
        let kinds = threats.kinds(cell, mover).into_iter();
        let prepares_another = kinds.filter(|&kind| kind >= FOUR_THREAT).count() > 1;
        if prepares_another && let Some(score) = after_four(threats, budget, cell, ply, fours_left)?
        {
            return Ok(Some(score));
        }
    }
    Ok(None)
}

fn after_four(
    threats: &mut Threats,
    budget: &mut Budget,
    four: usize,
    ply: usize,
    fours_left: i32,
) -> Searched<Option<i32>> {
    budget.spend_node()?;
    let Some(block) = threats.winning_cells_after(four, threats.mover()).next() else {
        return Ok(None);
    };
    threats.make(four);
    // Such a four counts as a fork, unless Black is running out of points.
    if !threats.playable().contains(block) {
        threats.unmake();
        return Ok(None);
    }
    threats.make(block);
    let found = match quick_result(threats, ply + 2) {
        QuickResult::Known(score) => Ok(Some(score).filter(|&score| score > 0)),
        // The block has made a four of its own. The VCF goes on only if blocking that makes another
        // four.
        QuickResult::Block(cell) if threats.summary_in(0).forks.contains(cell) => {
            Ok(Some(win_at(ply + 5)))
        }
        QuickResult::Block(cell) if threats.summary_in(0).fours.contains(cell) => {
            after_four(threats, budget, cell, ply + 2, fours_left)
        }
        QuickResult::Block(_) => Ok(None),
        QuickResult::Open => win_by_vcf(threats, budget, ply + 2, Some(four), fours_left - 1),
    };
    threats.unmake();
    threats.unmake();
    found
}
