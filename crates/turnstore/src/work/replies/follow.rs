//! Reading a reply as it is written, and waiting for it to be stopped.

use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::record::{ReplyEnding, ReplyRow, why_stopped};
use super::{chunks, ending};
use crate::kernel::engine::Transaction;
use crate::kernel::ids::Hash;
use crate::kernel::lock::Locked;
use crate::kernel::operation::{Scope, operation};
use crate::{Conversation, Error, Json, Result, Seconds};

/// Some chunks of a reply.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ReplyPage {
    /// The reply's id.
    pub id: String,
    /// The chunks, as they were written.
    pub chunks: Vec<Json>,
    /// How many chunks the reply has up to here. Pass it as `after`.
    pub cursor: u64,
    /// How the reply ended, if these are its last chunks.
    pub ending: Option<ReplyEnding>,
}

operation! {
    /// Gives a page of the reply in progress, or nothing if there is none. `follow_reply` goes through the pages.
    read Conversation => reply_chunks() -> Option<ReplyPage>;
    ReplyChunks {
        /// The id of the reply to go on with. It can be read for a minute after its end, unless its message is removed.
        reply: String,
        /// The `cursor` of the page before.
        after: u64,
        /// How long to wait for a chunk or the end, if there is neither.
        wait: Seconds,
    }
}

/// What one look found.
struct Look {
    page: Option<ReplyPage>,
    has_dead: bool,
}

impl ReplyChunks {
    async fn run(self, scope: Scope) -> Result<Option<ReplyPage>> {
        let (key, after) = (scope.place.key, self.after.unwrap_or(0));
        if self.reply.is_none() && after > 0 {
            return Err(Error::invalid("a cursor belongs to one reply: give its id too"));
        }
        let read = async |id: Option<String>| {
            let Look { page, has_dead } = scope.engine.read(move |tx| look(tx, key, id.as_deref(), after)).await?;
            if has_dead {
                // So that its message says how it ended. A reader that cannot write leaves that to the next claim.
                let end = |chat: &mut Locked<'_>| ending::end_dead(chat).map(drop);
                let _ = scope.change_at(scope.place.clone(), Box::new(end)).await;
            }
            Ok::<_, Error>(page)
        };
        if self.reply.is_none() {
            scope.before_read().await?;
        }
        let (mut page, mut pace) = (read(self.reply).await?, scope.engine.pace(self.wait.unwrap_or_default()));
        while let Some(idle) = page.as_ref().filter(|page| page.chunks.is_empty() && page.ending.is_none())
            && pace.next().await?
        {
            page = read(Some(idle.id.clone())).await?;
        }
        Ok(page)
    }
}

fn look(tx: &mut Transaction<'_>, key: Hash, id: Option<&str>, after: u64) -> Result<Look> {
    let replies = match id {
        Some(id) => ReplyRow::load(&mut **tx, key, id)?.into_iter().collect(),
        None => ReplyRow::open(&mut **tx, key)?,
    };
    let now = tx.time()?;
    let is_dead = |reply: &ReplyRow| reply.ending.is_none() && !reply.is_alive(now);
    let has_dead = replies.iter().any(is_dead);
    let Some(reply) = replies.into_iter().rfind(|reply| id.is_some() || !is_dead(reply)) else {
        return Ok(Look { page: None, has_dead });
    };
    if after > reply.chunk_count {
        return Err(Error::invalid(format!("after is {after}, and the reply has {} chunks", reply.chunk_count)));
    }
    let chunks = chunks::page(&mut **tx, key, &reply, after)?;
    let cursor = after + chunks.len() as u64;
    let ending = if is_dead(&reply) { Some(ReplyEnding::Interrupted) } else { reply.ending };
    let ending = ending.filter(|_| cursor == reply.chunk_count || chunks.is_empty());
    Ok(Look { page: Some(ReplyPage { id: reply.id, chunks, cursor, ending }), has_dead })
}

/// The chunks of one reply, each once and in order. As an [`Iterator`] it blocks.
#[derive(Debug)]
pub struct ReplyFollower {
    conversation: Conversation,
    /// The last page, without its chunks.
    page: Option<ReplyPage>,
    ready: VecDeque<Json>,
    has_ended: bool,
}

impl Conversation {
    /// Follows the reply in progress from its start to its end, from any process. It gives nothing if there is none.
    pub fn follow_reply(&self) -> ReplyFollower {
        ReplyFollower { conversation: self.clone(), page: None, ready: VecDeque::new(), has_ended: false }
    }
}

impl ReplyFollower {
    /// Follows the reply with this id instead, which may have just ended.
    pub fn reply(self, id: impl Into<String>) -> Self {
        Self { page: Some(ReplyPage { id: id.into(), chunks: Vec::new(), cursor: 0, ending: None }), ..self }
    }

    /// Waits for the next chunk.
    pub async fn next_chunk(&mut self) -> Result<Option<Json>> {
        while self.ready.is_empty() && !self.has_ended {
            let (reply, after) = self.page.as_ref().map(|page| (page.id.clone(), page.cursor)).unzip();
            self.page = self.conversation.reply_chunks().reply(reply).after(after).wait(Seconds::new(60)).await?;
            self.ready.extend(self.page.iter_mut().flat_map(|page| page.chunks.drain(..)));
            self.has_ended = self.page.as_ref().is_none_or(|page| page.ending.is_some());
        }
        Ok(self.ready.pop_front())
    }

    /// How the reply ended, once its last chunk has been read.
    pub fn ending(&self) -> Option<ReplyEnding> {
        self.page.as_ref().and_then(|page| page.ending).filter(|_| self.ready.is_empty())
    }
}

impl Iterator for ReplyFollower {
    type Item = Result<Json>;

    fn next(&mut self) -> Option<Self::Item> {
        crate::db::block_on(self.next_chunk()).transpose()
    }
}

operation! {
    /// Says why the reply was stopped, from any process, or nothing if it goes on or was finished.
    read Reply => stopped() -> Option<String>;
    ReplyStopped {
        /// How long to wait for a stop. The wait ends early when the reply is finished.
        wait: Seconds,
    }
}

impl ReplyStopped {
    async fn run(self, scope: Scope) -> Result<Option<String>> {
        let (key, writer) = (scope.place.key, scope.writer());
        let mut pace = scope.engine.pace(self.wait.unwrap_or_default());
        loop {
            let id = writer.id.clone();
            let (reply, now) =
                scope.engine.read(move |tx| Ok((ReplyRow::load(&mut **tx, key, &id)?, tx.time()?))).await?;
            match reply {
                Some(reply) if reply.ending == Some(ReplyEnding::Finished) => return Ok(None),
                Some(reply) if reply.is_alive(now) => {}
                reply => return Ok(Some(why_stopped(reply.as_ref()))),
            }
            if !pace.next().await? {
                return Ok(None);
            }
        }
    }
}
