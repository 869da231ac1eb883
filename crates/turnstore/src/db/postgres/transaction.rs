//! One run of a job, in as few round trips as its queries allow.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::config::Config;
use super::connection::Connection;
use super::failure::{Cause, Failure};
use super::sql;
use crate::db::{Access, Dialect, Job, Query, Row, Tx, Value, args};
use crate::{Error, Result};

/// How many timeouts the server may be silent for while it builds an index or vacuums.
const MAINTENANCE_TIMEOUTS: u32 = 120;
const ADVISORY_LOCK: &str = "SELECT pg_advisory_xact_lock(?1)";

/// Runs the job, and commits it if it writes. The caller rolls back whatever is left.
pub(super) fn run(
    connection: &mut Connection,
    config: &Config,
    access: Access,
    job: &mut dyn Job,
) -> Result<(), Failure> {
    let mut tx = Transaction::new(connection, config, access);
    let outcome = run_job(job, &mut tx);
    // The server has aborted the transaction, whatever the job made of the error.
    if let Some(failure) = tx.failure {
        return Err(failure);
    }
    outcome?;
    tx.commit()
}

/// A bug in one job must not cost the pool a thread.
pub(super) fn run_job(job: &mut dyn Job, tx: &mut dyn Tx) -> Result<()> {
    catch_unwind(AssertUnwindSafe(|| job.run(tx)))
        .unwrap_or_else(|_| Err(Error::unavailable("a bug in turnstore stopped the operation")))
}

pub(super) struct Transaction<'a> {
    pub connection: &'a mut Connection,
    config: &'a Config,
    access: Access,
    /// `BEGIN` is queued or sent.
    begun: bool,
    now: Option<i64>,
    failure: Option<Failure>,
}

impl<'a> Transaction<'a> {
    pub fn new(connection: &'a mut Connection, config: &'a Config, access: Access) -> Self {
        connection.set_patience(config.timeout * if access == Access::Bare { MAINTENANCE_TIMEOUTS } else { 1 });
        Self { connection, config, access, begun: false, now: None, failure: None }
    }

    pub fn commit(mut self) -> Result<(), Failure> {
        if self.begun && matches!(self.access, Access::Write | Access::Brief) {
            self.connection.execute("COMMIT", &[])?;
            self.send_for_good().map_err(|failure| failure.at("PostgreSQL"))?;
        }
        Ok(())
    }

    /// Does a part of the job. After one failure, every part fails.
    fn step<T>(&mut self, part: impl FnOnce(&mut Self) -> Result<T, Failure>) -> Result<T> {
        if let Some(failure) = &self.failure {
            return Err(failure.error.clone());
        }
        let outcome = self.begin().map_err(Failure::from).and_then(|()| part(self));
        outcome.map_err(|failure| self.failure.insert(failure.at("PostgreSQL")).error.clone())
    }

    pub fn begin(&mut self) -> Result<()> {
        match (std::mem::replace(&mut self.begun, true), self.access) {
            (false, Access::Read) => self.connection.begin("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"),
            (false, Access::Write | Access::Brief) => self.connection.begin("BEGIN ISOLATION LEVEL READ COMMITTED"),
            _ => Ok(()),
        }
    }

    fn send(&mut self) -> Result<Vec<Vec<Row>>, Failure> {
        if self.access == Access::Bare { self.send_for_good() } else { self.connection.send() }
    }

    /// Sends a batch that commits. If its answer is lost the outcome is unknown, so the job must not run again.
    fn send_for_good(&mut self) -> Result<Vec<Vec<Row>>, Failure> {
        if !self.connection.in_transaction() {
            self.connection.check_alive()?;
        }
        self.connection.send().map_err(|failure| match failure.cause {
            Cause::Connection => Failure {
                error: Error::unavailable(format!("{}; the write may have been committed", failure.error)),
                cause: Cause::InDoubt,
            },
            _ => failure,
        })
    }

