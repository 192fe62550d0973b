//! Three or four players: what the mover can force even if all the others play as one (the
//! paranoid search). Nothing less is a proof, as nobody can tell whom the others will stop.

use std::collections::HashMap;

use super::kernel::{Budget, Moves, Searched, Threats, priority};

/// Whether the mover can make sure of a line. Short wins are looked for first.
pub(super) fn can_force_win(threats: &mut Threats, budget: &mut Budget) -> Searched<bool> {
    for depth in (0..threats.free_count()).step_by(threats.players()) {
        if Search::new(threats, true, budget).succeeds(depth)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether the mover can keep every opponent from a line, to the end of the game.
pub(super) fn can_avoid_loss(threats: &mut Threats, budget: &mut Budget) -> Searched<bool> {
    let depth = threats.free_count();
    Search::new(threats, false, budget).succeeds(depth)
}

struct Search<'a, 'clock> {
    threats: &'a mut Threats,
    budget: &'a mut Budget<'clock>,
    player: usize,
    needs_win: bool,
    /// By position, which also fixes the depth that is left.
    known: HashMap<u64, bool>,
}

impl<'a, 'clock> Search<'a, 'clock> {
    fn new(threats: &'a mut Threats, needs_win: bool, budget: &'a mut Budget<'clock>) -> Self {
        budget.begin_stage(u64::MAX);
        Self {
            player: threats.mover(),
            threats,
            budget,
            needs_win,
            known: HashMap::new(),
        }
    }

    fn succeeds(&mut self, depth: usize) -> Searched<bool> {
        let (threats, key) = (&*self.threats, self.threats.key());
        let is_players_turn = threats.mover() == self.player;
        if !threats.summary_in(0).wins.is_empty() {
            return Ok(is_players_turn);
        }
        if depth == 0 || !threats.is_live() {
            return Ok(!self.needs_win);
        }
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        // A cell in nobody's line counts too: an opponent may use it to leave the win to another.
        let mut succeeds = !is_players_turn;
        for cell in Moves::ranked(threats.free_cells(), |cell| priority(threats, cell)) {
            self.budget.spend_node()?;
            self.threats.make(cell);
            let outcome = self.succeeds(depth - 1);
            self.threats.unmake();
            if outcome? == is_players_turn {
                succeeds = is_players_turn;
                break;
            }
        }
        self.known.insert(key, succeeds);
        Ok(succeeds)
    }
}
