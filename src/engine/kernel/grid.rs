//! A board's shape. A cell is its index, `row * width + column`.

pub const LONGEST_SIDE: usize = 20;
pub const LONGEST_LINE: usize = 8;
pub const MOST_PLAYERS: usize = 4;

/// Across, down and the two diagonals, as so many columns and rows.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

#[derive(Clone, Copy)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
    pub in_a_row: usize,
}

impl Grid {
    pub fn cell_count(self) -> usize {
        self.width * self.height
    }

    /// What one step adds to an index: against a direction for `side` 0, along it for 1.
    pub(super) fn step(self, direction: usize, side: usize) -> isize {
        let (across, down) = DIRECTIONS[direction];
        let along = down * self.width as isize + across;
        if side == 0 { -along } else { along }
    }

    /// How many such steps from a cell stay on the board and could share a line with it.
    pub(super) fn room(self, cell: usize, direction: usize, side: usize) -> usize {
        let before_the_edge = |at: usize, length: usize, along: isize| match along {
            0 => usize::MAX,
            _ if (along > 0) == (side == 0) => at,
            _ => length - 1 - at,
        };
        let (across, down) = DIRECTIONS[direction];
        before_the_edge(cell % self.width, self.width, across)
            .min(before_the_edge(cell / self.width, self.height, down))
            .min(self.in_a_row - 1)
    }
}
