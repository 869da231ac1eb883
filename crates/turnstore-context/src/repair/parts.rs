//! Rules that concern one message at a time.

use serde_json::{Value, json};

use super::{Target, gemini_chunks, media, reasoning};
use crate::Format;
use crate::formats::anthropic::is_setting;
use crate::model::{Arguments, Body, Call, Edit, Message, Output, Part, Report, Rule, Speaker, Text};

/// Gives each message only parts that the target takes in that role, and drops those that are left with nothing.
pub(crate) fn adapt(mut messages: Vec<Message>, target: &Target, report: &mut Report) -> Vec<Message> {
    gemini_chunks::join_blanks(&mut messages, target);
    let mut adapted = Vec::with_capacity(messages.len());
    let count = messages.len();
    for (index, message) in messages.into_iter().enumerate() {
        // The rest are mended by converting, which is no repair.
        let is_reported =
            |rule: Rule| message.format == target.format || matches!(rule, Rule::A21 | Rule::A31 | Rule::Unread);
        for (rule, detail) in message.flaws.iter().filter(|(rule, _)| is_reported(*rule)) {
            report.repair(*rule, message.seq, *detail);
        }
        let is_last = index + 1 == count;
        let mut add = |mut message: Message, report: &mut Report| {
            // An empty final turn is a prefill of nothing.
            let may_be_empty =
                is_last && target.format == Format::Anthropic && target.rules.turns.against_prefill.is_none();
            if may_be_empty && is_empty_prefill(&message) {
                return adapted.push(message);
            }
            let only_thinks = !message.parts.is_empty() && message.parts.iter().all(Part::is_reasoning);
            mend(&mut message, target, report);
            // Reasoning that is left out has a record of its own.
            let is_reported = only_thinks && message.parts.is_empty();
            if has_content(&message, target) {
                adapted.push(message);
            } else if !is_reported {
                report.repair(target.rules.ids.empty_message, message.seq, "removed a message with nothing in it");
            }
        };
        if message.parts.iter().all(|part| side_of(part, message.speaker) == message.speaker) {
            add(message, report);
        } else {
            let rule = target.rules.ids.stray_result;
            report.repair(rule, message.seq, "gave calls to the model's turn, and results to the user's");
            for run in message.parts.chunk_by(|a, b| side_of(a, message.speaker) == side_of(b, message.speaker)) {
                let speaker = side_of(&run[0], message.speaker);
                let from_person = message.from_person && speaker == Speaker::User;
                add(Message { from_person, ..message.sibling(speaker, run.to_vec()) }, report);
            }
        }
    }
    adapted
}

fn is_empty_prefill(message: &Message) -> bool {
    let is_empty =
        |raw: &crate::Json| matches!(crate::base::json::member(raw.as_str(), "content"), Some("[]" | "\"\""));
    message.speaker == Speaker::Assistant
        && message.format == Format::Anthropic
        && message.raw.as_ref().is_some_and(is_empty)
}

fn side_of(part: &Part, speaker: Speaker) -> Speaker {
    match part.body {
        Body::Call(_) => Speaker::Assistant,
        Body::Output(_) => Speaker::User,
        _ => speaker,
    }
}

fn has_content(message: &Message, target: &Target) -> bool {
    match target.format {
        // The Agents SDK for JavaScript has reasoning as an item of its own.
        Format::OpenaiChat if message.parts.iter().all(Part::is_reasoning) => {
            !message.parts.is_empty() && target.framework == Some(Format::OpenaiAgentsJs)
        }
        Format::OpenaiResponses if message.format == target.format && message.raw.is_some() => true,
        Format::Anthropic
            if message.format == target.format
                && message.fields.as_ref().is_some_and(|fields| is_setting(fields, message.speaker)) =>
        {
            true
        }
        _ => !message.parts.is_empty(),
    }
}

fn mend(message: &mut Message, target: &Target, report: &mut Report) {
    reasoning::route(message, target, report);
    let is_others = target.is_other_maker(message.maker);
    let mut mender =
        Mender { target, report, seq: message.seq, speaker: message.speaker, format: message.format, is_others };
    message.edit_outputs(|_, part| mender.nested(part));
    message.edit_each(|part| mender.part(part));
    drop_refused_fields(message, target, report);
    if message.format == Format::OpenaiChat && target.format != Format::OpenaiChat {
        let is_set = |key: &&str| message.field(key).is_some_and(|value| value != "" && *value != json!([]));
        for key in ["name", "images"].into_iter().filter(is_set) {
            let what = format!("the field {key}, which {} has no place for", target.profile);
            report.leave_out(Rule::Unsupported, message.seq, what);
        }
    }
    target.rules.each_message.iter().for_each(|rule| rule(message, target, report));
}

