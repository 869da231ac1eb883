//! A long mixed load on a bounded working set: nothing may go missing, and nothing may grow.

mod load;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use turnstore::{Options, Store};

use self::load::Load;
use crate::measure::{Report, Result, Target};

/// Few enough that the feed is at its full length early in the run.
const EVENT_RETENTION: u64 = 5_000;
const SAMPLE_EVERY: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
pub struct Soak {
    #[command(flatten)]
    target: Target,
    /// How long to run.
    #[arg(long, default_value_t = 20.0)]
    minutes: f64,
    /// Messages a second. Every other one leads to a turn and a delivery, and the readers keep in step.
    #[arg(long, default_value_t = 20.0)]
    rate: f64,
}

/// What the process holds at one moment.
struct Sample {
    megabytes: f64,
    wal_megabytes: f64,
    open_files: f64,
    threads: f64,
}

pub fn run(soak: &Soak, report: &mut Report) -> Result<()> {
    let folder = tempfile::tempdir_in(".")?;
    let store = open(&soak.target, folder.path())?;
    let load = Load {
        messages: (soak.minutes * 60.0 * soak.rate) as usize,
        interval: Duration::try_from_secs_f64(1.0 / soak.rate)?,
        prune_every: 500,
    };

    let (start, mut samples) = (Instant::now(), Vec::new());
    let totals = std::thread::scope(|scope| {
        let running = scope.spawn(|| load.run(&store));
        while !running.is_finished() {
            samples.push(Sample::take(folder.path())?);
            std::thread::sleep(SAMPLE_EVERY);
        }
        running.join().map_err(|_| "the load panicked")?
    })?;
    println!("In {:.1} minutes, with nothing missing or damaged: {totals:#?}", start.elapsed().as_secs_f64() / 60.0);

    // The first quarter fills the caches and the pools.
    let quarter = samples.len() / 4;
    let (early, late) = (&samples[quarter..2 * quarter], &samples[samples.len() - quarter..]);
    let mut compare = |what: &str, most: f64, figure: fn(&Sample) -> f64| {
        let [early, late] = [early, late].map(|samples| samples.iter().map(figure).fold(0.0, f64::max));
        let what = format!("{what}, peak of the last quarter over the second");
        report.at_most(&what, late / early, most, &format!("{late:.1} against {early:.1}"));
    };
    compare("megabytes of memory", 1.15, |sample| sample.megabytes);
    compare("open files", 1.25, |sample| sample.open_files);
    compare("threads", 1.25, |sample| sample.threads);
    if soak.target.postgres.is_none() {
        compare("megabytes of WAL", 1.25, |sample| sample.wal_megabytes);
    }
    Ok(store.close()?)
}

fn open(target: &Target, folder: &Path) -> Result<Store> {
    let location = target.postgres.as_ref().map_or_else(|| folder.join("store.db"), PathBuf::from);
    let schema = format!("soak_{}_{}", std::process::id(), std::time::UNIX_EPOCH.elapsed()?.as_secs());
    Ok(Store::open_with(location, Options::default().schema(schema).event_retention(EVENT_RETENTION))?)
}

impl Sample {
    fn take(folder: &Path) -> Result<Self> {
        let status = std::fs::read_to_string("/proc/self/status")?;
        let field = |name: &str| -> Result<f64> {
            let value = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
            Ok(value.ok_or_else(|| format!("the system does not report {name}"))?.parse()?)
        };
        let wal_bytes = std::fs::metadata(folder.join("store.db-wal")).map_or(0, |file| file.len());
        Ok(Self {
            megabytes: field("VmRSS:")? * 1024.0 / 1e6,
            wal_megabytes: wal_bytes as f64 / 1e6,
            open_files: std::fs::read_dir("/proc/self/fd")?.count() as f64,
            threads: field("Threads:")?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each writer finishes four conversations and starts four more. What is held depends on timing, so it is left out.
    fn a_short_soak_loses_nothing(target: &Target) {
        let folder = tempfile::tempdir().unwrap();
        let load = Load { messages: 416, interval: Duration::ZERO, prune_every: 100 };
        let totals = load.run(&open(target, folder.path()).unwrap()).unwrap();
        assert_eq!((totals.messages_audited, totals.deliveries, totals.conversations_deleted), (624, 208, 32));
    }

    #[test]
    fn on_sqlite() {
        a_short_soak_loses_nothing(&Target::default());
    }

    #[test]
    fn on_postgres() {
        let url = std::env::var("TURNSTORE_TEST_POSTGRES").expect("no database is named: use scripts/with-postgres");
        a_short_soak_loses_nothing(&Target { postgres: Some(url) });
    }
}
