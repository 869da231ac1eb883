//! `export`, `backup`, `copy`, `verify` and `stats`.

use std::collections::BTreeMap;
use std::time::Duration;

use turnstore::{Damage, Error, Format, Stats as Figures};

use crate::app::App;
use crate::failure::{Failure, Result};
use crate::output::{Output, count};

/// The pause between two updates of a mirror, which gathers a burst of changes into one.
const MIRROR_PAUSE: Duration = Duration::from_millis(500);

/// Write conversations out, as JSON Lines that import back equal
#[derive(clap::Args)]
pub struct Export {
    /// Only these conversations
    ids: Vec<String>,
    /// The file to write or, with --follow, the folder [default: standard output]
    #[arg(long, short, value_name = "PATH")]
    output: Option<String>,
    /// Only the messages: as markdown, or converted to a format such as openai-chat or anthropic
    #[arg(long, value_parser = shape)]
    format: Option<Shape>,
    /// A line for each message whose metadata has these values, such as {"rating": 1}, with the history up to it
    #[arg(long, value_name = "JSON", requires = "format")]
    annotated: Option<turnstore::Json>,
    /// Begin the messages with the system pin
    #[arg(long, requires = "format")]
    system: bool,
    /// Every namespace of the store
    #[arg(long, conflicts_with = "ids")]
    all_namespaces: bool,
    /// Only this contact's conversations, pins and state
    #[arg(long, value_name = "ID", conflicts_with_all = ["ids", "all_namespaces", "follow"])]
    contact: Option<String>,
    /// Replace the file if there is one
    #[arg(long)]
    overwrite: bool,
    /// Keep a folder up to date, with a file for each conversation
    #[arg(long, short, requires = "output", conflicts_with_all = ["format", "all_namespaces"])]
    follow: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Markdown,
    Converted(Format),
}

fn shape(name: &str) -> std::result::Result<Shape, String> {
    if ["markdown", "md"].contains(&name.to_lowercase().as_str()) {
        return Ok(Shape::Markdown);
    }
    name.parse().map(Shape::Converted).map_err(|error| format!("{error}, or markdown"))
}

impl Export {
    pub fn run(self, app: &mut App) -> Result {
        let (store, ids) = (app.store_as_it_is("export")?, Some(self.ids).filter(|ids| !ids.is_empty()));
        let path = self.output.unwrap_or_else(|| "-".into());
        if self.follow {
            loop {
                let mirrored = store.mirror(&path).conversations(ids.clone()).run()?;
                if mirrored.written + mirrored.removed > 0 {
                    app.say(
                        &mirrored,
                        format_args!("Wrote {}, and removed {}.", count(mirrored.written, "file"), mirrored.removed),
                    )?;
                    app.out.flush()?;
                }
                std::thread::sleep(MIRROR_PAUSE);
            }
        }
        let format = if let Some(Shape::Converted(format)) = self.format { Some(format) } else { None };
        let export = self.contact.map_or_else(|| store.export(&path), |id| store.contact(id).export(&path));
        let export = export.conversations(ids).all_namespaces(self.all_namespaces).overwrite(self.overwrite);
        let export = export.annotated(self.annotated).system(self.system);
        let exported = match export.format(format).markdown(self.format == Some(Shape::Markdown)).run() {
            Err(error) if path == "-" && error.message().contains("Broken pipe") => return Err(Failure::ClosedPipe),
            outcome => outcome?,
        };
        if path != "-" {
            let (conversations, messages) =
                (count(exported.conversations, "conversation"), count(exported.messages, "message"));
            app.say(&exported, format_args!("Exported {conversations} with {messages} to {path}."))?;
        }
        match exported.damaged {
            0 => Ok(()),
            damaged => {
                Err(Error::corrupt(format!("it met {}: verify names them", count(damaged, "damaged message"))).into())
            }
        }
    }
}

/// Write a consistent copy of a SQLite store, even while it is in use
#[derive(clap::Args)]
pub struct Backup {
    /// The new file
    path: String,
    /// Replace the file if there is one
    #[arg(long)]
    overwrite: bool,
}

impl Backup {
    pub fn run(self, app: &mut App) -> Result {
        let bytes = app.store_as_it_is("backup")?.backup(&self.path).overwrite(self.overwrite).run()?;
        app.say(&bytes, format_args!("Backed up {} to {}.", size(bytes), self.path))
    }
}

