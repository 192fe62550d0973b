//! A question for the worker, and the work that answers it.

use std::time::Duration;

use super::Session;
use super::replies::{read_standing, write_advice, write_labels, write_remark, write_standing};
use crate::coach::{self, Standing};
use crate::error::Error;
use crate::game::SearchOptions;
use crate::notation::{Fields, Link};
use crate::rules::Cell;

/// How long each try may stay silent. The second allows for a slow download of the worker.
pub(super) const PATIENCE_MS: [i32; 2] = [2500, 8000];
/// A review has a computer's thinking time for every so many moves.
const REMARKS_PER_THINKING_TIME: u32 = 5;

/// It holds the whole game as text, so any worker can answer it, a new one too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// What its reply must quote.
    pub number: u32,
    /// For [`answer`]: the game's link, and any keys that ask the coach and not the computer.
    pub question: String,
    /// How long to wait before searching.
    pub delay_ms: i32,
    /// The reply counts no sooner than this after the search began.
    pub pause_ms: i32,
    /// A search that has been silent for this long has failed.
    pub patience_ms: i32,
}

pub(super) fn ask_for(topic: &str, link: &Link) -> Fields {
    let mut fields = link.fields();
    fields.put("ask", &topic);
    fields
}

pub(super) fn ask_for_remark(link: &Link, played: Cell, later: Standing) -> Fields {
    let mut fields = ask_for("remark", link);
    fields.put("played", &played);
    write_standing(&mut fields, later);
    fields
}

/// The reply to a request's question. `time` is what the computer has for a move.
pub fn answer(question: &str, time: Duration) -> Result<String, Error> {
    let mut fields: Fields = question.parse()?;
    let mut session = Session::open(&Link::take_from(&mut fields)?)?;
    let within = |time| SearchOptions::default().with_time(time);
    let Some(topic) = fields.take("ask") else {
        let level = session.computer_to_move();
        let level = level.ok_or_else(|| Error::bad_option("the computer", "is not to move"))?;
        return Ok(session
            .game
            .ai_move(within(time).with_level(level))?
            .to_string());
    };
    let reply = match topic.as_str() {
        // A hint leaves time for a new worker to start.
        "hint" => Some(write_advice(
            &session.game.hint(within(time - time / 8))?.advice,
        )),
        "values" => session
            .game
            .analyser(within(time))
            .map(|mut analyser| write_labels(&coach::move_values(&mut analyser))),
        _ => remark(
            &session,
            &mut fields,
            within(time / REMARKS_PER_THINKING_TIME),
        ),
    };
    let reply = reply.ok_or_else(|| Error::bad_option("the coach", "cannot answer that"))?;
    Ok(reply.to_string())
}

fn remark(session: &Session, fields: &mut Fields, options: SearchOptions) -> Option<Fields> {
    let played = fields.parsed("played").ok()??;
    session.game.clone().play(played).ok()?;
    let (analyser, later) = (&mut session.game.analyser(options)?, read_standing(fields)?);
    Some(write_remark(&coach::remark(analyser, played, later)))
}
