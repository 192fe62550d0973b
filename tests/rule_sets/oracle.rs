//! Exact values under any rule set, from nothing but `play` and `undo`.

use std::collections::HashMap;

use fastrand::Rng;
use tictactoe::{Cell, Game, Rules, Status};

use crate::positions::after;
use crate::settings;

/// Set-ups, each with how many moves may be left for brute force to see to the end.
const SMALL: [(&str, usize); 12] = [
    ("misere 3x3x3", 9),
    ("misere 4x4x3", 9),
    ("misere 4x4x4", 9),
    ("vanish 3x3x3", 18),
    ("vanish 4x3x3", 6),
    ("vanish 4x4x4", 4),
    ("gravity 7x6x4", 14),
    ("gravity 4x4x3", 16),
    ("gravity 6x5x5", 12),
    ("exact 4x4x3", 10),
    ("exact 6x4x4", 9),
    ("ultimate 9x9x3", 11),
];

#[derive(Default)]
pub struct Oracle(HashMap<(String, Vec<Cell>, String), i8>);

impl Oracle {
    /// 1, 0 or -1, for the player to move.
    pub fn value(&mut self, game: &Game) -> i8 {
        let key = key_of(game);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let mut best = -1;
        for cell in game.legal_moves() {
            if best < 1 {
                best = best.max(self.value_of(game, cell));
            }
        }
        self.0.insert(key, best);
        best
    }

    /// The same, if they play this cell.
    pub fn value_of(&mut self, game: &Game, cell: Cell) -> i8 {
        let next = after(game, cell);
        match next.status() {
            Status::Turn(_) => -self.value(&next),
            Status::Winner(winner) if game.status() == Status::Turn(winner) => 1,
            Status::Winner(_) => -1,
            _ => 0,
        }
    }
}

/// The same only for games that go on alike.
pub fn key_of(game: &Game) -> (String, Vec<Cell>, String) {
    let moves = game.moves();
    // Where marks vanish, their order and the number of moves matter. Each name has two letters.
    let history = match game.settings().rules() {
        Rules::Vanish => {
            let kept = moves.len().saturating_sub(4 * game.settings().in_a_row());
            format!("{}{}", moves.len(), &moves[kept..])
        }
        _ => game.status().to_string(),
    };
    (game.board(), game.legal_moves(), history)
}

/// Visits so many unfinished games of each small set-up.
pub fn each_small_game(count: usize, mut visit: impl FnMut(&Game, &mut Oracle)) {
    let mut random = Rng::with_seed(1);
    for (set_up, most_left) in SMALL {
        let mut oracle = Oracle::default();
        let tries = std::iter::repeat_with(|| late_game(set_up, most_left, &mut random));
        for game in tries.flatten().take(count) {
            visit(&game, &mut oracle);
        }
    }
}

fn late_game(set_up: &str, most_left: usize, random: &mut Rng) -> Option<Game> {
    let (mut game, left) = (
        Game::new(settings(set_up)),
        random.usize(most_left / 2..=most_left),
    );
    while moves_left(&game) > left {
        let mut cells = game.legal_moves();
        random.shuffle(&mut cells);
        let games = cells.into_iter().map(|cell| after(&game, cell));
        let mut unfinished = games.filter(|next| !next.status().is_over());
        let is_quiet = |next: &Game| {
            let wins = |cell| matches!(after(next, cell).status(), Status::Winner(_));
            !next.legal_moves().into_iter().any(wins)
        };
        // Towards the end threats are let through, so that there is something to see.
        let quiet = unfinished
            .clone()
            .filter(|_| moves_left(&game) > left + 2)
            .find(is_quiet);
        game = quiet.or_else(|| unfinished.next())?;
    }
    Some(game)
}

fn moves_left(game: &Game) -> usize {
    let marks = game.board().into_bytes();
    match game.settings().rules() {
        Rules::Vanish => 100 - game.moves().len() / 2,
        Rules::Ultimate => {
            let corners = (0..9).map(|board| board / 3 * 27 + board % 3 * 3);
            let lines = [
                (0, 1),
                (9, 1),
                (18, 1),
                (0, 9),
                (1, 9),
                (2, 9),
                (0, 10),
                (2, 8),
            ];
            let is_won = |corner: usize| {
                lines.iter().any(|(start, step)| {
                    let [a, b, c] = [0, 1, 2].map(|place| marks[corner + start + place * step]);
                    a != b'.' && a == b && b == c
                })
            };
            let open = corners.filter(|&corner| !is_won(corner));
            let cells =
                open.flat_map(|corner| (0..9).map(move |place| corner + place / 3 * 9 + place % 3));
            cells.filter(|&cell| marks[cell] == b'.').count()
        }
        _ => marks.iter().filter(|&&mark| mark == b'.').count(),
    }
}
