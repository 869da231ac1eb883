//! A write that checks the store's format version and rules, at no cost of a round trip.

use super::rules::{KnownRules, Rules, STORED};
use crate::Result;
use crate::db::{Dialect, Query, Row, Tx, Value};

/// Adds the check to the first queries of a transaction.
pub(super) struct Checked<'a> {
    tx: &'a mut dyn Tx,
    rules: &'a KnownRules,
    call_generation: Option<u64>,
    /// None until the check has been made.
    outcome: Option<Result<()>>,
}

impl<'a> Checked<'a> {
    pub fn begin(tx: &'a mut dyn Tx, rules: &'a KnownRules, call_generation: Option<u64>) -> Result<Self> {
        let mut checked = Self { tx, rules, call_generation, outcome: None };
        if checked.dialect() == Dialect::Sqlite {
            checked.ensure()?;
        }
        Ok(checked)
    }

    /// Makes the check, unless a query has carried it.
    pub fn ensure(&mut self) -> Result<()> {
        self.outcome.clone().unwrap_or_else(|| self.query_many(&[]).map(drop))
    }

    fn carry(
        &mut self,
        queries: &[Query<'_>],
        ask: impl FnOnce(&mut dyn Tx, &[Query<'_>]) -> Result<Vec<Vec<Row>>>,
    ) -> Result<Vec<Vec<Row>>> {
        if let Some(outcome) = &self.outcome {
            return outcome.clone().and_then(|()| ask(self.tx, queries));
        }
        let mut results = ask(self.tx, &[queries, &[STORED]].concat())?;
        let stored = Rules::from_row(results.pop().and_then(|mut rows| rows.pop()));
        let outcome = stored.and_then(|stored| self.rules.follow(stored, self.call_generation));
        self.outcome.insert(outcome).clone().map(|()| results)
    }
}

impl Tx for Checked<'_> {
    fn dialect(&self) -> Dialect {
        self.tx.dialect()
    }

    fn now(&mut self) -> Result<i64> {
        self.ensure()?;
        self.tx.now()
    }

    fn execute(&mut self, sql: &str, args: &[Value<'_>]) -> Result<()> {
        self.tx.execute(sql, args)
    }

    fn query_many(&mut self, queries: &[Query<'_>]) -> Result<Vec<Vec<Row>>> {
        self.carry(queries, |tx, queries| tx.query_many(queries))
    }

    fn lock(&mut self, key: &[u8], row: Query<'_>, then: &[Query<'_>]) -> Result<Vec<Vec<Row>>> {
        self.carry(then, |tx, then| tx.lock(key, row, then))
    }

    fn define(&mut self, script: &str) -> Result<()> {
        self.tx.define(script)
    }

    fn tables(&mut self) -> Result<Vec<String>> {
        self.tx.tables()
    }

    fn lock_schema(&mut self) -> Result<Vec<String>> {
        self.tx.lock_schema()
    }
}
