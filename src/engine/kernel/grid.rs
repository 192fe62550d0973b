//! A board's shape. A cell is its index, `row * width + column`.

pub const LONGEST_SIDE: usize = 20;
pub const LONGEST_LINE: usize = 8;
pub const MOST_PLAYERS: usize = 4;
/// The length of a table by cell. As it is a power of two, a mask makes any index safe.
pub const CELL_SLOTS: usize = LONGEST_SIDE.pow(2).next_power_of_two();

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

    /// What one step adds to an index. Each direction has two rays: against it, then along it.
    pub(super) fn step(self, ray: usize) -> isize {
        let (across, down) = heading(ray);
        down * self.width as isize + across
    }

    /// How many such steps from a cell stay on the board and could share a line with it.
    pub(super) fn room(self, cell: usize, ray: usize) -> usize {
        let before_the_edge = |at: usize, length: usize, along: isize| match along {
            0 => usize::MAX,
            ..0 => at,
            _ => length - 1 - at,
        };
        let (across, down) = heading(ray);
        before_the_edge(cell % self.width, self.width, across)
            .min(before_the_edge(cell / self.width, self.height, down))
            .min(self.in_a_row - 1)
    }
}

fn heading(ray: usize) -> (isize, isize) {
    let (across, down) = DIRECTIONS[ray / 2 % 4];
    let sign = if ray.is_multiple_of(2) { -1 } else { 1 };
    (across * sign, down * sign)
}
