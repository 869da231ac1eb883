//! One class for a store, a contact, a conversation, a turn and a delivery.

use std::sync::Arc;

use napi::Env;
use napi::bindgen_prelude::{Buffer, Either3, PromiseRaw, ToNapiValue};
use napi_derive::napi;
use tokio_util::sync::CancellationToken;
use turnstore::dynamic::{Dispatch, Outcome, take_apart};
use turnstore::{Contact, Conversation, Defaults, Delivery, Error, Json, Pending, Reply, Result, Store, Turn};

use crate::import::{OnProgress, import};
use crate::summarizer::{Callback, JsSummarizer};
use crate::{rejection, text_of};

/// Ends a call early, on behalf of an `AbortSignal`.
#[napi]
#[derive(Default)]
pub struct Cancellation(CancellationToken);

#[napi]
impl Cancellation {
    /// One that has not been cancelled.
    #[napi(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Drops the call's future, which hands back anything that it had claimed.
    #[napi]
    pub fn cancel(&self) {
        self.0.cancel();
    }
}

enum Target {
    Store(Store),
    Contact(Contact),
    Conversation(Conversation),
    Turn(Box<Turn>),
    Delivery(Box<Delivery>),
    Reply(Box<Reply>),
}

impl Target {
    fn call(&self, name: &str, arguments: Json) -> Pending<Outcome> {
        match self {
            Self::Store(store) => store.call(name, arguments),
            Self::Contact(contact) => contact.call(name, arguments),
            Self::Conversation(conversation) => conversation.call(name, arguments),
            Self::Turn(turn) => turn.call(name, arguments),
            Self::Delivery(delivery) => delivery.call(name, arguments),
            Self::Reply(reply) => reply.call(name, arguments),
        }
    }
}

/// A context as JSON: the rest of it, and in UTF-8 its `request` and its `kwargs`.
type ContextParts = (String, Buffer, Option<Buffer>);

/// Something that has operations.
// Each call in flight shares the target, since a turn that was collected meanwhile would fail its attempt.
#[napi]
pub struct Handle(Arc<Target>);

