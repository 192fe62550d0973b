//! Parts of the board in words, for play without sight.

use super::cells::{CellView, cells, is_flipped};
use crate::app::ReadOut;
use crate::app::context::Context;
use crate::app::modes::{Mode, Scene};
use crate::app::session::{Session, news, overlay};
use crate::i18n::{ExtrasMessage, Listed, Mark, Message, PlayedMark};
use crate::rules::{Board, Cell, Direction};

/// So many neighbours that read alike are named by their ends.
const SHORTEST_RUN: usize = 3;

/// Each message is announced by itself.
pub fn read_out(part: ReadOut, mode: &dyn Mode, context: &Context) -> Vec<Message> {
    let (scene, session) = (mode.scene(context), context.session());
    let position = scene.position(session);
    let board = position.settings().board();
    let on_show = cells(&position, &scene, context);
    let along = |through, direction| line(board, &on_show, through, direction);
    let row = |through: Cell| {
        ExtrasMessage::RowRead {
            number: usize::from(through.row()) + 1,
            cells: along(through, (1, 0)),
        }
        .into()
    };
    let down = if is_flipped(&position, context) {
        -1
    } else {
        1
    };
    vec![match part {
        ReadOut::Board => {
            let rows = board.ray(Cell::new(0, 0), (0, 1)).map(row);
            return rows.chain(overlay::all(&position)).collect();
        }
        ReadOut::LastMove => last_move(&scene, session),
        ReadOut::Row(cell) => row(cell),
        ReadOut::Column(cell) => ExtrasMessage::ColumnRead {
            letter: cell.column_letter(),
            cells: along(cell, (0, 1)),
        }
        .into(),
        ReadOut::Diagonals(cell) => ExtrasMessage::DiagonalsRead {
            down: along(cell, (1, down)),
            up: along(cell, (1, -down)),
        }
        .into(),
        ReadOut::Marks(player) if player.index() >= position.settings().players() => {
            ExtrasMessage::NotInGame { player }.into()
        }
        ReadOut::Marks(player) => {
            let held = on_show.iter().filter(|view| view.mark == Some(player));
            let (mark, cells) = (Mark(player), Listed(held.map(|view| view.cell).collect()));
            ExtrasMessage::MarksRead {
                player,
                mark,
                cells,
            }
            .into()
        }
    }]
}

fn last_move(scene: &Scene, session: &Session) -> Message {
    if let Some(position) = scene.side_line
        && let Some(&cell) = position.moves().last()
    {
        let player = position.settings().mover(scene.turn - 1);
        let mark = PlayedMark(player);
        return Message::PersonPut { player, mark, cell };
    }
    let turn = scene.turn.checked_sub(1);
    let news = turn.map_or(ExtrasMessage::NoMoveYet.into(), |turn| {
        session.news_of(turn)
    });
    match scene.is_review {
        true => news,
        false => news::with_status(news, session),
    }
}

/// From edge to edge: `a8 to f8 empty, g8 X`.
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
                ExtrasMessage::CellsRead {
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
        (None, Some(value)) => ExtrasMessage::HoldsValue { value }.into(),
        (None, None) => ExtrasMessage::HoldsNothing.into(),
    })
}
