//! Numbers, cancels and retries the worker's searches, for the computer and the coach alike. The
//! worker takes one at a time.

use crate::analysis::{Answer, SearchRequest, Topic};
use crate::app::effect::{Failure, Request};
use crate::game::THINKING_MS;
use crate::i18n::Message;

/// How long each try may stay silent after its search. The second allows for a slow start of the worker.
const PATIENCE_MS: [i32; 2] = [1500, 7000];
/// An instant move would look like one click making two marks.
const MOVE_PAUSE_MS: i32 = 420;

/// A search that someone wants answered.
pub struct Job {
    pub search: SearchRequest,
    /// How long to wait before the first try.
    pub delay_ms: i32,
    /// What the worker has for a search of the usual effort.
    pub thinking_ms: u32,
}

impl Job {
    pub fn at_once(search: SearchRequest) -> Self {
        Self {
            search,
            delay_ms: 0,
            thinking_ms: THINKING_MS,
        }
    }
}

/// What came of a reply.
pub enum Receipt {
    Answered(Box<SearchRequest>, Answer),
    GaveUp(Message),
    /// It was stale, or there will be another try, or nobody need be told.
    Nothing,
}

#[derive(Clone, Copy)]
enum Progress {
    /// So many tries have failed, and the next is yet to be sent.
    Due(usize),
    Running(usize),
    Failed(Failure),
}

#[derive(Default)]
pub struct Jobs {
    /// The number of the newest request. A reply to any other is stale.
    number: u32,
    current: Option<(SearchRequest, Progress)>,
}

impl Jobs {
    /// Makes this the only job, and returns the request to send if one is due.
    pub fn want(&mut self, job: Option<Job>) -> Option<Request> {
        let earlier = self.current.take();
        let Job {
            search,
            delay_ms,
            thinking_ms,
        } = job?;
        let (failures, delay_ms) = match earlier.filter(|(asked, _)| *asked == search) {
            None => (0, delay_ms),
            Some((_, Progress::Due(failures))) => (failures, 0),
            unchanged => {
                self.current = unchanged;
                return None;
            }
        };
        self.number = self.number.wrapping_add(1);
        self.current = Some((search.clone(), Progress::Running(failures)));
        let is_move = matches!(search.topic, Topic::Move(_));
        let search_ms = thinking_ms as i32 * search.topic.effort() as i32;
        Some(Request {
            number: self.number,
            search,
            delay_ms,
            pause_ms: if is_move { MOVE_PAUSE_MS } else { 0 },
            thinking_ms,
            search_ms,
            patience_ms: search_ms + PATIENCE_MS[failures],
        })
    }

    pub fn cancel(&mut self) {
        self.current = None;
    }

    /// Starts afresh on a job that was given up.
    pub fn retry(&mut self) {
        if let Some((_, progress @ Progress::Failed(_))) = &mut self.current {
            *progress = Progress::Due(0);
        }
    }

    pub fn awaits(&self, number: u32) -> bool {
        number == self.number && self.running().is_some()
    }

    /// The job's topic, however it stands.
    pub fn topic(&self) -> Option<Topic> {
        self.current.as_ref().map(|(search, _)| search.topic)
    }

    pub fn running(&self) -> Option<&SearchRequest> {
        match &self.current {
            Some((search, Progress::Running(_))) => Some(search),
            _ => None,
        }
    }

    pub fn take_reply(&mut self, number: u32, reply: Result<Answer, Failure>) -> Receipt {
        let is_awaited = self.awaits(number);
        let Some((search, Progress::Running(failures))) = self.current.take_if(|_| is_awaited)
        else {
            return Receipt::Nothing;
        };
        let failure = match reply {
            Ok(answer) if search.is_met_by(&answer) => {
                return Receipt::Answered(search.into(), answer);
            }
            Ok(_) => Failure::Worker,
            Err(failure) => failure,
        };
        // A new worker may do better, but a download would only fail again.
        let progress = match failure {
            Failure::Worker if failures + 1 < PATIENCE_MS.len() => Progress::Due(failures + 1),
            _ => Progress::Failed(failure),
        };
        self.current = Some((search, progress));
        self.trouble()
            .map_or(Receipt::Nothing, |(_, trouble)| Receipt::GaveUp(trouble))
    }

    /// Why the job was given up, if somebody is waiting for it.
    pub fn trouble(&self) -> Option<(Failure, Message)> {
        let &(SearchRequest { topic, .. }, Progress::Failed(failure)) = self.current.as_ref()?
        else {
            return None;
        };
        let message = match (topic, failure) {
            (Topic::Safe, _) => return None,
            (_, Failure::OtherBuild) => Message::NewVersionNeeded,
            (_, Failure::Unsupported) => Message::BrowserTooOld,
            (Topic::Move(_), Failure::Worker) => Message::ComputerFailed,
            (Topic::Move(_), Failure::Download) => Message::ComputerNotLoaded,
            (_, Failure::Worker) => Message::CoachFailed,
            (_, Failure::Download) => Message::CoachNotLoaded,
        };
        Some((failure, message))
    }
}
