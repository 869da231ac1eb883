//! What a conversation key may ask for. Everything here is an allow-list: a route, an argument, a kind of event or a
//! field that is not named is closed to such a key, so nothing that is added elsewhere can leak through it.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use turnstore::dynamic::{Dispatch, Outcome};
use turnstore::{Entry, Error, ErrorCode, Event, EventPage, Json, ReplyPage, Result};
use turnstore_context::{Delta, DeltaKind};

use super::arguments::Arguments;
use super::endpoint::Endpoint;
use super::said::{self, Said};
use crate::base::{Grant, Problem, Sight};

/// The open routes, by their names in the OpenAPI document.
const ROUTES: &[(&str, View)] = &[
    ("messages", View::Messages),
    ("entries", View::Entries),
    ("transcript", View::Transcript),
    ("entry", View::Entry),
    ("media", View::Own),
    ("events", View::Events),
    ("event_stream", View::Own),
    ("reply_chunks", View::Chunks),
    ("reply_stream", View::Own),
];
const ARGUMENTS: &[&str] = &["after", "before", "entries", "id", "last", "limit", "media", "reply", "wait"];
const EVENTS: &[&str] =
    &["messages.appended", "message.updated", "messages.removed", "path.changed", "reply.started", "reply.ended"];
const EVENT_FIELDS: &[&str] = &["seq", "first_seq", "last_seq", "after_seq", "partial", "ending"];

/// How many entries are read at a time, in looking for those that were said.
const PAGE: usize = 100;

type Handle = dyn Dispatch + Send + Sync;

#[derive(Clone, Copy)]
enum View {
    Messages,
    Entries,
    Transcript,
    Entry,
    Events,
    Chunks,
    /// The route itself leaves out what the key may not see.
    Own,
}

fn view(endpoint: &Endpoint) -> Option<View> {
    ROUTES.iter().find(|(name, _)| **name == *endpoint.name).map(|(_, view)| *view)
}

pub(super) fn is_open(endpoint: &Endpoint) -> bool {
    view(endpoint).is_some()
}

/// Refuses a conversation key anywhere but on the open routes of its conversation.
pub(super) fn check_route(grant: &Grant, endpoint: &Endpoint, conversation: Option<&str>) -> Result<(), Problem> {
    match grant.conversation.as_deref() {
        Some(own) if !is_open(endpoint) || conversation != Some(own) => {
            Err(Problem::forbidden(format!("this key only reads what was said in conversation {own:?}")))
        }
        _ => Ok(()),
    }
}

pub(super) fn check_arguments(grant: &Grant, arguments: &Arguments) -> Result<(), Problem> {
    match arguments.names().find(|name| grant.conversation.is_some() && !ARGUMENTS.contains(name)) {
        Some(name) => Err(Problem::forbidden(format!("a key for one conversation cannot give {name}"))),
        None => Ok(()),
    }
}

/// Answers a request that has passed the checks.
pub(super) async fn answer(endpoint: &Endpoint, chat: &Handle, arguments: &Arguments, sight: Sight) -> Result<Json> {
    match view(endpoint) {
        Some(View::Messages) => encode_each(range(chat, arguments, sight).await?, |said| said.into_entry().message),
        Some(View::Entries) => encode_each(range(chat, arguments, sight).await?, Said::into_entry),
        Some(View::Transcript) => encode_each(range(chat, arguments, sight).await?, Said::into_transcript),
        Some(View::Entry) => Json::encode(&one(chat, arguments, sight).await?.into_entry()),
        Some(View::Chunks) => {
            let mut page: Option<ReplyPage> = call(chat, "reply_chunks", arguments).await?;
            page.iter_mut()
                .for_each(|page| page.chunks = page.chunks.iter().filter_map(|one| chunk(one, sight)).collect());
            Json::encode(&page)
        }
        Some(View::Events) => {
            let mut page: EventPage = call(chat, "events", arguments).await?;
            let seen = std::mem::take(&mut page.items).into_iter().filter_map(|mut one| {
                let said = |entries: Vec<Entry>| entries.into_iter().filter_map(|entry| said::of(entry, sight));
                let entries = one.entries.take().map(|entries| said(entries).map(Said::into_entry).collect());
                event(one).map(|event| SeenEvent { event, entries })
            });
            Json::encode(&SeenPage { items: seen.collect(), cursor: page.cursor })
        }
        Some(View::Own) | None => Err(Error::new(ErrorCode::Unauthorized, "this route is closed to the key")),
    }
}

