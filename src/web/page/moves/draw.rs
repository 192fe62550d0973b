//! The moves of the game in play.

use super::list::{Line, MoveList};
use crate::web::page::frame::Frame;

pub fn draw(frame: &Frame, list: &MoveList) {
    let (Some(play), board) = (frame.play(), &frame.view.board) else {
        return list.forget_place();
    };
    let line = Line {
        start: 0,
        moves: &play.moves,
        shown: board.position.moves().len(),
        deciding: None,
        look: board.look,
    };
    list.draw("#moves", &line);
}
