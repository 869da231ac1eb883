//! The memory that answers take.
//!
//! An answer's size is not known until it is made, so only a few are made at once. A large one then counts against a
//! limit until its client has read it. One that finds no room is dropped, and made again when there is room: waiting
//! for that holds no memory, and is in the way of no small answer.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::body::Bytes;
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;
use turnstore::{Error, Json, Result};

/// How many answers are made at once in the server, for one namespace, and for one conversation.
const AT_ONCE: usize = 32;
const AT_ONCE_IN_NAMESPACE: usize = 8;
const AT_ONCE_IN_CONVERSATION: usize = 2;
/// A namespace may hold one of so many parts of the limit.
const PARTS: usize = 8;
/// An answer up to this size is bounded by the number of connections, as their buffers are.
const SMALL: usize = 64 << 10;

pub(crate) struct Answers {
    making: Arc<Semaphore>,
    making_in_namespace: Semaphores,
    making_in_conversation: Semaphores,
    limit: usize,
    bytes: Arc<Semaphore>,
    bytes_in_namespace: Semaphores,
    patience: Duration,
}

impl Answers {
    /// `limit` is in bytes, and `patience` is how long a read may wait for room.
    pub fn new(limit: usize, patience: Duration) -> Self {
        let limit = limit.clamp(PARTS, Semaphore::MAX_PERMITS.min(u32::MAX as usize));
        Self {
            making: Arc::new(Semaphore::new(AT_ONCE)),
            making_in_namespace: Semaphores::new(AT_ONCE_IN_NAMESPACE),
            making_in_conversation: Semaphores::new(AT_ONCE_IN_CONVERSATION),
            limit,
            bytes: Arc::new(Semaphore::new(limit)),
            bytes_in_namespace: Semaphores::new(limit / PARTS),
            patience,
        }
    }

    pub fn held(&self) -> usize {
        self.limit - self.bytes.available_permits()
    }

    /// The answer to a read, which may be made more than once.
    pub async fn read<A: Answer, F: Future<Output = Result<A>>>(
        &self,
        namespace: &str,
        conversation: Option<&str>,
        mut make: impl FnMut() -> F,
    ) -> Result<Bytes> {
        let mut reserved = None;
        loop {
            let answer = self.in_turn(namespace, conversation, make()).await?;
            let size = answer.bytes().len();
            // A conversation that is being written to has grown a little by the second try.
            let room = reserved.take().filter(|room: &Room| size <= room.size.saturating_mul(2));
            if let Some(room) = room.or_else(|| self.take_room(namespace, size)) {
                return Ok(Bytes::from_owner(Held { answer, _room: room }));
            }
            drop(answer);
            reserved = Some(timeout(self.patience, self.await_room(namespace, size)).await.map_err(|_| self.full())?);
        }
    }

    /// The answer to a long poll for events. It is refused if there is no room, and the client asks again.
    pub fn hold(&self, namespace: &str, answer: impl Answer) -> Result<Bytes> {
        let room = self.take_room(namespace, answer.bytes().len()).ok_or_else(|| self.full())?;
        Ok(Bytes::from_owner(Held { answer, _room: room }))
    }

    /// The answer to a write. The write has happened, so it is sent even if there is no room.
    pub fn hold_anyway(&self, namespace: &str, answer: impl Answer) -> Bytes {
        let room = self.take_room(namespace, answer.bytes().len()).unwrap_or_default();
        Bytes::from_owner(Held { answer, _room: room })
    }

    /// Runs a read once few enough others are running.
    pub async fn in_turn<T>(&self, namespace: &str, conversation: Option<&str>, read: impl Future<Output = T>) -> T {
        // The narrowest first, so that those who wait for one conversation take no other's place.
        let _conversation = match conversation {
            Some(id) => Some(acquire(self.making_in_conversation.get(&format!("{namespace}\0{id}")), 1).await),
            None => None,
        };
        let _namespace = acquire(self.making_in_namespace.get(namespace), 1).await;
        let _server = acquire(self.making.clone(), 1).await;
        read.await
    }

    /// An answer past a limit takes all of it, so that it goes alone.
    fn shares(&self, namespace: &str, size: usize) -> [(Arc<Semaphore>, u32); 2] {
        let own = size.min(self.bytes_in_namespace.permits);
        [(self.bytes_in_namespace.get(namespace), own as u32), (self.bytes.clone(), size.min(self.limit) as u32)]
    }

