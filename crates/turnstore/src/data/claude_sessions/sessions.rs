//! Listing, summarizing and deleting sessions.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::limits::check_id;

use super::layout::{Head, Key, Summary, head_name, put, summary_name};
use crate::data::conversations::Delete;
use crate::db::{Row, args};
use crate::kernel::lock::{Guard, Locked};
use crate::kernel::operation::{Scope, operation};
use crate::{Call, Json, Result, Time};

/// A session of the Claude Agent SDK.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ClaudeSession {
    /// The session's id.
    pub session: String,
    /// Its conversation's id, which is the same unless another project has a session with that id.
    pub conversation: String,
    /// When it last gained a line.
    pub updated_at: Time,
    /// Where its lines end. It is 0 if only its subagents have any.
    pub cursor: u64,
    /// Its subagents' transcripts.
    pub subpaths: Vec<String>,
    /// The summary that the SDK has stored.
    pub summary: Option<Json>,
    /// Where the lines end that the summary covers.
    pub summary_cursor: u64,
}

operation! {
    /// Lists a project's sessions of the Claude Agent SDK.
    read Store => claude_sessions(
        /// The SDK's project key.
        project: String
    ) -> Vec<ClaudeSession>;
    ClaudeSessions {
        /// Only this session, even if only its subagents have lines.
        session: String,
        /// Bring the summaries that were stored under this name. Each language's SDK has a kind of its own.
        sdk: String,
    }
}

impl ClaudeSessions {
    async fn run(self, scope: Scope) -> Result<Vec<ClaudeSession>> {
        let (head, summary) = (head_name(&self.project), summary_name(self.sdk.as_deref().unwrap_or_default()));
        let sql = |condition: &str| {
            format!(
                "SELECT c.id, head.updated_at, head.value,
                    (SELECT value FROM main.state WHERE conversation = c.key AND name = ?3) AS summary
                FROM main.conversations AS c JOIN main.state AS head ON head.conversation = c.key AND head.name = ?2
                WHERE {condition} = ?1 ORDER BY c.id"
            )
        };
        let read = scope.read(move |tx, within| {
            let Some(session) = self.session.clone() else {
                let all = tx.list(&sql("c.namespace"), args![within.namespace, head, summary], session_of)?;
                return Ok(all.into_iter().flatten().filter(|session| session.cursor > 0).collect());
            };
            let (place, _) = Key::new(self.project.clone(), session, None)?.locate(&mut **tx, within)?;
            Ok(tx.list(&sql("c.key"), args![place.key, head, summary], session_of)?.into_iter().flatten().collect())
        });
        read.await
    }
}

/// None for a subagent's conversation, and for a fork, which has a copy of the head.
fn session_of(mut row: Row) -> Result<Option<ClaudeSession>> {
    let (conversation, updated_at): (String, _) = (row.take()?, row.take()?);
    let Head { key, parts, subpaths, .. } = row.take::<Json>()?.decode()?;
    let summary: Option<Summary> = row.take::<Option<Json>>()?.map(|summary| summary.decode()).transpose()?;
    let (summary_cursor, summary) = summary.map_or((0, None), |summary| (summary.parts, Some(summary.data)));
    Ok((key.subpath.is_none() && key.conversation_ids().contains(&conversation)).then_some(ClaudeSession {
        session: key.session,
        conversation,
        updated_at,
        cursor: parts,
        subpaths,
        summary,
        summary_cursor,
    }))
}

operation! {
    /// Stores what the Claude Agent SDK has folded a session's lines into, unless the session is gone.
    write Store => set_claude_summary(
        /// The SDK's project key.
        project: String,
        /// The session's id.
        session: String,
        /// A name for the SDK's kind of summary.
        sdk: String,
        /// The summary.
        summary: Json,
        /// Where the lines end that it covers.
        cursor: u64,
    ) -> ();
    SetClaudeSummary {}
}

impl SetClaudeSummary {
    async fn run(self, scope: Scope) -> Result<()> {
        check_id("the SDK's name", &self.sdk)?;
        let name = summary_name(&self.sdk);
        let summary =
            Summary { parts: self.cursor, data: scope.engine.settings.storable("the summary", &self.summary)? };
        let key = Key::new(self.project, self.session, None)?;
        let (place, _) = scope.read(move |tx, within| key.locate(&mut **tx, within)).await?;
        let apply = move |chat: &mut Locked<'_>| match Head::load(&mut *chat.tx, chat.key)? {
            Some(head) if head.parts >= summary.parts => put(chat, &name, &summary),
            _ => Ok(()),
        };
        scope.change_at(place, Box::new(apply)).await
    }
}

operation! {
    /// Erases a session of the Claude Agent SDK with its subagents' conversations, and says whether there was one.
    write Store => delete_claude_session(
        /// The SDK's project key.
        project: String,
        /// The session's id.
        session: String,
    ) -> bool;
    DeleteClaudeSession {
        /// Erase only this subagent's transcript.
        subpath: String,
    }
}

impl DeleteClaudeSession {
    async fn run(self, scope: Scope) -> Result<bool> {
        let key = Key::new(self.project, self.session, self.subpath.clone())?.main();
        let only = self.subpath.clone();
        let read = scope.read(move |tx, within| {
            let (session, head) = key.locate(&mut **tx, within)?;
            let all = || head.iter().flat_map(|head| head.subpaths.clone()).map(Some).chain([None]).collect();
            let mut places = Vec::new();
            // The session goes last, so that a delete that was cut short can be repeated.
            for subpath in only.clone().map_or_else(all, |subpath| vec![Some(subpath)]) {
                let (place, head) = Key { subpath, ..key.clone() }.locate(&mut **tx, within)?;
                places.extend(head.map(|_| place));
            }
            Ok((session, places))
        });
        let (session, places) = read.await?;
        for place in &places {
            Call { scope: scope.conversation(place.id().to_owned()), operation: Delete::new() }.await?;
        }
        if let Some(subpath) = self.subpath {
            let forget = move |chat: &mut Locked<'_>| {
                let Some(mut head) = Head::load(&mut *chat.tx, chat.key)? else { return Ok(()) };
                head.subpaths.retain(|listed| *listed != subpath);
                head.save(chat)
            };
            scope.conversation(session.id().to_owned()).change(Guard::default(), Box::new(forget)).await?;
        }
        Ok(!places.is_empty())
    }
}
