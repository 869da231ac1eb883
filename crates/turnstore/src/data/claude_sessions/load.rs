//! Putting a transcript's lines together again.

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::{claude_code, convert};

use super::layout::{Bookkeeping, Key, PARTS, Part, StoredLine, between, content_keys, part_name};
use crate::data::entry::Stored;
use crate::data::messages::Select;
use crate::kernel::lock::Path;
use crate::kernel::operation::{Scope, operation};
use crate::{Error, Format, Json, Result};

/// Lines of a transcript of the Claude Agent SDK.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ClaudeTranscript {
    /// The lines, as they were appended. Those of a message that was updated or removed are changed or left out.
    pub lines: Vec<Json>,
    /// Where they end.
    pub cursor: u64,
}

operation! {
    /// Gives a transcript of the Claude Agent SDK, if there is one.
    read Store => claude_lines(
        /// The SDK's project key.
        project: String,
        /// The session's id.
        session: String,
    ) -> Option<ClaudeTranscript>;
    ClaudeLines {
        /// Which subagent's transcript to give.
        subpath: String,
        /// Only the lines after this `cursor`.
        after: u64,
    }
}

impl ClaudeLines {
    async fn run(self, scope: Scope) -> Result<Option<ClaudeTranscript>> {
        let key = Key::new(self.project, self.session, self.subpath)?;
        let read = scope.read(move |tx, within| {
            let (place, head) = key.locate(&mut **tx, within)?;
            let Some(head) = head.filter(|head| head.parts > 0) else { return Ok(None) };
            let from = part_name(self.after.unwrap_or(0).min(head.parts));
            let parts: Vec<Part> = between(&mut **tx, place.key, PARTS, &from)?;
            let every_version = Path::default();
            let load = |part: &Part| Select::on(&every_version).after(part.after_seq).load(&mut **tx, place.key);
            let messages = parts.first().map(load).transpose()?.unwrap_or_default();
            Ok(Some((parts, messages, head.parts)))
        });
        let Some((parts, messages, cursor)) = read.await? else { return Ok(None) };
        Ok(Some(ClaudeTranscript { lines: join(parts, &messages)?, cursor }))
    }
}

fn join(parts: Vec<Part>, messages: &[Stored]) -> Result<Vec<Json>> {
    let messages: HashMap<&str, &Stored> = messages.iter().map(|message| (message.id.as_str(), message)).collect();
    // For each line that is gone, what its children follow now.
    let mut gone = HashMap::<String, Option<String>>::new();
    let (mut lines, mut current) = (Vec::new(), (String::new(), Vec::new()));
    for stored in parts.into_iter().flat_map(|part| part.lines) {
        let line = match stored {
            StoredLine::Whole(line) => line,
            StoredLine::Message { id, index, uuid, parent } => {
                if current.0 != id {
                    let lines = messages.get(id.as_str()).map(|message| lines_of(message)).transpose()?;
                    current = (id, lines.unwrap_or_default());
                }
                let Some(line) = current.1.get(index).cloned().flatten() else {
                    let follows = parent.and_then(|parent| gone.get(&parent).cloned().unwrap_or(Some(parent)));
                    gone.extend(uuid.map(|uuid| (uuid, follows)));
                    continue;
                };
                line
            }
        };
        lines.push(if gone.is_empty() { line } else { relinked(line, &gone)? });
    }
    Ok(lines)
}

fn relinked(mut line: Json, gone: &HashMap<String, Option<String>>) -> Result<Json> {
    for key in ["parentUuid", "leafUuid"] {
        let uuid = claude_code::field(&line, &[key]).and_then(|text| serde_json::from_str::<String>(text).ok());
        if let Some(follows) = uuid.and_then(|uuid| gone.get(&uuid)) {
            line = claude_code::with_field(&line, &[key], Json::encode(follows)?.as_str())?;
        }
    }
    Ok(line)
}

/// The lines of a message as it is now. One has none if an update has left it no block.
fn lines_of(message: &Stored) -> Result<Vec<Option<Json>>> {
    if message.details.damaged {
        return Err(Error::corrupt(format!("message {:?} is damaged: update or remove it", message.id)));
    }
    let Some(Ok(Bookkeeping { claude_lines })) = message.details.bookkeeping.as_ref().map(Json::decode) else {
        return Ok(Vec::new());
    };
    let payload = match message.format {
        Format::Anthropic => Some(message.payload.clone()),
        format => convert(&[(format, message.payload.clone())], Format::Anthropic)?.pop(),
    };
    let Some(content) = payload.as_ref().and_then(|payload| claude_code::field(payload, &["content"])) else {
        return Ok(Vec::new());
    };
    let blocks: Option<Vec<Json>> = (claude_lines.len() > 1).then(|| serde_json::from_str(content).ok()).flatten();
    let ends = claude_lines.iter().skip(1).map(|next| next.first_block).chain([usize::MAX]);
    let mut lines = Vec::new();
    for (at, (emptied, end)) in claude_lines.iter().zip(ends).enumerate() {
        let own = match &blocks {
            Some(blocks) => blocks.get(emptied.first_block..end.min(blocks.len())).map(|own| Json::from(own.to_vec())),
            None => (at == 0).then(|| content.parse()).transpose()?,
        };
        let is_emptied = |own: &Json| own.as_str() == "[]" && end == usize::MAX && at > 0;
        let keys = content_keys(claude_code::field(&emptied.line, content_keys(true)).is_some());
        let own = own.filter(|own| !is_emptied(own));
        lines.push(own.map(|own| claude_code::with_field(&emptied.line, keys, own.as_str())).transpose()?);
    }
    Ok(lines)
}
