//! The `prune` operation.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::expire::{Records, delete_ended, forget_stray_keys};
use crate::admin::vacuum::Vacuum;
use crate::data::conversations::unfinished_fork;
use crate::data::messages::{compress, media};
use crate::kernel::ids::Hash;
use crate::kernel::operation::{Scope, operation};
use crate::kernel::walk::Walk;
use crate::reading::usage;
use crate::work::replies;
use crate::{Error, Result, Seconds, Time};

const COMPRESS_AFTER_DAYS: f64 = 7.0;

/// What `prune` did or, in a dry run, would do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Pruned {
    /// The messages that were compressed.
    pub messages_compressed: u64,
    /// Their size before.
    pub bytes_compressed: u64,
    /// The images, recordings and files that were moved out of messages of format version 1, to be stored once.
    pub media_moved: u64,
    /// The uploads that were erased, since no message took them within a day.
    pub uploads_erased: u64,
    /// The ended conversations that were deleted.
    pub conversations_deleted: u64,
    /// The messages that they held.
    pub messages_deleted: u64,
    /// The conversations that ended long enough ago, and stay because they have work waiting.
    pub conversations_kept: u64,
    /// The idempotency keys that were forgotten.
    pub keys_forgotten: u64,
    /// The records of finished turns that were forgotten.
    pub turns_forgotten: u64,
    /// The records of sent deliveries that were forgotten.
    pub deliveries_forgotten: u64,
    /// The free space that a SQLite file gave back. It is 0 in a dry run, and on PostgreSQL.
    pub bytes_freed: u64,
}

operation! {
    /// Compresses the namespace's old messages, deletes what is asked for, and gives the space back. It works in short
    /// transactions beside live writers. Without options it deletes only unused uploads.
    write Store => prune() -> Pruned;
    Prune {
        /// Compress the messages that are at least this many days old: 7 unless set.
        compress_after_days: f64,
        /// Delete the conversations that ended at least this many days ago and have no work waiting.
        delete_after_days: f64,
        /// Forget idempotency keys after this many days. A write that is repeated later is then made again.
        forget_keys_after_days: f64,
        /// Forget the records of turns this many days after they finished. Their messages stay, and so do dead turns.
        forget_turns_after_days: f64,
        /// Forget the records of deliveries this many days after they were sent. Dead letters stay.
        forget_deliveries_after_days: f64,
        /// Prune every namespace of the store.
        all_namespaces: bool,
        /// Only count.
        dry_run: bool,
    }
}

impl Prune {
    async fn run(self, scope: Scope) -> Result<Pruned> {
        let now = scope.engine.read(|tx| tx.time()).await?;
        let cutoff_if_given = |name, days: Option<f64>| days.map(|days| cutoff(now, name, days)).transpose();
        let compress = cutoff(now, "compress_after_days", self.compress_after_days.unwrap_or(COMPRESS_AFTER_DAYS))?;
        let delete = cutoff_if_given("delete_after_days", self.delete_after_days)?;
        let old_keys = cutoff_if_given("forget_keys_after_days", self.forget_keys_after_days)?;
        let old_turns = cutoff_if_given("forget_turns_after_days", self.forget_turns_after_days)?;
        let old_deliveries = cutoff_if_given("forget_deliveries_after_days", self.forget_deliveries_after_days)?;
        let dry_run = self.dry_run == Some(true);

        if !dry_run {
            usage::catch_up(&scope, self.all_namespaces == Some(true)).await?;
        }
        let mut pruned = Pruned::default();
        let mut walk = Walk::new(&scope, self.all_namespaces == Some(true));
        while let Some(mut places) = walk.next_page().await? {
            if let Some(cutoff) = delete {
                places = delete_ended(&scope, places, cutoff, dry_run, &mut pruned).await?;
            }
            let keys: Vec<Hash> = places.iter().map(|place| place.key).collect();
            for (records, cutoff, count) in [
                (Records::Keys, old_keys, &mut pruned.keys_forgotten),
                (Records::Turns, old_turns, &mut pruned.turns_forgotten),
                (Records::Deliveries, old_deliveries, &mut pruned.deliveries_forgotten),
            ] {
                if let Some(cutoff) = cutoff {
                    *count += records.forget(&scope, keys.clone(), cutoff, dry_run).await?;
                }
            }
            let media = media::upkeep::prune(&scope, &places, now, dry_run).await?;
            pruned.media_moved += media.moved;
            pruned.uploads_erased += media.uploads;
            let compressed = match dry_run {
                true => compress::count(&scope, keys, compress).await?,
                false => compress::compress(&scope, keys, compress).await?,
            };
            pruned.messages_compressed += compressed.messages;
            pruned.bytes_compressed += compressed.bytes;
        }
        if let Some(cutoff) = old_keys {
            pruned.keys_forgotten +=
                forget_stray_keys(&scope, self.all_namespaces == Some(true), cutoff, dry_run).await?;
        }
        if !dry_run {
            unfinished_fork::discard_abandoned(&scope, self.all_namespaces == Some(true)).await?;
            replies::forget_ended(&scope.engine).await?;
            pruned.bytes_freed = Vacuum::new().run(scope).await?;
        }
        Ok(pruned)
    }
}

fn cutoff(now: Time, name: &str, days: f64) -> Result<Time> {
    let age = Seconds::try_from(days * 86_400.0);
    age.map(|age| now.minus(age)).map_err(|_| Error::invalid(format!("{name} is {days}: give zero or more days")))
}
