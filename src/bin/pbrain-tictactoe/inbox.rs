//! The manager's lines, read on a thread of their own so that `yxstop` and `END` can reach a search.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use tictactoe::internal::Lines;

/// The queue has room for several whole boards ahead of a `yxstop`.
const LINES_READ_AHEAD: usize = 2000;

/// How many `yxstop`s and `END`s are waiting. Each ends every search that was asked for before it.
#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicUsize>);

impl Stop {
    pub fn is_asked(&self) -> bool {
        self.0.load(Ordering::Relaxed) > 0
    }
}

pub struct Inbox {
    lines: Receiver<io::Result<String>>,
    pub stop: Stop,
}

impl Inbox {
    pub fn of_standard_input() -> Self {
        let ((sender, lines), stop) = (sync_channel(LINES_READ_AHEAD), Stop::default());
        let waiting = Arc::clone(&stop.0);
        thread::spawn(move || {
            let mut input = Lines::new(io::stdin().lock());
            while let Some(line) = input.next_line().transpose() {
                if line
                    .as_deref()
                    .is_ok_and(|it| is_word(it, "yxstop") || is_word(it, "end"))
                {
                    waiting.fetch_add(1, Ordering::Relaxed);
                }
                if sender.send(line).is_err() {
                    break;
                }
            }
        });
        Self { lines, stop }
    }

    /// The next line, or `None` at the end of input. A `yxstop` is skipped, as it has done its work
    /// by then.
    pub fn next_line(&self) -> io::Result<Option<String>> {
        for line in &self.lines {
            let line = line?;
            if !is_word(&line, "yxstop") {
                return Ok(Some(line));
            }
            self.stop.0.fetch_sub(1, Ordering::Relaxed);
        }
        Ok(None)
    }
}

fn is_word(line: &str, word: &str) -> bool {
    line.trim().eq_ignore_ascii_case(word)
}
