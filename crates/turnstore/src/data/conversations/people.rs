//! A contact as a scope: which conversations are one person's, and the list of contacts.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::db::{Tx, args};
use crate::kernel::ids::Place;
use crate::kernel::operation::{Scope, operation};
use crate::kernel::time::Stamp;
use crate::{Error, Page, Result, Time};

const DEFAULT_LIMIT: usize = 50;
const ROWS_TO_SIFT: usize = 200;

/// The condition that conversation `c` is no group chat. A group is no person's, whatever its contact says.
macro_rules! is_personal {
    () => {
        "coalesce((SELECT kind FROM main.routes r WHERE r.conversation = c.key), '') <> 'group'"
    };
}
pub(crate) use is_personal;

/// The condition that conversation `c` belongs to contact `?2` of namespace `?1`.
macro_rules! of_contact {
    () => {
        concat!("c.namespace = ?1 AND c.contact = ?2 AND ", $crate::data::conversations::is_personal!())
    };
}
pub(crate) use of_contact;

/// The conversations of a contact, in the order of their keys, or a conversation itself.
pub(crate) fn within(tx: &mut dyn Tx, place: &Place) -> Result<Vec<Arc<Place>>> {
    let conversation = |id| Place::new(place.namespace.clone(), id);
    if place.contact.is_none() {
        return Ok(vec![conversation(place.conversation.clone())]);
    }
    let sql = concat!("SELECT id FROM main.conversations c WHERE ", of_contact!(), " ORDER BY key");
    tx.list(sql, args![place.namespace, place.contact], |mut row| row.take().map(conversation))
}

/// The contact that a conversation belongs to.
pub(crate) fn owner(tx: &mut dyn Tx, place: &Place) -> Result<Option<Arc<Place>>> {
    let sql = concat!("SELECT contact FROM main.conversations c WHERE key = ?1 AND ", is_personal!());
    Ok(tx.value(sql, args![place.key])?.map(|contact| Place::of_contact(place.namespace.clone(), contact)))
}

/// The contacts of a namespace that have pins or state of their own.
pub(crate) fn with_own_rows(tx: &mut dyn Tx, namespace: &str) -> Result<Vec<Arc<Place>>> {
    let sql = "SELECT contact FROM main.conversations WHERE namespace IS NULL AND contact IS NOT NULL AND id = ?1
        ORDER BY contact";
    tx.list(sql, args![namespace], |mut row| Ok(Place::of_contact(namespace.to_owned(), row.take()?)))
}

/// A person whom the namespace has conversations with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ContactInfo {
    /// The caller's id for the person.
    pub id: String,
    /// The name in their latest conversation that has one.
    pub name: Option<String>,
    /// How many conversations they have.
    pub conversations: u64,
    /// When one of them last changed.
    pub updated_at: Time,
}

operation! {
    /// Lists the contacts that have conversations, in the order of their ids.
    read Store => contacts() -> Page<ContactInfo>;
    Contacts {
        /// Only those whose id or name holds this text, in any case.
        text: String,
        /// The most to give: 50 unless set.
        limit: usize,
        /// The `cursor` of the page before.
        cursor: String,
    }
}

impl Contacts {
    async fn run(self, scope: Scope) -> Result<Page<ContactInfo>> {
        let limit = self.limit.unwrap_or(DEFAULT_LIMIT);
        if limit == 0 {
            return Err(Error::invalid("limit must be at least 1"));
        }
        let text = self.text.unwrap_or_default().to_lowercase();
        let read = scope.read(move |tx, place| {
            let fits = |it: &ContactInfo| it.name.iter().chain([&it.id]).any(|it| it.to_lowercase().contains(&text));
            let (mut items, mut after) = (Vec::new(), self.cursor.clone().unwrap_or_default());
            while items.len() <= limit {
                let found = contacts_after(&mut **tx, &place.namespace, &after)?;
                let Some(last) = found.last() else { break };
                after = last.id.clone();
                items.extend(found.into_iter().filter(fits));
            }
            let cursor = (items.len() > limit).then(|| items[limit - 1].id.clone());
            items.truncate(limit);
            Ok(Page { items, cursor })
        });
        read.await
    }
}

fn contacts_after(tx: &mut dyn Tx, namespace: &str, after: &str) -> Result<Vec<ContactInfo>> {
    let sql = concat!(
        "SELECT contact, (SELECT contact_name FROM main.conversations c WHERE namespace = ?1 AND contact = person.contact
            AND contact_name IS NOT NULL AND ",
        is_personal!(),
        " ORDER BY updated DESC LIMIT 1), total, latest FROM (
            SELECT contact, count(*) AS total, max(updated) AS latest FROM main.conversations c
            WHERE namespace = ?1 AND contact > ?2 AND ",
        is_personal!(),
        " GROUP BY contact ORDER BY contact LIMIT ?3) AS person ORDER BY contact"
    );
    tx.list(sql, args![namespace, after, ROWS_TO_SIFT], |mut row| {
        let (id, name, conversations) = (row.take()?, row.take()?, row.take()?);
        Ok(ContactInfo { id, name, conversations, updated_at: row.take::<Stamp>()?.time() })
    })
}
