//! A record is a conversation, a bare list of messages, or one message of the conversation that the whole file is.

use std::collections::BTreeMap;

use serde_json::json;
use turnstore::{Format, Json, Result};

use super::message::Turns;
use crate::base::digest::digest;
use crate::input::records::Records;
use crate::input::{At, Found};
use crate::merge::{Transcript, merge};
use crate::run::Run;
use crate::sources::build;
use crate::sources::records::{report_unfinished, stem};
use crate::{ProblemKind, Source};

/// The keys under which a conversation may list its messages.
const LISTS: [&str; 6] = ["messages", "conversations", "conversation", "contents", "history", "items"];

#[derive(Default)]
struct Chat {
    id: Option<String>,
    format: Option<Format>,
    /// The key of its list, unless it is a bare one.
    list: Option<&'static str>,
    messages: Vec<Json>,
    others: BTreeMap<String, Json>,
}

/// The kind of source that a first record shows, unless it has `messages`, as several other layouts do.
pub(crate) fn kind_of(record: &Json) -> Option<Source> {
    let first = match parse(record) {
        Some(chat) if chat.list == Some(LISTS[0]) => return None,
        Some(chat) => chat.messages.last()?.clone(),
        None => record.clone(),
    };
    let fields = first.to_value().ok()?;
    // Other logs have records with a `type` too.
    let kind = match Turns::default().convert(&first).ok()?.format {
        _ if fields.get("from").is_some() => Source::Sharegpt,
        _ if fields["parts"][0].get("part_kind").is_some() => Source::PydanticAi,
        Some(Format::OpenaiResponses) if fields.get("role").is_none() && first == *record => return None,
        _ => Source::Jsonl,
    };
    Some(kind)
}

pub(crate) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let (mut records, mut count) = (Records::open(&found.path)?, 0);
    let (mut whole_file, mut has_chats) = (None::<(Transcript, Turns)>, false);
    while let Some(line) = records.next()? {
        count += 1;
        run.advance(records.share())?;
        match line.record.map(|record| parse(&record).ok_or(record)) {
            Ok(Ok(chat)) => {
                has_chats = true;
                read_chat(run, found, line.at, count, chat)?;
            }
            Ok(Err(_)) if has_chats => {
                run.report(ProblemKind::Unsupported, &found.path, line.at, "the record has no list of \"messages\"");
            }
            Ok(Err(message)) => {
                let (transcript, turns) = whole_file.get_or_insert_with(|| (numbered(run, found, 1), Turns::default()));
                push(run, transcript, line.at, &message, turns)?;
            }
            // Such a file is at rest unless it is followed, and so has otherwise been cut short.
            Err(_) if line.unfinished && run.options.follow => report_unfinished(run, &found.path, line.at),
            Err(error) => run.report(ProblemKind::Damaged, &found.path, line.at, error.message()),
        }
    }
    let Some((mut transcript, turns)) = whole_file else { return Ok(()) };
    take_own_id(run, &mut transcript, turns);
    merge(run, found, transcript)
}

/// Names a conversation as its messages do, so that the dumps of its runs come together.
fn take_own_id(run: &Run<'_>, transcript: &mut Transcript, turns: Turns) {
    if let Some(id) = turns.conversation.filter(|_| transcript.is_named_by_place) {
        transcript.chat = run.store.conversation(run.conversation_id(&id));
        (transcript.is_named_by_place, transcript.has_unique_id) = (false, true);
    }
}

fn numbered(run: &Run<'_>, found: &Found, number: u64) -> Transcript {
    let mut transcript = Transcript::new(run, &format!("{}-{number}", stem(&found.path)), &found.path);
    transcript.is_named_by_place = true;
    transcript
}

fn read_chat(run: &mut Run<'_>, found: &Found, at: At, number: u64, chat: Chat) -> Result<()> {
    let mut transcript =
        chat.id.map_or_else(|| numbered(run, found, number), |id| Transcript::new(run, &id, &found.path));
    transcript.at = at;
    let mut turns = Turns::new(chat.list.is_some());
    for message in &chat.messages {
        match chat.format {
            Some(format) => transcript.push(run, at, Ok(build::unchanged(format, message)))?,
            None => push(run, &mut transcript, at, message, &mut turns)?,
        }
    }
    take_own_id(run, &mut transcript, turns);
    transcript.describe(Json::encode(&chat.others)?.to_value().unwrap_or_default());
    merge(run, found, transcript)
}

fn push(run: &mut Run<'_>, transcript: &mut Transcript, at: At, message: &Json, turns: &mut Turns) -> Result<()> {
    let count = transcript.fingerprints.len();
    match turns.convert(message) {
        Ok(entry) => transcript.push(run, at, Ok(entry))?,
        Err(error) => transcript.leave_out(run, at, error.message()),
    }
    // Messages without ids are known again by the source's own record, however it is converted.
    if let Some(fingerprint) = transcript.fingerprints.get_mut(count) {
        fingerprint.content = digest(message.rounded_fingerprint());
    }
    Ok(())
}

/// None for a record that holds no list of messages.
fn parse(record: &Json) -> Option<Chat> {
    if let Ok(messages) = record.decode() {
        return Some(Chat { messages, ..Chat::default() });
    }
    let mut others: BTreeMap<String, Json> = record.decode().ok()?;
    let (list, mut messages) =
        LISTS.into_iter().find_map(|key| Some((key, others.get(key)?.decode::<Vec<Json>>().ok()?)))?;
    others.remove(list);
    if let Some(system) = others.remove("system").filter(|system| !matches!(system.as_str(), "null" | "\"\"")) {
        messages.insert(0, json!({ "role": "system", "content": system.to_value().ok()? }).into());
    } else if list == "contents"
        && let Some(system) = others.remove("systemInstruction").or_else(|| others.remove("system_instruction"))
    {
        messages.insert(0, json!({ "role": "system", "parts": system.to_value().ok()?["parts"] }).into());
    }
    let format = others.get("format").and_then(|format| format.decode().ok());
    others.retain(|name, _| name != "format" || format.is_none());
    let id = others.remove("id").and_then(|id| build::text(&id.to_value().ok()?));
    Some(Chat { id, format, list: Some(list), messages, others })
}
