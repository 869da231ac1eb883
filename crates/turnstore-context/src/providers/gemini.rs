//! Gemini's generateContent, on Google AI or Vertex, and what Gemini asks for wherever it is served.

use serde_json::Value;

use crate::Format;
use crate::formats::fields::Fields;
use crate::formats::gemini::{SIGNATURE, camel_case_key};
use crate::formats::reasoning::{gemini_signature, set_gemini_signature};
use crate::formats::tools::to_json_schema;
use crate::model::{
    Body, Edit, Maker, Media, MediaKind, Message, Object, Output, Part, Purpose, Report, Rule, Source, Speaker,
};
use crate::repair::rules::{Names, RuleIds};
use crate::repair::{Deployment, Request, Rules, Settings, Target, turns};

/// What Google says to send for a call that Gemini did not make.
const PLACEHOLDER: &str = "skip_thought_signature_validator";
const IMAGE_TYPES: [&str; 5] = ["image/png", "image/jpeg", "image/webp", "image/heic", "image/heif"];
const NAMES: Names = Names { punctuation: Some("_-.:"), longest: 128, starts_with_letter: true };

const IDS: RuleIds = RuleIds {
    unanswered_call: Rule::G1,
    unanswered_server_call: Rule::G1,
    late_result: Rule::G1,
    stray_result: Rule::G2,
    arguments: Rule::G9,
    tool_name: Rule::G18,
    empty_message: Rule::G7,
    empty_request: Rule::G7,
    reasoning: Rule::G14,
    misplaced_media: Rule::Unsupported,
    media_in_result: Rule::G11,
    media_type: Rule::G19,
    media_limit: Rule::G19,
};

pub(super) fn rules(deployment: &Deployment) -> Rules {
    let mut rules = Rules::new(IDS);
    (rules.calls.names, rules.calls.own_names) = (NAMES, Names::any(128));
    rules.calls.flags_errors = true;
    rules.turns.against_system = |_, _| Some(Rule::G17);
    rules.turns.against_opening = against_opening;
    rules.turns.join = join_turns;
    rules.media.takes = takes;
    rules.media.takes_in_result = takes_in_result;
    (rules.tools.names, rules.tools.needs_unique_names) = (NAMES, true);
    rules.tools.has_built_in = |_, format| format == Format::Gemini;
    rules.tools.mend = move_json_schema;
    rules.each_message.extend([drop_empty_parts, quote_references]);
    rules.before_ordering.push(drop_final_thought);
    add_makers_rules(&mut rules, deployment);
    rules
}

pub(super) fn add_makers_rules(rules: &mut Rules, deployment: &Deployment) {
    let version = deployment.version_of(Maker::Gemini);
    let last_with_prefill = if deployment.named(&["lite"]) { (3, 4) } else { (3, 5) };
    if version.is_none_or(|version| version > last_with_prefill) {
        rules.turns.against_prefill = Some(Rule::G5);
    }
    rules.turns.takes_system_alone = false;
    rules.calls.takes_freeform = false;
    (rules.media.images, rules.media.pdf_pages, rules.media.document_bytes) = (3_000, 1_000, 50 << 20);
    rules.request_bytes = rules.request_bytes.min(100 << 20);
    rules.tools.most = rules.tools.most.min(512);
    // Other endpoints translate a schema into `parameters`, which is stricter than `parametersJsonSchema`.
    rules.tools.schemas.needs_items = deployment.format != Format::Gemini;
    rules.tools.schemas.needs_draft_2020 = true;
    rules.reasoning.takes_gemini_signatures = matches!(deployment.format, Format::Gemini | Format::OpenaiChat);
    // A router that lists the signatures adds the placeholder itself.
    let signs = rules.reasoning.takes_gemini_signatures && !rules.reasoning.lists_gemini_signatures;
    let is_googles = matches!(deployment.maker, None | Some(Maker::Gemini | Maker::Gemma));
    if signs && is_googles && version.is_none_or(|version| version >= (3, 0)) {
        rules.finally.push(sign_calls);
    }
}

fn takes(media: &Media, is_stored_so: bool, _: &Target) -> bool {
    let label = media.label();
    match (media.kind, &media.source) {
        (_, Source::Stored { issuer, .. }) => *issuer == Format::Gemini,
        (_, Source::Url(url)) if is_stored_so || !url.starts_with("http") => is_stored_so,
        (_, Source::Text(_)) => false,
        (MediaKind::Image, _) => IMAGE_TYPES.contains(&label),
        (MediaKind::Document, _) => label == "application/pdf" || is_stored_so && label.starts_with("text/"),
        (MediaKind::Audio | MediaKind::Video, _) => true,
    }
}

/// G11. From version 3 on, a response may hold images and PDFs.
fn takes_in_result(_: &Part, inner: &Part, target: &Target) -> bool {
    let Some(media) = inner.media() else { return true };
    let is_plain = media.bytes().is_some() && (media.kind == MediaKind::Image || media.is_pdf());
    target.version_of(Maker::Gemini).is_some_and(|version| version >= (3, 0))
        && (is_plain || inner.native_in(Format::Gemini).is_some())
}

/// G3 and G4. A turn with calls follows a user's turn, and some reports say so of any turn.
fn against_opening(first: &Message, request: &Request) -> Option<Rule> {
    if first.has_calls() { Some(Rule::G3) } else { (request.is_cut || request.is_converted).then_some(Rule::G4) }
}

