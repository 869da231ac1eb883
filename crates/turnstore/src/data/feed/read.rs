//! Reading and following events.

use std::collections::VecDeque;
use std::pin::pin;
use std::time::{Duration, Instant};

use futures_util::future::{Either, select};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Cursor;
use super::event::{Event, attach_entries};
use super::watch::Subscription;
use crate::db::{Row, args};
use crate::kernel::events::{LAST_POSITION, UNFILED, number};
use crate::kernel::operation::{Scope, operation};
use crate::{Call, Error, Json, Result, Seconds};

const DEFAULT_LIMIT: usize = 200;

/// Events, oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct EventPage {
    /// The events.
    pub items: Vec<Event>,
    /// Pass it as `after` for the events that follow.
    pub cursor: u64,
}

operation! {
    /// Gives the events of the conversation, or of the whole namespace, oldest first.
    /// If some after the cursor are past retention, it fails with `not_found` rather than skip them.
    read Store | Conversation => events() -> EventPage;
    Events {
        /// The cursor to go on from. Without it, they start at the oldest that is kept.
        after: Cursor,
        /// Only the newest so many. With 0 it gives just the cursor for what happens from now on.
        last: usize,
        /// The most to give: 200 unless set.
        limit: usize,
        /// How long to wait for one, if there is none.
        wait: Seconds,
        /// Bring the messages that each one added or changed.
        entries: bool,
    }
}

impl Events {
    async fn run(mut self, scope: Scope) -> Result<EventPage> {
        if self.limit == Some(0) {
            return Err(Error::invalid("limit must be at least 1"));
        }
        if self.after.is_some() && self.last.is_some() {
            return Err(Error::invalid("give after or last, not both"));
        }
        let (start, wait) = (Instant::now(), Duration::from(self.wait.unwrap_or_default()));
        if wait.is_zero() {
            return self.page(&scope).await;
        }
        let mut subscription = Subscription::new(&scope.engine, &scope.place.namespace);
        loop {
            let mut page = self.page(&scope).await?;
            if !page.items.is_empty() {
                return Ok(page);
            }
            let timer = scope.engine.background.sleep(wait.saturating_sub(start.elapsed()));
            let over = match select(pin!(timer), pin!(subscription.advance(&scope.place, &mut page.cursor))).await {
                Either::Left((slept, _)) => slept.map(|()| true)?,
                Either::Right(_) => false,
            };
            if over {
                return Ok(page);
            }
            (self.after, self.last) = (Some(Cursor(page.cursor)), None);
            // The watcher may have ended.
            subscription = Subscription::new(&scope.engine, &scope.place.namespace);
        }
    }

    async fn page(&self, scope: &Scope) -> Result<EventPage> {
        scope.before_read().await?;
        number(&scope.engine, &scope.place.namespace).await?;
        let (after, last, with_entries) = (self.after.map(|cursor| cursor.0), self.last, self.entries == Some(true));
        let limit = last.or(self.limit).unwrap_or(DEFAULT_LIMIT);
        let order = format!("ORDER BY position {} LIMIT ?4", if last.is_some() { "DESC" } else { "ASC" });
        let select = |condition: &str| {
            format!(
                "SELECT position, conversation_id, kind, created_at, data FROM main.events WHERE {condition} {order}"
            )
        };
        let sql = match scope.place.conversation {
            None => select("namespace = ?1 AND position > ?3"),
            // With `+ 0` the planner reads the unfiled events alone, and not all from the cursor on.
            Some(_) => format!(
                "SELECT * FROM ({}) AS older UNION ALL SELECT * FROM ({}) AS newer {order}",
                select("conversation = ?2 AND filed IS NOT NULL AND position > ?3"),
                select(&format!("{} AND conversation = ?2 AND position + 0 > ?3", *UNFILED)),
            ),
        };
        let read = scope.read(move |tx, place| {
            let [oldest, newest, rows] = tx.pipeline([
                ("SELECT min(position) FROM main.events WHERE namespace = ?1", args![place.namespace]),
                (LAST_POSITION, args![place.namespace]),
                (&sql, args![place.namespace, place.key, after.unwrap_or(0), limit]),
            ])?;
            let position = |mut rows: Vec<Row>| rows.pop().map_or(Ok(None), |mut row| row.take::<Option<u64>>());
            let (oldest, newest) = (position(oldest)?.unwrap_or(1), position(newest)?.unwrap_or(0));
            after.map_or(Ok(()), |after| check_cursor(after, oldest, newest))?;
            let mut items = rows.into_iter().map(event).collect::<Result<Vec<_>>>()?;
            items.sort_by_key(|event| event.cursor);
            let found = items.len();
            if with_entries {
                attach_entries(&mut **tx, &place.namespace, &mut items)?;
            }
            let is_full = items.len() < found || last.is_none() && found == limit;
            Ok(EventPage { cursor: items.last().filter(|_| is_full).map_or(newest, |event| event.cursor), items })
        });
        read.await
    }
}

fn check_cursor(after: u64, oldest: u64, newest: u64) -> Result<()> {
    if after > newest {
        return Err(Error::invalid(format!("cursor {after} is not from this namespace, whose last event is {newest}")));
    }
    if after + 1 < oldest {
        let message = format!("events after cursor {after} are past retention: those after {} are kept", oldest - 1);
        return Err(Error::not_found(message));
    }
    Ok(())
}

fn event(mut row: Row) -> Result<Event> {
    Ok(Event {
        cursor: row.take()?,
        conversation: row.take()?,
        kind: row.take()?,
        created_at: row.take()?,
        data: row.take::<Option<Json>>()?.unwrap_or_else(|| serde_json::json!({}).into()),
        entries: None,
    })
}

impl Call<Events> {
    /// Gives these events and then every later one, as it happens.
    pub fn follow(self) -> Feed {
        Feed { scope: self.scope, next_page: self.operation, ready: VecDeque::new() }
    }
}

/// Events without end. Await [`recv`](Feed::recv), or block on it as an iterator. After an error it can go on.
pub struct Feed {
    scope: Scope,
    next_page: Events,
    ready: VecDeque<Event>,
}

impl Feed {
    /// Waits for the next event. Dropping the future loses none.
    pub async fn recv(&mut self) -> Result<Event> {
        loop {
            if let Some(event) = self.ready.pop_front() {
                return Ok(event);
            }
            // `last` is turned into a cursor before any waiting, since it would mean other events later.
            let wait = self.next_page.last.is_none().then_some(Seconds::new(60));
            let page = Call { scope: self.scope.clone(), operation: Events { wait, ..self.next_page.clone() } }.await?;
            (self.next_page.after, self.next_page.last) = (Some(Cursor(page.cursor)), None);
            self.ready = page.items.into();
        }
    }
}

impl Iterator for Feed {
    type Item = Result<Event>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(crate::db::block_on(self.recv()))
    }
}
