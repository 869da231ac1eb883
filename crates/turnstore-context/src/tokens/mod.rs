//! What a request costs. Text is exact for OpenAI's models, and estimated on the high side for the others.
//!
//! The constants were fitted to what providers billed for recorded requests.

mod breakdown;
mod tokenizer;

use serde_json::Value;

use crate::formats::tools::{Function, Tools};
use crate::model::{Body, Media, MediaKind, Message, Part, Purpose, Source, Speaker, Text, sizes};
use crate::repair::{Maker, Target};
use crate::{Format, Profile};
pub use breakdown::Breakdown;
use tokenizer::Tokenizer;

/// For content that cannot be read, such as encrypted reasoning.
const BYTES_PER_HIDDEN_TOKEN: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Family {
    Openai,
    Claude,
    Gemini,
    Other,
}

#[derive(Clone, Debug)]
pub(crate) struct Meter {
    target: Target,
    family: Family,
    tokenizer: Tokenizer,
    /// The model's tokens for each hundred of the tokenizer's.
    percent: u64,
    per_message: u64,
    per_call: u64,
    per_output: u64,
}

impl Meter {
    pub fn new(target: &Target) -> Self {
        let family = match target.maker {
            Some(Maker::Claude) => Family::Claude,
            Some(Maker::Gemini) => Family::Gemini,
            Some(Maker::Openai) => Family::Openai,
            None if target.profile == Profile::Anthropic => Family::Claude,
            None if target.profile == Profile::Gemini => Family::Gemini,
            None if target.model.is_empty() => Family::Openai,
            _ => Family::Other,
        };
        let is_old_gpt = target.named(&["gpt-3", "gpt-4-"]) || target.model.ends_with("gpt-4");
        let is_old_claude = target.version_of(Maker::Claude).is_some_and(|version| version < (4, 7));
        let (tokenizer, percent, per_message, per_call, per_output) = match family {
            Family::Openai => (if is_old_gpt { Tokenizer::Cl100k } else { Tokenizer::O200k }, 100, 4, 6, 4),
            Family::Claude => (Tokenizer::Cl100k, if is_old_claude { 118 } else { 155 }, 4, 32, 20),
            Family::Gemini => (Tokenizer::SingleDigits, 112, 1, 8, 10),
            Family::Other => (Tokenizer::SingleDigits, 115, 4, 12, 12),
        };
        Self { target: target.clone(), family, tokenizer, percent, per_message, per_call, per_output }
    }

    /// Whether text is counted with the model's own tokenizer.
    pub fn is_exact(&self) -> bool {
        self.family == Family::Openai
    }

    /// The stored bytes that a hundred tokens usually cover.
    pub fn bytes_per_hundred_tokens(&self) -> u64 {
        350 * 100 / self.percent
    }

    pub fn text(&self, text: &Text) -> u64 {
        (self.tokenizer.count(text) * self.percent + 50) / 100
    }

    pub fn message(&self, message: &Message) -> u64 {
        let mut breakdown = Breakdown::default();
        self.add(message, &mut breakdown);
        breakdown.total()
    }

    pub fn add(&self, message: &Message, breakdown: &mut Breakdown) {
        let name = message.field("name").and_then(Value::as_str).map_or(0, |name| 1 + self.text(&name.into()));
        let mut own = self.per_message + name;
        for part in &message.parts {
            let tokens = self.part(part);
            match &part.body {
                Body::Text(_) => own += tokens,
                Body::Media(_) => breakdown.media += tokens,
                Body::Reasoning(_) => breakdown.reasoning += tokens,
                Body::Call(_) => breakdown.calls += tokens,
                Body::Output(_) | Body::Other(_) => breakdown.results += tokens,
            }
        }
        *match (message.purpose, message.speaker) {
            (_, Speaker::System) => &mut breakdown.system,
            (Purpose::Pin | Purpose::Transient, _) => &mut breakdown.pins,
            (Purpose::Summary, _) => &mut breakdown.summary,
            (Purpose::Note, _) => &mut breakdown.notes,
            (_, Speaker::Assistant) => &mut breakdown.assistant,
            _ if message.has_outputs() => &mut breakdown.results,
            _ => &mut breakdown.user,
        } += own;
    }

    pub fn part(&self, part: &Part) -> u64 {
        let sealed = || part.native_in(self.target.format).map_or(0, |_| sizes::sealed(part) / BYTES_PER_HIDDEN_TOKEN);
        match &part.body {
            Body::Text(text) => self.text(text),
            Body::Reasoning(text) => self.text(text).max(sealed()),
            Body::Media(media) => self.media(media),
            Body::Call(call) => {
                self.per_call + call.name.len().div_ceil(4) as u64 + self.text(&call.arguments) + sealed()
            }
            Body::Output(output) => self.per_output + output.content.iter().map(|part| self.part(part)).sum::<u64>(),
            Body::Other(other) => {
                self.per_call + self.text(&other.text) + other.hidden_size as u64 / BYTES_PER_HIDDEN_TOKEN
            }
        }
    }

    /// What every request costs, to start the reply.
    pub fn base(&self) -> u64 {
        if self.family == Family::Gemini { 0 } else { 3 }
    }

