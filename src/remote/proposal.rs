//! One player's offer, which comes true once the players have agreed.

use super::Device;
use crate::rules::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Offer {
    /// Go back to the board after so many moves.
    Undo(usize),
    /// Begin again or, after the end, play a rematch. The absent sit it out.
    NewGame,
    /// End the game in a draw.
    Draw,
    /// Put the absent out of this game.
    PlayOn,
    /// Give the asker's seat to this device, which has asked in its name.
    Seat(Device),
}

/// Some of the players, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Players(pub u32);

impl Players {
    pub fn contains(self, player: Player) -> bool {
        self.0 & (1 << player.index()) != 0
    }

    pub fn set(&mut self, player: Player, is_in: bool) {
        self.0 = self.0 & !(1 << player.index()) | u32::from(is_in) << player.index();
    }

    pub fn iter(self) -> impl Iterator<Item = Player> {
        Player::all().filter(move |&it| self.contains(it))
    }

    pub fn those(are_in: &dyn Fn(Player) -> bool) -> Self {
        Self((Player::all().filter(|&it| are_in(it))).fold(0, |all, it| all | 1 << it.index()))
    }

    pub fn count(self) -> usize {
        self.iter().count()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proposal {
    /// Counts the requests in one position.
    pub number: u32,
    pub offer: Offer,
    pub by: Player,
    pub agreed: Players,
    /// The players whom the asker could not hear. They are not asked, unless they speak up.
    pub absent: Players,
    /// The player who said no. If that is the asker, they took it back.
    pub refused: Option<Player>,
}

impl Proposal {
    pub fn new(offer: Offer, by: Player, absent: Players, earlier: Option<Self>) -> Self {
        Self {
            number: earlier.map_or(0, |earlier| earlier.number.saturating_add(1)),
            offer,
            by,
            agreed: Players::default(),
            absent,
            refused: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.refused.is_none() && (self.offer != Offer::PlayOn || self.absent.count() > 0)
    }

    /// Two copies of one request pool their answers, as do two players who offer the same at once.
    pub fn merge(self, other: Self) -> Self {
        let key = |request: &Self| (request.number, request.offer);
        if key(&self) != key(&other) {
            return std::cmp::max_by_key(self, other, key);
        }
        Self {
            by: std::cmp::min_by_key(self.by, other.by, |it| it.index()),
            agreed: Players(self.agreed.0 | other.agreed.0),
            absent: Players(self.absent.0 & other.absent.0),
            refused: self
                .refused
                .into_iter()
                .chain(other.refused)
                .min_by_key(|it| it.index()),
            ..self
        }
    }
}
