//! Moves within one game.

use super::{App, Effect, Press, speech};
use crate::error::ErrorKind;
use crate::rules::Cell;

impl App {
    pub(super) fn press(&mut self, press: Press) {
        if self.coaching.reading().is_some() {
            return self.press_in_review(press.cell);
        }
        let session = &self.record.session;
        let too_early = session.computer_to_move().is_some();
        let is_playable =
            !session.status().is_over() && session.game.legal_moves().contains(&press.cell);
        // A repeat plays only if its first half came too early or previewed; it is never told off.
        if press.is_repeat && (too_early || !is_playable) {
            return;
        }
        if too_early {
            self.say(match session.is_paused {
                true => speech::PAUSED,
                false if self.has_given_up() => speech::SEARCH_FAILED,
                false => speech::WAIT,
            });
        } else if press.is_imprecise && is_playable && self.preview != Some(press.cell) {
            self.preview = Some(press.cell);
            self.say_and_show(speech::confirm(press.cell));
        } else {
            self.play(press.cell);
        }
    }

    pub(super) fn play(&mut self, cell: Cell) {
        match self.record.session.play(cell) {
            Ok(news) => self.played_on(&news),
            Err(error) => {
                if error.kind() == ErrorKind::CellTaken {
                    (self.notice, self.preview) = (Some(speech::TAKEN.into()), None);
                    self.effects.push(Effect::Nudge(cell));
                }
                self.say(&format!("{error}."));
            }
        }
    }

    pub(super) fn take_draw(&mut self) {
        if self.record.session.take_draw() {
            self.played_on(speech::DRAW_TAKEN);
        }
    }

    pub(super) fn undo(&mut self) {
        let is_counted = self.record.result_in(&self.save.score).is_some();
        match self.record.session.undo() {
            Ok(news) => {
                if let Some(point) = self.record.point.as_mut().filter(|_| is_counted) {
                    point.resets = None;
                }
                self.changed(&news);
            }
            Err(reason) => self.say(reason),
        }
    }

    pub(super) fn redo(&mut self) {
        match self.record.session.redo() {
            Some(cells) => {
                self.record.claim_point(&self.save.score);
                self.changed(&speech::redone(&cells));
            }
            None => self.say(speech::NOTHING_TO_REDO),
        }
    }

    /// After a new move, which leads to a new result.
    fn played_on(&mut self, news: &str) {
        self.passed_over.clear();
        self.record.point = None;
        self.record.claim_point(&self.save.score);
        self.changed(news);
    }
}
