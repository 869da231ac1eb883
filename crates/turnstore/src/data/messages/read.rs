//! Reading the log.

use turnstore_context::convert;

use super::converted::entries_in;
use super::{MediaAs, Select, known_ids, media, tree};
use crate::data::entry::{Entry, Stored};
use crate::db::ToValue;
use crate::kernel::operation::{Scope, operation};
use crate::{Error, Format, Json, Result};

operation! {
    /// Gives the payloads of the current path, oldest first. A conversation that does not exist has none.
    read Conversation => messages() -> Vec<Json>;
    Messages {
        /// Only the newest so many.
        last: usize,
        /// Converts them to this format. Unlike `context`, it repairs nothing.
        format: Format,
        /// Read the path from the start to the message with this id, in place of the current one, which stays as it is.
        through: String,
        /// `ref` gives references in place of large images, audio and files.
        media: MediaAs,
    }
}

impl Messages {
    async fn run(self, scope: Scope) -> Result<Vec<Json>> {
        let Self { last, through, media, .. } = self;
        let rows = Entries { last, through, media, ..Entries::new() }.rows(&scope).await?.into_iter();
        match self.format {
            Some(format) => convert(&rows.map(|row| (row.format, row.payload)).collect::<Vec<_>>(), format),
            None => Ok(rows.map(|row| row.payload).collect()),
        }
    }
}

operation! {
    /// Gives the messages of the current path with their seq, id and the rest, oldest first.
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
        /// Read the path from the start to the message with this id, in place of the current one, which stays as it is.
        through: String,
        /// Read the path that `switch` would go back to for this id. The current one stays as it is.
        version: String,
        /// `ref` gives references in place of large images, audio and files.
        media: MediaAs,
        /// Only those that hold the media with this reference.
        holding: String,
        /// Converts the messages to this format, as `messages` does. Each then comes with the seq, the id and the rest of
        /// the stored one that it begins at.
        format: Format,
    }
}

impl Entries {
    async fn run(self, scope: Scope) -> Result<Vec<Entry>> {
        let (format, rows) = (self.format, self.rows(&scope).await?);
        match format {
            Some(format) => entries_in(format, rows),
            None => Ok(rows.into_iter().map(Entry::from).collect()),
        }
    }

    async fn rows(self, scope: &Scope) -> Result<Vec<Stored>> {
        if self.limit.is_some() && self.last.is_some() {
            return Err(Error::invalid("give limit or last, not both"));
        }
        if self.through.is_some() && self.version.is_some() {
            return Err(Error::invalid("give through or version, not both"));
        }
        let find_path = if self.version.is_some() { tree::path_last_through } else { tree::path_through };
        let named = self.through.or(self.version);
        let backwards = self.last.is_some() || (self.before.is_some() && self.after.is_none());
        let (after, through) = (self.after.unwrap_or(0), self.before.map_or(u64::MAX, |seq| seq.saturating_sub(1)));
        let limit = self.limit.or(self.last).unwrap_or(usize::MAX);
        let holding = self.holding.as_deref().map(media::parse).transpose()?;
        let read = scope.read(move |tx, place| {
            let end = named.as_ref().map(|id| known_ids::locate(&mut **tx, place, id)).transpose()?;
            let path = end.map(|end| find_path(&mut **tx, place.key, end.seq)).transpose()?;
            let select = path.as_ref().map_or_else(Select::current, Select::on).after(after).through(through);
            let select = if backwards { select.newest(limit) } else { select.oldest(limit) };
            let select = match &holding {
                Some(reference) => select.such_that(media::HOLDING, &[reference.digest.to_value()]),
                None => select,
            };
            select.media_as(self.media).load_numbered(&mut **tx, place.key)
        });
        let mut rows = read.await?;
        if backwards {
            rows.reverse();
        }
        Ok(rows)
    }
}

operation! {
    /// Gives the message with an id, of any version, or `not_found`.
    read Conversation => entry(
        /// The message's id.
        id: String
    ) -> Entry;
    GetEntry {
        /// `ref` gives references in place of large images, audio and files.
        media: MediaAs,
    }
}

impl GetEntry {
    async fn run(self, scope: Scope) -> Result<Entry> {
        let read = scope.read(move |tx, place| known_ids::require_as(&mut **tx, place, &self.id, self.media));
        read.await.map(Entry::from)
    }
}
