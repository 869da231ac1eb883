//! What a request costs. Text is exact for OpenAI's models, and estimated on the high side for the others.

mod breakdown;
mod hash;
mod media;
mod rates;
mod scripts;
mod tokenizer;
mod tools;
mod vocabulary;

use serde_json::Value;

use crate::model::{Body, Message, Part, Purpose, Speaker, Text, sizes};
use crate::repair::Target;
pub use breakdown::Breakdown;
use rates::Rates;

/// For content that cannot be read, such as encrypted reasoning.
const BYTES_PER_HIDDEN_TOKEN: u64 = 4;
/// Text of up to this many tokens is counted to its end, however small the budget.
const ALWAYS_COUNTED: u64 = 20_000;

/// Counts tokens for one model.
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    target: Target,
    rates: Rates,
    /// A text with more tokens than this cannot be sent, so the rest of it is not worth counting.
    ceiling: u64,
}

impl Meter {
    pub fn new(target: &Target, budget: Option<u64>) -> Self {
        // Bills can correct a count downwards, but never by half.
        let ceiling = budget.map_or(u64::MAX, |budget| budget.saturating_mul(2).max(ALWAYS_COUNTED));
        Self { target: target.clone(), rates: Rates::of(target), ceiling }
    }

    /// Whether text is counted with the model's own tokenizer.
    pub fn is_exact(&self) -> bool {
        self.rates.tokenizer.is_exact()
    }

    /// Whether a total this large may hold a text that was not counted to its end.
    pub fn is_rough(&self, tokens: u64) -> bool {
        tokens > self.ceiling
    }

    /// The stored bytes that a hundred tokens usually cover.
    pub fn bytes_per_hundred_tokens(&self) -> u64 {
        350 * 100 / self.rates.tokenizer.percent()
    }

    pub fn text(&self, text: &Text) -> u64 {
        let mut sample = usize::try_from(self.ceiling.saturating_mul(6)).unwrap_or(usize::MAX);
        while sample < text.len() / 2 {
            let tokens = self.rates.tokenizer.count(&text[..text.floor_char_boundary(sample)].into());
            if tokens > self.ceiling {
                return tokens * (text.len() / sample) as u64;
            }
            sample *= 2;
        }
        self.rates.tokenizer.count(text)
    }

    pub fn message(&self, message: &Message) -> u64 {
        let mut breakdown = Breakdown::default();
        self.add(message, &mut breakdown);
        breakdown.total()
    }

    pub fn add(&self, message: &Message, breakdown: &mut Breakdown) {
        let name = message.field("name").and_then(Value::as_str).map_or(0, |name| 1 + self.text(&name.into()));
        let mut own = self.rates.per_message + name;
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
                self.rates.per_call + call.name.len().div_ceil(4) as u64 + self.text(&call.arguments) + sealed()
            }
            Body::Output(output) => {
                self.rates.per_output + output.content.iter().map(|part| self.part(part)).sum::<u64>()
            }
            Body::Other(other) => {
                self.rates.per_call + self.text(&other.text) + other.hidden_size as u64 / BYTES_PER_HIDDEN_TOKEN
            }
        }
    }

    /// What every request costs, for the provider's own preamble and to start the reply.
    pub fn base(&self) -> u64 {
        self.rates.per_request
    }
}
