//! A private server with its pooler, and a superuser's session on it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use turnstore::{Options, Store};

/// A child that talks in lines, and ends when its input does.
struct Dialogue {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Dialogue {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    fn line(&mut self) -> String {
        self.output.next().expect("the program ended early").unwrap()
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.child.wait();
    }
}

pub struct Cluster {
    pub url: String,
    pub pooler_url: String,
    pub folder: PathBuf,
    _script: Dialogue,
}

/// For the tests that leave the server running and its settings alone.
pub static SHARED: LazyLock<Cluster> = LazyLock::new(Cluster::start);

impl Cluster {
    pub fn start() -> Self {
        let report = "printenv TURNSTORE_TEST_POSTGRES TURNSTORE_TEST_PGBOUNCER TURNSTORE_TEST_CLUSTER; cat";
        let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/with-postgres"));
        let mut script = Dialogue::start(command.args(["sh", "-c", report]).env_remove("TURNSTORE_TEST_POSTGRES"));
        Self { url: script.line(), pooler_url: script.line(), folder: script.line().into(), _script: script }
    }

    pub fn urls(&self) -> [&str; 2] {
        [&self.url, &self.pooler_url]
    }

    pub fn port(&self) -> u16 {
        port_of(&self.url)
    }

    /// Stops it with no checkpoint, as a crash does.
    pub fn kill(&self) {
        assert!(Command::new(self.folder.join("kill")).status().unwrap().success());
    }

    pub fn restart(&self) {
        assert!(Command::new(self.folder.join("start")).status().unwrap().success());
    }

    pub fn session(&self) -> Session {
        Session(Dialogue::start(Command::new(self.folder.join("psql")).args(["-d", "turnstore"])))
    }
}

pub struct Session(Dialogue);

impl Session {
    /// Runs SQL, and gives what it printed.
    pub fn run(&mut self, sql: &str) -> String {
        writeln!(self.0.child.stdin.as_ref().unwrap(), "{sql};\n\\echo done").unwrap();
        std::iter::repeat_with(|| self.0.line()).take_while(|line| line != "done").collect()
    }

    /// Waits until so many connections of a schema's stores are waiting for a lock.
    pub fn await_blocked(&mut self, schema: &Schema, count: usize) {
        let sql = format!(
            "SELECT pg_stat_clear_snapshot(); SELECT count(*) FROM pg_stat_activity
            WHERE application_name = '{}' AND wait_event_type = 'Lock'",
            schema.0
        );
        eventually(|| self.run(&sql) == count.to_string());
    }
}

/// The name of a new schema, which is also the `application_name` of its stores.
pub struct Schema(pub String);

impl Schema {
    pub fn new() -> Self {
        Self(format!("test_{:x}", fastrand::u64(..)))
    }

    pub fn url(&self, server: &str) -> String {
        format!("{server}{}schema={1}&application_name={1}", if server.contains('?') { '&' } else { '?' }, self.0)
    }

    pub fn open(&self, server: &str) -> Store {
        self.open_with(server, Options::default())
    }

    pub fn open_with(&self, server: &str, options: Options) -> Store {
        Store::open_with(self.url(server), options).unwrap()
    }
}

pub fn port_of(url: &str) -> u16 {
    url.rsplit_once(':').unwrap().1.split('/').next().unwrap().parse().unwrap()
}

/// Waits for something that happens in another process.
#[track_caller]
pub fn eventually(mut has_happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !has_happened() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}
