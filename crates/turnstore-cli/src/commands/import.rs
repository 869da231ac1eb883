//! `import`.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use turnstore::{Error, ErrorCode, Store};
use turnstore_import::{ImportOptions, ImportReport, Progress, Source, import};

use crate::app::App;
use crate::failure::{Failure, Result};
use crate::output::{count, note, note_json};

/// Shorter work shows no progress bar.
const QUIET_FOR: Duration = Duration::from_millis(400);
const BAR_WIDTH: u64 = 24;

/// Bring in the history of another store, a log or an export. The source is only read
#[derive(clap::Args)]
pub struct Import {
    /// A file, or a folder to search
    path: PathBuf,
    /// The kind of source: chatgpt, claude-ai, claude-code, codex, gemini-cli, openai-agents, langchain, langgraph,
    /// pydantic-ai, sharegpt, jsonl, bncr, codelia, polyrob, dexto, a2acalling or turnstore [default: found from the content]
    #[arg(long, value_name = "SOURCE")]
    from: Option<Source>,
    /// Only say what would happen
    #[arg(long, group = "mode")]
    dry_run: bool,
    /// Keep importing what the source gains
    #[arg(long, short, group = "mode")]
    follow: bool,
    /// Then compare the content and, if it agrees, rename the source to a dated backup
    #[arg(long, group = "mode")]
    cutover: bool,
    /// Update the messages that the source has rewritten, which are otherwise only reported
    #[arg(long)]
    take_rewrites: bool,
    /// Put this before each conversation's id
    #[arg(long, value_name = "TEXT")]
    prefix: Option<String>,
    /// The table of messages, for openai-agents and langchain
    #[arg(long, value_name = "NAME")]
    table: Option<String>,
    /// The zone of polyrob's times, such as Europe/Lisbon [default: the system's]
    #[arg(long, value_name = "ZONE")]
    time_zone: Option<String>,
    /// A class of your own that LangGraph's checkpoints may hold. Loading one calls it
    #[arg(long = "allow-type", value_name = "MODULE.NAME", value_delimiter = ',')]
    allow_types: Vec<String>,
}

impl Import {
    pub fn run(self, app: &mut App) -> Result {
        let store = self.store(app)?;
        let Self { path, from, dry_run, follow, cutover, take_rewrites, prefix, table, time_zone, allow_types } = self;
        let mut options = ImportOptions::new(path);
        options.allow_types = allow_types;
        (options.from, options.prefix, options.table, options.time_zone) = (from, prefix, table, time_zone);
        (options.dry_run, options.follow, options.cutover, options.take_rewrites) =
            (dry_run, follow, cutover, take_rewrites);

        let mut display = Display { json: app.json(), follow, started: Instant::now(), has_bar: false, told: None };
        let outcome = import(&store, options, |progress| {
            display.show(progress);
            ControlFlow::Continue(())
        });
        display.clear_bar();
        let report = outcome?;
        app.show(&report, |out| {
            out.line(summary(&report, dry_run))?;
            report.backups.iter().try_for_each(|backup| out.line(format_args!("Renamed the source to {backup}")))
        })?;

        match report.faults {
            0 => Ok(()),
            faults if cutover => {
                Err(Error::corrupt(format!("{}, so the source was not renamed", count(faults, "fault"))).into())
            }
            faults => Err(Error::corrupt(format!("{} kept part of the source out", count(faults, "fault"))).into()),
        }
    }

    /// Neither a dry run nor a mistyped path leaves a new store behind.
    fn store(&self, app: &mut App) -> Result<Store> {
        if !self.dry_run && (self.path.is_file() || self.path.is_dir()) {
            return app.store_or_new();
        }
        match app.store() {
            Err(Failure::Error(error)) if error.code() == ErrorCode::NotFound => Ok(Store::open(":memory:")?),
            opened => opened,
        }
    }
}

fn summary(report: &ImportReport, dry_run: bool) -> String {
    let mut kinds: Vec<_> = report.sources.iter().map(|source| source.kind.as_str()).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let mut text = format!(
        "{} {}, {} and {} from {}.",
        if dry_run { "Would import" } else { "Imported" },
        count(report.conversations, "new conversation"),
        count(report.messages, "message"),
        count(report.records, "other record"),
        kinds.join(", "),
    );
    let remarks = [
        (report.updated, "Messages updated"),
        (report.unchanged, "Messages already there"),
        (report.warnings, "Warnings"),
        (report.faults + report.warnings - report.problems.len() as u64, "Problems not shown"),
    ];
    text.extend(remarks.iter().filter(|(number, _)| *number > 0).map(|(number, what)| format!(" {what}: {number}.")));
    text
}

/// What standard error is told while the import runs.
struct Display {
    json: bool,
    follow: bool,
    started: Instant,
    has_bar: bool,
    /// How many messages had been imported when it last said that it waits.
    told: Option<u64>,
}

impl Display {
    fn show(&mut self, progress: &Progress) {
        self.clear_bar();
        let has_caught_up = progress.waiting && self.told.replace(progress.messages) != Some(progress.messages);
        if self.json {
            // Without --follow the report has the problems.
            if self.follow && (has_caught_up || !progress.problems.is_empty()) {
                note_json(progress);
            }
        } else {
            progress.problems.iter().for_each(note);
            if has_caught_up {
                note(format_args!("Imported {} so far, and waiting for more.", count(progress.messages, "message")));
            }
        }
        if !progress.waiting && self.told.is_none() && self.started.elapsed() > QUIET_FOR && io::stderr().is_terminal()
        {
            let percent = (progress.read_bytes * 100 / progress.total_bytes.max(1)).min(100);
            let bar: String = (0..BAR_WIDTH).map(|at| if at < percent * BAR_WIDTH / 100 { '#' } else { '-' }).collect();
            let _ = write!(io::stderr(), "[{bar}] {percent:>3}%  {}", count(progress.messages, "message"));
            self.has_bar = true;
        }
    }

    fn clear_bar(&mut self) {
        if std::mem::take(&mut self.has_bar) {
            let _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}
