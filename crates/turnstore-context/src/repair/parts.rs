//! Rules that concern one message at a time.

use serde_json::{Value, json};

use super::media;
use crate::formats::gemini::SIGNATURE;
use crate::model::{Arguments, Body, Call, Edit, Message, Output, Part, Report, Rule, Speaker, Text};
use crate::repair::Target;
use crate::{Format, Profile};

/// Gives each message only parts that the target takes in that role, and drops those that are left with nothing.
pub(crate) fn adapt(messages: Vec<Message>, target: &Target, report: &mut Report) -> Vec<Message> {
    let mut adapted = Vec::with_capacity(messages.len());
    let count = messages.len();
    for (index, message) in messages.into_iter().enumerate() {
        for (rule, detail) in
            message.flaws.iter().filter(|(rule, _)| message.format == target.format || *rule == Rule::A21)
        {
            report.repair(*rule, message.seq, *detail);
        }
        let is_last = index + 1 == count;
        let mut add = |mut message: Message, report: &mut Report| {
            // An empty final turn is a prefill of nothing.
            let may_be_empty =
                is_last && target.profile == Profile::Anthropic && target.rule_against_prefill().is_none();
            if may_be_empty && is_empty_prefill(&message) {
                return adapted.push(message);
            }
            mend(&mut message, target, report);
            if has_content(&message, target) {
                adapted.push(message);
            } else {
                report.repair(
                    target.rule([Rule::C6, Rule::Shape, Rule::A9, Rule::G7]),
                    message.seq,
                    "removed a message with nothing in it",
                );
            }
        };
        if message.parts.iter().all(|part| side_of(part, message.speaker) == message.speaker) {
            add(message, report);
        } else {
            let rule = target.rule([Rule::C2, Rule::R2, Rule::A2, Rule::G2]);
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
        Format::OpenaiChat => message.parts.iter().any(|part| !part.is_reasoning()),
        Format::OpenaiResponses if message.format == target.format && message.raw.is_some() => true,
        _ => !message.parts.is_empty(),
    }
}

fn mend(message: &mut Message, target: &Target, report: &mut Report) {
    let mut mender = Mender {
        target,
        report,
        seq: message.seq,
        speaker: message.speaker,
        format: message.format,
        stale_reasoning: message.stale_reasoning,
        has_calls: message.has_calls(),
    };
    message.edit_outputs(|_, part| mender.nested(part));
    message.edit_each(|part| mender.part(part));
    match (message.format, target.profile) {
        (Format::OpenaiChat, Profile::Mistral | Profile::Deepseek) => drop_openai_fields(message, target, report),
        // Of another format's fields, only the role `developer` would reach them.
        (_, Profile::Mistral | Profile::Deepseek) => message.remove_field("role"),
        (Format::OpenaiChat, _) if target.format != Format::OpenaiChat => {
            let is_set = |key: &&str| message.field(key).is_some_and(|value| value != "" && *value != json!([]));
            for key in ["name", "images"].into_iter().filter(is_set) {
                let what = format!("the field {key}, which {} has no place for", target.profile);
                report.leave_out(Rule::Unsupported, message.seq, what);
            }
        }
        _ => {}
    }
}

/// Neither knows the developer role, and Mistral refuses any field that it does not know.
fn drop_openai_fields(message: &mut Message, target: &Target, report: &mut Report) {
    let is_refused = |key: &str, value: &Value| match key {
        "role" => value == "developer",
        "name" => target.profile == Profile::Mistral,
        _ => target.profile == Profile::Mistral && key != "prefix",
    };
    let fields = message.fields.iter().flat_map(|fields| fields.iter());
    let refused: Vec<String> =
        fields.filter(|(key, value)| is_refused(key, value)).map(|(key, _)| key.clone()).collect();
    refused.iter().for_each(|key| message.remove_field(key));
    let mut is_changed = !refused.is_empty();
    message.edit_each(|part| {
        let is_known = |key: &String| matches!(key.as_str(), "name" | "index");
        let has_unknown = part.native.as_ref().is_some_and(|native| !native.object.keys().all(is_known));
        if target.profile != Profile::Mistral || part.media().is_some() || !has_unknown {
            return Edit::Keep;
        }
        is_changed = true;
        Edit::Replace(Part { native: None, ..part.clone() })
    });
    if is_changed {
        report.repair(Rule::Shape, message.seq, format!("removed fields that {} does not know", target.profile));
    }
}

struct Mender<'a> {
    target: &'a Target,
    report: &'a mut Report,
    seq: u64,
    speaker: Speaker,
    format: Format,
    stale_reasoning: bool,
    has_calls: bool,
}

