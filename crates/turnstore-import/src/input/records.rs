//! The records of a text, one at a time: JSON Lines, the items of a JSON array, or indented JSON documents.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use serde::de::IgnoredAny;
use turnstore::{Error, Json, Result};
use turnstore_context::limits::BATCH_BYTES;

use super::files::{At, io_error};
use super::text::{decoded, too_long};

/// How much of the start of a text decides its layout.
pub(crate) const SAMPLE_BYTES: u64 = 1 << 20;

pub(crate) struct Record {
    /// The line that it starts on.
    pub at: At,
    pub record: Result<Json>,
    /// Whether the text ends before a line does, as a log's may while it is written.
    pub unfinished: bool,
}

pub(crate) struct Records<'a> {
    reader: Box<dyn BufRead + 'a>,
    /// In JSON Lines, a damaged record ends with its line.
    is_lines: bool,
    is_in_array: bool,
    line: u64,
    read_bytes: u64,
    total_bytes: u64,
}

impl<'a> Records<'a> {
    pub fn open(path: &Path) -> Result<Self> {
        Self::new(File::open(path).map_err(io_error)?, path.metadata().map_err(io_error)?.len())
    }

    pub fn new(bytes: impl Read + 'a, total_bytes: u64) -> Result<Self> {
        let (mut text, mut sample) = (decoded(bytes), Vec::new());
        (&mut text).take(SAMPLE_BYTES).read_to_end(&mut sample).map_err(io_error)?;
        let is_lines = is_json_lines(&sample);
        let reader = Box::new(BufReader::with_capacity(1 << 16, Cursor::new(sample).chain(text)));
        Ok(Self { reader, is_lines, is_in_array: false, line: 1, read_bytes: 0, total_bytes })
    }

    /// How much has been read, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.read_bytes as f64 / self.total_bytes.max(1) as f64
    }

    pub fn next(&mut self) -> Result<Option<Record>> {
        if self.is_lines { self.next_line() } else { self.next_value() }.map_err(io_error)
    }

    fn next_line(&mut self) -> io::Result<Option<Record>> {
        loop {
            let mut bytes = Vec::new();
            self.read_bytes += (&mut self.reader).take(BATCH_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? as u64;
            let (at, ended) = (At::Line(self.line), bytes.ends_with(b"\n"));
            self.line += 1;
            if bytes.is_empty() {
                return Ok(None);
            }
            if bytes.len() > BATCH_BYTES && !ended {
                self.reader.skip_until(b'\n')?;
                return Ok(Some(Record { at, record: Err(too_long("the line")), unfinished: false }));
            }
            if !bytes.trim_ascii().is_empty() {
                let record = parse(bytes.trim_ascii_end());
                return Ok(Some(Record { at, unfinished: !ended && is_cut_short(&bytes), record }));
            }
        }
    }

    fn next_value(&mut self) -> io::Result<Option<Record>> {
        let mut value = Scanner::default();
        let mut at = At::Line(self.line);
        loop {
            let buffer = self.reader.fill_buf()?;
            if buffer.is_empty() {
                let is_open = std::mem::take(&mut self.is_in_array) || value.depth > 0;
                let cut = || Err(Error::invalid("the JSON has no end, so the file has been cut short"));
                let record = if is_open { Some(cut()) } else { value.has_begun().then(|| value.finish()) };
                return Ok(record.map(|record| Record { at, record, unfinished: false }));
            }
            let (mut used, mut is_whole) = (0, false);
            while used < buffer.len() && !is_whole {
                used += value.copy_plain_text(&buffer[used..]);
                let Some(&byte) = buffer.get(used) else { break };
                if value.has_begun() && value.depth == 0 && !value.is_in_string && b",] \t\r\n".contains(&byte) {
                    is_whole = true;
                    break;
                }
                used += 1;
                self.line += u64::from(byte == b'\n');
                match byte {
                    _ if value.has_begun() => is_whole = value.push(byte),
                    b'[' if !self.is_in_array => self.is_in_array = true,
                    b']' if self.is_in_array => self.is_in_array = false,
                    b',' | b' ' | b'\t' | b'\r' | b'\n' => {}
                    _ => (at, is_whole) = (At::Line(self.line), value.push(byte)),
                }
            }
            self.reader.consume(used);
            self.read_bytes += used as u64;
            if is_whole {
                return Ok(Some(Record { at, record: value.finish(), unfinished: false }));
            }
        }
    }
}

