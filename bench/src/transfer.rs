//! Import, export and copy of a large history beside one a tenth of its size, with the memory that they take.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::ops::ControlFlow;
use std::path::Path;

use serde_json::json;
use turnstore::Store;
use turnstore_import::{ImportOptions, import};

use crate::measure::{Report, Result, message, peak_megabytes, seconds};

const JOBS: [&str; 4] = ["import", "export", "copy", "import of the export"];
const MESSAGES_EACH: usize = 100;

#[derive(clap::Args)]
pub struct Size {
    /// The size of the larger history.
    #[arg(long, default_value_t = 1000)]
    megabytes: usize,
}

pub fn run(size: &Size, report: &mut Report) -> Result<()> {
    // Ten small runs, around the large one and with all files kept, ask as much of the page cache and the disk as it does.
    let folder = tempfile::tempdir_in(".")?;
    let small_run = |number: usize| measure(&folder.path().join(number.to_string()), size.megabytes / 10);
    let mut small: Vec<_> = (0..5).map(small_run).collect::<Result<_>>()?;
    let large = measure(&folder.path().join("large"), size.megabytes)?;
    small.extend((5..10).map(small_run).collect::<Result<Vec<_>>>()?);
    for (at, (job, (seconds, peak))) in JOBS.into_iter().zip(large).enumerate() {
        let (small_seconds, small_peak) = (small.iter().map(|run| run[at].0).sum::<f64>() / 10.0, small[0][at].1);
        let times = format!("{seconds:.1} s against {small_seconds:.1} s");
        report.at_most(
            &format!("{job} of {} MB beside a tenth", size.megabytes),
            seconds / small_seconds,
            12.0,
            &times,
        );
        report.at_most(&format!("{job}, peak MB of memory"), peak, 200.0, &format!("{small_peak:.0} for a tenth"));
    }
    Ok(())
}

/// The seconds and the peak memory of each job.
fn measure(folder: &Path, megabytes: usize) -> Result<Vec<(f64, f64)>> {
    fs::create_dir(folder)?;
    let path = |name: &str| folder.join(name).to_string_lossy().into_owned();
    let messages = write_history(Path::new(&path("chats.jsonl")), megabytes * 1_000_000)?;
    let (store, second) = (Store::open(path("store.db"))?, Store::open(path("second.db"))?);
    let bring_in = |store: &Store, name| {
        Ok(import(store, ImportOptions::new(path(name)), |_| ControlFlow::Continue(()))?.messages)
    };
    let jobs: [&dyn Fn() -> Result<u64>; 4] = [
        &|| bring_in(&store, "chats.jsonl"),
        &|| Ok(store.export(path("export.jsonl")).run()?.messages),
        &|| Ok(store.copy(path("copy.db")).run()?.rows["messages"]),
        &|| bring_in(&second, "export.jsonl"),
    ];
    let timed = |job: &dyn Fn() -> Result<u64>| {
        // This makes Linux start the process's peak afresh.
        fs::write("/proc/self/clear_refs", "5")?;
        let took = seconds(|| if job()? == messages { Ok(()) } else { Err("messages are missing".into()) })?;
        Ok((took, peak_megabytes(std::process::id())?))
    };
    jobs.into_iter().map(timed).collect()
}

fn write_history(path: &Path, bytes: usize) -> Result<u64> {
    let (mut file, mut written, mut count) = (BufWriter::new(File::create(path)?), 0, 0);
    while written < bytes {
        let messages: Vec<_> = (count..count + MESSAGES_EACH).map(message).collect();
        let line = format!("{}\n", json!({"id": format!("chat-{count}"), "messages": messages}));
        file.write_all(line.as_bytes())?;
        (written, count) = (written + line.len(), count + MESSAGES_EACH);
    }
    file.into_inner()?.sync_all()?;
    Ok(count as u64)
}
