//! Cache markers, as Claude has them at any endpoint: placing them, and keeping stored ones legal.

use serde_json::Value;

use super::rules::CacheMarkers;
use super::{Request, Settings, Target};
use crate::Format;
use crate::model::{Body, Edit, Message, Part, Purpose, Report, Rule, Speaker};

const MOST_MARKERS: usize = 4;

/// A target's markers, and the format whose parts hold them.
#[derive(Clone, Copy)]
struct Markers {
    style: CacheMarkers,
    format: Format,
}

pub(super) fn mend_markers(request: &mut Request, settings: &Settings) {
    let Some(cache) = settings.target.rules.cache else { return };
    let markers = Markers { style: cache, format: settings.target.format };
    let on_tools: Vec<&Value> =
        settings.tools.wire.iter().map(|tool| &tool[cache.key]).filter(|marker| !marker.is_null()).collect();
    let room = MOST_MARKERS.saturating_sub(on_tools.len());
    let Request { system, messages, report, .. } = request;
    if settings.place_cache_markers && system.iter().chain(&*messages).any(|message| markers.can_place_in(message)) {
        for message in system.iter_mut().chain(messages.iter_mut()) {
            markers.edit(message, |_, _| None);
        }
        // One slot is left for a marker at the top level of the request.
        markers.place(system, messages, room.saturating_sub(1), settings.has_recall);
    } else {
        let follows_short = on_tools.iter().any(|marker| marker["ttl"] != "1h");
        markers.legalize(system.iter_mut().chain(messages).collect(), room, follows_short, report);
    }
}

/// The same rules among the tool definitions, which come first in the request.
pub(super) fn mend_tool_markers(tools: &mut Vec<Value>, target: &Target, report: &mut Report) {
    let Some(CacheMarkers { key, new, .. }) = target.rules.cache else { return };
    let is_marked = |tool: &&mut Value| !tool[key].is_null();
    let marked: Vec<_> = tools.iter_mut().filter(is_marked).filter_map(Value::as_object_mut).collect();
    let (surplus, mut follows_short) = (marked.len().saturating_sub(MOST_MARKERS), false);
    for (index, tool) in marked.into_iter().enumerate() {
        if index < surplus {
            report.repair(Rule::A24, 0, "removed a tool's cache marker, since a request may have four");
            tool.shift_remove(key);
        } else if tool[key]["ttl"] != "1h" {
            follows_short = true;
        } else if follows_short {
            report.repair(Rule::A25, 0, "shortened a tool's one-hour cache marker that follows a five-minute one");
            tool[key] = new();
        }
    }
    // Bedrock's markers are entries of their own.
    tools.retain(|tool| tool.as_object().is_none_or(|fields| !fields.is_empty()));
}

fn can_mark(part: &Part) -> bool {
    !part.is_reasoning() && part.text().is_none_or(|text| !text.is_blank())
}

impl Markers {
    fn of(self, part: &Part) -> Option<&Value> {
        part.native_in(self.format)?.get(self.style.key).filter(|marker| !marker.is_null())
    }

    /// Keeps the last markers that there is room for, with no long lifetime after a short one.
    fn legalize(self, messages: Vec<&mut Message>, room: usize, mut follows_short: bool, report: &mut Report) {
        let markable = messages.iter().flat_map(|message| message.all_parts()).filter(|part| can_mark(part));
        let mut surplus = markable.filter(|part| self.of(part).is_some()).count().saturating_sub(room);
        for message in messages {
            let seq = message.seq;
            self.edit(message, |part, marker| {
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
                    return Some((self.style.new)());
                }
                follows_short |= !is_long;
                Some(marker.clone())
            });
        }
    }

    /// Replaces or removes each marker, in the order in which they stand in the request.
    fn edit(self, message: &mut Message, mut edit: impl FnMut(&Part, &Value) -> Option<Value>) {
        if !message.all_parts().any(|part| self.of(part).is_some()) {
            return;
        }
        let mut apply = |part: &mut Part| {
            let Some(old) = self.of(part).cloned() else { return false };
            let new = edit(part, &old);
            match new.clone() {
                Some(new) => part.set_field(self.format, self.style.key, new),
                None => part.remove_field(self.style.key),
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

    /// In Chat a result is a message, so its marker goes on its content.
    fn inner_parts(self, part: &Part) -> Option<&[Part]> {
        part.output().filter(|_| self.format == Format::OpenaiChat).map(|output| output.content.as_slice())
    }

    fn can_place_on(self, part: &Part) -> bool {
        match self.inner_parts(part) {
            Some(inner) => inner.iter().any(|inner| self.can_place_on(inner)),
            None => can_mark(part) && (self.style.may_place)(part),
        }
    }

    fn can_place_in(self, message: &Message) -> bool {
        message.parts.iter().any(|part| self.can_place_on(part))
    }

    fn place_on_last(self, parts: &mut [Part]) {
        let Some(part) = parts.iter_mut().rfind(|part| self.can_place_on(part)) else { return };
        match &mut part.body {
            Body::Output(output) if self.format == Format::OpenaiChat => self.place_on_last(&mut output.content),
            _ => part.set_field(self.format, self.style.key, (self.style.new)()),
        }
    }

    /// Marks, in order of worth: the end of the history, the end of the pins, which outlives a move of the window, and
    /// the end of the previous request, which a long step would put beyond the 20 blocks that the cache looks back.
    ///
    /// With recall, a new turn shares with the last one only what came before that one's recalled text.
    fn place(self, system: &mut [Message], messages: &mut [Message], room: usize, has_recall: bool) {
        let is_lasting = |message: &Message| message.purpose == Purpose::History && self.can_place_in(message);
        let end = messages.iter().rposition(is_lasting);
        let last_step = messages.iter().rposition(|message| message.speaker == Speaker::Assistant);
        let needs_person = has_recall && end.is_some_and(|end| messages[end].from_person);
        let is_input = |message: &Message| {
            message.speaker == Speaker::User && is_lasting(message) && (message.from_person || !needs_person)
        };
        let previous_end = messages[..last_step.unwrap_or(0)].iter().rposition(is_input);
        let is_head = |message: &&Message| matches!(message.purpose, Purpose::Pin | Purpose::Summary);
        let (offset, head) = (system.len(), messages.iter().take_while(is_head).count());

        let mut all: Vec<&mut Message> = system.iter_mut().chain(messages).collect();
        let places =
            [end.map(|index| offset + index), (offset + head).checked_sub(1), previous_end.map(|index| offset + index)];
        for index in places.into_iter().flatten().take(room) {
            if self.can_place_in(all[index]) {
                // Where turns are joined, notes, tail pins and recalled text follow the log's own parts, and the next
                // request will not have them there.
                let parts = all[index].edit();
                let lasting = parts.iter().rposition(|part| part.place.seq > 0).map_or(parts.len(), |at| at + 1);
                self.place_on_last(&mut parts[..lasting]);
            }
        }
    }
}
