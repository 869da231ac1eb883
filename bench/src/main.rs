//! Speed and memory, as ratios to a peer in the same run. `docs/performance.md` has the figures and their method.

mod append;
mod context;
mod http;
mod list;
mod measure;
mod media;
mod postgres;
mod recall;
mod soak;
mod storage;
mod transfer;
mod turns;
mod usage;
mod versions;
mod waiting;

use std::process::ExitCode;

use clap::Parser;

use self::measure::Report;

/// Runs one benchmark, prints each figure beside its target, and fails if one falls short.
#[derive(Parser)]
enum Benchmark {
    /// A durable append beside a bare SQLite insert, and 64 writers beside one.
    Append,
    /// A budgeted context on a very long conversation beside a short one.
    Context(measure::Target),
    /// A whole turn beside an append, and claims in a crowded store beside a nearly empty one.
    Turns(measure::Target),
    /// How soon a waiting worker wakes, and what it costs while idle.
    Waiting(measure::Target),
    /// A page of `list` in a large store beside a small one.
    List(measure::Target),
    /// Edits in a long conversation beside a short one, reads beside dead branches, and appends beside a fork.
    Versions(measure::Target),
    /// An append with usage beside a plain one, and a sum of usage among many messages beside few.
    Usage(measure::Target),
    /// A context on 500 screenshots beside 50, its memory, and the space that forks of a file take. Linux only.
    Media(measure::Target),
    /// A context with recall beside a search, and among a million messages beside alone.
    Recall(measure::Target),
    /// Appends over HTTP beside appends in process, and the cost of open and stalled event streams. Linux only.
    Http,
    #[command(hide = true)]
    HttpServer(http::Serving),
    /// On PostgreSQL: an append beside a bare insert, and a long conversation beside a short one.
    Postgres(measure::Target),
    #[command(flatten)]
    Storage(storage::Benchmark),
    /// Import, export and copy of a large history beside a tenth of it, and their memory. Linux only.
    Transfer(transfer::Size),
    /// Writers, workers, readers and `prune` for a long time: nothing may go missing or grow. Linux only.
    Soak(soak::Soak),
}

fn main() -> measure::Result<ExitCode> {
    let mut report = Report::default();
    match Benchmark::parse() {
        Benchmark::Append => append::run(&mut report)?,
        Benchmark::Context(target) => context::run(&target, &mut report)?,
        Benchmark::Waiting(target) => waiting::run(&target, &mut report)?,
        Benchmark::Storage(benchmark) => benchmark.run(&mut report)?,
        Benchmark::Turns(target) => turns::run(&target, &mut report)?,
        Benchmark::List(target) => list::run(&target, &mut report)?,
        Benchmark::Versions(target) => versions::run(&target, &mut report)?,
        Benchmark::Media(target) => media::run(&target, &mut report)?,
        Benchmark::Recall(target) => recall::run(&target, &mut report)?,
        Benchmark::Transfer(size) => transfer::run(&size, &mut report)?,
        Benchmark::Soak(soak) => soak::run(&soak, &mut report)?,
        Benchmark::Usage(target) => usage::run(&target, &mut report)?,
        Benchmark::Http => http::run(&mut report)?,
        Benchmark::HttpServer(serving) => serving.run()?,
        Benchmark::Postgres(target) => postgres::run(&target, &mut report)?,
    }
    Ok(report.exit_code())
}
