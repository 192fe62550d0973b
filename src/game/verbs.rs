use super::searches::{self, Oversight, TABLE_BYTES, choose_move};
use super::{Hint, SearchOptions};
use crate::analysis::{Candidate, Solution};
use crate::error::Error;
use crate::record::{
    Cursor, GameRecord, Header, ReadOptions, RecordFile, RecordFormat, decode_record, read_marks,
    replay, write_marks, write_moves,
};
use crate::rules::{Cell, Player, Position, Rules, Settings, Status};

/// One game of k in a row. A refused call leaves it unchanged.
#[derive(Clone, Debug, Eq)]
pub struct Game {
    record: GameRecord,
    /// It is always at the end of the main line.
    cursor: Cursor,
    undos_spent: usize,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.position() == other.position() && self.undos_left() == other.undos_left()
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Settings::default())
    }
}

/// What makes a game again: see [`Game::options`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameOptions {
    /// The rules, the board, the players, the starter and the undo limit.
    pub settings: Settings,
    /// The marks at the start, as [`Game::board`] spells them. The starter moves next.
    pub position: Option<String>,
    /// The move list, such as `b2a1c3`.
    pub moves: String,
}

impl Game {
    /// An empty board.
    pub fn new(settings: Settings) -> Self {
        Self::of(GameRecord::new(Header {
            settings,
            ..Header::default()
        }))
    }

    /// The game after a move list such as `b2a1c3` or `B2, A1, C3`.
    pub fn from_moves(settings: Settings, moves: &str) -> Result<Self, Error> {
        Ok(Self::of(GameRecord::of(&replay(
            Position::new(settings),
            moves,
        )?)))
    }

    /// A game that starts from these marks, as [`Self::board`] spells them. The starter moves next,
    /// and in renju Player A is Black. Refused if they hold a finished line or a mark that would
    /// fall, and under the rules `vanish` and `ultimate`.
    pub fn from_position(settings: Settings, position: &str) -> Result<Self, Error> {
        Self::from_options(&GameOptions {
            settings,
            position: Some(position.into()),
            moves: String::new(),
        })
    }

    /// The game that gave these options, with its whole undo allowance.
    pub fn from_options(options: &GameOptions) -> Result<Self, Error> {
        let marks = options.position.as_deref().map(read_marks).transpose()?;
        let start = Position::checked_start(options.settings, marks.as_ref())?;
        Ok(Self::of(GameRecord::of(&replay(start, &options.moves)?)))
    }

    /// The game in another program's record: the main line of an SGF file, a Piskvork `.psq`,
    /// PlayOK's text, a string of columns, or a move list with any tags, comments and result. A
    /// list that names no board is on 15x15x5, or on 20x20x5 if it needs that. A record of over
    /// 1 MB is refused.
    pub fn from_record(text: &str) -> Result<Self, Error> {
        Self::from_record_with(text, None)
    }

    /// Reads a record as [`Self::from_record`] does, under any `rules` that are given, whatever the
    /// record says of its game.
    pub fn from_record_with(text: &str, rules: Option<Rules>) -> Result<Self, Error> {
        let options = ReadOptions {
            rules,
            ..ReadOptions::default()
        };
        Ok(Self::of(RecordFile::read(text, options)?.record))
    }

    /// Reads a record from a file's bytes. They are UTF-8, unless a byte-order mark or SGF's `CA` says
    /// otherwise.
    pub fn from_record_bytes(bytes: &[u8], rules: Option<Rules>) -> Result<Self, Error> {
        RecordFile::check_size(bytes.len())?;
        Self::from_record_with(&decode_record(bytes), rules)
    }

    /// The game as a record for other programs. SGF also holds the variations, comments and tags
    /// of a record that was read. Refused if the format cannot hold the game.
    pub fn to_record(&self, format: RecordFormat) -> Result<String, Error> {
        self.record.write(format)
    }

    /// Places the next mark. Refused off the board, on a cell that is taken or that the rules
    /// forbid, and after the end.
    pub fn play(&mut self, cell: Cell) -> Result<(), Error> {
        self.cursor.play(&mut self.record, cell)?;
        self.record.end_at(self.cursor.node());
        Ok(())
    }