/// Copy the whole store into an empty one, on SQLite or PostgreSQL, and compare them
#[derive(clap::Args)]
pub struct Copy {
    /// A SQLite file or a postgres:// URL
    #[arg(value_name = "PATH|URL")]
    to: String,
}

impl Copy {
    pub fn run(self, app: &mut App) -> Result {
        let copied = app.store_as_it_is("copy")?.copy(self.to).run()?;
        let (rows, messages) = (copied.rows.values().sum(), copied.rows.get("messages").copied().unwrap_or_default());
        app.say(
            &copied,
            format_args!("Copied and compared {}, with {}.", count(rows, "row"), count(messages, "message")),
        )
    }
}

/// Check the whole store, and name what is damaged
#[derive(clap::Args)]
pub struct Verify {}

impl Verify {
    pub fn run(self, app: &mut App) -> Result {
        let found = app.store()?.verify().run()?;
        let read = format!("{} and {}", count(found.conversations, "conversation"), count(found.messages, "message"));
        if found.ok {
            return app.say(&found, format_args!("Checked {read}. Nothing is damaged."));
        }
        app.show(&found, |out| found.damage.iter().try_for_each(|damage| out.line(describe(damage))))?;
        Err(Error::corrupt(format!("the store is damaged in {}", count(found.damage.len() as u64, "place"))).into())
    }
}

fn describe(damage: &Damage) -> String {
    let place = [
        damage.namespace.as_ref().map(|name| format!("namespace {name:?}")),
        damage.conversation.as_ref().map(|id| format!("conversation {id:?}")),
        damage.seq.map(|seq| format!("seq {seq}")),
    ];
    let place = place.into_iter().flatten().collect::<Vec<_>>().join(", ");
    format!("{}: {}", if place.is_empty() { "the store" } else { &place }, damage.message)
}

/// Show sizes, counts, queue depths and token usage by model
#[derive(clap::Args)]
pub struct Stats {
    /// Those of every namespace together
    #[arg(long)]
    all_namespaces: bool,
}

impl Stats {
    pub fn run(self, app: &mut App) -> Result {
        let stats = app.store()?.stats().all_namespaces(self.all_namespaces).run()?;
        app.show(&stats, |out| print_stats(out, &stats))
    }
}

fn print_stats(out: &mut Output, stats: &Figures) -> Result {
    let split = |counts: &BTreeMap<String, u64>| {
        let parts: Vec<_> = counts.iter().map(|(name, number)| format!("{number} {name}")).collect();
        if parts.is_empty() { "0".into() } else { format!("{} ({})", counts.values().sum::<u64>(), parts.join(", ")) }
    };
    let figures = [
        ("Database", size(stats.database_bytes)),
        ("Conversations", split(&stats.conversations)),
        ("Messages", split(&stats.messages)),
        ("Their size", size(stats.message_bytes)),
        ("Compressed", count(stats.compressed_messages, "message")),
        ("State", count(stats.state_documents, "document")),
        ("Inbox", count(stats.inbox, "input")),
        ("Turns", split(&stats.turns)),
        ("Deliveries", split(&stats.deliveries)),
    ];
    figures.iter().try_for_each(|(name, figure)| out.line(format_args!("{name:<14} {figure}")))?;
    out.line("")?;
    out.flush()?;
    let rows = stats.usage.iter().map(|each| {
        let (tokens, model) = (each.tokens, each.model.clone().unwrap_or_else(|| "-".into()));
        let numbers = [
            each.replies,
            tokens.input_tokens,
            tokens.cache_read_tokens,
            tokens.cache_write_tokens,
            tokens.output_tokens,
        ];
        std::array::from_fn(|at| if at == 0 { model.clone() } else { numbers[at - 1].to_string() })
    });
    out.table(
        ["MODEL", "REPLIES", "INPUT", "CACHE READ", "CACHE WRITE", "OUTPUT"],
        rows,
        "No reply has its usage stored.",
    )
}

fn size(bytes: u64) -> String {
    let unit = [(1e9, "GB"), (1e6, "MB"), (1e3, "kB")].into_iter().find(|(least, _)| bytes as f64 >= *least);
    unit.map_or_else(|| count(bytes, "byte"), |(least, unit)| format!("{:.1} {unit}", bytes as f64 / least))
}
