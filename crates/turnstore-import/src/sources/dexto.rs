//! dexto's SQLite database, and the blobs that its messages refer to.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use turnstore::{Format, Json, NewEntry, Result, Usage};
use turnstore_context::limits::MESSAGE_BYTES;

use super::build::{self, chat_message, count, data_url, file_part, required, text, text_part, time, tool_message};
use super::records::object;
use crate::ProblemKind;
use crate::input::Found;
use crate::input::sqlite::Database;
use crate::merge::{Transcript, merge};
use crate::run::Run;

/// Finds a blob by its id.
type Blobs<'a> = &'a mut dyn FnMut(&str) -> Option<Blob>;

pub(super) struct Blob {
    bytes: Vec<u8>,
    media_type: Option<String>,
}

pub(super) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let database = Database::open(&found.path)?;
    // A session's record and its messages can each be there without the other.
    let mut sessions = BTreeMap::<String, Vec<i64>>::new();
    for (key, rowids) in database.groups("list_store", "key", "sequence")? {
        sessions.extend(key.strip_prefix("messages:").map(|id| (id.to_owned(), rowids)));
    }
    for id in database.groups("kv_store", "key", "rowid")?.keys().filter_map(|key| key.strip_prefix("session:")) {
        sessions.entry(id.to_owned()).or_default();
    }
    let blobs =
        found.path.ancestors().nth(2).unwrap_or(&found.path).join("blobs").join(super::records::stem(&found.path));
    for (done, (id, rowids)) in sessions.iter().enumerate() {
        run.advance(done as f64 / sessions.len() as f64)?;
        let mut transcript = Transcript::new(run, id, &found.path);
        let mut undated = None;
        for row in database.select("kv_store", "key = ?1", [format!("session:{id}")])? {
            match row.json("value").and_then(|record| object(&record)) {
                Ok(session) => {
                    (transcript.created_at, undated) = (time(&session["createdAt"]), time(&session["lastActivity"]));
                    transcript.describe(session["metadata"].clone());
                    transcript.set_state("dexto/session", session);
                }
                Err(error) => transcript.report(run, ProblemKind::Damaged, row.at, format!("kv_store: {error}")),
            }
        }
        for rowid in rowids {
            let Some(row) = database.member("list_store", "key", &format!("messages:{id}"), *rowid)? else { continue };
            let mut find_blob = |id: &str| {
                let blob = read_blob(&blobs, id);
                if blob.is_none() {
                    transcript.report(run, ProblemKind::Incomplete, row.at, format!("the blob {id:?} cannot be read"));
                }
                blob
            };
            let mut entry = row.json("value").and_then(|record| convert(&record, &mut find_blob));
            if let Ok(entry) = &mut entry {
                entry.created_at = entry.created_at.or(undated);
            }
            transcript.push(run, row.at, entry)?;
        }
        merge(run, found, transcript)?;
    }
    Ok(())
}

fn read_blob(folder: &Path, id: &str) -> Option<Blob> {
    let file = folder.join(format!("{id}.dat"));
    if !id.chars().all(|letter| letter.is_ascii_alphanumeric())
        || file.metadata().ok()?.len() > MESSAGE_BYTES as u64 / 2
    {
        return None;
    }
    let meta = fs::read(folder.join(format!("{id}.meta.json"))).unwrap_or_default();
    let media_type = serde_json::from_slice::<Value>(&meta).ok().and_then(|meta| text(&meta["mimeType"]));
    Some(Blob { bytes: fs::read(file).ok()?, media_type })
}

pub(super) fn convert(record: &Json, blobs: Blobs<'_>) -> Result<NewEntry> {
    let message = object(record)?;
    let content = build::content(&message["content"], |each| Some(part(each, blobs)));
    let mut converted = match required(&message, "role")?.as_str() {
        "tool" => tool_message(&message["toolCallId"], content),
        role => chat_message(role, content, &message["toolCalls"]),
    };
    if let Some(reasoning) = text(&message["reasoning"]) {
        converted["reasoning_content"] = reasoning.into();
    }
    let mut entry = build::entry(Format::OpenaiChat, converted, record);
    (entry.id, entry.created_at, entry.model) =
        (text(&message["id"]), time(&message["timestamp"]), text(&message["model"]));
    entry.usage = Some(&message["tokenUsage"]).filter(|usage| usage.is_object()).map(|usage| {
        Usage::new(count(&usage["inputTokens"]), count(&usage["outputTokens"]))
            .with_cache(count(&usage["cacheReadTokens"]), count(&usage["cacheWriteTokens"]))
    });
    let mut metadata = Some(message["metadata"].clone()).filter(Value::is_object).unwrap_or(json!({}));
    metadata["is_summary"] = metadata["isSummary"].clone();
    metadata["is_error"] = (message["success"] == false).then_some(true).into();
    entry.metadata = build::metadata(metadata);
    Ok(entry)
}

fn part(part: &Value, blobs: Blobs<'_>) -> Value {
    match part["type"].as_str().unwrap_or_default() {
        "text" => {
            let blob = part["text"].as_str().and_then(|text| text.strip_prefix("@blob:")).and_then(blobs);
            text_part(blob.map_or_else(|| part["text"].clone(), |blob| String::from_utf8_lossy(&blob.bytes).into()))
        }
        "image" => match address(&part["image"], part["mimeType"].as_str(), "image/jpeg", blobs) {
            Some(url) => json!({ "type": "image_url", "image_url": { "url": url } }),
            None => text_part("[an image that is missing]"),
        },
        "file" => match address(&part["data"], part["mimeType"].as_str(), "application/octet-stream", blobs) {
            Some(url) => file_part(&part["filename"], url),
            None => text_part("[a file that is missing]"),
        },
        "ui-resource" => text_part(format!("[UI resource {}]", part["uri"].as_str().unwrap_or_default())),
        _ => part.clone(),
    }
}

/// The URL of media that is given as a URL, a blob, base64, or a byte buffer as JavaScript writes one.
fn address(data: &Value, media_type: Option<&str>, usual_type: &str, blobs: Blobs<'_>) -> Option<String> {
    let blob = match data.as_str() {
        Some(text) if text.starts_with("@blob:") => blobs(&text["@blob:".len()..])?,
        Some(url) if url.contains(':') => return Some(url.to_owned()),
        Some(base64) => return Some(data_url(media_type.unwrap_or(usual_type), base64)),
        None => {
            let numbers: Vec<&Value> = match data["data"].as_array() {
                Some(buffer) => buffer.iter().collect(),
                None => data.as_object()?.values().collect(),
            };
            let bytes = numbers.into_iter().map(|number| u8::try_from(number.as_u64()?).ok()).collect::<Option<_>>()?;
            Blob { bytes, media_type: None }
        }
    };
    Some(data_url(media_type.or(blob.media_type.as_deref()).unwrap_or(usual_type), &STANDARD.encode(&blob.bytes)))
}
