//! Going from one game to another: Restart, links, and bringing a game back.

use super::record::{Record, Starter};
use super::{App, Effect, Table, speech};
use crate::error::Error;
use crate::notation::Link;

impl App {
    pub(super) fn restart(&mut self) {
        let next = self.record.next(self.settings(), self.record.table.seats);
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
        let link = self.record.table.link().pasted_over(text);
        if let Err(fault) = link.and_then(|link| self.begin_at(&link)) {
            self.effects
                .push(Effect::RefusePaste(speech::bad_paste(&fault)));
        }
    }

    pub(super) fn return_to_link(&mut self) {
        let link = self.record.link.clone();
        if link.is_none_or(|link| self.begin_at(&link).is_err()) {
            self.say(speech::NO_LINK);
        }
    }

    pub(super) fn bring_back(&mut self) {
        match self.last_game().cloned() {
            Some(record) => {
                self.effects.push(Effect::ShowBoard);
                self.switch_to(record, speech::BROUGHT_BACK);
            }
            None => self.say(speech::NO_LAST_GAME),
        }
    }

    /// The unfinished game that the one on the board replaced.
    pub(super) fn replaced_game(&self) -> Option<&Record> {
        let replaced = self.save.find(self.record.replaced?);
        replaced.filter(|record| self.can_bring_back(record))
    }

    /// That, or else the newest unfinished game, such as one from a tab now closed.
    pub(super) fn last_game(&self) -> Option<&Record> {
        let newest = || self.save.newest_first().find(|r| self.can_bring_back(r));
        self.replaced_game().or_else(newest)
    }

    /// Starts a new game in place of the one on the board.
    pub(super) fn begin(&mut self, mut next: Record, news: &str) {
        let (old, new) = (&self.record.table, &next.table);
        let has_no_worth = !self.record.is_under_way() && !old.status().is_over();
        let is_same_again = old.link() == new.link() && !old.has_a_person_moved();
        if !has_no_worth && !is_same_again {
            return self.switch_to(next, news);
        }
        // Nothing is lost here, so this game must not push a real one out of reach.
        next.replaced = self.record.replaced;
        if old.is_blank() {
            next.id = self.record.id;
        }
        self.record = next;
        self.changed(news);
    }

    fn begin_at(&mut self, link: &Link) -> Result<(), Error> {
        let table = Table::open(link)?;
        let starter = match self.record.starter {
            Starter::Always(_) => Starter::Always(link.settings.first()),
            Starter::EachInTurn => Starter::EachInTurn,
        };
        let (news, has_moves) = (speech::opened(&table), table.turn() > 0);
        let next = Record {
            link: has_moves.then(|| table.link()),
            is_from_link: has_moves,
            ..Record::new(table, starter)
        };
        self.effects.push(Effect::ShowBoard);
        self.begin(next, &news);
        Ok(())
    }

    fn switch_to(&mut self, mut next: Record, news: &str) {
        next.replaced = self.record.is_under_way().then_some(self.record.id);
        if next.replaced.is_some() {
            // Stored afresh, so that it is the last to be dropped for room.
            self.store();
        }
        self.record = next;
        self.changed(news);
    }

    fn can_bring_back(&self, record: &Record) -> bool {
        record.id != self.record.id && record.is_under_way()
    }
}
