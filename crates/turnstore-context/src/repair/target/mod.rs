//! What a request is built for: an endpoint, a model, and the rules of both.

pub(crate) mod rules;

use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use regex::Regex;

use self::rules::Rules;
use crate::model::{Maker, Part, vendor_on_bedrock};
use crate::{Format, Profile};

/// A major and a minor version.
type Version = (u32, u32);

/// A model at an endpoint. Whatever its name does not settle gets the strictest rule.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deployment {
    pub profile: Profile,
    pub format: Format,
    /// The format of the framework that will make the request, if one will.
    pub framework: Option<Format>,
    /// In lower case, and empty if none was given.
    pub model: String,
    pub maker: Option<Maker>,
    version: Option<Version>,
}

/// A deployment with its rules. `providers/` makes one.
#[derive(Clone, Debug)]
pub(crate) struct Target {
    pub deployment: Deployment,
    pub rules: Arc<Rules>,
}

impl Deployment {
    /// `own_maker` is whose model the endpoint is taken to serve when none is named.
    pub fn new(profile: Profile, model: Option<&str>, own_maker: Option<Maker>) -> Self {
        static VERSION: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?-u)(?:claude|gemini|gpt)-(?:[a-z]+-)?([0-9]{1,2})(?:[.-]([0-9])\b)?")
                .expect("a valid pattern")
        });
        let model = model.unwrap_or_default().trim().to_lowercase();
        let number = |digits: Option<regex::Match>| digits.and_then(|digits| digits.as_str().parse().ok()).unwrap_or(0);
        let version = VERSION.captures(&model).map(|found| (number(found.get(1)), number(found.get(2))));
        let maker = if model.is_empty() { own_maker } else { Maker::of(&model) };
        Self { profile, format: profile.format(), framework: None, model, maker, version }
    }

    pub fn named(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.model.contains(word))
    }

    /// The model's version, if it is one of `maker`'s.
    pub fn version_of(&self, maker: Maker) -> Option<Version> {
        self.version.filter(|_| self.maker == Some(maker))
    }

    /// Whether a part is in a spelling that only the framework knows, and so is the framework's to send or drop.
    pub fn is_frameworks(&self, part: &Part) -> bool {
        self.framework.is_some_and(|format| part.native_in(format).is_some())
    }

    /// Whether `maker` is known, and the model is known to be another's.
    pub fn is_other_maker(&self, maker: Option<Maker>) -> bool {
        maker.is_some_and(|theirs| self.maker.map_or_else(|| self.has_other_vendor(), |ours| ours != theirs))
    }

    /// Whether the name begins with a vendor, and that is none of those who seal their reasoning, nor the router itself.
    fn has_other_vendor(&self) -> bool {
        const MAY_BE_KNOWN: [&str; 7] = ["anthropic", "google", "openai", "x-ai", "mistral", "openrouter", "@"];
        let vendor = match self.profile {
            Profile::Openrouter => self.model.rsplit('/').nth(1),
            Profile::Bedrock => vendor_on_bedrock(&self.model),
            _ => None,
        };
        vendor.is_some_and(|vendor| !MAY_BE_KNOWN.iter().any(|known| vendor.contains(known)))
    }
}

impl Target {
    /// Whether the model's thinking is valid only behind the very prefix that it was made under.
    pub fn binds_thinking(&self) -> bool {
        self.rules.reasoning.binds_thoughts
    }
}

impl Deref for Target {
    type Target = Deployment;

    fn deref(&self) -> &Deployment {
        &self.deployment
    }
}

impl PartialEq for Target {
    /// All that decides how one message is repaired follows from the deployment.
    fn eq(&self, other: &Self) -> bool {
        self.deployment == other.deployment
    }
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
            assert_eq!(Deployment::new(Profile::Anthropic, Some(model), None).version, Some(version), "{model}");
        }
        assert_eq!(Deployment::new(Profile::Gemini, Some("gemini-flash-latest"), None).version, None);
    }
}
