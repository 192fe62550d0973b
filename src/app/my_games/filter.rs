//! Which games the list shows.

use crate::app::event::{GameFilter, ResultFilter};
use crate::game::{Outcome, Session};
use crate::record::Name;
use crate::rules::{Player, Rules, Seat, Status};
use crate::store::StoredGame;

/// Makes texts alike that differ only in case or accents. The browser has Unicode's tables for it.
pub type Fold = fn(&str) -> String;

/// Longer lines are listed with five in a row.
const LONGEST_LISTED_LINE: usize = 5;

impl GameFilter {
    pub(super) fn admits(&self, game: &StoredGame, fold: Fold) -> bool {
        let (record, settings) = (game.record(), game.session.settings());
        let is_of_kind = |(rules, in_a_row)| {
            settings.rules() == rules
                && (rules != Rules::Classic
                    || settings.in_a_row().min(LONGEST_LISTED_LINE) == in_a_row)
        };
        let has_words = || {
            let names = record.header.names.each_ref().map(Name::text).join(" ");
            let text = fold(&format!("{} {names}", record.title()));
            fold(&self.words)
                .split_whitespace()
                .all(|word| text.contains(word))
        };
        self.game.is_none_or(is_of_kind)
            && (self.words.is_empty() || has_words())
            && self.result.is_none_or(|result| has_result(game, result))
    }
}

fn has_result(game: &StoredGame, wanted: ResultFilter) -> bool {
    if game.is_study() || wanted == ResultFilter::Study {
        return game.is_study() && wanted == ResultFilter::Study;
    }
    let session = Session::new(game.record().clone());
    let mut people = session
        .settings()
        .seated()
        .filter(|&it| session.seats().of(it) == Seat::Human);
    let is_alone = game.you().is_some() || people.next().is_some() && people.next().is_none();
    let is_starter = |player: Player| player == session.position().mover_of(0);
    match (wanted, session.status(), Outcome::of(&session, game.you())) {
        (ResultFilter::Won, _, Some(Outcome::Win))
        | (ResultFilter::Lost, _, Some(Outcome::Loss)) => is_alone,
        (ResultFilter::StarterWon, Status::Winner(winner), _) => is_starter(winner),
        (ResultFilter::StarterLost, Status::Winner(winner), _) => !is_starter(winner),
        (ResultFilter::Drawn, Status::Draw, _) | (ResultFilter::Unfinished, Status::Turn(_), _) => {
            true
        }
        _ => false,
    }
}
