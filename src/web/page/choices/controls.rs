//! What the forms share.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::i18n::Caption;
use crate::web::page::dom::{find, one};

pub fn select(selector: &str, value: Option<&dyn Display>) {
    let text = value.map(ToString::to_string).unwrap_or_default();
    one(selector).control().set_value(&text);
}

pub fn name_of_best(is_unbeatable: bool) -> &'static Caption {
    if is_unbeatable {
        &Caption::LevelUnbeatable
    } else {
        &Caption::LevelBest
    }
}

pub fn add_options(select: &str, values: RangeInclusive<u8>) {
    let select = one(select);
    for value in values {
        select.append_text("option", &usize::from(value));
    }
}

/// Checks the radio button with this value, or none of its group if there is no such button.
pub fn check(group: &str, value: &dyn Display) {
    if let Some(radio) = find(&format!("[name={group}][value='{value}']")) {
        radio.control().set_checked(true);
    } else if let Some(radio) = find(&format!("[name={group}]:checked")) {
        radio.control().set_checked(false);
    }
}
