//! The controls that choose settings: filled from the rules' own ranges, drawn, and read.

use std::ops::RangeInclusive;

use web_sys::HtmlInputElement;

use super::dom::{Dom, DomResult, missing, patch, within};
use super::marks;
use crate::app::{Choice, View};
use crate::rules::{Board, Player, Seat, Settings};

pub fn build(dom: &Dom) -> DomResult {
    add_options(dom, "#width", Board::SIDES)?;
    add_options(dom, "#height", Board::SIDES)?;
    add_options(dom, "#in-a-row", Board::LINE_LENGTHS)?;
    add_options(dom, "#undo-limit", Settings::UNDOS)?;
    for count in Settings::PLAYERS {
        let choice = dom.stamp("#player-count-template")?;
        within(&choice, "input")?.set_attribute("value", &count.to_string())?;
        within(&choice, "span")?.set_text_content(Some(&format!("{count} players")));
        dom.one("#player-counts")?.append_with_node_1(&choice)?;
    }
    for player in Player::all() {
        let seat = marks::stamp_for(dom, "#seat-template", player)?;
        let id = format!("seat-{player}");
        within(&seat, "label")?.set_attribute("for", &id)?;
        within(&seat, "select")?.set_id(&id);
        dom.one("#seats")?.append_with_node_1(&seat)?;

        let starter = marks::stamp_for(dom, "#starter-template", player)?;
        within(&starter, "input")?.set_attribute("value", &player.to_string())?;
        dom.one("#starters .wide")?.before_with_node_1(&starter)?;
    }
    Ok(())
}

pub fn draw(dom: &Dom, view: &View) -> DomResult {
    let settings = view.settings;
    for (selector, value) in [
        ("#width", Some(settings.width())),
        ("#height", Some(settings.height())),
        ("#in-a-row", Some(settings.in_a_row())),
        ("#undo-limit", settings.undos()),
    ] {
        let text = value.map(|value| value.to_string()).unwrap_or_default();
        dom.control(selector)?.set_value(&text);
    }
    for (option, length) in dom.all("#in-a-row option")?.iter().zip(Board::LINE_LENGTHS) {
        let fits = Board::new(settings.width(), settings.height(), length.into()).is_ok();
        patch(option, "disabled", (!fits).then_some(""))?;
    }
    dom.set_text("#board-note", view.board_note.unwrap_or_default())?;
    draw_opponents(dom, view)?;
    dom.control("#allow-hints")?.set_checked(view.allows_hints);
    dom.control("#show-values")?.set_checked(view.shows_values);
    check(dom, "preset", &settings.board().to_string());
    check(dom, "players", &settings.players().to_string());
    check(dom, "starter", &view.starter.to_string());

    for player in Player::all() {
        let seated = view.players.get(player.index());
        for row in dom.all(&format!("#settings [data-player={player}]"))? {
            row.set_hidden(seated.is_none());
        }
        if let Some(seated) = seated {
            let seat = dom.control(&format!("#seat-{player}"))?;
            seat.set_value(&seated.seat.to_string());
            let name = name_of_best(seated.is_best_unbeatable);
            dom.set_text(&format!("#seat-{player} [value=best]"), name)?;
            dom.set_text(
                &format!("#starters [data-player={player}] .role"),
                seated.role,
            )?;
        }
    }
    for (action, is_offered) in [
        ("bring-back", view.can_bring_back),
        ("return-to-link", view.can_return_to_link),
        ("back-to-review", view.can_leave_practice),
    ] {
        let button = dom.one(&format!("#settings [data-action={action}]"))?;
        button.set_hidden(!is_offered);
    }
    Ok(())
}

/// What a changed control now asks for, if it is a setting.
pub fn read(dom: &Dom, control: &HtmlInputElement) -> DomResult<Option<Choice>> {
    let value = control.value();
    Ok(Some(match control.name().as_str() {
        "preset" => {
            let preset: Settings = value.parse()?;
            Choice::Board {
                width: preset.width(),
                height: preset.height(),
                in_a_row: preset.in_a_row(),
            }
        }
        "size" => Choice::Board {
            width: number(&dom.control("#width")?)?,
            height: number(&dom.control("#height")?)?,
            in_a_row: number(&dom.control("#in-a-row")?)?,
        },
        "players" => Choice::Players(number(control)?),
        "seat" => Choice::Seat(
            control.id().trim_start_matches("seat-").parse()?,
            value.parse()?,
        ),
        "opponents" if value == "human" => Choice::Opponents(Seat::Human),
        "opponents" => Choice::Level(dom.control("#level")?.value().parse()?),
        "level" => Choice::Level(value.parse()?),
        "starter" => Choice::Starter(value.parse()?),
        "undos" => Choice::Undos(value.parse().ok()),
        "hints" => Choice::Hints(control.checked()),
        "values" => Choice::MoveValues(control.checked()),
        _ => return Ok(None),
    }))
}

fn draw_opponents(dom: &Dom, view: &View) -> DomResult {
    let opponents = if view.has_computer() {
        "computer"
    } else {
        "human"
    };
    check(dom, "opponents", opponents);
    let level = view.level.map(|level| Seat::Computer(level).to_string());
    dom.control("#level")?.set_value(&level.unwrap_or_default());
    dom.set_text("#level [value=best]", name_of_best(view.is_best_unbeatable))
}

fn name_of_best(is_unbeatable: bool) -> &'static str {
    if is_unbeatable { "Unbeatable" } else { "Best" }
}

fn number(control: &HtmlInputElement) -> DomResult<usize> {
    control.value().parse().map_err(|_| missing("number"))
}

fn add_options(dom: &Dom, select: &str, mut values: RangeInclusive<u8>) -> DomResult {
    let select = dom.one(select)?;
    values.try_for_each(|value| dom.append_text(&select, "option", &value.to_string()))
}

/// Checks the radio button with this value, or none of its group if there is no such button.
fn check(dom: &Dom, group: &str, value: &str) {
    if let Ok(radio) = dom.control(&format!("[name={group}][value='{value}']")) {
        radio.set_checked(true);
    } else if let Ok(radio) = dom.control(&format!("[name={group}]:checked")) {
        radio.set_checked(false);
    }
}
