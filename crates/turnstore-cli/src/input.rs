//! Reading what a command is given: files, standard input, JSON and lengths of time.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use turnstore::{Error, Json, Result};
use turnstore_context::limits::BATCH_BYTES;

/// The text of a file, or of standard input for `-` or no file.
pub fn text(file: Option<&Path>) -> Result<String> {
    let mut bytes = Vec::new();
    let most = BATCH_BYTES as u64 + 1;
    let read = match file.filter(|file| *file != Path::new("-")) {
        Some(file) => File::open(file).and_then(|file| file.take(most).read_to_end(&mut bytes)),
        None => io::stdin().take(most).read_to_end(&mut bytes),
    };
    read.map_err(|error| Error::invalid(format!("cannot read {}: {error}", name(file))))?;
    if bytes.len() > BATCH_BYTES {
        return Err(Error::too_large(format!("{} is over the limit of {} MiB", name(file), BATCH_BYTES >> 20)));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Error::invalid(format!("{} is not UTF-8: save it in that encoding", name(file)))),
    }
}

fn name(file: Option<&Path>) -> String {
    file.filter(|file| *file != Path::new("-")).map_or("standard input".into(), |file| file.display().to_string())
}

/// A JSON argument, or with `-` the JSON on standard input.
pub fn json(what: &str, argument: &str) -> Result<Json> {
    let text = if argument == "-" { text(None)? } else { argument.to_owned() };
    text.parse().map_err(|error: Error| error.at(what))
}

/// Messages from a file: one JSON value, or JSON Lines.
pub struct Messages {
    /// The value, or an array of the lines' values.
    pub json: Json,
    name: String,
    /// The line on which each value starts.
    lines: Vec<usize>,
}

impl Messages {
    pub fn read(file: Option<&Path>) -> Result<Self> {
        let (text, name) = (text(file)?, name(file));
        let mut stream = serde_json::Deserializer::from_str(&text).into_iter::<Json>();
        let (mut values, mut lines, mut line, mut counted_to) = (Vec::new(), Vec::new(), 1, 0);
        while let Some(value) = stream.next() {
            let value = value.map_err(|error| not_json(&name, &text, &error))?;
            let start = stream.byte_offset() - value.as_str().len();
            line += text[counted_to..start].matches('\n').count();
            counted_to = start;
            lines.push(line);
            values.push(value);
        }
        let json = match values.len() {
            0 => return Err(Error::invalid(format!("{name} is empty: give a message as JSON"))),
            1 => values.remove(0),
            _ => values.into(),
        };
        Ok(Self { json, name, lines })
    }

    /// Names the file in an error about one of its messages, and the line too if each has its own.
    pub fn locate(&self, error: Error) -> Error {
        let numbered = error.message().strip_prefix("messages[").and_then(|rest| rest.split_once("]: "));
        let Some((index, cause)) = numbered else { return error };
        match index.parse().ok().and_then(|index: usize| self.lines.get(index)).filter(|_| self.lines.len() > 1) {
            Some(line) => Error::new(error.code(), format!("{}, line {line}: {cause}", self.name)),
            None => error.at(&self.name),
        }
    }
}

/// The parser says what it expected. For the usual slips, this also says what stands there.
fn not_json(name: &str, text: &str, error: &serde_json::Error) -> Error {
    let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let (before, found) = text.split_at_checked(line_start + error.column().saturating_sub(1)).unwrap_or_default();
    let advice = match found.chars().next() {
        _ if error.is_eof() => "",
        Some('`') => ". Remove the Markdown fence",
        Some('/' | '#') => ". JSON has no comments",
        Some('}' | ']') if before.trim_end().ends_with(',') => ". Remove the comma before it",
        _ => "",
    };
    Error::invalid(format!("{name} is not JSON: {error}{advice}"))
}

/// Parses `90`, `1.5s`, `10m`, `2h` or `7d`.
pub fn duration(text: &str) -> Result<Duration, String> {
    let text = text.trim().to_lowercase();
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0), ("d", 86_400.0), ("", 1.0)];
    units
        .into_iter()
        .find_map(|(unit, seconds)| Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * seconds))
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or_else(|| "write a length of time like 90s, 10m, 2h or 7d".into())
}

/// [`duration`], as operations take it.
pub fn seconds(text: &str) -> Result<turnstore::Seconds, String> {
    duration(text).map(Into::into)
}

/// An age needs its unit: `prune` counts in days, and `30` read as seconds would end or purge far too much.
pub fn age(text: &str) -> Result<turnstore::Seconds, String> {
    match text.trim().parse::<f64>() {
        Ok(number) if number > 0.0 => Err(format!("give the unit, such as {number}s, {number}m or {number}d")),
        _ => seconds(text),
    }
}
