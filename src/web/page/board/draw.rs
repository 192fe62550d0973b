//! Draws the board. Cells are rebuilt only when its layout changes, so focus and handlers stay.

use std::mem;

use wasm_bindgen::prelude::*;

use super::cell::{draw_cell, name_cell};
use super::focus::cell_of;
use super::paths::{self, CELL};
use super::{notes, small_boards};
use crate::app::{CellSign, CellView};
use crate::web::page::frame::Frame;

use crate::i18n::Caption;
use crate::rules::{Board, Cell, Position};
use crate::web::page::dom::{Node, all, find, from_template, one, or_throw};

/// A board with a longer side than this gets thin lines and more of the screen.
const LONGEST_SMALL_SIDE: usize = 7;

#[derive(Default)]
pub struct BoardDrawing {
    /// The function that is bound to every cell.
    on_click: JsValue,
    position: Option<Position>,
    size: (usize, usize),
    is_flipped: bool,
    /// The buttons in index order, each with what it now shows.
    cells: Vec<(Node, Option<CellView>)>,
    preview: Option<Cell>,
    /// The cell under the pointer, and the one that a click there would play.
    pub pointer: Option<Cell>,
    pointed: Option<Cell>,
    has_small_boards: bool,
}

impl BoardDrawing {
    /// Starts from the classic board that is in the markup.
    pub fn take_over(&mut self, on_click: js_sys::Function) {
        self.on_click = on_click.into();
        self.bind_cells(Board::CLASSIC);
    }

    pub fn draw(&mut self, frame: &Frame) {
        let view = &frame.view.board;
        let board = view.position.settings().board();
        if self.size != (board.width(), board.height()) || self.is_flipped != view.is_flipped {
            self.is_flipped = view.is_flipped;
            build(board, view.is_flipped);
            self.bind_cells(board);
        }
        for ((button, shown), &cell) in self.cells.iter_mut().zip(&view.cells) {
            if *shown != Some(cell) {
                draw_cell(button, cell, shown.replace(cell));
            }
        }
        let paper = one(".paper");
        paper.set_class("named", view.has_coordinates);
        paper.set_class("won", !view.winning_lines.is_empty());
        let is_busy = frame.is_busy
            || frame
                .play()
                .and_then(|it| it.live)
                .is_some_and(|it| it.is_loading);
        one("#board").set_printed("aria-busy", &is_busy);
        one("#board").set("data-link", &view.link);
        one("#strike").set("d", &paths::strikes(&view.winning_lines));
        let path = view.preview.map(|cell| paths::crosshair(cell, board));
        one("#crosshair").patch("d", path.as_deref());
        one("#overlines").set("d", &paths::strikes(&view.overlay.overlines));
        small_boards::draw(view);
        self.preview = view.preview;
        self.has_small_boards = !view.overlay.small_boards.is_empty();
        self.position = Some(view.position.clone());
        view.values_for.into_iter().for_each(notes::describe_values);
        self.follow_pointer();
    }

    /// The cell that a press on this one means, if it is on the board.
    pub fn aim(&self, cell: Cell) -> Option<Cell> {
        let position = self
            .position
            .as_ref()
            .filter(|it| it.settings().board().contains(cell))?;
        Some(if position.status().is_over() {
            cell
        } else {
            position.aim(cell)
        })
    }

    pub fn board(&self) -> Board {
        self.position
            .as_ref()
            .map_or(Board::CLASSIC, |it| it.settings().board())
    }

    /// Words the board in a new language. The marks are left alone, or they would be drawn in again.
    pub fn reword(&self) {
        name_grid(self.size);
        for (button, shown) in &self.cells {
            if let Some(view) = *shown {
                name_cell(button, view);
                notes::draw(button, view.note);
            }
        }
    }

    /// Marks the cell that a click would play. Where marks fall, that changes with every move.
    pub fn follow_pointer(&mut self) {
        let cell = self.pointer.and_then(|cell| self.aim(cell));
        let old = mem::replace(&mut self.pointed, cell);
        for (cell, is_on) in [(old, false), (cell, true)] {
            if let Some(button) = cell.and_then(|cell| find(&format!("[data-cell={cell}]"))) {
                button.set_class("pointed", is_on);
            }
        }
        self.show_destination();
    }

    /// Frames the board that a move would send to: the move that is previewed, or else has the keyboard's focus, or else is pointed at.
    fn show_destination(&self) {
        if self.has_small_boards {
            let board = self.board();
            let focused = find("#board :focus-visible").and_then(|button| cell_of(&button));
            let mut considered = [self.preview, focused, self.pointed].into_iter().flatten();
            small_boards::show_destination(considered.find_map(|cell| {
                match self.cells.get(board.offset(cell))?.1?.sign? {
                    CellSign::Sends(to) => Some(to),
                    _ => None,
                }
            }));
        }
    }

    fn bind_cells(&mut self, board: Board) {
        self.size = (board.width(), board.height());
        self.cells.clear();
        let on_click = self.on_click.unchecked_ref();
        for button in all("[data-cell]") {
            or_throw(button.add_event_listener_with_callback("click", on_click));
            self.cells.push((button, None));
        }
        if self.is_flipped {
            self.cells.reverse();
            self.cells
                .chunks_mut(board.width())
                .for_each(<[_]>::reverse);
        }
    }
}

/// The rows stand in the markup as they are seen, with row 1 last if the board is flipped.
fn build(board: Board, is_flipped: bool) {
    let (width, height) = (board.width(), board.height());
    let drawn_at = |place| {
        if is_flipped {
            board.flipped(place)
        } else {
            place
        }
    };
    let size = match width.max(height) {
        _ if board == Board::CLASSIC => "classic",
        ..=LONGEST_SMALL_SIDE => "small",
        _ => "large",
    };
    let game = one("#game");
    game.set("data-board", size);
    game.set_style("--columns", &width);
    game.set_style("--rows", &height);
    let view_box = format!("0 0 {} {}", width * CELL, height * CELL);
    one("#overlay").set("viewBox", &view_box);
    game.set_class("flipped", is_flipped);

    let (columns, rows, grid) = (one("#column-names"), one("#row-names"), one("#board"));
    let had_focus = grid.is(":focus-within");
    name_grid((width, height));
    for holder in [&columns, &rows, &grid] {
        holder.clear();
    }
    let line = from_template("#row-template");
    for column in 0..width as u8 {
        columns.append_text("span", &Cell::new(column, 0).column_letter());
        line.append(&from_template("#cell-template"));
    }
    for place in 0..height as u8 {
        rows.append_text(
            "span",
            &(usize::from(drawn_at(Cell::new(0, place)).row()) + 1),
        );
        grid.append(&line.copy());
    }
    for (button, cell) in all("#board button").iter().zip(board.cells()) {
        button.set_printed("data-cell", &drawn_at(cell));
    }
    let first = grid.one("button");
    first.set("tabindex", "0");
    if had_focus {
        first.focus();
    }
}

fn name_grid((width, height): (usize, usize)) {
    one("#board").set_label(&Caption::BoardName { width, height });
}
