//! `context` and `request-of`.

use std::path::PathBuf;

use serde_json::json;
use turnstore::{Difference, Format, Json, ProfileChoice};

use super::recall::{self, EmbedderOptions};
use crate::app::App;
use crate::failure::Result;
use crate::input;
use crate::output::{note, note_json};

/// Print the next request for a model, and on standard error what was repaired and left out
#[derive(clap::Args)]
pub struct Context {
    /// The conversation
    id: String,
    /// openai-chat, openai-responses, anthropic, gemini, bedrock, mistral, deepseek, xai, groq, openrouter, local,
    /// or auto to go by --model
    #[arg(long = "for", value_name = "PROFILE")]
    profile: ProfileChoice,
    /// Print a framework's messages: langchain, openai-agents-js, pydantic-ai or ai-sdk
    #[arg(long, value_name = "FORMAT")]
    request_format: Option<Format>,
    /// The model, which refines the rules and the token count
    #[arg(long)]
    model: Option<String>,
    /// The most tokens in the request
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
    /// A file of tool definitions in any provider's format
    #[arg(long, value_name = "FILE")]
    tools: Option<PathBuf>,
    /// Add the definitions of read_output and grep_output
    #[arg(long)]
    output_tools: bool,
    /// Spend up to so many of the tokens on earlier messages that bear on the latest user message
    #[arg(long, value_name = "N")]
    recall: Option<u64>,
    /// Add the definition of recall
    #[arg(long)]
    recall_tool: bool,
    /// Whether to place Anthropic's cache markers [default: with a budget]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    cache: Option<bool>,
    /// The Responses request will have store set to false
    #[arg(long)]
    no_store: bool,
    /// Read the log only up to this seq
    #[arg(long, value_name = "SEQ")]
    until: Option<u64>,
    /// Keep only the newest so many messages
    #[arg(long, value_name = "N")]
    last: Option<u64>,
    /// Keep only the newest so many images
    #[arg(long, value_name = "N")]
    last_images: Option<u64>,
    /// Point to the first copy of a repeated tool result, even without a budget
    #[arg(long)]
    dedupe: bool,
    /// Write tools, calls and results as plain text
    #[arg(long)]
    tools_as_text: bool,
    /// Join neighbouring messages of one role
    #[arg(long)]
    merge: bool,
    /// Show the inputs that a turn took together as one message
    #[arg(long)]
    combine_inputs: bool,
    /// Whether to show who sent each user message [default: when there are several senders]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    senders: Option<bool>,
    #[command(flatten)]
    embedder: EmbedderOptions,
}

impl Context {
    pub fn run(self, app: &mut App) -> Result {
        let tools = self.tools.map(read_tools).transpose()?;
        self.embedder.apply(app);
        let context = app
            .conversation(&self.id)?
            .context(self.profile)
            .request_format(self.request_format)
            .model(self.model)
            .budget(self.budget)
            .tools(tools)
            .output_tools(self.output_tools)
            .recall(self.recall)
            .recall_tool(self.recall_tool)
            .cache(self.cache)
            .store(self.no_store.then_some(false))
            .until(self.until)
            .last(self.last)
            .last_images(self.last_images)
            .dedupe(self.dedupe)
            .tools_as_text(self.tools_as_text)
            .merge(self.merge)
            .combine_inputs(self.combine_inputs)
            .senders(self.senders)
            .run()?;
        app.out.json(&context.request)?;
        app.out.flush()?;
        if app.json() {
            report_json(&context)
        } else {
            report(&context)
        }
        Ok(())
    }
}

/// Print the request that a reply answered, and on standard error where it first differs from the one before
#[derive(clap::Args)]
pub struct RequestOf {
    /// The conversation
    id: String,
    /// The reply's id, as `messages --entries` shows it
    message_id: String,
    /// A file of the tool definitions that it had, since those are not stored
    #[arg(long, value_name = "FILE")]
    tools: Option<PathBuf>,
}

impl RequestOf {
    pub fn run(self, app: &mut App) -> Result {
        let tools = self.tools.map(read_tools).transpose()?;
        let past = app.conversation(&self.id)?.request_of(&self.message_id).tools(tools).run()?;
        if app.json() {
            return app.out.json(&past);
        }
        match &past.context {
            Some(context) => app.out.json(&context.request)?,
            None => note("it can no longer be rebuilt: its messages are not stored as it had them"),
        }
        app.out.flush()?;
        past.missing.iter().for_each(|section| note(format_args!("not stored: {section}")));
        match (past.previous_seq, past.difference) {
            (None, _) => note("no earlier reply has a receipt"),
            (Some(previous), None) => note(format_args!("it only adds to the request of #{previous}")),
            (Some(previous), Some(Difference { seq, detail, before, after, .. })) => {
                let place = seq.map(|seq| format!(", at #{seq}")).unwrap_or_default();
                note(format_args!("against the request of #{previous}{place}: {detail}"));
                before.iter().for_each(|text| note(format_args!("before: {text:?}")));
                after.iter().for_each(|text| note(format_args!("after:  {text:?}")));
            }
        }
        Ok(())
    }
}

fn read_tools(file: PathBuf) -> turnstore::Result<Json> {
    input::text(Some(&file))?.parse::<Json>().map_err(|error| error.at(file.display()))
}

fn report(context: &turnstore::Context) {
    let at = |first: Option<u64>, last: Option<u64>| match (first, last.filter(|last| Some(*last) != first)) {
        (None, _) => String::new(),
        (Some(first), None) => format!(" #{first}"),
        (Some(first), Some(last)) => format!(" #{first} to #{last}"),
    };
    for repair in &context.repairs {
        note(format_args!("repaired{} ({}): {}", at(repair.seq, None), repair.rule, repair.detail));
    }
    for missing in &context.left_out {
        note(format_args!("left out{} ({}): {}", at(missing.seq, missing.last_seq), missing.rule, missing.detail));
    }
    context.recalled.iter().for_each(recall::report);
    let (about, due) = (
        if context.estimated { "about " } else { "" },
        if context.compaction_due { "; compaction is due" } else { "" },
    );
    note(format_args!("{about}{} tokens; suggested timeout {} s{due}", context.tokens, context.suggested_timeout));
    note(format_args!("receipt {}", context.receipt));
}

fn report_json(context: &turnstore::Context) {
    note_json(&json!({
        "profile": context.profile,
        "tokens": context.tokens, "estimated": context.estimated, "breakdown": context.breakdown,
        "repairs": context.repairs, "left_out": context.left_out, "suggested_timeout": context.suggested_timeout,
        "compaction_due": context.compaction_due, "receipt": context.receipt, "recalled": context.recalled,
    }));
}
