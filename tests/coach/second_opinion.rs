//! Wins and forks, read from the board's text by code that the engine does not share.

use tictactoe::{Game, Status};

#[derive(Clone)]
pub struct Marks {
    marks: Vec<char>,
    width: i32,
    in_a_row: usize,
    /// In order of play, from the one to move.
    pub players: Vec<char>,
}

impl Marks {
    pub fn of(game: &Game) -> Self {
        let (settings, Status::Turn(mover)) = (game.settings(), game.status()) else {
            panic!("the game is over");
        };
        let seats = ('A'..).take(settings.players()).cycle();
        let from_mover = seats.skip_while(|seat| seat.to_string() != mover.to_string());
        Self {
            marks: game.board().chars().collect(),
            width: settings.width() as i32,
            in_a_row: settings.in_a_row(),
            players: from_mover.take(settings.players()).collect(),
        }
    }

    pub fn with(&self, cell: usize, player: char) -> Self {
        let mut next = self.clone();
        next.marks[cell] = player;
        next
    }

    pub fn wins(&self, player: char) -> Vec<usize> {
        let run = |cell: usize, across: i32, down: i32| {
            let (x, y) = (cell as i32 % self.width, cell as i32 / self.width);
            let places = (1..).map(|step| (x + step * across, y + step * down));
            places
                .take_while(|&(x, y)| self.at(x, y) == Some(player))
                .count()
        };
        let completes = |&cell: &usize| {
            let mut directions = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
            directions.any(|(x, y)| run(cell, x, y) + 1 + run(cell, -x, -y) >= self.in_a_row)
        };
        self.free().filter(completes).collect()
    }

    /// The cells that leave two winning cells or more, for a player who has none.
    pub fn forks(&self, player: char) -> Vec<usize> {
        let is_fork = |&cell: &usize| self.with(cell, player).wins(player).len() > 1;
        self.free().filter(is_fork).collect()
    }

    fn free(&self) -> impl Iterator<Item = usize> {
        (0..self.marks.len()).filter(|&cell| self.marks[cell] == '.')
    }

    fn at(&self, x: i32, y: i32) -> Option<char> {
        let is_inside = (0..self.width).contains(&x) && y >= 0;
        is_inside.then(|| self.marks.get((y * self.width + x) as usize).copied())?
    }
}
