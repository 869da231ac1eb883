//! The settings and limits of a server.

use std::fmt;
use std::time::Duration;

use turnstore_context::limits::BATCH_BYTES;

/// How to serve a store.
#[derive(Clone)]
pub struct Config {
    pub(crate) admin_key: Option<String>,
    pub(crate) origins: Vec<String>,
    pub(crate) max_body: usize,
    pub(crate) max_connections: usize,
    pub(crate) max_streams: usize,
    pub(crate) max_wait: Duration,
    pub(crate) client_timeout: Duration,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            admin_key: None,
            origins: Vec::new(),
            max_body: BATCH_BYTES,
            max_connections: 4096,
            max_streams: 2048,
            max_wait: Duration::from_secs(300),
            client_timeout: Duration::from_secs(30),
        }
    }
}

impl Config {
    /// A key that may do everything, in every namespace. The store's own keys work with or without one.
    pub fn admin_key(self, key: impl Into<String>) -> Self {
        Self { admin_key: Some(key.into()), ..self }
    }

    /// Lets the pages of an origin, such as `https://app.example.com`, call the API. None may unless named.
    pub fn allow_origin(mut self, origin: impl Into<String>) -> Self {
        self.origins.push(origin.into());
        self
    }

    /// The most bytes in a request's body: 256 MiB unless set. All bodies together may hold twice that, and
    /// so may all the answers that clients have yet to read.
    pub fn max_body(self, bytes: usize) -> Self {
        Self { max_body: bytes, ..self }
    }

    /// The most open connections: 4,096 unless set.
    pub fn max_connections(self, count: usize) -> Self {
        Self { max_connections: count, ..self }
    }

    /// The most event streams and long polls at once: 2,048 unless set.
    pub fn max_streams(self, count: usize) -> Self {
        Self { max_streams: count, ..self }
    }

    /// What a longer `wait` is cut to: 5 minutes unless set.
    pub fn max_wait(self, wait: Duration) -> Self {
        Self { max_wait: wait, ..self }
    }

    /// How long a client may stay idle, or stall in sending or reading: 30 s unless set.
    pub fn client_timeout(self, timeout: Duration) -> Self {
        Self { client_timeout: timeout, ..self }
    }
}

impl fmt::Debug for Config {
    // The key stays out of logs.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Config").field("origins", &self.origins).finish_non_exhaustive()
    }
}
