//! `brief`, `contact`, `conclude`, `time-out`, `reopen` and `sweep`.

use turnstore::{ConversationInfo, Direction, Ending, Json, Seconds};

use super::Conditions;
use super::contacts::qualified;
use super::summaries::SummarizerOptions;
use crate::app::App;
use crate::failure::Result;
use crate::output::{Output, count, excerpt, note, when};
use crate::{input, transcript};

/// Show a conversation's status, summary and last messages
#[derive(clap::Args)]
pub struct Brief {
    /// The conversation
    id: String,
    /// How many messages [default: 5]
    #[arg(long, value_name = "N")]
    last: Option<usize>,
}

impl Brief {
    pub fn run(self, app: &mut App) -> Result {
        let brief = app.conversation(&self.id)?.brief().last(self.last).run()?;
        app.show(&brief, |out| {
            out.heading(headline(&brief.conversation))?;
            brief.summary.iter().try_for_each(|summary| indented(out, &summary.text))?;
            brief.summary_error.iter().try_for_each(|error| indented(out, &format!("({error})")))?;
            out.line("")?;
            transcript::print(out, &brief.last_messages)
        })
    }
}

/// A conversation's id, contact, status and length.
pub fn headline(chat: &ConversationInfo) -> String {
    let facts = [
        Some(chat.id.clone()),
        chat.contact_name.as_ref().or(chat.contact.as_ref()).map(|contact| format!("with {contact}")),
        Some(chat.ended_at.map_or(chat.status.to_string(), |time| format!("{} {}", chat.status, when(time)))),
        Some(count(chat.message_count, "message")),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn indented(out: &mut Output, text: &str) -> Result {
    text.lines().try_for_each(|line| out.line(format!("  {line}").trim_end()))
}

/// Record who a conversation is with
#[derive(clap::Args)]
pub struct Contact {
    /// The conversation
    id: String,
    /// Your id for the other side
    contact: String,
    /// The contact's name
    #[arg(long)]
    name: Option<String>,
    /// Which side began it: inbound or outbound
    #[arg(long)]
    direction: Option<Direction>,
}

impl Contact {
    pub fn run(self, app: &mut App) -> Result {
        let chat = app.store_or_new()?.conversation(&self.id);
        let revision = chat.set_contact(&self.contact).name(self.name).direction(self.direction).run()?;
        app.say(&revision, format_args!("{} is with {}.", self.id, self.contact))
    }
}

/// Bring a conversation to an end, with a summary if one is given or made
#[derive(clap::Args)]
pub struct Conclude {
    /// The conversation
    id: String,
    /// The shareable summary
    #[arg(long, value_name = "TEXT", conflicts_with = "summarizer", allow_hyphen_values = true)]
    summary: Option<String>,
    /// Why, in a few words
    #[arg(long)]
    reason: Option<String>,
    /// What the summarizer should know of the owner
    #[arg(long, value_name = "JSON", requires = "summarizer")]
    owner: Option<Json>,
    #[command(flatten)]
    conditions: Conditions,
    #[command(flatten)]
    summarizer: SummarizerOptions,
}

impl Conclude {
    pub fn run(self, app: &mut App) -> Result {
        let chat = self.summarizer.open(app)?.conversation(&self.id);
        let conclude = chat.conclude().summary(self.summary).reason(self.reason).owner(self.owner);
        let ending = conclude.expect(self.conditions.expect).key(self.conditions.key).run()?;
        show_ending(app, &ending, "Concluded")
    }
}

fn show_ending(app: &mut App, ending: &Ending, verb: &str) -> Result {
    app.show(ending, |out| {
        out.line(format_args!("{verb} {}.", ending.conversation_id))?;
        ending.summary.iter().try_for_each(|summary| indented(out, &summary.text))?;
        out.flush()?;
        warn(ending);
        Ok(())
    })
}

fn warn(ending: &Ending) {
    let id = &ending.conversation_id;
    if let Some(error) = &ending.summary_error {
        note(format_args!("warning: {id} has no summary, since {error}"));
    }
    if ending.waiting_inputs > 0 {
        note(format_args!(
            "warning: {id} has {} in its inbox, for a turn to reopen it with",
            count(ending.waiting_inputs, "input")
        ));
    }
}

/// Give a conversation up, without a summary
#[derive(clap::Args)]
pub struct TimeOut {
    /// The conversation
    id: String,
    /// Why, in a few words
    #[arg(long)]
    reason: Option<String>,
    #[command(flatten)]
    conditions: Conditions,
}

impl TimeOut {
    pub fn run(self, app: &mut App) -> Result {
        let time_out = app.conversation(&self.id)?.time_out().reason(self.reason);
        let ending = time_out.expect(self.conditions.expect).key(self.conditions.key).run()?;
        show_ending(app, &ending, "Timed out")
    }
}

/// Make an ended conversation active again
#[derive(clap::Args)]
pub struct Reopen {
    /// The conversation
    id: String,
    #[command(flatten)]
    conditions: Conditions,
}

impl Reopen {
    pub fn run(self, app: &mut App) -> Result {
        app.conversation(&self.id)?.reopen().expect(self.conditions.expect).key(self.conditions.key).run()?;
        app.say(&(), format_args!("Reopened {}.", self.id))
    }
}

/// Conclude the conversations that are idle or too long
#[derive(clap::Args)]
pub struct Sweep {
    /// End those that have had no message for this long, such as 30m
    #[arg(long, value_name = "TIME", value_parser = input::age, required_unless_present = "max_duration")]
    idle: Option<Seconds>,
    /// End those that began, or were reopened, this long ago
    #[arg(long, value_name = "TIME", value_parser = input::age)]
    max_duration: Option<Seconds>,
    /// Time them out, in place of concluding them
    #[arg(long, conflicts_with = "summarizer")]
    time_out: bool,
    /// What the summarizer should know of the owner
    #[arg(long, value_name = "JSON", requires = "summarizer")]
    owner: Option<Json>,
    /// The most to end
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Those of every namespace
    #[arg(long)]
    all_namespaces: bool,
    /// Only say which would end
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    summarizer: SummarizerOptions,
}

impl Sweep {
    pub fn run(self, app: &mut App) -> Result {
        let sweep = self
            .summarizer
            .open(app)?
            .sweep()
            .idle(self.idle)
            .max_duration(self.max_duration)
            .all_namespaces(self.all_namespaces);
        let endings = sweep.time_out(self.time_out).owner(self.owner).limit(self.limit).dry_run(self.dry_run).run()?;
        let rows = endings.iter().map(|ending| {
            let summary = ending.summary.as_ref().map(|summary| excerpt(&summary.text)).unwrap_or_default();
            [
                qualified(ending.namespace.as_ref(), &ending.conversation_id),
                ending.status.to_string(),
                ending.reason.clone().unwrap_or_default(),
                summary,
            ]
        });
        let header = ["ID", if self.dry_run { "WOULD BE" } else { "STATUS" }, "REASON", "SUMMARY"];
        app.show(&endings, |out| {
            out.table(header, rows, "No conversation is due.")?;
            out.flush()?;
            endings.iter().for_each(warn);
            Ok(())
        })
    }
}
