//! The PostgreSQL driver: a pool of threads, each with one connection.
//!
//! It speaks the wire protocol itself, on `postgres-protocol`, so that a whole batch of statements, new ones too,
//! costs one write and one round trip. Through a pooler nothing outlives a transaction.
//!
//! What shared SQL should know:
//! - A parameter has the type of its value: `BIGINT`, `DOUBLE PRECISION`, `TEXT` or `BYTEA`. A null one becomes the
//!   word `NULL`. A parameter may be used twice or not at all, and `(?2 IS NULL OR x = ?2)` can use an index.
//! - `INTEGER` has 32 bits outside table definitions. Functions such as `substr` want `CAST(?1 AS INTEGER)`.
//! - Plans do not depend on the parameters' values, so spell out the condition of a partial index.
//! - `TEXT` is stored escaped (see [`codec`]). It keeps its order and its prefixes, but not its length.

mod certificate;
mod codec;
mod config;
mod connection;
mod failure;
mod group;
mod login;
mod pool;
mod queue;
mod schema;
mod sql;
#[cfg(test)]
mod tests;
mod tls;
mod transaction;
mod url;
mod verifier;
mod wire;

use std::time::Duration;

use super::{Clock, Database};
use crate::Result;

/// The settings that do not come from the URL.
pub(crate) struct PostgresOptions {
    /// The schema of the store's tables. Without one it is the URL's `schema=`, or else `turnstore`.
    pub schema: Option<String>,
    /// Whether a commit waits for the disk even where the database is set not to.
    pub sync_commits: bool,
    /// The most connections.
    pub pool_size: usize,
    /// The longest wait for a connection, for a lock, or for the server to answer.
    pub timeout: Duration,
    pub clock: Option<Clock>,
}

/// Checks the URL. Threads and connections are made as jobs need them.
pub(crate) fn open(url: &str, options: PostgresOptions) -> Result<Box<dyn Database>> {
    let config = config::Config::new(url, options, |name| std::env::var(name).ok())?;
    Ok(Box::new(pool::Pool::new(config)))
}
