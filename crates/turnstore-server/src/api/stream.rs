//! Server-sent events. A stream reads from the store only as fast as its client takes what was read, so a stalled one
//! holds a cursor and a page, and is in nobody's way.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use serde::Serialize;
use serde_json::json;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::{Instant, sleep_until};
use turnstore::operations::Events;
use turnstore::{Call, Conversation, Cursor, Error, Event, EventPage, Json, Result, Store};

use super::arguments::{Arguments, header};
use super::browser;
use super::said::{self, Said};
use crate::base::{Problem, Sight};
use crate::state::App;

pub(super) const LAST_EVENT_ID: &str = "Last-Event-ID";
pub(super) const MEDIA_TYPE: &str = "text/event-stream";
/// The last one keeps nginx from holding events back.
pub(super) const HEADERS: [(&str, &str); 3] =
    [("content-type", MEDIA_TYPE), ("cache-control", "no-store"), ("x-accel-buffering", "no")];

/// How often an idle stream says something, so that proxies keep it open and a client that vanished is noticed.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(15);
/// The least time between reads once a stream has caught up, so that it does not read once for every commit.
const PACE: Duration = Duration::from_millis(50);
const PAGE: usize = 100;
/// Past either, an event comes without its entries.
const MOST_ENTRIES: u64 = 100;
const MOST_BYTES: usize = 1 << 20;

pub(super) async fn open(
    app: Arc<App>,
    secret: String,
    sight: Option<Sight>,
    store: Store,
    conversation: Option<Conversation>,
    arguments: &Arguments,
    headers: &HeaderMap,
) -> Result<Response, Problem> {
    let resumed = header(headers, LAST_EVENT_ID)?.filter(|id| !id.is_empty()).map(|id| {
        id.parse::<Cursor>().map_err(|_| Error::invalid(format!("{LAST_EVENT_ID} is not the id of an event")))
    });
    let mut stream = Stream {
        _slot: app.streams.take(1)?,
        with_entries: arguments.get("entries")?.unwrap_or(true),
        cursor: 0,
        ready: VecDeque::new(),
        read_at: Instant::now(),
        app,
        secret,
        sight,
        store,
        conversation,
    };
    // A browser reconnects to the URL that it began with, so the header counts for more than the query.
    let first = match (resumed.transpose()?, arguments.get::<Cursor>("after")?, arguments.get::<usize>("last")?) {
        (Some(after), ..) | (None, Some(after), None) => stream.events().after(after).limit(PAGE),
        (None, after, last) => stream.events().after(after).last(last.unwrap_or(0)),
    };
    // Before the status is sent, so that a cursor past retention is a 404.
    stream.take_in(first.await?);

    let opening = match stream.ready.is_empty() {
        true => format!("retry: 1000\nid: {}\n\n", stream.cursor),
        false => "retry: 1000\n\n".to_owned(),
    };
    let frames = futures_util::stream::unfold(Some(stream), |stream| async {
        let mut stream = stream?;
        match stream.next_frame().await {
            Ok(frame) => Some((frame, Some(stream))),
            Err(error) => Some((format!("event: problem\ndata: {}\n\n", Problem::from(error).to_json()).into(), None)),
        }
    });
    let body =
        Body::from_stream(futures_util::stream::iter([Bytes::from(opening)]).chain(frames).map(Ok::<_, Infallible>));
    Ok((HEADERS, body).into_response())
}

struct Stream {
    app: Arc<App>,
    secret: String,
    /// For a conversation key.
    sight: Option<Sight>,
    store: Store,
    conversation: Option<Conversation>,
    with_entries: bool,
    /// Where the next page starts.
    cursor: u64,
    ready: VecDeque<Event>,
    /// The earliest time for the next read.
    read_at: Instant,
    _slot: OwnedSemaphorePermit,
}

impl Stream {
    fn events(&self) -> Call<Events> {
        self.conversation.as_ref().map_or_else(|| self.store.events(), Conversation::events)
    }

    fn take_in(&mut self, page: EventPage) {
        self.read_at = Instant::now() + if page.items.len() < PAGE { PACE } else { Duration::ZERO };
        self.cursor = page.cursor;
        self.ready = match self.sight {
            Some(_) => page.items.into_iter().filter_map(browser::event).collect(),
            None => page.items.into(),
        };
    }

    async fn next_frame(&mut self) -> Result<Bytes> {
        if self.ready.is_empty() {
            let page = self.app.while_allowed(&self.secret, async {
                sleep_until(self.read_at).await;
                self.events().after(self.cursor).limit(PAGE).wait(HEARTBEAT).await
            });
            let page = page.await?;
            self.take_in(page);
        }
        self.app.keys.grant(&self.secret).await?;
        // An id without data moves the client's cursor past the events of other conversations.
        let Some(event) = self.ready.pop_front() else { return Ok(format!("id: {}\n\n", self.cursor).into()) };
        let named = event.conversation.as_ref().zip(event.seqs().map(RangeInclusive::into_inner));
        let sent = named.filter(|(_, (first, last))| self.with_entries && last.saturating_sub(*first) < MOST_ENTRIES);
        let Some((id, (first, last))) = sent else { return frame(&event, None) };
        // Replaying a draft's every update would send its latest text as many times.
        if self.ready.iter().any(|later| later.conversation == event.conversation && later.seqs() == Some(first..=last))
        {
            return frame(&event, Some(json!([]).into()));
        }
        let namespace = self.store.namespace_name();
        let with_entries = self.app.answers.in_turn(namespace, Some(id), async {
            let entries = self.store.conversation(id).entries().after(first.saturating_sub(1)).before(last + 1).await?;
            let entries = match self.sight {
                Some(sight) => {
                    let said = entries.into_iter().filter_map(|entry| said::of(entry, sight));
                    Json::encode(&said.map(Said::into_entry).collect::<Vec<_>>())?
                }
                None => Json::encode(&entries)?,
            };
            frame(&event, Some(entries).filter(|entries| entries.as_str().len() <= MOST_BYTES))
        });
        self.app.frames.get(namespace, event.cursor, self.sight, with_entries).await
    }
}

/// An event, with the messages that it added or changed as they are now.
fn frame(event: &Event, entries: Option<Json>) -> Result<Bytes> {
    Ok(format!("id: {}\ndata: {}\n\n", event.cursor, Json::encode(&Streamed { event, entries })?).into())
}

#[derive(Serialize)]
struct Streamed<'a> {
    #[serde(flatten)]
    event: &'a Event,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<Json>,
}
