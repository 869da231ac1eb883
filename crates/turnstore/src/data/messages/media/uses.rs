//! The bytes of media, and the uses that keep them.
//!
//! Conversations share media, so their own locks do not keep a writer and an eraser apart on PostgreSQL. Each locks the
//! media's row first. The eraser looks for other uses in a later statement, which sees whoever held that lock before it.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use turnstore_context::MediaRef;

use crate::db::{Query, ToValue, Tx, Value, args};
use crate::kernel::ids::{Hash, Place};
use crate::{Result, Time};

pub(super) type Digest = [u8; 32];

/// The seq under which an upload waits for its message.
pub(super) const UPLOAD: u64 = 0;

/// The condition that a message of conversation `?1` holds the media with the digest `?5`.
pub(crate) const HOLDING: &str = "AND seq IN (SELECT seq FROM main.media_uses WHERE conversation = ?1 AND digest = ?5)";

/// What keeps some media.
#[derive(Clone, Copy)]
pub(super) enum User {
    Message(u64),
    Upload(Time),
}

/// Stores the bytes unless the namespace has them, and records their use. A damaged copy is mended.
pub(super) fn add(
    tx: &mut dyn Tx,
    place: &Place,
    user: User,
    digest: &Digest,
    bytes: &[u8],
    media_type: &str,
) -> Result<()> {
    // On PostgreSQL this locks the row, even if it changes nothing.
    tx.execute(
        "INSERT INTO main.media (namespace, digest, data) VALUES (?1, ?2, ?3)
        ON CONFLICT (namespace, digest) DO UPDATE SET data = excluded.data WHERE media.data <> excluded.data",
        args![place.namespace, digest, bytes],
    )?;
    let (seq, uploaded_at) = match user {
        User::Message(seq) => (seq, None),
        User::Upload(time) => (UPLOAD, Some(time)),
    };
    let sql = "DELETE FROM main.media_uses WHERE conversation = ?1 AND seq IN (?2, ?3) AND digest = ?4";
    tx.execute(sql, args![place.key, seq, UPLOAD, digest])?;
    tx.execute(
        "INSERT INTO main.media_uses (conversation, seq, digest, namespace, media_type, uploaded_at)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
        args![place.key, seq, digest, place.namespace, media_type, uploaded_at],
    )
}

/// Ends the uses within some seqs, of one piece of media or of all, and erases the media that has no other.
pub(super) fn release(tx: &mut dyn Tx, place: &Place, seqs: &RangeInclusive<u64>, only: Option<&Digest>) -> Result<()> {
    const ENDING: &str = "main.media_uses WHERE conversation = ?1 AND seq BETWEEN ?2 AND ?3
        AND (?5 IS NULL OR digest = ?5) AND namespace = ?4";
    let theirs = format!("main.media WHERE namespace = ?4 AND digest IN (SELECT digest FROM {ENDING})");
    let statements = [
        format!("SELECT 1 FROM {theirs} /*pg ORDER BY digest FOR UPDATE */"),
        format!(
            "DELETE FROM {theirs} AND NOT EXISTS (
                SELECT 1 FROM main.media_uses other WHERE other.namespace = ?4 AND other.digest = media.digest
                AND NOT (other.conversation = ?1 AND other.seq BETWEEN ?2 AND ?3))"
        ),
        format!("DELETE FROM {ENDING}"),
    ];
    statements
        .iter()
        .try_for_each(|sql| tx.execute(sql, args![place.key, seqs.start(), seqs.end(), place.namespace, only]))
}

/// Gives a fork the uses of a message that it copies. The source is locked, so its own keep the media meanwhile.
pub(crate) fn copy(tx: &mut dyn Tx, source: Hash, fork: Hash, seq: u64, shift: u64) -> Result<()> {
    tx.execute(
        "INSERT INTO main.media_uses (conversation, seq, digest, namespace, media_type)
        SELECT ?2, seq + ?4, digest, namespace, media_type FROM main.media_uses
        WHERE conversation = ?1 AND seq = ?3",
        args![source, fork, seq, shift],
    )
}

/// The media that a message uses.
pub(super) fn of_message(tx: &mut dyn Tx, key: Hash, seq: u64) -> Result<Vec<Digest>> {
    let sql = "SELECT digest FROM main.media_uses WHERE conversation = ?1 AND seq = ?2 ORDER BY digest";
    tx.list(sql, args![key, seq], |mut row| row.take())
}

/// Media that was read, with the type to serve each with.
pub(super) struct Loaded(HashMap<Digest, (Vec<u8>, String)>);

impl Loaded {
    /// Reads those that the conversation has a use of, in one round trip.
    pub fn read<'a>(tx: &mut dyn Tx, key: Hash, wanted: impl IntoIterator<Item = &'a MediaRef>) -> Result<Self> {
        const SQL: &str = "SELECT m.data, u.media_type FROM (
                SELECT namespace, media_type FROM main.media_uses WHERE conversation = ?1 AND digest = ?2
                ORDER BY seq DESC LIMIT 1
            ) AS u JOIN main.media m ON m.namespace = u.namespace AND m.digest = ?2
            WHERE NOT EXISTS (SELECT 1 FROM main.unfinished_forks f WHERE f.conversation = ?1)";
        let mut digests: Vec<Digest> = wanted.into_iter().map(|reference| reference.digest).collect();
        digests.sort_unstable();
        digests.dedup();
        let args: Vec<[Value<'_>; 2]> = digests.iter().map(|digest| [key.to_value(), digest.to_value()]).collect();
        let queries: Vec<Query<'_>> = args.iter().map(|args| (SQL, &args[..])).collect();
        let found = if queries.is_empty() { Vec::new() } else { tx.query_many(&queries)? };
        let readable = digests.iter().zip(found).filter_map(|(digest, mut rows)| {
            let mut row = rows.pop()?;
            Some((*digest, (row.take().ok()?, row.take().ok()?)))
        });
        Ok(Self(readable.collect()))
    }

    /// The base64 that a reference stands for, unless its bytes are missing or damaged.
    pub fn spell(&self, reference: &MediaRef) -> Option<String> {
        reference.spell(&self.0.get(&reference.digest)?.0)
    }

    pub fn take(mut self, reference: &MediaRef) -> Option<(Vec<u8>, String)> {
        self.0.remove(&reference.digest).filter(|(bytes, _)| bytes.len() == reference.size)
    }
}
