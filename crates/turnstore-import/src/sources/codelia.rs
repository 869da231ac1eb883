//! codelia's sessions: an index with a JSON Lines file for each, and the snapshots of earlier versions.

use std::collections::HashMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use turnstore::{Error, Format, Json, NewEntry, Result, Time};
use turnstore_context::limits::MESSAGE_BYTES;

use super::build::{self, chat_message, content, data_url, file_part, required, text, text_part, time, tool_message};
use super::records::{next_record, object};
use crate::ProblemKind;
use crate::input::records::Records;
use crate::input::sqlite::{Database, Row};
use crate::input::text::Document;
use crate::input::{At, Found, io_error};
use crate::merge::{Transcript, merge};
use crate::run::Run;

#[derive(Deserialize)]
struct Snapshot<'a> {
    session_id: Option<String>,
    #[serde(default)]
    updated_at: Value,
    #[serde(default)]
    run_id: Value,
    #[serde(default)]
    invoke_seq: Value,
    #[serde(default)]
    meta: Value,
    #[serde(borrow, default)]
    messages: Vec<&'a RawValue>,
}

pub(crate) fn is_sessions_folder(folder: &Path) -> bool {
    let has_index = folder.join("state.db").is_file() && folder.join("messages").is_dir();
    has_index || (folder.ends_with("sessions") && !snapshots(folder).is_empty())
}

fn snapshots(sessions: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(sessions.join("state")).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> = files.filter(|path| path.extension().is_some_and(|ending| ending == "json")).collect();
    files.sort();
    files
}

pub(super) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    if found.path.is_file() {
        return read_snapshot(run, found, &found.path, &HashMap::new());
    }
    let index = found.path.join("state.db");
    let rows = if index.exists() { Database::open(&index)?.all("session_state")? } else { Vec::new() };
    let (snapshots, mut indexed) = (snapshots(&found.path), HashMap::new());
    let total = (rows.len() + snapshots.len()) as f64;
    for (done, row) in rows.iter().enumerate() {
        run.advance(done as f64 / total)?;
        let id = text(&row.columns["session_id"]).unwrap_or_default();
        let file = found.path.join("messages").join(format!("{id}.jsonl"));
        read_indexed(run, found, &id, row, &file).or_else(|error| run.recover(ProblemKind::Damaged, &file, &error))?;
        indexed.insert(id, time(&row.columns["updated_at"]));
    }
    for (done, file) in snapshots.iter().enumerate() {
        run.advance((rows.len() + done) as f64 / total)?;
        read_snapshot(run, found, file, &indexed).or_else(|error| run.recover(ProblemKind::Damaged, file, &error))?;
    }
    Ok(())
}

fn read_indexed(run: &mut Run<'_>, found: &Found, id: &str, row: &Row, file: &Path) -> Result<()> {
    if !Path::new(id).components().all(|part| matches!(part, Component::Normal(_))) {
        return Err(Error::invalid(format!("the session's id {id:?} leads out of the folder of messages")));
    }
    let (mut lines, mut transcript) = (Records::open(file)?, Transcript::new(run, id, file));
    let (columns, updated_at) = (&row.columns, time(&row.columns["updated_at"]));
    describe(&mut transcript, row.parsed("meta_json"), &columns["run_id"], &columns["invoke_seq"], updated_at);
    while let Some((at, record, _)) = next_record(run, file, &mut lines)? {
        push(run, &mut transcript, at, &record, updated_at)?;
    }
    merge(run, found, transcript)
}

fn read_snapshot(run: &mut Run<'_>, found: &Found, file: &Path, indexed: &HashMap<String, Option<Time>>) -> Result<()> {
    let document = Document::read(file)?;
    let snapshot: Snapshot<'_> = document.parse()?;
    let Some(id) = snapshot.session_id.filter(|_| !snapshot.updated_at.is_null()) else {
        run.report(ProblemKind::Dropped, file, At::File, "the snapshot has no session_id or no updated_at");
        return Ok(());
    };
    let (mut transcript, updated_at) = (Transcript::new(run, &id, file), time(&snapshot.updated_at));
    if let Some(indexed_at) = indexed.get(&id) {
        if updated_at > *indexed_at {
            let cause =
                "the snapshot is newer than the index, which codelia reads instead: import this file with a prefix";
            transcript.report(run, ProblemKind::Dropped, At::File, cause);
        }
        return Ok(());
    }
    describe(&mut transcript, snapshot.meta, &snapshot.run_id, &snapshot.invoke_seq, updated_at);
    for message in snapshot.messages {
        let (at, record) = document.record(message)?;
        push(run, &mut transcript, at, &record, updated_at)?;
    }
    merge(run, found, transcript)
}

