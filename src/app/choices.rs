//! What each change in Settings does to the game on the board.

use super::known_values::known_value;
use super::{App, Choice, Effect, Starter, speech};
use crate::error::Error;
use crate::rules::{Board, Level, Player, Seat, Settings};

impl App {
    pub(super) fn choose(&mut self, choice: Choice) {
        let chosen = match choice {
            Choice::Board {
                width,
                height,
                in_a_row,
            } => self.choose_board(width, height, in_a_row),
            Choice::Players(players) => self.choose_players(players),
            Choice::Seat(player, seat) => return self.choose_seat(player, seat),
            Choice::Opponents(seat) => return self.choose_opponents(seat),
            Choice::Level(level) => return self.choose_level(level),
            Choice::Starter(starter) => self.choose_starter(starter),
            Choice::Undos(limit) => self.choose_undos(limit),
            Choice::Hints(are_allowed) => return self.choose_hints(are_allowed),
            Choice::MoveValues(are_shown) => return self.choose_move_values(are_shown),
        };
        if let Err(error) = chosen {
            self.say_and_show(format!("{error}."));
        }
    }

    pub(super) fn reset_score(&mut self) {
        let (set_up, score) = (self.set_up_on_show(), &mut self.save.score);
        score.reset(set_up, score.tally(set_up).resets.saturating_add(1));
        self.is_unsaved = true;
        self.effects.push(Effect::ShowBoard);
        self.say_and_show(speech::SCORE_RESET.into());
    }

    fn choose_board(&mut self, width: usize, height: usize, in_a_row: usize) -> Result<(), Error> {
        let board = Board::new(width, height, in_a_row.min(width.max(height)))?;
        self.change_set_up(self.settings().with_board(board));
        Ok(())
    }

    fn choose_players(&mut self, players: usize) -> Result<(), Error> {
        let settings = self.settings().with_first(Player::A)?;
        self.change_set_up(settings.with_players(players)?);
        Ok(())
    }

    fn change_set_up(&mut self, new: Settings) {
        let old = self.settings();
        if new.variant() != old.variant() {
            let seats = self
                .seats_for_next_game()
                .resized(old.players(), new.players());
            self.begin(self.record.next(new, seats), &speech::new_game(new));
            if let Some(note) = speech::known(known_value(new)) {
                self.say(note);
            }
        }
    }

    fn choose_seat(&mut self, player: Player, seat: Seat) {
        if player.index() < self.settings().players() {
            self.seat(&[player], seat);
        }
    }

    fn choose_opponents(&mut self, seat: Seat) {
        let opponents: Vec<_> = self.settings().seated().skip(1).collect();
        self.save.level = self.shown_level().unwrap_or(self.save.level);
        self.record.session.seat(Player::A, Seat::Human);
        self.seat(&opponents, seat);
    }

    fn choose_level(&mut self, level: Level) {
        let computers: Vec<_> = self
            .record
            .session
            .computers()
            .map(|(player, _)| player)
            .collect();
        if computers.is_empty() {
            self.choose_opponents(Seat::Computer(level));
        } else {
            self.seat(&computers, Seat::Computer(level));
        }
    }

    fn seat(&mut self, players: &[Player], seat: Seat) {
        for &player in players {
            self.record.session.seat(player, seat);
        }
        if let Seat::Computer(level) = seat {
            self.save.level = level;
        }
        self.changed(&speech::seated(players, seat));
    }

    fn choose_starter(&mut self, starter: Starter) -> Result<(), Error> {
        if let Starter::Always(player) = starter {
            self.settings().with_first(player)?;
        }
        self.record.starter = starter;
        if self.record.is_in_mid_play() {
            self.store();
            self.say_and_show(speech::starts_next(starter));
        } else {
            self.restart();
        }
        Ok(())
    }

    fn choose_undos(&mut self, limit: Option<usize>) -> Result<(), Error> {
        self.record.session.game.set_undo_limit(limit)?;
        self.changed(&speech::undos_left(self.record.session.game.undos_left()));
        Ok(())
    }

    fn choose_hints(&mut self, are_allowed: bool) {
        self.record.session.hides_hints = !are_allowed;
        self.changed(if are_allowed {
            speech::HINTS_ON
        } else {
            speech::HINTS_OFF
        });
    }

    fn choose_move_values(&mut self, are_shown: bool) {
        (self.save.shows_values, self.is_unsaved) = (are_shown, true);
        self.coaching.failures = 0;
    }
}
