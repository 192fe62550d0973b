//! Files in and out: records and backups.

pub mod draw;
pub mod input;
mod transfer;
