//! `recall`, and the options that choose an embedder.

use std::time::Duration;

use turnstore::{OpenaiEmbedder, Recalled};

use crate::app::App;
use crate::failure::Result;
use crate::input;
use crate::output::note;

/// The embedder of a command. A key is no option, since other users can read a command line.
#[derive(clap::Args)]
#[command(next_help_heading = "Embedder")]
pub struct EmbedderOptions {
    /// Recall by meaning too, with this model of an OpenAI-compatible endpoint and the key in OPENAI_API_KEY
    #[arg(long, value_name = "MODEL", env = "TURNSTORE_EMBEDDER")]
    embedder: Option<String>,
    /// The URL before /embeddings [default: OPENAI_BASE_URL, or else OpenAI's]
    #[arg(long, value_name = "URL", env = "TURNSTORE_EMBEDDER_URL", hide_env_values = true, requires = "embedder")]
    embedder_url: Option<String>,
    /// More fields for each request, such as {"dimensions": 256}
    #[arg(long, value_name = "JSON", requires = "embedder")]
    embedder_settings: Option<turnstore::Json>,
    /// How long a recall waits for it [default: 3s]
    #[arg(long, value_name = "TIME", value_parser = input::duration, requires = "embedder")]
    embedder_timeout: Option<Duration>,
}

impl EmbedderOptions {
    /// Gives it to the store that the command opens next.
    pub fn apply(self, app: &mut App) {
        if let Some(model) = self.embedder {
            let embedder = self.embedder_url.into_iter().fold(OpenaiEmbedder::new(model), OpenaiEmbedder::base_url);
            let embedder = self.embedder_settings.into_iter().fold(embedder, OpenaiEmbedder::settings);
            let options = std::mem::take(&mut app.options).embedder(embedder);
            app.options = self.embedder_timeout.into_iter().fold(options, turnstore::Options::embedder_timeout);
        }
    }
}

/// Print the earlier messages that bear on a question
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true).args(["conversation", "contact"]))]
pub struct Recall {
    /// The question
    #[arg(required = true)]
    text: Vec<String>,
    /// Draw on this conversation, and on the others of its contact
    #[arg(long, value_name = "ID")]
    conversation: Option<String>,
    /// Draw on this contact's conversations
    #[arg(long, value_name = "ID")]
    contact: Option<String>,
    /// The most tokens [default: 2000]
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
    #[command(flatten)]
    embedder: EmbedderOptions,
}

impl Recall {
    pub fn run(self, app: &mut App) -> Result {
        self.embedder.apply(app);
        let recall = match &self.conversation {
            Some(id) => {
                let chat = app.conversation(id)?;
                // A mistyped id must not pass for a question that nothing bears on.
                chat.info().run()?;
                chat.recall(self.text.join(" "))
            }
            None => app.store()?.contact(self.contact.unwrap_or_default()).recall(self.text.join(" ")),
        };
        let recalled = recall.budget(self.budget).run()?;
        app.show(&recalled, |out| {
            recalled.warning.iter().for_each(note);
            if recalled.passages.is_empty() {
                note("Nothing bears on that.");
            }
            recalled.passages.iter().try_for_each(|it| {
                let (sender, when) =
                    (it.sender.as_deref().unwrap_or(it.role.as_str()), crate::output::when(it.created_at.parse()?));
                out.heading(format_args!("{}  #{}  {sender}  {when}", it.conversation, it.seq))?;
                it.text.lines().try_for_each(|line| out.line(format_args!("  {line}")))
            })
        })
    }
}

/// Says on standard error what a request recalled.
pub fn report(recalled: &Recalled) {
    recalled.warning.iter().for_each(note);
    for passage in &recalled.passages {
        note(format_args!("recalled {} #{}", passage.conversation, passage.seq));
    }
}
