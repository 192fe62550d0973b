/// Each player's letter and the name of their mark, in order of play.
const ROSTER: [(char, &str); 4] = [('A', "X"), ('B', "O"), ('C', "triangle"), ('D', "square")];

/// One of the players. It reads and prints as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player(u8);

impl Player {
    /// Plays X.
    pub const A: Self = Self(0);
    /// Plays O.
    pub const B: Self = Self(1);
    /// Plays a triangle.
    pub const C: Self = Self(2);
    /// Plays a square.
    pub const D: Self = Self(3);

    pub(crate) const COUNT: usize = ROSTER.len();

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn letter(self) -> char {
        ROSTER[self.index()].0
    }

    pub(crate) fn mark(self) -> &'static str {
        ROSTER[self.index()].1
    }

    /// Who moves so many turns after this player, at a table of `players`.
    pub(crate) fn after(self, turns: usize, players: usize) -> Self {
        Self(((self.index() + turns) % players) as u8)
    }
}
