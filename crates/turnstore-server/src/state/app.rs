//! The store, the settings and the limits of a running server.

use tokio_util::sync::CancellationToken;
use turnstore::{Error, Result, Store};

use super::answers::Answers;
use super::frames::Frames;
use super::keys::Keys;
use super::metrics::Metrics;
use super::quota::Quota;
use crate::base::Config;

pub(crate) struct App {
    pub store: Store,
    pub config: Config,
    pub keys: Keys,
    pub metrics: Metrics,
    pub connections: Quota,
    pub streams: Quota,
    pub body_bytes: Quota,
    pub answers: Answers,
    pub frames: Frames,
    pub stopping: CancellationToken,
}

impl App {
    pub fn new(store: Store, config: Config) -> Result<Self> {
        Ok(Self {
            keys: Keys::new(store.clone(), config.admin_key.as_deref())?,
            metrics: Metrics::default(),
            connections: Quota::new(config.max_connections, "connections"),
            streams: Quota::new(config.max_streams, "event streams and long polls"),
            body_bytes: Quota::new(config.max_body.saturating_mul(2), "bytes of request bodies"),
            answers: Answers::new(config.max_body.saturating_mul(2), config.client_timeout),
            frames: Frames::default(),
            stopping: CancellationToken::new(),
            store,
            config,
        })
    }

    /// The metrics, in Prometheus's text format.
    pub fn report(&self) -> String {
        self.metrics.report(&[
            ("connections", "Open connections.", self.connections.used()),
            ("streams", "Open event streams and long polls.", self.streams.used()),
            ("body_bytes", "Bytes of request bodies in memory.", self.body_bytes.used()),
            ("answer_bytes", "Bytes of large answers that clients have yet to read.", self.answers.held()),
        ])
    }

    /// Waits for something, unless the key is revoked or the server stops first.
    pub async fn while_allowed<T>(&self, secret: &str, waiting: impl Future<Output = Result<T>>) -> Result<T> {
        tokio::select! {
            biased;
            outcome = waiting => outcome,
            error = self.keys.revoked(secret) => Err(error),
            () = self.stopping.cancelled() => Err(Error::unavailable("the server is shutting down")),
        }
    }
}
