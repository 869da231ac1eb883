//! `docs/schema.sql` describes the tables that a new store has.

use rusqlite::Connection;
use turnstore::Store;

use crate::databases::{Database, Sqlite};

/// Each column and index, as SQLite understood it.
fn structure(database: &Sqlite) -> Vec<String> {
    database.query(
        r#"SELECT format('%s %d %s %s %d %s %d', t.name, c.cid, c.name, c.type, c."notnull", c.dflt_value, c.pk)
        FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
        UNION ALL SELECT format('%s %s %d %d %d %s', t.name, i.name, i."unique", i.partial, c.seqno, c.name)
        FROM sqlite_schema t, pragma_index_list(t.name) i, pragma_index_info(i.name) c
        WHERE t.type = 'table' AND i.origin = 'c' ORDER BY 1"#,
    )
}

#[test]
fn the_schema_file_is_fresh() {
    let (new, described) = (Sqlite::empty(), Sqlite::empty());
    Store::open(new.location()).unwrap().close().unwrap();
    let file = std::fs::read_to_string("../../docs/schema.sql").unwrap();
    let (shared, _) = file.split_once("-- On PostgreSQL alone:").unwrap();
    Connection::open(described.location()).unwrap().execute_batch(shared).unwrap();

    let (new, described) = (structure(&new), structure(&described));
    assert!(new.len() > 100);
    let differing: Vec<_> =
        new.iter().chain(&described).filter(|line| new.contains(line) != described.contains(line)).collect();
    assert!(differing.is_empty(), "run scripts/generate-schema: {differing:#?}");
}
