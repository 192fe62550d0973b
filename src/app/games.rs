//! Going from one game to another: Restart, links, and bringing a game back.

use super::saved_game::{SavedGame, Starter};
use super::{App, Effect, Session, speech};
use crate::error::Error;
use crate::game::fresh_seed;
use crate::notation::Link;

impl App {
    pub(super) fn restart(&mut self) {
        let next = self
            .record
            .next(self.settings(), self.seats_for_next_game());
        self.begin(next, speech::RESTARTED);
    }

    pub(super) fn open_link(&mut self, link: &str) {
        self.effects.push(Effect::ShowBoard);
        if let Err(fault) = link.parse().and_then(|link| self.begin_at(&link)) {
            self.preview = None;
            self.say_and_show(speech::bad_link(&fault));
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        let link = self.record.session.link().pasted_over(text);
        if let Err(fault) = link.and_then(|link| self.begin_at(&link)) {
            self.effects
                .push(Effect::RefusePaste(speech::bad_paste(&fault)));
        }
    }

    /// Only the position returns: seats, hints and the undo limit stay as they are now.
    pub(super) fn return_to_link(&mut self) {
        let (seats, undos) = (self.seats_for_next_game(), self.settings().undos());
        let link = self.record.link.clone().and_then(|link| {
            let settings = link.settings.with_undo_limit(undos).ok()?;
            Some(Link {
                settings,
                seats,
                hides_hints: self.record.session.hides_hints,
                ..link
            })
        });
        if link.is_none_or(|link| self.begin_at(&link).is_err()) {
            self.say(speech::NO_LINK);
        }
    }

    pub(super) fn bring_back(&mut self) {
        let Some(record) = self.last_game().cloned() else {
            return self.say(speech::NO_LAST_GAME);
        };
        self.passed_over.retain(|&id| id != record.id);
        self.passed_over.push(self.record.id);
        self.effects.push(Effect::ShowBoard);
        self.switch_to(record, speech::BROUGHT_BACK);
    }

    /// The unfinished game that the one on the board replaced.
    pub(super) fn replaced_game(&self) -> Option<&SavedGame> {
        let replaced = self.save.find(self.record.replaced?);
        replaced.filter(|record| self.can_bring_back(record))
    }

    /// That, or else the newest unfinished game, such as one from a tab now closed. Games just
    /// passed over come last.
    pub(super) fn last_game(&self) -> Option<&SavedGame> {
        let games = self
            .replaced_game()
            .into_iter()
            .chain(self.save.newest_first());
        let games = games.filter(|record| self.can_bring_back(record));
        games.min_by_key(|record| self.passed_over.iter().position(|&id| id == record.id))
    }

    /// Starts a new game in place of the one on the board.
    pub(super) fn begin(&mut self, mut next: SavedGame, news: &str) {
        self.passed_over.clear();
        let (old, new) = (&self.record.session, &next.session);
        let has_no_worth = !self.record.is_under_way() && !old.status().is_over();
        let is_same_again =
            old.link() == new.link() && !old.has_a_person_moved() && old.undone.is_empty();
        if !has_no_worth && !is_same_again && next.id != self.record.id {
            return self.switch_to(next, news);
        }
        // Nothing is lost here, so this game must not push a real one out of reach.
        next.replaced = self.record.replaced;
        if old.is_blank() && self.save.find(next.id).is_none() {
            next.id = self.record.id;
        }
        self.record = next;
        self.changed(news);
    }

    fn begin_at(&mut self, link: &Link) -> Result<(), Error> {
        let session = Session::open(link)?;
        let starter = match self.record.starter {
            Starter::Always(_) => Starter::Always(link.settings.first()),
            Starter::EachInTurn => Starter::EachInTurn,
        };
        let (news, has_moves) = (speech::opened(&session), session.turn() > 0);
        let link = session.link();
        let earlier = self.save.newest_first().find(|r| r.is_continued_by(&link));
        let next = SavedGame {
            // Or a long game by links would fill the save with copies of itself.
            id: earlier.map_or_else(fresh_seed, |record| record.id),
            link: has_moves.then_some(link),
            is_from_link: has_moves,
            ..SavedGame::new(session, starter)
        };
        self.effects.push(Effect::ShowBoard);
        self.begin(next, &news);
        Ok(())
    }

    pub(super) fn switch_to(&mut self, mut next: SavedGame, news: &str) {
        next.replaced = self.record.is_under_way().then_some(self.record.id);
        if next.replaced.is_some() {
            // Stored afresh, so that it is the last to be dropped for room.
            self.store();
        }
        self.record = next;
        self.changed(news);
    }

    fn can_bring_back(&self, record: &SavedGame) -> bool {
        record.id != self.record.id && record.is_under_way()
    }
}
