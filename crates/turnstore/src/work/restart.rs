//! Ending the leases that a worker held before it restarted.

use crate::Result;
use crate::db::args;
use crate::kernel::ids::Place;
use crate::kernel::operation::{Scope, operation};
use crate::work::{outbox, turns};

operation! {
    /// Ends the leases held under a worker's name, as if they had run out, and counts them.
    /// A restarted worker calls it first, so that its turns and deliveries need not wait.
    write Store => end_leases(
        /// The name that the worker claimed under.
        worker: String
    ) -> u64;
    EndLeases {
        /// In every namespace, not only this one.
        all_namespaces: bool,
    }
}

impl EndLeases {
    async fn run(self, scope: Scope) -> Result<u64> {
        let (worker, everywhere) = (self.worker.clone(), self.all_namespaces == Some(true));
        let held = scope.read(move |tx, place| {
            tx.list(
                "SELECT namespace, conversation_id FROM main.turns
                WHERE state = 'running' AND worker = ?1 AND (?3 = 1 OR namespace = ?2)
                UNION SELECT namespace, conversation_id FROM main.deliveries
                WHERE state = 'sending' AND worker = ?1 AND (?3 = 1 OR namespace = ?2)",
                args![worker, place.namespace, everywhere],
                |mut row| Ok(Place::new(row.take()?, row.take()?)),
            )
        });
        let mut ended = 0;
        for place in held.await? {
            let worker = self.worker.clone();
            let end = scope.change_at(
                place,
                Box::new(move |chat| Ok(turns::evict(chat, &worker)? + outbox::evict(chat, &worker)?)),
            );
            ended += end.await?;
        }
        Ok(ended)
    }
}
