use std::fmt::{self, Display};

use crate::analysis::Task;
use crate::record::{replay, write_moves};
use crate::rules::{Position, Settings};

/// An unfinished game for two, and what is asked of the player to move. As text, it is the task,
/// the rules, the board, who started and the moves: `win2-classic-3x3x3-A-b2b1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position that the puzzle starts from.
    pub position: Position,
    /// What the player to move must do.
    pub task: Task,
}

impl Puzzle {
    /// Reads a puzzle from its text. It does not check that the task can be done.
    pub fn read(text: &str) -> Option<Self> {
        let (task, rules, board, first, moves) = match *text.split('-').collect::<Vec<_>>() {
            [task, rules, board, first] => (task, rules, board, first, ""),
            [task, rules, board, first, moves] => (task, rules, board, first, moves),
            _ => return None,
        };
        let settings = Settings::read(Some(rules.into()), Some(board.into())).ok()?;
        let position = replay(settings.with_first(first.parse().ok()?).ok()?, moves).ok()?;
        let length = |word| {
            task.strip_prefix(word)?
                .parse()
                .ok()
                .filter(|&moves| moves > 0)
        };
        let task = match task {
            "keep" => Task::KeepWin,
            "hold" => Task::HoldDraw,
            _ => match length("win") {
                Some(moves) => Task::Win { moves },
                None => Task::Stop {
                    moves: length("stop")?,
                },
            },
        };
        (!position.status().is_over()).then_some(Self { position, task })
    }

    /// What a chapter is sorted by: the plies that a solver must see ahead, then the cells of the
    /// board, then the moves that have been made on it.
    pub fn difficulty(&self) -> [usize; 3] {
        let plies = match self.task {
            Task::Win { moves } => 2 * usize::from(moves) - 1,
            Task::Stop { moves } => 2 * usize::from(moves),
            Task::KeepWin | Task::HoldDraw => self.position.moves_left(),
        };
        let cells = self.position.settings().board().cell_count();
        [plies, cells, self.position.moves().len()]
    }
}

impl Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.task {
            Task::Win { moves } => write!(f, "win{moves}"),
            Task::Stop { moves } => write!(f, "stop{moves}"),
            Task::KeepWin => f.write_str("keep"),
            Task::HoldDraw => f.write_str("hold"),
        }?;
        let (settings, moves) = (self.position.settings(), write_moves(self.position.moves()));
        let (rules, board, first) = (settings.rules(), settings.board(), settings.first());
        // A chat would leave a dash at the end out of the link.
        let dash = if moves.is_empty() { "" } else { "-" };
        write!(f, "-{rules}-{board}-{first}{dash}{moves}")
    }
}
