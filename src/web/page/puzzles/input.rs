//! The puzzles' buttons, and their timer.

use std::cell::Cell;

use super::sheet::event_of;
use crate::app::{Effect, Event, PuzzleEvent, SetEdit};
use crate::i18n::{Message, PuzzleMessage, Words};
use crate::web::page::announce;
use crate::web::page::dom::{attribute_at, one, or_throw, set_words, target_in, window};
use crate::web::page::links::address;
use crate::web::page::links::input::copy_text;
use crate::web::page::links::share::{can_share, share};
use crate::web::page::tab::Page;

pub fn bind(page: &'static Page) {
    page.on("#puzzle, #sheet", "click", |page, event| {
        // A button that is drawn in another's place must not take the rest of a double click.
        if let Some(event) = event_for(event).filter(|_| !page.clicks.borrow().is_repeat) {
            page.send(Event::Puzzle(event));
        }
    });
    page.on("#set-title", "input", |page, _| {
        let title = SetEdit::Title(one("#set-title").control().value());
        page.send(Event::Puzzle(PuzzleEvent::Edit(title)));
    });
    // Enter in that box would close the dialog.
    page.on("#sheet form", "submit", |_, event| event.prevent_default());
    page.on("#shared", "focus", |_, _| one("#shared").control().select());
    page.on("#copy-shared", "click", copy);
    page.on("#share-shared", "click", |page, _| {
        share(page, "text", &one("#shared").control().value(), copy);
    });
    one("#share-shared").set_hidden(!can_share());
}

/// Carries out each [`Effect::Tick`].
pub fn timer(page: &'static Page) -> impl Fn(&[Effect]) {
    let tick = page.callback(|page, _| page.send(Event::Puzzle(PuzzleEvent::Tick)));
    let handle = Cell::new(0);
    move |effects| {
        for effect in effects {
            if let &Effect::Tick(ms) = effect {
                window().clear_timeout_with_handle(handle.get());
                let timer =
                    window().set_timeout_with_callback_and_timeout_and_arguments_0(&tick, ms);
                handle.set(or_throw(timer));
            }
        }
    }
}

fn event_for(click: &web_sys::Event) -> Option<PuzzleEvent> {
    Some(match target_in(click, "button")?.id().as_str() {
        "leave-puzzle" => PuzzleEvent::Leave,
        "to-puzzles" | "all-puzzles" => PuzzleEvent::Browse,
        "to-summary" => PuzzleEvent::ShowSummary,
        "show-me" => PuzzleEvent::ShowMe,
        "puzzle-again" => PuzzleEvent::Again,
        "next-puzzle" => PuzzleEvent::Next,
        "restart-set" => PuzzleEvent::RestartSet,
        "add-position" => PuzzleEvent::Edit(SetEdit::Add),
        "clear-set" => PuzzleEvent::Edit(SetEdit::Clear),
        "put-back" => PuzzleEvent::Edit(SetEdit::PutBack),
        _ => event_of(&attribute_at(click, "data-does")?)?,
    })
}

fn copy(page: &'static Page, _: &web_sys::Event) {
    copy_text(
        page,
        &one("#shared").control().value(),
        |_, _| match !address::is_on_the_web()
            && one("#shared").control().value().contains("#puzzle=")
        {
            true => report(&Message::LinkCopiedFromDisk),
            false => report(&PuzzleMessage::Copied),
        },
        |_, _| {
            one("#shared").focus();
            report(&PuzzleMessage::NotCopied);
        },
    );
}

fn report(result: &dyn Words) {
    set_words("#shared-result", result);
    announce::say(result);
}
