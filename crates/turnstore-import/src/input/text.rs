//! JSON Lines, read a line at a time, and JSON documents, which their own programs read whole too.

use std::cell::Cell;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use turnstore::{Error, Json, Result};
use turnstore_context::limits::BATCH_BYTES;

use super::{At, io_error};

/// The file as UTF-8, without a byte order mark.
pub(crate) fn open(path: &Path) -> Result<impl Read + use<>> {
    let file = File::open(path).map_err(io_error)?;
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file))
}

fn too_long(what: &str) -> Error {
    Error::too_large(format!("{what} is longer than the limit of {} MiB", BATCH_BYTES >> 20))
}

/// A line that is not blank.
pub(crate) struct Line {
    pub at: At,
    pub record: Result<Json>,
    /// Whether the file ends before the line does.
    pub unfinished: bool,
}

pub(crate) struct Lines {
    reader: BufReader<Box<dyn Read>>,
    number: u64,
    read_bytes: u64,
    total_bytes: u64,
}

impl Lines {
    pub fn open(path: &Path) -> Result<Self> {
        let reader = BufReader::with_capacity(1 << 16, Box::new(open(path)?) as Box<dyn Read>);
        Ok(Self { reader, number: 0, read_bytes: 0, total_bytes: path.metadata().map_err(io_error)?.len() })
    }

    /// How much has been read, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.read_bytes as f64 / self.total_bytes.max(1) as f64
    }

    pub fn next(&mut self) -> Result<Option<Line>> {
        loop {
            let mut bytes = Vec::new();
            let read = (&mut self.reader).take(BATCH_BYTES as u64 + 1).read_until(b'\n', &mut bytes);
            self.read_bytes += read.map_err(io_error)? as u64;
            self.number += 1;
            let (at, ended) = (At::Line(self.number), bytes.ends_with(b"\n"));
            if bytes.is_empty() {
                return Ok(None);
            }
            if bytes.len() > BATCH_BYTES && !ended {
                self.reader.skip_until(b'\n').map_err(io_error)?;
                return Ok(Some(Line { at, record: Err(too_long("the line")), unfinished: false }));
            }
            if self.number == 1 && bytes.trim_ascii() == b"[" {
                return Err(Error::invalid(
                    "it is one JSON array, and not a record on each line: convert it with jq -c '.[]'",
                ));
            }
            if !bytes.trim_ascii().is_empty() {
                let record = parse_line(bytes.trim_ascii_end());
                let is_cut_short = || serde_json::from_slice::<IgnoredAny>(&bytes).is_err_and(|error| error.is_eof());
                return Ok(Some(Line { at, unfinished: !ended && is_cut_short(), record }));
            }
        }
    }
}

fn parse_line(bytes: &[u8]) -> Result<Json> {
    let text = str::from_utf8(bytes).map_err(|_| Error::invalid("the line is not UTF-8: save the file as UTF-8"))?;
    text.parse().map_err(|error: Error| match text.contains('\r') {
        true => Error::invalid("the lines end in CR alone: save the file with LF or CRLF"),
        false => Error::invalid(error.message().replace(" at line 1 column ", " at column ")),
    })
}

/// A file that holds one JSON value.
pub(crate) struct Document {
    text: String,
    /// The offset and the line that were last asked for.
    counted: Cell<(usize, u64)>,
}

impl Document {
    pub fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        open(path)?.take(BATCH_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(io_error)?;
        if bytes.len() > BATCH_BYTES {
            return Err(too_long("the file"));
        }
        let text = String::from_utf8(bytes).map_err(|_| Error::invalid("it is not UTF-8: save the file as UTF-8"))?;
        Ok(Self { text, counted: Cell::new((0, 1)) })
    }

    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T> {
        serde_json::from_str(&self.text).map_err(|error| Error::invalid(format!("it cannot be read: {error}")))
    }

    /// A part of what [`Self::parse`] gave, and the line that it starts on.
    pub fn record(&self, part: &RawValue) -> Result<(At, Json)> {
        let offset = part.get().as_ptr().addr() - self.text.as_ptr().addr();
        let (from, line) = Some(self.counted.get()).filter(|(from, _)| *from <= offset).unwrap_or((0, 1));
        let line = line + self.text[from..offset].matches('\n').count() as u64;
        self.counted.set((offset, line));
        Ok((At::Line(line), Json::encode(part)?))
    }
}
