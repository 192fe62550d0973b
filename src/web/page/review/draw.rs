//! Draws the review: its verdict, comment, progress, graph and move list.

use crate::analysis::Grade;
use crate::app::{MoveView, ReviewView, View};
use crate::rules::Player;
use crate::text::Caption;
use crate::web::page::board::draw::take_focus;
use crate::web::page::dom::{Node, all, from_template, one, set_any_words, set_words};
use crate::web::page::marks;
use crate::web::page::words::words;

/// Makes a lane in the graph for every player.
pub fn build() {
    let graph = one("#graph");
    for player in Player::all() {
        graph.append(&marks::from_template_for("#lane-template", player));
    }
}

pub fn draw(view: &View) {
    let is_open = view.review.is_some();
    set_open(is_open, view.status.is_over());
    let Some(review) = &view.review else {
        return;
    };
    set_words("#verdict", &review.verdict);
    set_words("#comment", &review.comment);
    let (progress, count) = (one("#judged"), review.moves.len());
    progress.set_hidden(review.judged == count);
    progress.set_printed("max", &count);
    progress.set_printed("value", &review.judged);
    for (action, is_at_the_end) in [
        ("step-back", review.step == 0),
        ("step-on", review.step == count),
    ] {
        let button = one(&format!("[data-action={action}]"));
        button.patch("aria-disabled", is_at_the_end.then_some("true"));
    }
    draw_practice(review.could_do_better);
    draw_graph(review, view.players.len());
    draw_list(review);
}

/// The focus goes in with the review, and comes out to its button, or to the board if play goes on.
fn set_open(is_open: bool, is_over: bool) {
    let section = one("#review");
    if section.hidden() != is_open {
        return;
    }
    let had_focus = section.is(":focus-within") || one("#verdict").is(":focus");
    for part in all("header, .panel") {
        part.set_class("reviewing", is_open);
    }
    section.set_hidden(!is_open);
    one("#verdict").set_hidden(!is_open);
    one("#move-list").clear();
    match (is_open, had_focus) {
        (true, _) => section.focus(),
        (false, true) if is_over => one("#open-review").focus(),
        (false, true) => take_focus(),
        (false, false) => {}
    }
}

/// Only a proof makes it worth another try. Any other position can still be played.
fn draw_practice(could_do_better: Option<bool>) {
    let name = match could_do_better {
        Some(true) => Caption::TryAgainFromHere,
        _ => Caption::PlayOnFromHere,
    };
    set_words("#practise span span", &name);
    let finding = (could_do_better == Some(false)).then_some(Caption::NothingBetter);
    set_any_words("#practise small", finding.as_ref());
}

fn draw_graph(review: &ReviewView, players: usize) {
    let (graph, count) = (one("#graph"), review.moves.len());
    graph.set_hidden(!review.has_graph);
    // The line stands in the middle of its move's bar.
    let step = format!(
        "calc({} / {})",
        (2 * review.step).saturating_sub(1),
        2 * count
    );
    graph.set_style("--step", &step);
    let unjudged = format!("calc({} / {count})", count - review.judged);
    graph.set_style("--unjudged", &unjudged);
    for (lane, player) in all(".lane").iter().zip(Player::all()) {
        lane.set_hidden(player.index() >= players);
        let mut path = String::new();
        for (turn, played) in review.moves.iter().enumerate() {
            if let Some(bar) = played.bar.filter(|bar| bar.leader == player) {
                path += &format!("M{turn} 100h1v-{}h-1z", bar.height.unsigned_abs());
            }
        }
        lane.one(".bars")
            .set("viewBox", &format!("0 0 {count} 100"));
        lane.one(".bars path").set("d", &path);
    }
}

fn draw_list(review: &ReviewView) {
    let list = one("#move-list");
    let had_focus = list.is(":focus-within");
    if list.child_element_count() == 0 {
        for (step, played) in (1_usize..).zip(&review.moves) {
            let button = from_template("#move-template");
            button.set_printed("data-step", &step);
            marks::colour(&button, Some(played.player));
            button.one("span").print(&played.cell);
            list.append(&button);
        }
    }
    for ((step, played), button) in (1..).zip(&review.moves).zip(all("[data-step]")) {
        name_move(&button, step, played, review.deciding_step == Some(step));
        button.patch("aria-current", (step == review.step).then_some("step"));
        // The list is one tab stop, and the focus follows the step.
        let is_stop = step == review.step.max(1);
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

fn name_move(button: &Node, step: usize, played: &MoveView, is_deciding: bool) {
    let (number, player, cell) = (step, played.player, played.cell);
    let (flag, name) = match played.grade {
        _ if is_deciding => (
            " ??",
            Caption::DecidingMove {
                number,
                player,
                cell,
            },
        ),
        Some(Grade::Losing | Grade::MissedWin) => (
            " ??",
            Caption::MistakenMove {
                number,
                player,
                cell,
            },
        ),
        Some(Grade::Doubtful) => (
            " ?",
            Caption::DoubtfulMove {
                number,
                player,
                cell,
            },
        ),
        Some(Grade::Sound) | None => (
            "",
            Caption::PlainMove {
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
