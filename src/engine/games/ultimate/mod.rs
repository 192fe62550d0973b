//! Nine small boards, where a move sends the opponent to the board in its place.

mod odds;

use crate::engine::generic::{Known, Ranked, State, Tree};
use crate::engine::kernel::bits::{mix, ones};
use crate::rules::TRIPLES;
use odds::{ALL_PLACES, Odds, PLACE_VALUES, Tables};

const PROVABLE_CELLS: usize = 26;

// The figures here and in `odds.rs` come from self-play.
/// The mover's chances of a line grow by these shares: for the turn, for a board that they can
/// take, and for a choice of boards.
const TEMPO: f32 = 0.15;
const CAPTURE: f32 = 0.3;
const FREE_CHOICE: f32 = 0.8;
/// The weight of a draw, against which both players' chances are weighed.
const DRAWS: f32 = 0.2;
/// The estimate of a game that is as good as won.
const SURE_WIN: f32 = 1000.0;
/// A move's priority for taking a whole board. It loses as much by giving a choice of boards.
const BOARD_PRIORITY: f32 = 300.0;

#[derive(Clone, Copy)]
struct Position {
    /// Each small board's number. A won board has the same number whatever else it holds.
    boards: [u16; 9],
    /// Sets of boards: each player's, those that are open, and those that the mover may play in.
    won: [u16; 2],
    open: u16,
    allowed: u16,
    mover: u8,
    is_won: bool,
}

pub struct Ultimate {
    tables: &'static Tables,
    now: Position,
    earlier: Vec<Position>,
}

fn cell_at(board: usize, place: usize) -> usize {
    (board / 3 * 3 + place / 3) * 9 + board % 3 * 3 + place % 3
}

/// A cell's small board, and its place in that board.
fn split(cell: usize) -> (usize, usize) {
    let (column, row) = (cell % 9, cell / 9);
    (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3)
}

impl Ultimate {
    pub fn new(first: usize) -> Self {
        let now = Position {
            boards: [0; 9],
            won: [0; 2],
            open: ALL_PLACES,
            allowed: ALL_PLACES,
            mover: first as u8,
            is_won: false,
        };
        Self {
            tables: Tables::get(),
            now,
            earlier: Vec::new(),
        }
    }

    fn odds(&self, board: usize) -> &Odds {
        &self.tables.odds[usize::from(self.now.boards[board])]
    }

    fn cells(&self, boards: u16, places: impl Fn(&Odds) -> u16) -> impl Iterator<Item = usize> {
        ones(boards.into()).flat_map(move |board| {
            ones(places(self.odds(board)).into()).map(move |place| cell_at(board, place))
        })
    }

    /// The boards that would win the game for a player.
    fn deciding(&self, player: usize) -> u16 {
        self.tables.completing[usize::from(self.now.won[player] & ALL_PLACES)]
    }

    fn winning_moves(&self) -> impl Iterator<Item = usize> {
        let mover = self.mover();
        self.cells(self.now.allowed & self.deciding(mover), move |odds| {
            odds.takers[mover]
        })
    }

    /// What a mark adds to the player's lead in its small board.
    #[inline(always)]
    fn gain(&self, board: usize, place: usize, player: usize) -> f32 {
        let number = self.now.boards[board] + PLACE_VALUES[place] * (player as u16 + 1);
        let lead = |odds: &Odds| odds.chances[player] - odds.chances[player ^ 1];
        lead(&self.tables.odds[usize::from(number)]) - lead(self.odds(board))
    }
}

impl Tree for Ultimate {
    fn mover(&self) -> usize {
        usize::from(self.now.mover & 1)
    }

    fn moves_left(&self) -> usize {
        (0..9)
            .map(|board| self.odds(board).free.count_ones() as usize)
            .sum()
    }

    fn key(&self) -> u64 {
        let Position {
            boards: [last, boards @ ..],
            allowed,
            mover,
            ..
        } = self.now;
        let word = |numbers: &[u16]| {
            numbers
                .iter()
                .fold(0, |word, &number| word << 16 | u64::from(number))
        };
        let rest = word(&[1, last, allowed, mover.into()]);
        mix(mix(mix(rest) ^ word(&boards[..4])) ^ word(&boards[4..]))
    }

