//! Operations by name, with JSON in and out: what the bindings and the server are built on.
//!
//! This module serves turnstore's own packages, and may change with any release.

use std::collections::BTreeMap;

use futures_util::TryFutureExt;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::json;
use turnstore_context::limits::{BATCH_ITEMS, check_count};

use crate::Pending;
pub use crate::db::running_quick_jobs;
pub use crate::db::sqlite::fork::{ForkGuard, prepare_fork};
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Call, Change, Operation, Scope};
pub use crate::kernel::operation::{Effect, Receiver};
use crate::{
    Contact, Context, Conversation, Delivery, DeliveryClaim, Error, Json, Options, Reply, ReplyClaim, Result, Store,
    Turn, TurnClaim,
};

/// What an operation gave.
pub enum Outcome {
    /// Its result. A claim that found nothing gives `null`.
    Json(Json),
    /// A request for a model. It is not encoded yet, so that a binding can keep its body apart.
    Context(Box<Context>),
    /// A turn, now held.
    Turn(Box<Turn>),
    /// A delivery, now held.
    Delivery(Box<Delivery>),
    /// A reply, now begun.
    Reply(Box<Reply>),
}

/// A context as JSON: the rest of it with a null `request`, its `request`, and its `kwargs`.
pub fn take_apart(mut context: Context) -> Result<(Json, Json, Option<Json>)> {
    let request = std::mem::replace(&mut context.request, serde_json::Value::Null.into());
    let kwargs = context.kwargs.take();
    Ok((Json::encode(&context)?, request, kwargs))
}

/// One operation of the catalog.
pub struct Descriptor {
    /// Its method's name.
    pub name: &'static str,
    /// What it does, in Markdown.
    pub doc: &'static str,
    /// The handles that have it.
    pub receivers: &'static [Receiver],
    /// Whether it writes.
    pub effect: Effect,
    /// The schema of its arguments, an object whose required properties come first.
    pub arguments: fn(&mut SchemaGenerator) -> Schema,
    /// The schema of its result.
    pub result: fn(&mut SchemaGenerator) -> Schema,
    /// The kind of handle that it gives, if any. `result` is then the schema of the handle's `claim`.
    pub gives: Option<Receiver>,
    start: fn(Scope, &Json) -> Result<Pending<Outcome>>,
    /// For an operation that can be a step of a batch.
    pub(crate) prepare: Option<PrepareStep>,
}

type PrepareStep = fn(&Scope, &Json) -> Result<Apply<Json>>;

/// The result of an operation that takes a lease.
pub(crate) trait Claimed {
    const RECEIVER: Receiver;
    type Claim: JsonSchema;

    fn into_outcome(self) -> Outcome;
}

impl Claimed for Turn {
    const RECEIVER: Receiver = Receiver::Turn;
    type Claim = TurnClaim;

    fn into_outcome(self) -> Outcome {
        Outcome::Turn(Box::new(self))
    }
}

impl Claimed for Delivery {
    const RECEIVER: Receiver = Receiver::Delivery;
    type Claim = DeliveryClaim;

    fn into_outcome(self) -> Outcome {
        Outcome::Delivery(Box::new(self))
    }
}

impl Claimed for Reply {
    const RECEIVER: Receiver = Receiver::Reply;
    type Claim = ReplyClaim;

    fn into_outcome(self) -> Outcome {
        Outcome::Reply(Box::new(self))
    }
}

impl<T: Claimed> Claimed for Option<T> {
    const RECEIVER: Receiver = T::RECEIVER;
    type Claim = Option<T::Claim>;

    fn into_outcome(self) -> Outcome {
        self.map_or_else(|| Outcome::Json(serde_json::Value::Null.into()), T::into_outcome)
    }
}

impl Descriptor {
    const fn new<O: Operation, R: JsonSchema>(start: fn(Scope, &Json) -> Result<Pending<Outcome>>) -> Self {
        let (arguments, result) = (O::json_schema, SchemaGenerator::subschema_for::<R>);
        let (name, doc, receivers, effect) = (O::NAME, O::DOC, O::RECEIVERS, O::EFFECT);
        Self { name, doc, receivers, effect, arguments, result, gives: None, start, prepare: None }
    }

    pub(crate) const fn plain<O: Operation<Output: Serialize + JsonSchema>>() -> Self {
        Self::new::<O, O::Output>(|scope, arguments| {
            let pending = start::<O>(scope, arguments)?;
            Ok(Box::pin(async move { Json::encode(&pending.await?).map(Outcome::Json) }))
        })
    }

    pub(crate) const fn context<O: Operation<Output = Context>>() -> Self {
        Self::new::<O, Context>(|scope, arguments| {
            Ok(Box::pin(start::<O>(scope, arguments)?.map_ok(|context| Outcome::Context(Box::new(context)))))
        })
    }

    pub(crate) const fn step<O: Change<Output: JsonSchema>>() -> Self {
        Self { prepare: Some(prepare_step::<O>), ..Self::plain::<O>() }
    }

    pub(crate) const fn claim<O: Operation<Output: Claimed>>() -> Self {
        let start = |scope, arguments: &Json| -> Result<Pending<Outcome>> {
            Ok(Box::pin(start::<O>(scope, arguments)?.map_ok(Claimed::into_outcome)))
        };
        Self { gives: Some(<O::Output as Claimed>::RECEIVER), ..Self::new::<O, <O::Output as Claimed>::Claim>(start) }
    }

