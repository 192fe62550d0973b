use std::fs::File;
use std::io::Read;

use encoding_rs::UTF_8;

use crate::notation::{GameRecord, Link, MAX_RECORD_BYTES};

/// Reads the game in a file.
pub fn read_record(path: &str) -> Result<Link, Box<dyn std::error::Error + Send + Sync>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_RECORD_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    GameRecord::check_size(bytes.len())?;
    Ok(Link::to(
        &GameRecord::read(&UTF_8.decode(&bytes).0)?.position,
    ))
}
