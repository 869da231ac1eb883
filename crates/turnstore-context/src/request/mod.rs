//! Building the next request.
//!
//! Entries are decoded (`load`), each part is made fit for the target and each result put by its call (`repair`), a
//! window is chosen (`window`), the blocks go around it (`assemble`), and the whole is encoded (`body`).

mod body;
mod context;
mod counter;
mod difference;
mod framework;
mod trace;

pub use context::Context;
pub use counter::Counter;
pub use difference::Difference;

use std::cell::LazyCell;

use foldhash::HashSet;

use crate::model::{Body, LeftOut, MediaKind, Message, Part, Report, Speaker, Text};
use crate::repair::Target;
use crate::tokens::Meter;
use crate::window::{Assembled, Frame, Log, Repaired, load, receipt};
use crate::{Entry, Error, Format, History, Options, Receipt, Result, formats, repair};

/// An estimate that bills have corrected keeps this margin.
const MARGIN_PERCENT: u64 = 3;
/// The share of the budget from which compaction is due.
const COMPACTION_PERCENT: u64 = 80;

/// Builds a request that obeys the target's rules and the budget, or says why there is none.
pub fn build(history: &History, options: &Options) -> Result<Context> {
    build_on(history, options, &mut Repaired::default())?
        .ok_or_else(|| Error::invalid("the budget has room for messages that were not read"))
}

/// The same as [`build`], with the work of earlier requests. Since those, the history's entries may only have been added
/// to, or had their last one replaced, and `skipped` must be the same.
///
/// It gives nothing if the budget may have room for some that were skipped. The store then reads further back.
pub fn build_on(history: &History, options: &Options, repaired: &mut Repaired) -> Result<Option<Context>> {
    if options.budget == Some(0) {
        return Err(Error::invalid("the budget is 0: give a number of tokens, or none"));
    }
    let has_blocks = !history.pins.is_empty() || history.notes.iter().any(|note| note.spent_after.is_none());
    let has_messages = history.skipped.is_some() || history.entries.iter().any(|entry| entry.format != Format::Opaque);
    if !has_messages && !has_blocks && history.summary.is_none() {
        return Err(Error::invalid(
            "there is nothing to send: the conversation has no message for a model, pin or note",
        ));
    }
    let mut target =
        Target::new(options.profile, options.model.as_deref()).with_options(options.merge, options.tools_as_text);
    target.deployment.framework = options.request_format.filter(|format| *format != target.format);
    if let Some(format) = target.framework.filter(|format| formats::is_wire(*format) || *format == Format::Opaque) {
        let profile = options.profile;
        return Err(Error::invalid(format!(
            "request_format is {format}, which is no framework's, and not {profile}'s"
        )));
    }
    repaired.catch_up(history, options, &target);
    let (leading, mut report) = (repaired.leading_system.clone(), repaired.report.clone());
    let frame = Frame::new(history, options, &target, leading, correction(&history.entries, &target), &mut report)?;
    let Some(Assembled { request, estimate, breakdown, mark }) = Log::new(repaired, &frame, report).fit()? else {
        return Ok(None);
    };
    let tools = request.stand_in_tools.as_ref().unwrap_or(&frame.tools);
    let body::Encoded { body, kwargs, bytes_at } = match target.framework {
        Some(format) => framework::encode(&request, history, &target, format)?,
        None => body::encode(&request.system, &request.messages, &tools.wire, target.format)?,
    };
    let parts = request.system.iter().chain(&request.messages).flat_map(Message::all_parts);
    let lifted: usize = parts.filter_map(|part| Some(part.media()?.lifted?.base64_len())).sum();
    repair::check_size(&request, body.as_str().len() + lifted, &target)?;
    let tokens = breakdown.total();
    let trace = trace::Trace::new(&frame, &request, mark);
    let Report { mut repairs, mut left_out } = request.report;
    repairs.sort_by_key(|repair| repair.seq.unwrap_or(u64::MAX));
    left_out.sort_by_key(|left| left.seq.unwrap_or(u64::MAX));
    mark_unsent(&mut left_out, history, &request.messages);
    let has_outgrown = left_out.iter().any(|left| matches!(left.rule.as_str(), "budget" | "old_output" | "old_part"));
    let is_nearly_full = options
        .budget
        .is_some_and(|budget| (tokens - breakdown.recall) * 100 > budget.saturating_mul(COMPACTION_PERCENT));
    let last_seq =
        history.entries.last().map_or(0, |entry| entry.seq).max(history.skipped.map_or(0, |gap| gap.last_seq));
    let last_note = history.notes.iter().filter(|note| note.spent_after.is_none()).map(|note| note.id).max();
    let receipt =
        Receipt::new(&history.conversation, &target, last_seq, last_note.unwrap_or(0), estimate, request.prefix);
    Ok(Some(Context {
        profile: options.profile,
        request: body,
        kwargs,
        bytes_at,
        tokens,
        estimated: !frame.meter.is_exact(),
        breakdown,
        repairs,
        left_out,
        recalled: None,
        suggested_timeout: suggested_timeout(
            tokens,
            frame.tools.functions.len() + frame.tools.built_in.len(),
            &request.messages,
        ),
        compaction_due: has_outgrown || is_nearly_full,
        receipt: receipt.to_string(),
        trace,
    }))
}

