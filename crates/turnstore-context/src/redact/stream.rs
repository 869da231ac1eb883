//! Redacting the chunks of a stream, across which a secret may be split.

use super::{Redactor, shapes};
use crate::base::json::member;
use crate::formats::chunks::{Delta, DeltaKind};
use crate::{Format, Json, Result};

/// No secret is longer, so text further back than this never waits.
const MOST_HELD_BYTES: usize = 16 << 10;
/// How many places to part a run are tried, before the rest waits for more text.
const MOST_TRIES: usize = 8;

/// What follows the chunks so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StreamEnd {
    /// More may.
    Open,
    /// Nothing: the text is whole.
    Whole,
    /// Nothing: the text was cut off, perhaps within a secret.
    Cut,
}

impl Redactor {
    /// The first so many chunks as they may be stored. The rest end in what more text could make a secret.
    pub fn redact_chunks(&self, chunks: &[Json], end: StreamEnd) -> Result<Vec<Json>> {
        let own_delta = |chunk| {
            Delta::of(chunk)
                .filter(|delta| delta.kind != DeltaKind::Other || !is_echo(chunk))
                .map(|delta| delta.with_copies(chunk))
        };
        let deltas: Vec<Option<Delta>> = chunks.iter().map(own_delta).collect();
        let mut stored = Vec::new();
        while stored.len() < chunks.len() {
            let start = stored.len();
            let length = run_length(&chunks[start..], &deltas[start..]);
            let (run, deltas) = (&chunks[start..start + length], &deltas[start..start + length]);
            let end = if start + length == chunks.len() { end } else { StreamEnd::Whole };
            stored.extend(self.redact_run(run, deltas, end)?);
            if stored.len() < start + length {
                break;
            }
        }
        Ok(stored)
    }

    /// Where a run holds a secret, its first chunk gets all of its text and the others none.
    fn redact_run(&self, run: &[Json], deltas: &[Option<Delta>], end: StreamEnd) -> Result<Vec<Json>> {
        let (mut text, mut ends) = (String::new(), vec![0]);
        for delta in deltas {
            text.extend(delta.iter().map(|delta| delta.text.as_str()));
            ends.push(text.len());
        }
        let count = if end == StreamEnd::Open { self.count_settled(&text, &ends) } else { run.len() };
        let text = &text[..ends[count]];
        let redacted = self.redact_text(if end == StreamEnd::Cut { self.settled(text) } else { text });
        let has_secret = redacted != text;
        let mut replacement = has_secret.then_some(redacted);
        let redact = |(chunk, delta): (&Json, &Option<Delta>)| match delta {
            Some(delta) => {
                // The other fields may repeat the text so far.
                let rest = self.redact_draft(&delta.replaced(chunk, "")?, Format::Opaque)?;
                match replacement.as_mut().map(std::mem::take) {
                    Some(text) => delta.replaced(&rest, &text),
                    None => delta.replaced(&rest, &delta.text),
                }
            }
            None if !is_echo(chunk) => self.redact_json(chunk),
            None if has_secret => Ok(serde_json::json!({ "type": chunk.to_value()?["type"] }).into()),
            None => self.redact_draft(chunk, Format::Opaque),
        };
        run.iter().zip(deltas).take(count).map(redact).collect()
    }

    /// How many chunks no later text can make part of a secret. `ends` is the length of the first 0, 1, 2… of them.
    fn count_settled(&self, text: &str, ends: &[usize]) -> usize {
        let oldest = text.ceil_char_boundary(text.len().saturating_sub(MOST_HELD_BYTES));
        let tail = &text[oldest..];
        let begun = self.secrets.iter().filter_map(|(_, value)| {
            let lengths = value.char_indices().skip(1).map(|(length, _)| length);
            lengths.filter(|length| tail.ends_with(&value[..*length])).last().map(|length| tail.len() - length)
        });
        let open_from = oldest + begun.fold(shapes::open_from(tail), usize::min);
        let whole = self.redact_text(text);
        let splits_none = |at: usize| self.redact_text(&text[..at]) + &self.redact_text(&text[at..]) == whole;
        let mut counts = (0..ends.partition_point(|end| *end <= open_from)).rev().take(MOST_TRIES);
        counts.find(|count| splits_none(ends[*count])).unwrap_or(0)
    }
}

/// How many of the first chunks add to one text. A keep-alive or the program's own data may come in between.
fn run_length(chunks: &[Json], deltas: &[Option<Delta>]) -> usize {
    let Some(first) = &deltas[0] else { return 1 };
    let is_aside = |chunk: &Json| {
        let chunk = chunk.to_value().unwrap_or_default();
        chunk["type"].as_str().is_some_and(|kind| matches!(kind, "ping" | "raw") || kind.starts_with("data-"))
    };
    let goes_on = |(chunk, delta): &(&Json, &Option<Delta>)| match delta {
        Some(delta) => delta.kind == first.kind || delta.text.is_empty(),
        None => is_aside(chunk) || is_echo(chunk),
    };
    chunks.iter().zip(deltas).take_while(goes_on).count()
}

/// The SDKs' stream helpers repeat each delta in an event of their own, with the text so far.
fn is_echo(chunk: &Json) -> bool {
    member(chunk.as_str(), "snapshot").is_some()
}
