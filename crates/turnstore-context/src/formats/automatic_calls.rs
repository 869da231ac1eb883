//! The calls that Google's SDKs run by themselves. A response then has a history: the request's contents, and after
//! them the new calls and their results, with no mark in between.

use serde_json::Value;

use crate::base::json::{children, member};
use crate::model::{Message, Speaker};
use crate::{Format, Json, Result, formats};

const HISTORY: [&str; 2] = ["automaticFunctionCallingHistory", "automatic_function_calling_history"];

/// A call's name and arguments. Gemini's calls often have no id.
type Call = (String, Value);

/// Tells which of a response's steps are new.
#[derive(Clone, Debug, Default)]
pub struct AutomaticCalls {
    /// Every call of the history.
    calls: Vec<Call>,
    /// Where the request may have ended: after so many steps, and so many calls.
    ends: Vec<(usize, usize)>,
}

/// The calls and results at the end of a response's history, which are its steps.
pub(super) fn read(response: &str) -> Result<(Vec<Json>, AutomaticCalls)> {
    let history = HISTORY.iter().find_map(|key| member(response, key)).filter(|list| list.starts_with('['));
    let (mut steps, mut found) = (Vec::new(), AutomaticCalls { calls: Vec::new(), ends: vec![(0, 0)] });
    for content in history.into_iter().flat_map(children) {
        let content: Json = content.parse()?;
        let decoded = formats::decode(&content, Format::Gemini);
        found.calls.extend(calls_of(&decoded));
        let is_answer = decoded.iter().any(|message| message.speaker == Speaker::Assistant);
        if is_answer || decoded.iter().any(|message| message.has_outputs() && !message.is_user_input()) {
            steps.push(content);
        } else {
            steps.clear();
            found.ends.clear();
        }
        found.ends.extend((!is_answer).then_some((steps.len(), found.calls.len())));
    }
    steps.truncate(found.steps());
    Ok((steps, found))
}

impl AutomaticCalls {
    /// How many steps there are.
    pub fn steps(&self) -> usize {
        self.ends.last().map_or(0, |(steps, _)| *steps)
    }

    /// How many of the log's messages can bear on [`Self::known_steps`].
    pub fn reach(&self) -> usize {
        self.steps() + 2 * self.calls.len()
    }

    /// How many of the steps were in the request, given the log since its last user message. The request ended where
    /// the history has most of the log's last calls before it. A budget may have cut the earlier ones.
    pub fn known_steps(&self, log: &[(Format, Json)]) -> usize {
        let logged: Vec<Call> =
            log.iter().flat_map(|(format, payload)| calls_of(&formats::decode(payload, *format))).collect();
        let shared = |calls: usize| {
            self.calls[..calls]
                .iter()
                .rev()
                .zip(logged.iter().rev())
                .take_while(|(sent, stored)| sent == stored)
                .count()
        };
        // Of equals, the last counts, which is then the earliest.
        self.ends.iter().rev().max_by_key(|(_, calls)| shared(*calls)).map_or(0, |(steps, _)| *steps)
    }
}

fn calls_of(messages: &[Message]) -> Vec<Call> {
    messages.iter().flat_map(Message::calls).map(|call| (call.name.to_string(), call.input())).collect()
}
