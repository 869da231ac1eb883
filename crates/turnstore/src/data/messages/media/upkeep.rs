//! The part of `prune` that concerns media: moving it out of the messages of version 1, and erasing unused uploads.

use std::sync::Arc;

use turnstore_context::{SMALLEST_LIFTED, lift};

use super::uses::{self, UPLOAD};
use crate::data::messages::rows;
use crate::db::table::PAGE_BYTES;
use crate::db::{Query, Tx, args};
use crate::kernel::ids::Place;
use crate::kernel::lock::Locked;
use crate::kernel::operation::Scope;
use crate::{Result, Seconds, Time};

const UPLOADS_LAST: Seconds = Seconds::new(86_400);

/// The large messages of conversation `?1` that nobody has searched for media, after the seq `?2`, with their sizes.
const UNSEARCHED: &str = "SELECT seq, coalesce(compressed_size, length(payload)) FROM main.messages
    WHERE conversation = ?1 AND seq > ?2 AND coalesce(compressed_size, length(payload)) >= ?3 AND media_bytes IS NULL
    ORDER BY seq LIMIT ?4";
const MESSAGES_AT_ONCE: usize = 64;

/// The uploads to conversation `?1` that were made by `?3`.
const OLD_UPLOADS: &str =
    "SELECT digest FROM main.media_uses WHERE conversation = ?1 AND seq = ?2 AND uploaded_at <= ?3 ORDER BY digest";

/// What was done or, in a dry run, would be.
#[derive(Default)]
pub(crate) struct Totals {
    pub moved: u64,
    pub uploads: u64,
}

pub(crate) async fn prune(scope: &Scope, places: &[Arc<Place>], now: Time, dry_run: bool) -> Result<Totals> {
    let (keys, cutoff): (Vec<_>, _) = (places.iter().map(|place| place.key).collect(), now.minus(UPLOADS_LAST));
    // Nearly no conversation has any of either, which one round trip shows.
    let survey = scope.engine.read(move |tx| {
        let owned = |values: &[crate::db::Value<'_>]| values.iter().map(|value| value.owned()).collect::<Vec<_>>();
        let args_of = |key| [owned(args![key, 0_u64, SMALLEST_LIFTED, 1_u64]), owned(args![key, UPLOAD, cutoff])];
        let args: Vec<_> = keys.iter().map(args_of).collect();
        let queries = args.iter().flat_map(|[messages, uploads]| [(UNSEARCHED, &messages[..]), (OLD_UPLOADS, uploads)]);
        Ok(tx.query_many(&queries.collect::<Vec<Query<'_>>>())?.iter().map(Vec::len).collect::<Vec<_>>())
    });
    let mut totals = Totals::default();
    for (place, found) in places.iter().zip(survey.await?.chunks(2)) {
        if found[0] > 0 {
            totals.moved += move_all(scope, place, dry_run).await?;
        }
        totals.uploads += match found[1] {
            count if count == 0 || dry_run => count as u64,
            _ => scope.change_at(place.clone(), Box::new(move |chat| erase_uploads(chat, cutoff))).await?,
        };
    }
    Ok(totals)
}

fn erase_uploads(chat: &mut Locked<'_>, cutoff: Time) -> Result<u64> {
    let old = chat.tx.list(OLD_UPLOADS, args![chat.key, UPLOAD, cutoff], |mut row| row.take())?;
    old.iter().try_for_each(|digest| uses::release(&mut *chat.tx, chat.place, &(UPLOAD..=UPLOAD), Some(digest)))?;
    Ok(old.len() as u64)
}

async fn move_all(scope: &Scope, place: &Arc<Place>, dry_run: bool) -> Result<u64> {
    let (mut after, mut moved) = (0, 0);
    loop {
        let own = place.clone();
        let step = if dry_run {
            scope.engine.read(move |tx| move_some(&mut **tx, &own, after, true)).await?
        } else {
            scope.change_at(own, Box::new(move |chat| move_some(&mut *chat.tx, chat.place, after, false))).await?
        };
        let Some((reached, count)) = step else { return Ok(moved) };
        (after, moved) = (reached, moved + count);
    }
}

/// Moves the media of as many messages as one transaction should take. Gives the last one's seq and a count of the media.
fn move_some(tx: &mut dyn Tx, place: &Place, after: u64, dry_run: bool) -> Result<Option<(u64, u64)>> {
    let args =
        args![place.key, after, SMALLEST_LIFTED, MESSAGES_AT_ONCE].iter().map(|it| it.owned()).collect::<Vec<_>>();
    let found: Vec<(u64, usize)> = tx.list(UNSEARCHED, &args, |mut row| Ok((row.take()?, row.take()?)))?;
    let (mut reached, mut moved, mut bytes) = (None, 0, 0);
    for (seq, size) in found {
        if bytes >= PAGE_BYTES {
            break;
        }
        (reached, bytes) = (Some(seq), bytes + size);
        let Some(message) = rows::load_one(tx, place.key, seq)?.filter(|it| !it.details.damaged) else { continue };
        let count = lift(&message.payload, message.format).len() as u64;
        moved += count;
        match count {
            _ if dry_run => {}
            0 => tx.execute(
                "UPDATE main.messages SET media_bytes = 0 WHERE conversation = ?1 AND seq = ?2",
                args![place.key, seq],
            )?,
            _ => rows::rewrite(tx, place, &message, &message)?,
        }
    }
    Ok(reached.map(|seq| (seq, moved)))
}
