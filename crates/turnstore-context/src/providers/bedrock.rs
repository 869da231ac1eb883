//! Amazon Bedrock's Converse, which serves many makers' models.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::{Value, json};

use super::anthropic;
use crate::Format;
use crate::formats::bedrock::{CACHE_POINT, S3, document_name, format_of};
use crate::formats::fields::Fields;
use crate::formats::reasoning::Thought;
use crate::formats::tools::{Function, Tools};
use crate::model::{Body, Edit, Maker, Media, MediaKind, Message, Object, Output, Part, Report, Rule, Source, Speaker};
use crate::repair::rules::{CacheMarkers, CallIds, Names, RuleIds};
use crate::repair::{CHOICES, Deployment, Request, Rules, Settings, Target, parts, turns};

const FORMAT: Format = Format::Bedrock;

const IDS: RuleIds = RuleIds {
    unanswered_call: Rule::B3,
    unanswered_server_call: Rule::B3,
    late_result: Rule::B3,
    stray_result: Rule::B3,
    arguments: Rule::A7,
    tool_name: Rule::B4,
    empty_message: Rule::B5,
    empty_request: Rule::B1,
    reasoning: Rule::A12,
    misplaced_media: Rule::B6,
    media_in_result: Rule::B6,
    media_type: Rule::B6,
    media_limit: Rule::B6,
};

const WITHOUT_SYSTEM_PROMPT: &[&str] =
    &["mistral-7b-instruct", "mixtral-8x7b", "titan-text", "command-text", "command-light-text", "ai21.j2"];

pub(super) fn rules(deployment: &Deployment) -> Rules {
    let mut rules = Rules::new(IDS);
    let is_legal = |id: &str| id.len() <= 64 && CallIds::has_only(id, "_.:-");
    rules.calls.ids = vec![CallIds { is_legal, rule: Rule::B4, unique: true, rule_against_repeats: Rule::B4 }];
    (rules.calls.names, rules.calls.own_names, rules.tools.names) =
        (Names::words(64), Names::words(64), Names::words(64));
    rules.calls.flags_errors = true;

    rules.turns.against_system = |place, target| anthropic::against_system(place, target).map(|_| Rule::B1);
    rules.turns.against_opening = |_, _| Some(Rule::B1);
    rules.turns.against_repeated_role = Some(Rule::B1);
    // Claude's own rule says which of its models take a prefill. Of the others only Nova does.
    rules.turns.against_prefill = (!matches!(deployment.maker, Some(Maker::Claude | Maker::Nova))).then_some(Rule::B1);
    rules.turns.against_user_after_result = (deployment.maker == Some(Maker::Llama)).then_some(Rule::B3);

    rules.reasoning.spell_thought = Some(Thought::to_bedrock);
    rules.media.takes = takes;
    rules.media.takes_in_result = takes_in_result;
    (rules.media.images, rules.media.image_bytes, rules.media.image_side) = (20, 3_932_160, 8_000);
    (rules.media.documents, rules.media.document_bytes) = (5, 4_500_000);
    rules.request_bytes = 25_000_000;

    rules.tools.needs_unique_names = true;
    (rules.tools.schemas.may_be_empty, rules.tools.schemas.refused_at_root) = (false, &CHOICES);
    rules.tools.schemas.needs_draft_2020 = deployment.model.is_empty();
    rules.tools.has_built_in = |_, format| format == FORMAT;
    rules.tools.mend = drop_empty_description;
    rules.cache = cache_points(deployment);
    if rules.cache.is_none() {
        rules.refused_fields = &[CACHE_POINT];
        rules.tools.has_built_in = |tool, format| format == FORMAT && !tool.has(CACHE_POINT);
    }

    rules.each_message.push(|message, target, report| parts::drop_blank_text(message, Rule::B5, target, report));
    rules.each_message.push(|message, _, report| parts::fill_empty_errors(message, Rule::B5, report));
    rules.before_ordering.push(|request, _| turns::keep_only_text_in_system(request, Rule::B6));
    rules.finally.extend([name_documents, put_text_beside_documents, declare_a_tool]);
    if deployment.named(&["deepseek.r1"]) {
        rules.each_message.push(drop_reasoning);
    }
    if deployment.named(WITHOUT_SYSTEM_PROMPT) {
        rules.turns.against_system = |_, _| Some(Rule::B1);
        rules.before_ordering.push(turns::move_system_prompt_into_history);
    }
    if deployment.named(&["writer."]) {
        rules.calls.flags_errors = false;
        rules.finally.push(drop_status);
    }
    rules
}

