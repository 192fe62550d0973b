//! Which game a link belongs to.

use super::games::Games;
use super::origin::Origin;
use super::saved_game::{SavedGame, Starter};
use crate::app::session::Session;

impl Games {
    /// Goes on with the game that a link continues, or else begins at it.
    pub fn receive(&mut self, linked: Session) {
        let link = linked.link();
        let games = || self.save.newest_first();
        // One unfinished link may be tried many times, but a reply belongs to one game.
        let seen = games().find(|game| {
            let is_reply = matches!(game.origin, Origin::Reply(_));
            (is_reply || linked.status().is_over()) && game.session.link() == link
        });
        // Games often open alike, and two friends may even play the same one twice.
        let is_continued = |game: &&SavedGame| {
            let round = linked.settings().players();
            let (since, too_many) = match seen {
                Some(seen) => (seen.revision, round),
                None => (0, round.max(game.session.turn())),
            };
            game.revision > since
                && game
                    .moves_added_by(&linked)
                    .is_some_and(|added| added < too_many)
        };
        let continued: Vec<_> = games().filter(is_continued).cloned().collect();
        match (&continued[..], seen) {
            ([game, others @ ..], _) => self.take_reply(linked, game, others),
            (_, Some(seen)) if seen.origin.link() == Some(&link) => self.begin(seen.clone()),
            _ => self.begin_at(linked),
        }
    }

    /// The end of a game also ends any other tries at its links, or each could score it again.
    fn take_reply(&mut self, linked: Session, game: &SavedGame, others: &[SavedGame]) {
        let in_place_of = |game: &SavedGame, origin: fn(_) -> _| SavedGame {
            id: game.id,
            remote: game.remote.clone(),
            date: game.date,
            ..SavedGame::new(linked.clone(), game.starter, origin(linked.link()))
        };
        let mut reply = in_place_of(game, Origin::Reply);
        reply.claim_point(&self.save.score);
        self.begin(reply);
        for other in others {
            if linked.status().is_over() && other.origin.link().is_some() {
                self.save.store(&mut SavedGame {
                    is_deleted: true,
                    ..in_place_of(other, Origin::Link)
                });
            }
        }
    }

    /// Starts a new game from a link.
    pub fn begin_at(&mut self, linked: Session) {
        let starter = match self.on_show.starter {
            Starter::Always(_) => Starter::Always(linked.settings().first()),
            Starter::EachInTurn => Starter::EachInTurn,
        };
        let origin = match linked.turn() {
            0 => Origin::default(),
            _ => Origin::Link(linked.link()),
        };
        self.begin(SavedGame {
            has_borrowed_settings: true,
            ..SavedGame::new(linked, starter, origin)
        });
    }
}
