use js_sys::{Date, Object, Reflect};

use crate::app::Day;
use crate::web::page::dom::or_throw;
use crate::web::page::language;

const MINUTES_A_DAY: f64 = 24.0 * 60.0;

pub fn today() -> Day {
    let (now, options) = (Date::new_0(), Object::new());
    or_throw(Reflect::set(
        &options,
        &"dateStyle".into(),
        &"medium".into(),
    ));
    let local_minutes = now.get_time() / 60_000.0 - now.get_timezone_offset();
    Day {
        number: (local_minutes / MINUTES_A_DAY) as u32,
        name: now
            .to_locale_date_string(&language::locale(), &options)
            .into(),
    }
}