#[derive(serde::Serialize)]
struct SeenPage {
    items: Vec<SeenEvent>,
    cursor: u64,
}

#[derive(serde::Serialize)]
struct SeenEvent {
    #[serde(flatten)]
    event: Event,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<Vec<said::SaidEntry>>,
}

/// An event as a conversation key gets it, if it does.
pub(super) fn event(mut event: Event) -> Option<Event> {
    let mut data: Map<String, Value> = event.data.decode().ok().filter(|_| EVENTS.contains(&event.kind.as_str()))?;
    data.retain(|name, _| EVENT_FIELDS.contains(&name.as_str()));
    (event.data, event.entries) = (Value::from(data).into(), None);
    Some(event)
}

/// A chunk as a conversation key gets it, if it does: its text as a string.
pub(super) fn chunk(chunk: &Json, sight: Sight) -> Option<Json> {
    let Delta { kind, text, .. } = Delta::of(chunk).filter(|delta| !delta.text.is_empty())?;
    match kind {
        DeltaKind::Text => Some(json!(text).into()),
        DeltaKind::Reasoning if sight.reasoning => Some(json!({ "type": "reasoning", "text": text }).into()),
        _ => None,
    }
}

fn encode_each<T: serde::Serialize>(all: Vec<Said>, shape: impl Fn(Said) -> T) -> Result<Json> {
    Json::encode(&all.into_iter().map(shape).collect::<Vec<_>>())
}

async fn call<T: DeserializeOwned>(chat: &Handle, operation: &str, arguments: &Arguments) -> Result<T> {
    match chat.call(operation, arguments.to_json()?).await? {
        Outcome::Json(result) => result.decode(),
        _ => Err(Error::invalid(format!("{operation} is no read"))),
    }
}

/// A message that is hidden gets the same answer as one that does not exist.
async fn one(chat: &Handle, arguments: &Arguments, sight: Sight) -> Result<Said> {
    let entry = match call(chat, "entry", arguments).await {
        Err(error) if error.code() == ErrorCode::NotFound => None,
        found => Some(found?),
    };
    entry.and_then(|entry| said::of(entry, sight)).ok_or_else(|| Error::not_found("nothing was said under this id"))
}

/// `entries`, where `limit` and `last` count only what the key sees, so that a short page still means the end.
async fn range(chat: &Handle, arguments: &Arguments, sight: Sight) -> Result<Vec<Said>> {
    let (limit, last) = (arguments.get::<usize>("limit")?, arguments.get::<usize>("last")?);
    if limit.is_some() && last.is_some() {
        return Err(Error::invalid("give limit or last, not both"));
    }
    let is_given = |name| arguments.names().any(|given| given == name);
    let backwards = last.is_some() || (is_given("before") && !is_given("after"));
    let wanted = limit.or(last).unwrap_or(usize::MAX);

    let mut query = arguments.clone();
    query.remove("limit");
    query.set(if backwards { "last" } else { "limit" }, PAGE);
    let mut found = Vec::new();
    while found.len() < wanted {
        let mut page: Vec<Entry> = call(chat, "entries", &query).await?;
        if backwards {
            page.reverse();
        }
        let next = page.get(PAGE - 1).map(|entry| entry.seq);
        found.extend(page.into_iter().filter_map(|entry| said::of(entry, sight)));
        let Some(seq) = next else { break };
        query.set(if backwards { "before" } else { "after" }, seq);
    }
    found.truncate(wanted);
    if backwards {
        found.reverse();
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use turnstore::dynamic::{self, Effect, Receiver};

    use super::*;

    #[test]
    fn each_open_route_is_a_read_of_one_conversation() {
        let endpoints = Endpoint::all(&dynamic::describe()).unwrap();
        let open: Vec<_> = endpoints.iter().filter(|endpoint| is_open(endpoint)).collect();
        assert_eq!(open.len(), ROUTES.len());
        assert!(open.iter().all(|one| one.receiver == Receiver::Conversation && one.operation.effect == Effect::Read));
    }
}