    fn take_room(&self, namespace: &str, size: usize) -> Option<Room> {
        if size <= SMALL {
            return Some(Room::default());
        }
        let permits = self.shares(namespace, size).map(|(free, count)| free.try_acquire_many_owned(count).ok());
        Some(Room { size, _permits: permits.into_iter().collect::<Option<_>>()? })
    }

    async fn await_room(&self, namespace: &str, size: usize) -> Room {
        let mut permits = Vec::new();
        for (free, count) in self.shares(namespace, size) {
            permits.push(acquire(free, count).await);
        }
        Room { size, _permits: permits }
    }

    fn full(&self) -> Error {
        let (all, own) = (self.limit, self.bytes_in_namespace.permits);
        Error::unavailable(format!(
            "the server is at its limit of {all} bytes of unread answers, or {own} for one namespace: try again, or ask for less"
        ))
    }
}

async fn acquire(free: Arc<Semaphore>, count: u32) -> OwnedSemaphorePermit {
    free.acquire_many_owned(count).await.expect("it is never closed")
}

/// What can be sent without a copy.
pub(crate) trait Answer: Send + 'static {
    fn bytes(&self) -> &[u8];
}

impl Answer for Json {
    fn bytes(&self) -> &[u8] {
        self.as_str().as_bytes()
    }
}

#[derive(Default)]
struct Room {
    size: usize,
    _permits: Vec<OwnedSemaphorePermit>,
}

/// An answer that gives its room back once the connection has written it.
struct Held<A> {
    answer: A,
    _room: Room,
}

impl<A: Answer> AsRef<[u8]> for Held<A> {
    fn as_ref(&self) -> &[u8] {
        self.answer.bytes()
    }
}

/// A semaphore for each name, kept only while it is in use.
struct Semaphores {
    permits: usize,
    by_name: Mutex<HashMap<String, Weak<Semaphore>>>,
}

impl Semaphores {
    fn new(permits: usize) -> Self {
        Self { permits, by_name: Mutex::default() }
    }

    fn get(&self, name: &str) -> Arc<Semaphore> {
        let mut by_name = self.by_name.lock();
        if let Some(semaphore) = by_name.get(name).and_then(Weak::upgrade) {
            return semaphore;
        }
        if by_name.len() == by_name.capacity() {
            by_name.retain(|_, semaphore| semaphore.strong_count() > 0);
        }
        let semaphore = Arc::new(Semaphore::new(self.permits));
        by_name.insert(name.to_owned(), Arc::downgrade(&semaphore));
        semaphore
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    fn large() -> Json {
        serde_json::json!("x".repeat(4 * SMALL)).into()
    }

    #[tokio::test]
    async fn a_read_that_finds_no_room_in_time_is_refused() {
        let answers = Answers::new(2 * SMALL, Duration::ZERO);
        let read = || answers.read("a", None, || async { Ok(large()) });
        let past_the_limit = read().await.unwrap();
        assert!(read().await.unwrap_err().message().contains("unread answers"));
        assert!(answers.hold("b", large()).is_err());
        assert_eq!(answers.hold_anyway("b", large()), past_the_limit);
        drop(past_the_limit);
        assert!(read().await.is_ok());
    }

    #[tokio::test]
    async fn only_a_few_answers_are_made_at_once() {
        let answers = Answers::new(SMALL, Duration::ZERO);
        for (namespaces, conversations, expected) in
            [(1, 1, AT_ONCE_IN_CONVERSATION), (1, 64, AT_ONCE_IN_NAMESPACE), (64, 1, AT_ONCE)]
        {
            let (now, most) = (AtomicUsize::new(0), AtomicUsize::new(0));
            let read = async |at: usize| {
                let work = async {
                    most.fetch_max(now.fetch_add(1, Ordering::Relaxed) + 1, Ordering::Relaxed);
                    tokio::task::yield_now().await;
                    now.fetch_sub(1, Ordering::Relaxed);
                };
                answers.in_turn(&(at % namespaces).to_string(), Some(&(at % conversations).to_string()), work).await;
            };
            tokio::task::unconstrained(futures_util::future::join_all((0..64).map(read))).await;
            assert_eq!(most.into_inner(), expected);
        }
    }
}