    fn make(&mut self, cell: usize) {
        self.earlier.push(self.now);
        let ((board, place), mover) = (split(cell), self.mover());
        let digit = mover as u16 + 1;
        if self.odds(board).takers[mover] >> place & 1 != 0 {
            self.now.is_won = self.deciding(mover) >> board & 1 != 0;
            self.now.won[mover] |= 1 << board;
            self.now.boards[board] = PLACE_VALUES.iter().sum::<u16>() * digit;
        } else {
            self.now.boards[board] += PLACE_VALUES[place] * digit;
        }
        self.now.open &= !(u16::from(self.odds(board).free == 0) << board);
        let sent_to = self.now.open & 1 << place;
        self.now.allowed = if sent_to == 0 { self.now.open } else { sent_to };
        self.now.mover ^= 1;
    }

    fn unmake(&mut self) {
        self.now = self.earlier.pop().unwrap_or(self.now);
    }

    fn known(&self) -> Option<Known> {
        let (winner, plies) = match self.now.is_won {
            true => (self.mover() ^ 1, 0),
            false if self.now.open == 0 => return Some(Known::Draw),
            false if self.now.allowed & self.deciding(self.mover()) == 0 => return None,
            false => self.winning_moves().next().map(|_| (self.mover(), 1))?,
        };
        Some(Known::Win { winner, plies })
    }

    fn list(&self, moves: &mut Vec<Ranked>) {
        let mover = self.mover();
        for board in ones(self.now.allowed.into()) {
            for place in ones(self.odds(board).free.into()) {
                let gives_choice = f32::from(self.now.open >> place & 1 == 0);
                let priority = BOARD_PRIORITY * (self.gain(board, place, mover) - gives_choice);
                moves.push((priority as i32, cell_at(board, place)));
            }
        }
    }

    fn can_win(&self, player: usize) -> bool {
        let can_be_had = |&board: &u8| self.odds(board.into()).chances[player] > 0.0;
        TRIPLES.iter().any(|triple| triple.iter().all(can_be_had))
    }
}

impl State for Ultimate {
    fn legal_moves(&self) -> Vec<usize> {
        self.cells(self.now.allowed, |odds| odds.free).collect()
    }

    /// Only the mover has winning cells, as where the opponent may play depends on the next move.
    fn winning_cells(&self, player: usize) -> Vec<usize> {
        self.winning_moves()
            .filter(|_| player == self.mover())
            .collect()
    }

    /// Each line of boards counts by the chance of getting all three.
    fn estimate(&self, player: usize) -> i32 {
        let mover = self.mover();
        let chances: [_; 9] = std::array::from_fn(|board| self.odds(board).chances);
        let mut lines = [0.0; 2];
        for triple in &TRIPLES {
            let [a, b, c] = triple.map(|board| chances[usize::from(board)]);
            lines = [0, 1].map(|side| lines[side] + a[side] * b[side] * c[side]);
        }
        let (own, other) = (lines[mover], lines[mover ^ 1]);
        let can_take =
            ones(self.now.allowed.into()).any(|board| self.odds(board).takers[mover] != 0);
        let has_choice = self.now.allowed.count_ones() > 1;
        let own = own
            * (1.0 + TEMPO + CAPTURE * f32::from(can_take) + FREE_CHOICE * f32::from(has_choice));
        let lead = (SURE_WIN * (own - other) / (own + other + DRAWS)) as i32;
        if player == mover { lead } else { -lead }
    }

    fn glance(&self, cell: usize, player: usize) -> i32 {
        let (board, place) = split(cell);
        let decides = self.deciding(player) >> board & self.odds(board).takers[player] >> place & 1;
        (100.0 * self.gain(board, place, player)) as i32 + 1000 * i32::from(decides)
    }

    fn is_small(&self) -> bool {
        self.moves_left() <= PROVABLE_CELLS
    }
}