fn drop_refused_fields(message: &mut Message, target: &Target, report: &mut Report) {
    let refused = target.rules.refused_fields;
    let mut found: Vec<&str> = Vec::new();
    if message.format == target.format {
        found.extend(
            refused.iter().filter(|key| message.fields.as_ref().is_some_and(|fields| fields.contains_key(**key))),
        );
        found.iter().for_each(|key| message.remove_field(key));
    }
    let mut strip = |part: &Part| {
        let Some(native) = part.native_in(target.format) else { return Edit::Keep };
        // In Chat a result has the name of its tool. What is kept whole has its own fields, whatever their names.
        let is_own = |key: &str| match part.body {
            Body::Output(_) => key == "name" && target.format == Format::OpenaiChat,
            Body::Other(_) => !key.starts_with("cache"),
            Body::Text(_) => false,
            _ => key == "id",
        };
        let keys: Vec<&str> = refused.iter().copied().filter(|key| native.contains_key(*key) && !is_own(key)).collect();
        if keys.is_empty() {
            return Edit::Keep;
        }
        let mut stripped = part.clone();
        keys.iter().for_each(|key| stripped.remove_field(key));
        found.extend(keys);
        Edit::Replace(stripped)
    };
    message.edit_outputs(|_, part| strip(part));
    message.edit_each(strip);
    if !found.is_empty() {
        found.sort_unstable();
        found.dedup();
        report.repair(
            Rule::Field,
            message.seq,
            format!("removed {}, which {} refuses", found.join(", "), target.profile),
        );
    }
}

/// For a provider that refuses text which is empty or only whitespace.
pub(crate) fn drop_blank_text(message: &mut Message, rule: Rule, target: &Target, report: &mut Report) {
    // Empty content beside calls is how Chat says that there is none.
    let (seq, is_own) = (message.seq, message.format == target.format);
    let is_usual = is_own && target.format == Format::OpenaiChat && message.has_calls();
    keep_gaps(message);
    message.edit_each(|part| match part.text() {
        Some(text) if text.is_blank() && !(is_usual && text.is_empty()) => {
            is_own.then(|| report.repair(rule, seq, "removed blank text"));
            Edit::Remove
        }
        _ => Edit::Keep,
    });
}

/// Copies blank text between two texts to the end of the first, so that they do not run together without it.
fn keep_gaps(message: &mut Message) {
    let (mut last_text, mut gap) = (None::<usize>, String::new());
    for index in 0..message.parts.len() {
        match message.parts[index].text() {
            Some(text) if text.is_blank() => gap += text,
            next => {
                let is_text = next.is_some();
                if let Some(last) = last_text.filter(|_| is_text && !gap.is_empty()) {
                    let last = &mut message.edit()[last];
                    last.body = Body::Text((last.describe() + &gap).into());
                }
                last_text = is_text.then_some(index);
                gap.clear();
            }
        }
    }
}

/// For a provider that refuses an error result with nothing in it.
pub(crate) fn fill_empty_errors(message: &mut Message, rule: Rule, report: &mut Report) {
    let (seq, is_blank) = (message.seq, |part: &Part| part.text().is_some_and(Text::is_blank));
    message.edit_each(|part| match part.output() {
        Some(output) if output.is_error && output.content.iter().all(is_blank) => {
            report.repair(rule, seq, "gave text to an empty error result");
            Edit::Replace(part.with_content(vec![Part::from_text("The tool failed and gave no message.")]))
        }
        _ => Edit::Keep,
    });
}

/// The rules that all providers share, on the parts of one message.
struct Mender<'a> {
    target: &'a Target,
    report: &'a mut Report,
    seq: u64,
    speaker: Speaker,
    format: Format,
    /// Whether another maker's model is known to have written the message.
    is_others: bool,
}

