use super::lines::{K_OR_MORE, can_fill_a_stretch, lines_made, status_after};
use super::{Board, Cell, CellSet, Consequence, Overlay, Player, Setup, Status};
use super::{classic, exact, gravity, misere, renju, ultimate, vanish};
use crate::error::Restriction;

/// A kind of game. It reads and prints as its name, such as `gravity`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// K or more in a row wins.
    #[default]
    Classic,
    /// Whoever makes K or more in a row loses. It is for two players.
    Misere,
    /// A player keeps only their newest K marks. It is for two players, on up to 25 cells.
    Vanish,
    /// Only the lowest free cell of a column may be played.
    Gravity,
    /// Nine small boards, where a move sends the opponent to the board in its place. It is for two
    /// players.
    Ultimate,
    /// Exactly K in a row wins, and a longer line does not.
    Exact,
    /// Five in a row on 15x15 for two, where the starter may not make a longer line, two fours or
    /// two open threes.
    Renju,
}

impl Rules {
    pub(crate) fn outline(self) -> &'static Outline {
        self.rule_set().outline()
    }

    pub(super) fn rule_set(self) -> &'static dyn RuleSet {
        match self {
            Self::Classic => &classic::Classic,
            Self::Misere => &misere::Misere,
            Self::Vanish => &vanish::Vanish,
            Self::Gravity => &gravity::Gravity,
            Self::Ultimate => &ultimate::Ultimate,
            Self::Exact => &exact::Exact,
            Self::Renju => &renju::Renju,
        }
    }
}

/// Every rule set, the default first.
pub fn rule_sets() -> [Rules; 7] {
    use Rules::*;
    [Classic, Gravity, Ultimate, Vanish, Misere, Exact, Renju]
}

/// What holds of a rule set in every position.
pub(crate) struct Outline {
    pub name: &'static str,
    pub default_board: Board,
    pub boards: Boards,
    pub is_for_two: bool,
    /// Whether a move is a choice of column.
    pub is_by_column: bool,
    /// Whether a good plan is to threaten lines anywhere on the board.
    pub is_race_for_lines: bool,
    /// Whether the marks and the mover are all that there is to a position.
    pub is_told_by_marks: bool,
}

/// The boards that suit a rule set.
#[derive(Clone, Copy)]
pub(crate) enum Boards {
    Any,
    UpToCells(usize),
    OnlyDefault,
}

/// How a game for two ends from the empty board, if nobody errs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PerfectPlay {
    StarterWins,
    Draw,
    StarterLoses,
}

/// All that one kind of game decides for itself. What it leaves out is as in the classic game.
pub(super) trait RuleSet {
    fn outline(&self) -> &'static Outline;

    /// The result of perfect play, where it is known. The engine never reads this, and a test has
    /// the engine prove each result that has no source.
    fn perfect_play(&self, board: Board) -> Option<PerfectPlay>;

    /// Whether `best` keeps the exact value of every position on this board, in its time.
    fn is_mastered(&self, board: Board) -> bool;

    /// Why the mover may not play a cell, besides a mark on it.
    fn restriction(&self, _: &Setup, _: Cell) -> Option<Restriction> {
        None
    }

    /// The cells that show why a free cell is restricted.
    fn cells_behind_restriction(&self, _: &Setup, _: Cell) -> Vec<Cell> {
        Vec::new()
    }

    /// The free cells with no restriction.
    fn legal_cells(&self, setup: &Setup) -> CellSet {
        setup.sets.free
    }

    /// The cell that is played when a player points at this one.
    fn aim(&self, _: &Setup, cell: Cell) -> Cell {
        cell
    }

    fn status(&self, setup: &Setup) -> Status {
        let lines = self.winning_lines(setup);
        status_after(setup, lines.first().and_then(|line| setup.mark(line[0])))
    }

    /// Each line that ended the game, from end to end.
    fn winning_lines(&self, setup: &Setup) -> Vec<Vec<Cell>> {
        lines_made(setup, K_OR_MORE)
    }

    /// The marks that the winning lines stand for.
    fn winning_cells(&self, setup: &Setup) -> Vec<Cell> {
        self.winning_lines(setup).concat()
    }

    /// Whether it would do a player any good to fill this run of K cells.
    fn is_worth_filling(&self, _: &Setup, _: &[Cell], _: Player) -> bool {
        true
    }

    /// False only if a player could not win an unfinished game, even with the others' help.
    fn can_still_win(&self, setup: &Setup, player: Player) -> bool {
        can_fill_a_stretch(setup, player, &|stretch| {
            self.is_worth_filling(setup, stretch, player)
        })
    }

    /// What a legal move would do, besides placing its mark.
    fn consequence(&self, _: &Setup, _: Cell) -> Option<Consequence> {
        None
    }

    fn overlay(&self, _: &Setup) -> Overlay {
        Overlay::default()
    }

    /// The mark that the next move removes.
    fn leaving(&self, _: &Setup) -> Option<Cell> {
        None
    }

    /// The number of moves after which the game is drawn, if it is not when the board is full.
    fn move_limit(&self) -> Option<usize> {
        None
    }
}
