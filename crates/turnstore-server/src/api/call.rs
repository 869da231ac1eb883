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
use turnstore::{Conversation, Error, Json, Result, Seconds, Store};

use super::arguments::{Arguments, Query, header, segment};
use super::endpoint::{ACCESS_TOKEN, Endpoint, NAMESPACE, Slot, TOKEN};
use super::routes::{Body, Reply};
use super::{body, browser, media, reply_stream, stream, transcript};
use crate::base::{Grant, Problem, Served, json};
use crate::state::{App, bearer};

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

    let (conversation, named, mut arguments) = read_path(&endpoint, request.uri.path(), &store)?;
    let id = conversation.as_ref().map(|conversation| conversation.id().to_owned());
    browser::check_route(&grant, &endpoint, id.as_deref())?;
    let namespace = store.namespace_name().to_owned();
    if endpoint.route.reply == Reply::Stream {
        arguments.add_query(&endpoint, query)?;
        browser::check_arguments(&grant, &arguments)?;
        return stream::open(app, secret, grant.sight(), store, conversation, &arguments, &request.headers).await;
    }
    if let (Reply::File, Some(chat)) = (endpoint.route.reply, &conversation) {
        arguments.add_query(&endpoint, query)?;
        let reference: String = arguments.get("ref")?.unwrap_or_default();
        return Ok(media::answer(&app, &namespace, chat, &reference, grant.sight(), &request.headers).await?);
    }
    if let Some(conversation) = conversation.clone().filter(|_| endpoint.route.reply == Reply::Chunks) {
        arguments.add_query(&endpoint, query)?;
        browser::check_arguments(&grant, &arguments)?;
        return reply_stream::open(app, secret, grant.sight(), conversation, &arguments, &request.headers).await;
    }
    let handle = handle(&endpoint, store, conversation, named, &mut query, &request)?;
    arguments.add_query(&endpoint, query)?;
    add_idempotency_key(&endpoint, &request.headers, &mut arguments)?;
    if matches!(endpoint.route.body, Body::File(_)) && arguments.get::<String>("media_type")?.is_none() {
        arguments.set("media_type", header(&request.headers, "content-type")?);
    }

    let (bytes, _share) = body::read(&app, body).await?;
    let is_large = bytes.len() > LARGE_BODY;
    let call = Call { endpoint: endpoint.clone(), handle, grant, arguments, is_large };
    let max_wait = app.config.max_wait;
    let complete = move || call.complete(&bytes, max_wait);
    let (call, waits) = if is_large { off_thread(complete).await?? } else { complete()? };

    let result = match waits {
        true => {
            let _slot = app.streams.take(1)?;
            app.while_allowed(&secret, call.run()).await?
        }
        false if endpoint.operation.effect == Effect::Read => {
            return Ok(json(app.answers.read(&namespace, id.as_deref(), || call.run()).await?));
        }
        false => call.run().await?,
    };
    Ok(json(match endpoint.operation.effect {
        Effect::Read => app.answers.hold(&namespace, result)?,
        _ => app.answers.hold_anyway(&namespace, result),
    }))
}

async fn authenticate(
    app: &App,
    endpoint: &Endpoint,
    headers: &HeaderMap,
    query: &mut Query,
) -> Result<(String, Arc<Grant>), Problem> {
    // A browser's `EventSource` and `<img>` can set no header.
    let takes_token = endpoint.route.reply == Reply::Stream || browser::is_open(endpoint);
    let in_url = if takes_token { query.take(ACCESS_TOKEN)? } else { None };
    let secret = in_url.as_deref().map_or_else(|| bearer(headers), Ok)?;
    let grant = app.keys.grant(secret).await?;
    if in_url.is_some() && grant.conversation.is_none() {
        return Err(Problem::forbidden(format!(
            "URLs end up in logs, so {ACCESS_TOKEN} takes only a key for one conversation: make one with create_key"
        )));
    }
    Ok((secret.to_owned(), grant))
}

/// The conversation, the lease's id and the arguments that a path holds.
fn read_path(
    endpoint: &Endpoint,
    path: &str,
    store: &Store,
) -> Result<(Option<Conversation>, Option<String>, Arguments)> {
    let (mut conversation, mut named, mut arguments) = (None, None, Arguments::default());
    let mut objects = BTreeMap::<usize, BTreeMap<&str, String>>::new();
    for (at, name, slot) in &endpoint.slots {
        let text = segment(path, *at)?;
        match slot {
            Slot::Conversation => conversation = Some(store.conversation(text)),
            Slot::Contact | Slot::Lease => named = Some(text),
            Slot::Field(holder) => drop(objects.entry(*holder).or_default().insert(name, text)),
            Slot::Argument(name) => {
                arguments.add_text(endpoint.parameter(name).expect("the endpoint has checked its path"), &text)?;
            }
        }
    }
    for (holder, fields) in objects {
        arguments.add(&endpoint.parameters[holder].name, Json::encode(&fields)?)?;
    }
    Ok((conversation, named, arguments))
}

