//! Settings, and the choice of opponent under the board.

pub mod form;
pub mod input;
pub mod link_boxes;
