//! Which messages recall may draw on. This is the one place that keeps one person's words from another.

use std::sync::Arc;

use crate::data::conversations::{self, of_contact};
use crate::data::messages::{Only, Select, rows, tree};
use crate::db::{Row, Tx, args};
use crate::kernel::ids::{Hash, Place};
use crate::kernel::lock::Path;
use crate::reading::search::{Indexed, Kind, Reading};
use crate::{Result, Time};

/// A query for [`Source::from_row`], on conversations `c`.
macro_rules! select_sources {
    ($($rest:expr),+) => {
        concat!(
            "SELECT c.key, c.id, c.path, c.message_count, c.revision, coalesce(c.edit_mark, 0),
                (SELECT min(from_seq) FROM main.unindexed u WHERE u.conversation = c.key)
            FROM main.conversations c WHERE ",
            $($rest),+
        )
    };
}

/// A conversation to draw on.
#[derive(Clone)]
pub(super) struct Source {
    pub key: Hash,
    pub id: String,
    path: Path,
    pub message_count: usize,
    pub revision: u64,
    pub edit_mark: u64,
    first_unindexed: Option<u64>,
    /// The last seq and the last time that count.
    pub through: u64,
    latest: i64,
}

impl Source {
    fn from_row(mut row: Row) -> Result<Self> {
        Ok(Self {
            key: row.take()?,
            id: row.take()?,
            path: row.take()?,
            message_count: row.take()?,
            revision: row.take()?,
            edit_mark: row.take()?,
            first_unindexed: row.take()?,
            through: u64::MAX,
            latest: i64::MAX,
        })
    }

    /// The conversations of a place. Those of a namespace come a page at a time, in the order of their ids.
    pub fn within(tx: &mut dyn Tx, place: &Place, page_after: &str) -> Result<Vec<Self>> {
        const PAGE: &str = select_sources!("c.namespace = ?1 AND c.id > ?2 ORDER BY c.id LIMIT 256");
        const OF_CONTACT: &str = select_sources!(of_contact!(), " ORDER BY c.key");
        const ONE: &str = select_sources!("c.key = ?1 AND c.namespace IS NOT NULL");
        match (&place.contact, &place.conversation) {
            (Some(contact), _) => tx.list(OF_CONTACT, args![place.namespace, *contact], Self::from_row),
            (None, Some(_)) => tx.list(ONE, args![place.key], Self::from_row),
            (None, None) => tx.list(PAGE, args![place.namespace, page_after], Self::from_row),
        }
    }

    pub fn holds(&self, seq: u64) -> bool {
        seq <= self.through && self.path.contains(seq)
    }

    pub fn offers(&self, message: &Indexed) -> bool {
        message.kind != Kind::Excluded && message.millis <= self.latest && self.holds(message.seq)
    }

    /// Whether some messages that count are not in the search index yet.
    pub fn is_behind(&self) -> bool {
        self.first_unindexed.is_some_and(|seq| seq <= self.through)
    }
}

/// Where in its conversation a question stands.
#[derive(Clone, Copy)]
pub(crate) enum Standpoint {
    /// At a message, whose request left out messages up to `left_out_through`.
    Request { seq: u64, left_out_through: u64 },
    /// At the end. If it is the latest user message itself, only what came before that counts.
    End,
}

pub(super) struct Sources {
    /// The contact, or the conversation if it is nobody's.
    pub place: Arc<Place>,
    pub all: Vec<Source>,
    /// Which of them the question is asked in.
    pub own: Option<usize>,
    pub asked_at: Time,
}

impl Sources {
    /// For a question to a contact, or in a conversation.
    pub fn read(tx: &mut dyn Tx, asked: &Arc<Place>, standpoint: Standpoint, text: &str) -> Result<Self> {
        let is_conversation = asked.conversation.is_some();
        let owner = if is_conversation { conversations::owner(tx, asked)? } else { None };
        let place = owner.unwrap_or_else(|| asked.clone());
        let mut all = Source::within(tx, &place, "")?;
        let own = all.iter().position(|source| source.key == asked.key);
        let question = match (standpoint, own) {
            (_, None) => None,
            (Standpoint::Request { seq, left_out_through }, _) => {
                rows::load_one(tx, asked.key, seq)?.map(|message| (message, left_out_through))
            }
            (Standpoint::End, Some(own)) => {
                let latest = Select::on(&all[own].path).only(Only::UserForModel).newest(1).load(tx, asked.key)?.pop();
                let asked_there = latest.filter(|message| Reading::default().next(message).0.trim() == text.trim());
                asked_there.map(|message| (message, u64::MAX))
            }
        };
        let Some(((question, through), at)) = question.zip(own) else {
            return Ok(Self { place, all, own, asked_at: Time::from_millis(tx.now()?) });
        };
        // What the person says elsewhere in the meantime must not change the turn's later requests.
        all.iter_mut().for_each(|source| source.latest = question.created_at.millis());
        let source = &mut all[at];
        (source.latest, source.through) = (i64::MAX, through.min(question.seq - 1));
        if !source.path.contains(question.seq) {
            source.path = tree::path_through(tx, source.key, question.seq)?;
        }
        Ok(Self { place, all, own, asked_at: question.created_at })
    }
}
