//! Codex's session logs. Its messages are items of OpenAI's Responses, among events that repeat them for the screen.

use serde::Deserialize;
use serde_json::{Value, json};
use turnstore::{Format, Json, NewEntry, Result, Usage};

use super::build::{self, count, text, time};
use super::records::{next_record, stem};
use crate::ProblemKind;
use crate::input::records::Records;
use crate::input::{At, Found};
use crate::merge::{Transcript, merge};
use crate::run::Run;

pub(super) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let (mut lines, mut items, mut transcript) = (Records::open(&found.path)?, Items::default(), None);
    while let Some((at, record, line)) = next_record(run, &found.path, &mut lines)? {
        run.advance(lines.share())?;
        let transcript = transcript.get_or_insert_with(|| {
            let session = if line["type"] == "session_meta" { &line["payload"] } else { &Value::Null };
            let id = text(&session["id"]).unwrap_or_else(|| stem(&found.path));
            let mut transcript = Transcript::new(run, &id, &found.path);
            transcript.created_at = time(&session["timestamp"]);
            transcript.describe(json!({ "cwd": session["cwd"], "git_branch": session["git"]["branch"] }));
            if !session.is_null() {
                transcript.set_state("codex/session", session);
            }
            transcript
        });
        match items.push(at, &record, &line) {
            Ok(ready) => ready.into_iter().try_for_each(|(at, entry)| transcript.push(run, at, Ok(entry)))?,
            Err(error) => transcript.report(run, ProblemKind::Damaged, at, error.message()),
        }
    }
    let Some(mut transcript) = transcript else { return Ok(()) };
    items.finish().into_iter().try_for_each(|(at, entry)| transcript.push(run, at, Ok(entry)))?;
    merge(run, found, transcript)
}

/// Gives items the model and the usage that other lines tell of.
#[derive(Default)]
pub(super) struct Items {
    model: Option<String>,
    /// The model's latest item, whose usage may yet come, and the tools' results after it.
    waiting: Vec<(At, NewEntry)>,
    /// The session's total at the last count, which the log repeats.
    counted: Value,
}

#[derive(Deserialize)]
struct Line {
    payload: Json,
}

impl Items {
    /// Takes a line, and gives the messages that no later line will add to.
    pub fn push(&mut self, at: At, record: &Json, line: &Value) -> Result<Vec<(At, NewEntry)>> {
        let (payload, kind) = (&line["payload"], line["payload"]["type"].as_str().unwrap_or_default());
        let mut entry = match line["type"].as_str().unwrap_or_default() {
            // A snapshot of the working tree, which no model is sent.
            "response_item" if kind == "ghost_snapshot" => return Ok(Vec::new()),
            "response_item" => build::entry(Format::OpenaiResponses, record.decode::<Line>()?.payload, record),
            "compacted" if text(&payload["message"]).is_some() => {
                let summary = json!({ "role": "user", "content": payload["message"] });
                let mut entry = build::entry(Format::OpenaiResponses, summary, record);
                entry.metadata = build::metadata(json!({ "is_summary": true }));
                entry
            }
            other => {
                self.note(other, payload);
                return Ok(Vec::new());
            }
        };
        entry.created_at = time(&line["timestamp"]);
        let is_from_model = payload["role"] == "assistant" || kind == "reasoning" || kind.ends_with("_call");
        let mut ready = if kind.ends_with("_output") { Vec::new() } else { self.finish() };
        if is_from_model {
            entry.model = self.model.clone();
        }
        if is_from_model || !self.waiting.is_empty() { &mut self.waiting } else { &mut ready }.push((at, entry));
        Ok(ready)
    }

    fn note(&mut self, kind: &str, payload: &Value) {
        let (total, last) = (&payload["info"]["total_token_usage"], &payload["info"]["last_token_usage"]);
        if kind == "turn_context" {
            self.model = text(&payload["model"]);
        } else if let Some((_, entry)) = self.waiting.first_mut().filter(|_| last.is_object() && *total != self.counted)
        {
            let usage = entry.usage.get_or_insert(Usage::default());
            usage.input_tokens += count(&last["input_tokens"]);
            usage.output_tokens += count(&last["output_tokens"]);
            usage.cache_read_tokens += count(&last["cached_input_tokens"]);
            self.counted = total.clone();
        }
    }

    pub fn finish(&mut self) -> Vec<(At, NewEntry)> {
        std::mem::take(&mut self.waiting)
    }
}
