//! Patches the page to match a [`View`]. No node is rebuilt, so focus and handlers stay.

use web_sys::{Element, HtmlInputElement};

use super::dom::{Dom, DomResult, missing, patch};
use crate::app::{PlayerView, View};
use crate::rules::{Cell, Player, Seat, Status};

pub fn draw(dom: &Dom, view: &View) -> DomResult {
    let (phase, in_front) = match view.status {
        Status::Turn(player) if view.waiting => ("waiting", Some(player)),
        Status::Turn(player) => ("playing", Some(player)),
        Status::Winner(player) => ("won", Some(player)),
        Status::Draw => ("drawn", None),
    };
    let game = dom.one("#game")?;
    patch(&game, "data-phase", Some(phase))?;
    set_player(&game, in_front)?;
    dom.set_text("#status", &view.status.to_string())?;
    dom.set_text("#message", &view.message)?;
    dom.set_text("#draws", &view.draws.to_string())?;
    for card in &view.players {
        draw_card(dom, card, in_front == Some(card.player))?;
    }
    draw_board(dom, view)?;
    draw_controls(dom, view)
}

/// Plays the taken cell's animation from its start.
pub fn nudge(dom: &Dom, cell: Cell) -> DomResult {
    let button = dom.button(cell)?;
    button.class_list().remove_1("nudged")?;
    // Reading a size makes the browser notice that the class has gone.
    button.offset_width();
    button.class_list().add_1("nudged")
}

fn draw_card(dom: &Dom, card: &PlayerView, in_front: bool) -> DomResult {
    let id = format!("#player-{}", card.player);
    dom.one::<Element>(&id)?
        .class_list()
        .toggle_with_force("in-front", in_front)?;
    dom.set_text(&format!("{id} .role"), card.role)?;
    dom.set_text(&format!("{id} .wins"), &card.wins.to_string())
}

fn draw_board(dom: &Dom, view: &View) -> DomResult {
    for ((cell, button), &mark) in dom.cells.iter().zip(&view.marks) {
        let name = format!("{cell}, {}", mark.map_or("empty", Player::mark));
        patch(button, "aria-label", Some(&name))?;
        set_player(button, mark)?;
        let shape = button
            .query_selector("use")?
            .ok_or_else(|| missing("mark"))?;
        patch(
            &shape,
            "href",
            mark.map(|player| format!("#mark-{player}")).as_deref(),
        )?;

        let classes = button.class_list();
        let winning = view.winning_lines.iter().any(|line| line.contains(cell));
        classes.toggle_with_force("winning", winning)?;
        classes.toggle_with_force("last", view.last_move == Some(*cell))?;
        if mark.is_none() {
            classes.remove_1("nudged")?;
        }
    }
    let path: String = view
        .winning_lines
        .iter()
        .filter_map(|line| strike(line))
        .collect();
    patch(&dom.one("#strike path")?, "d", Some(&path))
}

/// An SVG path through a line and a little past its ends, in tenths of a cell.
fn strike(line: &[Cell]) -> Option<String> {
    const OVERSHOOT: i32 = 3;
    let (from, to) = (*line.first()?, *line.last()?);
    let ends = |from: u8, to: u8| {
        let (from, to) = (i32::from(from) * 10 + 5, i32::from(to) * 10 + 5);
        let past = (to - from).signum() * OVERSHOOT;
        (from - past, to + past)
    };
    let ((x1, x2), (y1, y2)) = (ends(from.column(), to.column()), ends(from.row(), to.row()));
    Some(format!("M{x1} {y1}L{x2} {y2}"))
}

fn draw_controls(dom: &Dom, view: &View) -> DomResult {
    let undo: Element = dom.one("#undo")?;
    // A keyboard player would lose their place if the button under them were truly disabled.
    let disabled = !view.can_undo && !undo.matches(":focus-visible")?;
    patch(&undo, "disabled", disabled.then_some(""))?;
    patch(&undo, "aria-disabled", (!view.can_undo).then_some("true"))?;

    let all_human = view.players.iter().all(|card| card.seat == Seat::Human);
    let opponent = if all_human {
        "#opponent-friend"
    } else {
        "#opponent-computer"
    };
    dom.one::<HtmlInputElement>(opponent)?.set_checked(true);
    dom.one::<HtmlInputElement>(&format!("#first-{}", view.next_first))?
        .set_checked(true);
    for card in &view.players {
        dom.set_text(&format!("#first-{} ~ .role", card.player), card.role)?;
    }
    Ok(())
}

fn set_player(element: &Element, player: Option<Player>) -> DomResult {
    patch(
        element,
        "data-player",
        player.map(|player| player.to_string()).as_deref(),
    )
}