/// G3 and G4. The model's turns of one step are one, and converted turns alternate.
fn join_turns(request: &mut Request, _: &Settings) {
    let Request { messages, report, is_converted, .. } = request;
    let is_plain = |message: &Message| !message.has_outputs() && message.purpose == Purpose::History;
    turns::join(messages, Message::has_calls, |last, next, has_calls| {
        if has_calls && next.format == Format::Gemini {
            report.repair(Rule::G3, next.seq, "joined the model turns of one step");
        }
        has_calls || *is_converted && is_plain(last) && is_plain(next)
    });
}

/// G8. A part is not empty, unless it carries a signature.
fn drop_empty_parts(message: &mut Message, _: &Target, report: &mut Report) {
    let (seq, is_own) = (message.seq, message.format == Format::Gemini);
    message.edit_each(|part| match &part.body {
        _ if part.field(SIGNATURE).is_some_and(|signature| signature != "") => Edit::Keep,
        Body::Text(text) | Body::Reasoning(text) if text.is_empty() => {
            is_own.then(|| report.repair(Rule::G8, seq, "removed blank text"));
            Edit::Remove
        }
        _ => Edit::Keep,
    });
}

/// G10. Gemini reads any `$ref` in a response as a pointer to its media, so other JSON with one is sent as a string.
fn quote_references(message: &mut Message, _: &Target, report: &mut Report) {
    let seq = message.seq;
    message.edit_each(|part| match part.output() {
        Some(output) if output.response.as_deref().is_some_and(|response| has_stray_ref(response, output)) => {
            report.repair(Rule::G10, seq, "sent a response that holds a $ref key as a string");
            Edit::Replace(part.with_content(output.content.clone()))
        }
        _ => Edit::Keep,
    });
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

/// G5. A reply that broke off after its thoughts is better made again than continued.
fn drop_final_thought(request: &mut Request, settings: &Settings) {
    let Some(rule) = settings.target.rules.turns.against_prefill else { return };
    while let Some(last) = request.messages.pop_if(|last| last.parts.iter().all(Part::is_reasoning)) {
        request.report.leave_out(rule, last.seq, "a final turn that holds only thoughts");
    }
}

/// G13 and G15. Each step of the current turn has a signed call. Converted calls are signed in every turn, so that the
/// prefix stays the same.
fn sign_calls(request: &mut Request, settings: &Settings) {
    let format = settings.target.format;
    let turn = request.messages.iter().rposition(|message| message.speaker == Speaker::User && !message.has_outputs());
    for (index, message) in request.messages.iter_mut().enumerate() {
        let is_native = message.format == format;
        let Some(first) = message.parts.iter().position(|part| part.call().is_some()) else { continue };
        let is_signed = gemini_signature(&message.parts[first]).is_some_and(|(_, signature)| !signature.is_empty());
        if !is_signed && (!is_native || turn.is_none_or(|turn| index > turn)) {
            set_gemini_signature(&mut message.edit()[first], format, PLACEHOLDER);
            let rule = if is_native { Rule::G13 } else { Rule::G15 };
            request.report.repair(rule, message.seq, "gave an unsigned call the placeholder signature");
        }
    }
}

/// T3. `parameters` takes only Gemini's subset of OpenAPI, and a full JSON Schema has a field of its own.
fn move_json_schema(declared: &mut Object) -> Option<&'static str> {
    declared.get("parameters").filter(|schema| schema.is_object() && is_json_schema(schema))?;
    let mut schema = declared.take("parameters");
    to_json_schema(&mut schema);
    declared.set("parametersJsonSchema", schema);
    Some("moved a JSON Schema from parameters to parametersJsonSchema")
}

/// Whether a schema has anything that `parameters` refuses.
fn is_json_schema(schema: &Value) -> bool {
    const OWN_KEYWORDS: &[&str] = &[
        "type",
        "format",
        "title",
        "description",
        "nullable",
        "default",
        "example",
        "enum",
        "anyOf",
        "defs",
        "ref",
        "properties",
        "required",
        "propertyOrdering",
        "minProperties",
        "maxProperties",
        "items",
        "minItems",
        "maxItems",
        "minimum",
        "maximum",
        "minLength",
        "maxLength",
        "pattern",
    ];
    let Value::Object(keywords) = schema else { return true };
    let is_foreign =
        |(key, value): (&String, &Value)| !value.is_null() && !OWN_KEYWORDS.contains(&&*camel_case_key(key));
    let list = |key: &str| schema[key].as_array().into_iter().flatten();
    let is_array = schema["type"].as_str().is_some_and(|kind| kind.eq_ignore_ascii_case("array"));
    let properties = schema["properties"].as_object().into_iter().flat_map(Object::values);
    let items = keywords.get("items").filter(|items| !items.is_null());
    keywords.iter().any(is_foreign)
        || schema["type"].is_array()
        || is_array && items.is_none()
        || list("enum").any(|choice| !choice.is_string())
        || list("required").any(|name| name.as_str().is_none_or(|name| schema["properties"][name].is_null()))
        || properties.chain(list("anyOf")).chain(list("any_of")).chain(items).any(is_json_schema)
}
