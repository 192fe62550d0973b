//! Invite: the link for a friend, its QR code, and the ways to send it.

pub mod draw;
pub mod input;
mod qr;
