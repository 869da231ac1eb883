//! Copies of the committed stores, and what each database says of its tables.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::contents::FOLDER;

pub trait Database {
    /// A place with no store yet.
    fn empty() -> Self;
    /// A copy of the committed store, which no turnstore has opened since.
    fn committed() -> Self;
    fn location(&self) -> String;
    /// The first column of a query's rows.
    fn query(&self, sql: &str) -> Vec<String>;
    /// The definitions of the tables and indexes, in order.
    fn schema(&self) -> Vec<String>;
}

pub struct Sqlite(TempDir);

impl Database for Sqlite {
    fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn committed() -> Self {
        let copy = Self::empty();
        fs::copy(format!("{FOLDER}/sqlite.db"), copy.location()).unwrap();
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

    fn committed() -> Self {
        let (copy, script) = (Self::empty(), tempfile::NamedTempFile::new().unwrap());
        let dump = fs::read_to_string(format!("{FOLDER}/postgres.sql")).unwrap();
        fs::write(&script, dump.replace("format_1", &copy.schema)).unwrap();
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
