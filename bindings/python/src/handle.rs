//! A store, contact, conversation, turn or delivery, as Python holds it.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use pyo3::types::PyString;
use turnstore::dynamic::{Dispatch, Outcome, take_apart};
use turnstore::{Contact, Conversation, Defaults, Delivery, Error, Json, Store, Turn};

use crate::question::PythonSummarizer;
use crate::task::{Reply, Task};
use crate::text::Text;
use crate::{import, parse, raise};

#[pyclass(frozen, module = "turnstore._native")]
pub struct Handle(Kind);

enum Kind {
    Store(Store),
    Contact(Contact),
    Conversation(Conversation),
    Turn(Box<Turn>),
    Delivery(Box<Delivery>),
    Reply(Box<turnstore::Reply>),
}

impl From<Store> for Handle {
    fn from(store: Store) -> Self {
        Self(Kind::Store(store))
    }
}

#[pymethods]
impl Handle {
    fn call(&self, name: &str, arguments: &[u8]) -> PyResult<Task> {
        let arguments = parse(arguments).map_err(raise)?;
        if name == import::NAME {
            return Ok(Task::new(import::run(self.to_store()?, arguments)));
        }
        let receiver: &dyn Dispatch = match &self.0 {
            Kind::Store(store) => store,
            Kind::Contact(contact) => contact,
            Kind::Conversation(conversation) => conversation,
            Kind::Turn(turn) => &**turn,
            Kind::Delivery(delivery) => &**delivery,
            Kind::Reply(reply) => &**reply,
        };
        let pending = receiver.call(name, arguments);
        let task = Task::new(async {
            Ok(match pending.await? {
                Outcome::Json(json) => Reply::Json(json),
                Outcome::Context(context) => Reply::Context(take_apart(*context)?),
                Outcome::Turn(turn) => Reply::Handle(Self(Kind::Turn(turn))),
                Outcome::Delivery(delivery) => Reply::Handle(Self(Kind::Delivery(delivery))),
                Outcome::Reply(reply) => Reply::Handle(Self(Kind::Reply(reply))),
            })
        });
        // A store's reads, such as `export` and `verify`, can take minutes.
        Ok(task.quick_if(!matches!(self.0, Kind::Store(_) | Kind::Contact(_))))
    }

    /// Adds a chunk to a reply. `arguments` is an object with the one field `chunk`.
    fn write(&self, arguments: &[u8]) -> PyResult<()> {
        let Kind::Reply(reply) = &self.0 else { return Err(raise(Error::invalid("this handle is not a reply"))) };
        let fields: BTreeMap<String, Json> = parse(arguments).and_then(|json| json.decode()).map_err(raise)?;
        fields.values().try_for_each(|chunk| reply.write(chunk)).map_err(raise)
    }

    fn close(&self) -> PyResult<Task> {
        let closing = self.to_store()?.close_async();
        Ok(Task::new(async { Json::encode(&closing.await?).map(Reply::Json) }))
    }

    fn store(&self) -> PyResult<Self> {
        self.to_store().map(Self::from)
    }

    fn namespace(&self, name: &Bound<'_, PyString>) -> PyResult<Self> {
        Ok(self.to_store()?.namespace(whole_text("a namespace's name", name)?).into())
    }

    fn namespace_name(&self) -> PyResult<String> {
        Ok(self.to_store()?.namespace_name().to_owned())
    }

    fn contact(&self, id: &Bound<'_, PyString>) -> PyResult<Self> {
        Ok(Self(Kind::Contact(self.to_store()?.contact(whole_text("a contact's id", id)?))))
    }

    fn conversation(&self, id: &Bound<'_, PyString>) -> PyResult<Self> {
        Ok(Self(Kind::Conversation(self.to_store()?.conversation(whole_text("a conversation's id", id)?))))
    }

    /// The conversation with other defaults.
    fn using(&self, defaults: &[u8], asks_for_summaries: bool) -> PyResult<Self> {
        let chat = match &self.0 {
            Kind::Conversation(conversation) => conversation,
            Kind::Turn(turn) => &***turn,
            _ => return Err(raise(Error::invalid("this handle is not a conversation"))),
        };
        let defaults: Defaults = parse(defaults).and_then(|json| json.decode()).map_err(raise)?;
        let defaults = if asks_for_summaries { defaults.summarizer(PythonSummarizer) } else { defaults };
        Ok(Self(Kind::Conversation(chat.using(defaults))))
    }

    /// What the holder of a turn or delivery was told, as JSON.
    fn claim(&self) -> PyResult<Text> {
        let claim = match &self.0 {
            Kind::Turn(turn) => Json::encode(turn.claim()),
            Kind::Delivery(delivery) => Json::encode(delivery.claim()),
            Kind::Reply(reply) => Json::encode(reply.claim()),
            _ => Err(Error::invalid("this handle holds no lease")),
        };
        claim.map(Text).map_err(raise)
    }

    fn has_ended(&self) -> bool {
        match &self.0 {
            Kind::Turn(turn) => turn.has_ended(),
            Kind::Delivery(delivery) => delivery.has_ended(),
            Kind::Reply(reply) => reply.has_ended(),
            _ => false,
        }
    }
}

impl Handle {
    fn to_store(&self) -> PyResult<Store> {
        match &self.0 {
            Kind::Store(store) => Ok(store.clone()),
            Kind::Contact(contact) => Ok(contact.store()),
            Kind::Conversation(conversation) => Ok(conversation.store()),
            Kind::Turn(turn) => Ok(turn.store()),
            Kind::Delivery(_) | Kind::Reply(_) => Err(raise(Error::invalid("this handle is not a store"))),
        }
    }
}

fn whole_text(what: &str, text: &Bound<'_, PyString>) -> PyResult<String> {
    text.extract().map_err(|_| raise(Error::invalid(format!("{what} holds half of a surrogate pair"))))
}