/// Collects one JSON value without its indentation, and finds its end.
#[derive(Default)]
struct Scanner {
    bytes: Vec<u8>,
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Scanner {
    fn has_begun(&self) -> bool {
        !self.bytes.is_empty()
    }

    fn keep(&mut self, bytes: &[u8]) {
        if self.bytes.len() <= BATCH_BYTES {
            self.bytes.extend_from_slice(bytes);
        }
    }

    /// Takes at once as much of a string as needs no look, and says how much that was.
    fn copy_plain_text(&mut self, bytes: &[u8]) -> usize {
        if !self.is_in_string || self.is_escaped {
            return 0;
        }
        let length = memchr::memchr3(b'"', b'\\', b'\n', bytes).unwrap_or(bytes.len());
        self.keep(&bytes[..length]);
        length
    }

    /// Says whether the byte closes the value.
    fn push(&mut self, byte: u8) -> bool {
        match (self.is_in_string, byte) {
            (true, _) if self.is_escaped => self.is_escaped = false,
            (true, b'\\') => self.is_escaped = true,
            // No string holds a line's end, so a lost quote spoils only its own record.
            (true, b'"' | b'\n') => self.is_in_string = false,
            (false, b'"') => self.is_in_string = true,
            (false, b'{' | b'[') => self.depth += 1,
            (false, b'}' | b']') => self.depth = self.depth.saturating_sub(1),
            // After a number or a word it stays, so that two of them do not become one.
            (false, b' ' | b'\t' | b'\r' | b'\n') if !self.bytes.last().is_some_and(u8::is_ascii_alphanumeric) => {
                return false;
            }
            (false, b'\t' | b'\r' | b'\n') => return self.push(b' '),
            _ => {}
        }
        let closes = !self.is_in_string && matches!(byte, b'}' | b']');
        if closes && self.bytes.ends_with(b" ") {
            self.bytes.pop();
        }
        self.keep(&[byte]);
        closes && self.depth == 0
    }

    fn finish(self) -> Result<Json> {
        if self.bytes.len() > BATCH_BYTES { Err(too_long("the record")) } else { parse(&self.bytes) }
    }
}

/// Goes by the first two lines, of which the first may be damaged or longer than the sample.
fn is_json_lines(sample: &[u8]) -> bool {
    let mut lines = sample.split(|byte| *byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
    let (first, second) = (lines.next().unwrap_or_default().trim_ascii(), lines.next());
    match (first.first(), second) {
        (Some(b'['), second) => second.is_some() && serde_json::from_slice::<IgnoredAny>(first).is_ok(),
        (Some(b'{'), Some(second)) => {
            let is_whole = |line: &[u8]| line.starts_with(b"{") && serde_json::from_slice::<IgnoredAny>(line).is_ok();
            first != b"{" && (!is_cut_short(first) || is_whole(second))
        }
        _ => true,
    }
}

fn is_cut_short(bytes: &[u8]) -> bool {
    serde_json::from_slice::<IgnoredAny>(bytes).is_err_and(|error| error.is_eof())
}

fn parse(bytes: &[u8]) -> Result<Json> {
    let text = str::from_utf8(bytes).map_err(|_| Error::invalid("the record is not UTF-8: save the file as UTF-8"))?;
    text.parse().map_err(|error: Error| match text.contains('\r') {
        true => Error::invalid("the lines end in CR alone: save the file with LF or CRLF"),
        false => Error::invalid(error.message().replace(" at line 1 column ", " at column ")),
    })
}
