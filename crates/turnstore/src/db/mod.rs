//! The private seam between the operations and a database.
//!
//! SQL is written once, as SQLite reads it, and the PostgreSQL driver translates it:
//! - A table is `main.name`. The driver puts the store's schema in place of `main`.
//! - Parameters are `?1`, `?2` and so on.
//! - `/*pg ... */` is text for PostgreSQL alone, such as `/*pg FOR UPDATE */`.
//! - Columns are `INTEGER` (64 bits; also times in milliseconds, and flags), `TEXT` (any text, in byte order) or
//!   `BLOB` (keys and JSON). Table definitions carry no `main.`.
//!
//! Round trips cost on PostgreSQL, so a statement without a result may wait for the next query or for the commit.

pub(crate) mod postgres;
pub(crate) mod private_file;
pub(crate) mod schema;
pub(crate) mod sqlite;
pub(crate) mod table;
mod value;

use std::cell::Cell;
use std::sync::Arc;

pub(crate) use value::{FromValue, Row, ToValue, Value, args, stored_as_text};

use crate::{Error, Result};

/// A database, with the threads that run transactions on it.
pub(crate) trait Database: Send + Sync {
    /// Queues a job and returns at once, unless the thread has offered to run it. The job is always finished, exactly once.
    fn submit(&self, access: Access, job: Box<dyn Job>);

    /// Finishes the queued jobs and closes the connections. Later jobs finish with `unavailable`.
    fn close(&self);
}

/// The jobs that a database may run on the thread that submits them, which saves waking two threads for each.
#[derive(Clone, Copy)]
enum Offer {
    None,
    /// Reads, and brief writes that need not wait for another process.
    Quick,
    Any,
}

thread_local!(static OFFER: Cell<Offer> = const { Cell::new(Offer::None) });

fn offering<T>(offer: Offer, work: impl FnOnce() -> T) -> T {
    struct Restore(Offer);
    impl Drop for Restore {
        fn drop(&mut self) {
            OFFER.set(self.0);
        }
    }
    let _restore = Restore(OFFER.replace(offer));
    work()
}

/// Blocks on a future. A database may run its jobs on this thread.
pub(crate) fn block_on<T>(future: impl Future<Output = T>) -> T {
    offering(Offer::Any, || pollster::block_on(future))
}

/// Lets SQLite run the reads and appends that `poll` starts on this thread, unless they would wait for a lock. It is
/// for a caller that blocks, and yet must notice a signal.
pub fn running_quick_jobs<T>(poll: impl FnOnce() -> T) -> T {
    offering(Offer::Quick, poll)
}

/// What a job finishes with once the store is closed.
pub(crate) fn closed() -> Error {
    Error::unavailable("the store is closed")
}

/// The kind of transaction that a job needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    /// Reads of one snapshot.
    Read,
    /// An atomic, durable change. It is alone on SQLite, and `READ COMMITTED` under its own locks on PostgreSQL.
    Write,
    /// A short `Write` that begins with [`Tx::lock`] and, as a rule, reads nothing once it has written.
    /// On PostgreSQL, those that arrive together share their round trips and their commit.
    Brief,
    /// No transaction, for statements that cannot run in one. On SQLite no write of this process runs beside it.
    Bare,
}

/// The work of one transaction.
pub(crate) trait Job: Send {
    /// Does the work and keeps its result. An error rolls it back. It may be run again, as after a deadlock.
    fn run(&mut self, tx: &mut dyn Tx) -> Result<()>;

    /// Hands over the result: `Ok` only once the last run has committed.
    fn finish(self: Box<Self>, outcome: Result<()>);
}

/// Which database a transaction is on, for the few statements that cannot be shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Sqlite,
    Postgres,
}

/// A statement with its parameters.
pub(crate) type Query<'a> = (&'a str, &'a [Value<'a>]);

/// Milliseconds since the Unix epoch. Tests inject one in place of the database's.
pub(crate) type Clock = Arc<dyn Fn() -> i64 + Send + Sync>;

/// An open transaction.
pub(crate) trait Tx {
    fn dialect(&self) -> Dialect;

    /// The database's time in milliseconds, the same all through the job. It costs no round trip after a query.
    fn now(&mut self) -> Result<i64>;

    /// Runs a statement, at the latest before the next query or the commit, which may then report its error.
    fn execute(&mut self, sql: &str, args: &[Value<'_>]) -> Result<()>;

    /// Runs the queries in order, in one round trip.
    fn query_many(&mut self, queries: &[Query<'_>]) -> Result<Vec<Vec<Row>>>;

    /// Locks the row that a query selects or, while there is none, its key. Gives its rows, then those of `then`.
    fn lock(&mut self, _key: &[u8], row: Query<'_>, then: &[Query<'_>]) -> Result<Vec<Vec<Row>>> {
        self.query_many(&[&[row], then].concat())
    }

    /// Runs table definitions, separated by semicolons.
    fn define(&mut self, script: &str) -> Result<()>;

    /// The names of the store's tables.
    fn tables(&mut self) -> Result<Vec<String>>;

    /// Keeps other migrations out until the transaction ends, and then gives the names of the store's tables.
    fn lock_schema(&mut self) -> Result<Vec<String>>;

    /// Clears the database's own log of what was deleted, now or once its readers have ended. It needs [`Access::Bare`].
    fn erase_log(&mut self) -> Result<()> {
        Ok(())
    }
}

impl dyn Tx + '_ {
    /// Runs the queries in order, in one round trip, and gives the rows of each.
    pub fn pipeline<const N: usize>(&mut self, queries: [Query<'_>; N]) -> Result<[Vec<Row>; N]> {
        let mut results = self.query_many(&queries)?.into_iter();
        Ok(std::array::from_fn(|_| results.next().unwrap_or_default()))
    }

    pub fn rows(&mut self, sql: &str, args: &[Value<'_>]) -> Result<Vec<Row>> {
        self.pipeline([(sql, args)]).map(|[rows]| rows)
    }

    /// The first row.
    pub fn row(&mut self, sql: &str, args: &[Value<'_>]) -> Result<Option<Row>> {
        Ok(self.rows(sql, args)?.into_iter().next())
    }

    /// The first column of the first row; `None` if there is no row or it is null.
    pub fn value<T: FromValue>(&mut self, sql: &str, args: &[Value<'_>]) -> Result<Option<T>> {
        self.row(sql, args)?.map_or(Ok(None), |mut row| row.take())
    }

    /// Every row, read by `read`.
    pub fn list<T>(&mut self, sql: &str, args: &[Value<'_>], read: impl FnMut(Row) -> Result<T>) -> Result<Vec<T>> {
        self.rows(sql, args)?.into_iter().map(read).collect()
    }
}
