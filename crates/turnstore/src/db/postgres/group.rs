//! Brief writes that share one transaction: its round trips, and its commit.
//!
//! A job is a plain function and cannot pause. So when one asks something new, its run is stopped and the question
//! queued. Once the questions of all have been answered in one round trip, each runs again with its answers so far.
//! A job that would wait for a lock, asks after it has written or fills the queue is sent to run alone.

use super::config::Config;
use super::connection::Connection;
use super::failure::{Cause, Failure};
use super::transaction::{Transaction, run_job};
use crate::db::{Access, Dialect, Job, Query, Row, Tx, Value};
use crate::{Error, Result};

/// What became of a member.
pub(super) enum Fate {
    Finished(Result<()>),
    /// Nothing of it was committed, and it must run by itself.
    Alone,
}

/// Runs and commits the jobs, and gives the fate of each. The caller rolls back whatever is left.
pub(super) fn run(connection: &mut Connection, config: &Config, jobs: Vec<&mut dyn Job>) -> Vec<Fate> {
    let mut members: Vec<_> = jobs.into_iter().map(|job| Member { job, asked: Vec::new(), fate: None }).collect();
    let outcome = run_members(Transaction::new(connection, config, Access::Brief), &mut members);
    let fate = |member: Member<'_>| match (&outcome, member.fate) {
        (Ok(()), Some(fate)) => fate,
        (Err(failure), Some(Fate::Finished(Ok(())))) if failure.cause == Cause::InDoubt => {
            Fate::Finished(Err(failure.error.clone()))
        }
        // Alone, the one that is at fault fails and the others do not.
        _ => Fate::Alone,
    };
    members.into_iter().map(fate).collect()
}

fn run_members(mut tx: Transaction<'_>, members: &mut [Member<'_>]) -> Result<(), Failure> {
    tx.begin()?;
    let (mut locked, mut now) = (Vec::new(), None);
    loop {
        for member in members.iter_mut().filter(|member| member.fate.is_none()) {
            member.advance(tx.connection, &mut locked, now);
        }
        if members.iter().all(|member| member.fate.is_some()) {
            return tx.commit();
        }
        let mut results = tx.query_many(&[])?.into_iter();
        now = Some(tx.now()?);
        members.iter_mut().filter(|member| member.fate.is_none()).for_each(|member| member.hear(&mut results));
    }
}

struct Member<'a> {
    job: &'a mut dyn Job,
    /// The first is its lock.
    asked: Vec<Question>,
    fate: Option<Fate>,
}

struct Question {
    queries: Vec<(String, Vec<Value<'static>>)>,
    answer: Vec<Vec<Row>>,
}

impl Member<'_> {
    /// Runs the job up to its next question, or to its end. Only that question, or its writes, stay queued.
    fn advance(&mut self, connection: &mut Connection, locked: &mut Vec<Vec<u8>>, now: Option<i64>) {
        let start = connection.mark();
        let mut replay = Replay { connection, locked, now, asked: &mut self.asked, position: 0, stage: Stage::Reading };
        let outcome = run_job(self.job, &mut replay);
        self.fate = match replay.stage {
            Stage::Asking => None,
            Stage::Unfit => Some(Fate::Alone),
            Stage::Reading | Stage::Writing => Some(Fate::Finished(outcome)),
        };
        if matches!(self.fate, Some(Fate::Alone | Fate::Finished(Err(_)))) {
            connection.rewind(start);
        }
    }

    fn hear(&mut self, results: &mut impl Iterator<Item = Vec<Row>>) {
        let is_lock = self.asked.len() == 1;
        let Some(question) = self.asked.last_mut() else { return };
        question.answer = results.take(question.queries.len()).collect();
        // The row is another transaction's, or is yet to be made.
        if is_lock && question.answer.first().is_none_or(Vec::is_empty) {
            self.fate = Some(Fate::Alone);
        }
    }
}

/// One run of a member.
struct Replay<'a> {
    connection: &'a mut Connection,
    /// The keys that members have asked to lock.
    locked: &'a mut Vec<Vec<u8>>,
    now: Option<i64>,
    asked: &'a mut Vec<Question>,
    position: usize,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Reading,
    Writing,
    /// Stopped at a new question.
    Asking,
    /// Stopped at something that it cannot do in a group.
    Unfit,
}

impl Replay<'_> {
    fn stop<T>(&mut self, why: Stage) -> Result<T> {
        self.stage = why;
        Err(Error::unavailable("the run was stopped"))
    }

    fn ask(&mut self, queries: &[Query<'_>]) -> Result<Vec<Vec<Row>>> {
        if self.stage != Stage::Reading {
            return self.stop(Stage::Unfit);
        }
        if let Some(earlier) = self.asked.get(self.position) {
            self.position += 1;
            let same = earlier.queries.iter().map(|(sql, args)| (&sql[..], &args[..])).eq(queries.iter().copied());
            return if same { Ok(earlier.answer.clone()) } else { self.stop(Stage::Unfit) };
        }
        if queries.iter().any(|(sql, args)| self.connection.is_full() || self.connection.query(sql, args).is_err()) {
            return self.stop(Stage::Unfit);
        }
        let queries = queries.iter().map(|(sql, args)| (sql.to_string(), args.iter().map(Value::owned).collect()));
        self.asked.push(Question { queries: queries.collect(), answer: Vec::new() });
        self.stop(Stage::Asking)
    }
}

impl Tx for Replay<'_> {
    fn dialect(&self) -> Dialect {
        Dialect::Postgres
    }

    fn now(&mut self) -> Result<i64> {
        self.now.map_or_else(|| self.stop(Stage::Unfit), Ok)
    }

    fn execute(&mut self, sql: &str, args: &[Value<'_>]) -> Result<()> {
        let may_write = self.position > 0 && matches!(self.stage, Stage::Reading | Stage::Writing);
        if !may_write || self.connection.is_full() || self.connection.execute(sql, args).is_err() {
            return self.stop(Stage::Unfit);
        }
        self.stage = Stage::Writing;
        Ok(())
    }

    fn query_many(&mut self, queries: &[Query<'_>]) -> Result<Vec<Vec<Row>>> {
        if self.position == 0 { self.stop(Stage::Unfit) } else { self.ask(queries) }
    }

    fn lock(&mut self, key: &[u8], row: Query<'_>, then: &[Query<'_>]) -> Result<Vec<Vec<Row>>> {
        let is_new = self.asked.is_empty();
        // Members share their locks, so the server would not keep two of them apart.
        if self.position > 0 || (is_new && self.locked.iter().any(|other| other == key)) {
            return self.stop(Stage::Unfit);
        }
        if is_new {
            self.locked.push(key.to_vec());
        }
        self.ask(&[&[(format!("{} FOR UPDATE SKIP LOCKED", row.0).as_str(), row.1)], then].concat())
    }

    fn define(&mut self, _: &str) -> Result<()> {
        self.stop(Stage::Unfit)
    }

    fn tables(&mut self) -> Result<Vec<String>> {
        self.stop(Stage::Unfit)
    }

    fn lock_schema(&mut self) -> Result<Vec<String>> {
        self.stop(Stage::Unfit)
    }
}