    /// Whether it can be a step of a batch.
    pub fn is_step(&self) -> bool {
        self.prepare.is_some()
    }
}

fn start<O: Operation>(scope: Scope, arguments: &Json) -> Result<Pending<O::Output>> {
    let note = |error: &Error| scope.local.lease.iter().for_each(|lease| lease.note(O::NAME, Some(error)));
    let operation = decode(arguments).inspect_err(note)?;
    Ok(Call::<O> { scope, operation }.into_future())
}

fn decode<O: Operation>(arguments: &Json) -> Result<O> {
    // serde would also read an array, as the fields in order.
    if !arguments.as_str().starts_with('{') {
        return Err(Error::invalid(format!("the arguments of {} are not a JSON object", O::NAME)));
    }
    check_lists(arguments)?;
    arguments.decode().or_else(|error| match with_text_mended(arguments, &error) {
        Some(mended) => decode(&mended),
        None => Err(error.at(O::NAME)),
    })
}

/// Refuses too many entries or steps before they are decoded, which takes many times the memory of their text.
fn check_lists(arguments: &Json) -> Result<()> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Lists {
        entries: Vec<IgnoredAny>,
        steps: Vec<IgnoredAny>,
    }
    if arguments.as_str().len() <= BATCH_ITEMS {
        return Ok(());
    }
    // What is no list is left for decoding to report.
    let lists: Lists = serde_json::from_str(arguments.as_str()).unwrap_or_default();
    check_count("messages", lists.entries.len())?;
    check_count("steps", lists.steps.len())
}

/// If the error is about text that was cut through an emoji, the arguments with U+FFFD in place of the half.
/// JSON arguments keep theirs, and an id or a key must not become another, so those stay as they are.
fn with_text_mended(arguments: &Json, error: &Error) -> Option<Json> {
    let name = error.message().split_once(':').map(|(name, _)| name).filter(|name| !matches!(*name, "id" | "key"))?;
    let mut fields: BTreeMap<String, Json> = arguments.decode().ok()?;
    let text =
        fields.get_mut(name).filter(|text| text.as_str().starts_with('"') && text.decode::<String>().is_err())?;
    *text = text.to_value().ok()?.into();
    Json::encode(&fields).ok()
}

fn prepare_step<O: Change>(scope: &Scope, arguments: &Json) -> Result<Apply<Json>> {
    let operation: O = decode(arguments)?;
    let (expect, None) = operation.expect_and_key() else {
        return Err(Error::invalid("a step takes no key: give it to the batch"));
    };
    let apply = operation.prepare(scope)?;
    Ok(Box::new(move |chat: &mut Locked<'_>| {
        chat.check_revision(expect.filter(|_| !O::CHECKS_EXPECT))?;
        Json::encode(&apply(chat)?)
    }))
}

/// Every operation.
pub fn catalog() -> &'static [Descriptor] {
    super::operations::CATALOG
}

/// The catalog and the options of `open` as one JSON document, from which the packages' typed methods are generated.
pub fn describe() -> serde_json::Value {
    let mut inputs = SchemaSettings::draft2020_12().for_deserialize().into_generator();
    let mut outputs = SchemaSettings::draft2020_12().for_serialize().into_generator();
    let describe_one = |entry: &Descriptor| {
        json!({
            "name": entry.name, "doc": entry.doc, "receivers": entry.receivers, "effect": entry.effect,
            "step": entry.is_step(), "gives": entry.gives,
            "arguments": (entry.arguments)(&mut inputs), "result": (entry.result)(&mut outputs),
        })
    };
    let operations: Vec<_> = catalog().iter().map(describe_one).collect();
    let options = Options::json_schema(&mut inputs);
    // A type that is both given and returned is described as it is given, with fewer fields required.
    let mut definitions = outputs.take_definitions(true);
    definitions.extend(inputs.take_definitions(true));
    json!({ "operations": operations, "options": options, "$defs": definitions })
}

/// The operation that a kind of handle has under a name.
pub fn find(receiver: Receiver, name: &str) -> Result<&'static Descriptor> {
    let on = |receiver| catalog().iter().find(|entry| entry.name == name && entry.receivers.contains(&receiver));
    on(receiver).or_else(|| on(Receiver::Conversation).filter(|_| receiver == Receiver::Turn)).ok_or_else(|| {
        let owner = catalog().iter().find(|entry| entry.name == name).and_then(|entry| entry.receivers.last());
        let advice = owner.map_or(String::new(), |owner| format!(": call it on a {owner}"));
        Error::invalid(format!("a {receiver} has no operation {name:?}{advice}"))
    })
}

/// A handle whose operations can be called by name.
pub trait Dispatch {
    /// Starts an operation. Nothing is done, not even reading `arguments`, until the future is polled.
    fn call(&self, name: &str, arguments: Json) -> Pending<Outcome>;
}

macro_rules! dispatch {
    ($($handle:ident),*) => {$(
        impl Dispatch for $handle {
            fn call(&self, name: &str, arguments: Json) -> Pending<Outcome> {
                let (descriptor, scope) = (find(Receiver::$handle, name), self.scope().clone());
                Box::pin(async move { (descriptor?.start)(scope, &arguments)?.await })
            }
        }
    )*};
}
dispatch!(Store, Contact, Conversation, Turn, Delivery, Reply);
