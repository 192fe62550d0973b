//! Answers the search requests that the page sends to its worker.

use std::cell::Cell;
use std::time::Duration;

use super::searches::{Oversight, TABLE_BYTES, advise, analyser, choose_move, choose_side, limits};
use super::{SearchOptions, now_ms};
use crate::analysis::{Answer, Evaluation, SearchRequest, Topic};
use crate::coach;
use crate::engine::{self, Analyser, Limits};
use crate::minimax::Census;
use crate::rules::Position;

/// A review judges this many moves in the time that the computer has for one.
const REMARKS_PER_THINKING_TIME: u32 = 5;
/// Reports that came more often could not be read.
const REPORT_INTERVAL_MS: f64 = 100.0;
/// A study's first candidates come after so long.
const FIRST_REPORT_MS: f64 = 10.0;
/// Once a position is proved, its other candidates and the lengths of its wins get so much longer.
const AFTER_PROOF_MS: f64 = 3000.0;
/// Among three or four, a search reports nothing on its way, so it cannot run until it is stopped.
const EFFORT_AMONG_SEVERAL: u32 = 3;

/// Answers a request, given the `time` that the computer has for a move. Returns `None` if the
/// request makes no sense, such as one about a finished game.
pub fn answer(search: &SearchRequest, time: Duration) -> Option<Answer> {
    answer_with_reports(search, time, &mut |_| {})
}

/// Like [`answer`], and passes what it has so far to `report`, where the topic allows for that.
pub fn answer_with_reports(
    SearchRequest { position, topic }: &SearchRequest,
    time: Duration,
    report: &mut dyn FnMut(Answer),
) -> Option<Answer> {
    let within = |time| SearchOptions::default().with_time(time);
    let (usual, time) = (time, time.saturating_mul(topic.effort()));
    Some(match *topic {
        Topic::Move(_) if position.awaits_choice() => {
            Answer::Choice(choose_side(position, within(time), TABLE_BYTES))
        }
        Topic::Move(level) => {
            let options = within(time).with_level(level);
            Answer::Move(choose_move(position, options, TABLE_BYTES, Oversight::NONE).ok()?)
        }
        Topic::Ponder if engine::remembers(position) => {
            Answer::Move(choose_move(position, within(time), TABLE_BYTES, Oversight::NONE).ok()?)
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
        Topic::Evaluation { .. } => evaluate(&mut analyser(position, within(time))?, report)?,
        Topic::Ranking if position.player_count() > 2 => rank(
            position,
            within(usual.saturating_mul(EFFORT_AMONG_SEVERAL)),
            report,
        )?,
        Topic::Ranking => rank(position, within(time), report)?,
        Topic::Census => Answer::Census(Census::of(position)?),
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
        Topic::Remark { .. } | Topic::Ponder | Topic::Safe => return None,
    })
}

fn evaluate(analyser: &mut Analyser, report: &mut dyn FnMut(Answer)) -> Option<Answer> {
    let start = now_ms();
    let timed = |evaluation| {
        let seconds = ((now_ms() - start) / 1000.0).round() as u8;
        Answer::Evaluation(Evaluation {
            seconds,
            ..evaluation
        })
    };
    let mut last_report = start;
    let evaluation = coach::evaluate(analyser, &mut |so_far| {
        if now_ms() - last_report >= REPORT_INTERVAL_MS
            && let Some(evaluation) = so_far()
        {
            report(timed(evaluation));
            last_report = now_ms();
        }
    });
    evaluation.map(timed)
}

fn rank(
    position: &Position,
    options: SearchOptions,
    report: &mut dyn FnMut(Answer),
) -> Option<Answer> {
    let (start, end) = (now_ms(), Cell::new(f64::INFINITY));
    let limits = Limits {
        now: &|| {
            Some(now_ms())
                .filter(|&now| now < end.get())
                .unwrap_or(f64::INFINITY)
        },
        ..limits(options, TABLE_BYTES)
    };
    let analyser = &mut (!position.status().is_over()).then(|| Analyser::new(position, limits))?;
    let (seconds, mut next_report) = (|| (now_ms() - start) / 1000.0, start + FIRST_REPORT_MS);
    let ranking = coach::rank(analyser, &seconds, &mut |so_far| {
        let (ranking, now) = (so_far(), now_ms());
        if ranking.is_proved {
            end.set(end.get().min(now + AFTER_PROOF_MS));
        }
        if now >= next_report {
            report(Answer::Ranking(ranking));
            next_report = now + REPORT_INTERVAL_MS;
        }
    });
    ranking.map(Answer::Ranking)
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
