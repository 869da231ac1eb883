//! The calls that wait for a result, and storing one.

use turnstore_context::{Answer, CallOutcome, FoundCall, find_calls};

use crate::data::entry::{NewEntry, Stored};
use crate::data::messages::{Only, Select, media, put};
use crate::db::Tx;
use crate::kernel::ids::{Hash, Place};
use crate::kernel::lock::{Apply, Locked, Path};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Appended, Content, Error, Json, Result, ToolCall};

/// A call is looked for among the newest few messages, and then among more.
const LOOKBACKS: [usize; 4] = [8, 64, 512, 4096];

/// The newest so many messages of a path that can hold calls and results, oldest first, and their calls. No media is read.
fn newest(tx: &mut dyn Tx, key: Hash, path: &Path, count: usize) -> Result<(Vec<Stored>, Vec<FoundCall>, bool)> {
    let mut rows = Select::on(path).only(Only::History).newest(count).without_media().load(tx, key)?;
    let has_earlier = rows.len() == count;
    // A draft's arguments may parse and still be unfinished.
    rows.retain(|row| !row.partial);
    rows.reverse();
    let calls = find_calls(&rows.iter().map(|row| (row.format, row.payload.clone())).collect::<Vec<_>>());
    Ok((rows, calls, has_earlier))
}

/// A call without a result, and the message that holds it.
pub(crate) struct OpenCall {
    pub found: FoundCall,
    pub message: Stored,
}

impl OpenCall {
    /// Fails with `not_found` if the current path has no such call, and with `conflict` if it has a result.
    pub fn find(chat: &mut Locked<'_>, id: &str) -> Result<Self> {
        for count in LOOKBACKS {
            let (mut rows, mut calls, has_earlier) = newest(&mut *chat.tx, chat.key, &chat.log.path, count)?;
            calls.retain(|found| found.call.id == id);
            // Ids can repeat. A result answers the first open one of the latest step.
            let latest = calls.last().map(|call| call.message);
            match calls.into_iter().find(|call| Some(call.message) == latest && !call.is_answered) {
                Some(found) => {
                    let mut message = rows.swap_remove(found.message);
                    media::put_back(&mut *chat.tx, chat.key, std::slice::from_mut(&mut message))?;
                    return Ok(Self { message, found });
                }
                None if latest.is_some() => return Err(Error::conflict(format!("call {id:?} has a result already"))),
                None if has_earlier => {}
                None => break,
            }
        }
        Err(Error::not_found(format!(
            "conversation {:?} has no call {id:?} among its newest messages",
            chat.place.id()
        )))
    }

    pub fn answer(self, chat: &mut Locked<'_>, outcome: &CallOutcome, metadata: Option<Json>) -> Result<Appended> {
        let Stored { format, payload, id, .. } = self.message;
        let (message, id) = match self.found.answer(format, &payload, outcome)? {
            Answer::Message(message) => (message, None),
            Answer::InPlace(message) => (message, Some(id)),
        };
        put(chat, &NewEntry { id, format: Some(format), metadata, ..NewEntry::new(message) })
    }
}

operation! {
    /// Stores the result of a call that has none, in the format of that call.
    change Conversation => append_result(
        /// The call's id, as `open_calls` gives it.
        call: String,
        /// What the tool gave: text, any JSON, or a list of text and image parts.
        result: Content,
    ) -> Appended;
    AppendResult {
        /// Whether the result says why the tool failed.
        is_error: bool,
        /// The caller's own JSON, kept beside it.
        metadata: Json,
    }
}

impl Change for AppendResult {
    fn prepare(self, _: &Scope) -> Result<Apply<Appended>> {
        let result = self.result.json().checked("the result")?;
        let outcome =
            if self.is_error == Some(true) { CallOutcome::Error(result) } else { CallOutcome::Result(result) };
        Ok(Box::new(move |chat| OpenCall::find(chat, &self.call)?.answer(chat, &outcome, self.metadata.clone())))
    }
}

operation! {
    /// Gives the calls since the last user message that have no result, oldest first.
    read Conversation => open_calls() -> Vec<ToolCall>;
    OpenCalls {}
}

impl OpenCalls {
    async fn run(self, scope: Scope) -> Result<Vec<ToolCall>> {
        scope.read(|tx, place| open_calls(&mut **tx, place)).await
    }
}

fn open_calls(tx: &mut dyn Tx, place: &Place) -> Result<Vec<ToolCall>> {
    let path = Path::load(tx, place.key)?;
    let question = Select::on(&path).only(Only::UserForModel).newest(1).seqs(tx, place.key)?.pop();
    let mut rows =
        Select::on(&path).only(Only::History).after(question.unwrap_or(0)).without_media().load(tx, place.key)?;
    rows.retain(|row| !row.partial);
    let calls = find_calls(&rows.into_iter().map(|row| (row.format, row.payload)).collect::<Vec<_>>());
    Ok(calls.into_iter().filter(|found| !found.is_answered).map(|found| found.call).collect())
}
