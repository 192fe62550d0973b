//! Links in and out: the address bar, the clipboard and the paste box.

pub mod address;
pub mod boxes;
pub mod input;