impl Mender<'_> {
    fn is_native(&self) -> bool {
        self.format == self.target.format
    }

    fn part(&mut self, part: &Part) -> Edit {
        match &part.body {
            // Another format's way to say that there is no text, unless it carries a signature.
            Body::Text(text)
                if text.is_empty()
                    && !self.is_native()
                    && self.format != Format::Opaque
                    && part.native_in(self.target.format).is_none() =>
            {
                Edit::Remove
            }
            Body::Text(_) | Body::Reasoning(_) => Edit::Keep,
            Body::Media(media) => media::adapt(part, media, self.speaker, self.seq, self.target, self.report),
            Body::Call(call) => self.call(part, call),
            Body::Output(output) => self.output(part, output),
            Body::Other(_) => self.other(part),
        }
    }

    fn nested(&mut self, part: &Part) -> Edit {
        let takes_unknown = self.is_native() && !matches!(self.format, Format::Gemini | Format::OpenaiChat);
        match &part.body {
            Body::Text(_) => Edit::Keep,
            Body::Media(media) => media::adapt(part, media, Speaker::User, self.seq, self.target, self.report),
            Body::Other(_) if takes_unknown && part.native_in(self.format).is_some() => Edit::Keep,
            _ => {
                self.report.repair(Rule::Shape, self.seq, "wrote a part of a result as text");
                Edit::Replace(part.replaced_by(part.describe()))
            }
        }
    }

    fn call(&mut self, part: &Part, call: &Call) -> Edit {
        let rules = &self.target.rules;
        let needs_object = match call.shape {
            Arguments::Object => false,
            Arguments::Malformed => !(self.is_native() && rules.calls.takes_own_malformed_arguments),
            Arguments::Freeform => !rules.calls.takes_freeform,
        };
        let needs_name = !self.is_legal_name(&call.name);
        if !needs_object && !needs_name {
            return Edit::Keep;
        }
        let mut mended = call.clone();
        if needs_object {
            self.report.repair(rules.ids.arguments, self.seq, "put a call's arguments in an object");
            (mended.arguments, mended.shape) = (call.input().to_string().into(), Arguments::Object);
        }
        if needs_name {
            mended.name = rules.calls.names.clean(&call.name).into();
            self.report.repair(rules.ids.tool_name, self.seq, format!("renamed a call to {}", mended.name));
        }
        Edit::Replace(Part { body: Body::Call(mended), ..part.clone() })
    }

    fn is_legal_name(&self, name: &str) -> bool {
        let rules = &self.target.rules.calls;
        if self.is_native() { rules.own_names } else { rules.names }.is_legal(name)
    }

    fn output(&mut self, part: &Part, output: &Output) -> Edit {
        let is_illegal = |name: &Value| name.as_str().is_none_or(|name| !self.is_legal_name(name));
        if self.is_native() && self.format == Format::OpenaiChat && part.field("name").is_some_and(is_illegal) {
            self.report.repair(Rule::C8, self.seq, "removed a result's name, which is not a legal one");
            let mut mended = part.clone();
            mended.remove_field("name");
            return Edit::Replace(mended);
        }
        if !output.is_error || self.target.rules.calls.flags_errors {
            return Edit::Keep;
        }
        let mut content = output.content.clone();
        match content.first().and_then(Part::text) {
            Some(text) if text.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("error")) => return Edit::Keep,
            Some(text) => content[0] = Part::from_text(format!("Error: {text}")),
            None => content.insert(0, Part::from_text("Error")),
        }
        Edit::Replace(part.with_content(content))
    }

    /// What turnstore does not know goes back in the format that it came in, since providers keep adding kinds.
    fn other(&mut self, part: &Part) -> Edit {
        let Body::Other(other) = &part.body else { return Edit::Keep };
        let rules = &self.target.rules;
        let is_refused = rules.refused_parts.contains(&&*other.kind)
            || !other.is_content && rules.refused_fields.contains(&&*other.kind);
        // In Responses the caller answers such a call, and the two halves must stay together.
        let is_others = self.is_others && (other.link.is_none() || self.format != Format::OpenaiResponses);
        if !is_refused
            && !is_others
            && (part.native_in(self.target.format).is_some() || self.target.is_frameworks(part))
        {
            return Edit::Keep;
        }
        let what = format!("a part of the kind {}, which {} does not take", other.kind, self.target.profile);
        if other.text.is_blank() || self.speaker == Speaker::System {
            self.report.leave_out(Rule::Unsupported, self.seq, what);
            return Edit::Remove;
        }
        self.report.leave_out(Rule::Unsupported, self.seq, format!("all but the text of {what}"));
        Edit::Replace(part.replaced_by(part.describe()))
    }
}
