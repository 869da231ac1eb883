//! The frames of the latest events. Streams want the same one at the same time, so it is read and held only once.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use parking_lot::Mutex;
use tokio::sync::OnceCell;
use turnstore::Result;

use crate::base::Sight;

const MOST_FRAMES: usize = 32;
/// A frame shows messages as they were when it was made.
const LIFETIME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Frames(Mutex<VecDeque<Frame>>);

struct Frame {
    namespace: String,
    cursor: u64,
    sight: Option<Sight>,
    begun: Instant,
    bytes: Arc<OnceCell<Bytes>>,
}

impl Frames {
    /// The frame of an event. `make` runs only if no other stream with the same sight has just made it, or is making it.
    pub async fn get(
        &self,
        namespace: &str,
        cursor: u64,
        sight: Option<Sight>,
        make: impl Future<Output = Result<Bytes>>,
    ) -> Result<Bytes> {
        self.cell(namespace, cursor, sight).get_or_try_init(|| make).await.cloned()
    }

    fn cell(&self, namespace: &str, cursor: u64, sight: Option<Sight>) -> Arc<OnceCell<Bytes>> {
        let mut frames = self.0.lock();
        frames.retain(|frame| frame.begun.elapsed() < LIFETIME || !frame.bytes.initialized());
        if let Some(frame) =
            frames.iter().find(|frame| (frame.cursor, &*frame.namespace, frame.sight) == (cursor, namespace, sight))
        {
            return frame.bytes.clone();
        }
        frames.truncate(MOST_FRAMES - 1);
        let frame =
            Frame { namespace: namespace.to_owned(), cursor, sight, begun: Instant::now(), bytes: Arc::default() };
        frames.push_front_mut(frame).bytes.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn streams_that_ask_together_share_a_frame_within_their_namespace() {
        let frames = Frames::default();
        let get = |namespace, cursor, text: &'static str| {
            frames.get(namespace, cursor, None, async move {
                tokio::task::yield_now().await;
                Ok(text.into())
            })
        };
        let all = [get("a", 1, "first"), get("a", 1, "again"), get("b", 1, "other"), get("a", 2, "next")];
        assert_eq!(futures_util::future::try_join_all(all).await.unwrap(), ["first", "first", "other", "next"]);
    }
}
