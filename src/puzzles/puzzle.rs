use std::fmt::{self, Display};

use crate::analysis::Task;
use crate::record::{read_marks, replay, write_marks, write_moves};
use crate::rules::{Position, Settings};

/// Stands for a free cell among marks that were set up, as dots keep the puzzles of a set apart.
const FREE: &str = "o";

/// An unfinished game for two, and what is asked of the player to move. As text, it is the task,
/// the rules, the board, who started, any marks that were set up, and the moves:
/// `win2-classic-3x3x3-A-b2b1`.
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
        let parts = Vec::from_iter(text.split('-'));
        let ([task, rules, board, first], rest) =
            parts.split_first_chunk().map(|(&it, rest)| (it, rest))?;
        let (marks, moves) = match *rest {
            [] => (None, ""),
            [moves] if moves.contains(char::is_numeric) => (None, moves),
            [marks] => (Some(marks), ""),
            [marks, moves] => (Some(marks), moves),
            _ => return None,
        };
        let marks = marks
            .map(|it| read_marks(&it.replace(FREE, ".")))
            .transpose()
            .ok()?;
        let settings = Settings::read(Some(rules.into()), Some(board.into())).ok()?;
        let settings = settings.with_first(first.parse().ok()?).ok()?;
        let position = replay(
            Position::checked_start(settings, marks.as_ref()).ok()?,
            moves,
        )
        .ok()?;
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
        write!(f, "-{rules}-{board}-{first}")?;
        if let Some(marks) = self.position.start() {
            write!(f, "-{}", write_marks(marks).replace('.', FREE))?;
        }
        // A chat would leave a dash at the end out of the link.
        let dash = if moves.is_empty() { "" } else { "-" };
        write!(f, "{dash}{moves}")
    }
}
