use std::fs::File;
use std::io::Read;

use encoding_rs::UTF_8;

use crate::record::{GameRecord, MAX_RECORD_BYTES, RecordFile};

/// Reads the game in a file.
pub fn read_record(path: &str) -> Result<GameRecord, Box<dyn std::error::Error + Send + Sync>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_RECORD_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    RecordFile::check_size(bytes.len())?;
    let mut record = RecordFile::read(&UTF_8.decode(&bytes).0, None)?.record;
    // The terminal plays on from the moves, whatever result the file gives.
    record.ending = None;
    Ok(record)
}
