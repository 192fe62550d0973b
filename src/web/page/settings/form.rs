//! The controls that choose settings: filled from the rules' own ranges, drawn, and read.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::app::{Choice, View};
use crate::rules::{Board, Player, Seat, Settings};
use crate::text::Caption;
use crate::web::page::dom::{Node, all, find, from_template, one, set_any_words, set_words};
use crate::web::page::marks;
use crate::web::page::panel::caption_of;

pub fn build() {
    add_options("#width", Board::SIDES);
    add_options("#height", Board::SIDES);
    add_options("#in-a-row", Board::LINE_LENGTHS);
    add_options("#undo-limit", Settings::UNDOS);
    for count in Settings::PLAYERS {
        let choice = from_template("#player-count-template");
        choice.one("input").set_printed("value", &count);
        choice.one("span").set_words(&Caption::PlayerCount {
            count: count.into(),
        });
        one("#player-counts").append(&choice);
    }
    for player in Player::all() {
        let seat = marks::from_template_for("#seat-template", player);
        let id = format!("seat-{player}");
        seat.one("label").set("for", &id);
        seat.one("select").set("id", &id);
        one("#seats").append(&seat);

        let starter = marks::from_template_for("#starter-template", player);
        starter.one("input").set_printed("value", &player);
        starter.put_before(&one("#starters .wide"));
    }
}

pub fn draw(view: &View) {
    let settings = view.settings;
    for (selector, value) in [
        ("#width", Some(settings.width())),
        ("#height", Some(settings.height())),
        ("#in-a-row", Some(settings.in_a_row())),
        ("#undo-limit", settings.undos()),
    ] {
        let text = value.map(|value| value.to_string()).unwrap_or_default();
        one(selector).control().set_value(&text);
    }
    for (option, length) in all("#in-a-row option").iter().zip(Board::LINE_LENGTHS) {
        let fits = Board::new(settings.width(), settings.height(), length.into()).is_ok();
        option.patch("disabled", (!fits).then_some(""));
    }
    set_any_words("#board-note", view.board_note.as_ref());
    draw_opponents(view);
    one("#allow-hints").control().set_checked(view.allows_hints);
    one("#show-values").control().set_checked(view.shows_values);
    check("preset", &settings.board());
    check("players", &settings.players());
    check("starter", &view.starter);

    for player in Player::all() {
        let seated = view.players.get(player.index());
        for row in all(&format!("#settings [data-player={player}]")) {
            row.set_hidden(seated.is_none());
        }
        if let Some(seated) = seated {
            let seat = one(&format!("#seat-{player}"));
            seat.control().set_value(&seated.seat.to_string());
            let name = name_of_best(seated.is_best_unbeatable);
            seat.one("[value=best]").set_words(name);
            set_words(
                &format!("#starters [data-player={player}] .role"),
                &caption_of(seated.role),
            );
        }
    }
    for (action, is_offered) in [
        ("bring-back", view.can_bring_back),
        ("own-settings", view.can_use_own_settings),
        ("return-to-link", view.can_return_to_link),
        ("back-to-review", view.can_leave_practice),
    ] {
        let button = one(&format!("#settings [data-action={action}]"));
        button.set_hidden(!is_offered);
    }
}

/// What a changed control now asks for, if it is a setting.
pub fn read(changed: &Node) -> Option<Choice> {
    let (control, value) = (changed.control(), changed.control().value());
    Some(match control.name().as_str() {
        "preset" => {
            let preset: Settings = value.parse().ok()?;
            Choice::Board {
                width: preset.width(),
                height: preset.height(),
                in_a_row: preset.in_a_row(),
            }
        }
        "size" => Choice::Board {
            width: number(&one("#width"))?,
            height: number(&one("#height"))?,
            in_a_row: number(&one("#in-a-row"))?,
        },
        "players" => Choice::Players(number(changed)?),
        "seat" => Choice::Seat(
            control.id().strip_prefix("seat-")?.parse().ok()?,
            value.parse().ok()?,
        ),
        "opponents" if value == "human" => Choice::Opponents(Seat::Human),
        "opponents" | "level" => Choice::Level(one("#level").control().value().parse().ok()?),
        "starter" => Choice::Starter(value.parse().ok()?),
        "undos" => Choice::Undos(number(changed)),
        "hints" => Choice::Hints(control.checked()),
        "values" => Choice::MoveValues(control.checked()),
        _ => return None,
    })
}

fn draw_opponents(view: &View) {
    let opponents = if view.has_computer() {
        "computer"
    } else {
        "human"
    };
    check("opponents", &opponents);
    let level = view.level.map(|level| Seat::Computer(level).to_string());
    one("#level")
        .control()
        .set_value(&level.unwrap_or_default());
    set_words("#level [value=best]", name_of_best(view.is_best_unbeatable));
}

fn name_of_best(is_unbeatable: bool) -> &'static Caption {
    if is_unbeatable {
        &Caption::LevelUnbeatable
    } else {
        &Caption::LevelBest
    }
}

fn number(control: &Node) -> Option<usize> {
    control.control().value().parse().ok()
}

fn add_options(select: &str, values: RangeInclusive<u8>) {
    let select = one(select);
    for value in values {
        select.append_text("option", &usize::from(value));
    }
}

/// Checks the radio button with this value, or none of its group if there is no such button.
fn check(group: &str, value: &dyn Display) {
    if let Some(radio) = find(&format!("[name={group}][value='{value}']")) {
        radio.control().set_checked(true);
    } else if let Some(radio) = find(&format!("[name={group}]:checked")) {
        radio.control().set_checked(false);
    }
}
