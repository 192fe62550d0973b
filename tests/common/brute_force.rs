//! Exact values of two-player positions, by a search that shares no code with the engine.

use std::collections::HashMap;

use tictactoe::{Cell, Game, Settings, Status};

use crate::positions::after;

/// Tries every move. Its only short cuts are to remember positions and to stop at a win.
pub struct BruteForce {
    lines_through: Vec<Vec<u128>>,
    known: HashMap<(u128, u128, bool), bool>,
}

impl BruteForce {
    pub fn new(settings: Settings) -> Self {
        let (width, height) = (settings.width() as i32, settings.height() as i32);
        let mut lines_through = vec![Vec::new(); (width * height) as usize];
        for start in 0..width * height {
            for (across, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
                let line = (0..settings.in_a_row() as i32)
                    .map(|step| (start % width + step * across, start / width + step * down));
                if line
                    .clone()
                    .all(|(x, y)| (0..width).contains(&x) && y < height)
                {
                    let cells = line.map(|(x, y)| (y * width + x) as usize);
                    let mask = cells.clone().map(|cell| 1 << cell).sum();
                    cells.for_each(|cell| lines_through[cell].push(mask));
                }
            }
        }
        let known = HashMap::new();
        Self {
            lines_through,
            known,
        }
    }

    /// 1, 0 or -1, for the player to move.
    pub fn value(&mut self, game: &Game) -> i8 {
        let moves = game.legal_moves().into_iter();
        moves.map(|cell| self.value_of(game, cell)).max().unwrap()
    }

    /// The same, if they play this cell.
    pub fn value_of(&mut self, game: &Game, cell: Cell) -> i8 {
        let game = after(game, cell);
        let Status::Turn(next) = game.status() else {
            return i8::from(game.status() != Status::Draw);
        };
        let (mut mover, mut other) = (0, 0);
        for (cell, mark) in game
            .board()
            .chars()
            .enumerate()
            .filter(|&(_, mark)| mark != '.')
        {
            *if mark.to_string() == next.to_string() {
                &mut mover
            } else {
                &mut other
            } |= 1 << cell;
        }
        i8::from(self.wins(other, mover, false)) - i8::from(self.wins(mover, other, true))
    }

    fn wins(&mut self, attacker: u128, defender: u128, attacks: bool) -> bool {
        if let Some(&known) = self.known.get(&(attacker, defender, attacks)) {
            return known;
        }
        let cells = 0..self.lines_through.len();
        let free: Vec<_> = cells
            .filter(|cell| (attacker | defender) >> cell & 1 == 0)
            .collect();
        let own = if attacks { attacker } else { defender };
        let completes = |&cell: &usize| {
            self.lines_through[cell]
                .iter()
                .any(|line| line & !own == 1 << cell)
        };
        let wins = match attacks {
            _ if free.is_empty() => false,
            _ if free.iter().any(completes) => attacks,
            true => free
                .iter()
                .any(|cell| self.wins(attacker | 1 << cell, defender, false)),
            false => free
                .iter()
                .all(|cell| self.wins(attacker, defender | 1 << cell, true)),
        };
        self.known.insert((attacker, defender, attacks), wins);
        wins
    }
}
