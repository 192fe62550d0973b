//! Loads the parts of the page that arrive later. The build splits the module at the functions that
//! are marked here, and `www/parts.js` downloads the pieces.

use std::cell::Cell;
use std::pin::pin;
use std::task::{Context, Waker};

use wasm_bindgen::prelude::*;
use wasm_split_helpers::wasm_split;

use super::dom::Promise;
use super::live::draw::LiveDrawing;
use super::live::socket::{Socket, fill_at_random};
use super::tab::Page;
use super::worker::download::Waiting;
use super::{board, cards, choices, files, games, help, invite, my_games, puzzles, review, worker};
use crate::app::{Event, Failure, MyGamesEvent, Part};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = parts, js_name = load)]
    fn download(name: &str) -> Promise;
}

/// Does something once a part is there, or else tells the player.
pub fn with(page: &'static Page, part: Part, then: Box<dyn FnOnce()>) {
    if page.parts.borrow().contains(&part) {
        return then();
    }
    let name = match part {
        Part::Extras => "extras",
        Part::Live => "live",
        Part::Puzzles => "puzzles",
    };
    let then = Cell::new(Some(then));
    let on_loaded = Page::function(Box::new(move |_| {
        start(page, part);
        if let Some(then) = then.take() {
            then();
        }
    }));
    let on_failure = page.callback(|page, why| page.send(Event::PartMissing(failure(why))));
    download(name).either(&on_loaded, &on_failure);
}

/// For an engine that has been downloaded, once the extras have started.
pub fn start_worker(page: &'static Page, engine: &JsValue, waiting: Option<Waiting>) {
    finish(start_client(page, engine, waiting));
}

/// For a part that has been downloaded.
pub fn start(page: &'static Page, part: Part) {
    if !page.parts.borrow().contains(&part) {
        page.parts.borrow_mut().push(part);
        match part {
            Part::Extras => finish(start_extras(page)),
            Part::Live => finish(start_live(page)),
            Part::Puzzles => finish(start_puzzles(page)),
        }
    }
}

/// What a download was rejected with.
pub fn failure(why: &JsValue) -> Failure {
    match *why == "other-build" {
        true => Failure::OtherBuild,
        false => Failure::Download,
    }
}

/// A marked function is `async` only so that it can wait for its download.
fn finish(started: impl Future<Output = ()>) {
    let (mut started, mut context) = (pin!(started), Context::from_waker(Waker::noop()));
    while started.as_mut().poll(&mut context).is_pending() {}
}

#[wasm_split(extras)]
fn start_extras(page: &'static Page) {
    page.app.borrow_mut().add_extras();
    page.board.borrow_mut().draw_note = Some(board::notes::draw);
    cards::input::bind(page);
    games::input::bind(page);
    help::bind(page);
    review::draw::build();
    review::input::bind(page);
    choices::custom::build();
    choices::input::bind_custom(page);
    invite::input::bind(page);
    my_games::input::bind(page);
    files::input::bind(page);
    page.add_drawing(Box::new(move |view, effects| {
        files::draw::report(page, effects);
        if let Some(player) = view.values_for {
            board::notes::describe_values(player);
        }
        cards::draw::refuse_name(effects);
        games::draw::draw(view);
        help::draw(view);
        files::draw::draw(view);
        review::draw::draw(view);
        choices::custom::draw(view);
        invite::draw::draw(view, || invite::input::link(page));
    }));
    page.send(Event::MyGames(MyGamesEvent::Trim));
}

#[wasm_split(extras)]
fn start_client(page: &'static Page, engine: &JsValue, waiting: Option<Waiting>) {
    worker::input::bind(page, engine, waiting);
}

#[wasm_split(live)]
fn start_live(page: &'static Page) {
    page.app.borrow_mut().add_live_play(fill_at_random);
    let (socket, drawing) = (Socket::new(page), LiveDrawing::default());
    page.add_drawing(Box::new(move |view, effects| {
        socket.obey(effects);
        drawing.draw(view);
    }));
}

#[wasm_split(puzzles)]
fn start_puzzles(page: &'static Page) {
    page.app.borrow_mut().add_puzzles(puzzles::CALENDAR);
    puzzles::input::bind(page);
    let timer = puzzles::input::timer(page);
    page.add_drawing(Box::new(move |_, effects| {
        timer(effects);
        puzzles::draw::draw(&page.app.borrow(), effects);
    }));
}
