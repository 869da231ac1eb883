//! Reading the log.

use turnstore_context::convert;

use super::known_ids;
use super::rows::{self, select_messages};
use crate::data::entry::{Entry, Stored};
use crate::db::args;
use crate::kernel::operation::{Scope, operation};
use crate::{Error, Format, Json, Result};

operation! {
    /// Gives the payloads, oldest first. A conversation that does not exist has none.
    read Conversation => messages() -> Vec<Json>;
    Messages {
        /// Only the newest so many.
        last: usize,
        /// Converts them to this format. Unlike `context`, it repairs nothing.
        format: Format,
    }
}

impl Messages {
    async fn run(self, scope: Scope) -> Result<Vec<Json>> {
        let rows = Entries { last: self.last, ..Entries::new() }.rows(&scope).await?.into_iter();
        match self.format {
            Some(format) => convert(&rows.map(|row| (row.format, row.payload)).collect::<Vec<_>>(), format),
            None => Ok(rows.map(|row| row.payload).collect()),
        }
    }
}

operation! {
    /// Gives messages with their seq, id and the rest, oldest first.
    read Conversation => entries() -> Vec<Entry>;
    Entries {
        /// Only those after this seq.
        after: u64,
        /// Only those before this seq.
        before: u64,
        /// The most to give: the oldest or, with `before` alone, those just before it.
        limit: usize,
        /// Only the newest so many.
        last: usize,
    }
}

impl Entries {
    async fn run(self, scope: Scope) -> Result<Vec<Entry>> {
        Ok(self.rows(&scope).await?.into_iter().map(Entry::from).collect())
    }

    async fn rows(self, scope: &Scope) -> Result<Vec<Stored>> {
        if self.limit.is_some() && self.last.is_some() {
            return Err(Error::invalid("give limit or last, not both"));
        }
        let backwards = self.last.is_some() || (self.before.is_some() && self.after.is_none());
        let sql = match backwards {
            true => select_messages!("AND seq > ?2 AND seq < ?3 ORDER BY seq DESC LIMIT ?4"),
            false => select_messages!("AND seq > ?2 AND seq < ?3 ORDER BY seq LIMIT ?4"),
        };
        let (after, before) = (self.after.unwrap_or(0), self.before.unwrap_or(u64::MAX));
        let limit = self.limit.or(self.last).unwrap_or(usize::MAX);
        let mut rows =
            scope.read(move |tx, place| rows::load(&mut **tx, place.key, sql, args![after, before, limit])).await?;
        if backwards {
            rows.reverse();
        }
        Ok(rows)
    }
}

operation! {
    /// Gives the message with an id, or `not_found`.
    read Conversation => entry(
        /// The message's id.
        id: String
    ) -> Entry;
    GetEntry {}
}

impl GetEntry {
    async fn run(self, scope: Scope) -> Result<Entry> {
        let found = scope.read(move |tx, place| {
            known_ids::find(&mut **tx, place.key, &self.id)?.ok_or_else(|| known_ids::no_message(place, &self.id))
        });
        found.await.map(Entry::from)
    }
}
