//! Numbers, cancels and retries the worker's questions, for the computer and the coach alike. The
//! worker takes one at a time.

use crate::analysis::{Answer, SearchRequest, Topic};
use crate::i18n::Message;

/// How long each try may stay silent after its search. The second allows for a slow start of the worker.
const PATIENCE_MS: [i32; 2] = [1500, 7000];
/// What the worker has for a question of the usual effort.
const THINKING_MS: i32 = 1000;
/// An instant move would look like one click making two marks.
const MOVE_PAUSE_MS: i32 = 420;

/// One try at a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// What its reply must quote.
    pub number: u32,
    /// What to ask.
    pub question: SearchRequest,
    /// How long to wait before asking.
    pub delay_ms: i32,
    /// The reply counts no sooner than this after that wait.
    pub pause_ms: i32,
    /// How long its search takes by the clock.
    pub search_ms: i32,
    /// A search that has been silent for this long has failed.
    pub patience_ms: i32,
}

/// Why a request brought no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The worker broke, stayed silent or talked nonsense.
    Worker,
    /// The engine could not be downloaded.
    Download,
    /// The host now has the engine of another build.
    OtherBuild,
}

/// A question that someone wants answered.
pub(super) struct Job {
    pub question: SearchRequest,
    /// Before the first try.
    pub delay_ms: i32,
}

impl Job {
    pub fn at_once(question: SearchRequest) -> Self {
        let delay_ms = 0;
        Self { question, delay_ms }
    }
}

/// What came of a reply.
pub(super) enum Receipt {
    Answered(SearchRequest, Answer),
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
pub(super) struct Jobs {
    /// The newest request's. A reply to any other is stale.
    number: u32,
    current: Option<(SearchRequest, Progress)>,
}

impl Jobs {
    /// Makes this the only job, and returns the request to send if one is due.
    pub fn want(&mut self, job: Option<Job>) -> Option<Request> {
        let earlier = self.current.take();
        let Job { question, delay_ms } = job?;
        let (failures, delay_ms) = match earlier.filter(|(asked, _)| *asked == question) {
            None => (0, delay_ms),
            Some((_, Progress::Due(failures))) => (failures, 0),
            unchanged => {
                self.current = unchanged;
                return None;
            }
        };
        self.number = self.number.wrapping_add(1);
        self.current = Some((question.clone(), Progress::Running(failures)));
        let is_move = matches!(question.topic, Topic::Move(_));
        let search_ms = THINKING_MS * i32::from(question.topic.effort());
        Some(Request {
            number: self.number,
            question,
            delay_ms,
            pause_ms: if is_move { MOVE_PAUSE_MS } else { 0 },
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

    /// That of the job, however it stands.
    pub fn topic(&self) -> Option<Topic> {
        self.current.as_ref().map(|(question, _)| question.topic)
    }

    pub fn running(&self) -> Option<&SearchRequest> {
        match &self.current {
            Some((question, Progress::Running(_))) => Some(question),
            _ => None,
        }
    }

    pub fn take_reply(&mut self, number: u32, reply: Result<Answer, Failure>) -> Receipt {
        let is_awaited = self.awaits(number);
        let Some((question, Progress::Running(failures))) = self.current.take_if(|_| is_awaited)
        else {
            return Receipt::Nothing;
        };
        let failure = match reply {
            Ok(answer) if question.is_met_by(&answer) => {
                return Receipt::Answered(question, answer);
            }
            Ok(_) => Failure::Worker,
            Err(failure) => failure,
        };
        // A new worker may do better, but a download would only fail again.
        let progress = match failure {
            Failure::Worker if failures + 1 < PATIENCE_MS.len() => Progress::Due(failures + 1),
            _ => Progress::Failed(failure),
        };
        self.current = Some((question, progress));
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
            (Topic::Move(_), Failure::Worker) => Message::ComputerFailed,
            (Topic::Move(_), Failure::Download) => Message::ComputerNotLoaded,
            (_, Failure::Worker) => Message::CoachFailed,
            (_, Failure::Download) => Message::CoachNotLoaded,
        };
        Some((failure, message))
    }
}
