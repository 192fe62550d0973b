//! The `MESSAGE` lines in which a search tells the manager how far it has got.

use std::io::{self, Write};

use tictactoe::Settings;
use tictactoe::internal::kernel::{DECIDED, Progress, WIN};

use crate::brain::named;

pub fn send(progress: &Progress, settings: Settings) {
    let Progress { depth, nodes, .. } = progress;
    let score = match progress.score {
        score if score >= DECIDED => format!("+M{}", WIN - score),
        score if score <= -DECIDED => format!("-M{}", WIN + score),
        score => format!("{score:+}"),
    };
    let cells = progress.line.iter().flat_map(|&cell| settings.cell(cell));
    let line = Vec::from_iter(cells.map(named)).join(" ");
    // If the manager has gone, writing the move will tell.
    let _ = writeln!(
        io::stdout(),
        "MESSAGE depth {depth} score {score} nodes {nodes} line {line}"
    );
}
