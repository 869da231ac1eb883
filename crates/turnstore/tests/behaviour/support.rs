//! A fresh store for each test, on each database, with a clock that the test moves.

use std::fmt::Debug;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use turnstore::{Conversation, ErrorCode, Json, Options, Store, Time};

/// Makes a test on each database of each function, which takes a `&Db`.
macro_rules! on_each_database {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use $crate::support::Db;

            #[test]
            fn sqlite() {
                super::$test(&Db::sqlite());
            }

            #[test]
            fn postgres() {
                super::$test(&Db::server("TURNSTORE_TEST_POSTGRES"));
            }

            #[test]
            fn pgbouncer() {
                super::$test(&Db::server("TURNSTORE_TEST_PGBOUNCER"));
            }
        }
    )*};
}

/// Where a test's store is.
pub struct Db {
    /// A path, or a URL that names a schema of the test's own.
    pub location: String,
    clock: Arc<AtomicI64>,
    _folder: Option<TempDir>,
}

impl Db {
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self::at(folder.path().join("store.db").to_str().unwrap().to_owned(), Some(folder))
    }

    pub fn server(variable: &str) -> Self {
        let url =
            std::env::var(variable).unwrap_or_else(|_| panic!("{variable} is not set: use scripts/with-postgres"));
        Self::at(format!("{url}{}schema=test_{:x}", if url.contains('?') { '&' } else { '?' }, fastrand::u64(..)), None)
    }

    fn at(location: String, folder: Option<TempDir>) -> Self {
        let start: Time = "2030-01-01".parse().unwrap();
        Self { location, clock: Arc::new(start.millis().into()), _folder: folder }
    }

    /// Options with the test's clock, which stands still until [`Db::advance`].
    pub fn options(&self) -> Options {
        let clock = self.clock.clone();
        Options::default().clock(move || Time::from_millis(clock.load(Ordering::SeqCst)))
    }

    /// Opens the store. A second call gives connections of its own, as another process would have.
    pub fn open(&self) -> Store {
        self.open_with(self.options())
    }

    pub fn open_with(&self, options: Options) -> Store {
        Store::open_with(&self.location, options).unwrap()
    }

    pub fn step_back(&self, by: Duration) {
        self.clock.fetch_sub(by.as_millis() as i64, Ordering::SeqCst);
    }

    /// Runs a statement behind the store's back.
    pub fn run_sql(&self, sql: &str) {
        let Some((_, schema)) = self.location.split_once("schema=") else {
            return rusqlite::Connection::open(&self.location).unwrap().execute_batch(sql).unwrap();
        };
        let (url, sql) =
            (std::env::var("TURNSTORE_TEST_POSTGRES").unwrap(), format!("SET search_path = {schema}; {sql}"));
        assert!(
            std::process::Command::new("psql")
                .args(["-Xq", "--dbname", &url, "--command", &sql])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn advance(&self, by: Duration) {
        self.clock.fetch_add(by.as_millis() as i64, Ordering::SeqCst);
    }
}

pub fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

pub fn user(text: &str) -> Value {
    json!({"role": "user", "content": text})
}

pub fn assistant(text: &str) -> Value {
    json!({"role": "assistant", "content": text})
}

/// An assistant message that calls `look_up`.
pub fn call(id: &str) -> Value {
    let call = json!({"id": id, "type": "function", "function": {"name": "look_up", "arguments": "{}"}});
    json!({"role": "assistant", "content": null, "tool_calls": [call]})
}

pub fn result(id: &str, text: &str) -> Value {
    json!({"role": "tool", "tool_call_id": id, "content": text})
}

/// The `content` of each payload.
pub fn contents(messages: &[Json]) -> Vec<String> {
    messages
        .iter()
        .map(|message| message.to_value().unwrap()["content"].as_str().unwrap_or_default().to_owned())
        .collect()
}

/// The `content` of each message in the log.
pub fn texts(chat: &Conversation) -> Vec<String> {
    contents(&chat.messages().run().unwrap())
}

/// The code that an operation failed with.
#[track_caller]
pub fn code<T: Debug>(outcome: turnstore::Result<T>) -> ErrorCode {
    outcome.unwrap_err().code()
}
