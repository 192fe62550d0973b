//! The time, the nodes and the memory that a search may use.

use super::table::TranspositionTable;

/// Reading the clock costs about as much as a node does, above all in a browser.
pub const NODES_PER_CLOCK_CHECK: u64 = 64;

/// A search ran out of time or nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

pub type Searched<T> = Result<T, Stopped>;

/// The limits of one search request.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// The clock, in milliseconds.
    pub now: &'a dyn Fn() -> f64,
    pub deadline: f64,
    pub table_bytes: usize,
    /// Whether a search may reuse the transposition table of earlier ones. No seed can then repeat
    /// its move.
    pub may_remember: bool,
    /// It is told of each depth that the kernel completes for a move to play.
    pub watcher: Option<&'a dyn Fn(&Progress)>,
}

impl Limits<'_> {
    /// Limits with no clock, under which a search ends alike on every machine.
    pub fn untimed(table_bytes: usize) -> Self {
        Self {
            now: &|| 0.0,
            deadline: f64::INFINITY,
            table_bytes,
            may_remember: false,
            watcher: None,
        }
    }
}

/// How far a search has got.
pub struct Progress {
    pub depth: i32,
    /// The mover's score, and the play that it comes from.
    pub score: i32,
    pub line: Vec<usize>,
    pub nodes: u64,
}

/// What is left of the [`Limits`], and what the searches have learnt so far.
pub struct Budget<'a> {
    limits: Limits<'a>,
    nodes: u64,
    stage_ends_at: u64,
    is_late: bool,
    pub table: TranspositionTable,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits<'a>) -> Self {
        Self::with_subject(limits, None)
    }

    /// A budget whose table may carry on from the last one: see [`TranspositionTable::new`].
    pub fn with_subject(limits: Limits<'a>, subject: Option<u64>) -> Self {
        Self {
            limits,
            nodes: 0,
            stage_ends_at: u64::MAX,
            is_late: false,
            table: TranspositionTable::new(limits.table_bytes, subject),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether a search has seen the deadline pass.
    pub fn is_late(&self) -> bool {
        self.is_late
    }

    /// Lets the next searches run for this share of the time that is left until `end`.
    pub fn allow(&mut self, share: f64, end: f64) {
        let now = (self.limits.now)();
        self.limits.deadline = now + (end - now) * share;
        self.is_late = now >= end;
    }

    /// Reads the clock now. Work that spends more time than nodes must call this.
    pub fn look_at_clock(&mut self) {
        self.is_late = (self.limits.now)() >= self.limits.deadline;
    }

    /// Like [`Self::look_at_clock`], for work that should stop if it is late.
    pub fn check_clock(&mut self) -> Searched<()> {
        self.look_at_clock();
        if self.is_late { Err(Stopped) } else { Ok(()) }
    }

    pub fn watcher(&self) -> Option<&'a dyn Fn(&Progress)> {
        self.limits.watcher
    }

    /// Gives the next stage of a search a number of nodes. Stages are never given time: nodes run
    /// out alike on every machine, so a search that ends before its deadline always ends alike.
    pub fn begin_stage(&mut self, nodes: u64) {
        self.stage_ends_at = self.nodes.saturating_add(nodes);
    }

    pub fn spend_node(&mut self) -> Searched<()> {
        if self.is_late || self.nodes >= self.stage_ends_at {
            return Err(Stopped);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CLOCK_CHECK) {
            self.look_at_clock();
        }
        Ok(())
    }
}