    /// Advisory locks belong to the whole database, so their numbers depend on the schema.
    fn lock_number(&self, key: &[u8]) -> i64 {
        let hash =
            blake3::derive_key("turnstore advisory lock", &[self.config.schema.name().as_bytes(), &[0], key].concat());
        i64::from_le_bytes(std::array::from_fn(|index| hash[index]))
    }

    fn tables_after(&mut self, first: Option<Query<'_>>) -> Result<Vec<String>> {
        let schema = self.config.schema.name();
        let tables = "SELECT relname FROM pg_catalog.pg_class JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace \
                      WHERE nspname = ?1 AND relkind IN ('r', 'p') ORDER BY relname";
        let name = [Value::Text(schema.into())];
        let queries: Vec<_> = first.into_iter().chain([(tables, name.as_slice())]).collect();
        self.query_many(&queries)?.pop().into_iter().flatten().map(|mut row| row.take()).collect()
    }
}

impl Tx for Transaction<'_> {
    fn dialect(&self) -> Dialect {
        Dialect::Postgres
    }

    fn now(&mut self) -> Result<i64> {
        if let Some(clock) = &self.config.clock {
            return Ok(*self.now.get_or_insert_with(|| clock()));
        }
        if self.now.is_none() {
            self.query_many(&[])?;
        }
        self.now.ok_or_else(|| Failure::unexpected_message().error)
    }

    fn execute(&mut self, sql: &str, args: &[Value<'_>]) -> Result<()> {
        self.step(|tx| {
            tx.connection.execute(sql, args)?;
            if tx.access == Access::Bare || tx.connection.is_full() {
                tx.send()?;
            }
            Ok(())
        })
    }

    fn query_many(&mut self, queries: &[Query<'_>]) -> Result<Vec<Vec<Row>>> {
        self.step(|tx| {
            let mut results = Vec::new();
            for (sql, args) in queries {
                if tx.connection.is_full() {
                    results.extend(tx.send()?);
                }
                tx.connection.query(sql, args)?;
            }
            if tx.now.is_some() || tx.config.clock.is_some() {
                results.extend(tx.send()?);
                return Ok(results);
            }
            // Last, so that the time spent waiting for a lock is not in the past.
            tx.connection.query("SELECT clock_timestamp()", &[])?;
            results.extend(tx.send()?);
            tx.now = results.pop().into_iter().flatten().next().map(|mut row| row.take()).transpose()?;
            Ok(results)
        })
    }

    fn lock(&mut self, key: &[u8], row: Query<'_>, then: &[Query<'_>]) -> Result<Vec<Vec<Row>>> {
        let (locking, earlier_now) = (format!("{} FOR UPDATE", row.0), self.now);
        let queries = [&[(locking.as_str(), row.1)], then].concat();
        let found = self.query_many(&queries)?;
        if found.first().is_some_and(|rows| !rows.is_empty()) {
            return Ok(found);
        }
        // Whoever makes the row holds this lock, so the second look is final.
        self.now = earlier_now;
        self.execute(ADVISORY_LOCK, args![self.lock_number(key)])?;
        self.query_many(&queries)
    }

    fn define(&mut self, script: &str) -> Result<()> {
        let (config, name) = (self.config, self.config.schema.name());
        let find = "SELECT 1 FROM pg_catalog.pg_namespace WHERE nspname = ?1";
        let exists = (self as &mut dyn Tx).row(find, args![name])?.is_some();
        let schema = sql::quote(name);
        // Even `IF NOT EXISTS` needs the right to create schemas, which the owner of a ready-made one may lack.
        let create = if exists { String::new() } else { format!("CREATE SCHEMA {schema};") };
        let script = format!("{create} SET LOCAL search_path = {schema}; {}", sql::definitions(script, name));
        self.connection.set_patience(config.timeout * MAINTENANCE_TIMEOUTS);
        self.step(|tx| tx.connection.run_script(&script))
    }

    fn lock_schema(&mut self) -> Result<Vec<String>> {
        let number = self.lock_number(&[]);
        self.tables_after(Some((ADVISORY_LOCK, args![number])))
    }

    fn tables(&mut self) -> Result<Vec<String>> {
        self.tables_after(None)
    }
}
