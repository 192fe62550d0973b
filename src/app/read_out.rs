//! Play without sight: typed moves, and parts of the board in words.

use std::fmt::Write;

use super::{App, CellView, Effect, Press, View, speech};
use crate::error::{Error, quoted};
use crate::notation::{Entry, plain_entry};
use crate::rules::{Board, Cell, Direction, Player};

/// So many neighbours that read alike are named by their ends.
const SHORTEST_RUN: usize = 3;

/// Something to be read out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadOut {
    /// The newest mark on show, and the status.
    LastMove,
    /// The row through this cell.
    Row(Cell),
    /// The column through it.
    Column(Cell),
    /// Both diagonals through it.
    Diagonals(Cell),
    /// All of a player's marks.
    Marks(Player),
}

impl App {
    /// The cell that typed text names, if it is on the board.
    pub fn typed_cell(&self, text: &str) -> Option<Cell> {
        match self.read_entry(text) {
            Ok(Entry::Move(cell)) => Some(cell),
            _ => None,
        }
    }

    /// Takes what the terminal takes, and `board` and `review`.
    pub(super) fn enter(&mut self, text: &str) {
        let (before, is_over) = (self.record.stamp, self.record.session.status().is_over());
        let word = plain_entry(text);
        match self.read_entry(text) {
            _ if word == "board" => self.read_board(),
            _ if word == "review" && is_over => self.open_review(true),
            _ if word == "review" => self.say(speech::NO_REVIEW_YET),
            Ok(Entry::Move(cell)) => self.press(Press {
                cell,
                is_repeat: false,
                is_imprecise: false,
            }),
            Ok(Entry::Undo) => self.undo(),
            Ok(Entry::Restart) => self.restart(),
            Ok(Entry::Hint) if is_over => self.say(speech::NO_HINT_NOW),
            Ok(Entry::Hint) => self.hint(),
            Ok(Entry::Free) => self.read_board(),
            Ok(Entry::Nothing | Entry::Help | Entry::Quit) => self.say(speech::HOW_TO_TYPE),
            Err(fault) => self.say(&format!("{fault}.")),
        }
        if self.record.stamp != before {
            self.effects.push(Effect::ClearEntry);
        }
    }

    pub(super) fn read_out(&mut self, wanted: ReadOut) {
        let text = match wanted {
            ReadOut::LastMove => self.last_move(),
            ReadOut::Row(cell) => row(&self.view(), cell),
            ReadOut::Column(cell) => {
                let cells = line(&self.view(), cell, (0, 1));
                format!("Column {}: {cells}.", cell.column_letter())
            }
            ReadOut::Diagonals(cell) => {
                let view = self.view();
                let [down, up] = [(1, 1), (1, -1)].map(|step| line(&view, cell, step));
                format!("Down to the right: {down}. Up to the right: {up}.")
            }
            ReadOut::Marks(player) if player.index() >= self.settings().players() => {
                format!("Player {player} is not in this game.")
            }
            ReadOut::Marks(player) => {
                let mark = player.look().mark;
                format!("Player {player}, {mark}: {}.", self.marks_of(player))
            }
        };
        self.say(&text);
    }

    fn read_board(&mut self) {
        let view = self.view();
        for number in 0..self.settings().height() as u8 {
            self.say(&row(&view, Cell::new(0, number)));
        }
    }

    fn read_entry(&self, text: &str) -> Result<Entry, Error> {
        // Nobody counts squares that far, so a letter has been dropped.
        let is_number = plain_entry(text).parse::<usize>().is_ok();
        if is_number && self.settings().board() != Board::CLASSIC {
            let complaint = "needs its column's letter, as in b2";
            return Err(Error::bad_option(quoted(text), complaint));
        }
        let entry = Entry::read(text, self.settings())?;
        if let Entry::Move(cell) = entry {
            self.settings().index(cell)?;
        }
        Ok(entry)
    }

    fn last_move(&self) -> String {
        let (position, session) = (self.position_on_show(), &self.record.session);
        let news = match position.moves() {
            [] => speech::NO_MOVE_YET.into(),
            [earlier @ .., cell] => {
                let player = self.settings().mover(earlier.len());
                speech::played(player, session.seats.of(player), *cell)
            }
        };
        match self.coaching.reading() {
            Some(_) => news,
            None => speech::with_status(&news, session),
        }
    }

    fn marks_of(&self, player: Player) -> String {
        let mut cells = Vec::new();
        for view in self.view().cells {
            if view.mark == Some(player) {
                cells.push(view.cell);
            }
        }
        speech::cell_list(&cells)
    }
}

fn row(view: &View, through: Cell) -> String {
    let number = usize::from(through.row()) + 1;
    format!("Row {number}: {}.", line(view, through, (1, 0)))
}

/// From edge to edge: `a8 to f8 empty, g8 X`.
fn line(view: &View, through: Cell, (across, down): Direction) -> String {
    let board = view.settings.board();
    let start = board.ray(through, (-across, -down)).last();
    let mut parts = Vec::new();
    for cell in board.ray(start.unwrap_or(through), (across, down)) {
        parts.extend(
            board
                .index(cell)
                .map(|index| (cell, content(&view.cells[index]))),
        );
    }
    let (mut text, mut rest) = (String::new(), &parts[..]);
    while let [(first, words), ..] = rest {
        let alike = rest.iter().take_while(|(_, other)| other == words).count();
        let count = if alike < SHORTEST_RUN { 1 } else { alike };
        let comma = if text.is_empty() { "" } else { ", " };
        let _ = match count {
            1 => write!(text, "{comma}{first} {words}"),
            _ => write!(text, "{comma}{first} to {} {words}", rest[count - 1].0),
        };
        rest = &rest[count..];
    }
    text
}

/// The mark, or else the move's value where that is on show.
fn content(view: &CellView) -> String {
    match (view.mark, view.note.label) {
        (Some(player), _) => player.look().mark.into(),
        (None, Some(label)) => format!("empty ({})", speech::value(label)),
        (None, None) => "empty".into(),
    }
}
