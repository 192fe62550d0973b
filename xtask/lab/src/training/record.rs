//! Stored games. A file is gzipped text with a game a line, such as `15x15x5 h8 i9 g7:3 f6:-2`.
//!
//! A move that was searched has the mover's score after it, in steps of [`SCORE_STEP`].

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use tictactoe::Settings;

use crate::position::{board_name, board_named};

pub const SCORE_STEP: i32 = 48;
/// This many steps stand for a win.
pub const MAX_STEPS: i32 = 30;

#[derive(Debug, PartialEq)]
pub struct Record {
    pub settings: Settings,
    pub moves: Vec<(usize, Option<i32>)>,
}

impl Record {
    pub fn searched_moves(&self) -> usize {
        self.moves
            .iter()
            .filter(|(_, steps)| steps.is_some())
            .count()
    }

    fn parse(line: &str) -> Result<Self> {
        let mut words = line.split(' ');
        let settings = board_named(words.next().unwrap_or_default())?;
        let moves = words.map(|word| {
            let mut parts = word.splitn(2, ':');
            let cell = settings.index(parts.next().unwrap_or_default().parse()?)?;
            Ok((cell, parts.next().map(str::parse).transpose()?))
        });
        let moves = moves.collect::<Result<_>>()?;
        Ok(Self { settings, moves })
    }

    fn line(&self) -> Result<String> {
        let mut line = board_name(self.settings);
        for &(cell, steps) in &self.moves {
            let score = steps.map(|steps| format!(":{steps}")).unwrap_or_default();
            line += &format!(" {}{score}", self.settings.cell(cell)?);
        }
        Ok(line)
    }
}

pub fn read(path: &Path) -> Result<Vec<Record>> {
    let file = File::open(path).with_context(|| format!("could not read {}", path.display()))?;
    let lines = BufReader::new(GzDecoder::new(file)).lines().zip(1..);
    let records = lines.map(|(line, number)| {
        let record = line
            .map_err(Into::into)
            .and_then(|line| Record::parse(&line));
        record.with_context(|| format!("line {number} of {} is no game", path.display()))
    });
    records.collect()
}

pub fn write(file: File, records: &[Record]) -> Result<()> {
    let mut text = GzEncoder::new(file, Compression::best());
    for record in records {
        writeln!(text, "{}", record.line()?)?;
    }
    text.finish()?;
    Ok(())
}