/// A message that is only reasoning, or only a call that is still being streamed, goes whole when that does.
fn mark_unsent(left_out: &mut [LeftOut], history: &History, messages: &[Message]) {
    let sent = LazyCell::new(|| messages.iter().flat_map(Message::seqs).collect::<HashSet<u64>>());
    let says_nothing = |entry: &Entry| {
        let is_silent = |part: &Part| {
            part.is_reasoning() || entry.partial && part.call().is_some() || part.text().is_some_and(Text::is_blank)
        };
        load::decoded(entry).iter().flat_map(|message| &message.parts).all(is_silent)
    };
    for left in left_out.iter_mut().filter(|left| !left.whole && left.seq == left.last_seq) {
        let Some(seq) = left.seq.filter(|seq| !sent.contains(seq)) else { continue };
        let found = history.entries.binary_search_by_key(&seq, |entry| entry.seq);
        left.whole = found.is_ok_and(|index| says_nothing(&history.entries[index]));
    }
}

fn correction(entries: &[Entry], target: &Target) -> u64 {
    // What a server tool fetched is billed as input too, and was not in the request.
    let with_server_tools: Vec<Receipt> = (entries.iter())
        .filter(|entry| entry.receipt.is_some() && entry.format != Format::OpenaiChat)
        .filter(|entry| {
            load::decoded(entry).iter().flat_map(|one| &one.parts).any(|part| matches!(part.body, Body::Other(_)))
        })
        .filter_map(|entry| entry.receipt)
        .collect();
    // The bill of a message that holds several steps is that of several requests.
    let is_one_step =
        |entry: &Entry| load::decoded(entry).iter().filter(|one| one.speaker == Speaker::Assistant).count() <= 1;
    // An SDK that runs tools by itself is billed for their results, which came after the request.
    let follows_results = |entry: &Entry, receipt: Receipt| {
        let later = entries[entries.partition_point(|it| it.seq <= receipt.seq)..].iter();
        later.take_while(|it| it.seq < entry.seq).any(|it| load::decoded(it).iter().any(Message::has_outputs))
    };
    let is_plain = |entry: &Entry| {
        entry.receipt.is_some_and(|receipt| !with_server_tools.contains(&receipt) && !follows_results(entry, receipt))
            && is_one_step(entry)
    };
    match receipt::correction(entries, target, is_plain) {
        // An exact count can miss what the caller added to the request, and cannot be too high.
        Some(percent) if Meter::new(target, None).is_exact() => percent.max(100),
        Some(percent) => percent + MARGIN_PERCENT,
        None => 100,
    }
}

fn suggested_timeout(tokens: u64, tools: usize, messages: &[Message]) -> u64 {
    let by_size = [(5_000, 120), (10_000, 150), (30_000, 180), (50_000, 240), (100_000, 360), (500_000, 480)];
    let base = by_size.iter().find(|(under, _)| tokens < *under).map_or(600, |(_, seconds)| *seconds);
    let for_tools = match tools {
        0..=10 => 0,
        11..=20 => 15,
        _ => 30,
    };
    let mut media = messages.iter().flat_map(Message::all_parts).filter_map(|part| part.media());
    base + for_tools + if media.any(|media| media.kind == MediaKind::Image) { 20 } else { 0 }
}
