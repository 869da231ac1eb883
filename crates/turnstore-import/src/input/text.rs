//! Text in any Unicode encoding, and JSON documents that their own programs read whole too.

use std::cell::Cell;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use serde_json::value::RawValue;
use turnstore::{Error, Json, Result};
use turnstore_context::limits::BATCH_BYTES;

use super::files::{At, io_error};

/// The text as UTF-8, without a byte order mark.
pub(super) fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

pub(crate) fn open(path: &Path) -> Result<impl Read + use<>> {
    Ok(decoded(File::open(path).map_err(io_error)?))
}

pub(super) fn too_long(what: &str) -> Error {
    Error::too_large(format!("{what} is longer than the limit of {} MiB", BATCH_BYTES >> 20))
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
