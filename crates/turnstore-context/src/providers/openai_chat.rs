//! OpenAI's Chat Completions, and the servers and proxies that are reached as if they were it.

use std::collections::HashMap;
use std::sync::Arc;

use super::{chat, mistral};
use crate::Format;
use crate::formats::reasoning::Thought;
use crate::model::{
    Arguments, Body, Call, Edit, Maker, Media, MediaKind, Message, Part, Report, Rule, Source, Speaker,
};
use crate::repair::rules::StrictLimits;
use crate::repair::{Deployment, Request, Rules, Settings, Target, media, turns};

const MOST_CALLS: usize = 128;
const TEXT_CHARS: usize = 10_485_760;
const ARGUMENT_CHARS: usize = 1_048_576;

const STRICT: StrictLimits = StrictLimits {
    tools: usize::MAX,
    optional_properties: 0,
    unions: usize::MAX,
    refused_keywords: &[
        "oneOf",
        "allOf",
        "not",
        "if",
        "dependentRequired",
        "dependentSchemas",
        "uniqueItems",
        "propertyNames",
    ],
    formats: &["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"],
    takes_recursion: true,
};

pub(super) fn rules(deployment: &Deployment) -> Rules {
    let mut rules = chat::rules();
    rules.calls.takes_freeform = true;
    rules.turns.takes_system_alone = true;
    rules.reasoning.fields = chat::REASONING_FIELDS;
    // Anthropic's own compatible endpoint ignores the field.
    rules.reasoning.spell_thought = Some(Thought::to_litellm);
    rules.media.takes = takes;
    rules.tools.has_built_in = |_, format| format == Format::OpenaiChat;
    match deployment.maker {
        // A name that says nothing may be a deployment on Azure.
        None => add_makers_rules(&mut rules, deployment),
        Some(Maker::Mistral) => mistral::add_own_spellings(&mut rules),
        Some(_) => {}
    }
    if lacks_system_role(deployment) {
        rules.turns.against_system = |_, _| Some(Rule::Shape);
        rules.before_ordering.push(turns::move_system_prompt_into_history);
    }
    rules
}

/// OpenAI's limits, which hold for its hosted models and not for those whose weights are open.
pub(super) fn add_makers_rules(rules: &mut Rules, deployment: &Deployment) {
    if deployment.maker == Some(Maker::GptOss) || deployment.format == Format::Bedrock {
        return;
    }
    rules.media.images = 500;
    rules.request_bytes = rules.request_bytes.min(50 << 20);
    let schemas = &mut rules.tools.schemas;
    schemas.refused_at_root = &["anyOf", "oneOf", "allOf", "enum", "not"];
    (schemas.needs_properties, schemas.needs_items, schemas.needs_draft_2020) = (true, true, true);
    rules.tools.strict = Some(STRICT);
    rules.each_message.push(clip_long_strings);
    if deployment.format == Format::OpenaiChat {
        rules.tools.most = 128;
        rules.each_message.push(clean_name);
        rules.after_ordering.push(split_many_calls);
    }
}

fn lacks_system_role(deployment: &Deployment) -> bool {
    deployment.named(&["o1-mini", "o1-preview"])
}

/// Whether it is one of OpenAI's models that read no images.
pub(super) fn is_blind(deployment: &Deployment) -> bool {
    deployment.maker == Some(Maker::Openai)
        && (deployment.named(&["gpt-3.5", "o1-mini", "o1-preview", "o3-mini", "audio"]) || deployment.model == "gpt-4")
}

fn takes(media: &Media, is_stored_so: bool, target: &Target) -> bool {
    // Another server may read what OpenAI does not.
    let may_read_more = is_stored_so && target.maker != Some(Maker::Openai);
    match (media.kind, &media.source) {
        (kind, Source::Stored { id, issuer }) => {
            *issuer == Format::OpenaiChat && (is_stored_so || kind != MediaKind::Image && id.starts_with("file"))
        }
        (MediaKind::Image, _) => media::is_common_image(media) && !is_blind(target),
        (MediaKind::Document, source) => matches!(source, Source::Data(_)) && media.is_pdf() || may_read_more,
        (MediaKind::Audio, _) => {
            let hears = target.named(&["audio"]) || target.maker == Some(Maker::Gemini);
            hears && media::is_inline_speech(media) || may_read_more
        }
        (MediaKind::Video, _) => may_read_more,
    }
}

