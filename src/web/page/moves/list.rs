//! A list of moves: the game's in play, and the game's or a side line's in a review.

use std::cell::RefCell;

use crate::analysis::Grade;
use crate::app::MoveView;
use crate::i18n::ReviewMessage;
use crate::rules::{Cell, Look, Player};
use crate::web::page::dom::{Node, from_template, one};
use crate::web::page::marks;
use crate::web::page::words::words;

/// What a list shows. A step is the number of a move, from 1.
pub struct Line<'a> {
    /// How many of the game's moves come before the first of these.
    pub start: usize,
    pub moves: &'a [MoveView],
    pub shown: usize,
    pub deciding: Option<usize>,
    pub look: Look,
}

/// It keeps what it has drawn, so that a move in a long game changes only two buttons.
#[derive(Default)]
pub struct MoveList(RefCell<Drawn>);

#[derive(Default)]
struct Drawn {
    /// What every button depends on: the first step, the look, and the words for each player.
    basis: (usize, Look, Vec<String>),
    /// Each button, with its move and whether that decided the game.
    buttons: Vec<(Node, MoveView, bool)>,
    shown: Option<usize>,
}

impl MoveList {
    pub fn draw(&self, selector: &str, line: &Line) {
        let (list, drawn) = (one(selector), &mut *self.0.borrow_mut());
        let had_focus = list.is(":focus-within");
        let basis = (line.start, line.look, sample_words());
        let pairs = drawn.buttons.iter().zip(line.moves);
        let kept = pairs
            .take_while(|((_, old, _), new)| {
                basis == drawn.basis && (old.player, old.cell) == (new.player, new.cell)
            })
            .count();
        if kept < drawn.buttons.len().max(line.moves.len()) {
            drawn.shown = None;
        }
        drawn
            .buttons
            .drain(kept..)
            .for_each(|(button, ..)| button.remove());
        drawn.basis = basis;
        for (place, played) in line.moves.iter().enumerate() {
            let step = line.start + place + 1;
            let is_deciding = line.deciding == Some(step);
            if place >= kept {
                let button = move_button(step, played, line.look);
                list.append(&button);
                drawn.buttons.push((button, *played, false));
            }
            let (button, old, was_deciding) = &mut drawn.buttons[place];
            if (*old, *was_deciding) != (*played, is_deciding) {
                (*old, *was_deciding) = (*played, is_deciding);
                describe(button, step, played, is_deciding);
            }
        }
        if drawn.shown.replace(line.shown) != Some(line.shown) {
            let place = line.shown.saturating_sub(line.start + 1);
            if let Some((button, ..)) = drawn.buttons.get(place) {
                point_at(&list, button, line.shown > line.start, had_focus);
            }
        }
    }

    /// The next drawing scrolls to the move on show, which a hidden list cannot do.
    pub fn forget_place(&self) {
        self.0.borrow_mut().shown = None;
    }
}

/// What a move of each player is called. It changes with the language and with the names.
pub fn sample_words() -> Vec<String> {
    let sample = |player| words(&name(0, &MoveView::plain(player, Cell::new(0, 0)), false).1);
    Player::all().map(sample).collect()
}

pub fn move_button(step: usize, played: &MoveView, look: Look) -> Node {
    let button = from_template("#move-template");
    marks::add_piece(&button, look, played.player);
    button.set_printed("data-step", &step);
    button.one("b").print(&played.cell);
    describe(&button, step, played, false);
    button
}

/// The list is one tab stop, and the focus follows the step.
pub fn point_at(list: &Node, button: &Node, is_current: bool, takes_focus: bool) {
    if let Some(old) = list.find("[tabindex='0']") {
        old.set("tabindex", "-1");
        old.patch("aria-current", None);
    }
    button.set("tabindex", "0");
    button.patch("aria-current", is_current.then_some("step"));
    if takes_focus {
        button.focus();
    }
    // The scroll of a whole page, as under large text, must stay as it is.
    let left = button.offset_left() + (button.offset_width() - list.offset_width()) / 2;
    let top = button.offset_top() + (button.offset_height() - list.offset_height()) / 2;
    let is_in_view =
        (top - list.scroll_top()).abs() <= (list.offset_height() - button.offset_height()) / 2;
    list.set_scroll_left(left);
    if !is_in_view {
        list.set_scroll_top(top);
    }
}

fn describe(button: &Node, step: usize, played: &MoveView, is_deciding: bool) {
    let (flag, name) = name(step, played, is_deciding);
    button.set_label(&name);
    button.set_class("annotated", played.has_notes);
    button.set_class("deciding", is_deciding);
    button.one("small").print(&format_args!("{step}{flag}"));
}

/// The sign after a move's number, and its name for a screen reader.
fn name(number: usize, played: &MoveView, is_deciding: bool) -> (&'static str, ReviewMessage) {
    let (player, cell) = (played.player, played.cell);
    match played.grade {
        _ if is_deciding => (
            " ??",
            ReviewMessage::DecidingMove {
                number,
                player,
                cell,
            },
        ),
        Some(Grade::Losing | Grade::MissedWin) => (
            " ??",
            ReviewMessage::MistakenMove {
                number,
                player,
                cell,
            },
        ),
        Some(Grade::Doubtful) => (
            " ?",
            ReviewMessage::DoubtfulMove {
                number,
                player,
                cell,
            },
        ),
        Some(Grade::Sound) | None => (
            "",
            ReviewMessage::PlainMove {
                number,
                player,
                cell,
            },
        ),
    }
}
