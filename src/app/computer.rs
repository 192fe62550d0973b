//! Asking the computer for moves: when to, and what to do if no answer comes.

use super::request::PATIENCE_MS;
use super::{App, Effect, Request, speech};
use crate::engine::can_hold;
use crate::rules::{Level, Player, Position, Seat, Status};

/// An instant reply would look like one click making two marks.
const REPLY_PAUSE_MS: i32 = 420;
/// On boards up to this size, `best` keeps the exact value of every position in its time.
const SOLVED_CELLS: usize = 25;

impl App {
    pub(super) fn is_thinking(&self) -> bool {
        let session = &self.record.session;
        session.computer_to_move().is_some() && !session.is_paused && !self.has_given_up()
    }

    pub(super) fn has_given_up(&self) -> bool {
        self.failed_searches >= PATIENCE_MS.len()
    }

    /// Drops any earlier request, and makes a new one if the computer is to move.
    pub(super) fn ask_computer(&mut self, delay_ms: i32) {
        self.failed_searches = 0;
        self.send_request(delay_ms);
    }

    pub(super) fn computer_replied(&mut self, text: &str) {
        match text.parse() {
            Ok(cell) => self.play(cell),
            Err(_) => self.search_failed(),
        }
    }

    pub(super) fn search_failed(&mut self) {
        self.failed_searches += 1;
        self.send_request(0);
        if self.has_given_up() {
            self.notice = None;
            self.say(speech::SEARCH_FAILED);
        }
    }

    pub(super) fn retry(&mut self) {
        (self.notice, self.coaching.failures) = (None, 0);
        if self.has_given_up() {
            self.ask_computer(0);
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        let session = &mut self.record.session;
        if session.can_pause() {
            session.is_paused ^= true;
            let news = if session.is_paused {
                speech::PAUSED
            } else {
                speech::RESUMED
            };
            self.changed(news);
        }
    }

    /// Whether it is proved that `best` cannot lose in this seat: from the empty board, and from
    /// the game as it stands.
    pub(super) fn is_unbeatable_as(&self, player: Player) -> bool {
        let (session, settings) = (&self.record.session, self.settings());
        let holds_now = || match session.status() {
            Status::Turn(_) => can_hold(session.game.position(), player),
            Status::Winner(winner) => winner == player,
            Status::Draw => true,
        };
        // Or the name would tell who is lost.
        let may_tell =
            !self.is_coach_hidden() || session.seats.of(player) == Seat::Computer(Level::Best);
        may_tell
            && settings.players() == 2
            && settings.board().cell_count() <= SOLVED_CELLS
            && self.holds_from_the_start()[player.index()]
            && holds_now()
    }

    /// For Player A and Player B.
    fn holds_from_the_start(&self) -> [bool; 2] {
        let settings = self.settings();
        let known = self
            .holds_on_empty_board
            .get()
            .filter(|(of, _)| *of == settings);
        let prove =
            || [Player::A, Player::B].map(|player| can_hold(&Position::new(settings), player));
        let holds = known.map_or_else(prove, |(_, holds)| holds);
        self.holds_on_empty_board.set(Some((settings, holds)));
        holds
    }

    fn send_request(&mut self, delay_ms: i32) {
        self.request_number = self.request_number.wrapping_add(1);
        if self.is_thinking() {
            self.effects.push(Effect::Think(Request {
                number: self.request_number,
                question: self.link(),
                delay_ms,
                pause_ms: REPLY_PAUSE_MS,
                patience_ms: PATIENCE_MS[self.failed_searches],
            }));
        }
    }
}
