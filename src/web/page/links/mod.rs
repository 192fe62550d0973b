//! Links in and out: the address bar, the clipboard, the share sheet and the paste box.

pub mod address;
pub mod boxes;
pub mod input;
pub mod share;