/// Only Claude and Nova cache, and the others refuse a cache point. A name that says nothing keeps the stored ones.
fn cache_points(deployment: &Deployment) -> Option<CacheMarkers> {
    let is_recent = deployment.version_of(Maker::Claude).is_some_and(|version| version >= (3, 7));
    let may_place: fn(&Part) -> bool = match deployment.maker {
        // One straight after a document is refused, unless that is a PDF.
        Some(Maker::Claude) if is_recent || deployment.named(&["3-5-haiku"]) => {
            |part| part.media().is_none_or(|media| media.kind == MediaKind::Image)
        }
        Some(Maker::Nova) => |part| part.text().is_some(),
        Some(Maker::Claude) | None => |_| false,
        Some(_) => return None,
    };
    Some(CacheMarkers { key: CACHE_POINT, new: || json!({ "type": "default" }), may_place })
}

fn takes(media: &Media, is_stored_so: bool, target: &Target) -> bool {
    let (is_claude, is_nova) = (target.maker == Some(Maker::Claude), target.maker == Some(Maker::Nova));
    let is_reachable = match &media.source {
        Source::Data(_) => is_stored_so || format_of(media).is_some(),
        Source::Text(_) => is_stored_so,
        Source::Stored { issuer, .. } => {
            *issuer == FORMAT && !is_claude && (is_stored_so || format_of(media).is_some())
        }
        Source::Url(url) => url.starts_with(S3) && !is_claude && format_of(media).is_some(),
    };
    let is_blind = target.named(&["nova-micro", "deepseek", "gpt-oss", "llama3-1", "llama3-3"]);
    is_reachable
        && match media.kind {
            MediaKind::Image => !is_blind && (media.common_image || media.bytes().is_none()),
            MediaKind::Document => is_stored_so || !target.named(&["nova-micro"]),
            MediaKind::Video => is_nova && !is_blind || is_stored_so && !is_claude,
            MediaKind::Audio => target.named(&["voxtral"]) || is_stored_so && !is_claude,
        }
}

/// Claude takes images and documents in a result, and Nova and Llama images. Any other file that a model was given there
/// stays, and so does an image if the model's name says nothing.
fn takes_in_result(result: &Part, inner: &Part, target: &Target) -> bool {
    let Some(media) = inner.media() else { return true };
    match target.maker {
        Some(Maker::Claude) => !result.output().is_some_and(|output| output.is_error),
        Some(Maker::Nova) => media.kind == MediaKind::Image,
        Some(Maker::Llama) | None => inner.native_in(FORMAT).is_some(),
        Some(_) => inner.native_in(FORMAT).is_some() && media.kind != MediaKind::Image,
    }
}

fn drop_empty_description(declared: &mut Object) -> Option<&'static str> {
    (declared.get("description")? == "").then(|| {
        declared.take("description");
        "removed an empty description"
    })
}

/// B9.
fn drop_reasoning(message: &mut Message, _: &Target, report: &mut Report) {
    if message.parts.iter().any(Part::is_reasoning) {
        report.leave_out(Rule::B9, message.seq, "reasoning, which this model does not take back");
        message.edit().retain(|part| !part.is_reasoning());
    }
}

