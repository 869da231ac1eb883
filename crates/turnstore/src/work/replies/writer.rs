//! The writer's side of a reply: chunks wait in memory, and go to the database together at most every 100 ms.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::{Either, select};
use parking_lot::Mutex;
use tokio::sync::Notify;
use turnstore_context::limits::{BATCH_BYTES, check_size};
use turnstore_context::{StreamEnd, text_of};

use super::record::{LEASE, ReplyRow};
use super::{chunks, draft, ending};
use crate::kernel::engine::Transaction;
use crate::kernel::ids::Hash;
use crate::kernel::lock::{Guard, Locked};
use crate::kernel::operation::{Scope, WriteBuffer};
use crate::{Error, ErrorCode, Json, Pending, Result};

const INTERVAL: Duration = Duration::from_millis(100);
/// How often a writer without new chunks looks whether its draft or its lease needs a write.
const IDLE_INTERVAL: Duration = Duration::from_millis(500);
/// How long a server remembers a reply whose client has gone quiet.
const LONGEST_SILENCE: Duration = Duration::from_secs(600);

/// The writers of this process, by conversation.
#[derive(Default)]
struct Writers(Mutex<HashMap<Hash, Vec<Arc<Writer>>>>);

pub(super) struct Writer {
    pub id: String,
    /// The handle that the reply was begun on, or attached to.
    pub owner: Scope,
    began_here: bool,
    state: Mutex<State>,
    /// Held while chunks are on their way to the database, so that nothing overtakes them.
    pub writing: tokio::sync::Mutex<()>,
    has_news: Notify,
}

struct State {
    waiting: Vec<Json>,
    waiting_bytes: usize,
    /// Under redaction, the stored chunks of the current step as they were written.
    unredacted: Vec<Json>,
    /// How many chunks are stored, while a handle of this process is the only writer.
    stored: Option<u64>,
    is_running: bool,
    is_draft_behind: bool,
    written_at: Instant,
    has_ended: bool,
    /// Why no more can be written.
    failure: Option<Error>,
}

impl Writer {
    /// The writer of a reply that has just begun.
    pub fn begin(owner: &Scope, id: String) -> Arc<Self> {
        let writer = Self::new(owner, id, true);
        writer.start(&mut writer.state.lock());
        writer
    }

    /// This process's writer of a reply, or a new one.
    pub fn attach(owner: &Scope, id: String) -> Arc<Self> {
        writers_of(owner).into_iter().find(|writer| writer.id == id).unwrap_or_else(|| Self::new(owner, id, false))
    }

    fn new(owner: &Scope, id: String, began_here: bool) -> Arc<Self> {
        let state = State {
            waiting: Vec::new(),
            waiting_bytes: 0,
            unredacted: Vec::new(),
            stored: began_here.then_some(0),
            is_running: false,
            is_draft_behind: false,
            written_at: Instant::now(),
            has_ended: false,
            failure: None,
        };
        let (owner, state) = (owner.clone(), Mutex::new(state));
        Arc::new(Self { id, owner, began_here, state, writing: Default::default(), has_news: Notify::new() })
    }

    fn start(self: &Arc<Self>, state: &mut State) {
        if !std::mem::replace(&mut state.is_running, true) {
            let engine = &self.owner.engine;
            engine.shared::<Writers>().0.lock().entry(self.owner.place.key).or_default().push(self.clone());
            engine.background.spawn(self.clone().run());
        }
    }

    /// Takes all of the chunks, or none.
    pub fn push(self: &Arc<Self>, chunks: &[Json]) -> Result<()> {
        self.owner.engine.check_process()?;
        self.owner.engine.background.check_open()?;
        let chunks = chunks.iter().map(|chunk| chunk.checked("the chunk")).collect::<Result<Vec<_>>>()?;
        let mut state = self.state.lock();
        state.failure.clone().map_or(Ok(()), Err)?;
        if state.has_ended {
            return Err(Error::lease_lost(format!("reply {:?} has ended", self.id)));
        }
        let bytes = state.waiting_bytes + chunks.iter().map(|chunk| chunk.as_str().len()).sum::<usize>();
        check_size("what waits to be stored of the reply", bytes, BATCH_BYTES)?;
        state.waiting.extend(chunks);
        state.waiting_bytes = bytes;
        self.start(&mut state);
        self.has_news.notify_one();
        Ok(())
    }

    /// Stores chunks now. A client sends them again after a failure, so they are then not kept.
    pub async fn push_and_flush(self: &Arc<Self>, chunks: &[Json]) -> Result<()> {
        let _writing = self.writing.lock().await;
        let earlier = self.state.lock().waiting.len();
        self.push(chunks)?;
        self.flush(StreamEnd::Open).await.inspect_err(|_| self.state.lock().forget(earlier..earlier + chunks.len()))
    }

    /// Stores the waiting chunks, and renews the lease. The caller holds `writing`.
    pub async fn flush(&self, end: StreamEnd) -> Result<()> {
        let outcome = self.owner.engine.under_current_rules(|| self.store_waiting(end)).await;
        if let Err(error) = &outcome
            && !matches!(error.code(), ErrorCode::Unavailable | ErrorCode::Busy)
        {
            self.state.lock().failure.get_or_insert(error.clone());
        }
        outcome
    }

    /// The same, if any are waiting.
    pub async fn flush_waiting(&self, end: StreamEnd) -> Result<()> {
        if self.state.lock().waiting.is_empty() { Ok(()) } else { self.flush(end).await }
    }