/// C11. A message's `name` has no whitespace and none of `<|\/>`.
fn clean_name(message: &mut Message, _: &Target, report: &mut Report) {
    let is_refused = |c: char| c.is_whitespace() || "<|\\/>".contains(c);
    let name = message.field("name").and_then(|name| name.as_str()).filter(|_| message.format == Format::OpenaiChat);
    let Some(name) = name.filter(|name| name.is_empty() || name.contains(is_refused)) else { return };
    let cleaned = name.replace(is_refused, "_");
    report.repair(Rule::C11, message.seq, format!("changed the message's name to {cleaned:?}"));
    message.remove_field("name");
    if !cleaned.is_empty() {
        Arc::make_mut(message.fields.get_or_insert_default()).insert("name".into(), cleaned.into());
    }
}

/// C12. A step with too many calls becomes several, each followed by its own results.
fn split_many_calls(request: &mut Request, _: &Settings) {
    let has_too_many = |message: &Message| message.calls().count() > MOST_CALLS;
    if !request.messages.iter().any(has_too_many) {
        return;
    }
    let mut rest = std::mem::take(&mut request.messages).into_iter().peekable();
    while let Some(mut step) = rest.next() {
        if !has_too_many(&step) {
            request.messages.push(step);
            continue;
        }
        request.report.repair(Rule::C12, step.seq, "sent a message's calls in several messages");
        let calls: Vec<Part> = step.edit().extract_if(.., |part| part.call().is_some()).collect();
        let holders: Vec<Message> = std::iter::from_fn(|| rest.next_if(Message::has_outputs)).collect();
        let each = holders.iter().flat_map(|holder| holder.parts.iter().map(move |part| (holder, part)));
        let mut results: HashMap<usize, Message> = each
            .filter_map(|(holder, part)| Some((part.output()?.pair, holder.sibling(Speaker::User, vec![part.clone()]))))
            .collect();
        for batch in calls.chunks(MOST_CALLS) {
            let next = step.sibling(Speaker::Assistant, Vec::new());
            step.parts.extend_from_slice(batch);
            request.messages.push(std::mem::replace(&mut step, next));
            request.messages.extend(batch.iter().filter_map(|part| results.remove(&part.call()?.pair)));
        }
    }
}

/// C13. A string past its limit loses its middle. No model could read one so long anyway.
fn clip_long_strings(message: &mut Message, _: &Target, report: &mut Report) {
    let seq = message.seq;
    let is_over = |text: &str, limit: usize| text.len() > limit && text.chars().count() > limit;
    let mut clip = |text: &str, limit: usize, what: &str| {
        report.leave_out(Rule::C13, seq, format!("the middle of {what} of over {limit} characters"));
        // Escapes can make arguments six times as long again.
        let (head, tail) = (text.floor_char_boundary(limit / 16), text.ceil_char_boundary(text.len() - limit / 16));
        format!("{}\n[{} bytes left out here]\n{}", &text[..head], tail - head, &text[tail..])
    };
    message.edit_each(|part| match &part.body {
        Body::Text(text) if is_over(text, TEXT_CHARS) => {
            Edit::Replace(part.replaced_by(clip(text, TEXT_CHARS, "a text")))
        }
        Body::Call(call) if is_over(&call.arguments, ARGUMENT_CHARS) => {
            let mut call =
                Call { arguments: clip(&call.arguments, ARGUMENT_CHARS, "arguments").into(), ..call.clone() };
            if call.shape != Arguments::Freeform {
                call.shape = Arguments::Malformed;
                (call.arguments, call.shape) = (call.input().to_string().into(), Arguments::Object);
            }
            Edit::Replace(Part { body: Body::Call(call), ..part.clone() })
        }
        Body::Output(output)
            if output.content.iter().filter_map(Part::text).map(|text| text.len() + 2).sum::<usize>() > TEXT_CHARS =>
        {
            let text = output.text();
            if !is_over(&text, TEXT_CHARS) {
                return Edit::Keep;
            }
            let media = output.content.iter().filter(|inner| inner.media().is_some()).cloned();
            let clipped = Part::from_text(clip(&text, TEXT_CHARS, "a result"));
            Edit::Replace(part.with_content(std::iter::once(clipped).chain(media).collect()))
        }
        _ => Edit::Keep,
    });
}