/// B7. Each document in a request has a name of its own, of letters, digits, single spaces, hyphens and brackets.
fn name_documents(request: &mut Request, _: &Settings) {
    let (mut used, mut count) = (HashSet::new(), 0);
    for message in &mut request.messages {
        let seq = message.seq;
        let mut rename = |part: &Part, report: &mut Report| {
            // A document that is a list of texts is kept whole, and needs a name all the same.
            let list = part.field("document").filter(|_| part.media().is_none() && part.native_in(FORMAT).is_some());
            let list =
                list.map(|it| Media::new(MediaKind::Document, Source::Text("".into()), None, it["name"].as_str()));
            let media = part.media().or(list.as_ref());
            let Some(media) = media.filter(|media| media.kind == MediaKind::Document) else { return Edit::Keep };
            let (stored, legal) = (part.field("document").map(|document| &document["name"]), document_name(media));
            let mut name = legal.clone();
            count += 1;
            for number in count.. {
                if used.insert(name.clone()) {
                    break;
                }
                name = format!("{legal} ({number})");
            }
            let mut renamed = part.clone();
            match part.field("document").filter(|_| part.native_in(FORMAT).is_some()) {
                Some(_) if stored.is_some_and(|stored| *stored == name) => return Edit::Keep,
                Some(document) => {
                    report.repair(Rule::B7, seq, format!("named a document {name:?}"));
                    let mut document = document.clone();
                    document["name"] = name.into();
                    renamed.set_field(FORMAT, "document", document);
                }
                None => renamed.body = Body::Media(Arc::new(Media { name: Some(name), ..media.clone() })),
            }
            Edit::Replace(renamed)
        };
        message.edit_outputs(|_, part| rename(part, &mut request.report));
        message.edit_each(|part| rename(part, &mut request.report));
    }
}

/// B7. A message with a document has text too.
fn put_text_beside_documents(request: &mut Request, _: &Settings) {
    let is_document = |part: &Part| part.media().is_some_and(|media| media.kind == MediaKind::Document);
    let lacks_text = |message: &Message| {
        message.parts.iter().any(is_document) && !message.parts.iter().any(|part| part.text().is_some())
    };
    for message in request.messages.iter_mut().filter(|message| message.speaker == Speaker::User && lacks_text(message))
    {
        request.report.repair(Rule::B7, message.seq, "put text beside a document that had none");
        message.edit().push(Part::from_text("[See the document.]"));
    }
}

/// B2. Calls and results are refused unless the request declares some tool.
fn declare_a_tool(request: &mut Request, settings: &Settings) {
    let uses_tools =
        |part: &Part| ["toolUse", "toolResult"].iter().any(|key| part.field(key).is_some()) || part.call().is_some();
    let first = request.messages.iter().find(|message| message.parts.iter().any(uses_tools));
    let has_tools = !settings.tools.functions.is_empty() || !settings.tools.built_in.is_empty();
    if first.is_none() || has_tools {
        return;
    }
    request.report.repair(
        Rule::B2,
        0,
        "declared a tool that does nothing, since the history has calls and no tools were given",
    );
    let unused = Function {
        name: "no_tool".to_owned(),
        description: Some("No tool is available now. Never call this.".to_owned()),
        parameters: json!({ "type": "object", "properties": {} }),
        strict: None,
    };
    let wire: Vec<Value> = vec![unused.encode(FORMAT)];
    request.stand_in_tools = Some(Tools { wire, functions: vec![unused], ..Tools::default() });
}

/// Writer's models refuse a result's `status`.
fn drop_status(request: &mut Request, _: &Settings) {
    for message in &mut request.messages {
        let seq = message.seq;
        message.edit_each(|part| {
            let has_status = part.field("toolResult").is_some_and(|result| !result["status"].is_null());
            let Some(output) = part.output().filter(|output| output.is_error || has_status) else { return Edit::Keep };
            request.report.repair(Rule::Field, seq, "removed the status of a result");
            let body = Body::Output(Output { is_error: false, ..output.clone() });
            Edit::Replace(Part { body, native: None, place: part.place })
        });
    }
}