impl Mender<'_> {
    fn is_native(&self) -> bool {
        self.format == self.target.format
    }

    fn part(&mut self, part: &Part) -> Edit {
        let is_signed = !part.is_reasoning() && part.field(SIGNATURE).is_some();
        if is_signed && (self.target.format != Format::Gemini || self.stale_reasoning) {
            self.report.leave_out(Rule::G14, self.seq, "a thought signature, which only its issuer can check");
            let mut unsigned = part.clone();
            unsigned.remove_field(SIGNATURE);
            return match self.part(&unsigned) {
                Edit::Keep => Edit::Replace(unsigned),
                edit => edit,
            };
        }
        match &part.body {
            Body::Text(text) => self.text(part, text),
            Body::Media(media) => media::adapt(part, media, self.speaker, self.seq, self.target, self.report),
            Body::Call(call) => self.call(part, call),
            Body::Output(output) => self.output(part, output),
            Body::Reasoning(text) => self.reasoning(part, text),
            Body::Other(_) => self.other(part),
        }
    }

    fn nested(&mut self, part: &Part) -> Edit {
        match &part.body {
            Body::Text(_) => Edit::Keep,
            Body::Media(media) => media::adapt(part, media, Speaker::User, self.seq, self.target, self.report),
            Body::Other(_)
                if self.is_native() && self.format != Format::Gemini && part.native_in(self.format).is_some() =>
            {
                Edit::Keep
            }
            _ => {
                self.report.repair(Rule::Shape, self.seq, "wrote a part of a result as text");
                Edit::Replace(part.replaced_by(part.describe()))
            }
        }
    }

    fn text(&mut self, part: &Part, text: &Text) -> Edit {
        let (is_refused, rule) = match self.target.profile {
            Profile::Anthropic => (text.is_blank(), Rule::A8),
            Profile::Gemini => (text.is_empty() && part.field(SIGNATURE).is_none(), Rule::G8),
            Profile::Mistral if self.speaker == Speaker::Assistant && !self.has_calls => (text.is_empty(), Rule::M5),
            _ => (text.is_empty() && !self.is_native() && self.format != Format::Opaque, Rule::Shape),
        };
        if is_refused && self.is_native() {
            self.report.repair(rule, self.seq, "removed blank text");
        }
        if is_refused { Edit::Remove } else { Edit::Keep }
    }

    fn call(&mut self, part: &Part, call: &Call) -> Edit {
        let target = self.target;
        let needs_object = match call.shape {
            Arguments::Object => false,
            Arguments::Malformed => target.format != Format::OpenaiResponses || !self.is_native(),
            Arguments::Freeform => !target.is_openai(),
        };
        let name = self.legal_name(&call.name);
        if !needs_object && name.is_none() {
            return Edit::Keep;
        }
        let mut mended = call.clone();
        if needs_object {
            self.report.repair(
                target.rule([Rule::C10, Rule::C10, Rule::A7, Rule::G9]),
                self.seq,
                "put a call's arguments in an object",
            );
            (mended.arguments, mended.shape) = (call.input().to_string().into(), Arguments::Object);
        }
        if let Some(name) = name {
            self.report.repair(
                target.rule([Rule::C8, Rule::R3, Rule::A28, Rule::G18]),
                self.seq,
                format!("renamed a call to {name}"),
            );
            mended.name = name.into();
        }
        Edit::Replace(Part { body: Body::Call(mended), ..part.clone() })
    }

    /// Another name, if the target refuses this one.
    fn legal_name(&self, name: &str) -> Option<String> {
        let (others, longest) = match self.target.format {
            Format::Anthropic => ("_-", 200),
            Format::Gemini => ("_-.:", 128),
            Format::OpenaiResponses if self.is_native() => ("_-", usize::MAX),
            _ => ("_-", 64),
        };
        let is_legal = |c: char| c.is_ascii_alphanumeric() || others.contains(c);
        // These two are not known to check the characters of a name in history.
        let is_lenient = self.is_native() && matches!(self.format, Format::Anthropic | Format::Gemini);
        let starts_badly =
            self.target.format == Format::Gemini && !name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_');
        if !name.is_empty() && name.len() <= longest && (is_lenient || name.chars().all(is_legal) && !starts_badly) {
            return None;
        }
        let start = if name.is_empty() {
            "unnamed_tool"
        } else if starts_badly {
            "_"
        } else {
            ""
        };
        Some(start.chars().chain(name.chars().map(|c| if is_legal(c) { c } else { '_' })).take(longest).collect())
    }

    fn output(&mut self, part: &Part, output: &Output) -> Edit {
        let is_visible = |part: &Part| !part.text().is_some_and(Text::is_blank);
        let is_illegal = |name: &Value| name.as_str().is_none_or(|name| self.legal_name(name).is_some());
        match self.target.format {
            Format::Anthropic if output.is_error && !output.content.iter().any(is_visible) => {
                self.report.repair(Rule::A19, self.seq, "gave text to an empty error result");
                let mut mended = part.with_content(vec![Part::from_text("The tool failed and gave no message.")]);
                mended.remove_field("status");
                Edit::Replace(mended)
            }
            Format::Anthropic if output.is_error && part.field("status").is_some() => {
                self.report.repair(Rule::A29, self.seq, "removed the status of an error result");
                let mut mended = part.clone();
                mended.remove_field("status");
                Edit::Replace(mended)
            }
            Format::Gemini if output.response.as_deref().is_some_and(|response| has_stray_ref(response, output)) => {
                self.report.repair(Rule::G10, self.seq, "sent a response that holds a $ref key as a string");
                Edit::Replace(part.with_content(output.content.clone()))
            }
            Format::OpenaiChat if self.is_native() && part.field("name").is_some_and(is_illegal) => {
                self.report.repair(Rule::C8, self.seq, "removed a result's name, which is not a legal one");
                let mut mended = part.clone();
                mended.remove_field("name");
                Edit::Replace(mended)
            }
            // These formats have no flag for a failure.
            Format::OpenaiChat | Format::OpenaiResponses if output.is_error => {
                let mut content = output.content.clone();
                match content.first().and_then(Part::text) {
                    Some(text) if text.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("error")) => {
                        return Edit::Keep;
                    }
                    Some(text) => content[0] = Part::from_text(format!("Error: {text}")),
                    None => content.insert(0, Part::from_text("Error")),
                }
                Edit::Replace(part.with_content(content))
            }
            _ => Edit::Keep,
        }
    }

    fn reasoning(&mut self, part: &Part, text: &Text) -> Edit {
        let target = self.target;
        let is_own = self.speaker == Speaker::Assistant && part.native_in(target.format).is_some();
        let is_sealed =
            |keys: &[&str]| keys.iter().any(|key| part.field(key).is_some_and(|seal| seal.is_string() && seal != ""));
        let why = match target.profile {
            // Dropping it has consequences for its neighbours, so that is decided later.
            Profile::OpenaiResponses if is_own => return Edit::Keep,
            Profile::Mistral => "reasoning, which mistral does not take back",
            _ if !is_own => "reasoning that another provider made",
            _ if self.stale_reasoning => "reasoning that is unfinished, or that another vendor's model made",
            Profile::Anthropic if part.field("type").is_some_and(|kind| kind == "reasoning") => {
                "reasoning in another format"
            }
            Profile::Anthropic if !is_sealed(&["signature", "data"]) => "thinking without a signature",
            Profile::Gemini if text.is_empty() && !is_sealed(&[SIGNATURE]) => "an empty thought",
            _ => return Edit::Keep,
        };
        self.report.leave_out(target.rule([Rule::Unsupported, Rule::R11, Rule::A12, Rule::G14]), self.seq, why);
        Edit::Remove
    }

    fn other(&mut self, part: &Part) -> Edit {
        let Body::Other(other) = &part.body else { return Edit::Keep };
        let is_understood = match self.target.profile {
            Profile::Mistral | Profile::Deepseek => false,
            Profile::Gemini => ["executableCode", "codeExecutionResult", "toolCall", "toolResponse"]
                .iter()
                .any(|key| part.field(key).is_some()),
            _ => true,
        };
        if is_understood && part.native_in(self.target.format).is_some() {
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

/// Whether a response has a `$ref` that names none of its media.
fn has_stray_ref(value: &Value, output: &Output) -> bool {
    let names_media = |name: &Value| {
        output.content.iter().filter_map(Part::media).any(|media| media.name.as_deref() == name.as_str())
    };
    match value {
        Value::Object(object) => {
            object.iter().any(|(key, inner)| key == "$ref" && !names_media(inner) || has_stray_ref(inner, output))
        }
        Value::Array(items) => items.iter().any(|item| has_stray_ref(item, output)),
        _ => false,
    }
}
