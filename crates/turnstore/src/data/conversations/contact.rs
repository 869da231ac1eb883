//! Who a conversation is with.

use serde_json::json;
use turnstore_context::limits::check_id;
use turnstore_context::named_enum;

use crate::Result;
use crate::db::{args, stored_as_text};
use crate::kernel::engine::Settings;
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};

named_enum! {
    /// Which side began a conversation.
    pub enum Direction as "direction" {
        /// The contact.
        Inbound = "inbound",
        /// The agent.
        Outbound = "outbound",
    }
}

stored_as_text!(Direction);

/// What to record of the other side. A field that is not given stays as it is.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct ContactFields {
    pub id: Option<String>,
    pub name: Option<String>,
    pub direction: Option<Direction>,
}

impl ContactFields {
    pub fn checked(self, settings: &Settings) -> Result<Self> {
        self.id.iter().try_for_each(|id| check_id("the contact", id))?;
        self.name.iter().try_for_each(|name| check_id("the contact's name", name))?;
        Ok(Self { name: settings.storable_text_if_given("the contact's name", self.name.as_deref())?, ..self })
    }

    pub fn write(&self, chat: &mut Locked<'_>) -> Result<()> {
        if *self == Self::default() {
            return Ok(());
        }
        chat.tx.execute(
            "UPDATE main.conversations SET contact = coalesce(?2, contact), contact_name = coalesce(?3, contact_name),
                direction = coalesce(?4, direction) WHERE key = ?1",
            args![chat.key, self.id, self.name, self.direction],
        )
    }
}

operation! {
    /// Records who the conversation is with, and gives the new revision. What is not given stays.
    change Conversation => set_contact(
        /// The caller's id for the other side.
        contact: String
    ) -> u64;
    SetContact {
        /// The contact's name, for people.
        name: String,
        /// Which side began it.
        direction: Direction,
    }
}

impl Change for SetContact {
    fn prepare(self, scope: &Scope) -> Result<Apply<u64>> {
        let contact = ContactFields { id: Some(self.contact), name: self.name, direction: self.direction };
        let contact = contact.checked(&scope.engine.settings)?;
        Ok(Box::new(move |chat| {
            chat.create()?;
            contact.write(chat)?;
            chat.revise();
            chat.emit("conversation.updated", json!({}))?;
            Ok(chat.revision())
        }))
    }
}
