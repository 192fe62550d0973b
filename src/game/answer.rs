//! Answers the search requests that the page sends to its worker.

use std::time::Duration;

use super::SearchOptions;
use super::searches::{TABLE_BYTES, advise, analyser, choose_move, choose_side};
use crate::analysis::{Answer, SearchRequest, Topic};
use crate::coach;
use crate::engine::{self, Analyser};

/// A review judges this many moves in the time that the computer has for one.
const REMARKS_PER_THINKING_TIME: u32 = 5;

/// Answers a request, given the `time` that the computer has for a move. Returns `None` if the
/// request makes no sense, such as one about a finished game.
pub fn answer(SearchRequest { position, topic }: &SearchRequest, time: Duration) -> Option<Answer> {
    let within = |time| SearchOptions::default().with_time(time);
    let time = time.saturating_mul(topic.effort().into());
    Some(match *topic {
        Topic::Move(_) if position.awaits_choice() => {
            Answer::Choice(choose_side(position, within(time), TABLE_BYTES))
        }
        Topic::Move(level) => {
            let options = within(time).with_level(level);
            Answer::Move(choose_move(position, options, TABLE_BYTES, &|| false).ok()?)
        }
        // A hint leaves time for a new worker to start.
        Topic::Hint => Answer::Hint(advise(position, within(time - time / 8)).ok()?),
        Topic::Values => Answer::Values(coach::move_values(&mut analyser(position, within(time))?)),
        Topic::Remark { played, later }
            if position.is_legal(played) || position.is_foul(played) =>
        {
            let mut analyser = analyser(position, within(time / REMARKS_PER_THINKING_TIME))?;
            Answer::Remark(coach::remark(&mut analyser, played, later))
        }
        Topic::Evaluation { .. } => {
            Answer::Evaluation(coach::evaluate(&mut analyser(position, within(time))?)?)
        }
        Topic::Task { .. } | Topic::Ruling(..) | Topic::Key(_) => {
            examine(&mut analyser(position, within(time))?, *topic)?
        }
        Topic::Safe if position.settings().players() == 2 && !position.status().is_over() => {
            let players = position.settings().seated();
            Answer::Safe(
                players
                    .filter(|&player| engine::can_hold(position, player))
                    .collect(),
            )
        }
        Topic::Remark { .. } | Topic::Safe => return None,
    })
}

fn examine(analyser: &mut Analyser, topic: Topic) -> Option<Answer> {
    let is_legal = |cell| analyser.position().is_legal(cell);
    Some(match topic {
        _ if analyser.players() > 2 => return None,
        Topic::Task { missed } if missed.is_none_or(is_legal) => {
            Answer::Task(coach::find_task(analyser, missed))
        }
        Topic::Ruling(task, cell) if is_legal(cell) => {
            Answer::Ruling(coach::judge(analyser, task, cell).ok())
        }
        Topic::Key(task) => Answer::Key(coach::key(analyser, task)),
        _ => return None,
    })
}
