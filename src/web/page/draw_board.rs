//! Draws the board. Cells are rebuilt only when its size changes, so focus and handlers stay.

use js_sys::Function;
use web_sys::HtmlElement;

use super::dom::{Dom, DomResult, missing, patch, within};
use super::{draw_notes, marks};
use crate::app::{CellNote, CellView, View};
use crate::rules::{Board, Cell};

/// A board with a longer side than this gets thin lines and more of the screen.
const LONGEST_SMALL_SIDE: usize = 7;

pub struct BoardDrawing {
    /// Bound to every cell.
    on_click: Function,
    size: (usize, usize),
    /// In index order, each with what it now shows.
    cells: Vec<(HtmlElement, Option<CellView>)>,
}

impl BoardDrawing {
    /// Takes over the classic board that is in the markup.
    pub fn new(dom: &Dom, on_click: Function) -> DomResult<Self> {
        let mut drawing = Self {
            on_click,
            size: (Board::CLASSIC.width(), Board::CLASSIC.height()),
            cells: Vec::new(),
        };
        drawing.bind_cells(dom)?;
        Ok(drawing)
    }

    pub fn draw(&mut self, dom: &Dom, view: &View) -> DomResult {
        let board = view.settings.board();
        if self.size != (board.width(), board.height()) {
            self.size = (board.width(), board.height());
            build(dom, board)?;
            self.bind_cells(dom)?;
        }
        for ((button, shown), &cell) in self.cells.iter_mut().zip(&view.cells) {
            if *shown != Some(cell) {
                draw_cell(dom, button, cell, shown.replace(cell))?;
            }
        }
        let sheet = dom.one(".sheet")?.class_list();
        sheet.toggle_with_force("named", view.has_coordinates)?;
        sheet.toggle_with_force("won", !view.winning_lines.is_empty())?;
        let lines = view.winning_lines.iter();
        let path: String = lines.filter_map(|line| strike(line)).collect();
        patch(dom.one("#strike")?.as_ref(), "d", Some(&path))?;
        let path = view.preview.map(|cell| crosshair(cell, board));
        patch(dom.one("#crosshair")?.as_ref(), "d", path.as_deref())
    }

    fn bind_cells(&mut self, dom: &Dom) -> DomResult {
        self.cells.clear();
        for button in dom.all("[data-cell]")? {
            button.add_event_listener_with_callback("click", &self.on_click)?;
            self.cells.push((button, None));
        }
        Ok(())
    }
}

pub fn button(dom: &Dom, cell: Cell) -> DomResult<HtmlElement> {
    dom.one(&format!("[data-cell={cell}]"))
}

/// Plays the taken cell's animation from its start.
pub fn nudge(dom: &Dom, cell: Cell) -> DomResult {
    let button = button(dom, cell)?;
    button.class_list().remove_1("nudged")?;
    // Reading a size makes the browser notice that the class has gone.
    button.offset_width();
    button.class_list().add_1("nudged")
}

fn build(dom: &Dom, board: Board) -> DomResult {
    let (width, height) = (board.width(), board.height());
    let size = match width.max(height) {
        _ if board == Board::CLASSIC => "classic",
        ..=LONGEST_SMALL_SIDE => "small",
        _ => "large",
    };
    let game = dom.one("#game")?;
    game.set_attribute("data-board", size)?;
    game.style().set_property("--columns", &width.to_string())?;
    game.style().set_property("--rows", &height.to_string())?;
    let view_box = format!("0 0 {} {}", width * 10, height * 10);
    dom.one("#overlay")?.set_attribute("viewBox", &view_box)?;

    let (columns, rows) = (dom.one("#column-names")?, dom.one("#row-names")?);
    columns.set_text_content(None);
    rows.set_text_content(None);
    for letter in ('a'..).take(width) {
        dom.append_text(&columns, "span", &letter.to_string())?;
    }
    for number in 1..=height {
        dom.append_text(&rows, "span", &number.to_string())?;
    }
    build_grid(dom, board)
}

fn build_grid(dom: &Dom, board: Board) -> DomResult {
    let grid = dom.one("#board")?;
    let had_focus = grid.matches(":focus-within")?;
    let label = format!("Board, {} by {}", board.width(), board.height());
    grid.set_attribute("aria-label", &label)?;
    grid.set_text_content(None);
    for cell in board.cells() {
        if cell.column() == 0 {
            grid.append_with_node_1(dom.stamp("#row-template")?.as_ref())?;
        }
        let holder = dom.stamp("#cell-template")?;
        within(&holder, "button")?.set_attribute("data-cell", &cell.to_string())?;
        let row = grid.last_element_child().ok_or_else(|| missing("row"))?;
        row.append_with_node_1(&holder)?;
    }
    let first = within(&grid, "button")?;
    first.set_attribute("tabindex", "0")?;
    if had_focus { first.focus() } else { Ok(()) }
}

fn draw_cell(dom: &Dom, button: &HtmlElement, view: CellView, old: Option<CellView>) -> DomResult {
    let content = view.mark.map_or("empty", |player| player.look().mark);
    patch(
        button,
        "aria-label",
        Some(&format!("{}, {content}", view.cell)),
    )?;
    let drawn = |view: CellView| view.mark.or(view.ghost).or(view.note.imagined);
    let is_new = drawn(view) != old.and_then(drawn);
    if is_new {
        marks::colour(button, drawn(view))?;
        marks::show(dom, button, drawn(view))?;
    }
    let old_note = old.map(|old| old.note).unwrap_or_default();
    if view.note != old_note || (is_new && view.note != CellNote::default()) {
        draw_notes::draw(dom, button, view.note)?;
    }
    let classes = button.class_list();
    classes.toggle_with_force("winning", view.is_winning)?;
    classes.toggle_with_force("last", view.is_last)?;
    classes.toggle_with_force("ghost", view.ghost.is_some())?;
    classes.remove_1("nudged")
}

/// The middle of a column or row in the overlay, which counts in tenths of a cell.
fn middle(line: u8) -> i32 {
    i32::from(line) * 10 + 5
}

/// An SVG path through a line and a little past its ends.
fn strike(line: &[Cell]) -> Option<String> {
    const OVERSHOOT: i32 = 3;
    let (from, to) = (*line.first()?, *line.last()?);
    let ends = |from: u8, to: u8| {
        let (from, to) = (middle(from), middle(to));
        let past = (to - from).signum() * OVERSHOOT;
        (from - past, to + past)
    };
    let ((x1, x2), (y1, y2)) = (ends(from.column(), to.column()), ends(from.row(), to.row()));
    Some(format!("M{x1} {y1}L{x2} {y2}"))
}

/// An SVG path along a cell's whole column and row.
fn crosshair(cell: Cell, board: Board) -> String {
    let (x, y) = (middle(cell.column()), middle(cell.row()));
    format!(
        "M{x} 0V{}M0 {y}H{}",
        board.height() * 10,
        board.width() * 10
    )
}
