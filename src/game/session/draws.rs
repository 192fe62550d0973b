//! Draws by agreement.

use super::Session;
use crate::record::{Ending, allows_agreed_draw};
use crate::rules::{Player, Seats};

impl Session {
    /// Whether people are playing a game that they may give up or agree to draw.
    pub(crate) fn can_be_ended(&self) -> bool {
        self.seats() == Seats::default() && self.allows_draw()
    }

    /// Whether no line is left to make, so that nobody need be asked.
    pub(crate) fn can_take_draw(&self) -> bool {
        self.allows_draw() && self.position().is_dead()
    }

    /// Ends the game in a draw, and returns whether that was allowed.
    pub(crate) fn end_in_draw(&mut self) -> bool {
        let is_allowed = self.allows_draw();
        if is_allowed {
            self.record.ending = Some(Ending::Agreed);
            self.draw_offers.clear();
            self.undone.clear();
        }
        is_allowed
    }

    /// Offers a draw, or agrees to the one on offer. The last to agree ends the game.
    pub(crate) fn agree_to_draw(&mut self, player: Player) {
        if !self.draw_offers.contains(&player) {
            self.draw_offers.push(player);
        }
        if (self.position().next_movers()).all(|it| self.draw_offers.contains(&it)) {
            self.end_in_draw();
        }
    }

    fn allows_draw(&self) -> bool {
        !self.keeps_main_line && self.ending().is_none() && allows_agreed_draw(self.position())
    }
}
