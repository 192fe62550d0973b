/// Every player, in order of play. The page, links, saves and the terminal all follow this list.
const ROSTER: &[Look] = &[
    Look {
        letter: 'A',
        mark: "X",
        path: "M17 17 83 83M83 17 17 83",
        on_light: "#c03d24",
        on_dark: "#ff9478",
        symbol: 'X',
        ansi_colour: 31,
    },
    Look {
        letter: 'B',
        mark: "O",
        path: "M50 13a37 37 0 0 0 0 74 37 37 0 0 0 0-74",
        on_light: "#19689c",
        on_dark: "#74c2f2",
        symbol: 'O',
        ansi_colour: 36,
    },
    Look {
        letter: 'C',
        mark: "triangle",
        path: "M50 15 11 83H89Z",
        on_light: "#24753a",
        on_dark: "#8fd694",
        symbol: '△',
        ansi_colour: 32,
    },
    Look {
        letter: 'D',
        mark: "square",
        path: "M17 17V83H83V17Z",
        on_light: "#8441a8",
        on_dark: "#d9a8f5",
        symbol: '□',
        ansi_colour: 35,
    },
];

/// How a player is named and drawn.
#[derive(Debug)]
pub struct Look {
    /// The player's name.
    pub letter: char,
    /// The mark in words.
    pub mark: &'static str,
    /// The mark as SVG strokes in a square of 100.
    pub path: &'static str,
    /// The CSS colour in the light theme.
    pub on_light: &'static str,
    /// The CSS colour in the dark theme.
    pub on_dark: &'static str,
    /// The mark in a terminal.
    pub symbol: char,
    /// Its colour there, as an SGR code.
    pub ansi_colour: u8,
}

/// Every player that a game can have, with their look.
pub fn roster() -> impl Iterator<Item = (Player, &'static Look)> {
    Player::all().zip(ROSTER)
}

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

    pub(crate) fn look(self) -> &'static Look {
        &ROSTER[self.index()]
    }

    pub(crate) fn letter(self) -> char {
        self.look().letter
    }

    /// Who moves so many turns after this player, at a table of `players`.
    pub(crate) fn after(self, turns: usize, players: usize) -> Self {
        Self(((self.index() + turns) % players) as u8)
    }
}
