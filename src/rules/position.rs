use super::{Cell, DIRECTIONS, Diagram, Player, Settings};
use crate::error::Error;

/// Where a game stands. It prints as `Turn: Player A`, `Winner: Player A` or `Draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// This player is to move.
    Turn(Player),
    /// This player has made a line.
    Winner(Player),
    /// The board is full and nobody has won.
    Draw,
}

impl Status {
    /// Whether the game has ended.
    pub fn is_over(self) -> bool {
        !matches!(self, Self::Turn(_))
    }
}

/// Settings and the legal moves made under them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    settings: Settings,
    moves: Vec<Cell>,
    marks: Vec<Option<Player>>,
}

impl Position {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            moves: Vec::new(),
            marks: vec![None; settings.board().cell_count()],
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Who holds each cell, in index order.
    pub fn marks(&self) -> &[Option<Player>] {
        &self.marks
    }

    pub fn diagram(&self) -> Diagram {
        Diagram {
            settings: self.settings,
            marks: self.marks.clone(),
            mover: self.settings.mover(self.moves.len()),
        }
    }

    pub fn status(&self) -> Status {
        let turn = self.moves.len();
        // A line comes before a full board: the last cell can win.
        if self.winning_lines().next().is_some() {
            Status::Winner(self.settings.mover(turn - 1))
        } else if turn == self.marks.len() {
            Status::Draw
        } else {
            Status::Turn(self.settings.mover(turn))
        }
    }

    pub fn legal_moves(&self) -> Vec<Cell> {
        if self.status().is_over() {
            return Vec::new();
        }
        let cells = self.settings.board().cells();
        cells.filter(|&cell| self.mark(cell).is_none()).collect()
    }

    /// Each winning line in full, from end to end. All pass through the last move.
    pub fn winning_lines(&self) -> impl Iterator<Item = Vec<Cell>> {
        let board = self.settings.board();
        DIRECTIONS.into_iter().filter_map(move |(across, down)| {
            let last = *self.moves.last()?;
            let same_mark = |cell: &Cell| self.mark(*cell) == self.mark(last);
            let start = board
                .ray(last, (-across, -down))
                .take_while(same_mark)
                .last()?;
            let line = || board.ray(start, (across, down)).take_while(same_mark);
            (line().count() >= board.in_a_row()).then(|| line().collect())
        })
    }

    /// Whether the game is unfinished, yet nobody could make a line even with the others' help.
    pub fn is_dead(&self) -> bool {
        let mut turns_left = [0; Player::COUNT];
        for turn in self.moves.len()..self.marks.len() {
            turns_left[self.settings.mover(turn).index()] += 1;
        }
        let can_be_filled = |stretch| {
            let (mut held, mut free) = ([0; Player::COUNT], 0);
            for cell in stretch {
                match self.mark(cell) {
                    Some(player) => held[player.index()] += 1,
                    None => free += 1,
                }
            }
            let mut players = held.into_iter().zip(turns_left);
            players.any(|(held, turns)| held + free == self.settings.in_a_row() && free <= turns)
        };
        !self.status().is_over() && !self.settings.board().stretches().any(can_be_filled)
    }

    pub fn set_undo_limit(&mut self, limit: Option<usize>) -> Result<(), Error> {
        self.settings = self.settings.with_undo_limit(limit)?;
        Ok(())
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), Error> {
        let index = self.settings.index(cell)?;
        let Status::Turn(player) = self.status() else {
            return Err(Error::played_after_the_end(cell));
        };
        if self.marks[index].is_some() {
            return Err(Error::taken(cell));
        }
        self.marks[index] = Some(player);
        self.moves.push(cell);
        Ok(())
    }

    /// Keeps the first `turns` moves, and returns the rest in order of play.
    pub fn rewind(&mut self, turns: usize) -> Vec<Cell> {
        let removed = self.moves.split_off(turns.min(self.moves.len()));
        for &cell in &removed {
            self.marks[self.settings.board().offset(cell)] = None;
        }
        removed
    }

    pub fn mark(&self, cell: Cell) -> Option<Player> {
        self.marks[self.settings.board().offset(cell)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn classic(indices: &[usize]) -> Position {
        let mut position = Position::new(Settings::default());
        for &index in indices {
            position
                .play(position.settings.cell(index).unwrap())
                .unwrap();
        }
        position
    }

    /// Plays `line` for each player in turn, while the other plays elsewhere.
    fn assert_wins_for_both(line: [usize; 3]) {
        let [a, b, c] = line;
        let rest: Vec<_> = (0..9).filter(|index| !line.contains(index)).collect();
        let for_a = vec![a, rest[0], b, rest[1], c];
        let for_b = vec![rest[0], a, rest[1], b, rest[5], c];
        for (moves, winner) in [(for_a, Player::A), (for_b, Player::B)] {
            let position = classic(&moves);
            assert_eq!(position.status(), Status::Winner(winner));
            let cells = line.map(|index| position.settings.cell(index).unwrap());
            assert_eq!(position.winning_lines().collect::<Vec<_>>(), [cells]);
        }
    }

    #[test]
    fn each_row_wins() {
        for line in [[0, 1, 2], [3, 4, 5], [6, 7, 8]] {
            assert_wins_for_both(line);
        }
    }

    #[test]
    fn each_column_wins() {
        for line in [[0, 3, 6], [1, 4, 7], [2, 5, 8]] {
            assert_wins_for_both(line);
        }
    }

    #[test]
    fn both_diagonals_win() {
        assert_wins_for_both([0, 4, 8]);
        assert_wins_for_both([2, 4, 6]);
    }

    #[test]
    fn a_line_does_not_wrap_round_an_edge() {
        assert_eq!(classic(&[1, 7, 2, 8, 3]).status(), Status::Turn(Player::B));
        assert_eq!(classic(&[0, 7, 2, 8, 4]).status(), Status::Turn(Player::B));
    }

    fn can_anyone_win(position: &mut Position) -> bool {
        let turn = position.moves.len();
        position.legal_moves().into_iter().any(|cell| {
            position.play(cell).unwrap();
            let can_win =
                matches!(position.status(), Status::Winner(_)) || can_anyone_win(position);
            position.rewind(turn);
            can_win
        })
    }

    #[test]
    fn a_position_is_dead_exactly_when_no_way_of_playing_on_makes_a_line() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut seen = [0; 2];
        for _ in 0..600 {
            let board = Settings::new(4, random.usize(3..=5), random.usize(3..=4)).unwrap();
            let mut position = Position::new(board.with_players(random.usize(2..=4)).unwrap());
            while let Some(cell) = random.choice(position.legal_moves()) {
                if position.legal_moves().len() <= 6 {
                    assert_eq!(
                        position.is_dead(),
                        !can_anyone_win(&mut position),
                        "{position:?}"
                    );
                    seen[usize::from(position.is_dead())] += 1;
                }
                position.play(cell).unwrap();
            }
            assert!(!position.is_dead());
        }
        assert!(seen.iter().all(|&count| count > 300), "{seen:?}");
    }

    #[test]
    fn one_mark_can_finish_two_lines() {
        let position = classic(&[0, 1, 2, 3, 6, 5, 8, 7, 4]);
        assert_eq!(position.winning_lines().count(), 2);
    }
}
