use js_sys::Date;

use crate::app::Calendar;
use crate::web::page::language::format_date;

const MS_A_MINUTE: f64 = 60_000.0;
const MINUTES_A_DAY: f64 = 24.0 * 60.0;

pub const CALENDAR: Calendar = Calendar { today, date_of };

/// By the device's clock, in days since 1 January 1970.
pub fn today() -> u32 {
    let now = Date::new_0();
    let local_minutes = now.get_time() / MS_A_MINUTE - now.get_timezone_offset();
    (local_minutes / MINUTES_A_DAY) as u32
}

fn date_of(day: u32) -> String {
    let midnight = f64::from(day) * MINUTES_A_DAY * MS_A_MINUTE;
    format_date(midnight, &[("dateStyle", "medium"), ("timeZone", "UTC")])
}
