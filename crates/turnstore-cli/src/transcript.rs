//! A conversation, for a person to read.

use turnstore::{Entry, Format};
use turnstore_context::{pending_calls, plain_text};

use crate::failure::Result;
use crate::output::{Output, when};

pub fn print(out: &mut Output, entries: &[Entry]) -> Result {
    for (at, entry) in entries.iter().enumerate() {
        if at > 0 {
            out.line("")?;
        }
        out.heading(heading(entry))?;
        // Indented, so that no message can pass for the heading of another.
        text(entry).lines().try_for_each(|line| out.line(format!("  {line}").trim_end()))?;
    }
    Ok(())
}

fn heading(entry: &Entry) -> String {
    let calls = pending_calls(&[(entry.format, entry.message.clone())]);
    let names: Vec<_> = calls.into_iter().map(|call| call.name).collect();
    let remarks = [
        (entry.version_count > 1)
            .then(|| format!("version {} / {}, id {}", entry.version, entry.version_count, entry.id)),
        entry.sender.as_ref().map(|sender| format!("from {sender}")),
        entry.model.clone(),
        entry.origin.as_ref().map(|origin| format!("origin {origin}")),
        entry.transient.as_ref().map(|tag| format!("transient {tag}")),
        entry.partial.then(|| "partial".into()),
        (!names.is_empty()).then(|| format!("calls {}", names.join(", "))),
    ];
    let parts = [format!("#{} {}", entry.seq, entry.role), when(entry.created_at)].into_iter();
    parts.chain(remarks.into_iter().flatten()).collect::<Vec<_>>().join(" · ")
}

fn text(entry: &Entry) -> String {
    let text = match entry.format {
        Format::Opaque => entry.text.clone().unwrap_or_else(|| entry.message.to_string()),
        format => plain_text(&entry.message, format),
    };
    if text.trim().is_empty() { "(no text)".into() } else { text }
}
