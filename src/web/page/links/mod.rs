//! Links in and out: the address bar, the clipboard, and the share sheet.

pub mod address;
pub mod boxes;
pub mod input;
pub mod share;
