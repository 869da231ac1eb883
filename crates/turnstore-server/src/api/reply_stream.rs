//! A reply as server-sent events: one for each chunk, and a last one that says how it ended.

use std::convert::Infallible;
use std::fmt::Write;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::json;
use tokio::sync::OwnedSemaphorePermit;
use turnstore::{Conversation, Error, ReplyPage, Result};

use super::arguments::{Arguments, header};
use super::browser;
use super::stream::{HEADERS, HEARTBEAT, LAST_EVENT_ID};
use crate::base::{Problem, Sight};
use crate::state::App;

/// In the last event's id, in place of a count of chunks.
const END: &str = "end";

pub(super) async fn open(
    app: Arc<App>,
    secret: String,
    sight: Option<Sight>,
    conversation: Conversation,
    arguments: &Arguments,
    headers: &HeaderMap,
) -> Result<Response, Problem> {
    let slot = app.streams.take(1)?;
    let invalid = || Error::invalid(format!("{LAST_EVENT_ID} is not the id of a reply's chunk"));
    // A browser reconnects to the URL that it began with, until it gets a 204.
    let (reply, after) = match header(headers, LAST_EVENT_ID)?.filter(|id| !id.is_empty()).map(|id| id.split_once(':'))
    {
        None => (arguments.get::<String>("reply")?, arguments.get::<u64>("after")?),
        Some(Some((_, END))) => return Ok(StatusCode::NO_CONTENT.into_response()),
        Some(Some((reply, after))) => (Some(reply.to_owned()), Some(after.parse().map_err(|_| invalid())?)),
        Some(None) => return Err(invalid().into()),
    };
    let Some(page) = conversation.reply_chunks().reply(reply).after(after).await? else {
        return Ok(StatusCode::NO_CONTENT.into_response());
    };
    let stream = Stream { app, secret, sight, conversation, page, is_sent: false, _slot: slot };
    let frames = futures_util::stream::unfold(Some(stream), |stream| async {
        let mut stream = stream?;
        let (frames, goes_on) = match stream.next_frames().await {
            Ok(Some(frames)) => (frames, stream.page.ending.is_none()),
            Ok(None) => (end_frame(&stream.page.id, "removed"), false),
            Err(error) => (format!("event: problem\ndata: {}\n\n", Problem::from(error).to_json()), false),
        };
        Some((Ok::<_, Infallible>(Bytes::from(frames)), goes_on.then_some(stream)))
    });
    Ok((HEADERS, Body::from_stream(frames)).into_response())
}

struct Stream {
    app: Arc<App>,
    secret: String,
    /// For a conversation key.
    sight: Option<Sight>,
    conversation: Conversation,
    page: ReplyPage,
    is_sent: bool,
    _slot: OwnedSemaphorePermit,
}

impl Stream {
    /// The events of the next page, unless the reply has been removed.
    async fn next_frames(&mut self) -> Result<Option<String>> {
        let mut frames = String::new();
        if std::mem::replace(&mut self.is_sent, true) {
            self.app.keys.grant(&self.secret).await?;
            let next = self.conversation.reply_chunks().reply(&self.page.id).after(self.page.cursor).wait(HEARTBEAT);
            let Some(page) = self.app.while_allowed(&self.secret, next.into_future()).await? else { return Ok(None) };
            self.page = page;
        } else {
            frames += "retry: 1000\n\n";
        }
        let ReplyPage { id, chunks, cursor, ending, .. } = &mut self.page;
        let first = *cursor - chunks.len() as u64 + 1;
        for (count, chunk) in (first..).zip(chunks.drain(..)) {
            if let Some(chunk) = self.sight.map_or(Some(chunk.clone()), |sight| browser::chunk(&chunk, sight)) {
                // JSON has line breaks only between its tokens.
                let _ = write!(frames, "id: {id}:{count}\ndata: {}\n\n", chunk.as_str().replace(['\n', '\r'], " "));
            }
        }
        // An id without data keeps the stream open, and moves the client's cursor past what it may not see.
        frames += &ending.map_or_else(|| format!("id: {id}:{cursor}\n\n"), |ending| end_frame(id, ending.as_str()));
        Ok(Some(frames))
    }
}

fn end_frame(id: &str, ending: &str) -> String {
    format!("event: end\nid: {id}:{END}\ndata: {}\n\n", json!({ "ending": ending }))
}
