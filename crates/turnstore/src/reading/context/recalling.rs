//! Adding what is recalled to a request, and holding it still through the steps of a turn.
//!
//! A later step repeats the choice that this process made at the user's message. Any other process works it out again
//! from the log as it stood then.

use std::collections::VecDeque;

use parking_lot::Mutex;
use turnstore_context::{Counter, Entry, History, Options, Question, RecallShare, Repaired, build_on, content_key};

use super::history;
use super::outline::Extent;
use super::windows::Window;
use crate::data::messages::media::Deferred;
use crate::kernel::ids::{Hash, hash};
use crate::kernel::operation::Scope;
use crate::reading::recall::{self, Found, Room, Standpoint};
use crate::{Context, Error, ErrorCode, Format, LeftOut, Recalled, Result, Section};

const MOST_TURNS: usize = 1024;

/// The latest choices, the newest last.
#[derive(Default)]
struct Choices(Mutex<VecDeque<(Hash, Found, Counter)>>);

/// Takes recall's share out of the budget, whether or not it will be used, so that the window's cuts hold still.
pub(super) fn set_aside(options: &mut Options, tokens: Option<u64>) -> Result<()> {
    let Some(tokens) = tokens.filter(|tokens| *tokens > 0) else { return Ok(()) };
    if let Some(budget) = &mut options.budget {
        if tokens >= *budget {
            return Err(Error::invalid(format!(
                "recall is {tokens} tokens, and leaves nothing of the budget of {budget}"
            )));
        }
        *budget -= tokens;
    }
    options.recall = Some(RecallShare { tokens, block: String::new() });
    Ok(())
}

/// [`build_on`], with what is recalled. There is no `extent` if the history was given, and not read from the log.
pub(super) async fn build(
    scope: &Scope,
    extent: Option<Extent>,
    history: &History,
    options: &Options,
    repaired: &mut Repaired,
) -> Result<Option<Context>> {
    let mut built = build_on(history, options, repaired)?;
    let (Some(plain), Some(RecallShare { tokens, .. })) = (&built, &options.recall) else { return Ok(built) };
    let recalled = match Question::latest(&history.entries) {
        Some(question) => {
            let view = View::of(plain, history, options, &question, *tokens);
            recall_for(scope, extent, options, &question, view).await?
        }
        None => Recalled::default(),
    };
    if !recalled.passages.is_empty() {
        let recall = Some(RecallShare { tokens: *tokens, block: recalled.text.clone() });
        built = build_on(history, &Options { recall, ..options.clone() }, repaired)?;
    }
    if let Some(context) = &mut built {
        context.recalled = Some(recalled).filter(|_| !context.trace.missing.contains(&Section::Recall));
    }
    Ok(built)
}

async fn recall_for(
    scope: &Scope,
    extent: Option<Extent>,
    options: &Options,
    question: &Question,
    mut view: View,
) -> Result<Recalled> {
    let (Options { profile, model, budget, .. }, last) = (options, extent.map(|extent| extent.last));
    let terms = format!("{} {} {profile} {model:?} {budget:?} {last:?}", question.seq, view.room.tokens);
    let key = hash(&[&scope.place.key, terms.as_bytes(), question.text.as_bytes()]);
    let standpoint = |left_out_through| match extent {
        Some(_) => Standpoint::Request { seq: question.seq, left_out_through },
        None => Standpoint::End,
    };
    let choices = scope.engine.shared::<Choices>();
    if let Some((found, counter)) = choices.get(key).filter(|_| question.has_steps) {
        return recall::find_again(scope, found, standpoint(u64::MAX), Room { counter, ..view.room }).await;
    }
    if let Some(extent) = extent.filter(|_| question.has_steps && view.left_out_through > 0) {
        match view_then(scope, extent, options, question, view.room.tokens).await {
            Ok(mut then) => {
                then.room.held.extend(view.room.held);
                view = then;
            }
            // The pins have grown since, so the request has changed anyway.
            Err(error) if error.code() == ErrorCode::OverBudget => {}
            Err(error) => return Err(error),
        }
    }
    let counter = view.room.counter.clone();
    let (recalled, found) = recall::find(scope, &question.text, standpoint(view.left_out_through), view.room).await?;
    // A look at a past request must not change what a running turn recalls.
    if options.past.is_none() {
        choices.keep(key, found, counter);
    }
    Ok(recalled)
}

/// The view of the request that ended with the question.
async fn view_then(scope: &Scope, extent: Extent, options: &Options, question: &Question, tokens: u64) -> Result<View> {
    let mut extent = Extent { until: question.seq, ..extent };
    loop {
        let read = scope
            .read(move |tx, place| history::read(&mut **tx, place, extent, &Deferred::default(), Window::default()));
        let (history, mut window) = read.await?;
        if let Some(context) = build_on(&history, options, &mut window.repaired)? {
            return Ok(View::of(&context, &history, options, question, tokens));
        }
        extent.doublings += 1;
    }
}

/// What a request holds up to its question, and what it lacks.
struct View {
    room: Room,
    left_out_through: u64,
}

impl View {
    fn of(context: &Context, history: &History, options: &Options, question: &Question, tokens: u64) -> Self {
        let is_gap = |left: &&LeftOut| left.whole && matches!(left.rule.as_str(), "budget" | "last" | "summary");
        let gaps = context.left_out.iter().filter(is_gap).filter_map(|left| Some(left.seq?..=left.last_seq?));
        let (gaps, entries): (Vec<_>, _) = (gaps.collect(), &history.entries);
        let entries = &entries[..entries.partition_point(|entry| entry.seq <= question.seq)];
        let is_sent =
            |entry: &&Entry| entry.format != Format::Opaque && !gaps.iter().any(|gap| gap.contains(&entry.seq));
        let held = entries.iter().filter(is_sent).map(|entry| content_key(&entry.payload, entry.format)).collect();
        let counter = Counter::new(options.profile, options.model.as_deref(), entries);
        Self {
            room: Room { tokens, counter, held },
            left_out_through: gaps.iter().map(|gap| *gap.end()).max().unwrap_or(0),
        }
    }
}

impl Choices {
    fn get(&self, key: Hash) -> Option<(Found, Counter)> {
        self.0
            .lock()
            .iter()
            .rfind(|(known, ..)| *known == key)
            .map(|(_, found, counter)| (found.clone(), counter.clone()))
    }

    fn keep(&self, key: Hash, found: Found, counter: Counter) {
        let mut choices = self.0.lock();
        if choices.len() == MOST_TURNS {
            choices.pop_front();
        }
        choices.push_back((key, found, counter));
    }
}
