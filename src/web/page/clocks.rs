//! Keeps the clocks ticking, and tells the app when the tab is out of sight.

use super::dom::{document, window};
use super::tab::Page;
use super::timer::Timer;
use crate::app::{Effect, Event};

pub fn bind(page: &'static Page) {
    let wake = page.callback(|page, _| page.send(Event::Wake));
    let timer = Timer::default();
    page.add_drawing(Box::new(move |frame| {
        for effect in frame.effects {
            if let &Effect::Wake(ms) = effect {
                timer.set(&wake, ms as i32);
            }
        }
    }));
    page.listen(&window(), "visibilitychange", |page, _| {
        page.send(Event::Visible(!document().hidden()));
    });
    // A link may have been opened in a tab behind this one.
    if document().hidden() {
        page.send(Event::Visible(false));
    }
}
