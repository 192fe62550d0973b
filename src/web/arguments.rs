//! Checks values from JavaScript. wasm-bindgen's own conversions would turn `1.5`, `NaN`, `"4"`
//! and `2 ** 32` into valid cells.

use std::ops::RangeInclusive;
use std::time::Duration;

use js_sys::{Reflect, Symbol};
use wasm_bindgen::prelude::*;

use crate::error::{Error, quoted};
use crate::rules::{Cell, Settings};

#[wasm_bindgen]
extern "C" {
    // JavaScript prints its own numbers; Rust's float printing would be a large part of the module.
    #[wasm_bindgen(js_name = String)]
    fn primitive_to_string(value: &JsValue) -> String;
}

pub(super) fn cell(value: &JsValue, settings: Settings) -> Result<Cell, Error> {
    match whole_number(value) {
        Some(index) => settings.cell(index as usize),
        None => Err(settings.board().not_an_index(describe(value))),
    }
}

/// An options object with no unknown keys. A key set to `undefined` counts as left out.
pub(super) struct Options(Vec<(&'static str, JsValue)>);

impl Options {
    pub fn read(object: &JsValue, known: &[&'static str]) -> Result<Self, Error> {
        if object.is_undefined() || object.is_null() {
            return Ok(Self(Vec::new()));
        }
        if !object.is_object() || is_collection(object) {
            return Err(must_be("options", "a plain object", object));
        }
        let unreadable = |_| Error::bad_option("options", "could not be read");
        let keys = Reflect::own_keys(object).map_err(unreadable)?;
        let mut names = keys.iter().filter_map(|key| key.as_string());
        if let Some(unknown) = names.find(|name| !known.contains(&name.as_str())) {
            return Err(Error::bad_option(
                quoted(&unknown),
                format_args!("is not an option: use {}", known.join(", ")),
            ));
        }
        let mut given = Vec::new();
        for &name in known {
            let value = Reflect::get(object, &name.into()).map_err(unreadable)?;
            if !value.is_undefined() {
                given.push((name, value));
            }
        }
        Ok(Self(given))
    }

    pub fn text(&self, name: &str) -> Result<Option<String>, Error> {
        self.get(name, "a string", JsValue::as_string)
    }

    /// `range` is for the message alone: the rules check it.
    pub fn count(&self, name: &str, range: RangeInclusive<u8>) -> Result<Option<usize>, Error> {
        let expected = format!("a whole number from {} to {}", range.start(), range.end());
        self.get(name, &expected, |value| Some(whole_number(value)? as usize))
    }

    pub fn seed(&self, name: &str) -> Result<Option<u32>, Error> {
        self.get(name, "a whole number from 0 to 4294967295", whole_number)
    }

    pub fn milliseconds(&self, name: &str) -> Result<Option<Duration>, Error> {
        self.get(name, "a number from 0 to 4294967295", |value| {
            Some(Duration::from_micros(
                (in_u32_range(value)? * 1000.0) as u64,
            ))
        })
    }

    fn get<T>(
        &self,
        name: &str,
        expected: &str,
        convert: fn(&JsValue) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let given = self.0.iter().find(|(key, _)| *key == name);
        given
            .map(|(_, value)| convert(value).ok_or_else(|| must_be(name, expected, value)))
            .transpose()
    }
}

fn in_u32_range(value: &JsValue) -> Option<f64> {
    value
        .as_f64()
        .filter(|number| (0.0..=u32::MAX.into()).contains(number))
}

fn whole_number(value: &JsValue) -> Option<u32> {
    let number = in_u32_range(value)?;
    (number.fract() == 0.0).then_some(number as u32)
}

/// An array, a `Map` or the like, whose entries are not properties and would go unread.
fn is_collection(value: &JsValue) -> bool {
    value.is_object() && Reflect::has(value, &Symbol::iterator()).unwrap_or(false)
}

fn must_be(name: &str, expected: &str, value: &JsValue) -> Error {
    Error::bad_option(
        name,
        format_args!("must be {expected}, not {}", describe(value)),
    )
}

/// Names a value without printing an object, which could throw.
fn describe(value: &JsValue) -> String {
    if let Some(text) = value.as_string() {
        format!("the string {}", quoted(&text))
    } else if is_collection(value) {
        "an array or a map".into()
    } else if value.is_object() {
        "an object".into()
    } else if value.is_function() || value.is_symbol() || value.is_bigint() {
        format!("a {}", primitive_to_string(&value.js_typeof()))
    } else {
        primitive_to_string(value)
    }
}
