//! The levels below full strength. Each errs by what it does not look at, never by a random move.

use fastrand::Rng;

use super::attention::Attention;
use super::kernel::multiplayer::Effort;
use super::kernel::{Budget, CellSet, Moves, Searched, Threats, VctSearch, multiplayer};
use super::level_profile::LevelProfile;

/// The easy level overlooks whole directions, such as the columns on one turn.
const EASY: LevelProfile = LevelProfile {
    reach: 1,
    attention: Attention {
        sees_own: 65,
        sees_others: 35,
        noise: 100,
    },
    adds_lines_up: false,
};
/// The medium level sees every line, but one at a time, so it misses a fork where two lines cross.
const MEDIUM: LevelProfile = LevelProfile {
    reach: 2,
    attention: Attention::full(60),
    adds_lines_up: false,
};
const HARD: LevelProfile = LevelProfile {
    attention: Attention::full(25),
    adds_lines_up: true,
    ..MEDIUM
};
/// The depth of VCT that the hard level can plan, and the depth that it sees coming.
const HARD_PLANS: usize = 2;
const HARD_FORESEES: usize = 1;
/// Until there are this many marks, the hard level plays loosely and guards only against forks.
/// Otherwise nobody could beat it on 3x3.
const OPENING_MARKS: usize = 3;
const HARD_IN_THE_OPENING: LevelProfile = LevelProfile {
    attention: Attention {
        sees_own: 70,
        sees_others: 70,
        noise: 80,
    },
    ..HARD
};
const HARD_AMONG_SEVERAL: Effort = Effort {
    moves: 3,
    depth: 1,
    is_wary: false,
};
const HARD_NODES: u64 = 20_000;

pub(super) fn easy(threats: &Threats, random: &mut Rng) -> Option<usize> {
    EASY.moves(threats, random).next()
}

pub(super) fn medium(threats: &Threats, random: &mut Rng) -> Option<usize> {
    MEDIUM.moves(threats, random).next()
}

/// Picks the forced move that does most besides. The levels from medium up use it.
pub(super) fn likeliest(threats: &Threats, cells: &CellSet, random: &mut Rng) -> Option<usize> {
    HARD.rank(threats, cells, random).next()
}

/// Wins by a short VCT if it can, and else plays the likeliest move that allows none.
pub(super) fn hard(threats: &mut Threats, random: &mut Rng, budget: &mut Budget) -> Option<usize> {
    let (profile, foresight) = match threats.mark_count() {
        ..OPENING_MARKS => (HARD_IN_THE_OPENING, 0),
        _ => (HARD, HARD_FORESEES),
    };
    let moves = profile.moves(threats, random);
    budget.begin_stage(HARD_NODES);
    if threats.players() > 2 {
        return multiplayer::search(threats, moves, HARD_AMONG_SEVERAL, budget);
    }
    let mut choice = moves.clone().next()?;
    // When time runs out, the choice so far stands.
    let _ = look_ahead(
        threats,
        &moves,
        foresight,
        &mut VctSearch::new(budget),
        &mut choice,
    );
    Some(choice)
}

fn look_ahead(
    threats: &mut Threats,
    moves: &Moves,
    foresight: usize,
    vct: &mut VctSearch,
    choice: &mut usize,
) -> Searched<()> {
    for depth in 0..=HARD_PLANS {
        if let Some(cell) = vct.winning_move(threats, depth)? {
            *choice = cell;
            break;
        }
        for cell in moves.clone().take_while(|_| depth <= foresight) {
            if threats
                .after(cell, |next| vct.winning_move(next, depth))?
                .is_none()
            {
                *choice = cell;
                break;
            }
        }
    }
    Ok(())
}
