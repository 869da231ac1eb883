//! Streaming: a handle keeps the latest text of each draft, and writes it at most every 100 ms.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use turnstore_context::limits::check_id;

use super::update::update;
use crate::data::entry::NewEntry;
use crate::kernel::lock::{Guard, Locked};
use crate::kernel::operation::{Scope, WriteBuffer, operation};
use crate::{Error, Format, Json, Pending, Result};

const INTERVAL: Duration = Duration::from_millis(100);

#[derive(Default)]
struct Drafts {
    state: Mutex<State>,
    /// Held while drafts are on their way to the database, so that nothing overtakes them.
    writing: tokio::sync::Mutex<()>,
}

/// The handles of a store that are streaming now.
#[derive(Default)]
struct Streams(Mutex<Vec<Scope>>);

#[derive(Default)]
struct State {
    waiting: Vec<NewEntry>,
    /// Whether the task that writes them is running.
    streaming: bool,
    failure: Option<Error>,
}

operation! {
    /// Stores a message as far as it has streamed, and returns at once. It reaches disk within 100 ms, on `flush`, or
    /// before this handle's next operation. It is appended if its id is new, and is `partial` until its `update`.
    write Conversation => draft(
        /// The message's id.
        id: String,
        /// The whole message so far.
        message: Json,
    ) -> ();
    Draft {
        /// Its format: `openai-chat` for a new message unless set.
        format: Format,
        /// The record that it was made from.
        original: Json,
    }
}

impl Draft {
    async fn run(self, scope: Scope) -> Result<()> {
        check_id("the id", &self.id)?;
        let message = self.message.checked("the message")?;
        scope.engine.background.check_open()?;
        let drafts = scope.local.slots.get::<Drafts>();
        let mut state = drafts.state.lock();
        state.failure.take().map_or(Ok(()), Err)?;
        let draft = NewEntry {
            id: Some(self.id),
            format: self.format,
            original: self.original,
            partial: Some(true),
            receipt: scope.receipt_for(None)?,
            ..NewEntry::new(message)
        };
        match state.waiting.iter_mut().find(|waiting| waiting.id == draft.id) {
            Some(waiting) => {
                let (format, original) = (draft.format.or(waiting.format), draft.original.or(waiting.original.take()));
                *waiting = NewEntry { format, original, ..draft };
            }
            None => state.waiting.push(draft),
        }
        if !std::mem::replace(&mut state.streaming, true) {
            scope.engine.shared::<Streams>().0.lock().push(scope.clone());
            scope.engine.background.spawn(stream(scope.clone()));
        }
        Ok(())
    }
}

operation! {
    /// Writes this handle's drafts now, and reports one that failed.
    write Conversation => flush() -> ();
    Flush {}
}

impl Flush {
    async fn run(self, scope: Scope) -> Result<()> {
        scope.before_change().await
    }
}

/// Writes drafts until an interval passes without one.
async fn stream(scope: Scope) {
    let drafts = scope.local.slots.get::<Drafts>();
    loop {
        let start = Instant::now();
        write_waiting(&scope).await;
        // When the store closes there is no waiting, and what is left is written at once.
        let _ = scope.engine.background.sleep(INTERVAL.saturating_sub(start.elapsed())).await;
        // No write may be under way once operations stop waiting for drafts.
        let _writing = drafts.writing.lock().await;
        let mut state = drafts.state.lock();
        if state.waiting.is_empty() {
            state.streaming = false;
            scope.engine.shared::<Streams>().0.lock().retain(|other| !Arc::ptr_eq(&other.local, &scope.local));
            return;
        }
    }
}

async fn write_waiting(scope: &Scope) {
    let drafts = scope.local.slots.get::<Drafts>();
    let _writing = drafts.writing.lock().await;
    let waiting = std::mem::take(&mut drafts.state.lock().waiting);
    // Each by itself, so that a refused one does not take the others with it.
    for draft in waiting {
        let place = format!("draft {:?}", draft.id.as_deref().unwrap_or_default());
        let write = || {
            let draft = draft.clone();
            let apply = move |chat: &mut Locked<'_>| update(chat, &draft, true);
            scope.change_through(scope.fence(), Guard::default(), Box::new(apply))
        };
        if let Err(error) = scope.engine.under_current_rules(write).await {
            drafts.state.lock().failure.get_or_insert(error.at(place));
        }
    }
}

pub(crate) const DRAFTS: WriteBuffer = WriteBuffer { before_read, before_change };

/// Lets the handle's drafts reach the database. A failed one is kept for the next write to report.
fn before_read(scope: &Scope) -> Option<Pending<()>> {
    scope.local.slots.find::<Drafts>().filter(|drafts| drafts.state.lock().streaming)?;
    let (scope, engine) = (scope.clone(), scope.engine.clone());
    let write = async move {
        write_waiting(&scope).await;
        Ok(())
    };
    Some(Box::pin(async move { engine.background.shield(Box::pin(write), |rest| rest).await }))
}

/// Lets every handle's drafts for this conversation reach the database, so that none overtakes a write, and reports
/// one of this handle's that failed.
fn before_change(scope: &Scope) -> Option<Pending<()>> {
    let is_here = |other: &&Scope| other.place.key == scope.place.key;
    let streaming: Vec<Scope> = scope.engine.shared::<Streams>().0.lock().iter().filter(is_here).cloned().collect();
    let own = scope.local.slots.find::<Drafts>();
    if streaming.is_empty() && own.is_none() {
        return None;
    }
    Some(Box::pin(async move {
        for handle in streaming {
            handle.before_read().await?;
        }
        own.and_then(|drafts| drafts.state.lock().failure.take()).map_or(Ok(()), Err)
    }))
}
