//! Claude.ai's export. One message of the assistant holds its calls and their results, which are split apart here.

use serde::Deserialize;
use serde_json::{Value, json};
use turnstore::{Error, Format, Json, NewEntry, Result};

use super::read::Exported;
use super::walk::{Link, walk};
use crate::ProblemKind;
use crate::merge::Transcript;
use crate::run::Run;
use crate::sources::build::{self, items, text, text_part, time};
use crate::sources::records::object;

#[derive(Deserialize)]
struct Chat {
    uuid: String,
    name: Option<Json>,
    #[serde(default)]
    created_at: Value,
    current_leaf_message_uuid: Option<String>,
    chat_messages: Vec<Json>,
}

#[derive(Default, Deserialize)]
struct Header {
    uuid: Option<String>,
    parent_message_uuid: Option<String>,
    #[serde(default)]
    created_at: Value,
    files: Option<Vec<Json>>,
    attachments: Option<Vec<Json>>,
}

pub(crate) fn read(run: &mut Run<'_>, Exported { record, file, at, .. }: Exported<'_>) -> Result<Option<Transcript>> {
    let Ok(chat) = record.decode::<Chat>() else {
        run.report(
            ProblemKind::Unsupported,
            file,
            at,
            "the record is no conversation with \"uuid\" and \"chat_messages\"",
        );
        return Ok(None);
    };
    drop(record);
    let mut transcript = Transcript::new(run, &chat.uuid, file);
    (transcript.at, transcript.created_at) = (at, time(&chat.created_at));
    transcript.describe(json!({ "title": chat.name.and_then(|name| text(&name.to_value().ok()?)) }));

    let headers: Vec<Header> = chat.chat_messages.iter().map(|message| message.decode().unwrap_or_default()).collect();
    let ids: Vec<_> = headers.iter().enumerate().map(|(at, it)| it.uuid.clone().unwrap_or(at.to_string())).collect();
    // Older exports have no links, and list the messages in their order.
    let has_links = headers.windows(2).any(|pair| pair[0].parent_message_uuid != pair[1].parent_message_uuid);
    let link = |(at, header): (usize, &'_ Header)| {
        let named = header.parent_message_uuid.clone().filter(|_| has_links);
        named.or_else(|| Some(ids[at.checked_sub(1)?].clone()))
    };
    let parents: Vec<_> = headers.iter().enumerate().map(link).collect();
    let links: Vec<_> = ids.iter().zip(&parents).map(|(id, parent)| Link { id, parent: parent.as_deref() }).collect();
    let newest = headers.iter().zip(&ids).max_by_key(|(header, _)| time(&header.created_at)).filter(|_| has_links);
    let leaf = chat.current_leaf_message_uuid.as_deref().or(newest.map(|(_, id)| id.as_str()));
    walk(run, &mut transcript, &links, leaf, |run, transcript, position, (): &mut ()| {
        match convert(&chat.chat_messages[position]) {
            Ok(entries) => entries.into_iter().try_for_each(|entry| transcript.push(run, at, Ok(entry)))?,
            Err(error) => transcript.leave_out(run, at, error.message()),
        }
        Ok(())
    })?;
    let count = |list: &Option<Vec<Json>>| list.as_ref().map_or(0, Vec::len);
    let missing: usize = headers.iter().map(|it| count(&it.files).saturating_sub(count(&it.attachments))).sum();
    if missing > 0 {
        transcript.report(
            run,
            ProblemKind::Incomplete,
            at,
            format!("the export has only the names of {missing} of its files"),
        );
    }
    Ok(Some(transcript))
}

/// Gives a message for each run of blocks with one role. The first has the record's id, and the record.
pub(crate) fn convert(record: &Json) -> Result<Vec<NewEntry>> {
    let message = object(record)?;
    let role = match build::role(&message["sender"]).as_str() {
        "human" | "user" => "user",
        "assistant" => "assistant",
        sender => return Err(Error::invalid(format!("a message has the sender {sender:?}, which is not known"))),
    };
    let id = text(&message["uuid"]);
    let mut blocks = files_of(&message);
    let mut calls = Calls { message: id.as_deref().unwrap_or_default(), count: 0, unanswered: Vec::new() };
    blocks.extend(items(&message["content"]).iter().filter_map(|it| block(it, &mut calls)));
    // Beside blocks, `text` only repeats them.
    if items(&message["content"]).is_empty() {
        blocks.extend(text(&message["text"]).map(text_part));
    }
    let is_result = |block: &Value| block["type"] == "tool_result";
    let entry = |(at, run): (usize, &[Value])| {
        let payload = json!({ "role": if is_result(&run[0]) { "user" } else { role }, "content": run });
        let mut entry = build::unchanged(Format::Anthropic, &payload.into());
        entry.id = id.as_ref().map(|id| if at == 0 { id.clone() } else { format!("{id}/{at}") });
        (entry.created_at, entry.original) = (time(&message["created_at"]), (at == 0).then(|| record.clone()));
        entry
    };
    Ok(blocks.chunk_by(|a, b| is_result(a) == is_result(b)).enumerate().map(entry).collect())
}

/// An attachment comes with its text, and any other file with its name alone.
fn files_of(message: &Value) -> Vec<Value> {
    let attachments = items(&message["attachments"]);
    let is_attached = |file: &&Value| attachments.iter().any(|it| it["file_name"] == file["file_name"]);
    let files = attachments.iter().chain(items(&message["files"]).iter().filter(|file| !is_attached(file)));
    let part = |file: &Value| {
        let name = format!("[file {}]", text(&file["file_name"]).unwrap_or("without a name".into()));
        text_part(text(&file["extracted_content"]).map_or(name.clone(), |content| format!("{name}\n{content}")))
    };
    files.map(part).collect()
}

/// Older exports give calls no ids.
struct Calls<'a> {
    message: &'a str,
    count: usize,
    unanswered: Vec<String>,
}

fn block(block: &Value, calls: &mut Calls<'_>) -> Option<Value> {
    match block["type"].as_str()? {
        "thinking" => Some(json!({ "type": "thinking", "thinking": text(&block["thinking"])?, "signature": "" })),
        "tool_use" => {
            calls.count += 1;
            let id = text(&block["id"]).unwrap_or_else(|| format!("call_{}_{}", calls.message, calls.count));
            calls.unanswered.push(id.clone());
            let input = Some(&block["input"]).filter(|input| input.is_object()).cloned().unwrap_or(json!({}));
            Some(json!({ "type": "tool_use", "id": id, "name": block["name"], "input": input }))
        }
        "tool_result" => {
            let id = text(&block["tool_use_id"]).or(calls.unanswered.first().cloned()).unwrap_or_default();
            calls.unanswered.retain(|call| *call != id);
            let readable = |item: &Value| match item["type"].as_str() {
                Some("text") => text(&item["text"]).unwrap_or_default(),
                Some("knowledge") => {
                    ["title", "url", "text"].map(|key| text(&item[key]).unwrap_or_default()).join("\n")
                }
                _ => item.to_string(),
            };
            let listed = || items(&block["content"]).iter().map(readable).collect::<Vec<_>>().join("\n\n");
            let content = text(&block["content"]).unwrap_or_else(listed);
            Some(
                json!({ "type": "tool_result", "tool_use_id": id, "content": content, "is_error": block["is_error"] == true }),
            )
        }
        // Text and voice notes. The blocks without text, such as flags and token counts, stay in the original.
        _ => text(&block["text"]).map(text_part),
    }
}