    /// Takes back one mark, and forgets it. `None` when there is none, or the undo limit is spent.
    pub fn undo(&mut self) -> Option<Cell> {
        let (tree, last) = (self.record.tree(), self.cursor.node());
        let cell = tree.cell(last).filter(|_| self.undos_left() != Some(0))?;
        self.cursor.go_to(&self.record, tree.parent(last));
        self.record.forget_last_move();
        self.undos_spent += 1;
        Some(cell)
    }

    /// Goes back to the board before the first move, keeps the settings and refills the undo
    /// allowance.
    pub fn restart(&mut self) {
        *self = Self::of(GameRecord::new(Header {
            settings: self.settings(),
            start: self.record.header.start.take(),
            ..Header::default()
        }));
    }

    /// Plays for the side to move. Refused after the end.
    pub fn ai_move(&mut self, options: SearchOptions) -> Result<Cell, Error> {
        let cell = choose_move(self.position(), options, TABLE_BYTES, Oversight::NONE)?;
        self.play(cell)?;
        Ok(cell)
    }

    /// Proves the value for the side to move, if it can in the options' time. Their level is not
    /// used, and without a seed the answer does not vary. Refused after the end, and with more than
    /// two players.
    pub fn solve(&self, options: SearchOptions) -> Result<Solution, Error> {
        searches::solve(self.position(), options)
    }

    /// The best moves for the side to move, the best first, within the options' time. Their level and
    /// seed are not used. Refused after the end, and with more than two players.
    pub fn analyse(&self, options: SearchOptions) -> Result<Vec<Candidate>, Error> {
        searches::analyse(self.position(), options)
    }

    /// Suggests a move for the side to move, and says why, within the options' time. Their level
    /// and seed are not used. Refused after the end.
    pub fn hint(&self, options: SearchOptions) -> Result<Hint, Error> {
        let advice = searches::advise(self.position(), options)?;
        Ok(Hint::new(advice, self.settings().board()))
    }

    /// The settings that the game was made with.
    pub fn settings(&self) -> Settings {
        self.record.settings()
    }

    /// What [`Self::from_options`] needs to make this game again.
    pub fn options(&self) -> GameOptions {
        GameOptions {
            settings: self.settings(),
            position: self.record.header.start.as_deref().map(write_marks),
            moves: self.moves(),
        }
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Status {
        self.position().status()
    }

    /// Who is to move. `None` after the end.
    pub fn turn(&self) -> Option<Player> {
        self.status().turn()
    }

    /// Who has won. `None` before the end, and after a draw.
    pub fn winner(&self) -> Option<Player> {
        self.status().winner()
    }

    /// One character a cell, row by row: `.` or the player's letter.
    pub fn board(&self) -> String {
        write_marks(self.position().marks())
    }

    /// The move list, such as `b2a1c3`.
    pub fn moves(&self) -> String {
        write_moves(self.position().moves())
    }

    /// The cells that can be played, in index order. None after the end.
    pub fn legal_moves(&self) -> Vec<Cell> {
        self.position().legal_moves()
    }

    /// The cell to play when a person points at this one. Where marks fall it is the lowest free
    /// cell of the column, and otherwise the cell itself. Refused off the board.
    pub fn aim(&self, cell: Cell) -> Result<Cell, Error> {
        self.settings().index(cell)?;
        Ok(self.position().aim(cell))
    }

    /// The cells of every line that ended the game, in index order. None without a winner.
    pub fn winning_cells(&self) -> Vec<Cell> {
        let in_lines = self.position().winning_cells();
        let cells = self.settings().board().cells();
        cells.filter(|cell| in_lines.contains(cell)).collect()
    }

    pub(super) fn of(record: GameRecord) -> Self {
        Self {
            cursor: Cursor::at_end(&record),
            record,
            undos_spent: 0,
        }
    }

    pub(crate) fn position(&self) -> &Position {
        self.cursor.position()
    }

    fn undos_left(&self) -> Option<usize> {
        Some(self.settings().undos()?.saturating_sub(self.undos_spent))
    }
}

/// The position of a game, for a [`SearchRequest`](crate::analysis::SearchRequest).
pub fn position_of(game: &Game) -> Position {
    game.position().clone()
}
