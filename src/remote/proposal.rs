//! One player's offer, which comes true once every player has agreed.

use crate::rules::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Offer {
    /// Go back to the board after so many moves.
    Undo(usize),
    /// Begin again or, after the end, play a rematch.
    NewGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proposal {
    /// Counts the requests in one position.
    pub number: u32,
    pub offer: Offer,
    pub by: Player,
    /// A bit for each player who has agreed.
    pub agreed: u32,
    /// The player who said no. If that is the asker, they took it back.
    pub refused: Option<Player>,
}

impl Proposal {
    pub fn new(offer: Offer, by: Player, earlier: Option<Self>) -> Self {
        Self {
            number: earlier.map_or(0, |earlier| earlier.number.saturating_add(1)),
            offer,
            by,
            agreed: 1 << by.index(),
            refused: None,
        }
    }

    pub fn agree(&mut self, player: Player) {
        self.agreed |= 1 << player.index();
    }

    pub fn has_agreed(&self, player: Player) -> bool {
        self.agreed & (1 << player.index()) != 0
    }

    /// Two copies of one request pool their answers, as do two players who offer the same at once.
    pub fn merge(self, other: Self) -> Self {
        let key = |request: &Self| (request.number, request.offer);
        if key(&self) != key(&other) {
            return std::cmp::max_by_key(self, other, key);
        }
        Self {
            by: std::cmp::min_by_key(self.by, other.by, |it| it.index()),
            agreed: self.agreed | other.agreed,
            refused: self
                .refused
                .into_iter()
                .chain(other.refused)
                .min_by_key(|it| it.index()),
            ..self
        }
    }
}
