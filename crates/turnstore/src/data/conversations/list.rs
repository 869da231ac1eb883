//! Listing a namespace's conversations.

use super::{ConversationInfo, is_personal};
use crate::data::entry::metadata::Filter;
use crate::data::feature;
use crate::data::messages::{MediaAs, Select};
use crate::db::{Query, ToValue, Tx, args};
use crate::kernel::ids::{Hash, Place};
use crate::kernel::operation::{Scope, operation};
use crate::kernel::page::Paging;
use crate::kernel::time::Stamp;
use crate::{Direction, Entry, Error, Json, Page, Result, Status, Time};

/// The fewest rows to read at a time when their metadata decides which are wanted.
const ROWS_TO_SIFT: usize = 200;

operation! {
    /// Lists the conversations of the namespace or the contact, the most recently updated first.
    read Store | Contact => list() -> Page<ConversationInfo>;
    List {
        /// The most to give: 50 unless set.
        limit: usize,
        /// The `cursor` of the page before.
        cursor: String,
        /// Only those with this status.
        status: Status,
        /// Only those with this contact.
        contact: String,
        /// Only those in this direction.
        direction: Direction,
        /// Only those whose metadata has each key of this object, with an equal value. `null` also matches no key.
        metadata: Json,
        /// Only those last updated at or after this time.
        updated_since: Time,
        /// Only those last updated before this time.
        updated_before: Time,
        /// Only those made at or after this time.
        created_since: Time,
        /// Only those made before this time.
        created_before: Time,
        /// Bring so many of each one's last messages.
        last_messages: usize,
        /// `ref` gives references in place of large images, audio and files in those.
        media: MediaAs,
        /// Bring each one's shareable summary.
        summaries: bool,
    }
}

type Found = Vec<(Stamp, String, ConversationInfo)>;

impl List {
    async fn run(mut self, scope: Scope) -> Result<Page<ConversationInfo>> {
        if let Some(own) = &scope.place.contact
            && self.contact.replace(own.clone()).is_some_and(|other| other != *own)
        {
            return Err(Error::invalid("a contact lists its own conversations: leave contact out"));
        }
        let paging = Paging::new(self.cursor.as_deref(), self.limit)?;
        let wanted = self.metadata.as_ref().map_or(Ok(Filter::default()), Filter::new)?;
        let read = scope.read(move |tx, place| {
            let mut page = paging.page(self.find(&mut **tx, place, &paging, &wanted)?);
            let key_of = |info: &ConversationInfo| Place::new(place.namespace.clone(), Some(info.id.clone())).key;
            if self.summaries == Some(true) {
                let (keys, mut found): (Vec<_>, Vec<_>) = page.items.iter().map(|info| (key_of(info), None)).unzip();
                feature::each(|feature| feature.summaries(&mut **tx, &keys, &mut found))?;
                page.items.iter_mut().zip(found).for_each(|(info, summary)| info.summary = summary);
            }
            if let Some(count) = self.last_messages {
                let entries =
                    last_entries(&mut **tx, &page.items.iter().map(key_of).collect::<Vec<_>>(), count, self.media)?;
                page.items.iter_mut().zip(entries).for_each(|(info, entries)| info.last_messages = Some(entries));
            }
            Ok(page)
        });
        read.await
    }

    /// Reads on until it has enough matches for the page.
    fn find(&self, tx: &mut dyn Tx, place: &Place, paging: &Paging, wanted: &Filter) -> Result<Found> {
        let at_once = if wanted.is_empty() { paging.fetch() } else { paging.fetch().max(ROWS_TO_SIFT) };
        let mut below = (paging.stamp, paging.id.clone());
        if let Some(time) = self.updated_before {
            below = below.min((Stamp::first_of(time), String::new()));
        }
        let mut found = Found::new();
        loop {
            let rows = self.newest(tx, place, &below, at_once)?;
            let next = rows.get(at_once - 1).map(|(stamp, id, _)| (*stamp, id.clone()));
            for row in rows {
                if wanted.is_empty() || wanted.accepts(Some(&row.2.metadata))? {
                    found.push(row);
                }
            }
            match next {
                Some(next) if found.len() < paging.fetch() => below = next,
                _ => return Ok(found),
            }
        }
    }

    /// The newest rows below a stamp and an id that pass the filters of SQL.
    fn newest(&self, tx: &mut dyn Tx, place: &Place, below: &(Stamp, String), limit: usize) -> Result<Found> {
        // The index is by status, so that a rare one is found at once. Without one, each gives its newest.
        // A contact has an index of its own, which its query is left to use.
        let (by, statuses) = match (&self.contact, self.status) {
            (Some(_), status) if place.contact.is_some() => {
                (concat!("contact = ?3 AND (?2 IS NULL OR status = ?2) AND ", is_personal!()), vec![status])
            }
            (Some(_), status) => ("contact = ?3 AND (?2 IS NULL OR status = ?2)", vec![status]),
            (None, Some(status)) => ("status = ?2", vec![Some(status)]),
            (None, None) => ("status = ?2", Status::ALL.iter().copied().map(Some).collect()),
        };
        let sql = format!(
            "SELECT {} FROM main.conversations c WHERE namespace = ?1 AND {by} AND (updated, id) < (?4, ?5) AND updated >= ?6
                AND (?7 IS NULL OR created_at >= ?7) AND (?8 IS NULL OR created_at < ?8) AND (?9 IS NULL OR direction = ?9)
            ORDER BY updated DESC, id DESC LIMIT ?10",
            ConversationInfo::COLUMNS
        );
        let since = self.updated_since.map_or(Stamp(i64::MIN), Stamp::first_of);
        let Self { contact, created_since, created_before, direction, .. } = self;
        let shared = args![*contact, below.0, below.1, since, *created_since, *created_before, *direction, limit];
        let args: Vec<_> =
            statuses.iter().map(|status| [&[place.namespace.to_value(), status.to_value()], shared].concat()).collect();
        let queries: Vec<Query<'_>> = args.iter().map(|args| (sql.as_str(), &args[..])).collect();

        let read = |row| ConversationInfo::from_row(row).map(|(stamp, info)| (stamp, info.id.clone(), info));
        let mut rows = tx.query_many(&queries)?.into_iter().flatten().map(read).collect::<Result<Found>>()?;
        rows.sort_by(|a, b| (b.0, &b.1).cmp(&(a.0, &a.1)));
        rows.truncate(limit);
        Ok(rows)
    }
}

/// The last messages of each conversation, oldest first.
pub(crate) fn last_entries(
    tx: &mut dyn Tx,
    keys: &[Hash],
    count: usize,
    media: Option<MediaAs>,
) -> Result<Vec<Vec<Entry>>> {
    let found = Select::current().newest(count).media_as(media).load_each(tx, keys)?;
    Ok(found.into_iter().map(|rows| rows.into_iter().rev().map(Entry::from).collect()).collect())
}
