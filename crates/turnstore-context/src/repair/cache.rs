//! Anthropic's cache markers: placing them, and keeping stored ones legal.

use serde_json::{Value, json};

use super::Request;
use crate::Format;
use crate::model::{Body, Edit, Message, Part, Purpose, Report, Rule, Speaker};

const MARKER: &str = "cache_control";
const MOST_MARKERS: usize = 4;

pub(super) fn mend_markers(request: &mut Request, tools: &[Value], place: bool) {
    let on_tools: Vec<&Value> =
        tools.iter().filter_map(|tool| tool.get(MARKER)).filter(|marker| !marker.is_null()).collect();
    let room = MOST_MARKERS.saturating_sub(on_tools.len());
    let Request { system, messages, report, .. } = request;
    if place {
        for message in system.iter_mut().chain(messages.iter_mut()) {
            edit_markers(message, |_, _| None);
        }
        // One slot is left for a marker at the top level of the request.
        place_markers(system, messages, room.saturating_sub(1));
    } else {
        let follows_short = on_tools.iter().any(|marker| marker["ttl"] != "1h");
        legalize(system.iter_mut().chain(messages).collect(), room, follows_short, report);
    }
}

/// The same rules among the tool definitions, which come first in the request.
pub(crate) fn mend_tool_markers(tools: &mut [Value], report: &mut Report) {
    let is_marked = |tool: &&mut Value| !tool[MARKER].is_null();
    let marked: Vec<_> = tools.iter_mut().filter(is_marked).filter_map(Value::as_object_mut).collect();
    let (surplus, mut follows_short) = (marked.len().saturating_sub(MOST_MARKERS), false);
    for (index, tool) in marked.into_iter().enumerate() {
        if index < surplus {
            report.repair(Rule::A24, 0, "removed a tool's cache marker, since a request may have four");
            tool.shift_remove(MARKER);
        } else if tool[MARKER]["ttl"] != "1h" {
            follows_short = true;
        } else if follows_short {
            report.repair(Rule::A25, 0, "shortened a tool's one-hour cache marker that follows a five-minute one");
            tool[MARKER] = json!({ "type": "ephemeral" });
        }
    }
}

/// Keeps the last markers that there is room for, with no long lifetime after a short one.
fn legalize(messages: Vec<&mut Message>, room: usize, mut follows_short: bool, report: &mut Report) {
    let markable = messages.iter().flat_map(|message| message.all_parts()).filter(|part| can_mark(part));
    let mut surplus = markable.filter(|part| marker(part).is_some()).count().saturating_sub(room);
    for message in messages {
        let seq = message.seq;
        edit_markers(message, |part, marker| {
            if !can_mark(part) {
                report.repair(Rule::A26, seq, "removed a cache marker from a block that cannot have one");
                return None;
            }
            if surplus > 0 {
                surplus -= 1;
                report.repair(Rule::A24, seq, "removed a cache marker, since a request may have four");
                return None;
            }
            let is_long = marker["ttl"] == "1h";
            if is_long && follows_short {
                report.repair(Rule::A25, seq, "shortened a one-hour cache marker that follows a five-minute one");
                return Some(json!({ "type": "ephemeral" }));
            }
            follows_short |= !is_long;
            Some(marker.clone())
        });
    }
}

fn marker(part: &Part) -> Option<&Value> {
    part.native_in(Format::Anthropic)?.get(MARKER).filter(|marker| !marker.is_null())
}

fn can_mark(part: &Part) -> bool {
    !part.is_reasoning() && part.text().is_none_or(|text| !text.is_blank())
}

/// Replaces or removes each marker, in the order in which they stand in the request.
fn edit_markers(message: &mut Message, mut edit: impl FnMut(&Part, &Value) -> Option<Value>) {
    if !message.all_parts().any(|part| marker(part).is_some()) {
        return;
    }
    let mut apply = |part: &mut Part| {
        let Some(old) = marker(part).cloned() else { return false };
        let new = edit(part, &old);
        match new.clone() {
            Some(new) => part.set_field(Format::Anthropic, MARKER, new),
            None => part.remove_field(MARKER),
        }
        new != Some(old)
    };
    message.edit_each(|part| {
        let (mut part, mut is_changed) = (part.clone(), false);
        if let Body::Output(output) = &mut part.body {
            output.content.iter_mut().for_each(|inner| is_changed |= apply(inner));
        }
        if apply(&mut part) || is_changed { Edit::Replace(part) } else { Edit::Keep }
    });
}

/// Marks, in order of worth: the end of the history, the end of the pins, which outlives a move of the window, and
/// the end of the previous request, which a long step would put beyond the 20 blocks that the cache looks back.
fn place_markers(system: &mut [Message], messages: &mut [Message], room: usize) {
    let is_lasting = |message: &Message| message.purpose == Purpose::History && message.parts.iter().any(can_mark);
    let end = messages.iter().rposition(is_lasting);
    let last_step = messages.iter().rposition(|message| message.speaker == Speaker::Assistant);
    let is_input = |message: &Message| message.speaker == Speaker::User && is_lasting(message);
    let previous_end = messages[..last_step.unwrap_or(0)].iter().rposition(is_input);
    let is_head = |message: &&Message| matches!(message.purpose, Purpose::Pin | Purpose::Summary);
    let head = messages.iter().take_while(is_head).count();

    let mut all: Vec<&mut Message> = system.iter_mut().chain(messages).collect();
    let offset = all.iter().take_while(|message| message.speaker == Speaker::System).count();
    let places =
        [end.map(|index| offset + index), (offset + head).checked_sub(1), previous_end.map(|index| offset + index)];
    for index in places.into_iter().flatten().take(room) {
        if let Some(at) = all[index].parts.iter().rposition(can_mark) {
            all[index].edit()[at].set_field(Format::Anthropic, MARKER, json!({ "type": "ephemeral" }));
        }
    }
}
