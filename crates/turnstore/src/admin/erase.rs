//! Erasing a contact or a namespace. Each step commits by itself and finds its own work, so a repeat finishes the rest.

use std::sync::Arc;

use futures_util::future::try_join_all;

use super::tables;
use crate::Result;
use crate::data::{conversations, feature};
use crate::db::{Dialect, Tx, args};
use crate::kernel::engine::{Transaction, empty_log, on_a_thread};
use crate::kernel::events;
use crate::kernel::ids::Place;
use crate::kernel::lock::Locked;
use crate::kernel::operation::{Scope, operation};

/// How many conversations are erased side by side, so that they share commits.
const AT_ONCE: usize = 32;

operation! {
    /// Erases everything of the contact: their conversations, as `delete` does, their pins and state, their chats'
    /// scenes, and their id and name in events and the ledger. Says how many conversations went. It is safe to repeat.
    write Contact => erase() -> u64;
    Erase {}
}

impl Erase {
    async fn run(self, scope: Scope) -> Result<u64> {
        let mut erased = 0;
        loop {
            let contact = scope.place.clone();
            let find = scope.write(move |tx| {
                feature::each(|feature| feature.erasing_contact(tx, &contact))?;
                conversations::within(&mut **tx, &contact)
            });
            match erase_each(&scope, find.await?).await? {
                0 => break,
                count => erased += count,
            }
        }
        let contact = scope.place.clone();
        scope.write(move |tx| erase_traces(tx, &contact)).await?;
        empty_log(&scope.engine).await?;
        Ok(erased)
    }
}

/// Erases the places that still belong to the scope once they are locked, and counts the conversations among them.
async fn erase_each(scope: &Scope, places: Vec<Arc<Place>>) -> Result<u64> {
    let mut erased = 0;
    for batch in places.chunks(AT_ONCE) {
        let erasures = batch.iter().map(|place| {
            let whole = scope.place.clone();
            let erase = move |chat: &mut Locked<'_>| {
                let belongs = whole.is_namespace()
                    || conversations::owner(&mut *chat.tx, chat.place)?.is_some_and(|owner| owner.key == whole.key);
                Ok(u64::from(belongs && chat.erase()? && chat.place.conversation.is_some()))
            };
            scope.change_at(place.clone(), Box::new(erase))
        });
        erased += try_join_all(erasures).await?.into_iter().sum::<u64>();
    }
    Ok(erased)
}

fn erase_traces(tx: &mut Transaction<'_>, contact: &Place) -> Result<()> {
    Locked::with(tx, contact, |own| own.erase())?;
    // Group chats stay, and so do conversations that have gone to another contact since they ended.
    let sql = concat!(
        "UPDATE main.conversations AS c SET contact = NULL, contact_name = NULL WHERE namespace = ?1 AND contact = ?2 AND NOT ",
        conversations::is_personal!()
    );
    tx.execute(sql, args![contact.namespace, contact.contact])?;
    for kind in ["conversation.concluded", "conversation.timed_out"] {
        events::erase_matching(tx, &contact.namespace, kind, |data| {
            data["contact"].as_str() == contact.contact.as_deref()
        })?;
    }
    feature::each(|feature| feature.erased_contact(tx, contact))
}

operation! {
    /// Lists the namespaces of the store that hold anything.
    read Store => namespaces() -> Vec<String>;
    Namespaces {}
}

impl Namespaces {
    async fn run(self, scope: Scope) -> Result<Vec<String>> {
        on_a_thread(|| tables::all().map(drop)).await?;
        scope.read(|tx, _| tables::namespaces(&mut **tx)).await
    }
}

operation! {
    /// Erases a namespace: its keys first, then its conversations, contacts, state, events and ledger. Says how many
    /// conversations went. It is safe to repeat.
    write Store => erase_namespace(
        /// Its name.
        name: String
    ) -> u64;
    EraseNamespace {}
}

impl EraseNamespace {
    async fn run(self, scope: Scope) -> Result<u64> {
        let scope = scope.at(Place::new(self.name, None));
        scope.place.check()?;
        on_a_thread(|| tables::all().map(drop)).await?;
        let (place, mut erased) = (scope.place.clone(), 0);
        scope
            .write(move |tx| tx.execute("DELETE FROM main.api_keys WHERE namespace = ?1", args![place.namespace]))
            .await?;
        loop {
            let place = scope.place.clone();
            let left = scope.write(move |tx| erase_if_empty(tx, &place)).await?;
            if left.is_empty() {
                break;
            }
            erased += erase_each(&scope, left).await?;
        }
        empty_log(&scope.engine).await?;
        Ok(erased)
    }
}

/// Gives some of the conversations and contacts that are left or, if there are none, erases the namespace's own rows.
fn erase_if_empty(tx: &mut Transaction<'_>, place: &Place) -> Result<Vec<Arc<Place>>> {
    let left = some_left(&mut **tx, &place.namespace)?;
    if !left.is_empty() {
        return Ok(left);
    }
    Locked::with(tx, place, |own| own.erase())?;
    let is_own = |name: &str| name != "conversations" && feature::conversation_tables().all(|other| other != name);
    let own = tables::all()?.iter().filter(|table| table.has("namespace")).map(|table| table.name.as_str());
    let unnumbered = (tx.dialect() == Dialect::Postgres).then_some("unnumbered_events");
    for table in unnumbered.into_iter().chain(own.filter(|name| is_own(name))) {
        tx.execute(&format!("DELETE FROM main.{table} WHERE namespace = ?1"), args![place.namespace])?;
    }
    Ok(left)
}

fn some_left(tx: &mut dyn Tx, namespace: &str) -> Result<Vec<Arc<Place>>> {
    let sql = "SELECT id FROM main.conversations WHERE namespace = ?1 LIMIT 1000";
    let found = tx.list(sql, args![namespace], |mut row| Ok(Place::new(namespace.to_owned(), row.take()?)))?;
    if found.is_empty() { conversations::with_own_rows(tx, namespace) } else { Ok(found) }
}
