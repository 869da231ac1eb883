//! One chat's lines, from its history buffer and from the replay cache of what the bot sent.

use std::collections::HashSet;

use serde_json::{Value, json};
use turnstore::{Format, Json, NewEntry, Result};

use super::load::Record;
use crate::ProblemKind;
use crate::merge::Transcript;
use crate::run::Run;
use crate::sources::build::{self, items, required, text, time, without_nulls};
use crate::sources::records::object;

/// Adds the lines as bncr would hand them to its agent: by time, with the replies that the history lacks.
pub(super) fn add(
    run: &mut Run<'_>,
    transcript: &mut Transcript,
    key: &str,
    history: Vec<Record>,
    replay: Vec<Record>,
) -> Result<()> {
    let replies: HashSet<String> = replay.iter().filter_map(|reply| text(&reply.fields["messageId"])).collect();
    let mut lines = Vec::new();
    for (index, mut line) in history.into_iter().enumerate() {
        if is_kept(run, transcript, &line) {
            let id = text(&line.fields["messageId"]);
            if !["user", "assistant", "system"].iter().any(|role| line.fields["role"] == *role) {
                let is_reply = id.as_ref().is_some_and(|id| replies.contains(id));
                line.fields["role"] = if is_reply { "assistant" } else { "user" }.into();
            }
            line.fields["messageId"] = id.unwrap_or_else(|| migrated_id(key, index, &line.fields)).into();
            lines.push(line);
        }
    }
    let mut ids: HashSet<_> = lines.iter().map(|line| text(&line.fields["messageId"])).collect();
    let in_history = lines.len();
    for mut reply in replay.into_iter().filter(|reply| is_kept(run, transcript, reply)) {
        let is_same = |line: &&Record| {
            let same = |name: &str| line.fields[name] == reply.fields[name];
            line.fields["role"] == "assistant" && same("timestamp") && same("sender") && same("body")
        };
        let borrowed = || text(&lines.iter().find(is_same)?.fields["messageId"]);
        let id = text(&reply.fields["messageId"]).or_else(borrowed).unwrap_or_else(|| reply_id(key, &reply.fields));
        if ids.insert(Some(id.clone())) {
            (reply.fields["messageId"], reply.fields["role"]) = (id.into(), "assistant".into());
            lines.push(reply);
        }
    }
    if lines.len() > in_history || lines.iter().any(|line| !line.fields["shardId"].is_null()) {
        lines = by_time(lines);
    }
    lines.iter().try_for_each(|line| transcript.push(run, line.at, entry(&line.fields, &line.original)))
}

/// A line without a time stays behind the one before it, and of two with one id the first stays first.
fn by_time(lines: Vec<Record>) -> Vec<Record> {
    let (mut ids, mut latest, mut ordered) = (HashSet::new(), None, Vec::new());
    for line in lines {
        latest = time(&line.fields["timestamp"]).or(latest);
        ordered.push(((!ids.insert(text(&line.fields["messageId"])), latest), line));
    }
    ordered.sort_by_key(|(order, _)| *order);
    ordered.into_iter().map(|(_, line)| line).collect()
}

fn is_kept(run: &mut Run<'_>, transcript: &Transcript, line: &Record) -> bool {
    if !line.fields.is_object() {
        transcript.report(run, ProblemKind::Damaged, line.at, "the line is no JSON object");
        return false;
    }
    let blank = ["sender", "body"].into_iter().find(|name| text(&line.fields[*name]).is_none());
    blank
        .inspect(|name| transcript.report(run, ProblemKind::Dropped, line.at, format!("its {name} is blank")))
        .is_none()
}

/// The id that bncr gives a history line that has none.
fn migrated_id(key: &str, index: usize, line: &Value) -> String {
    let fields = json!({
        "key": key, "entryIndex": index, "sender": line["sender"], "senderId": text(&line["senderId"]).unwrap_or_default(),
        "role": line["role"], "body": line["body"], "timestamp": line["timestamp"].as_i64().unwrap_or(0),
        "media": media(line).unwrap_or_default(),
    });
    format!("bncr-synthetic:migrated:{}", short_hash(&fields))
}

/// The id that bncr gives a reply that has none.
fn reply_id(key: &str, line: &Value) -> String {
    let fields = json!({
        "historyKey": key, "sender": line["sender"], "senderId": line["senderId"], "body": line["body"],
        "timestamp": line["timestamp"], "media": media(line),
    });
    format!("bncr-synthetic:{}", short_hash(&without_nulls(fields)))
}

fn media(line: &Value) -> Option<Vec<Value>> {
    let fields = |item: &Value| json!([item["path"], item["contentType"], item["kind"], item["messageId"]]);
    Some(line["media"].as_array()?.iter().map(fields).collect())
}

fn short_hash(fields: &Value) -> String {
    sha1_smol::Sha1::from(fields.to_string()).digest().to_string()[..24].to_owned()
}

pub(crate) fn convert(record: &Json) -> Result<NewEntry> {
    let mut line = object(record)?;
    if line["role"].is_null() {
        let is_reply = ["status", "route", "accountId"].iter().any(|name| line.get(name).is_some());
        line["role"] = if is_reply { "assistant" } else { "user" }.into();
    }
    entry(&line, record)
}

/// bncr keeps no bytes of media, so their paths go in the metadata.
fn entry(line: &Value, original: &Json) -> Result<NewEntry> {
    let message = json!({ "role": line["role"], "content": required(line, "body")? });
    let mut entry = build::entry(Format::OpenaiChat, message, original);
    (entry.id, entry.created_at, entry.sender) =
        (text(&line["messageId"]), time(&line["timestamp"]), text(&line["sender"]));
    let media = Some(items(&line["media"])).filter(|media| !media.is_empty());
    entry.metadata =
        build::metadata(json!({ "sender_id": line["senderId"], "media": media, "media_url": line["mediaUrl"] }));
    Ok(entry)
}
