//! `search` and `index`.

use turnstore::{Matching, Status};

use super::recall::EmbedderOptions;
use crate::app::App;
use crate::failure::Result;
use crate::output::{count, note, when};

/// Find messages by their words, the best first
#[derive(clap::Args)]
pub struct Search {
    /// The words that a message must hold. No character has a special meaning
    #[arg(allow_hyphen_values = true)]
    text: String,
    /// More words
    #[arg(value_name = "TEXT")]
    more: Vec<String>,
    /// Look in this conversation alone
    #[arg(long, value_name = "ID")]
    conversation: Option<String>,
    /// Look in this contact's conversations alone
    #[arg(long, value_name = "ID", conflicts_with = "conversation")]
    contact: Option<String>,
    /// exact (all the words), prefix (all, as beginnings) or loose (any, in any form) [default: exact]
    #[arg(long)]
    matching: Option<Matching>,
    /// Look only in conversations that are active, concluded or timed_out
    #[arg(long)]
    status: Option<Status>,
    /// The most to show [default: 20]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Go on from an earlier page
    #[arg(long)]
    cursor: Option<String>,
    /// Also find versions that are not on the current path
    #[arg(long)]
    all_versions: bool,
}

impl Search {
    pub fn run(self, app: &mut App) -> Result {
        let text = [vec![self.text], self.more].concat().join(" ");
        let search = match &self.conversation {
            Some(id) => {
                let chat = app.conversation(id)?;
                // A mistyped id must not pass for a search without hits.
                chat.info().run()?;
                chat.search(text)
            }
            None => match self.contact {
                Some(id) => app.store()?.contact(id).search(text),
                None => app.store()?.search(text),
            },
        };
        let search = search.status(self.status).matching(self.matching).all_versions(self.all_versions);
        let page = search.limit(self.limit).cursor(self.cursor).run()?;
        app.show(&page.items, |out| {
            if page.items.is_empty() {
                note("No message matches.");
            }
            page.items.iter().try_for_each(|hit| {
                out.heading(format_args!(
                    "{}  #{}  {}  {}",
                    hit.conversation,
                    hit.seq,
                    hit.role,
                    when(hit.created_at)
                ))?;
                out.line(format_args!("  {}", hit.snippet))
            })
        })?;
        app.out.more(page.cursor.as_deref())
    }
}

/// Bring the search index and the vectors up to date, so that the next search or recall need not
#[derive(clap::Args)]
pub struct Index {
    /// Throw the index away first, as a damaged one needs
    #[arg(long)]
    rebuild: bool,
    #[command(flatten)]
    embedder: EmbedderOptions,
}

impl Index {
    pub fn run(self, app: &mut App) -> Result {
        self.embedder.apply(app);
        let indexed = app.store()?.index().rebuild(self.rebuild).run()?;
        app.say(&indexed, format_args!("Indexed {}.", count(indexed, "message")))
    }
}
