//! The stored format: the migrations that make each version, and bringing a store up to the latest.

use crate::db::schema::{self, VERSION};
use crate::db::{Dialect, Tx, args};
use crate::{Error, Result};

/// What brings a store from the format version before to this one.
#[derive(Clone, Copy)]
struct Version {
    scripts: &'static [&'static str],
    postgres_scripts: &'static [&'static str],
    /// What SQL cannot do. These run after the scripts of every version, so they can use the store's own code.
    steps: &'static [Backfill],
}

type Backfill = fn(&mut dyn Tx) -> Result<()>;

macro_rules! scripts {
    ($($name:literal),* $(,)?) => { &[$(include_str!(concat!("../../migrations/", $name, ".sql"))),*] };
}

const VERSIONS: [Version; VERSION] = [
    Version { scripts: scripts!["0001_initial"], postgres_scripts: scripts!["0001_initial.postgres"], steps: &[] },
    Version {
        scripts: scripts![
            "0002_rules",
            "0003_keys",
            "0004_adapters",
            "0005_branches",
            "0006_media",
            "0007_ledger",
            "0008_contacts",
            "0009_replies",
            "0010_turns",
        ],
        postgres_scripts: &[],
        steps: &[crate::chat::channels::contacts::upgrade_all, crate::data::checkpoints::upgrade::move_all],
    },
];

/// Whether the store needs no migration. Refuses a newer store and somebody else's database, and writes nothing.
pub(crate) fn is_current(tx: &mut dyn Tx) -> Result<bool> {
    let tables = tx.tables()?;
    Ok(stored_version(tx, &tables, VERSION)? == VERSION)
}

/// Creates or upgrades the store. Processes that start together take turns, and the later ones find nothing to do.
pub(crate) fn migrate(tx: &mut dyn Tx) -> Result<()> {
    apply(tx, &VERSIONS)
}

fn apply(tx: &mut dyn Tx, versions: &[Version]) -> Result<()> {
    let tables = tx.lock_schema()?;
    let stored = stored_version(tx, &tables, versions.len())?;
    let (missing, is_postgres) = (&versions[stored..], tx.dialect() == Dialect::Postgres);
    if missing.is_empty() {
        return Ok(());
    }
    if is_postgres && stored > 0 {
        // Waits for the writes that are under way. Later ones wait for this, and then find the new version.
        tx.define("LOCK TABLE conversations, turnstore_format")?;
    }
    for version in missing {
        let mut scripts = version.scripts.iter().chain(version.postgres_scripts.iter().filter(|_| is_postgres));
        scripts.try_for_each(|script| tx.define(script))?;
    }
    if stored == 0 {
        return tx.execute("INSERT INTO main.turnstore_format (version) VALUES (?1)", args![versions.len()]);
    }
    missing.iter().flat_map(|version| version.steps).try_for_each(|step| step(tx))?;
    tx.execute("UPDATE main.turnstore_format SET version = ?1", args![versions.len()])
}

/// The store's format version, which is 0 for an empty database.
fn stored_version(tx: &mut dyn Tx, tables: &[String], latest: usize) -> Result<usize> {
    let Some(first) = tables.first() else { return Ok(0) };
    if !tables.iter().any(|table| table == "turnstore_format") {
        return Err(Error::invalid(format!("it is another program's database, with a table {first:?}")));
    }
    match tx.value::<usize>("SELECT version FROM main.turnstore_format", &[])? {
        None | Some(0) => Err(Error::corrupt("it does not record its format version")),
        Some(version) if version > latest => Err(schema::too_new(version)),
        Some(version) => Ok(version),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ErrorCode, Store};

    #[test]
    fn a_failed_migration_changes_nothing() {
        let added = Version { scripts: &["CREATE TABLE added (x INTEGER)"], postgres_scripts: &[], steps: &[] };
        let broken = Version { steps: &[|tx| tx.execute("INSERT INTO main.added (y) VALUES (1)", &[])], ..added };
        let engine = Store::open(":memory:").unwrap().scope.engine;
        let upgrade = |next: &[Version]| {
            let versions = [&VERSIONS, next].concat();
            pollster::block_on(engine.write(move |tx| apply(&mut **tx, &versions)))
        };

        assert!(upgrade(&[broken]).is_err());
        assert_eq!(pollster::block_on(engine.read(|tx| is_current(&mut **tx))), Ok(true));

        upgrade(&[added]).unwrap();
        assert_eq!(upgrade(&[]).unwrap_err().code(), ErrorCode::UnsupportedVersion);
    }
}
