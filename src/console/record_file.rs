use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::record::{GameRecord, MAX_RECORD_BYTES, ReadOptions, RecordFile, decode_record};
use crate::rules::Rules;

/// Reads the game in a file, under any `rules` that are given.
pub fn read_record(
    path: &Path,
    rules: Option<Rules>,
) -> Result<GameRecord, Box<dyn std::error::Error>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_RECORD_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    let options = ReadOptions {
        rules,
        ..ReadOptions::default()
    };
    let text = decode_record(&bytes);
    RecordFile::check_format(&path.to_string_lossy(), &text)?;
    RecordFile::check_size(bytes.len())?;
    let mut record = RecordFile::read(&text, options)?.record;
    // The terminal plays on from the moves, whatever result the file gives.
    record.ending = None;
    Ok(record)
}
