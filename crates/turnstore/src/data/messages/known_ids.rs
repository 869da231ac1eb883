//! Message ids: finding a message by its id, and telling a retry from a conflict.

use super::{MediaAs, media, rows};
use crate::data::entry::Stored;
use crate::db::{Query, ToValue, Tx, Value, args};
use crate::kernel::ids::{Hash, Place, content_hash, content_hash_in_version_1};
use crate::kernel::lock::Locked;
use crate::{Error, Json, Result};

/// An id that the conversation has seen.
#[derive(Clone)]
pub(crate) struct Known {
    /// None for input that has not reached the log. The message may have been removed since.
    pub seq: Option<u64>,
    first_hash: Hash,
    last_hash: Option<Hash>,
}

impl Known {
    pub(super) fn new(seq: u64, hash: Hash) -> Self {
        Self { seq: Some(seq), first_hash: hash, last_hash: None }
    }

    /// Fails with `conflict` unless this is the content that the id came with, or has now.
    pub fn check_same(&self, id: &str, hash: Hash, payload: &Json) -> Result<()> {
        let is_known = |hash| self.first_hash == hash || self.last_hash == Some(hash);
        if is_known(hash) || is_known(content_hash_in_version_1(payload)) {
            return Ok(());
        }
        Err(Error::conflict(format!("message id {id:?} was used before, with other content")))
    }
}

/// An id for the message at `seq`. Holding the seq saves an index, and so a page in each commit.
pub(super) fn make(chat: &Locked<'_>, seq: u64) -> String {
    // Mixed with the key and the time, since a forked child repeats its parent's random numbers.
    let mark = u32::from_le_bytes([chat.key[0], chat.key[1], chat.key[2], chat.key[3]]) ^ chat.now.millis() as u32;
    format!("m{seq}_{:08x}", mark ^ fastrand::u32(..))
}

/// The seq in an id that [`make`] may have made.
pub(super) fn seq_within(id: &str) -> Option<u64> {
    id.strip_prefix('m')?.split_once('_').filter(|(_, mark)| mark.len() == 8)?.0.parse().ok()
}

/// What is known of each id, in one round trip as a rule.
pub(crate) fn look_up(tx: &mut dyn Tx, key: Hash, ids: &[&str]) -> Result<Vec<Option<Known>>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    const SQL: &str = "SELECT seq, first_hash, last_hash FROM main.message_ids WHERE conversation = ?1 AND id = ?2";
    let args: Vec<[Value<'_>; 2]> = ids.iter().map(|id| [key.to_value(), id.to_value()]).collect();
    let queries: Vec<Query<'_>> = args.iter().map(|args| (SQL, &args[..])).collect();
    let found = tx.query_many(&queries)?;
    let known = |(id, mut rows): (&&str, Vec<crate::db::Row>)| match rows.pop() {
        Some(mut row) => Ok(Some(Known { seq: row.take()?, first_hash: row.take()?, last_hash: row.take()? })),
        None => Ok(made_here(tx, key, id)?.map(|row| Known::new(row.seq, content_hash(&row.payload)))),
    };
    ids.iter().zip(found).map(known).collect()
}

/// The message with an id, if it is in the log.
pub(super) fn find(tx: &mut dyn Tx, key: Hash, id: &str) -> Result<Option<Stored>> {
    match tx.value("SELECT seq FROM main.message_ids WHERE conversation = ?1 AND id = ?2", args![key, id])? {
        Some(seq) => rows::load_one(tx, key, seq),
        None => made_here(tx, key, id),
    }
}

fn made_here(tx: &mut dyn Tx, key: Hash, id: &str) -> Result<Option<Stored>> {
    let Some(seq) = seq_within(id) else { return Ok(None) };
    Ok(rows::load_one(tx, key, seq)?.filter(|row| row.id == id))
}