fn describe(transcript: &mut Transcript, meta: Value, run_id: &Value, invoke_seq: &Value, updated_at: Option<Time>) {
    transcript.created_at = updated_at;
    transcript.describe(meta);
    if !run_id.is_null() || !invoke_seq.is_null() {
        transcript.set_state("codelia/run", json!({ "run_id": run_id, "invoke_seq": invoke_seq }));
    }
}

/// Messages have no times of their own, and take the session's.
fn push(run: &mut Run<'_>, transcript: &mut Transcript, at: At, record: &Json, time: Option<Time>) -> Result<()> {
    let mut entry = convert(record);
    if let Ok(entry) = &mut entry {
        entry.created_at = time;
        let message = object(record)?;
        if message["trimmed"] == true {
            match full_output(&transcript.file, &message["output_ref"]) {
                Ok(full) => {
                    entry.metadata = build::metadata(json!({ "is_error": message["is_error"], "full_output": full }))
                }
                Err(error) => {
                    let cause = format!("the whole output of this tool cannot be had from the cache: {error}");
                    transcript.report(run, ProblemKind::Incomplete, at, cause);
                }
            }
        }
    }
    transcript.push(run, at, entry)
}

/// The cache is beside `sessions`, or else in the XDG cache folder.
fn full_output(session_file: &Path, reference: &Value) -> Result<String> {
    let is_kept = |letter: char| letter.is_ascii_alphanumeric() || letter == '_' || letter == '-';
    let name = required(reference, "id")?.replace(|letter| !is_kept(letter), "_") + ".txt";
    let root = session_file.ancestors().nth(3).unwrap_or(session_file);
    let xdg =
        std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(std::env::home_dir()?.join(".cache")));
    let xdg = xdg.filter(|_| root.ends_with("codelia") && !root.join("cache").exists());
    let file = xdg.map_or_else(|| root.join("cache"), |cache| cache.join("codelia")).join("tool-output").join(name);
    let bytes = file.metadata().map_err(io_error)?.len();
    // Equal call ids of different sessions share a file.
    if reference["byte_size"].as_u64().is_some_and(|size| size != bytes) {
        return Err(Error::invalid("another output has taken its place"));
    }
    if bytes > MESSAGE_BYTES as u64 / 2 {
        return Err(Error::too_large(format!("it has {bytes} bytes")));
    }
    fs::read_to_string(file).map_err(io_error)
}

pub(super) fn convert(record: &Json) -> Result<NewEntry> {
    let message = object(record)?;
    let parts = content(&message["content"], part);
    let converted = match required(&message, "role")?.as_str() {
        "reasoning" => return Ok(reasoning(&message, record)),
        "tool" => tool_message(&message["tool_call_id"], parts),
        role => {
            let mut converted = chat_message(role, parts, &message["tool_calls"]);
            for key in ["name", "refusal"].into_iter().filter(|key| message[key].is_string()) {
                converted[key] = message[key].clone();
            }
            converted
        }
    };
    let mut entry = build::entry(Format::OpenaiChat, converted, record);
    entry.metadata = build::metadata(json!({ "is_error": message["is_error"] }));
    Ok(entry)
}

/// In its provider's format where that is known, so that the provider can be given it again.
fn reasoning(message: &Value, record: &Json) -> NewEntry {
    let (mut raw, thought) = (message["raw_item"].clone(), text(&message["content"]));
    let (format, converted) = match raw["type"].as_str() {
        Some("thinking" | "redacted_thinking") => (Format::Anthropic, json!({ "role": "assistant", "content": [raw] })),
        Some("reasoning") => {
            if build::items(&raw["summary"]).is_empty() {
                raw["summary"] = thought.iter().map(|text| json!({ "type": "summary_text", "text": text })).collect();
            }
            (Format::OpenaiResponses, raw)
        }
        _ => (Format::OpenaiChat, json!({ "role": "assistant", "content": null, "reasoning_content": thought })),
    };
    build::entry(format, converted, record)
}

/// A part that only its provider knows stays in the original record alone.
fn part(part: &Value) -> Option<Value> {
    let (image, source) = (&part["image_url"], &part["source"]);
    Some(match part["type"].as_str() {
        Some("text") => text_part(part["text"].clone()),
        Some("image_url") => {
            let image = build::without_nulls(json!({ "url": image["url"], "detail": image["detail"] }));
            json!({ "type": "image_url", "image_url": image })
        }
        Some("document") => {
            let media_type = source["media_type"].as_str().unwrap_or("application/pdf");
            file_part(&Value::Null, data_url(media_type, source["data"].as_str()?))
        }
        Some("other") => return None,
        _ => part.clone(),
    })
}
