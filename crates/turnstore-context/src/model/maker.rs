//! Who made a model, as its name tells.

use std::sync::LazyLock;

use regex::Regex;

/// A family of models. Its rules hold at every endpoint that serves it, and its reasoning goes to no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Maker {
    Openai,
    /// OpenAI's models whose weights are open. Their reasoning is plain text.
    GptOss,
    Claude,
    Gemini,
    Gemma,
    Mistral,
    Deepseek,
    Kimi,
    Minimax,
    Glm,
    Qwen,
    Grok,
    Llama,
    Nova,
}

/// The first word that is in a name decides, so `deepseek-r1-distill-llama` is DeepSeek's.
const WORDS: &[(&str, Maker)] = &[
    ("claude", Maker::Claude),
    ("gemini", Maker::Gemini),
    ("gemma", Maker::Gemma),
    ("deepseek", Maker::Deepseek),
    ("stral", Maker::Mistral),
    ("mixtral", Maker::Mistral),
    ("pixtral", Maker::Mistral),
    ("voxtral", Maker::Mistral),
    ("kimi", Maker::Kimi),
    ("minimax", Maker::Minimax),
    ("glm", Maker::Glm),
    ("qwen", Maker::Qwen),
    ("qwq", Maker::Qwen),
    ("grok", Maker::Grok),
    ("llama", Maker::Llama),
    ("amazon.nova", Maker::Nova),
    ("gpt-oss", Maker::GptOss),
    // Last, since the names of quantized models end in `gptq`.
    ("gpt", Maker::Openai),
    ("codex", Maker::Openai),
];

/// The vendor in one of Bedrock's ids, such as `us.meta.llama4-scout`.
pub(crate) fn vendor_on_bedrock(model: &str) -> Option<&str> {
    static ID: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?-u)(?:^|/)(?:[a-z-]+\.)?([a-z0-9]+)\.[a-z][a-z0-9.]*-[a-z0-9.:-]+$").expect("a valid pattern")
    });
    Some(ID.captures(model)?.get(1)?.as_str())
}

impl Maker {
    pub fn of(model: &str) -> Option<Self> {
        let name = model.rsplit('/').next().unwrap_or(model).to_lowercase();
        let is_o_series = matches!(name.as_bytes(), [b'o', b'1'..=b'9', ..]);
        let named = WORDS.iter().find(|(word, _)| name.contains(word));
        named.map(|(_, maker)| *maker).or(is_o_series.then_some(Self::Openai))
    }
}
