//! Swap openings. One player sets down stones of both colours, and the other picks a colour.
//!
//! A player is a person throughout. If the starter ends up with White, the stones change owners.

use serde::{Deserialize, Serialize};

use super::{Player, Setup};

/// The stones that stand at the first choice, and at Swap2's second.
const STONES_AT_CHOICE: [usize; 2] = [3, 5];

/// How the players come by their colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Opening {
    /// The starter is Black.
    #[default]
    Free,
    /// The starter sets down three stones, and the other player picks a colour.
    Swap,
    /// The other player may also add two stones, and leave the choice to the starter.
    Swap2,
}

/// What a player makes of the stones that the other has set down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SwapChoice {
    /// They play Black.
    Black,
    /// They play White, and so move next.
    White,
    /// They add two stones.
    TwoMore,
}

/// What an unfinished opening asks for next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningStep {
    /// One of the stones before the next choice.
    Place {
        /// How many of those are still to come, this one included.
        left: usize,
    },
    /// A choice of colour.
    Choose {
        /// Whether two more stones may be added instead.
        may_add: bool,
    },
}

impl Setup {
    pub(super) fn opening_step(&self) -> Option<OpeningStep> {
        let opening = self.settings.opening();
        if opening == Opening::Free
            || self
                .choices
                .last()
                .is_some_and(|&it| it != SwapChoice::TwoMore)
        {
            return None;
        }
        Some(
            match STONES_AT_CHOICE[self.choices.len()] - self.moves.len() {
                0 => OpeningStep::Choose {
                    may_add: opening == Opening::Swap2 && self.choices.is_empty(),
                },
                left => OpeningStep::Place { left },
            },
        )
    }

    /// Who sets down the stone after so many. In the opening, that need not be its owner.
    pub(super) fn placer_of(&self, turn: usize) -> Player {
        let [first, second] = STONES_AT_CHOICE;
        match (self.settings.opening(), self.choices.first()) {
            (Opening::Swap | Opening::Swap2, _) if turn < first => self.settings.first(),
            (_, Some(SwapChoice::TwoMore)) if turn < second => self.settings.second(),
            _ => self.mover_of(turn),
        }
    }

    /// Who chooses after so many stones: the player who did not set down the last.
    pub(super) fn chooser_at(&self, turn: usize) -> Player {
        self.placer_of(turn - 1).opponent()
    }

    /// Whose turn it is.
    pub(super) fn actor(&self) -> Player {
        match self.opening_step() {
            None => self.mover(),
            Some(OpeningStep::Place { .. }) => self.placer_of(self.moves.len()),
            Some(OpeningStep::Choose { .. }) => self.chooser_at(self.moves.len()),
        }
    }

    /// Each choice so far, after how many stones it was made.
    pub(super) fn timed_choices(&self) -> impl DoubleEndedIterator<Item = (usize, SwapChoice)> {
        STONES_AT_CHOICE
            .into_iter()
            .zip(self.choices.iter().copied())
    }

    /// The choice that stands between so many stones and the next. Where the opening asks for one
    /// that has not been made, to play on is to play White.
    pub(super) fn choice_at(&self, turn: usize) -> Option<SwapChoice> {
        let place = STONES_AT_CHOICE.iter().position(|&it| it == turn)?;
        let is_asked = match place {
            0 => self.settings.opening() != Opening::Free,
            _ => self.choices.first() == Some(&SwapChoice::TwoMore),
        };
        is_asked.then(|| *self.choices.get(place).unwrap_or(&SwapChoice::White))
    }

    /// Makes a choice that is due.
    pub(super) fn choose(&mut self, choice: SwapChoice) {
        let chooser = self.actor();
        self.choices.push(choice);
        match choice {
            SwapChoice::Black => self.give_black_to(chooser),
            SwapChoice::White => self.give_black_to(chooser.opponent()),
            SwapChoice::TwoMore => {}
        }
    }

    /// Takes back a choice that no stone has followed, and returns whether there was one.
    pub(super) fn unchoose(&mut self) -> bool {
        let last = self.timed_choices().next_back();
        let is_last_ply = last.is_some_and(|(turn, _)| turn == self.moves.len());
        if is_last_ply {
            self.choices.pop();
            self.give_black_to(self.settings.first());
        }
        is_last_ply
    }

    /// The same marks, as if their owners had played them in turn with no opening.
    pub(super) fn settled(mut self) -> Self {
        let free = self.settings.with_opening(Opening::Free);
        self.settings =
            (free.and_then(|it| it.with_first(self.first_owner))).unwrap_or(self.settings);
        self.choices.clear();
        self
    }

    fn give_black_to(&mut self, player: Player) {
        if player != self.black {
            (self.black, self.first_owner) = (player, player);
            self.marks
                .iter_mut()
                .flatten()
                .for_each(|it| *it = it.opponent());
            self.sets.held.swap(0, 1);
        }
    }
}
