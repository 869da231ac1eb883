//! One file for each provider: its limits as data, and its own rules as named functions.
//!
//! A profile gives the endpoint's rules, and the model's name adds its maker's. So `anthropic/claude-sonnet-5` behind
//! a router obeys both. Each rule's source is in `docs/provider-rules.md`, under its id.

mod anthropic;
mod bedrock;
mod chat;
pub(crate) mod choice;
mod deepseek;
mod gemini;
mod groq;
mod local;
mod mistral;
mod openai_chat;
mod openai_responses;
mod openrouter;
mod xai;

use std::sync::Arc;

use crate::Profile;
use crate::model::Maker;
use crate::repair::{Deployment, Rules, Target};

/// A profile's rules, and its maker, unless it serves the models of many.
fn endpoint(profile: Profile) -> (fn(&Deployment) -> Rules, Option<Maker>) {
    match profile {
        Profile::OpenaiChat => (openai_chat::rules, None),
        Profile::OpenaiResponses => (openai_responses::rules, Some(Maker::Openai)),
        Profile::Anthropic => (anthropic::rules, Some(Maker::Claude)),
        Profile::Gemini => (gemini::rules, Some(Maker::Gemini)),
        Profile::Mistral => (mistral::rules, Some(Maker::Mistral)),
        Profile::Deepseek => (deepseek::rules, Some(Maker::Deepseek)),
        Profile::Bedrock => (bedrock::rules, None),
        Profile::Xai => (xai::rules, Some(Maker::Grok)),
        Profile::Groq => (groq::rules, None),
        Profile::Openrouter => (openrouter::rules, None),
        Profile::Local => (local::rules, None),
    }
}

/// Adds the rules that a maker's models have wherever they are served.
fn add_makers_rules(maker: Maker, rules: &mut Rules, deployment: &Deployment) {
    match maker {
        Maker::Openai => openai_chat::add_makers_rules(rules, deployment),
        Maker::Claude => anthropic::add_makers_rules(rules, deployment),
        Maker::Gemini => gemini::add_makers_rules(rules, deployment),
        Maker::Gemma => local::add_gemmas_rules(rules, deployment),
        Maker::Mistral => mistral::add_makers_rules(rules, deployment),
        Maker::Deepseek | Maker::Kimi => deepseek::add_makers_rules(rules, deployment),
        Maker::GptOss | Maker::Minimax | Maker::Glm | Maker::Qwen | Maker::Grok | Maker::Llama | Maker::Nova => {}
    }
}

impl Target {
    pub fn new(profile: Profile, model: Option<&str>) -> Self {
        let (rules_of, own_maker) = endpoint(profile);
        let deployment = Deployment::new(profile, model, own_maker);
        let mut rules = rules_of(&deployment);
        // The rules of a maker's own endpoint include the maker's.
        if let Some(maker) = deployment.maker.filter(|maker| own_maker != Some(*maker)) {
            add_makers_rules(maker, &mut rules, &deployment);
        }
        Self { deployment, rules: Arc::new(rules) }
    }

    /// The two options that change the rules. For a local model, `merge` asks for the strictest template's.
    pub fn with_options(mut self, merge: bool, tools_as_text: bool) -> Self {
        let rules = Arc::make_mut(&mut self.rules);
        rules.tools.are_text = tools_as_text;
        if merge && self.deployment.profile == Profile::Local {
            local::add_strict_template(rules);
        }
        self
    }
}
