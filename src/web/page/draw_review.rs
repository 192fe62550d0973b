//! Draws the review: its verdict, comment, progress, graph and move list.

use web_sys::HtmlElement;

use super::dom::{Dom, DomResult, patch, within};
use super::marks;
use crate::app::{MoveView, ReviewView, View};
use crate::coach::Grade;
use crate::rules::Player;

/// Makes a lane in the graph for everyone in the roster.
pub fn build(dom: &Dom) -> DomResult {
    let graph = dom.one("#graph")?;
    Player::all().try_for_each(|player| {
        graph.append_with_node_1(marks::stamp_for(dom, "#lane-template", player)?.as_ref())
    })
}

pub fn draw(dom: &Dom, view: &View) -> DomResult {
    let is_open = view.review.is_some();
    patch(
        dom.one("#open-review")?.as_ref(),
        "aria-expanded",
        Some(&is_open.to_string()),
    )?;
    dom.one(".panel")?
        .class_list()
        .toggle_with_force("reviewing", is_open)?;
    set_open(dom, is_open, view.status.is_over())?;
    let Some(review) = &view.review else {
        return Ok(());
    };
    dom.set_text("#verdict", &review.verdict)?;
    dom.set_text("#comment", &review.comment)?;
    let (progress, count) = (dom.one("#judged")?, review.moves.len());
    progress.set_hidden(review.judged == count);
    patch(&progress, "max", Some(&count.to_string()))?;
    patch(&progress, "value", Some(&review.judged.to_string()))?;
    for (action, is_at_the_end) in [
        ("step-back", review.step == 0),
        ("step-on", review.step == count),
    ] {
        let button = dom.one(&format!("[data-action={action}]"))?;
        patch(&button, "aria-disabled", is_at_the_end.then_some("true"))?;
    }
    draw_graph(dom, review, view.players.len())?;
    draw_list(dom, review)
}

/// The focus goes in with the review, and comes out to its button, or to the board if play goes on.
fn set_open(dom: &Dom, is_open: bool, is_over: bool) -> DomResult {
    let section = dom.one("#review")?;
    if section.hidden() != is_open {
        return Ok(());
    }
    let had_focus = section.matches(":focus-within")?;
    section.set_hidden(!is_open);
    dom.one("#move-list")?.set_text_content(None);
    match (is_open, had_focus) {
        (true, _) => section.focus(),
        (false, true) if is_over => dom.one("#open-review")?.focus(),
        (false, true) => dom.one("#board [tabindex='0']")?.focus(),
        (false, false) => Ok(()),
    }
}

fn draw_graph(dom: &Dom, review: &ReviewView, players: usize) -> DomResult {
    let (graph, count) = (dom.one("#graph")?, review.moves.len());
    graph.set_hidden(!review.has_graph);
    // The line stands in the middle of its move's bar.
    let step = format!(
        "calc({} / {})",
        (2 * review.step).saturating_sub(1),
        2 * count
    );
    graph.style().set_property("--step", &step)?;
    let unjudged = format!("calc({} / {count})", count - review.judged);
    graph.style().set_property("--unjudged", &unjudged)?;
    for (lane, player) in dom.all(".lane")?.iter().zip(Player::all()) {
        lane.set_hidden(player.index() >= players);
        let mut path = String::new();
        for (turn, played) in review.moves.iter().enumerate() {
            if let Some(bar) = played.bar.filter(|bar| bar.leader == player) {
                path += &format!("M{turn} 100h1v-{}h-1z", bar.height.unsigned_abs());
            }
        }
        patch(
            within(lane, ".bars")?.as_ref(),
            "viewBox",
            Some(&format!("0 0 {count} 100")),
        )?;
        patch(within(lane, ".bars path")?.as_ref(), "d", Some(&path))?;
    }
    Ok(())
}

fn draw_list(dom: &Dom, review: &ReviewView) -> DomResult {
    let list = dom.one("#move-list")?;
    let had_focus = list.matches(":focus-within")?;
    if list.child_element_count() == 0 {
        for (step, played) in (1_usize..).zip(&review.moves) {
            let button = dom.stamp("#move-template")?;
            button.set_attribute("data-step", &step.to_string())?;
            marks::colour(&button, Some(played.player))?;
            within(&button, "span")?.set_text_content(Some(&played.cell.to_string()));
            list.append_with_node_1(&button)?;
        }
    }
    for ((step, played), button) in (1..).zip(&review.moves).zip(dom.all("[data-step]")?) {
        name_move(&button, step, played, review.deciding_step == Some(step))?;
        patch(
            &button,
            "aria-current",
            (step == review.step).then_some("step"),
        )?;
        // The list is one tab stop, and the focus follows the step.
        let is_stop = step == review.step.max(1);
        if is_stop && button.get_attribute("tabindex").as_deref() != Some("0") {
            if had_focus {
                button.focus()?;
            }
            list.set_scroll_left(
                button.offset_left() + (button.offset_width() - list.offset_width()) / 2,
            );
        }
        patch(&button, "tabindex", Some(if is_stop { "0" } else { "-1" }))?;
    }
    Ok(())
}

fn name_move(button: &HtmlElement, step: usize, played: &MoveView, is_deciding: bool) -> DomResult {
    let (flag, remark) = match played.grade {
        _ if is_deciding => (" ??", ", the deciding move"),
        Some(Grade::Losing | Grade::MissedWin) => (" ??", ", a mistake"),
        Some(Grade::Doubtful) => (" ?", ", doubtful"),
        Some(Grade::Sound) | None => ("", ""),
    };
    let name = format!(
        "Move {step}, Player {}, {}{remark}",
        played.player, played.cell
    );
    if button.get_attribute("aria-label").as_ref() != Some(&name) {
        button.set_attribute("aria-label", &name)?;
        button
            .class_list()
            .toggle_with_force("deciding", is_deciding)?;
        within(button, "small")?.set_text_content(Some(&format!("{step}{flag}")));
    }
    Ok(())
}
