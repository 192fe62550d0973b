//! Values and reviews, as the page gets them from its worker.

use std::time::Duration;

use tictactoe::Game;
use tictactoe::internal::{App, Area, Effect, Event, Storage, StorageError, answer};

struct Forgetful;

impl Storage for Forgetful {
    fn get(&self, _: Area, _: &str) -> Result<Option<String>, StorageError> {
        Ok(None)
    }

    fn set(&self, _: Area, _: &str, _: &str) -> Result<(), StorageError> {
        Ok(())
    }
}

pub fn link(game: &Game) -> String {
    let settings = game.settings();
    let board = [settings.width(), settings.height(), settings.in_a_row()].map(|n| n.to_string());
    format!(
        "board={}&players={}&moves={}",
        board.join("x"),
        settings.players(),
        game.moves()
    )
}

/// Opens the game, sends the event, and answers every question that follows within `time`.
pub fn settled(game: &Game, event: Event, time: Duration) -> App {
    let (mut app, _) = App::open(Box::new(Forgetful));
    app.update(Event::OpenLink(link(game)));
    let mut events = vec![event];
    while let Some(event) = events.pop() {
        for effect in app.update(event) {
            if let Effect::Ask(request) = effect {
                let (number, answer) =
                    (request.number, Ok(answer(&request.question, time).unwrap()));
                events.push(Event::Reply { number, answer });
            }
        }
    }
    app
}
