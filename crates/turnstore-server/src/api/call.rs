//! One request to the API: its key, its handle, its arguments, the operation and the answer, in that order.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::Request;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use turnstore::dynamic::{Dispatch, Effect, Outcome, Receiver};
use turnstore::{Conversation, Error, Json, Pending, Result, Seconds, Store};

use super::arguments::{Arguments, Query, segment};
use super::endpoint::{ACCESS_TOKEN, Endpoint, NAMESPACE, Slot, TOKEN};
use super::routes::Reply;
use super::{body, stream, transcript};
use crate::access::{Grant, bearer};
use crate::app::{App, json};
use crate::observe::Served;
use crate::problem::Problem;

pub(super) const IDEMPOTENCY_KEY: &str = "Idempotency-Key";
pub(super) const TURN: &str = "Turnstore-Turn";

/// A body past this takes long enough to parse that it would hold up other clients.
const LARGE_BODY: usize = 256 << 10;

type Handle = Arc<dyn Dispatch + Send + Sync>;

pub(super) async fn answer(app: Arc<App>, endpoint: Arc<Endpoint>, request: Request) -> Response {
    let mut served = Served { operation: endpoint.name.clone(), key: None };
    let mut response = respond(app, endpoint, request, &mut served).await.into_response();
    response.extensions_mut().insert(served);
    response
}

async fn respond(
    app: Arc<App>,
    endpoint: Arc<Endpoint>,
    request: Request,
    served: &mut Served,
) -> Result<Response, Problem> {
    let (request, body) = request.into_parts();
    let mut query = Query::parse(request.uri.query().unwrap_or_default())?;

    let (secret, grant) = authenticate(&app, &endpoint, &request.headers, &mut query).await?;
    served.key = Some(grant.clone());
    let store = grant.open(&app.store, query.take(NAMESPACE)?)?;
    endpoint.rights().try_for_each(|right| grant.check(right, &endpoint.name))?;

    let (conversation, lease, mut arguments) = read_path(&endpoint, request.uri.path(), &store)?;
    if endpoint.route.reply == Reply::Stream {
        arguments.add_query(&endpoint, query)?;
        return stream::open(app, secret, store, conversation, &arguments, &request.headers).await;
    }
    let handle = handle(&endpoint, store, conversation, lease, &mut query, &request)?;
    arguments.add_query(&endpoint, query)?;
    add_idempotency_key(&endpoint, &request.headers, &mut arguments)?;

    let (bytes, _share) = body::read(&app, body).await?;
    let is_large = bytes.len() > LARGE_BODY;
    let call = Call { endpoint: endpoint.clone(), handle: handle.clone(), grant, max_wait: app.config.max_wait };
    let start = move || call.start(arguments, &bytes);
    let (pending, waits) = if is_large { off_thread(start).await? } else { start()? };
    let outcome = if waits {
        let _slot = app.streams.take(1)?;
        app.while_allowed(&secret, pending).await?
    } else {
        pending.await?
    };
    Ok(json(reply(&endpoint, &handle, outcome).await?.as_str().to_owned()))
}

async fn authenticate(
    app: &App,
    endpoint: &Endpoint,
    headers: &HeaderMap,
    query: &mut Query,
) -> Result<(String, Arc<Grant>), Problem> {
    // A browser's `EventSource` can set no header.
    let in_url = if endpoint.route.reply == Reply::Stream { query.take(ACCESS_TOKEN)? } else { None };
    let secret = in_url.as_deref().map_or_else(|| bearer(headers), Ok)?;
    let grant = app.keys.grant(secret).await?;
    if in_url.is_some() && !grant.read_only {
        return Err(Problem::forbidden(format!("URLs end up in logs, so {ACCESS_TOKEN} takes only a read-only key")));
    }
    Ok((secret.to_owned(), grant))
}

/// The conversation, the lease's id and the arguments that a path holds.
fn read_path(
    endpoint: &Endpoint,
    path: &str,
    store: &Store,
) -> Result<(Option<Conversation>, Option<String>, Arguments)> {
    let (mut conversation, mut lease, mut arguments) = (None, None, Arguments::default());
    let mut objects = BTreeMap::<usize, BTreeMap<&str, String>>::new();
    for (at, name, slot) in &endpoint.slots {
        let text = segment(path, *at)?;
        match slot {
            Slot::Conversation => conversation = Some(store.conversation(text)),
            Slot::Lease => lease = Some(text),
            Slot::Field(holder) => drop(objects.entry(*holder).or_default().insert(name, text)),
            Slot::Argument(name) => {
                arguments.add_text(endpoint.parameter(name).expect("the endpoint has checked its path"), &text)?;
            }
        }
    }
    for (holder, fields) in objects {
        arguments.add(&endpoint.parameters[holder].name, Json::encode(&fields)?)?;
    }
    Ok((conversation, lease, arguments))
}

