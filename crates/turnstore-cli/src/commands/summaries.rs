//! `summary` and `compact`, and the options that choose a summarizer.

use std::time::Duration;

use turnstore::{Error, ExtractiveSummarizer, Json, OpenaiSummarizer, PrivateSummary, Store};

use super::Conditions;
use crate::app::App;
use crate::failure::Result;
use crate::input;
use crate::output::count;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Quote the conversation, with no model
    Extractive,
    /// Ask a model at an OpenAI-compatible endpoint, with the key in OPENAI_API_KEY
    Openai,
}

/// The summarizer of a command. A key is no option, since other users can read a command line.
#[derive(clap::Args)]
#[command(next_help_heading = "Summarizer")]
pub struct SummarizerOptions {
    /// What makes the summary
    #[arg(long, value_name = "KIND", ignore_case = true, requires_if("openai", "model"))]
    summarizer: Option<Kind>,
    /// The model to ask
    #[arg(long, requires = "summarizer")]
    model: Option<String>,
    /// The URL before /chat/completions [default: OPENAI_BASE_URL, or else OpenAI's]
    #[arg(long, value_name = "URL", requires = "model")]
    base_url: Option<String>,
    /// How long one request may take [default: 10m]
    #[arg(long, value_name = "TIME", value_parser = input::duration, requires = "model")]
    timeout: Option<Duration>,
    /// About how many bytes of the conversation one request may hold [default: 100000]
    #[arg(long, value_name = "N", requires = "model")]
    part_bytes: Option<usize>,
}

impl SummarizerOptions {
    /// The store, which must exist, with this summarizer.
    pub fn open(self, app: &mut App) -> Result<Store> {
        self.open_or_create(app, false)
    }

    /// The store with this summarizer, made if need be and if `create` allows.
    pub fn open_or_create(self, app: &mut App, create: bool) -> Result<Store> {
        match (self.summarizer, &self.model) {
            (None, _) => app.open(|options| options.create(create)),
            (Some(Kind::Extractive), None) => {
                app.open(|options| options.create(create).summarizer(ExtractiveSummarizer::new()))
            }
            (Some(Kind::Openai), Some(model)) => {
                let mut summarizer = OpenaiSummarizer::new(model);
                summarizer = self.base_url.into_iter().fold(summarizer, OpenaiSummarizer::base_url);
                summarizer = self.timeout.into_iter().fold(summarizer, OpenaiSummarizer::timeout);
                summarizer = self.part_bytes.into_iter().fold(summarizer, OpenaiSummarizer::part_bytes);
                app.open(|options| options.create(create).summarizer(summarizer))
            }
            _ => Err(Error::invalid("--model and --summarizer openai go together").into()),
        }
    }
}

/// Read, set or make a conversation's summary
#[derive(clap::Args)]
pub struct Summary {
    /// The conversation
    id: String,
    /// The new summary: text or, with --private, JSON. Without it, and without a summarizer, it is read
    #[arg(conflicts_with = "summarizer")]
    content: Option<String>,
    /// The owner's private summary, in place of the shareable one
    #[arg(long)]
    private: bool,
    /// Read it even if the conversation has been reopened since
    #[arg(long, conflicts_with_all = ["content", "summarizer"])]
    before_reopen: bool,
    /// What the summarizer should know of the owner
    #[arg(long, value_name = "JSON", requires = "summarizer")]
    owner: Option<Json>,
    #[command(flatten)]
    summarizer: SummarizerOptions,
}

impl Summary {
    pub fn run(self, app: &mut App) -> Result {
        let makes_one = self.summarizer.summarizer.is_some();
        let chat = self.summarizer.open(app)?.conversation(&self.id);
        if let Some(content) = self.content {
            let set = match self.private {
                true => chat
                    .set_summary()
                    .private_summary(input::json("the private summary", &content)?.decode::<PrivateSummary>()?),
                false => chat.set_summary().summary(content),
            };
            set.run()?;
            return app.say(&(), "Stored the summary.");
        }
        if makes_one {
            chat.summarize().owner(self.owner).run()?;
        }
        let missing = |what| Error::not_found(format!("conversation {:?} has no {what}", self.id));
        if self.private {
            let summary = chat.private_summary().before_reopen(self.before_reopen).run()?;
            return app.out.json(&summary.ok_or_else(|| missing("private summary"))?);
        }
        let summary = chat.summary().before_reopen(self.before_reopen).run()?.ok_or_else(|| missing("summary"))?;
        app.say(&summary, &summary.text)
    }
}

/// Let a summary stand for the start of a conversation in requests, or undo that
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("action").required(true).args(["summary", "summarizer", "show", "undo"]))]
pub struct Compact {
    /// The conversation
    id: String,
    /// The summary of everything up to the cut
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    summary: Option<String>,
    /// The fewest messages to leave after the cut [default: 10]
    #[arg(long, value_name = "N", conflicts_with_all = ["show", "undo"])]
    keep: Option<usize>,
    /// The last seq to summarize
    #[arg(long, value_name = "SEQ", conflicts_with_all = ["keep", "show", "undo"])]
    through: Option<u64>,
    /// Print the summary that requests hold now
    #[arg(long)]
    show: bool,
    /// Undo the latest compaction
    #[arg(long)]
    undo: bool,
    /// Undo all of them
    #[arg(long, conflicts_with_all = ["summary", "summarizer", "show"])]
    all: bool,
    #[command(flatten)]
    conditions: Conditions,
    #[command(flatten)]
    summarizer: SummarizerOptions,
}

impl Compact {
    pub fn run(self, app: &mut App) -> Result {
        let (chat, Conditions { expect, key }) = (self.summarizer.open(app)?.conversation(&self.id), self.conditions);
        let missing = || Error::not_found(format!("conversation {:?} has no compaction", self.id));
        if self.show {
            let compaction = chat.compaction().run()?.ok_or_else(missing)?;
            return app.say(&compaction, &compaction.summary);
        }
        if self.undo {
            let undone = chat.undo_compaction().all(self.all).expect(expect).key(key).run()?;
            let which = if self.all { "every" } else { "the latest" };
            return app.say(&undone.then_some(true).ok_or_else(missing)?, format_args!("Undid {which} compaction."));
        }
        let compact = chat.compact().summary(self.summary).keep(self.keep).through(self.through);
        let compaction = compact.expect(expect).key(key).run()?;
        let line = compaction.as_ref().map_or("There is nothing to compact before the cut.".into(), |made| {
            format!("A summary now stands for {}, up to #{}.", count(made.message_count, "message"), made.through_seq)
        });
        app.say(&compaction, line)
    }
}
