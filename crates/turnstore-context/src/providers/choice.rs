//! Choosing a profile by a model's name, as an adapter must: a framework tells it no more than that.

use std::borrow::Cow;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use crate::model::{Maker, vendor_on_bedrock};
use crate::{Error, Profile, Result};

const AUTO: &str = "auto";

/// Words in the frameworks' names for a provider. The first match counts, so `vertex.anthropic` is Anthropic's API.
const PROVIDERS: &[(&str, Profile)] = &[
    ("anthropic", Profile::Anthropic),
    ("bedrock", Profile::Bedrock),
    ("openrouter", Profile::Openrouter),
    ("google", Profile::Gemini),
    ("vertex", Profile::Gemini),
    ("gemini", Profile::Gemini),
    ("mistral", Profile::Mistral),
    ("deepseek", Profile::Deepseek),
    ("groq", Profile::Groq),
    ("xai", Profile::Xai),
    ("ollama", Profile::Local),
    ("lmstudio", Profile::Local),
    ("vllm", Profile::Local),
    ("responses", Profile::OpenaiResponses),
    ("openai", Profile::OpenaiChat),
    ("azure", Profile::OpenaiChat),
];

/// A profile, or `auto`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum ProfileChoice {
    /// The profile that the model's name points to.
    #[default]
    Auto,
    /// This profile.
    Given(Profile),
}

impl ProfileChoice {
    /// The profile, and the model's name without a `provider:` before it.
    pub fn resolve(self, model: Option<String>) -> (Profile, Option<String>) {
        match (self, model) {
            (Self::Given(profile), model) => (profile, model),
            (Self::Auto, None) => (Profile::OpenaiChat, None),
            (Self::Auto, Some(model)) => {
                // In Ollama's `mistral:7b` and Bedrock's `…-v1:0` the colon is part of the name.
                let prefixed =
                    model.split_once(':').filter(|(_, name)| !name.starts_with(|c: char| c.is_ascii_digit()));
                let by_provider = prefixed.and_then(|(provider, name)| Some((of_provider(provider)?, name)));
                let (profile, name) = by_provider.unwrap_or_else(|| (of_model(&model), &model));
                (profile, Some(name.to_owned()))
            }
        }
    }
}

fn of_provider(name: &str) -> Option<Profile> {
    let name = name.to_lowercase();
    let words: Vec<&str> = name.split(['.', '-', '_', '/']).collect();
    let is_named = |known: &str| words.iter().any(|word| word.starts_with(known));
    PROVIDERS.iter().find(|(known, _)| is_named(known)).map(|(_, profile)| *profile)
}

fn of_model(name: &str) -> Profile {
    match Maker::of(name) {
        _ if name.contains("anthropic.") || vendor_on_bedrock(name).is_some() => Profile::Bedrock,
        Some(Maker::Nova) => Profile::Bedrock,
        Some(Maker::Claude) => Profile::Anthropic,
        Some(Maker::Gemini) => Profile::Gemini,
        Some(Maker::Mistral) => Profile::Mistral,
        Some(Maker::Deepseek) => Profile::Deepseek,
        Some(Maker::Grok) => Profile::Xai,
        _ => Profile::OpenaiChat,
    }
}

impl From<Profile> for ProfileChoice {
    fn from(profile: Profile) -> Self {
        Self::Given(profile)
    }
}

impl From<ProfileChoice> for &str {
    fn from(choice: ProfileChoice) -> Self {
        match choice {
            ProfileChoice::Auto => AUTO,
            ProfileChoice::Given(profile) => profile.as_str(),
        }
    }
}

impl FromStr for ProfileChoice {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        if name.eq_ignore_ascii_case(AUTO) { Ok(Self::Auto) } else { name.parse().map(Self::Given) }
    }
}

impl TryFrom<String> for ProfileChoice {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        name.parse()
    }
}

impl JsonSchema for ProfileChoice {
    fn schema_name() -> Cow<'static, str> {
        "ProfileChoice".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let names: Vec<&str> = Profile::ALL.iter().map(|profile| profile.as_str()).chain([AUTO]).collect();
        json_schema!({
            "description": "A profile, or `auto` for the one that the model's name points to.",
            "type": "string",
            "enum": names,
        })
    }
}
