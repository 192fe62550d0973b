//! Finds the facts behind hints, move values and reviews. `text` puts them into words.

mod deeds;
mod hint;
mod ideas;
mod lines;
mod pitfalls;
mod reason;
mod remark;
mod values;

pub(crate) use hint::hint;
pub(crate) use remark::remark;
pub(crate) use values::move_values;
