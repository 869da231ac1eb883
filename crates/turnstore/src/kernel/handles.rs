//! The handles on a namespace, a contact and a conversation. Each feature adds its operations to them.

use std::fmt;

use crate::kernel::ids::Place;
use crate::kernel::operation::Scope;
use crate::{Pending, Result};

/// One namespace of an open store. Clones share the connections, and can go to any thread.
#[derive(Clone)]
pub struct Store {
    pub(crate) scope: Scope,
}

impl Store {
    /// Another tenant's view, on the same connections.
    pub fn namespace(&self, name: impl Into<String>) -> Self {
        Self { scope: Scope::new(self.scope.engine.clone(), Place::new(name.into(), None), None) }
    }

    /// The name of this handle's namespace.
    pub fn namespace_name(&self) -> &str {
        &self.scope.place.namespace
    }

    /// A handle on a conversation, which its first write makes. This does no I/O.
    pub fn conversation(&self, id: impl Into<String>) -> Conversation {
        Conversation { scope: self.scope.conversation(id.into()) }
    }

    /// A handle on one person: their conversations, and pins and state of their own. This does no I/O.
    pub fn contact(&self, id: impl Into<String>) -> Contact {
        Contact { scope: self.scope.at(Place::of_contact(self.scope.place.namespace.clone(), id.into())) }
    }

    /// Writes the drafts, ends the waits and disconnects, for every handle of the store.
    pub fn close(&self) -> Result<()> {
        crate::db::block_on(self.close_async())
    }

    /// Closes the store without blocking.
    pub fn close_async(&self) -> Pending<()> {
        Box::pin(self.scope.engine.clone().close())
    }

    pub(crate) fn scope(&self) -> &Scope {
        &self.scope
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").field("namespace", &self.namespace_name()).finish()
    }
}

/// One person: the conversations that have this contact and are no group chats, and pins and state of their own.
#[derive(Clone)]
pub struct Contact {
    scope: Scope,
}

impl Contact {
    /// The caller's id for the person.
    pub fn id(&self) -> &str {
        self.scope.place.contact.as_deref().unwrap_or_default()
    }

    /// The namespace that it is in.
    pub fn store(&self) -> Store {
        Store { scope: self.scope.at(Place::new(self.scope.place.namespace.clone(), None)) }
    }

    pub(crate) fn scope(&self) -> &Scope {
        &self.scope
    }
}

impl fmt::Debug for Contact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Contact").field("namespace", &self.scope.place.namespace).field("id", &self.id()).finish()
    }
}

/// An ordered log of messages, with its state, inbox, turns and outbox.
#[derive(Clone)]
pub struct Conversation {
    pub(crate) scope: Scope,
}

impl Conversation {
    /// The caller's id for it.
    pub fn id(&self) -> &str {
        self.scope.place.id()
    }

    /// The namespace that it is in.
    pub fn store(&self) -> Store {
        Store { scope: self.scope.clone() }.namespace(&self.scope.place.namespace)
    }

    pub(crate) fn scope(&self) -> &Scope {
        &self.scope
    }
}

impl fmt::Debug for Conversation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Conversation").field("namespace", &self.scope.place.namespace).field("id", &self.id()).finish()
    }
}
