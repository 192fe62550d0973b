//! The strip of moves: the game's, or a side line's.

use crate::analysis::Grade;
use crate::app::{MoveView, StudyView};
use crate::i18n::Message;
use crate::web::page::dom::{Node, all, from_template, one};
use crate::web::page::marks;
use crate::web::page::words::words;

pub fn draw(review: &StudyView) {
    let (start, moves, shown, deciding) = match &review.side_line {
        Some(line) => (line.start, &line.moves, line.step, None),
        None => (0, &review.moves, review.step, review.deciding_step),
    };
    let list = one("#move-list");
    let had_focus = list.is(":focus-within");
    let numbered = || (start + 1..).zip(moves);
    let contents: String = numbered()
        .map(|(step, played)| format!("{step}{}{}", played.player, played.cell))
        .collect();
    if list.get_attribute("data-moves").as_ref() != Some(&contents) {
        list.set("data-moves", &contents);
        list.clear();
        numbered().for_each(|(step, played)| list.append(&button(step, played)));
    }
    for ((step, played), button) in numbered().zip(all("[data-step]")) {
        button.set_class("annotated", played.has_notes);
        name_move(&button, step, played, deciding == Some(step));
        button.patch("aria-current", (step == shown).then_some("step"));
        // The list is one tab stop, and the focus follows the step.
        let is_stop = step == shown.max(start + 1);
        if is_stop && !button.is("[tabindex='0']") {
            if had_focus {
                button.focus();
            }
            list.set_scroll_left(
                button.offset_left() + (button.offset_width() - list.offset_width()) / 2,
            );
        }
        button.set("tabindex", if is_stop { "0" } else { "-1" });
    }
}

fn button(step: usize, played: &MoveView) -> Node {
    let button = from_template("#move-template");
    button.set_printed("data-step", &step);
    marks::colour(&button, Some(played.player));
    button.one("span").print(&played.cell);
    button
}

fn name_move(button: &Node, step: usize, played: &MoveView, is_deciding: bool) {
    let (number, player, cell) = (step, played.player, played.cell);
    let (flag, name) = match played.grade {
        _ if is_deciding => (
            " ??",
            Message::DecidingMove {
                number,
                player,
                cell,
            },
        ),
        Some(Grade::Losing | Grade::MissedWin) => (
            " ??",
            Message::MistakenMove {
                number,
                player,
                cell,
            },
        ),
        Some(Grade::Doubtful) => (
            " ?",
            Message::DoubtfulMove {
                number,
                player,
                cell,
            },
        ),
        Some(Grade::Sound) | None => (
            "",
            Message::PlainMove {
                number,
                player,
                cell,
            },
        ),
    };
    let name = words(&name);
    if button.get_attribute("aria-label").as_ref() != Some(&name) {
        button.set("aria-label", &name);
        button.set_class("deciding", is_deciding);
        button.one("small").print(&format_args!("{step}{flag}"));
    }
}
