//! Wins and forks, read from the board's text by code that the engine does not share.

use tictactoe::{Game, Status};

const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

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

    /// After a move by the one to move.
    pub fn after(&self, cell: usize) -> Self {
        let mut next = self.with(cell, self.players[0]);
        next.players.rotate_left(1);
        next
    }

    /// None for a player who does not move again.
    pub fn wins(&self, player: char) -> Vec<usize> {
        let wins = (self.turns_left(player) > 0).then(|| self.completing(player));
        wins.unwrap_or_default()
    }

    /// How many marks the player has in each line through a cell that they could still fill.
    pub fn lines(&self, cell: usize, player: char) -> Vec<usize> {
        let (x, y, length) = (
            cell as i32 % self.width,
            cell as i32 / self.width,
            self.in_a_row as i32,
        );
        let mut lines = Vec::new();
        for (across, down) in DIRECTIONS {
            for start in 1 - length..=0 {
                let line =
                    (start..start + length).map(|step| self.at(x + step * across, y + step * down));
                let count = |mark| line.clone().filter(|&other| other == Some(mark)).count();
                if count(player) + count('.') == self.in_a_row
                    && count('.') <= self.turns_left(player)
                {
                    lines.push(count(player));
                }
            }
        }
        lines
    }

    fn turns_left(&self, player: char) -> usize {
        let turns = self.players.iter().cycle().take(self.free().count());
        turns.filter(|&&mover| mover == player).count()
    }

    fn with(&self, cell: usize, player: char) -> Self {
        let mut next = self.clone();
        next.marks[cell] = player;
        next
    }

    fn completing(&self, player: char) -> Vec<usize> {
        let run = |cell: usize, across: i32, down: i32| {
            let (x, y) = (cell as i32 % self.width, cell as i32 / self.width);
            let places = (1..).map(|step| (x + step * across, y + step * down));
            places
                .take_while(|&(x, y)| self.at(x, y) == Some(player))
                .count()
        };
        let completes = |&cell: &usize| {
            let mut directions = DIRECTIONS.into_iter();
            directions.any(|(x, y)| run(cell, x, y) + 1 + run(cell, -x, -y) >= self.in_a_row)
        };
        self.free().filter(completes).collect()
    }

    /// The cells that leave two winning cells or more, for a player who has none and two turns left.
    pub fn forks(&self, player: char) -> Vec<usize> {
        let is_fork = |&cell: &usize| {
            self.turns_left(player) > 1 && self.with(cell, player).completing(player).len() > 1
        };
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
