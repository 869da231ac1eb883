//! Adding lines to a transcript.

use std::sync::Arc;

use serde_json::json;
use turnstore_context::limits::{BATCH_BYTES, check_count, check_size};

use super::layout::{Head, Key, Part, StoredLine, link_name, part_name, put, scope_at};
use super::plan::{Known, Line, Plan, plan};
use crate::data::conversations::{ConversationInfo, Start, reopen_if_ended};
use crate::data::messages::{Placement, Select, Writer, append, known_ids};
use crate::db::{Query, ToValue, Tx};
use crate::kernel::ids::Place;
use crate::kernel::lock::{Guard, Locked};
use crate::kernel::operation::{Scope, operation};
use crate::{Call, Error, ErrorCode, Json, Result};

/// How often an append starts again because another got in first.
const MOST_RACES: usize = 100;
/// A part ends at this size, so that no document nears the limit of a value.
const PART_BYTES: usize = 1 << 20;

operation! {
    /// Adds lines to a transcript of the Claude Agent SDK, all or none, and gives its conversation's id.
    /// A line whose `uuid` it has is skipped. Through the session's turn, the write is fenced.
    write Store | Conversation => append_claude_lines(
        /// The SDK's project key.
        project: String,
        /// The session's id.
        session: String,
        /// The lines, in order.
        lines: Vec<Json>,
    ) -> String;
    AppendClaudeLines {
        /// Which subagent's transcript it is.
        subpath: String,
    }
}

impl AppendClaudeLines {
    async fn run(self, scope: Scope) -> Result<String> {
        check_count("lines", self.lines.len())?;
        check_size("the batch", self.lines.iter().map(|line| line.as_str().len()).sum(), BATCH_BYTES)?;
        let lines = Arc::new(self.lines.iter().map(Line::new).collect::<Result<Vec<_>>>()?);
        let key = Key::new(self.project, self.session, self.subpath)?;
        if let Some(subpath) = key.subpath.clone().filter(|_| !lines.is_empty()) {
            let session = write(&scope, key.main(), Arc::default(), Some(subpath)).await?;
            start_subagent(&scope, key.clone(), session).await?;
        }
        Ok(write(&scope, key, lines, None).await?.id().to_owned())
    }
}

/// Makes a subagent's conversation with the session's contact, so that erasing the contact covers it.
async fn start_subagent(scope: &Scope, key: Key, session: Arc<Place>) -> Result<()> {
    let read = scope.read(move |tx, within| {
        let (place, head) = key.locate(&mut **tx, within)?;
        head.is_none().then(|| Ok((place, ConversationInfo::load(&mut **tx, &session)?))).transpose()
    });
    let Some((place, session)) = read.await? else { return Ok(()) };
    let start = Call { scope: scope.clone(), operation: Start::new() }.id(place.id()).contact(session.contact);
    start.metadata(json!({ "parent": session.id })).await.map(drop)
}

/// Adds the lines that are new, and notes a subagent. A plan holds only if the head is still the one that it saw.
async fn write(scope: &Scope, key: Key, lines: Arc<Vec<Line>>, subpath: Option<String>) -> Result<Arc<Place>> {
    for _ in 0..MOST_RACES {
        let (key, asked) = (key.clone(), lines.clone());
        let read = scope.read(move |tx, within| {
            let (place, head) = key.locate(&mut **tx, within)?;
            let known =
                known(&mut **tx, &place, head.clone().unwrap_or(Head { key: key.clone(), ..Head::default() }), &asked)?;
            Ok((place, head, known))
        });
        let (place, seen, known) = read.await?;
        let mut plan = plan(&scope.engine.settings, known, &lines)?;
        if plan.lines.is_empty() && subpath.is_none() {
            return Ok(place);
        }
        let is_new = |subpath: &String| !plan.head.subpaths.contains(subpath);
        plan.head.subpaths.extend(subpath.clone().filter(is_new));
        let apply = move |chat: &mut Locked<'_>| {
            let is_current = Head::load(&mut *chat.tx, chat.key)? == seen;
            if is_current && (!plan.lines.is_empty() || seen.as_ref() != Some(&plan.head)) {
                store(chat, &plan)?;
            }
            Ok(is_current)
        };
        if scope_at(scope, &place).change(Guard::default(), Box::new(apply)).await? {
            return Ok(place);
        }
    }
    Err(Error::conflict(format!("session {:?} kept changing while lines were added to it", key.session)))
}

fn known(tx: &mut dyn Tx, place: &Place, head: Head, lines: &[Line]) -> Result<Known> {
    let uuids: Vec<&str> =
        lines.iter().flat_map(|line| [&line.uuid, &line.parent]).flatten().map(String::as_str).collect();
    let names: Vec<String> = uuids.iter().map(|uuid| link_name(uuid)).collect();
    let args: Vec<_> = names.iter().map(|name| [place.key.to_value(), name.to_value()]).collect();
    let sql = "SELECT value FROM main.state WHERE conversation = ?1 AND name = ?2";
    let queries: Vec<Query<'_>> = args.iter().map(|args| (sql, &args[..])).collect();
    let last_message = Select::current().without_media().newest(1).load(tx, place.key)?.pop();
    let mut known = Known { head, links: Default::default(), message_ids: Default::default(), last_message };
    for (uuid, mut rows) in uuids.iter().zip(tx.query_many(&queries)?) {
        if let Some(mut row) = rows.pop() {
            known.links.insert((*uuid).to_owned(), row.take::<Json>()?.decode()?);
        }
    }
    let own: Vec<&str> = lines.iter().filter_map(|line| line.uuid.as_deref()).collect();
    let found = own.iter().zip(known_ids::look_up(tx, place.key, &own)?);
    known.message_ids = found.filter_map(|(uuid, found)| found.map(|_| (*uuid).to_owned())).collect();
    Ok(known)
}

fn store(chat: &mut Locked<'_>, plan: &Plan) -> Result<()> {
    reopen_if_ended(chat)?;
    let (after_seq, mut head) = (chat.log.last_seq, plan.head.clone());
    for run in plan.messages.chunk_by(|_, next| next.placement.is_none()) {
        let mut run = run.to_vec();
        if let Some(Placement::After(id)) = &run[0].placement
            && !can_follow(chat, id)?
        {
            run[0].placement = None;
        }
        append(chat, &run, Writer::Caller)?;
    }
    chat.create()?;
    chat.touch(chat.now);
    let mut bytes = 0;
    let fits = |_: &StoredLine, next: &StoredLine| {
        bytes += if let StoredLine::Whole(line) = next { line.as_str().len() } else { size_of::<StoredLine>() };
        bytes <= PART_BYTES || std::mem::take(&mut bytes) == 0
    };
    for lines in plan.lines.chunk_by(fits) {
        put(chat, &part_name(head.parts), &Part { after_seq, lines: lines.to_vec() })?;
        head.parts += 1;
    }
    plan.links.iter().try_for_each(|(uuid, link)| put(chat, &link_name(uuid), link))?;
    head.save(chat)
}

/// The SDK drops lines that the store refuses, so a message that cannot have its place goes at the end.
fn can_follow(chat: &mut Locked<'_>, id: &str) -> Result<bool> {
    match known_ids::locate(&mut *chat.tx, chat.place, id) {
        Err(error) if error.code() != ErrorCode::NotFound => Err(error),
        found => Ok((id.is_empty() || found.is_ok()) && chat.check_not_busy().is_ok()),
    }
}