#[napi]
impl Handle {
    /// Runs an operation, and gives its result as JSON text, a context in parts, or the turn or delivery that it claimed.
    #[napi]
    pub fn call<'env>(
        &self,
        env: &'env Env,
        name: String,
        arguments: String,
        cancellation: Option<&Cancellation>,
    ) -> napi::Result<PromiseRaw<'env, Either3<String, Handle, ContextParts>>> {
        let target = self.0.clone();
        cancellable(env, cancellation, async move {
            Ok(match target.call(&name, arguments.parse()?).await? {
                Outcome::Json(json) => Either3::A(json.as_str().to_owned()),
                Outcome::Context(context) => {
                    let (rest, request, kwargs) = take_apart(*context)?;
                    let bytes = |json: Json| Buffer::from(json.as_str().as_bytes().to_vec());
                    Either3::C((rest.to_string(), bytes(request), kwargs.map(bytes)))
                }
                Outcome::Turn(turn) => Either3::B(Self::new(Target::Turn(turn))),
                Outcome::Delivery(delivery) => Either3::B(Self::new(Target::Delivery(delivery))),
                Outcome::Reply(reply) => Either3::B(Self::new(Target::Reply(reply))),
            })
        })
    }

    /// Runs an operation on this thread, for a framework's hook that is not awaited. It gives JSON text.
    #[napi]
    pub fn call_blocking(&self, name: String, arguments: String) -> napi::Result<String> {
        match arguments.parse().and_then(|arguments| pollster::block_on(self.0.call(&name, arguments))) {
            Ok(Outcome::Json(json)) => Ok(json.as_str().to_owned()),
            Ok(_) => Err(rejection(Error::invalid(format!("{name} must be awaited")))),
            Err(error) => Err(rejection(error)),
        }
    }

    /// Adds a chunk, as JSON text, to a reply.
    #[napi]
    pub fn write(&self, chunk: String) -> napi::Result<()> {
        let Target::Reply(reply) = &*self.0 else {
            return Err(rejection(Error::invalid("this handle is not a reply")));
        };
        chunk.parse::<Json>().and_then(|chunk| reply.write(&chunk)).map_err(rejection)
    }

    /// What the holder of a turn or a delivery is told, as JSON text.
    #[napi]
    pub fn claim(&self) -> napi::Result<String> {
        let claim = match &*self.0 {
            Target::Turn(turn) => text_of(turn.claim()),
            Target::Delivery(delivery) => text_of(delivery.claim()),
            Target::Reply(reply) => text_of(reply.claim()),
            _ => Err(Error::invalid("this handle holds no lease")),
        };
        claim.map_err(rejection)
    }

    /// Whether it has ended its turn or delivery.
    #[napi]
    pub fn has_ended(&self) -> bool {
        match &*self.0 {
            Target::Turn(turn) => turn.has_ended(),
            Target::Delivery(delivery) => delivery.has_ended(),
            Target::Reply(reply) => reply.has_ended(),
            _ => false,
        }
    }

    /// The name of a store's namespace.
    #[napi]
    pub fn namespace_name(&self) -> napi::Result<String> {
        Ok(self.store()?.namespace_name().to_owned())
    }

    /// Another namespace of a store.
    #[napi]
    pub fn namespace(&self, name: String) -> napi::Result<Handle> {
        Ok(self.store()?.namespace(name).into())
    }

    /// A contact of a store.
    #[napi]
    pub fn contact(&self, id: String) -> napi::Result<Handle> {
        Ok(Self::new(Target::Contact(self.store()?.contact(id))))
    }

    /// A conversation of a store.
    #[napi]
    pub fn conversation(&self, id: String) -> napi::Result<Handle> {
        Ok(Self::new(Target::Conversation(self.store()?.conversation(id))))
    }

    /// The conversation with other defaults.
    #[napi]
    pub fn using(&self, defaults: String, summarizer: Option<Arc<Callback>>) -> napi::Result<Handle> {
        let chat = match &*self.0 {
            Target::Conversation(conversation) => conversation,
            Target::Turn(turn) => &***turn,
            _ => return Err(rejection(Error::invalid("this handle is not a conversation"))),
        };
        let mut defaults: Defaults = defaults.parse::<Json>().and_then(|json| json.decode()).map_err(rejection)?;
        if let Some(callback) = summarizer {
            defaults = defaults.summarizer(JsSummarizer(callback));
        }
        Ok(Self::new(Target::Conversation(chat.using(defaults))))
    }

    /// Imports into a store, and gives the report as JSON text.
    #[napi(js_name = "import")]
    pub fn import_from<'env>(
        &self,
        env: &'env Env,
        options: String,
        on_progress: OnProgress,
    ) -> napi::Result<PromiseRaw<'env, String>> {
        cancellable(env, None, import(self.store()?.clone(), options, on_progress))
    }

    /// Closes a store.
    #[napi]
    pub fn close<'env>(&self, env: &'env Env) -> napi::Result<PromiseRaw<'env, ()>> {
        cancellable(env, None, self.store()?.close_async())
    }
}

impl Handle {
    fn new(target: Target) -> Self {
        Self(Arc::new(target))
    }

    fn store(&self) -> napi::Result<&Store> {
        match &*self.0 {
            Target::Store(store) => Ok(store),
            _ => Err(rejection(Error::invalid("this handle is not a store"))),
        }
    }
}

impl From<Store> for Handle {
    fn from(store: Store) -> Self {
        Self::new(Target::Store(store))
    }
}

fn cancellable<'env, T: ToNapiValue + Send + 'static>(
    env: &'env Env,
    cancellation: Option<&Cancellation>,
    work: impl Future<Output = Result<T>> + Send + 'static,
) -> napi::Result<PromiseRaw<'env, T>> {
    let token = cancellation.map(|cancellation| cancellation.0.clone()).unwrap_or_default();
    env.spawn_future(async move {
        match token.run_until_cancelled(work).await {
            Some(result) => result.map_err(rejection),
            None => Err(napi::Error::from_status(napi::Status::Cancelled)),
        }
    })
}
