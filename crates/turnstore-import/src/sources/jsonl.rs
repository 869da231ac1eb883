//! JSON Lines with a conversation on each line, as data sets and fine-tuning files have them.

use std::collections::BTreeMap;

use serde_json::json;
use turnstore::{Error, Format, Json, NewEntry, Result};
use turnstore_context::inspect;

use super::{report_unfinished, shapes, stem};
use crate::ProblemKind;
use crate::detect::Found;
use crate::input::text::Lines;
use crate::merge::merge;
use crate::run::Run;
use crate::transcript::Transcript;

/// The first of these that takes a message is its format.
const FORMATS: [Format; 9] = [
    Format::OpenaiChat,
    Format::Anthropic,
    Format::OpenaiResponses,
    Format::Gemini,
    Format::AiSdk,
    Format::OpenaiAgentsJs,
    Format::Langchain,
    Format::Bedrock,
    Format::PydanticAi,
];

/// A line of the file.
struct Chat {
    id: Option<String>,
    format: Option<Format>,
    messages: Vec<Json>,
    others: BTreeMap<String, Json>,
}

pub(super) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let (mut lines, mut count) = (Lines::open(&found.path)?, 0);
    while let Some(line) = lines.next()? {
        count += 1;
        run.advance(lines.share())?;
        let chat = match line.record.and_then(|record| parse(&record)) {
            Ok(chat) => chat,
            // Such a file is at rest unless it is followed, and so has otherwise been cut short.
            Err(_) if line.unfinished && run.options.follow => {
                report_unfinished(run, &found.path, line.at);
                continue;
            }
            Err(error) => {
                run.report(ProblemKind::Damaged, &found.path, line.at, error.message());
                continue;
            }
        };
        let is_named_by_place = chat.id.is_none();
        let id = chat.id.unwrap_or_else(|| format!("{}-{count}", stem(&found.path)));
        let mut transcript = Transcript::new(run, &id, &found.path);
        (transcript.at, transcript.is_named_by_place) = (line.at, is_named_by_place);
        transcript.describe(Json::encode(&chat.others)?.to_value().unwrap_or_default());
        for (at, message) in chat.messages.iter().enumerate() {
            let entry = chat.format.map_or_else(|| convert(message), |format| Ok(shapes::unchanged(format, message)));
            transcript.push(run, line.at, entry.map_err(|error| error.at(format_args!("messages[{at}]"))))?;
        }
        merge(run, found, transcript)?;
    }
    Ok(())
}

fn parse(record: &Json) -> Result<Chat> {
    let mut others: BTreeMap<String, Json> =
        record.decode().map_err(|_| Error::invalid("the line is no JSON object with \"messages\""))?;
    let listed = others.remove("messages").and_then(|messages| messages.decode().ok());
    let mut messages: Vec<Json> = listed.ok_or_else(|| Error::invalid("the line has no list of \"messages\""))?;
    if let Some(system) = others.remove("system").filter(|system| !matches!(system.as_str(), "null" | "\"\"")) {
        messages.insert(0, json!({ "role": "system", "content": system.to_value()? }).into());
    }
    let format = others.get("format").and_then(|format| format.decode().ok());
    others.retain(|name, _| name != "format" || format.is_none());
    let id = others.remove("id").and_then(|id| shapes::text(&id.to_value().ok()?));
    Ok(Chat { id, format, messages, others })
}

pub(super) fn convert(message: &Json) -> Result<NewEntry> {
    let format = match inspect(message, FORMATS[0]) {
        Ok(_) => FORMATS[0],
        Err(error) => FORMATS[1..].iter().copied().find(|format| inspect(message, *format).is_ok()).ok_or(error)?,
    };
    Ok(shapes::unchanged(format, message))
}
