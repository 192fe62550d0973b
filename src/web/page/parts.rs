//! The parts of the page that arrive later. The build splits the module at the functions that are
//! marked here, and `www/parts.js` downloads the pieces.

use std::pin::Pin;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::wasm_split;

use super::live::draw::LiveDrawing;
use super::live::socket::{Socket, fill_at_random};
use super::tab::Page;
use super::{cards, choices, files, games, help, invite, my_games, puzzles, study};
use crate::app::{App, Failure};
use crate::store::Store;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = parts, js_name = load)]
    fn download(name: &str) -> Promise;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// Study, and every sheet but Settings. It also comes unasked, after the engine.
    Extras,
    Live,
    /// It needs the extras.
    Puzzles,
}

/// Downloads a part and starts it, unless that is done.
pub async fn load(page: &'static Page, part: Part) -> Result<(), Failure> {
    let has_started = || page.parts.borrow().contains(&part);
    if !has_started() {
        let name = match part {
            Part::Extras => "extras",
            Part::Live => "live",
            Part::Puzzles => "puzzles",
        };
        JsFuture::from(download(name)).await.map_err(failure)?;
    }
    if !has_started() {
        match part {
            Part::Extras => start_extras(page).await,
            Part::Live => start_live(page).await,
            Part::Puzzles => start_puzzles(page).await,
        }
        page.parts.borrow_mut().push(part);
    }
    Ok(())
}

/// Takes in anything new that a released version has stored. Returns how many lines were damaged.
pub async fn read_old_saves(store: &Store) -> Result<usize, Failure> {
    if !store.has_unread_saves() {
        return Ok(0);
    }
    JsFuture::from(download("saves")).await.map_err(failure)?;
    Ok(start_reading(store.clone()).await.await)
}

/// What a download was rejected with.
pub fn failure(why: JsValue) -> Failure {
    match why == "other-build" {
        true => Failure::OtherBuild,
        false => Failure::Download,
    }
}

#[wasm_split(saves)]
fn start_reading(store: Store) -> Pin<Box<dyn Future<Output = usize>>> {
    Box::pin(async move { store.read_old_saves().await })
}

#[wasm_split(extras)]
fn start_extras(page: &'static Page) {
    page.add_router(App::to_stored_games);
    cards::input::bind(page);
    games::input::bind(page);
    study::draw::build();
    study::input::bind(page);
    choices::custom::build();
    invite::input::bind(page);
    my_games::input::bind(page);
    files::input::bind(page);
    page.add_drawing(Box::new(move |frame| {
        cards::naming::draw(frame);
        games::draw::draw(frame);
        help::draw(frame);
        files::draw::draw(page, frame);
        study::draw::draw(frame);
        choices::custom::draw(frame);
        invite::draw::draw(frame);
        my_games::draw::draw(frame, page.is_persistent.get());
    }));
}

#[wasm_split(live)]
fn start_live(page: &'static Page) {
    page.add_router(|app, route| app.to_live(route, fill_at_random));
    let (socket, drawing) = (Socket::new(page), LiveDrawing::default());
    page.add_drawing(Box::new(move |frame| {
        socket.obey(frame.effects);
        drawing.draw(frame);
    }));
}

#[wasm_split(puzzles)]
fn start_puzzles(page: &'static Page) {
    page.add_router(|app, route| app.to_puzzles(route, puzzles::CALENDAR));
    puzzles::input::bind(page);
    let timer = puzzles::input::timer(page);
    page.add_drawing(Box::new(move |frame| {
        timer(frame.effects);
        puzzles::draw::draw(frame);
    }));
}
