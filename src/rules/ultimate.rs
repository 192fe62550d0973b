//! Nine small boards. A move's place in its small board sends the opponent to the small board in
//! that place, or to any open one if that is closed. Three won boards in a line win.

use std::array;

use serde::{Deserialize, Serialize};

use super::rule_set::{Boards, Outline, PerfectPlay, RuleSet};
use super::{Access, Board, Cell, CellSet, Consequence, Overlay, Player, Setup, Status, classic};
use crate::error::{BoardPlace, Restriction};

/// The lines among nine places, which are counted row by row.
pub(crate) const TRIPLES: [[u8; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];
const CENTRE: u8 = 4;

/// The same lines as sets, with a bit for each place.
pub(crate) const TRIPLE_MASKS: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// Whether each set of places holds a line.
pub(crate) static HAS_LINE: [bool; 512] = {
    let (mut table, mut step) = ([false; 512], 0);
    while step < 512 * 8 {
        let (set, line) = (step / 8, TRIPLE_MASKS[step % 8] as usize);
        table[set] |= set & line == line;
        step += 1;
    }
    table
};

/// One of the nine small boards, by its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SmallBoard(pub(crate) u8);

impl SmallBoard {
    pub(crate) fn of(cell: Cell) -> Self {
        Self(cell.row() / 3 * 3 + cell.column() / 3)
    }

    /// The small board whose place matches this cell's place in its own board.
    pub(crate) fn in_place_of(cell: Cell) -> Self {
        Self(cell.row() % 3 * 3 + cell.column() % 3)
    }

    pub(crate) fn cell(self, place: u8) -> Cell {
        Cell::new(self.0 % 3 * 3 + place % 3, self.0 / 3 * 3 + place / 3)
    }

    fn lines(self) -> [[Cell; 3]; 8] {
        TRIPLES.map(|triple| triple.map(|place| self.cell(place)))
    }

    /// Those of its places that are in a set, with a bit for each.
    fn places_in(self, set: &CellSet) -> u16 {
        let corner = self.cell(0);
        let rows = &set.rows()[corner.row().into()..][..3];
        let band = |row: usize| (rows[row] >> corner.column() & 0b111) << (3 * row);
        (band(0) | band(1) | band(2)) as u16
    }

    fn access(self, setup: &Setup) -> Access {
        let has_line = |player: &Player| {
            let held = self.places_in(&setup.sets.held[player.index()]);
            HAS_LINE[usize::from(held)]
        };
        match [Player::A, Player::B].into_iter().find(has_line) {
            Some(owner) => Access::Won(owner),
            None if self.places_in(&setup.sets.free) == 0 => Access::Full,
            None => Access::Waiting,
        }
    }

    fn is_open(self, setup: &Setup) -> bool {
        self.access(setup) == Access::Waiting
    }

    fn owner(self, setup: &Setup) -> Option<Player> {
        match self.access(setup) {
            Access::Won(owner) => Some(owner),
            _ => None,
        }
    }

    fn can_become(self, setup: &Setup, player: Player) -> bool {
        let has_room = |line: &[Cell; 3]| setup.lack(line, player).is_some();
        self.owner(setup) != Some(player.opponent()) && self.lines().iter().any(has_room)
    }
}

fn holder([first, second, third]: [Option<Player>; 3]) -> Option<Player> {
    first.filter(|_| first == second && second == third)
}

/// The board that the mover must play in, unless they may choose.
fn target(setup: &Setup) -> Option<SmallBoard> {
    let sent_to = SmallBoard::in_place_of(*setup.moves.last()?);
    sent_to.is_open(setup).then_some(sent_to)
}

fn won_triples(setup: &Setup) -> Vec<[SmallBoard; 3]> {
    let owners: [_; 9] = array::from_fn(|place| SmallBoard(place as u8).owner(setup));
    let is_won =
        |triple: &[u8; 3]| holder(triple.map(|place| owners[usize::from(place)])).is_some();
    let won = TRIPLES.into_iter().filter(is_won);
    won.map(|triple| triple.map(SmallBoard)).collect()
}

pub(super) struct Ultimate;

impl RuleSet for Ultimate {
    fn outline(&self) -> &'static Outline {
        const OUTLINE: Outline = Outline {
            name: "ultimate",
            default_board: Board::fixed(9, 9, 3),
            boards: Boards::OnlyDefault,
            is_for_two: true,
            is_race_for_lines: false,
            is_told_by_marks: false,
            ..classic::OUTLINE
        };
        &OUTLINE
    }

    /// The published win for the starter is under other rules, which keep a won board open.
    fn perfect_play(&self, _: Board) -> Option<PerfectPlay> {
        None
    }

    fn is_mastered(&self, _: Board) -> bool {
        false
    }

    fn restriction(&self, setup: &Setup, cell: Cell) -> Option<Restriction> {
        let own = SmallBoard::of(cell);
        match target(setup) {
            _ if setup.mark(cell).is_some() => None,
            Some(target) => (target != own).then_some(Restriction::SentTo {
                board: BoardPlace(target.0),
            }),
            None => (!own.is_open(setup)).then_some(Restriction::ClosedBoard {
                board: BoardPlace(own.0),
            }),
        }
    }

    fn legal_cells(&self, setup: &Setup) -> CellSet {
        let mut playable = CellSet::default();
        let mut add = |board: SmallBoard| playable.add_square(&setup.sets.free, board.cell(0), 3);
        match target(setup) {
            Some(board) => add(board),
            None => (0..9)
                .map(SmallBoard)
                .filter(|it| it.is_open(setup))
                .for_each(add),
        }
        playable
    }

    fn status(&self, setup: &Setup) -> Status {
        // Only a move that closes its board can end the game.
        let last = setup.moves.last();
        if last.is_some_and(|&cell| SmallBoard::of(cell).is_open(setup)) {
            return Status::Turn(setup.mover());
        }
        let triples = won_triples(setup);
        match triples.first().and_then(|triple| triple[0].owner(setup)) {
            Some(winner) => Status::Winner(winner),
            None if (0..9).any(|place| SmallBoard(place).is_open(setup)) => {
                Status::Turn(setup.mover())
            }
            None => Status::Draw,
        }
    }

    /// Each winning line runs through the centres of its boards.
    fn winning_lines(&self, setup: &Setup) -> Vec<Vec<Cell>> {
        let centres = |triple: [SmallBoard; 3]| triple.map(|board| board.cell(CENTRE)).to_vec();
        won_triples(setup).into_iter().map(centres).collect()
    }

    /// The cells of the lines that took the winning boards.
    fn winning_cells(&self, setup: &Setup) -> Vec<Cell> {
        let mut cells = Vec::new();
        for board in won_triples(setup).as_flattened() {
            for line in board.lines() {
                if holder(line.map(|cell| setup.mark(cell))).is_some() {
                    cells.extend(line);
                }
            }
        }
        cells
    }

    fn is_worth_filling(&self, setup: &Setup, stretch: &[Cell], _: Player) -> bool {
        let board = SmallBoard::of(stretch[0]);
        stretch.iter().all(|&cell| SmallBoard::of(cell) == board) && board.is_open(setup)
    }

    fn can_still_win(&self, setup: &Setup, player: Player) -> bool {
        let can_be_had = |&place: &u8| SmallBoard(place).can_become(setup, player);
        TRIPLES.iter().any(|triple| triple.iter().all(can_be_had))
    }

    fn consequence(&self, setup: &Setup, cell: Cell) -> Option<Consequence> {
        let (mut after, own) = (setup.clone(), SmallBoard::of(cell));
        after.make(cell);
        Some(Consequence::Sends {
            is_last: self.status(&after).is_over(),
            to: target(&after),
            takes: own.owner(&after).map(|_| own),
        })
    }

    fn overlay(&self, setup: &Setup) -> Overlay {
        let (target, goes_on) = (target(setup), !self.status(setup).is_over());
        let stands = |board: SmallBoard| match board.access(setup) {
            Access::Waiting if goes_on && target.is_none_or(|it| it == board) => {
                (board, Access::Playable)
            }
            access => (board, access),
        };
        Overlay {
            small_boards: (0..9).map(SmallBoard).map(stands).collect(),
            ..Overlay::default()
        }
    }
}
