//! Sorting the lines of a log into threads.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};
use turnstore::Result;
use turnstore_context::claude_code::{is_prompt, queued_prompt};

use super::replies::Replies;
use super::rewinds::{Anchors, Rewinds};
use crate::ProblemKind;
use crate::input::Found;
use crate::input::records::Records;
use crate::merge::{Transcript, merge};
use crate::run::Run;
use crate::sources::build::text;
use crate::sources::records::{next_record, stem};

struct Thread {
    transcript: Transcript,
    replies: Replies,
    rewinds: Rewinds,
    metadata: Value,
}

pub(crate) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let mut lines = Records::open(&found.path)?;
    let (mut threads, mut title) = (BTreeMap::<String, Thread>::new(), Value::Null);
    // Older logs name no agent, so a side thread goes by the line that it began with.
    let mut side_roots = HashMap::<String, String>::new();
    let mut anchors = Anchors::default();
    while let Some((at, record, line)) = next_record(run, &found.path, &mut lines)? {
        run.advance(lines.share())?;
        let side = (line["isSidechain"] == true).then(|| side_thread(&line, &mut side_roots));
        let anchor = anchors.note(&line);
        match line["type"].as_str() {
            Some("user" | "assistant") => {}
            _ if queued_prompt(&line).is_some() => {}
            Some("summary" | "custom-title") => {
                title = line.get("customTitle").unwrap_or(&line["summary"]).clone();
                continue;
            }
            // The log's copies of what was sent to the API have no uuid.
            kind if line["message"]["role"].is_string() && line["uuid"].is_string() => {
                let cause = format!("a message has the type {:?}, which is not known", kind.unwrap_or_default());
                run.report(ProblemKind::Unsupported, &found.path, at, cause);
                continue;
            }
            _ => continue,
        }
        let session = text(&line["sessionId"]).unwrap_or_else(|| stem(&found.path));
        let id = side.as_ref().map_or(session.clone(), |side| format!("{session}/{side}"));
        let thread = threads.entry(id).or_insert_with_key(|id| {
            let parent = side.map(|_| run.conversation_id(&session));
            let metadata = json!({ "cwd": line["cwd"], "git_branch": line["gitBranch"], "parent": parent });
            Thread {
                transcript: Transcript::new(run, id, &found.path),
                replies: Replies::default(),
                rewinds: Rewinds::default(),
                metadata,
            }
        });
        let Thread { transcript, replies, rewinds, .. } = thread;
        if is_prompt(&line) {
            replies.finish()?.into_iter().try_for_each(|(at, entry)| transcript.push(run, at, Ok(entry)))?;
            rewinds.place_prompt(&mut transcript.tree, &line, anchor);
        }
        match replies.push(at, &record, &line) {
            Ok(whole) => whole.into_iter().try_for_each(|(at, entry)| transcript.push(run, at, Ok(entry)))?,
            Err(error) => transcript.leave_out(run, at, error.message()),
        }
        rewinds.note(&line, replies.open_id());
    }
    for Thread { mut transcript, mut replies, mut metadata, .. } in threads.into_values() {
        replies.finish()?.into_iter().try_for_each(|(at, entry)| transcript.push(run, at, Ok(entry)))?;
        if metadata["parent"].is_null() {
            metadata["title"] = title.clone();
        }
        transcript.describe(metadata);
        transcript.messages_grow = true;
        merge(run, found, transcript)?;
    }
    Ok(())
}

fn side_thread(line: &Value, roots: &mut HashMap<String, String>) -> String {
    text(&line["agentId"]).unwrap_or_else(|| {
        let own = text(&line["uuid"]).unwrap_or_default();
        let root = text(&line["parentUuid"]).and_then(|parent| roots.get(&parent).cloned()).unwrap_or(own.clone());
        roots.insert(own, root.clone());
        root
    })
}
