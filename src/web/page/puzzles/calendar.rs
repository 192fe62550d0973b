use js_sys::{Date, Object, Reflect};

use crate::app::Calendar;
use crate::web::page::dom::or_throw;
use crate::web::page::language;

const MS_A_MINUTE: f64 = 60_000.0;
const MINUTES_A_DAY: f64 = 24.0 * 60.0;

pub const CALENDAR: Calendar = Calendar { today, date_of };

fn today() -> u32 {
    let now = Date::new_0();
    let local_minutes = now.get_time() / MS_A_MINUTE - now.get_timezone_offset();
    (local_minutes / MINUTES_A_DAY) as u32
}

fn date_of(day: u32) -> String {
    let options = Object::new();
    for (option, value) in [("dateStyle", "medium"), ("timeZone", "UTC")] {
        or_throw(Reflect::set(&options, &option.into(), &value.into()));
    }
    let midnight = Date::new(&(f64::from(day) * MINUTES_A_DAY * MS_A_MINUTE).into());
    midnight
        .to_locale_date_string(&language::locale(), &options)
        .into()
}
