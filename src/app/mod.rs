//! The table around a game: seats, score and turn-taking, free of browser types.
//!
//! The page sends an [`Event`] to [`App::update`], carries out the effects, and draws [`App::view`].

mod event;
mod score;
mod speech;
mod view;

use crate::error::{Error, ErrorKind};
use crate::game::Game;
use crate::rules::{Cell, Player, Seat, Settings, Status};
pub use event::{Effect, Event, Request};
use score::Score;
pub use view::{PlayerView, View};

type Seats = [Seat; Player::COUNT];

/// Everything that the page shows and remembers.
#[derive(Debug, Default)]
pub struct App {
    game: Game,
    /// What the next game starts with.
    next_settings: Settings,
    seats: Seats,
    score: Score,
    /// The newest request for a computer's move. A reply to any other is stale.
    request_number: u32,
    /// Whether the computer made the first mark. The seats may have changed since.
    computer_opened: bool,
    /// Shown until the next change.
    notice: Option<String>,
}

impl App {
    /// Applies an event, and returns what the page must do besides drawing.
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Press { cell, repeat } => self.press(cell, repeat),
            Event::Reply { number, cell } if number == self.request_number => self.play(cell),
            Event::Reply { .. } => Vec::new(),
            Event::Undo => self.undo(),
            Event::Restart => self.restart(),
            Event::ChooseOpponent(seat) => self.choose_opponent(seat),
            Event::ChooseFirst(player) => self.choose_first(player),
        }
    }

    /// The settings of the game on the board.
    pub fn settings(&self) -> Settings {
        self.game.settings()
    }

    fn press(&mut self, cell: Cell, repeat: bool) -> Vec<Effect> {
        let too_early = self.is_computers_turn();
        // A repeat plays only if its first half came too early; it is never told off.
        if repeat && (too_early || !self.game.legal_moves().contains(&cell)) {
            Vec::new()
        } else if too_early {
            vec![Effect::Announce(speech::WAIT.into())]
        } else {
            self.play(cell)
        }
    }

    fn play(&mut self, cell: Cell) -> Vec<Effect> {
        let player = self.game.settings().mover(self.turn());
        match self.game.play(cell) {
            Ok(()) => {
                if self.turn() == 1 {
                    self.computer_opened = self.seat(player) != Seat::Human;
                }
                self.score.count(self.seats, self.game.status());
                self.changed(speech::played(player, self.seat(player), cell))
            }
            Err(error) if error.kind() == ErrorKind::CellTaken => {
                self.notice = Some(speech::TAKEN.into());
                vec![Effect::Nudge(cell), refusal(&error)]
            }
            Err(error) => vec![refusal(&error)],
        }
    }

    fn undo(&mut self) -> Vec<Effect> {
        let removed = match self.last_human_turn() {
            Some(turn) => self.game.undo_to(turn),
            None => Vec::new(),
        };
        if removed.is_empty() {
            return vec![Effect::Announce(speech::NOTHING_TO_UNDO.into())];
        }
        self.score.take_back();
        self.changed(speech::undone(&removed))
    }

    fn restart(&mut self) -> Vec<Effect> {
        self.game = Game::new(self.next_settings);
        self.score.close_game();
        self.changed(speech::RESTARTED.into())
    }

    fn choose_opponent(&mut self, seat: Seat) -> Vec<Effect> {
        self.seats[Player::B.index()] = seat;
        self.changed(speech::seated(Player::B, seat))
    }

    fn choose_first(&mut self, player: Player) -> Vec<Effect> {
        match self.next_settings.with_first(player) {
            Ok(settings) => self.next_settings = settings,
            Err(error) => return vec![refusal(&error)],
        }
        let a_person_has_moved = self.turn() > usize::from(self.computer_opened);
        if !a_person_has_moved || self.game.status().is_over() {
            return self.restart();
        }
        let notice = speech::starts_next(player);
        self.notice = Some(notice.clone());
        vec![Effect::Announce(notice)]
    }

    /// Follows every change of board or seats: says it, and asks the computer afresh if it is due.
    fn changed(&mut self, news: String) -> Vec<Effect> {
        self.notice = None;
        self.request_number = self.request_number.wrapping_add(1);
        let mut effects = vec![Effect::Announce(format!("{news} {}.", self.game.status()))];
        if let Some(Seat::Computer(level)) = self.seat_to_move() {
            let request = Request::new(self.request_number, self.game.clone(), level);
            effects.push(Effect::Think(request));
        }
        effects
    }

    fn turn(&self) -> usize {
        self.game.position().moves().len()
    }

    fn seat(&self, player: Player) -> Seat {
        self.seats[player.index()]
    }

    fn seat_to_move(&self) -> Option<Seat> {
        match self.game.status() {
            Status::Turn(player) => Some(self.seat(player)),
            _ => None,
        }
    }

    fn is_computers_turn(&self) -> bool {
        matches!(self.seat_to_move(), Some(Seat::Computer(_)))
    }

    fn last_human_turn(&self) -> Option<usize> {
        let settings = self.game.settings();
        (0..self.turn()).rfind(|&turn| self.seat(settings.mover(turn)) == Seat::Human)
    }
}

fn refusal(error: &Error) -> Effect {
    Effect::Announce(format!("{error}."))
}
