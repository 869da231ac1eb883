//! ChatGPT's export. A conversation is a tree of nodes, and a message to a tool names it as its `recipient`.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use serde_json::{Value, json};
use turnstore::{Error, Format, Json, NewEntry, Result, Time};
use turnstore_context::limits::MESSAGE_BYTES;

use super::read::Exported;
use super::walk::{Link, walk};
use crate::ProblemKind;
use crate::merge::Transcript;
use crate::run::Run;
use crate::sources::build::{self, chat_message, data_url, items, text, text_part, tool_message};
use crate::sources::records::{object, stem};

/// What the images of one message may have together, so that it stays within the limit as base64.
const IMAGE_BYTES: usize = MESSAGE_BYTES / 2;

#[derive(Deserialize)]
struct Chat {
    conversation_id: Option<String>,
    id: Option<String>,
    title: Option<Json>,
    #[serde(default)]
    create_time: Value,
    current_node: Option<String>,
    /// A conversation in which nothing was said can lack it.
    mapping: Option<BTreeMap<String, Node>>,
}

#[derive(Deserialize)]
struct Node {
    parent: Option<String>,
    children: Option<Vec<String>>,
    message: Option<Json>,
}

#[derive(Default, Deserialize)]
struct Written {
    create_time: Option<f64>,
}

pub(crate) fn read(run: &mut Run<'_>, exported: Exported<'_>) -> Result<Option<Transcript>> {
    let Exported { record, file, at, attachments } = exported;
    let is_chat = |chat: &Chat| chat.mapping.is_some() || chat.conversation_id.is_some();
    let Some(mut chat) = record.decode().ok().filter(is_chat) else {
        run.report(ProblemKind::Unsupported, file, at, "the record is no conversation with a \"mapping\" of nodes");
        return Ok(None);
    };
    drop(record);
    let mapping = chat.mapping.take().unwrap_or_default();
    // The earliest exports name no conversation, but each node's id is unique.
    let root = || mapping.iter().find(|(_, node)| node.parent.is_none()).map(|(id, _)| id.clone());
    let id = chat.conversation_id.clone().or(chat.id.clone()).or_else(root).unwrap_or_else(|| stem(file));
    let mut transcript = Transcript::new(run, &id, file);
    (transcript.at, transcript.created_at) = (at, seconds(&chat.create_time));
    transcript.describe(json!({ "title": chat.title.as_ref().and_then(|title| title.to_value().ok()) }));

    let mut nodes: Vec<(&String, &Node)> = mapping.iter().collect();
    nodes.sort_by_cached_key(|(id, node)| {
        let written: Written = node.message.as_ref().and_then(|message| message.decode().ok()).unwrap_or_default();
        let siblings = node.parent.as_ref().and_then(|parent| mapping.get(parent)?.children.as_ref());
        (
            written.create_time.map(|time| (time * 1e6) as i64),
            siblings.and_then(|ids| ids.iter().position(|it| it == *id)),
        )
    });
    let links: Vec<_> = nodes.iter().map(|(id, node)| Link { id, parent: node.parent.as_deref() }).collect();
    let mut missing = 0;
    walk(run, &mut transcript, &links, chat.current_node.as_deref(), |run, transcript, position, open_call| {
        let (id, Node { message: Some(message), .. }) = nodes[position] else { return Ok(()) };
        let mut room = IMAGE_BYTES;
        let mut load = |id: &str| {
            let bytes = attachments.read(id, room);
            room -= bytes.as_ref().map_or(0, Vec::len);
            missing += u64::from(bytes.is_none());
            bytes
        };
        match convert(message, open_call, &mut load) {
            Ok(Some(mut entry)) => {
                entry.id = Some(id.clone());
                entry.created_at = entry.created_at.or(transcript.created_at);
                transcript.push(run, at, Ok(entry))?;
            }
            Ok(None) => {}
            Err(error) => transcript.leave_out(run, at, error.message()),
        }
        Ok(())
    })?;
    if missing > 0 {
        let cause = format!("the export lacks {missing} of its images, or they are too large");
        transcript.report(run, ProblemKind::Incomplete, at, cause);
    }
    Ok(Some(transcript))
}

