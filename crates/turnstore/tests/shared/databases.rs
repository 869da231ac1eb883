//! Copies of the committed stores, and what each database says of its tables.

use std::fs;
use std::process::Command;

use tempfile::TempDir;
use turnstore::Store;

use crate::fixtures::folder;

macro_rules! on_each_database {
    ($($test:ident),*) => {$(
        mod $test {
            #[test]
            fn sqlite() {
                super::$test::<crate::databases::Sqlite>();
            }

            #[test]
            fn postgres() {
                super::$test::<crate::databases::Postgres>();
            }
        }
    )*};
}

pub(crate) use on_each_database;

pub trait Database {
    /// A place with no store yet.
    fn empty() -> Self;
    /// A copy of the committed store of a format version, which no turnstore has opened since.
    fn committed(version: u32) -> Self;
    fn location(&self) -> String;
    /// The first column of a query's rows.
    fn query(&self, sql: &str) -> Vec<String>;
    /// The definitions of the tables and indexes, in order.
    fn schema(&self) -> Vec<String>;
}

/// Opening runs the migrations, so a difference means that a released one was edited.
pub fn assert_schema_is_a_new_stores<D: Database>(version: u32) {
    let (committed, new) = (D::committed(version), D::empty());
    assert_eq!(committed.query("SELECT CAST(version AS TEXT) FROM turnstore_format"), [version.to_string()]);
    let [committed, new] = [committed, new].map(|database| {
        Store::open(database.location()).unwrap().close().unwrap();
        database.schema()
    });
    assert!(new.iter().any(|line| line.contains("conversations_by_update")));
    let differing: Vec<_> =
        committed.iter().chain(&new).filter(|line| committed.contains(line) != new.contains(line)).collect();
    assert!(differing.is_empty(), "a released schema has changed. Undo that, and add a migration: {differing:#?}");
}

pub struct Sqlite(TempDir);

impl Sqlite {
    /// The columns in which no row has a value, as `table.column`.
    pub fn unused_columns(&self) -> Vec<String> {
        let probes = self.query(
        r#"SELECT format('SELECT %Q WHERE NOT EXISTS (SELECT 1 FROM %s WHERE "%w" IS NOT NULL)', t.name || '.' || c.name,
            t.name, c.name)
        FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'"#,
    );
        assert!(probes.len() > 100);
        probes.iter().flat_map(|probe| self.query(probe)).collect()
    }
}

impl Database for Sqlite {
    fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn committed(version: u32) -> Self {
        let copy = Self::empty();
        fs::copy(folder(version) + "/sqlite.db", copy.location()).unwrap();
        copy
    }

    fn location(&self) -> String {
        self.0.path().join("store.db").to_str().unwrap().to_owned()
    }

    fn query(&self, sql: &str) -> Vec<String> {
        let connection = rusqlite::Connection::open(self.location()).unwrap();
        let mut statement = connection.prepare(sql).unwrap();
        statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    }

    fn schema(&self) -> Vec<String> {
        let without_comments = |sql: &String| {
            let code = sql.lines().map(|line| line.split_once("--").map_or(line, |(code, _)| code));
            code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
        };
        self.query("SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name")
            .iter()
            .map(without_comments)
            .collect()
    }
}

pub struct Postgres {
    url: String,
    schema: String,
}

impl Postgres {
    fn psql(&self, arguments: &[&str]) -> String {
        let mut command = Command::new("psql");
        command.args(["-XqAt", "--set=ON_ERROR_STOP=1", "--single-transaction", "--dbname", &self.url]);
        let output = command.args(arguments).output().expect("psql is needed");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}

impl Database for Postgres {
    fn empty() -> Self {
        let url = std::env::var("TURNSTORE_TEST_POSTGRES");
        let url = url.expect("TURNSTORE_TEST_POSTGRES is not set: use scripts/with-postgres");
        Self { url, schema: format!("test_{:x}", fastrand::u64(..)) }
    }

    fn committed(version: u32) -> Self {
        let (copy, script) = (Self::empty(), tempfile::NamedTempFile::new().unwrap());
        let dump = fs::read_to_string(folder(version) + "/postgres.sql").unwrap();
        fs::write(&script, dump.replace(&format!("format_{version}"), &copy.schema)).unwrap();
        copy.psql(&["--file", script.path().to_str().unwrap()]);
        copy
    }

    fn location(&self) -> String {
        format!("{}{}schema={}", self.url, if self.url.contains('?') { '&' } else { '?' }, self.schema)
    }

    fn query(&self, sql: &str) -> Vec<String> {
        let output = self.psql(&["--command", &format!("SET LOCAL search_path = {}", self.schema), "--command", sql]);
        output.lines().map(|line| line.replace(&self.schema, "")).collect()
    }

    fn schema(&self) -> Vec<String> {
        self.query(
            "SELECT concat_ws(' ', table_name, ordinal_position, column_name, data_type, collation_name, is_nullable,
                column_default, identity_generation)
            FROM information_schema.columns WHERE table_schema = current_schema
            UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = current_schema
            UNION ALL SELECT conrelid::regclass || ' ' || pg_get_constraintdef(oid) FROM pg_constraint
            WHERE connamespace = current_schema::regnamespace
            ORDER BY 1",
        )
    }
}
