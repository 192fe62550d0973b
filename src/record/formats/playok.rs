//! What PlayOK adds to a move list. Its tags and its result name the two seats, which take turns to
//! write a word: a stone, a choice of colour, or `--` for nothing.

use super::transcript::Transcript;
use crate::error::Error;
use crate::record::Ending;
use crate::rules::Rules;

/// The numbers of its games of five in a row.
const GAME_TYPES: [&str; 2] = ["60", "61"];
/// In renju, Black offers two fifth stones after so many, and the one that stays is written again.
const BEFORE_OFFER: usize = 4;

#[derive(Default)]
pub(super) struct Seating {
    /// How many words were no stones.
    others: usize,
    /// Whether the second seat has Black, as far as the words have told.
    is_swapped: bool,
}

/// Takes the tag `GameType`: a game's number, and its board's side.
pub(super) fn set_game_type(transcript: &mut Transcript, value: &str) -> Result<(), Error> {
    let mut parts = value.split(',');
    if parts.next().is_some_and(|it| GAME_TYPES.contains(&it)) {
        (transcript.rules, transcript.counts_from_bottom) = (Some(Rules::Exact), true);
        parts.next().map(|it| transcript.set_size(it)).transpose()?;
    }
    Ok(())
}

impl Seating {
    /// Takes a word that follows so many stones, and returns whether it was no stone.
    pub fn take(&mut self, word: &str, stones: usize) -> bool {
        let is_second_seats = (stones + self.others) % 2 == 1;
        match word.to_ascii_lowercase().as_str() {
            "black" => self.is_swapped = is_second_seats,
            "white" => self.is_swapped = !is_second_seats,
            "--" => {}
            _ => return false,
        }
        self.others += 1;
        true
    }

    /// A stone has been played.
    pub fn note_stone(&mut self) {
        self.is_swapped = self.others % 2 == 1;
    }

    /// Gives each name and the result to its colour.
    pub fn apply_to(self, transcript: &mut Transcript) {
        if self.others == 0 {
            return;
        }
        (transcript.counts_from_bottom, transcript.rules) =
            (true, transcript.rules.or(Some(Rules::Exact)));
        if let Some([one, other, fifth, ..]) = transcript.moves.get(BEFORE_OFFER..)
            && [one, other].contains(&fifth)
        {
            transcript.moves.drain(BEFORE_OFFER..BEFORE_OFFER + 2);
            transcript.rules = Some(Rules::Renju);
        }
        if self.is_swapped {
            transcript.names.swap(0, 1);
            if let Some(Ending::Resigned(loser)) = &mut transcript.ending {
                *loser = loser.opponent();
            }
        }
    }
}
