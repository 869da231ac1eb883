//! Which schema holds the store's tables.
//!
//! In a Prisma URL, `schema=` names the application's own schema, whose migrations drop any table that they do not
//! know. So the store stays out of a URL's schema that is `public` or has other tables, unless it is there already.

use std::sync::OnceLock;

use super::connection::Connection;
use crate::db::{Row, args};
use crate::{Error, Result};

const DEFAULT: &str = "turnstore";
/// PostgreSQL would cut a longer name short, and two stores could then share a schema.
const MAX_NAME_BYTES: usize = 63;

pub(super) struct Schema {
    named: String,
    /// Where the store goes if the named one is an application's.
    beside: Option<String>,
    /// Which of the two it is, once a connection has looked.
    uses_named: OnceLock<bool>,
}

impl Schema {
    pub fn new(option: Option<String>, in_url: Option<String>) -> Result<Self> {
        let beside = in_url.as_deref().filter(|_| option.is_none()).map(|name| match name {
            "public" => DEFAULT.to_owned(),
            name => format!("{name}_{DEFAULT}"),
        });
        let named = option.or(in_url).unwrap_or_else(|| DEFAULT.into());
        let is_legal = |name: &String| {
            (1..=MAX_NAME_BYTES).contains(&name.len()) && !name.contains(char::is_control) && !name.starts_with("pg_")
        };
        if !is_legal(&named) {
            return Err(Error::invalid(format!(
                "a schema's name has 1 to {MAX_NAME_BYTES} bytes, no control characters, and does not begin with `pg_`"
            )));
        }
        Ok(Self { named, beside: beside.filter(is_legal), uses_named: OnceLock::new() })
    }

    pub fn name(&self) -> &str {
        self.beside.as_ref().filter(|_| self.uses_named.get() == Some(&false)).unwrap_or(&self.named)
    }

    /// Queues the query whose row [`choose`](Self::choose) needs, unless there is no choice to make.
    pub fn ask(&self, connection: &mut Connection) -> Result<()> {
        let Some(beside) = self.beside.as_ref().filter(|_| self.uses_named.get().is_none()) else { return Ok(()) };
        let sql = "SELECT count(*) FILTER (WHERE nspname = ?1 AND relname = 'turnstore_format') > 0,
                count(*) FILTER (WHERE nspname = ?1 OR relname = 'turnstore_format') > 0
            FROM pg_catalog.pg_class JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace
            WHERE nspname IN (?1, ?2) AND relkind IN ('r', 'p')";
        connection.query(sql, args![self.named, *beside])
    }

    pub fn choose(&self, mut answer: Row) -> Result<()> {
        let (holds_store, belongs_beside): (bool, bool) = (answer.take()?, answer.take()?);
        self.uses_named.get_or_init(|| holds_store || !(belongs_beside || self.named == "public"));
        Ok(())
    }
}
