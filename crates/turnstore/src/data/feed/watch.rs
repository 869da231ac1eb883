//! One watcher for each namespace that somebody follows, so that a thousand idle readers cost one poll.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::broadcast;

use crate::Result;
use crate::db::args;
use crate::kernel::engine::{Engine, Topic};
use crate::kernel::events::{last_position, number};
use crate::kernel::ids::{Hash, Place};

/// How many advances a reader may fall behind before it has to look for itself.
const BACKLOG: usize = 64;

#[derive(Default)]
struct Watchers(Mutex<HashMap<String, broadcast::Sender<Arc<Advance>>>>);

/// The events after position `from`, up to `to`, belong to these conversations.
struct Advance {
    from: u64,
    to: u64,
    conversations: HashSet<Hash>,
}

pub(super) struct Subscription(broadcast::Receiver<Arc<Advance>>);

impl Subscription {
    /// Take it before reading, so that nothing falls between the two.
    pub fn new(engine: &Arc<Engine>, namespace: &str) -> Self {
        let watchers = engine.shared::<Watchers>();
        let mut watchers = watchers.0.lock();
        let sender = watchers.entry(namespace.to_owned()).or_insert_with(|| {
            engine.background.spawn(watch(engine.clone(), namespace.to_owned()));
            broadcast::Sender::new(BACKLOG)
        });
        Self(sender.subscribe())
    }

    /// Waits until there may be events for `place` after the cursor, and moves the cursor past those of others.
    pub async fn advance(&mut self, place: &Place, cursor: &mut u64) {
        while let Ok(advance) = self.0.recv().await {
            let concerns = place.conversation.is_none() || advance.conversations.contains(&place.key);
            if advance.to > *cursor && (concerns || advance.from > *cursor) {
                return;
            }
            *cursor = advance.to.max(*cursor);
        }
    }
}

async fn watch(engine: Arc<Engine>, namespace: String) {
    let mut position = None;
    loop {
        let committed = engine.signals.next(Topic::Events);
        let advance = look(&engine, &namespace, position).await;
        {
            let watchers = engine.shared::<Watchers>();
            let mut watchers = watchers.0.lock();
            match (watchers.get(&namespace).filter(|sender| sender.receiver_count() > 0), advance) {
                (Some(sender), Ok(Some(advance))) => {
                    position = Some(advance.to);
                    let _ = sender.send(Arc::new(advance));
                }
                (Some(_), Ok(None)) if engine.background.check_open().is_ok() => {}
                // After an error the readers wake, and meet it themselves.
                _ => return drop(watchers.remove(&namespace)),
            }
        }
        let _ = engine.pause(committed, Duration::MAX).await;
    }
}

async fn look(engine: &Engine, namespace: &str, after: Option<u64>) -> Result<Option<Advance>> {
    number(engine, namespace).await?;
    let namespace = namespace.to_owned();
    let read = engine.read(move |tx| {
        let Some(after) = after else {
            let position = last_position(tx, &namespace)?;
            return Ok(Some(Advance { from: position, to: position, conversations: HashSet::new() }));
        };
        let sql =
            "SELECT position, conversation FROM main.events WHERE namespace = ?1 AND position > ?2 ORDER BY position";
        let events: Vec<(u64, Hash)> =
            tx.list(sql, args![namespace, after], |mut row| Ok((row.take()?, row.take()?)))?;
        let conversations = events.iter().map(|(_, key)| *key).collect();
        Ok(events.first().zip(events.last()).map(|(first, last)| Advance {
            from: first.0 - 1,
            to: last.0,
            conversations,
        }))
    });
    read.await
}
