//! From entries to messages, with what stands beside each payload taken into account.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

use super::injected;
use crate::base::memo::Memo;
use crate::model::{Body, Edit, Maker, Message, Part, Purpose, Report, Rule, Speaker, tags};
use crate::repair::Target;
use crate::{Entry, Format, History, Json, Options, formats, repair};

const MEMO_BYTES: usize = 64 << 20;

struct Payload(Format, Json);

impl PartialEq for Payload {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 && self.1.as_str() == other.1.as_str()
    }
}

impl Eq for Payload {}

impl Hash for Payload {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.1.as_str().hash(state);
    }
}

pub(crate) fn decoded(entry: &Entry) -> Arc<[Message]> {
    static DECODED: LazyLock<Memo<Payload, Arc<[Message]>>> = LazyLock::new(|| Memo::new(MEMO_BYTES));
    let bytes = 3 * entry.payload.as_str().len() + 800;
    DECODED.get(Payload(entry.format, entry.payload.clone()), bytes, || {
        formats::decode(&entry.payload, entry.format).into()
    })
}

/// How users' messages are marked.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Labels {
    show_senders: bool,
    combine_inputs: bool,
}

impl Labels {
    pub fn new(history: &History, options: &Options) -> Self {
        let show_senders = options.senders.unwrap_or_else(|| has_several_senders(&history.entries));
        Self { show_senders, combine_inputs: options.combine_inputs }
    }
}

/// The leading system messages, and the rest of the log, from a seq on.
pub(crate) fn load(
    history: &History,
    from: u64,
    Labels { show_senders, combine_inputs }: Labels,
    target: &Target,
    report: &mut Report,
) -> (Vec<Message>, Vec<Message>) {
    let entries = &history.entries[history.entries.partition_point(|entry| entry.seq < from)..];
    let (mut system, mut log) = (Vec::new(), Vec::with_capacity(entries.len()));
    let mut groups = Vec::new();
    let mut has_begun = from > 0;
    for entry in entries {
        if entry.is_half_answer {
            report.leave_out(Rule::Partial, entry.seq, "half an answer, whose reply did not finish");
            continue;
        }
        // Pydantic AI's system prompt is inside its first question, which is read even if it is skipped.
        let leads_past = |seq| entry.seq < seq || entry.seq == seq && entry.format == Format::PydanticAi;
        let can_lead = !entry.transient && history.skipped.is_none_or(|skipped| leads_past(skipped.seq));
        for message in decoded(entry).iter() {
            let mut message = message.clone();
            attach(&mut message, entry, report);
            if message.from_person {
                label(&mut message, entry, show_senders);
                message.from_person = injected::is_users_own(entry.origin.as_deref(), entry.input_group);
            }
            let leads = can_lead && message.speaker == Speaker::System && !has_begun;
            has_begun |= !leads && !entry.transient;
            if leads {
                if message.has_calls() || message.has_outputs() {
                    repair::tools_to_text(std::slice::from_mut(&mut message));
                    let rule = target.rules.ids.stray_result;
                    report.repair(rule, entry.seq, "turned a call or a result in the system prompt into text");
                }
                system.push(message);
            } else {
                groups.push(entry.input_group.filter(|_| message.from_person && !message.has_outputs()));
                log.push(message);
            }
        }
    }
    (system, if combine_inputs { combine_groups(&log, &groups) } else { log })
}

/// `groups` has, for each message, the inputs that it was taken with.
fn combine_groups(log: &[Message], groups: &[Option<u64>]) -> Vec<Message> {
    let (mut combined, mut start) = (Vec::new(), 0);
    for length in groups.chunk_by(|a, b| a.is_some() && a == b).map(<[_]>::len) {
        combined.push(if length == 1 { log[start].clone() } else { combine(&log[start..start + length]) });
        start += length;
    }
    combined
}

fn has_several_senders(entries: &[Entry]) -> bool {
    let from_people = entries
        .iter()
        .filter(|entry| entry.sender.is_some() && decoded(entry).first().is_some_and(Message::is_user_input));
    let mut senders = from_people.map(|entry| &entry.sender);
    senders.next().is_some_and(|first| senders.any(|other| other != first))
}

fn attach(message: &mut Message, entry: &Entry, report: &mut Report) {
    message.seq = entry.seq;
    message.purpose = if entry.transient { Purpose::Transient } else { Purpose::History };
    message.from_person = !entry.transient && message.is_user_input();
    message.is_draft = entry.partial;
    message.maker = entry.model.as_deref().and_then(Maker::of).or(message.maker);
    for part in message.parts.iter_mut() {
        part.place.seq = entry.seq;
        if let Body::Call(call) = &mut part.body {
            let name = if call.id.is_empty() { &call.name } else { &call.id };
            let is_its =
                |id: &str| id.strip_prefix(&**name).is_some_and(|rest| rest.is_empty() || rest.starts_with('#'));
            let approval = entry.approvals.iter().find(|(id, _)| is_its(id));
            call.awaiting_approval |= entry.awaiting_approval || approval.is_some();
            call.is_approved = approval.is_some_and(|(_, is_given)| *is_given);
        }
    }
    if entry.partial {
        message.edit_each(|part| match part.call() {
            Some(call) => {
                report.leave_out(
                    Rule::Partial,
                    entry.seq,
                    format!("a call of {:?} that was still being streamed", call.name),
                );
                Edit::Remove
            }
            None => Edit::Keep,
        });
    }
}

/// Says where a user-role message is from: what injected it, or which of a group's speakers wrote it.
fn label(message: &mut Message, entry: &Entry, show_sender: bool) {
    let sender = entry.sender.as_deref().filter(|_| show_sender).map(|sender| ("from", sender));
    let tag = entry.origin.as_deref().and_then(tags::tag_of).or(sender.map(|_| "chat-message"));
    if let Some(tag) = tag.filter(|_| !message.parts.is_empty()) {
        let (mut results, said): (Vec<Part>, _) = message.edit().drain(..).partition(|part| part.output().is_some());
        results.extend(tags::wrap(said, tag, sender));
        *message.edit() = results;
    }
}

/// Several inputs of one turn as one message, in which each has a label.
fn combine(inputs: &[Message]) -> Message {
    let mut parts: Vec<Part> = Vec::new();
    let mut text = String::new();
    for (index, input) in inputs.iter().enumerate() {
        text += &match (inputs.len(), index) {
            (2, 0) => "First: ".to_owned(),
            (2, _) => "\n\nAlso: ".to_owned(),
            (_, 0) => "[1]: ".to_owned(),
            _ => format!("\n\n[{}]: ", index + 1),
        };
        if input.parts.iter().all(|part| part.text().is_some_and(|text| text.is_blank())) {
            text += "[empty message]";
        }
        for (position, part) in input.parts.iter().enumerate() {
            if let Some(own) = part.text() {
                text.extend([if position > 0 && !text.is_empty() { "\n" } else { "" }, own]);
            } else {
                parts.extend((!text.is_empty()).then(|| Part::from_text(std::mem::take(&mut text))));
                parts.push(part.clone());
            }
        }
    }
    parts.extend((!text.is_empty()).then(|| Part::from_text(text)));
    Message { from_person: true, ..inputs[0].sibling(Speaker::User, parts) }
}
