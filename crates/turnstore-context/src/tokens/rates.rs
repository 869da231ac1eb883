//! Each model's tokenizer, and what its provider adds around the text. The figures are fitted to recorded bills.

use super::tokenizer::Tokenizer;
use crate::repair::{Maker, Target};
use crate::{Format, Profile};

/// Whose way of counting images and tools a model has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Openai,
    Claude,
    Gemini,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Rates {
    pub family: Family,
    pub tokenizer: Tokenizer,
    pub per_request: u64,
    pub per_message: u64,
    pub per_call: u64,
    pub per_output: u64,
    /// The instructions that come with any tools.
    pub tool_prompt: u64,
    pub per_tool: u64,
}

const OTHER: Rates = Rates {
    family: Family::Other,
    tokenizer: Tokenizer::Unknown,
    per_request: 6,
    per_message: 5,
    per_call: 16,
    per_output: 12,
    tool_prompt: 120,
    per_tool: 12,
};

impl Rates {
    pub fn of(target: &Target) -> Self {
        match target.maker {
            Some(Maker::Openai | Maker::GptOss) => openai(target),
            Some(Maker::Claude) => claude(target),
            Some(Maker::Gemini) => gemini(),
            None if target.profile == Profile::Anthropic => claude(target),
            None if target.profile == Profile::Gemini => gemini(),
            None if target.profile == Profile::OpenaiChat && target.model.is_empty() => openai(target),
            _ => other(target),
        }
    }
}

fn openai(target: &Target) -> Rates {
    let is_old = target.named(&["gpt-3", "gpt-4-"]) || target.model.ends_with("gpt-4");
    let is_open = target.named(&["gpt-oss"]);
    Rates {
        family: Family::Openai,
        tokenizer: if is_old { Tokenizer::Cl100k } else { Tokenizer::O200k },
        // The open models' template writes a system message of its own.
        per_request: if is_open { 75 } else { 3 },
        per_message: 4,
        per_call: 6,
        per_output: 4,
        tool_prompt: match target.version_of(Maker::Openai) {
            _ if is_open => 100,
            _ if target.format == Format::OpenaiResponses => 14,
            Some(version) if version < (5, 0) => 17,
            _ => 100,
        },
        per_tool: 0,
    }
}

fn claude(target: &Target) -> Rates {
    let is_before = |first| target.version_of(Maker::Claude).is_some_and(|version| version < first);
    Rates {
        family: Family::Claude,
        tokenizer: if is_before((4, 7)) { Tokenizer::EarlyClaude } else { Tokenizer::Claude },
        per_request: 3,
        per_message: 4,
        per_call: 32,
        per_output: 20,
        tool_prompt: if is_before((4, 5)) { 340 } else { 540 },
        per_tool: 14,
    }
}

fn gemini() -> Rates {
    Rates {
        family: Family::Gemini,
        tokenizer: Tokenizer::Gemma,
        per_request: 0,
        per_message: 1,
        per_call: 8,
        per_output: 10,
        tool_prompt: 0,
        per_tool: 0,
    }
}

fn other(target: &Target) -> Rates {
    let is = |maker| target.maker == Some(maker);
    // The name of a distilled model holds its teacher's too, so Llama and Qwen come before DeepSeek.
    let (tokenizer, per_request, tool_prompt) = match () {
        () if target.named(&["llama-4", "llama4"]) => (Tokenizer::Llama4, 10, 660),
        () if target.named(&["llama-3", "llama3", "llama-v3", "distill-llama"]) => (Tokenizer::Llama3, 35, 170),
        () if target.named(&["qwen", "qwq"]) => (Tokenizer::Qwen, 10, 120),
        () if target.named(&["gemma"]) => (Tokenizer::Gemma, 6, 120),
        () if target.named(&["nova-2"]) => (Tokenizer::Unknown, 50, 820),
        () if target.named(&["nova-"]) => (Tokenizer::Unknown, 0, 370),
        () if is(Maker::Deepseek) => (Tokenizer::Deepseek, 6, 250),
        () if is(Maker::Grok) => (Tokenizer::Unknown, 200, 60),
        () if is(Maker::Mistral) && has_tekken(target) => (Tokenizer::Tekken, 3, 20),
        () => return OTHER,
    };
    Rates { tokenizer, per_request, tool_prompt, ..OTHER }
}

/// Mistral's earlier models, and its large ones until 2025, have a vocabulary of a quarter the size.
fn has_tekken(target: &Target) -> bool {
    let is_early = target.named(&["7b", "mixtral", "tiny", "-23", "-2402", "-2405", "small-2409", "large-24"]);
    !(is_early || target.model.is_empty() || target.named(&["pixtral-large"]))
}
