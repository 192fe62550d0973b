//! One look over the board: which moves the mover is likely to make, and how each player stands.

use super::carelessness::Carelessness;
use crate::engine::kernel::grid::MAX_PLAYERS;
use crate::engine::kernel::threats::Threats;

/// Each player's expected result: 1 for a sure win and 0 for a draw. The losers share a win's cost.
pub type Shares = [f32; MAX_PLAYERS];

/// What the others' lines count for in a move's priority.
const SPOILING_WEIGHT: i32 = 20;
/// The worth of each cell that would fork. At most `MAX_FORKS` of them count.
const FORK_WORTH: i32 = 556;
const MAX_FORKS: usize = 4;
/// What each turn that a player must wait takes off their worth: a share of it, and a fixed amount.
const WAITING_SHARE: f32 = 0.03;
const WAITING_COST: f32 = 58.0;
/// The share of their worth that careless players waste.
const WASTE: f32 = 0.36;
/// A lead of this worth over the mean gets half of the greatest share that an estimate can.
const CLEAR_LEAD: f32 = 2584.0;
const MAX_BY_ESTIMATE: f32 = 0.72;

pub struct Survey {
    /// The priority and the cell of each move that is in anyone's line.
    pub moves: Vec<(i32, usize)>,
    /// The move that does most for the mover's own lines, if any does.
    pub selfish: Option<usize>,
    worths: [i32; MAX_PLAYERS],
}

impl Survey {
    /// `building_weight` is the weight of the mover's own lines in a move's priority.
    pub fn new(threats: &Threats, building_weight: i32) -> Self {
        let (mut moves, mut worths) = (Vec::with_capacity(threats.free_count()), [0; MAX_PLAYERS]);
        let mut selfish = (0, 0);
        for cell in threats.free_cells() {
            let mut priority = 0;
            for (turns, total) in worths.iter_mut().enumerate().take(threats.players()) {
                let worth = threats.prospect(cell, threats.mover_in(turns)).worth();
                *total += worth;
                if turns == 0 {
                    selfish = selfish.max((worth, cell));
                }
                priority += worth
                    * if turns == 0 {
                        building_weight
                    } else {
                        SPOILING_WEIGHT
                    };
            }
            if priority > 0 {
                moves.push((priority, cell));
            }
        }
        let selfish = (selfish.0 > 0).then_some(selfish.1);
        Self {
            moves,
            selfish,
            worths,
        }
    }

    pub fn estimate(&self, threats: &Threats, carelessness: &Carelessness) -> Shares {
        let mut evals = [0.0; MAX_PLAYERS];
        for turns in 0..threats.players() {
            let forks = threats.summary_in(turns).forks.len().min(MAX_FORKS) as i32;
            let (player, worth) = (
                threats.mover_in(turns),
                (self.worths[turns] + FORK_WORTH * forks) as f32,
            );
            let eval = worth - (WAITING_SHARE * worth + WAITING_COST) * turns as f32;
            evals[player] = eval * (1.0 - WASTE * carelessness[player]);
        }
        let mean = evals.iter().sum::<f32>() / threats.players() as f32;
        evals.map(|eval| MAX_BY_ESTIMATE * (eval - mean) / ((eval - mean).abs() + CLEAR_LEAD))
    }
}
