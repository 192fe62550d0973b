//! Input as lines of text, whatever system wrote it.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8};

use crate::record::MAX_BYTES;

/// A reader of lines that end at CR or LF; the blank line within a CRLF does no harm. Unlike
/// `read_line`, it takes any bytes, and keeps only enough of a long line to show that it is too
/// long.
pub struct Lines<R> {
    input: R,
    /// The decoder follows a byte-order mark. The reader of `encoding_rs_io` waits for three bytes
    /// to look for one, which would hold up a first entry of `5`.
    decoder: Decoder,
    decoded: VecDeque<char>,
    has_ended: bool,
}

impl<R: BufRead> Lines<R> {
    /// Reads from `input`.
    pub fn new(input: R) -> Self {
        Self {
            input,
            decoder: UTF_8.new_decoder(),
            decoded: VecDeque::new(),
            has_ended: false,
        }
    }

    /// The next line, or `None` at the end of input.
    pub fn next_line(&mut self) -> io::Result<Option<String>> {
        let mut line = String::new();
        loop {
            match self.decoded.pop_front() {
                Some('\n' | '\r') => return Ok(Some(line)),
                Some(character) if line.len() <= MAX_BYTES => line.push(character),
                Some(_) => {}
                None if self.has_ended => return Ok((!line.is_empty()).then_some(line)),
                None => self.decode_more()?,
            }
        }
    }

    fn decode_more(&mut self) -> io::Result<()> {
        let bytes = self.input.fill_buf()?;
        self.has_ended = bytes.is_empty();
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        let mut text = String::with_capacity(room.ok_or(io::ErrorKind::OutOfMemory)?);
        let (_, read, _) = self
            .decoder
            .decode_to_string(bytes, &mut text, self.has_ended);
        self.input.consume(read);
        self.decoded.extend(text.chars());
        Ok(())
    }
}
