//! Printing. Stored text can hold anything, so nothing reaches a terminal that it would obey.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use serde::Serialize;
use turnstore::{Json, Time};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::failure::{Failure, Result};

/// The most columns that free text takes in a table.
const EXCERPT_WIDTH: usize = 60;

pub struct Output {
    stdout: BufWriter<Stdout>,
    is_terminal: bool,
}

impl Output {
    pub fn new() -> Self {
        Self { stdout: BufWriter::new(io::stdout()), is_terminal: io::stdout().is_terminal() }
    }

    pub fn line(&mut self, text: impl Display) -> Result {
        Ok(writeln!(self.stdout, "{}", printable(&text.to_string()))?)
    }

    /// A line in bold, if anybody is looking.
    /// Text that goes on in the same line.
    pub fn piece(&mut self, text: impl Display) -> Result {
        Ok(write!(self.stdout, "{}", printable(&text.to_string()))?)
    }

    pub fn heading(&mut self, text: impl Display) -> Result {
        let styled = self.is_terminal && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let (on, off) = if styled { ("\x1b[1m", "\x1b[0m") } else { ("", "") };
        Ok(writeln!(self.stdout, "{on}{}{off}", single_line(&text.to_string()))?)
    }

    /// JSON: indented for a terminal, and otherwise on one line.
    pub fn json(&mut self, value: &impl Serialize) -> Result {
        let json = Json::encode(value)?;
        if self.is_terminal { self.line(indented(json.as_str())) } else { Ok(writeln!(self.stdout, "{json}")?) }
    }

    /// The bytes of a file, which only a pipe or another file gets.
    pub fn bytes(&mut self, bytes: &[u8]) -> Result {
        if self.is_terminal {
            return Err(Failure::Usage("these are the bytes of a file: redirect them, as with > FILE"));
        }
        Ok(self.stdout.write_all(bytes)?)
    }

    /// JSON on one line, for JSON Lines.
    pub fn json_line(&mut self, value: &impl Serialize) -> Result {
        self.line(Json::encode(value)?)
    }

    /// A table, or the note `empty` on standard error if it has no rows.
    pub fn table<const N: usize>(
        &mut self,
        header: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
        empty: &str,
    ) -> Result {
        self.columns(header.map(String::from).into(), rows.into_iter().map(Vec::from).collect(), empty)
    }

    /// The same, for columns that the user chooses.
    pub fn columns(&mut self, header: Vec<String>, mut rows: Vec<Vec<String>>, empty: &str) -> Result {
        if rows.is_empty() {
            note(empty);
            return Ok(());
        }
        rows.iter_mut().flatten().for_each(|cell| *cell = single_line(cell));
        let width = |at: usize| rows.iter().map(|row| row[at].width()).fold(header[at].width(), usize::max);
        let widths: Vec<_> = (0..header.len()).map(width).collect();
        let aligned = |cells: &[String]| {
            let padded =
                cells.iter().zip(&widths).map(|(cell, width)| format!("{cell}{}", " ".repeat(width - cell.width())));
            padded.collect::<Vec<_>>().join("  ").trim_end().to_owned()
        };
        self.heading(aligned(&header))?;
        rows.iter().try_for_each(|row| self.line(aligned(row)))
    }

    /// Says how to get the next page, if there is one.
    pub fn more(&mut self, cursor: Option<&str>) -> Result {
        self.flush()?;
        cursor.inspect(|cursor| note(format_args!("There are more: raise --limit, or give --cursor {cursor}")));
        Ok(())
    }

    pub fn flush(&mut self) -> Result {
        Ok(self.stdout.flush()?)
    }
}

/// Tells standard error something that is no part of the result.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&text.to_string()));
}

pub fn note_json(value: &impl Serialize) {
    if let Ok(json) = Json::encode(value) {
        note(json);
    }
}

/// Spells out control characters, and those that reorder text, as JSON would. Line feeds and tabs stay.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || (character.is_control() && !matches!(character, '\n' | '\t')) {
            safe += &format!("\\u{:04x}", u32::from(character));
        } else {
            safe.push(character);
        }
    }
    safe
}

fn single_line(text: &str) -> String {
    printable(text).replace('\n', "\\n").replace('\t', "\\t")
}

/// The start of a text, for a table.
pub fn excerpt(text: impl Display) -> String {
    let text = text.to_string();
    let words = text.split_whitespace().flat_map(|word| [" ", word]).skip(1).flat_map(str::chars);
    let (mut start, mut width) = (String::new(), 0);
    for character in words {
        width += character.width().unwrap_or(1).max(1);
        if width > EXCERPT_WIDTH {
            return start + "…";
        }
        start.push(character);
    }
    start
}

/// A time to the second, in UTC.
pub fn when(time: Time) -> String {
    format!("{}Z", time.to_string()[..19].replace('T', " "))
}

/// `1 message`, `2 messages`.
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Indents compact JSON. Parsing it for a pretty printer would lose its lone surrogates and long numbers.
fn indented(json: &str) -> String {
    let (mut text, mut depth, mut in_string, mut previous) = (String::new(), 0, false, ' ');
    let mut characters = json.chars();
    while let Some(character) = characters.next() {
        if !in_string {
            let (opened, closes) = (matches!(previous, '{' | '['), matches!(character, '}' | ']'));
            depth = depth + usize::from(opened) - usize::from(closes);
            if opened != closes || previous == ',' {
                text += &format!("\n{}", "  ".repeat(depth));
            } else if previous == ':' {
                text.push(' ');
            }
        }
        text.push(character);
        match character {
            '"' => in_string = !in_string,
            '\\' => text.extend(characters.next()),
            _ => {}
        }
        previous = character;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indents_as_serde_does() {
        let value = serde_json::json!({"a": [1, {}, [], {"b": "{,:\"\\"}], "c": null});
        assert_eq!(indented(&value.to_string()), format!("{value:#}"));
    }
}
