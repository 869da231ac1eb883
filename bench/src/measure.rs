//! What the benchmarks share: scratch stores, paired timing and the report.

use std::ops::Deref;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Instant;

use serde_json::{Value, json};
use tempfile::TempDir;
use turnstore::{Options, Store};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Odd, so that there is a median.
const ROUNDS: usize = 9;

/// The database to measure on.
#[derive(clap::Args, Default)]
pub struct Target {
    /// A scratch PostgreSQL database, in which the schemas that are made stay. SQLite without it.
    #[arg(long, value_name = "URL", env = "TURNSTORE_TEST_POSTGRES", hide_env_values = true)]
    pub postgres: Option<String>,
}

/// An empty store. Its folder is in the working directory, since the system's temporary one may be in memory.
pub struct Scratch {
    store: Store,
    location: PathBuf,
    options: Options,
    pub folder: TempDir,
}

impl Target {
    pub fn scratch(&self) -> Result<Scratch> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let folder = tempfile::tempdir_in(".")?;
        let schema = format!("bench_{}_{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let location = self.postgres.as_ref().map_or_else(|| folder.path().join("store.db"), PathBuf::from);
        let options = Options::default().schema(schema);
        Ok(Scratch { store: Store::open_with(&location, options.clone())?, location, options, folder })
    }
}

impl Scratch {
    /// The same store, on connections of its own.
    pub fn open_again(&self) -> Result<Store> {
        Ok(Store::open_with(&self.location, self.options.clone())?)
    }
}

impl Deref for Scratch {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

/// A user message of about the size of an average real one.
pub fn message(number: usize) -> Value {
    json!({"role": "user", "content": format!("Message {number}. {}", "Where is the parcel that I ordered? ".repeat(22))})
}

/// The seconds that two jobs took, in the round whose ratio is the median.
#[derive(Clone, Copy)]
pub struct Pair {
    pub first: f64,
    pub second: f64,
}

impl Pair {
    /// Runs the jobs by turns, after a warm-up, so that the machine's moods hit both alike.
    pub fn time(mut first: impl FnMut() -> Result<()>, mut second: impl FnMut() -> Result<()>) -> Result<Self> {
        Self::collect(|| seconds(&mut first), || seconds(&mut second))
    }

    /// The same for jobs that time themselves.
    pub fn collect(mut first: impl FnMut() -> Result<f64>, mut second: impl FnMut() -> Result<f64>) -> Result<Self> {
        let rounds = (0..=ROUNDS).map(|_| Ok(Self { first: first()?, second: second()? }));
        let mut rounds = rounds.collect::<Result<Vec<_>>>()?.split_off(1);
        rounds.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
        Ok(rounds[ROUNDS / 2])
    }

    pub fn ratio(self) -> f64 {
        self.first / self.second
    }

    /// The two times for each of `count` operations.
    pub fn each(self, count: usize) -> String {
        let micros = |seconds: f64| seconds * 1e6 / count as f64;
        format!("{:.0} µs against {:.0} µs", micros(self.first), micros(self.second))
    }
}

pub fn seconds(job: impl FnOnce() -> Result<()>) -> Result<f64> {
    let start = Instant::now();
    job()?;
    Ok(start.elapsed().as_secs_f64())
}

/// Runs a job on each of `threads` threads at once.
pub fn in_parallel(threads: usize, job: impl Fn(usize) -> Result<()> + Sync) -> Result<()> {
    std::thread::scope(|scope| {
        let job = &job;
        let running: Vec<_> = (0..threads).map(|number| scope.spawn(move || job(number))).collect();
        running.into_iter().try_for_each(|thread| thread.join().map_err(|_| "a thread panicked")?)
    })
}

/// Prints figures, and remembers whether any missed its target.
#[derive(Default)]
pub struct Report {
    missed: bool,
}

impl Report {
    pub fn at_most(&mut self, what: &str, figure: f64, target: f64, detail: &str) {
        self.print(what, figure, figure <= target, &format!("at most {target}"), detail);
    }

    pub fn at_least(&mut self, what: &str, figure: f64, target: f64, detail: &str) {
        self.print(what, figure, figure >= target, &format!("at least {target}"), detail);
    }

    fn print(&mut self, what: &str, figure: f64, met: bool, target: &str, detail: &str) {
        self.missed |= !met;
        println!("{:<6} {what}: {figure:.2} ({target}; {detail})", if met { "ok" } else { "MISSED" });
    }

    pub fn exit_code(&self) -> ExitCode {
        if self.missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}

/// The most memory that a process has had, in megabytes. It needs Linux.
pub fn peak_megabytes(process: u32) -> Result<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status"))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(peak.ok_or("the system does not report peak memory")?.trim().parse::<f64>()? * 1024.0 / 1e6)
}