    pub fn tools(&self, tools: &Tools) -> u64 {
        if tools.wire.is_empty() {
            return 0;
        }
        let target = &self.target;
        let preamble = match self.family {
            Family::Openai if target.format == Format::OpenaiResponses => 14,
            Family::Openai if target.version_of(Maker::Openai).is_some_and(|version| version < (5, 0)) => 17,
            Family::Openai => 100,
            Family::Claude if target.version_of(Maker::Claude).is_some_and(|version| version < (4, 5)) => 340,
            Family::Claude => 540,
            Family::Gemini => 0,
            Family::Other => 60,
        };
        let function = |function: &Function| match self.family {
            Family::Openai => self.text(&typescript(function).into()),
            Family::Claude => 14 + self.text(&function.to_string().into()),
            _ => self.text(&function.to_string().into()),
        };
        let built_in = tools.built_in.iter().map(|tool| 400 + self.text(&tool.to_string().into()));
        preamble + tools.functions.iter().map(function).chain(built_in).sum::<u64>()
    }

    fn media(&self, media: &Media) -> u64 {
        if let Some(text) = media.as_text() {
            return self.text(&text);
        }
        let bytes = media.bytes().map(|bytes| bytes as u64);
        match media.kind {
            MediaKind::Image => self.image(media),
            MediaKind::Document => {
                let pages = if matches!(media.source, Source::Data(_)) { media.pages } else { 4 };
                pages * if self.family == Family::Gemini { 1_120 } else { 2_300 }
            }
            MediaKind::Audio | MediaKind::Video => bytes.map_or(4_000, |bytes| bytes / 400 + 32),
        }
    }

    /// An image whose size is unknown is taken for a large screenshot.
    fn image(&self, media: &Media) -> u64 {
        let (width, height) = media.pixels.map_or((2048.0, 1536.0), |(w, h)| (w.max(1) as f64, h.max(1) as f64));
        let within = |side: f64| (side / width.max(height)).min(1.0);
        let tiles = |scale: f64, tile: f64| ((width * scale / tile).ceil() * (height * scale / tile).ceil()) as u64;
        let target = &self.target;
        match self.family {
            Family::Claude if self.percent < 150 => tiles(within(1568.0), 28.0).min(1_600) + 3,
            Family::Claude => tiles(within(2576.0), 28.0).min(4_784) + 3,
            Family::Gemini if target.version_of(Maker::Gemini).is_some_and(|version| version < (3, 0)) => {
                258 * tiles(within(3072.0), 768.0)
            }
            Family::Gemini => 1_120,
            Family::Openai if target.named(&["gpt-4o", "gpt-4-", "o1", "o3"]) || target.model == "gpt-4.1" => {
                let (base, per_tile) = if target.named(&["4o-mini"]) { (2_833, 5_667) } else { (85, 170) };
                let scale = within(2048.0).min(768.0 / width.min(height));
                base + if media.detail.as_deref() == Some("low") { 0 } else { per_tile * tiles(scale, 512.0) }
            }
            Family::Openai => {
                let is_full_size = target.version_of(Maker::Openai).is_none_or(|version| version >= (5, 5));
                match media.detail.as_deref() {
                    Some("low") => 310,
                    Some("auto" | "original") | None if is_full_size => tiles(1.0, 32.0).min(12_000) * 6 / 5,
                    _ => tiles(1.0, 32.0).min(2_500) * 5 / 3,
                }
            }
            Family::Other => tiles(within(1540.0), 28.0),
        }
    }
}

/// A function as OpenAI shows it to the model.
fn typescript(function: &Function) -> String {
    let comment = function.description.as_ref().map_or(String::new(), |text| format!("// {text}\n"));
    let takes_nothing = function.parameters["properties"].as_object().is_none_or(|properties| properties.is_empty());
    let parameters = if takes_nothing { String::new() } else { format!("_: {}", type_of(&function.parameters)) };
    let definitions = function.parameters["$defs"].as_object().into_iter().flat_map(|all| all.values().map(type_of));
    format!("{comment}type {} = ({parameters}) => any;\n\n{}", function.name, definitions.collect::<String>())
}

fn type_of(schema: &Value) -> String {
    if let Some(values) = schema["enum"].as_array() {
        return values.iter().map(Value::to_string).collect::<Vec<_>>().join(" | ");
    }
    if let Some(choices) = ["anyOf", "oneOf", "allOf"].iter().find_map(|key| schema[key].as_array()) {
        return choices.iter().map(type_of).collect::<Vec<_>>().join(" | ");
    }
    if let Some(properties) = schema["properties"].as_object() {
        let line = |(name, property): (&String, &Value)| {
            let comment = property["description"].as_str().map_or(String::new(), |text| format!("// {text}\n"));
            let default = property.get("default").map_or(String::new(), |value| format!(" // default: {value}"));
            format!("{comment}{name}?: {},{default}\n", type_of(property))
        };
        return format!("{{\n{}}}", properties.iter().map(line).collect::<String>());
    }
    match schema.get("items") {
        Some(items) => format!("{}[]", type_of(items)),
        None => schema["type"].as_str().unwrap_or("any").to_owned(),
    }
}