/// What the operation is called on. The server keeps nothing of a lease, so any server can take any request.
/// `named` is the id of a lease within the conversation or, without one, of a contact.
fn handle(
    endpoint: &Endpoint,
    store: Store,
    conversation: Option<Conversation>,
    named: Option<String>,
    query: &mut Query,
    request: &Parts,
) -> Result<Handle> {
    let turn = header(&request.headers, TURN)?;
    match (conversation, named, turn) {
        (None, Some(contact), None) => Ok(Arc::new(store.contact(contact))),
        (None, None, None) => Ok(Arc::new(store)),
        (None, _, Some(_)) => Err(Error::invalid(format!("{TURN} is for the routes of the turn's conversation"))),
        (Some(conversation), None, None) => Ok(Arc::new(conversation)),
        (Some(conversation), None, Some(turn)) => {
            let parsed = turn.rsplit_once(':').and_then(|(id, token)| Some((id, token.parse().ok()?)));
            let (id, token) = parsed.ok_or_else(|| Error::invalid(format!("write {TURN} as the claim's ID:TOKEN")))?;
            Ok(Arc::new(conversation.attach_turn(id, token)))
        }
        (Some(conversation), Some(id), _) if endpoint.receiver == Receiver::Reply => {
            Ok(Arc::new(conversation.attach_reply(id)))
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

/// An operation on its handle.
struct Call {
    endpoint: Arc<Endpoint>,
    handle: Handle,
    grant: Arc<Grant>,
    arguments: Arguments,
    is_large: bool,
}

impl Call {
    /// Adds the body to the arguments and checks them. Also says whether it is a long poll.
    fn complete(mut self, body: &[u8], max_wait: Duration) -> Result<(Self, bool), Problem> {
        let (route, arguments) = (self.endpoint.route, &mut self.arguments);
        arguments.add_body(&self.endpoint, body)?;
        arguments.check_rights(&self.grant)?;
        browser::check_arguments(&self.grant, arguments)?;
        if let Some(name) = route.demands
            && arguments.get::<Json>(name)?.is_none()
        {
            return Err(Error::invalid(format!("over HTTP, {} needs a {name}", route.operation)).into());
        }
        let asked = arguments.get::<Seconds>("wait")?.map(Duration::from);
        let wait = asked.or(route.waits_unasked.then_some(max_wait)).map(|wait| wait.min(max_wait));
        // A client renews its lease itself, and so needs a longer one than a library's handle does.
        if route.operation == "turn" && arguments.get::<Seconds>("lease")?.is_none() {
            arguments.set("lease", 300.0);
        }
        if let Some(wait) = wait {
            arguments.set("wait", wait.as_secs_f64());
        }
        Ok((self, wait.is_some_and(|wait| !wait.is_zero())))
    }

    async fn run(&self) -> Result<Json> {
        if let Some(sight) = self.grant.sight() {
            return browser::answer(&self.endpoint, &*self.handle, &self.arguments, sight).await;
        }
        let result = match self.outcome().await? {
            Outcome::Json(result) => result,
            Outcome::Context(context) => Json::encode(&context)?,
            // From here on the client renews the lease.
            Outcome::Turn(turn) => Json::encode(&turn.detach())?,
            Outcome::Delivery(delivery) => Json::encode(&delivery.detach())?,
            Outcome::Reply(reply) => Json::encode(&reply.detach())?,
        };
        match self.endpoint.route.reply {
            Reply::AfterFlush => self.handle.call("flush", Arguments::default().to_json()?).await.map(|_| result),
            Reply::Transcript => off_thread(move || transcript::of(&result)).await?,
            Reply::Json | Reply::File | Reply::Stream | Reply::Chunks => Ok(result),
        }
    }

    async fn outcome(&self) -> Result<Outcome> {
        let (handle, operation) = (self.handle.clone(), self.endpoint.route.operation);
        if !self.is_large {
            return handle.call(operation, self.arguments.to_json()?).await;
        }
        // An operation reads and checks its arguments when it is first polled.
        let arguments = self.arguments.clone();
        let started = off_thread(move || {
            let mut pending = handle.call(operation, arguments.to_json()?);
            Ok::<_, Error>((pending.as_mut().now_or_never(), pending))
        });
        match started.await?? {
            (Some(outcome), _) => outcome,
            (None, pending) => pending.await,
        }
    }
}

/// Does slow work where it holds up no other client.
async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let done = tokio::task::spawn_blocking(work).await;
    done.map_err(|error| Error::unavailable(format!("the request was not carried out: {error}")))
}
