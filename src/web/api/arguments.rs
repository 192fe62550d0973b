//! Checks values from JavaScript. wasm-bindgen's own conversions would turn `1.5`, `NaN`, `"4"`
//! and `2 ** 32` into valid cells.

use std::ops::RangeInclusive;
use std::time::Duration;

use js_sys::{ArrayBuffer, Reflect, Symbol, Uint8Array};
use wasm_bindgen::intern;
use wasm_bindgen::prelude::*;

use crate::error::{Choices, Error, ErrorKind, Given};
use crate::record::RecordFile;
use crate::rules::{Cell, Settings};

#[wasm_bindgen]
extern "C" {
    // As JavaScript prints it: `Infinity`, not `inf`.
    #[wasm_bindgen(js_name = String)]
    fn primitive_to_string(value: &JsValue) -> String;

    // It is in www/pkg/glue.js.
    #[wasm_bindgen(js_name = wholeNumber)]
    fn whole_or_negative(value: &JsValue) -> f64;
}

pub(super) fn cell(value: &JsValue, settings: Settings) -> Result<Cell, Error> {
    match whole_number(value) {
        Some(index) => settings.cell(index as usize),
        None => Err(settings.board().not_an_index(describe(value))),
    }
}

pub(super) fn text(key: &str, value: &JsValue) -> Result<String, Error> {
    value.as_string().ok_or_else(|| {
        let (key, given) = (key.into(), describe(value));
        ErrorKind::OptionNotText { key, given }.into()
    })
}

pub(super) fn record_bytes(value: &JsValue) -> Result<Vec<u8>, Error> {
    let length =
        (value.dyn_ref().map(ArrayBuffer::byte_length)).or(value.dyn_ref().map(Uint8Array::length));
    let length = length.ok_or_else(|| ErrorKind::NotARecord {
        given: describe(value),
    })?;
    RecordFile::check_size(length as usize)?;
    // A buffer that was handed to a worker is empty, and to read it would throw.
    Ok(if length > 0 {
        Uint8Array::new(value).to_vec()
    } else {
        Vec::new()
    })
}

/// An options object with no unknown keys. A key set to `undefined` counts as left out.
pub(super) struct Options(Vec<(&'static str, JsValue)>);

impl Options {
    pub fn read(object: &JsValue, known: &[&'static str]) -> Result<Self, Error> {
        if object.is_undefined() || object.is_null() {
            return Ok(Self(Vec::new()));
        }
        if !object.is_object() || is_collection(object) {
            let given = describe(object);
            return Err(ErrorKind::OptionsNotAnObject { given }.into());
        }
        let unreadable = |_| ErrorKind::UnreadableOptions;
        let keys = Reflect::own_keys(object).map_err(unreadable)?;
        let mut names = keys.iter().filter_map(|key| key.as_string());
        if let Some(unknown) = names.find(|name| !known.contains(&name.as_str())) {
            let choices = Choices(known.iter().map(|&name| name.into()).collect());
            let text = unknown.as_str().into();
            return Err(ErrorKind::UnknownOption { text, choices }.into());
        }
        let mut given = Vec::new();
        for &name in known {
            // An interned name is not decoded again for each game.
            let value = Reflect::get(object, &intern(name).into()).map_err(unreadable)?;
            if !value.is_undefined() {
                given.push((name, value));
            }
        }
        Ok(Self(given))
    }

    pub fn text(&self, name: &str) -> Result<Option<String>, Error> {
        self.get(name, JsValue::as_string, |key, given| {
            ErrorKind::OptionNotText { key, given }
        })
    }

    /// `range` is for the message alone: the rules check it.
    pub fn count(&self, name: &str, range: RangeInclusive<u8>) -> Result<Option<usize>, Error> {
        let count = self.whole(
            name,
            whole_number,
            (*range.start()).into(),
            (*range.end()).into(),
        )?;
        Ok(count.map(|count| count as usize))
    }

    pub fn seed(&self, name: &str) -> Result<Option<u32>, Error> {
        self.whole(name, whole_number, 0, u32::MAX)
    }

    pub fn positive(&self, name: &str) -> Result<Option<u32>, Error> {
        self.whole(
            name,
            |value| whole_number(value).filter(|&it| it > 0),
            1,
            u32::MAX,
        )
    }

    pub fn milliseconds(&self, name: &str) -> Result<Option<Duration>, Error> {
        let (least, most) = (0, u32::MAX);
        let ms = self.get(name, in_u32_range, |key, given| {
            ErrorKind::OptionNotANumber {
                key,
                least,
                most,
                given,
            }
        })?;
        Ok(ms.map(|ms| Duration::from_micros((ms * 1000.0) as u64)))
    }

    fn whole(
        &self,
        name: &str,
        convert: fn(&JsValue) -> Option<u32>,
        least: u32,
        most: u32,
    ) -> Result<Option<u32>, Error> {
        self.get(name, convert, |key, given| ErrorKind::OptionNotWhole {
            key,
            least,
            most,
            given,
        })
    }

    fn get<T>(
        &self,
        name: &str,
        convert: fn(&JsValue) -> Option<T>,
        refusal: impl FnOnce(String, Given) -> ErrorKind,
    ) -> Result<Option<T>, Error> {
        let Some((_, value)) = self.0.iter().find(|(key, _)| *key == name) else {
            return Ok(None);
        };
        let converted = convert(value).ok_or_else(|| refusal(name.into(), describe(value)))?;
        Ok(Some(converted))
    }
}

fn in_u32_range(value: &JsValue) -> Option<f64> {
    value
        .as_f64()
        .filter(|number| (0.0..=u32::MAX.into()).contains(number))
}

fn whole_number(value: &JsValue) -> Option<u32> {
    u32::try_from(whole_or_negative(value) as i64).ok()
}

/// An array, a `Map` or the like, whose entries are not properties and would go unread.
fn is_collection(value: &JsValue) -> bool {
    value.is_object() && Reflect::has(value, &Symbol::iterator()).unwrap_or(false)
}

/// Names a value without printing an object, which could throw.
fn describe(value: &JsValue) -> Given {
    if let Some(text) = value.as_string() {
        let text = text.as_str().into();
        Given::AString { text }
    } else if is_collection(value) {
        Given::ACollection
    } else if value.is_object() {
        Given::AnObject
    } else if value.is_function() || value.is_symbol() || value.is_bigint() {
        let name = primitive_to_string(&value.js_typeof());
        Given::OtherType { name }
    } else {
        let value = primitive_to_string(value);
        Given::Primitive { value }
    }
}