/// The message with an id, of any version and with its number among them, or `not_found`.
pub(crate) fn require(tx: &mut dyn Tx, place: &Place, id: &str) -> Result<Stored> {
    let mut message = locate(tx, place, id)?;
    media::put_back(tx, place.key, std::slice::from_mut(&mut message)).map(|()| message)
}

pub(super) fn require_as(tx: &mut dyn Tx, place: &Place, id: &str, media: Option<MediaAs>) -> Result<Stored> {
    if media == Some(MediaAs::Ref) { locate(tx, place, id) } else { require(tx, place, id) }
}

/// The same without its media, for whoever needs only its place.
pub(crate) fn locate(tx: &mut dyn Tx, place: &Place, id: &str) -> Result<Stored> {
    let known =
        tx.value("SELECT seq FROM main.message_ids WHERE conversation = ?1 AND id = ?2", args![place.key, id])?;
    let load = |seq| rows::load_numbered_without_media(tx, place.key, seq);
    let found = known.or(seq_within(id)).map(load).transpose()?.flatten();
    found.filter(|row| known.is_some() || row.id == id).ok_or_else(|| no_message(place, id))
}

pub(super) fn no_message(chat: &Place, id: &str) -> Error {
    Error::not_found(format!("there is no message {id:?} in conversation {:?}", chat.id()))
}

pub(crate) fn remember(chat: &mut Locked<'_>, id: &str, seq: Option<u64>, hash: Hash) -> Result<()> {
    chat.tx.execute(
        "INSERT INTO main.message_ids (conversation, id, seq, first_hash) VALUES (?1, ?2, ?3, ?4)",
        args![chat.key, id, seq, hash],
    )
}

/// Records where an input has gone in the log.
pub(crate) fn place(chat: &mut Locked<'_>, id: &str, seq: u64) -> Result<()> {
    chat.tx
        .execute("UPDATE main.message_ids SET seq = ?3 WHERE conversation = ?1 AND id = ?2", args![chat.key, id, seq])
}

pub(super) fn record_update(chat: &mut Locked<'_>, id: &str, hash: Hash) -> Result<()> {
    let sql = "UPDATE main.message_ids SET last_hash = ?3 WHERE conversation = ?1 AND id = ?2";
    chat.tx.execute(sql, args![chat.key, id, hash])
}

/// Frees an id for use again, if its message came after `seq` and is gone.
pub(super) fn forget_if_after(chat: &mut Locked<'_>, id: &str, seq: u64) -> Result<()> {
    chat.tx.execute(
        "DELETE FROM main.message_ids WHERE conversation = ?1 AND id = ?2 AND seq > ?3
        AND NOT EXISTS (SELECT 1 FROM main.messages m WHERE m.conversation = ?1 AND m.seq = message_ids.seq)",
        args![chat.key, id, seq],
    )
}

/// Forgets every id but those of the input that is waiting.
pub(super) fn forget_all(chat: &mut Locked<'_>) -> Result<()> {
    chat.tx.execute(
        "DELETE FROM main.message_ids WHERE conversation = ?1 AND id NOT IN (SELECT id FROM main.inbox WHERE conversation = ?1)",
        args![chat.key],
    )
}

/// Forgets the ids from `first` to `last` that lead to a message with another id, as a damaged export can leave.
pub(super) fn forget_strays(chat: &mut Locked<'_>, first: &str, last: &str) -> Result<()> {
    chat.tx.execute(
        "DELETE FROM main.message_ids WHERE conversation = ?1 AND id BETWEEN ?2 AND ?3 AND EXISTS (
            SELECT 1 FROM main.messages AS m WHERE m.conversation = ?1 AND m.seq = message_ids.seq AND m.id <> message_ids.id)",
        args![chat.key, first, last],
    )
}

/// The hash of the content that an id came with, as an expression within another feature's query.
pub(crate) fn first_hash_sql(conversation: &str, id: &str) -> String {
    format!("(SELECT first_hash FROM main.message_ids m WHERE m.conversation = {conversation} AND m.id = {id})")
}
