//! Targets: a provider's profile, refined by what the model's name says.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::Rule;
use crate::{Format, Profile};

/// Who made a model, whichever endpoint serves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Maker {
    Openai,
    Claude,
    Gemini,
    Mistral,
    Deepseek,
    Kimi,
    Minimax,
    Glm,
    Qwen,
    Grok,
}

/// A major and a minor version.
type Version = (u32, u32);

/// Whatever the name does not settle gets the strictest rule.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Target {
    pub profile: Profile,
    pub format: Format,
    /// In lower case, and empty if none was given.
    pub model: String,
    pub maker: Option<Maker>,
    version: Option<Version>,
}

impl Target {
    pub fn new(profile: Profile, model: Option<&str>) -> Self {
        static VERSION: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?-u)(?:claude|gemini|gpt)-(?:[a-z]+-)?([0-9]{1,2})(?:[.-]([0-9])\b)?")
                .expect("a valid pattern")
        });
        let model = model.unwrap_or_default().trim().to_lowercase();
        let number = |digits: Option<regex::Match>| digits.and_then(|digits| digits.as_str().parse().ok()).unwrap_or(0);
        let version = VERSION.captures(&model).map(|found| (number(found.get(1)), number(found.get(2))));
        let home = match profile {
            Profile::OpenaiChat | Profile::OpenaiResponses => Maker::Openai,
            Profile::Anthropic => Maker::Claude,
            Profile::Gemini => Maker::Gemini,
            Profile::Mistral => Maker::Mistral,
            Profile::Deepseek => Maker::Deepseek,
        };
        let is_shared = profile == Profile::OpenaiChat;
        let maker = maker_of(&model).or((model.is_empty() && !is_shared).then_some(home));
        Self { profile, format: profile.format(), model, maker, version }
    }

    /// The id that this target's provider has for a rule that all four formats share.
    pub fn rule(&self, [chat, responses, anthropic, gemini]: [Rule; 4]) -> Rule {
        match self.format {
            Format::OpenaiResponses => responses,
            Format::Anthropic => anthropic,
            Format::Gemini => gemini,
            _ => chat,
        }
    }

    pub fn named(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.model.contains(word))
    }

    /// The model's version, if it is one of `maker`'s.
    pub fn version_of(&self, maker: Maker) -> Option<Version> {
        self.version.filter(|_| self.maker == Some(maker))
    }

    pub fn is_openai(&self) -> bool {
        matches!(self.profile, Profile::OpenaiChat | Profile::OpenaiResponses)
    }

    /// Whether `model`'s reasoning is another maker's, although it came in this format.
    pub fn is_other_vendor(&self, model: &str) -> bool {
        self.maker.zip(maker_of(&model.to_lowercase())).is_some_and(|(ours, theirs)| ours != theirs)
    }

    /// The rule that forbids a request to end on the model's turn.
    pub fn rule_against_prefill(&self) -> Option<Rule> {
        let (allowed, rule) = match self.profile {
            Profile::OpenaiChat | Profile::OpenaiResponses => return None,
            Profile::Anthropic => (self.version_of(Maker::Claude).is_some_and(|version| version < (4, 6)), Rule::A11),
            Profile::Gemini => {
                let newest = if self.named(&["lite"]) { (3, 4) } else { (3, 5) };
                (self.version_of(Maker::Gemini).is_some_and(|version| version <= newest), Rule::G5)
            }
            Profile::Mistral => (false, Rule::M3),
            Profile::Deepseek => (!self.wants_reasoning_back(), Rule::D2),
        };
        (!allowed).then_some(rule)
    }

    /// A16.
    pub fn binds_thinking(&self) -> bool {
        let first = if self.named(&["fable", "mythos"]) { (5, 1) } else { (5, 5) };
        self.profile == Profile::Anthropic && self.version_of(Maker::Claude).is_none_or(|version| version >= first)
    }

    /// A27.
    pub fn takes_system_turns(&self) -> bool {
        let first = if self.named(&["opus"]) { (4, 8) } else { (5, 0) };
        self.named(&["opus", "fable", "mythos"])
            && self.version_of(Maker::Claude).is_some_and(|version| version >= first)
    }

    /// G11.
    pub fn nests_media_in_responses(&self) -> bool {
        self.version_of(Maker::Gemini).is_some_and(|version| version >= (3, 0))
    }

    /// G13.
    pub fn checks_signatures(&self) -> bool {
        self.profile == Profile::Gemini && self.version_of(Maker::Gemini).is_none_or(|version| version >= (3, 0))
    }

    /// D1.
    pub fn wants_reasoning_back(&self) -> bool {
        self.profile == Profile::Deepseek && !self.named(&["deepseek-chat"])
    }

    /// M5.
    pub fn parts_text_from_calls(&self) -> bool {
        let is_old = self.named(&["7b", "mixtral", "nemo", "-23", "-24"]);
        self.profile == Profile::Mistral && (is_old || !self.named(&["stral"]))
    }
}

fn maker_of(model: &str) -> Option<Maker> {
    let name = model.rsplit('/').next().unwrap_or(model);
    let is_o_series = matches!(name.as_bytes(), [b'o', b'1'..=b'9', ..]);
    let makers = [
        ("claude", Maker::Claude),
        ("gemini", Maker::Gemini),
        ("deepseek", Maker::Deepseek),
        ("stral", Maker::Mistral),
        ("mixtral", Maker::Mistral),
        ("gpt", Maker::Openai),
        ("codex", Maker::Openai),
        ("kimi", Maker::Kimi),
        ("minimax", Maker::Minimax),
        ("glm", Maker::Glm),
        ("qwen", Maker::Qwen),
        ("grok", Maker::Grok),
    ];
    makers
        .iter()
        .find(|(word, _)| name.contains(word))
        .map(|(_, maker)| *maker)
        .or(is_o_series.then_some(Maker::Openai))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_from_every_spelling_of_a_name() {
        for (model, version) in [
            ("claude-sonnet-4-20250514", (4, 0)),
            ("claude-haiku-4-5-20251001", (4, 5)),
            ("claude-3-5-sonnet-latest", (3, 5)),
            ("anthropic/Claude-Opus-4.8", (4, 8)),
            ("us.anthropic.claude-sonnet-5-5-v1:0", (5, 5)),
            ("claude-opus-4-1@20250805", (4, 1)),
            ("models/gemini-2.5-pro-preview-03-25", (2, 5)),
            ("gemini-3-flash-preview", (3, 0)),
        ] {
            assert_eq!(Target::new(Profile::Anthropic, Some(model)).version, Some(version), "{model}");
        }
        assert_eq!(Target::new(Profile::Gemini, Some("gemini-flash-latest")).version, None);
    }
}
