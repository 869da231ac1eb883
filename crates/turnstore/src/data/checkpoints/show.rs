//! Making the current path show a list of messages.
//!
//! The path stays for as long as it holds the list's messages in their order. Those between them, which the graph has
//! removed, leave the log. Where the list goes another way, it begins a new version.

use std::collections::HashSet;

use serde_json::Value;
use turnstore_context::Receipt;
use turnstore_context::limits::check_id;

use super::given::Payload;
use super::load::Loader;
use super::numbered::{self, Listed, Logged, Numbered, Source};
use super::pack::Packer;
use crate::data::messages::{Only, Prepared, Select, Writer, append, known_ids, tree};
use crate::db::args;
use crate::kernel::lock::{Locked, Path};
use crate::{Format, Json, NewEntry, Result, Time};

/// What new messages are stored with.
#[derive(Clone, Default)]
pub(super) struct Arrival {
    pub created_at: Option<Time>,
    pub receipt: Option<String>,
}

/// Gives the number of each message.
pub(super) fn show(chat: &mut Locked<'_>, packer: &mut Packer, list: &[Listed], arrival: &Arrival) -> Result<Vec<u64>> {
    let numbered = packer.numbered(chat)?;
    let (path, kept) = closest_path(chat, numbered, list)?;
    let (end, kept_seqs) = (kept.last().map_or(0, |it| it.seq), kept.iter().map(|it| it.seq).collect::<HashSet<_>>());
    let others = numbered.logged.iter().filter(|it| path.contains(it.seq) && !kept_seqs.contains(&it.seq));
    let (removed, later): (Vec<Logged>, Vec<Logged>) = others.partition(|it| it.seq < end);
    let new = &list[kept.len()..];

    let mut loader = Loader::new(chat.key);
    let copied = new.iter().filter_map(|it| if let Source::Number(number) = it.source { Some(number) } else { None });
    let wanted = copied.chain(removed.iter().map(|it| it.number)).map(|number| number..number + 1);
    loader.fetch(&mut *chat.tx, &wanted.collect::<Vec<_>>())?;

    if path != chat.log.path {
        tree::end_at(chat, end)?;
    } else if let Some(next) = later.first() {
        tree::step_back(chat, next.seq)?;
    }
    let added = add(chat, numbered, &loader, new, arrival)?;
    for message in removed {
        chat.check_not_busy()?;
        packer.keep_outside_log(chat, message.number, loader.message(message.number)?)?;
        tree::remove_one(chat, message.seq)?;
    }
    Ok(kept.iter().map(|it| it.number).chain(added).collect())
}

/// The path that holds the longest start of the list, and where it holds those messages.
fn closest_path(chat: &mut Locked<'_>, numbered: &Numbered, list: &[Listed]) -> Result<(Path, Vec<Logged>)> {
    let start_on = |path: &Path| {
        let mut last = 0;
        let next = |message| {
            let equal = numbered.equal_to(message);
            let found = equal[equal.partition_point(|it| it.seq <= last)..].iter().find(|it| path.contains(it.seq))?;
            last = found.seq;
            Some(*found)
        };
        list.iter().map_while(next).collect::<Vec<_>>()
    };
    let mut best = (chat.log.path.clone(), start_on(&chat.log.path));
    let last_known = list[best.1.len()..].iter().rev().map(|it| numbered.equal_to(it)).find(|equal| !equal.is_empty());
    for end in last_known.unwrap_or_default().iter().rev().filter(|it| !chat.log.path.contains(it.seq)) {
        let path = tree::path_through(&mut *chat.tx, chat.key, end.seq)?;
        let start = start_on(&path);
        if start.len() > best.1.len() {
            best = (path, start);
        }
    }
    Ok(best)
}

/// Appends messages, and gives their numbers.
fn add(
    chat: &mut Locked<'_>,
    numbered: &mut Numbered,
    loader: &Loader,
    new: &[Listed],
    arrival: &Arrival,
) -> Result<Vec<u64>> {
    if new.is_empty() {
        return Ok(Vec::new());
    }
    let payload = |message: &Listed| match &message.source {
        Source::Number(number) => loader.message(*number).cloned(),
        Source::Payload(payload) => Ok(payload.clone()),
    };
    let payloads = new.iter().map(payload).collect::<Result<Vec<Json>>>()?;
    let read: Vec<Payload> = payloads.iter().map(Payload::of).collect();
    let ids: Vec<Option<String>> =
        read.iter().map(|it| it.field::<String>("id").filter(|id| check_id("", id).is_ok())).collect();
    let given: Vec<&str> = ids.iter().flatten().map(String::as_str).collect();
    let known = known_ids::look_up(&mut *chat.tx, chat.key, &given)?;
    let mut taken: HashSet<&str> = given.iter().zip(known).filter_map(|(id, known)| known.map(|_| *id)).collect();
    let mut receipt = unanswered(chat, arrival.receipt.as_deref())?;

    let mut messages = Vec::new();
    for (((listed, payload), read), id) in new.iter().zip(payloads).zip(&read).zip(&ids) {
        // A copy or a new version of a message has an id of its own, and is not billed again.
        let is_first = matches!(listed.source, Source::Payload(_))
            && id.as_deref().is_none_or(|id| taken.insert(id) && numbered.equal_to(listed).is_empty());
        let response = read.field::<Value>("response_metadata").unwrap_or_default();
        let text = |names: &[&str]| names.iter().find_map(|name| response[name].as_str()).map(str::to_owned);
        let entry = NewEntry {
            format: Some(Format::Langchain),
            id: id.clone().filter(|_| is_first),
            created_at: arrival.created_at,
            model: text(&["model_name", "model"]).filter(|name| check_id("", name).is_ok()),
            stop_reason: text(&["finish_reason", "stop_reason", "stopReason"]),
            usage: read.field("usage_metadata").filter(|_| is_first),
            receipt: receipt.take_if(|_| is_first && read.kind == "ai"),
            ..NewEntry::new(payload)
        };
        messages.push(Prepared::new(chat.tx.settings, &entry)?);
    }

    let sql = "SELECT max(number) FROM main.checkpoint_messages WHERE conversation = ?1";
    let highest: Option<u64> = chat.tx.value(sql, args![chat.key])?;
    // Seqs never repeat, not even after a delete, and so numbers that follow them do not.
    let first = chat.log.last_seq.max(highest.unwrap_or(0)) + 1;
    let seqs = append(chat, &messages, Writer::Caller)?.seqs;
    for (((number, seq), listed), message) in (first..).zip(seqs).zip(new).zip(&messages) {
        numbered::record(chat, Logged { number, seq }, &listed.digest, &message.payload)?;
        numbered.add(Logged { number, seq }, listed.digest.clone());
    }
    Ok((first..).take(new.len()).collect())
}

/// A receipt, unless the model has spoken since its request.
fn unanswered(chat: &mut Locked<'_>, receipt: Option<&str>) -> Result<Option<String>> {
    let Some(text) = receipt else { return Ok(None) };
    let replies = Select::on(&chat.log.path).only(Only::Assistant).after(text.parse::<Receipt>()?.seq).oldest(1);
    Ok(replies.seqs(&mut *chat.tx, chat.key)?.is_empty().then(|| text.to_owned()))
}