    async fn store_waiting(&self, end: StreamEnd) -> Result<()> {
        let (waiting, stored) = {
            let state = self.state.lock();
            (state.waiting.clone(), state.stored)
        };
        let (new, as_written) = match self.owner.engine.settings.rules.redactor()? {
            None => (waiting, Vec::new()),
            Some(redactor) if self.began_here => (redactor.redact_chunks(&waiting, end)?, waiting),
            Some(_) => {
                let cause =
                    "a secret may be split between chunks, so all of them must go to the process that began the reply";
                return Err(Error::conflict(cause));
            }
        };
        let (id, count, text_bytes) = (self.id.clone(), new.len(), text_of(&new).len());
        let store = move |chat: &mut Locked<'_>| {
            let mut reply = ReplyRow::held(chat, &id)?;
            // A write that seemed to fail may have committed.
            let repeated = stored.map_or(0, |stored| reply.chunk_count.saturating_sub(stored) as usize);
            let is_behind = draft::add(chat, &mut reply, &new[repeated.min(count)..], text_bytes)?;
            reply.save(chat).map(|()| is_behind)
        };
        let is_draft_behind = self.owner.change_through(None, Guard::default(), Box::new(store)).await?;
        let mut state = self.state.lock();
        state.forget(0..count);
        state.unredacted.extend(as_written.into_iter().take(count));
        state.stored = state.stored.map(|stored| stored + count as u64);
        (state.is_draft_behind, state.written_at) = (is_draft_behind, Instant::now());
        Ok(())
    }

    /// The chunks since the last `save`, as they were written, since a tool needs the arguments that redaction would
    /// change. The caller holds `writing`.
    pub async fn chunks_of_step(&self) -> Result<Vec<Json>> {
        let (id, unredacted) = (self.id.clone(), self.state.lock().unredacted.clone());
        let key = self.owner.place.key;
        let read = self.owner.engine.read(move |tx: &mut Transaction<'_>| match ReplyRow::load(&mut **tx, key, &id)? {
            Some(reply) if reply.chunk_count - reply.saved_count == unredacted.len() as u64 => Ok(unredacted.clone()),
            Some(reply) => chunks::all(&mut **tx, key, &reply, reply.saved_count),
            None => Ok(Vec::new()),
        });
        read.await
    }

    pub fn end_step(&self) {
        self.state.lock().unredacted.clear();
    }

    /// Stores what waits, and keeps a failure for the next `push`. A caller that stops waiting does not cut it short.
    pub async fn catch_up(self: Arc<Self>, end: StreamEnd) {
        let engine = self.owner.engine.clone();
        let flush = async move {
            let _writing = self.writing.lock().await;
            self.flush_waiting(end).await
        };
        let _ = engine.background.shield(Box::pin(flush), |rest| rest).await;
    }

    async fn run(self: Arc<Self>) {
        let background = &self.owner.engine.background;
        loop {
            let (idle, news) = (background.sleep(IDLE_INTERVAL), self.has_news.notified());
            let has_news = matches!(select(pin!(idle), pin!(news)).await, Either::Right(_));
            let start = Instant::now();
            let is_closing = background.check_open().is_err();
            let writing = self.writing.lock().await;
            match self.next_step() {
                Step::Stop => break,
                Step::Write => drop(self.flush(StreamEnd::Open).await),
                Step::Wait if has_news || is_closing => drop(self.flush_waiting(StreamEnd::Open).await),
                Step::Wait => {}
            }
            drop(writing);
            if is_closing {
                break;
            }
            let _ = background.sleep(INTERVAL.saturating_sub(start.elapsed())).await;
        }
        let writers = self.owner.engine.shared::<Writers>();
        let mut writers = writers.0.lock();
        let others = writers.entry(self.owner.place.key).or_default();
        others.retain(|other| !Arc::ptr_eq(other, &self));
        if others.is_empty() {
            writers.remove(&self.owner.place.key);
        }
        ending::forget_later(&self.owner.engine);
    }

    fn next_step(&self) -> Step {
        let state = self.state.lock();
        let (is_held, silence) = (state.stored.is_some(), state.written_at.elapsed());
        if state.has_ended || state.failure.is_some() || (!is_held && silence > LONGEST_SILENCE) {
            Step::Stop
        } else if state.is_draft_behind || (is_held && silence > Duration::from(LEASE) / 3) {
            Step::Write
        } else {
            Step::Wait
        }
    }

    /// Leaves it to a client to keep the reply alive, and to end it.
    pub fn detach(&self) {
        self.state.lock().stored = None;
    }

    pub fn mark_ended(&self) {
        self.state.lock().has_ended = true;
        self.has_news.notify_one();
    }

    pub fn has_ended(&self) -> bool {
        self.state.lock().has_ended
    }
}

enum Step {
    Stop,
    Write,
    Wait,
}

impl State {
    fn forget(&mut self, chunks: std::ops::Range<usize>) {
        self.waiting_bytes -= self.waiting.drain(chunks).map(|chunk| chunk.as_str().len()).sum::<usize>();
    }
}

fn writers_of(scope: &Scope) -> Vec<Arc<Writer>> {
    scope.engine.shared::<Writers>().0.lock().get(&scope.place.key).cloned().unwrap_or_default()
}

/// What this process has written to a conversation's replies shows in its reads, and comes before its other writes.
pub(crate) const REPLIES: WriteBuffer = WriteBuffer { before_read: catch_up, before_change: catch_up };

fn catch_up(scope: &Scope) -> Option<Pending<()>> {
    let writers = Some(writers_of(scope)).filter(|writers| !writers.is_empty())?;
    Some(Box::pin(async move {
        for writer in writers {
            writer.catch_up(StreamEnd::Open).await;
        }
        Ok(())
    }))
}

impl Scope {
    pub(super) fn writer(&self) -> Arc<Writer> {
        let writer = self.local.slots.find::<Arc<Writer>>();
        Arc::clone(&writer.expect("only replies have the operations that ask"))
    }
}
