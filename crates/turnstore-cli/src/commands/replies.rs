//! `reply`, `follow` and `tool-result`.

use std::io::{BufRead, stdin};

use turnstore::{Error, Format, Json, ReplyEnding};
use turnstore_context::{Delta, DeltaKind};

use crate::app::App;
use crate::failure::Result;
use crate::input;
use crate::output::{count, note};

/// Store standard input as the assistant's answer, while it streams
#[derive(clap::Args)]
pub struct Reply {
    /// The conversation
    id: String,
    /// Take a JSON chunk from each line, in place of text
    #[arg(long)]
    chunks: bool,
    /// The format of its message [default: that of the last message]
    #[arg(long)]
    format: Option<Format>,
    /// The model that makes it
    #[arg(long)]
    model: Option<String>,
}

impl Reply {
    pub fn run(self, app: &mut App) -> Result {
        let reply = app.store_or_new()?.conversation(self.id).reply().format(self.format).model(self.model).run()?;
        if let Err(error) = if self.chunks { write_lines(&reply) } else { write_text(&reply) } {
            reply.fail().error(error.message()).run()?;
            return Err(error.into());
        }
        let stored = reply.finish().run()?;
        app.say(&stored, format_args!("Stored {}.", count(stored.ids.len() as u64, "message")))
    }
}

fn unreadable(error: std::io::Error) -> Error {
    Error::invalid(format!("cannot read standard input: {error}"))
}

fn write_lines(reply: &turnstore::Reply) -> turnstore::Result<()> {
    for (number, line) in (1..).zip(stdin().lines()) {
        let line = line.map_err(unreadable)?;
        let line = line.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() {
            reply.write(&line.parse::<Json>().map_err(|error| error.at(format_args!("line {number}")))?)?;
        }
    }
    Ok(())
}

/// Writes what arrives as it arrives. A read may end within a character.
fn write_text(reply: &turnstore::Reply) -> turnstore::Result<()> {
    let (mut input, mut bytes, mut is_first) = (stdin().lock(), Vec::new(), true);
    loop {
        let read = input.fill_buf().map_err(unreadable)?;
        let length = read.len();
        bytes.extend_from_slice(read);
        input.consume(length);
        let whole = match str::from_utf8(&bytes) {
            Ok(_) => bytes.len(),
            Err(error) if error.error_len().is_none() && length > 0 => error.valid_up_to(),
            Err(_) => return Err(Error::invalid("standard input is not UTF-8")),
        };
        if whole > 0 {
            let text = String::from_utf8_lossy(&bytes[..whole]);
            reply.write(text.strip_prefix('\u{feff}').filter(|_| is_first).unwrap_or(&text))?;
            bytes.drain(..whole);
            is_first = false;
        }
        if length == 0 {
            return Ok(());
        }
    }
}

/// Print the answer in progress, from its start to its end. With --json, a chunk on each line
#[derive(clap::Args)]
pub struct Follow {
    /// The conversation
    id: String,
}

impl Follow {
    pub fn run(self, app: &mut App) -> Result {
        let (mut follower, mut has_text) = (app.conversation(&self.id)?.follow_reply(), false);
        for chunk in &mut follower {
            let chunk = chunk?;
            if app.json() {
                app.out.json_line(&chunk)?;
            } else if let Some(delta) = Delta::of(&chunk).filter(|delta| delta.kind == DeltaKind::Text) {
                app.out.piece(&delta.text)?;
                has_text = true;
            }
            app.out.flush()?;
        }
        if has_text {
            app.out.line("")?;
        }
        match follower.ending() {
            Some(ReplyEnding::Finished) => {}
            Some(ending) => note(format_args!("The answer was cut off: {ending}.")),
            None => note("No answer is in progress."),
        }
        Ok(())
    }
}

/// Store a tool's result, in the format of its call
#[derive(clap::Args)]
pub struct ToolResult {
    /// The conversation
    id: String,
    /// The call's id
    call: String,
    /// The result, as text [default: standard input]
    #[arg(allow_hyphen_values = true)]
    text: Option<String>,
    /// The text says why the tool failed
    #[arg(long)]
    error: bool,
}

impl ToolResult {
    pub fn run(self, app: &mut App) -> Result {
        let text = self.text.map_or_else(|| input::text(None), Ok)?;
        let stored = app.conversation(&self.id)?.append_result(&self.call, text).is_error(self.error).run()?;
        app.say(&stored, format_args!("Stored the result of {:?}.", self.call))
    }
}