/// Gives none for a message that says nothing. `open_call` is the call just before it, and `load` gives an image by id.
pub(crate) fn convert(
    record: &Json,
    open_call: &mut Option<Value>,
    load: &mut dyn FnMut(&str) -> Option<Vec<u8>>,
) -> Result<Option<NewEntry>> {
    let message = object(record)?;
    let (content, id) = (&message["content"], &message["id"]);
    let kind = content["content_type"].as_str().unwrap_or_default();
    let parts = parts_of(content, load);
    let is_empty = parts.is_empty();
    let texts: Option<Vec<&str>> = parts.iter().map(|part| part["text"].as_str()).collect();
    let said: Value = texts.map_or_else(|| parts.clone().into(), |texts| texts.join("\n\n").into());
    let tool = message["recipient"].as_str().filter(|recipient| *recipient != "all");
    let converted = match (build::role(&message["author"]["role"]).as_str(), tool) {
        ("tool", _) if is_empty && open_call.is_none() => return Ok(None),
        ("tool", _) => tool_message(&open_call.take().unwrap_or(id.clone()), said),
        ("system" | "user" | "assistant", _) if is_empty => return Ok(None),
        // Custom instructions and memories, which nobody typed into this conversation.
        _ if kind.ends_with("_editable_context") => chat_message("system", said, &Value::Null),
        ("assistant", _) if kind == "thoughts" => {
            json!({ "role": "assistant", "content": null, "reasoning_content": said })
        }
        ("assistant", Some(tool)) => {
            *open_call = Some(id.clone());
            chat_message("assistant", Value::Null, &json!([{ "id": id, "name": tool, "args": { "input": said } }]))
        }
        (role @ ("system" | "user" | "assistant"), _) => {
            open_call.take_if(|_| role != "system");
            chat_message(role, said, &Value::Null)
        }
        (role, _) => return Err(Error::invalid(format!("a message has the role {role:?}, which is not known"))),
    };
    let is_reply = converted["role"] == "assistant";
    let mut entry = build::entry(Format::OpenaiChat, converted, record);
    (entry.id, entry.created_at) = (text(id), seconds(&message["create_time"]));
    entry.model = text(&message["metadata"]["model_slug"]).filter(|_| is_reply);
    Ok(Some(entry))
}

fn parts_of(content: &Value, load: &mut dyn FnMut(&str) -> Option<Vec<u8>>) -> Vec<Value> {
    let fields = |holder: &Value, keys: &[&str]| -> Vec<Value> {
        keys.iter().filter_map(|key| text(&holder[key])).map(text_part).collect()
    };
    let kind = content["content_type"].as_str().unwrap_or_default();
    match kind {
        // A label such as "Thought for 5 seconds".
        "reasoning_recap" => Vec::new(),
        "thoughts" => items(&content["thoughts"]).iter().flat_map(|it| fields(it, &["summary", "content"])).collect(),
        "user_editable_context" => fields(content, &["user_profile", "user_instructions"]),
        "model_editable_context" => fields(content, &["model_set_context"]),
        "tether_browsing_display" => fields(content, &["summary", "result"]),
        _ if content["parts"].is_array() => items(&content["parts"]).iter().filter_map(|it| part(it, load)).collect(),
        _ if content.get("text").is_some() => fields(content, &["title", "url", "text"]),
        "" | "text" => Vec::new(),
        // What else tools and apps leave, such as a browser's state.
        _ => vec![text_part(content.to_string())],
    }
}

/// Of speech, the transcript is kept and the sound is not.
fn part(part: &Value, load: &mut dyn FnMut(&str) -> Option<Vec<u8>>) -> Option<Value> {
    if part["content_type"] != "image_asset_pointer" {
        return text(part).or_else(|| text(&part["text"])).map(text_part);
    }
    let id = part["asset_pointer"].as_str().and_then(|pointer| pointer.rsplit("://").next()).unwrap_or_default();
    let Some(bytes) = load(id) else { return Some(text_part("[image]")) };
    let media_type = match bytes.as_slice() {
        [0xff, 0xd8, ..] => "image/jpeg",
        [b'R', b'I', b'F', b'F', ..] => "image/webp",
        [b'G', b'I', b'F', ..] => "image/gif",
        _ => "image/png",
    };
    Some(json!({ "type": "image_url", "image_url": { "url": data_url(media_type, &STANDARD.encode(bytes)) } }))
}

/// A few messages have their time in milliseconds.
fn seconds(value: &Value) -> Option<Time> {
    let number = value.as_f64().map(|time| if time < 1e11 { time * 1000.0 } else { time });
    build::time(&number.map_or_else(|| value.clone(), Value::from))
}
