use super::{Player, Settings};

/// Stones need a line this long, and a board whose shorter side is this long.
const SHORTEST_LINE_OF_STONES: usize = 5;
const SHORTEST_SIDE_FOR_STONES: usize = 13;

/// What a game's board and pieces look like, and so what the pieces are called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    /// Marks in ink.
    #[default]
    Paper,
    /// Black and white stones on a wooden board.
    Stones {
        /// The player of the black ones.
        black: Player,
    },
    /// Discs in an upright frame.
    Discs,
}

impl Look {
    /// The look that a game is known by. The starter has the black stones.
    pub fn of(settings: Settings) -> Self {
        let has_stones = settings.players() == 2
            && settings.in_a_row() >= SHORTEST_LINE_OF_STONES
            && settings.width().min(settings.height()) >= SHORTEST_SIDE_FOR_STONES;
        match settings.first() {
            _ if settings.rules().outline().is_by_column => Self::Discs,
            black if has_stones => Self::Stones { black },
            _ => Self::Paper,
        }
    }

    /// Its name in the styles and the catalogue.
    pub fn key(self) -> &'static str {
        match self {
            Self::Paper => "paper",
            Self::Stones { .. } => "stones",
            Self::Discs => "discs",
        }
    }

    /// The name of a player's piece there.
    pub fn piece(self, player: Player) -> &'static str {
        match self {
            Self::Paper => ["cross", "ring", "triangle", "square"][player.index()],
            Self::Stones { black } if player == black => "black",
            Self::Stones { .. } => "white",
            Self::Discs => ["red", "yellow", "green", "pink"][player.index()],
        }
    }
}
