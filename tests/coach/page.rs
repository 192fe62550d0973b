//! Values and reviews, as the page gets them from its worker.

use std::iter;
use std::time::Duration;

use tictactoe::Game;
use tictactoe::internal::{
    App, Effect, Event, GameEvent, Panel, ReviewView, SearchReply, Step, Topic, answer,
};

use crate::driver::drive;
use crate::memory::Memory;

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
    settled_within(game, event, iter::repeat(time))
}

/// The same, with a time for each question. Any further ones get none, nor does a review's puzzle.
pub fn settled_within(game: &Game, event: Event, times: impl IntoIterator<Item = Duration>) -> App {
    let mut times = times.into_iter();
    let (mut app, _) = App::open(Memory::default().store(), false);
    app.update(Event::Game(GameEvent::OpenLink(link(game))));
    let mut updates = vec![app.update(event)];
    while let Some(effects) = updates.pop() {
        for effect in drive(&mut app, effects) {
            if let Effect::Ask(request) = effect {
                let is_for_puzzle = matches!(request.search.topic, Topic::Task { .. });
                let time = (!is_for_puzzle)
                    .then(|| times.next())
                    .flatten()
                    .unwrap_or_default();
                let (number, answer) = (request.number, Ok(answer(&request.search, time).unwrap()));
                updates.push(app.take_reply(SearchReply { number, answer }));
            }
        }
    }
    app
}

pub fn review(app: &App) -> ReviewView {
    match app.view().panel {
        Panel::Review(review) => review,
        other => panic!("{other:?} is no review"),
    }
}

pub fn step_to(step: usize, app: &mut App) {
    app.update(Event::Step(Step::To(step)));
}