/// What the operation is called on. The server keeps nothing of a lease, so any server can take any request.
fn handle(
    endpoint: &Endpoint,
    store: Store,
    conversation: Option<Conversation>,
    lease: Option<String>,
    query: &mut Query,
    request: &Parts,
) -> Result<Handle> {
    let turn = header(&request.headers, TURN)?;
    match (conversation, lease, turn) {
        (None, _, None) => Ok(Arc::new(store)),
        (None, _, Some(_)) => Err(Error::invalid(format!("{TURN} is for the routes of the turn's conversation"))),
        (Some(conversation), None, None) => Ok(Arc::new(conversation)),
        (Some(conversation), None, Some(turn)) => {
            let parsed = turn.rsplit_once(':').and_then(|(id, token)| Some((id, token.parse().ok()?)));
            let (id, token) = parsed.ok_or_else(|| Error::invalid(format!("write {TURN} as the claim's ID:TOKEN")))?;
            Ok(Arc::new(conversation.attach_turn(id, token)))
        }
        (Some(conversation), Some(id), _) => {
            let token = query.take(TOKEN)?.and_then(|token| token.parse().ok());
            let token = token.ok_or_else(|| Error::invalid("give the claim's token in the query, as ?token=NUMBER"))?;
            match endpoint.receiver {
                Receiver::Turn => Ok(Arc::new(conversation.attach_turn(id, token))),
                _ => Ok(Arc::new(conversation.attach_delivery(id, token))),
            }
        }
    }
}

fn add_idempotency_key(endpoint: &Endpoint, headers: &HeaderMap, arguments: &mut Arguments) -> Result<()> {
    match (header(headers, IDEMPOTENCY_KEY)?, endpoint.parameter("key")) {
        (Some(key), Some(parameter)) => arguments.add_text(parameter, key),
        // Passing over it would promise a safe retry.
        (Some(_), None) if endpoint.operation.effect == Effect::Write => {
            Err(Error::invalid(format!("{} takes no {IDEMPOTENCY_KEY}", endpoint.name)))
        }
        _ => Ok(()),
    }
}

pub(super) fn header<'a>(headers: &'a HeaderMap, name: &str) -> Result<Option<&'a str>> {
    let text = headers.get(name).map(|value| str::from_utf8(value.as_bytes()));
    text.transpose().map_err(|_| Error::invalid(format!("the header {name} is not UTF-8")))
}

/// An operation that lacks only its arguments.
struct Call {
    endpoint: Arc<Endpoint>,
    handle: Handle,
    grant: Arc<Grant>,
    max_wait: Duration,
}

impl Call {
    /// Gives the operation's future, and whether it is a long poll.
    fn start(self, mut arguments: Arguments, body: &[u8]) -> Result<(Pending<Outcome>, bool), Problem> {
        let route = self.endpoint.route;
        arguments.add_body(&self.endpoint, body)?;
        arguments.check_rights(&self.grant)?;
        let asked = arguments.get::<Seconds>("wait")?.map(Duration::from);
        let wait = asked.or(route.waits_unasked.then_some(self.max_wait)).map(|wait| wait.min(self.max_wait));
        if let Some(wait) = wait {
            arguments.set("wait", wait.as_secs_f64());
        }
        Ok((self.handle.call(route.operation, arguments.to_json()?), wait.is_some_and(|wait| !wait.is_zero())))
    }
}

/// Starts an operation on a thread for slow work. It reads and checks its arguments when it is first polled.
async fn off_thread(
    start: impl FnOnce() -> Result<(Pending<Outcome>, bool), Problem> + Send + 'static,
) -> Result<(Pending<Outcome>, bool), Problem> {
    let started = tokio::task::spawn_blocking(|| {
        let (mut pending, waits) = start()?;
        if let Some(outcome) = pending.as_mut().now_or_never() {
            pending = Box::pin(std::future::ready(outcome));
        }
        Ok((pending, waits))
    });
    started.await.map_err(|error| Error::unavailable(format!("the request was not read: {error}")))?
}

async fn reply(endpoint: &Endpoint, handle: &Handle, outcome: Outcome) -> Result<Json> {
    let result = match outcome {
        Outcome::Json(result) => result,
        // From here on the client renews the lease.
        Outcome::Turn(turn) => Json::encode(&turn.detach())?,
        Outcome::Delivery(delivery) => Json::encode(&delivery.detach())?,
    };
    match endpoint.route.reply {
        Reply::AfterFlush => handle.call("flush", Arguments::default().to_json()?).await.map(|_| result),
        Reply::Transcript => transcript::of(&result),
        Reply::Json | Reply::Stream => Ok(result),
    }
}
