//! The `context` operation.

use std::sync::Arc;

use turnstore_context::{Lookback, Options, Recipe};

use super::outline::Extent;
use super::past::Replay;
use super::recalling;
use super::windows::{Window, Windows};
use super::{given, history};
use crate::data::messages::media::Deferred;
use crate::kernel::operation::{Scope, operation};
use crate::{Context, Error, Format, Json, ProfileChoice, Result};

operation! {
    /// Builds the next request for a model: pins, the summary, the window of history, notes and tail pins. It obeys the
    /// provider's rules and the budget, says what it repaired and left out, and changes nothing that is stored.
    read Conversation => context(
        /// The provider to build it for, or `auto` to go by `model`, which may then be `provider:model`.
        profile: ProfileChoice
    ) -> Context;
    BuildContext {
        /// The model's name, which refines the rules and the token count. Without one, the strictest rules apply.
        model: String,
        /// The most tokens in the request, with its pins, notes, images and tools.
        budget: u64,
        /// Tool definitions in any provider's format. Functions are converted.
        tools: Json,
        /// Add the definitions of `read_output` and `grep_output` to the tools.
        output_tools: bool,
        /// Set aside so many of the budget's tokens for earlier messages that bear on the latest user message: those
        /// that the window leaves out, and those of the contact's other conversations.
        recall: u64,
        /// Add the definition of `recall` to the tools.
        recall_tool: bool,
        /// Place cache markers for Claude, and for Nova on Bedrock. Unless set, they are placed when there is a budget.
        cache: bool,
        /// The `store` setting of the Responses request. If false, reasoning that is not encrypted is left out.
        store: bool,
        /// Read the log only up to this seq.
        until: u64,
        /// Keep only the newest so many messages, beside the leading system messages and the latest user message.
        last: u64,
        /// Keep only the newest so many images of the history.
        last_images: u64,
        /// Replace a repeated tool result with a pointer to its first copy, even where the budget has room.
        dedupe: bool,
        /// Write tools, calls and results as plain text, for a model without tool calling.
        tools_as_text: bool,
        /// Join neighbouring messages of one role.
        merge: bool,
        /// Show the inputs that a turn took together as one message, in which each has a label.
        combine_inputs: bool,
        /// Show who sent each user message. Unless set, senders are shown when there are several.
        senders: bool,
        /// Give the request as the `messages` of a framework that calls the provider itself: `langchain`,
        /// `openai-agents-js`, `pydantic-ai`, or `ai-sdk` for its `ModelMessage`s. The tools are counted, and not given.
        request_format: Format,
        /// Through a turn, do not keep the receipt for the model's next message.
        peek: bool,
        /// Messages to build it from, in place of the log. The conversation's pins and notes still apply.
        messages: Json,
        /// The format of `messages`: `openai-chat` unless set.
        format: Format,
    }
}

impl BuildContext {
    async fn run(self, scope: Scope) -> Result<Context> {
        let keeps_receipt = scope.fence().is_some() && self.peek != Some(true);
        let context = self.build(&scope, None).await?;
        if keeps_receipt {
            scope.keep_receipt(context.receipt.clone());
        }
        Ok(context)
    }

    /// The arguments that a receipt records: all that shape the request and hold no text.
    fn recorded(&self) -> Result<Json> {
        Json::encode(&Self { tools: None, messages: None, format: None, until: None, peek: None, ..self.clone() })
    }

    /// Builds the next request, or with `replay` a past one.
    pub(super) async fn build(self, scope: &Scope, replay: Option<Replay>) -> Result<Context> {
        let recorded = self.recorded()?;
        if self.last == Some(0) {
            return Err(Error::invalid("last is 0: give a number of messages, or none"));
        }
        let (profile, model) = self.profile.resolve(self.model);
        let mut options = Options {
            profile,
            model,
            request_format: self.request_format,
            budget: self.budget,
            tools: self.tools.map(|tools| tools.checked("the list of tools")).transpose()?,
            output_tools: self.output_tools == Some(true),
            recall_tool: self.recall_tool == Some(true),
            recall: None,
            cache: self.cache,
            store: self.store,
            last_images: self.last_images,
            dedupe: self.dedupe == Some(true),
            tools_as_text: self.tools_as_text == Some(true),
            merge: self.merge == Some(true),
            combine_inputs: self.combine_inputs == Some(true),
            senders: self.senders,
            past: replay.as_ref().map(|replay| replay.digest.clone()),
        };
        recalling::set_aside(&mut options, self.recall)?;
        if self.messages.is_some() && self.until.is_some() {
            return Err(Error::invalid("give messages or until, not both"));
        }
        if let Some(messages) = self.messages {
            let context = given::context(scope, messages, self.format, self.last, &options).await?;
            return Ok(with_recipe(context, &recorded, None));
        }
        if self.format.is_some() {
            return Err(Error::invalid("format is that of messages, and there are none"));
        }
        let (until, lookback) = (self.until.unwrap_or(u64::MAX), Lookback::of(&options));
        let summary_before = replay.as_ref().map_or(until, |replay| replay.summary_seq.saturating_add(1));
        let mut extent = Extent { until, summary_before, last: self.last, lookback, doublings: 0 };
        let mut media = Deferred::default();
        let context = loop {
            // A look at the past leaves the live window alone.
            let is_live = self.until.is_none() && media.is_all();
            let windows = if is_live { scope.engine.shared::<Windows>() } else { Arc::default() };
            let (kept, deferred) = (windows.clone(), media.clone());
            let read =
                scope.read(move |tx, place| history::read(&mut **tx, place, extent, &deferred, kept.take(place.key)));
            let (mut history, mut window) = read.await?;
            replay.iter().for_each(|replay| history.notes.clone_from(&replay.notes));
            let built = recalling::build(scope, Some(extent), &history, &options, &mut window.repaired).await?;
            if let Some(context) = built {
                let context = with_recipe(context, &recorded, window.selection.compacted);
                windows.keep(scope.place.key, Window { entries: history.entries, ..window });
                if let Some(context) = media.fill(scope, context).await? {
                    break context;
                }
            } else {
                extent.doublings = window.start.map_or(0, |start| start.doublings) + 1;
            }
        };
        Ok(context)
    }
}

/// Adds to the receipt what `request_of` needs.
fn with_recipe(mut context: Context, options: &Json, compacted: Option<u64>) -> Context {
    let (options, digest) = (options.clone(), context.trace.digest.clone());
    context.receipt += &Recipe { options, summary_seq: compacted.unwrap_or(0), digest }.to_string();
    context
}
