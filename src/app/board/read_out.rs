//! Parts of the board in words, for play without sight.

use crate::app::context::Context;
use crate::app::event::ReadOut;
use crate::app::view::{BoardView, CellView};
use crate::game::overlay;
use crate::i18n::{ByEarMessage, Listed, Mark, Message, PlayedMark};
use crate::rules::{Board, Cell, Direction, Position};

/// So many neighbours that read alike are named by their ends.
const SHORTEST_RUN: usize = 3;

/// Each message is announced by itself.
pub fn read_out(part: ReadOut, view: &BoardView, context: &mut Context) {
    messages(part, view)
        .into_iter()
        .for_each(|it| context.say(it));
}

fn messages(part: ReadOut, view: &BoardView) -> Vec<Message> {
    let (position, on_show) = (&view.position, &view.cells);
    let board = position.settings().board();
    let along = |through, direction| line(board, on_show, through, direction);
    let row = |through: Cell| ByEarMessage::RowRead {
        number: usize::from(through.row()) + 1,
        cells: along(through, (1, 0)),
    };
    let down = if view.is_flipped { -1 } else { 1 };
    let message = match part {
        ReadOut::Board => {
            let rows = board
                .ray(Cell::new(0, 0), (0, 1))
                .map(row)
                .map(Message::from);
            return rows.chain(overlay::all(position)).collect();
        }
        ReadOut::LastMove => return vec![last_move(position)],
        ReadOut::Clocks => return vec![Message::NoClocks],
        ReadOut::Row(cell) => row(cell),
        ReadOut::Column(cell) => ByEarMessage::ColumnRead {
            letter: cell.column_letter(),
            cells: along(cell, (0, 1)),
        },
        ReadOut::Diagonals(cell) => ByEarMessage::DiagonalsRead {
            down: along(cell, (1, down)),
            up: along(cell, (1, -down)),
        },
        ReadOut::Marks(player) if player.index() >= position.settings().players() => {
            ByEarMessage::NotInGame { player }
        }
        ReadOut::Marks(player) => {
            let held = on_show.iter().filter(|view| view.mark == Some(player));
            let (mark, cells) = (Mark(player), Listed(held.map(|view| view.cell).collect()));
            ByEarMessage::MarksRead {
                player,
                mark,
                cells,
            }
        }
    };
    vec![message.into()]
}

fn last_move(position: &Position) -> Message {
    let [earlier @ .., cell] = position.moves() else {
        return Message::NoMoveYet;
    };
    Message::PersonPut {
        player: position.placer_of(earlier.len()),
        mark: PlayedMark(position.mover_of(earlier.len())),
        cell: *cell,
    }
}

/// Reads a line from edge to edge: `a8 to f8 empty, g8 X`.
fn line(
    board: Board,
    cells: &[CellView],
    through: Cell,
    (across, down): Direction,
) -> Listed<Message> {
    let start = board.ray(through, (-across, -down)).last();
    let ray = board.ray(start.unwrap_or(through), (across, down));
    let line: Vec<_> = ray
        .flat_map(|cell| board.index(cell))
        .map(|index| cells[index])
        .collect();
    let mut parts = Vec::new();
    for run in line.chunk_by(|a, b| (a.mark, a.note.label) == (b.mark, b.note.label)) {
        match run {
            [first, .., last] if run.len() >= SHORTEST_RUN => parts.push(
                ByEarMessage::CellsRead {
                    from: first.cell,
                    to: last.cell,
                    content: content(first),
                }
                .into(),
            ),
            _ => parts.extend(run.iter().map(|view| Message::CellRead {
                cell: view.cell,
                content: content(view),
            })),
        }
    }
    Listed(parts)
}

/// The mark, or else the move's value where that is on show.
fn content(view: &CellView) -> Box<Message> {
    Box::new(match (view.mark.map(Mark), view.note.label) {
        (Some(mark), _) => Message::HoldsMark { mark },
        (None, Some(value)) => ByEarMessage::HoldsValue { value }.into(),
        (None, None) => ByEarMessage::HoldsNothing.into(),
    })
}
