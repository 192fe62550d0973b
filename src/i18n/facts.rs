//! What can fill a placeholder: numbers, cells, players and marks.

use super::catalogue::{Catalogue, Words};
use super::worded::messages;
use crate::analysis::Label;
use crate::error::{BoardPlace, Excerpt, RulesKey};
use crate::record::Name;
use crate::rules::{Board, Cell, Opening, Player, Rules, Seat, SmallBoard, SwapChoice};

messages! {
    /// The names of things.
    pub(super) enum Term {
        Player { letter: char },
        Mark { piece: String },
        PlayedMark { piece: String },
        ClassicPlace { cell: Cell },
        SmallBoardName { place: usize },
        RulesName { rules: String },
        SeatName { seat: String },
        Quoted { text: String },
        ValueWin,
        ValueDraw,
        ValueLoss,
        ValueGuess { rank: usize },
        EmptyList,
    }
}

/// Words the facts that read alike in every language.
macro_rules! as_printed {
    ($($type:ty),*) => {$(
        impl Words for $type {
            fn words(&self, _: &Catalogue) -> String {
                self.to_string()
            }
        }
    )*};
}

as_printed!(usize, u32, char, String, Cell, Rules, Opening, SwapChoice);

/// For a selector: `yes` or `no`.
impl Words for bool {
    fn words(&self, _: &Catalogue) -> String {
        if *self { "yes" } else { "no" }.into()
    }
}

/// A selector sees `none` for a fact that is absent.
impl<T: Words> Words for Option<T> {
    fn words(&self, catalogue: &Catalogue) -> String {
        self.as_ref()
            .map_or_else(|| "none".into(), |fact| fact.words(catalogue))
    }
}

impl<T: Words> Words for Box<T> {
    fn words(&self, catalogue: &Catalogue) -> String {
        T::words(self, catalogue)
    }
}

impl Words for Excerpt {
    fn words(&self, catalogue: &Catalogue) -> String {
        let text = catalogue.free_text(&self.0);
        Term::Quoted { text }.words(catalogue)
    }
}

/// Stones and discs lend their colour to a player with no name.
impl Words for Player {
    fn words(&self, catalogue: &Catalogue) -> String {
        match name_of(*self, catalogue) {
            None if catalogue.look().names_players() => Mark(*self).words(catalogue),
            _ => Person(*self).words(catalogue),
        }
    }
}

/// A player by name or by letter, where a colour would not tell who is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Person(pub Player);

impl Words for Person {
    fn words(&self, catalogue: &Catalogue) -> String {
        let letter = self.0.letter();
        match name_of(self.0, catalogue) {
            Some(name) => catalogue.free_text(&name.to_string()),
            None => Term::Player { letter }.words(catalogue),
        }
    }
}

fn name_of(player: Player, catalogue: &Catalogue) -> Option<&Name> {
    (catalogue.names()[player.index()].as_ref()).filter(|it| it.fits_a_sentence())
}

impl Words for Seat {
    fn words(&self, catalogue: &Catalogue) -> String {
        let seat = self.to_string();
        Term::SeatName { seat }.words(catalogue)
    }
}

impl Words for RulesKey {
    fn words(&self, catalogue: &Catalogue) -> String {
        let rules = self.0.into();
        Term::RulesName { rules }.words(catalogue)
    }
}

impl Words for BoardPlace {
    fn words(&self, catalogue: &Catalogue) -> String {
        let place = self.0.into();
        Term::SmallBoardName { place }.words(catalogue)
    }
}

impl Words for SmallBoard {
    fn words(&self, catalogue: &Catalogue) -> String {
        BoardPlace(self.0).words(catalogue)
    }
}

impl Words for Label {
    fn words(&self, catalogue: &Catalogue) -> String {
        let term = match *self {
            Self::Win => Term::ValueWin,
            Self::Draw => Term::ValueDraw,
            Self::Loss => Term::ValueLoss,
            Self::Guess(rank) => Term::ValueGuess { rank: rank.into() },
        };
        term.words(catalogue)
    }
}

/// What someone has typed, such as a title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FreeText(pub String);

impl Words for FreeText {
    fn words(&self, catalogue: &Catalogue) -> String {
        catalogue.free_text(&self.0)
    }
}

/// For a selector: whether a player has been given a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IsNamed(pub Player);

impl Words for IsNamed {
    fn words(&self, catalogue: &Catalogue) -> String {
        catalogue.names()[self.0.index()].is_some().words(catalogue)
    }
}

/// A player's mark: `triangle`, or `Black`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(pub Player);

impl Words for Mark {
    fn words(&self, catalogue: &Catalogue) -> String {
        let piece = catalogue.look().piece(self.0).into();
        Term::Mark { piece }.words(catalogue)
    }
}

/// A player's mark as the thing that is put on the board: `a triangle`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedMark(pub Player);

impl Words for PlayedMark {
    fn words(&self, catalogue: &Catalogue) -> String {
        let piece = catalogue.look().piece(self.0).into();
        Term::PlayedMark { piece }.words(catalogue)
    }
}

/// A cell as the coach names it: `h8`, or on a board of 3 by 3 `top middle (b1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellName(pub(super) Board, pub(super) Cell);

impl Words for CellName {
    fn words(&self, catalogue: &Catalogue) -> String {
        let Self(board, cell) = *self;
        match (board.width(), board.height()) {
            (3, 3) => Term::ClassicPlace { cell }.words(catalogue),
            _ => cell.to_string(),
        }
    }
}
