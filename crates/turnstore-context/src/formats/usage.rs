//! What a provider billed. Every way of giving usage to the store is read here.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

// Each count under all the names that providers and frameworks give it, in lower case and without underscores.
const INPUT: &[&str] = &["inputtokens", "prompttokens", "prompttokencount"];
const OUTPUT: &[&str] = &["outputtokens", "completiontokens", "candidatestokencount"];
const CACHE_READ: &[&str] = &[
    "cachereadtokens",
    "cachereadinputtokens",
    "cachedinputtokens",
    "cachedcontenttokencount",
    "promptcachehittokens",
    "prompttokensdetails.cachedtokens",
    "inputtokensdetails.cachedtokens",
    "inputtokendetails.cacheread",
    "inputtokendetails.cachereadtokens",
];
const CACHE_WRITE: &[&str] = &[
    "cachewritetokens",
    "cachecreationinputtokens",
    "cachewriteinputtokens",
    "prompttokensdetails.cachewritetokens",
    "inputtokensdetails.cachewritetokens",
    "inputtokendetails.cachecreation",
    "inputtokendetails.cachewritetokens",
];
const REASONING: &[&str] = &[
    "reasoningtokens",
    "thoughtstokencount",
    "completiontokensdetails.reasoningtokens",
    "outputtokensdetails.reasoningtokens",
    "outputtokensdetails.thinkingtokens",
    "outputtokendetails.reasoning",
    "outputtokendetails.reasoningtokens",
];
/// Anthropic and Bedrock use these names, and leave them out of their input figure.
const BESIDE_INPUT: &[&str] = &["cachereadinputtokens", "cachecreationinputtokens", "cachewriteinputtokens"];

/// The tokens that a provider billed for one reply. A provider's or a framework's own usage object is read too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Usage {
    /// The whole request, cached tokens included.
    pub input_tokens: u64,
    /// The reply, reasoning included.
    pub output_tokens: u64,
    /// The input tokens that were read from the prompt cache.
    pub cache_read_tokens: u64,
    /// The input tokens that were written to the prompt cache.
    pub cache_write_tokens: u64,
    /// The output tokens that were spent on reasoning, if the provider says.
    // Left out when 0, so that a keyed write has the hash that format version 1 gave it.
    #[serde(skip_serializing_if = "is_zero")]
    pub reasoning_tokens: u64,
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

impl Usage {
    /// What a response may call its usage.
    pub(crate) const FIELDS: [&str; 3] = ["usage", "usageMetadata", "usage_metadata"];

    /// The tokens of a request and of its reply.
    pub fn new(input_tokens: u64, output_tokens: u64) -> Self {
        Self { input_tokens, output_tokens, ..Self::default() }
    }

    /// Says how many of the input tokens were read from the prompt cache, and how many were written to it.
    #[must_use]
    pub fn with_cache(self, read_tokens: u64, write_tokens: u64) -> Self {
        Self { cache_read_tokens: read_tokens, cache_write_tokens: write_tokens, ..self }
    }

    /// The tokens of two calls together.
    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        Self {
            input_tokens: self.input_tokens.saturating_add(other.input_tokens),
            output_tokens: self.output_tokens.saturating_add(other.output_tokens),
            cache_read_tokens: self.cache_read_tokens.saturating_add(other.cache_read_tokens),
            cache_write_tokens: self.cache_write_tokens.saturating_add(other.cache_write_tokens),
            reasoning_tokens: self.reasoning_tokens.saturating_add(other.reasoning_tokens),
        }
    }

    /// The usage of a whole response, if it has any. What is no count is passed over, since the reply must be kept.
    pub(crate) fn of_response(response: &Value) -> Option<Self> {
        let mut places = Self::FIELDS.iter().map(|key| &response[key]);
        places.find(|usage| usage.is_object()).map(|usage| Counts::of(usage).usage())
    }
}

impl<'de> Deserialize<'de> for Usage {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let given = Value::deserialize(deserializer)?;
        let counts = Counts::of(&given);
        counts.check(&given).map(|()| counts.usage()).map_err(serde::de::Error::custom)
    }
}

/// The fields of a usage object and of the objects in it, by the names above.
struct Counts<'a>(BTreeMap<String, &'a Value>);

impl<'a> Counts<'a> {
    fn of(usage: &'a Value) -> Self {
        let fields = |object: &'a Value| {
            let fields = object.as_object().into_iter().flatten();
            fields.map(|(name, value)| (name.replace('_', "").to_ascii_lowercase(), value))
        };
        let mut found = BTreeMap::new();
        for (name, value) in fields(usage) {
            // The JavaScript Agents SDK has a list of details, with an item for each request.
            let details = value.as_array().and_then(|requests| requests.last()).unwrap_or(value);
            found.extend(fields(details).map(|(inner, count)| (format!("{name}.{inner}"), count)));
            found.insert(name, value);
        }
        Self(found)
    }

    fn check(&self, given: &Value) -> Result<(), String> {
        let names = [INPUT, OUTPUT, CACHE_READ, CACHE_WRITE, REASONING].into_iter().flatten();
        let known: Vec<&Value> = names.filter_map(|name| self.0.get(*name).copied()).collect();
        if known.is_empty() && given.as_object().is_none_or(|fields| !fields.is_empty()) {
            return Err("it has no count of tokens: give input_tokens and output_tokens, or a provider's usage".into());
        }
        match known.iter().find(|count| !count.is_null() && !count.is_u64()) {
            Some(count) => Err(format!("{count} is no count of tokens: give a whole number, 0 or more")),
            None => Ok(()),
        }
    }

    fn each(&self, names: &[&str]) -> impl Iterator<Item = u64> {
        names.iter().filter_map(|name| self.0.get(*name)?.as_u64())
    }

    fn usage(&self) -> Usage {
        let count = |names| self.each(names).max().unwrap_or(0);
        // A gateway adds Anthropic's fields to OpenAI's, whose input figure holds the cached tokens already.
        let is_openai = ["prompttokens", "inputtokensdetails"].iter().any(|name| self.0.contains_key(*name));
        let cached = self.each(if is_openai { &[] } else { BESIDE_INPUT });
        Usage {
            input_tokens: cached.fold(count(INPUT), u64::saturating_add),
            // Gemini leaves thinking out of its output figure.
            output_tokens: count(OUTPUT).saturating_add(count(&["thoughtstokencount"])),
            cache_read_tokens: count(CACHE_READ),
            cache_write_tokens: count(CACHE_WRITE),
            reasoning_tokens: count(REASONING),
        }
    }
}
