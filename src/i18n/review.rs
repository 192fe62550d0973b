use super::facts::FreeText;
use super::worded::messages;
use crate::rules::{Cell, Player};

messages! {
    /// What a review and a list of moves say, besides the coach's findings.
    pub enum ReviewMessage {
        LegendForMove,
        PlayerWon { player: Player },
        PlainMove { number: usize, player: Player, cell: Cell },
        DecidingMove { number: usize, player: Player, cell: Cell },
        MistakenMove { number: usize, player: Player, cell: Cell },
        DoubtfulMove { number: usize, player: Player, cell: Cell },
        TryAgainFromHere,
        PlayOnFromHere,
        NothingBetter,
        ReviewClosed,
        Annotation { text: FreeText },
        PractisingAs { player: Player },
    }
}
