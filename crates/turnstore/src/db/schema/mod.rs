//! The stored format: its versions, and the migrations between them.

use crate::db::{Dialect, Tx, args};
use crate::{Error, ErrorCode, Result};

/// Brings a store from the version before to its own.
type Migration = fn(&mut dyn Tx) -> Result<()>;

/// The version of a store is the number of these that it has had.
const MIGRATIONS: &[Migration] = &[create_tables];

/// The tables whose `conversation` column holds a conversation's key, and whose rows go when it is deleted.
pub(crate) const CONVERSATION_TABLES: &[&str] = &[
    "write_keys",
    "messages",
    "message_blocks",
    "message_ids",
    "pins",
    "notes",
    "state",
    "inbox",
    "turns",
    "staged_state",
    "deliveries",
    "staged_deliveries",
    "unindexed",
    "search_chunks",
    "search_postings",
    "summaries",
    "compactions",
    "routes",
];

fn create_tables(tx: &mut dyn Tx) -> Result<()> {
    tx.define("CREATE TABLE turnstore_format (version INTEGER NOT NULL)")?;
    tx.define(include_str!("conversations.sql"))?;
    tx.define(include_str!("messages.sql"))?;
    tx.define(include_str!("context.sql"))?;
    tx.define(include_str!("state.sql"))?;
    tx.define(include_str!("inbox.sql"))?;
    tx.define(include_str!("turns.sql"))?;
    tx.define(include_str!("outbox.sql"))?;
    tx.define(include_str!("keys.sql"))?;
    tx.define(include_str!("events.sql"))?;
    tx.define(include_str!("summaries.sql"))?;
    tx.define(include_str!("channels.sql"))?;
    tx.define(include_str!("search.sql"))?;
    if tx.dialect() == Dialect::Postgres {
        tx.define(include_str!("events.postgres.sql"))?;
    }
    tx.execute("INSERT INTO main.turnstore_format (version) VALUES (0)", &[])
}

/// Whether the store needs no migration. Refuses a newer store and somebody else's database, and writes nothing.
pub(crate) fn is_current(tx: &mut dyn Tx) -> Result<bool> {
    let tables = tx.tables()?;
    Ok(version(tx, &tables, MIGRATIONS)? == MIGRATIONS.len())
}

/// Creates or upgrades the store. Processes that start together take turns, and the later ones find nothing to do.
pub(crate) fn migrate(tx: &mut dyn Tx) -> Result<()> {
    apply(tx, MIGRATIONS)
}

fn apply(tx: &mut dyn Tx, migrations: &[Migration]) -> Result<()> {
    let tables = tx.lock_schema()?;
    for (done, migration) in migrations.iter().enumerate().skip(version(tx, &tables, migrations)?) {
        migration(tx)?;
        tx.execute("UPDATE main.turnstore_format SET version = ?1", args![done + 1])?;
    }
    Ok(())
}

fn version(tx: &mut dyn Tx, tables: &[String], known: &[Migration]) -> Result<usize> {
    let Some(first) = tables.first() else { return Ok(0) };
    if !tables.iter().any(|table| table == "turnstore_format") {
        return Err(Error::invalid(format!("it is another program's database, with a table {first:?}")));
    }
    match tx.value::<usize>("SELECT version FROM main.turnstore_format", &[])? {
        None => Err(Error::corrupt("it does not record its format version")),
        Some(version) if version > known.len() => Err(Error::new(
            ErrorCode::UnsupportedVersion,
            format!("it has format version {version}, and this turnstore reads up to {}: upgrade it", known.len()),
        )),
        Some(version) => Ok(version),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Store;

    #[test]
    fn a_failed_migration_changes_nothing() {
        let added: Migration = |tx| tx.define("CREATE TABLE added (x INTEGER)");
        let broken: Migration = |tx| tx.define("CREATE TABLE messages (x INTEGER)");
        let engine = Store::open(":memory:").unwrap().scope.engine;
        let upgrade = |more: Vec<Migration>| {
            pollster::block_on(engine.write(move |tx| apply(&mut **tx, &[MIGRATIONS, &more].concat())))
        };

        assert!(upgrade(vec![added, broken]).is_err());
        assert_eq!(pollster::block_on(engine.read(|tx| is_current(&mut **tx))), Ok(true));

        upgrade(vec![added]).unwrap();
        assert_eq!(upgrade(vec![]).unwrap_err().code(), ErrorCode::UnsupportedVersion);
    }
}
