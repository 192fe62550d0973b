//! Finds the facts behind hints, move values, reviews, side lines and puzzles. `i18n` puts them
//! into words.

mod crux;
mod evaluation;
mod hint;
mod ideas;
mod lines;
mod move_class;
mod pitfalls;
mod puzzles;
mod ranking;
mod reason;
mod remark;
mod values;

pub(crate) use crux::{waiting_cells, waiting_threat};
pub(crate) use evaluation::evaluate;
pub(crate) use hint::hint;
pub(crate) use puzzles::{find_task, judge, key};
pub(crate) use ranking::rank;
pub(crate) use remark::remark;
pub(crate) use values::move_values;
