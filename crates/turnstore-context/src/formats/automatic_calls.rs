//! The calls that Google's SDKs run by themselves. A response then has a history: the request's contents, and after
//! them the new calls and their results, with no mark in between.

use serde_json::Value;

use crate::base::json::{children, member};
use crate::model::{Body, Message, Part, Speaker, Text};
use crate::{Format, Json, Result, formats};

pub(super) const HISTORY: [&str; 2] = ["automaticFunctionCallingHistory", "automatic_function_calling_history"];

/// What a part is known by. A request may have changed its ids, the marks in a tool's name, and a result's text.
#[derive(Clone, Debug, PartialEq)]
enum Piece {
    Answer(Text),
    Call(String, Value),
    Result,
}

/// Tells which of a response's steps are new.
#[derive(Clone, Debug, Default)]
pub struct AutomaticCalls {
    /// Those of the whole history.
    pieces: Vec<Piece>,
    /// How many pieces come before each step, and before the answer.
    starts: Vec<usize>,
}

/// The calls and results at the end of a response's history, which are its steps, and then the answer.
pub(super) fn read(response: &str, mut answer: Vec<Json>) -> Result<(Vec<Json>, AutomaticCalls)> {
    let history = HISTORY.iter().find_map(|key| member(response, key)).filter(|list| list.starts_with('['));
    let (mut steps, mut found) = (Vec::<Json>::new(), AutomaticCalls::default());
    let mut answered = 0;
    for content in history.into_iter().flat_map(children) {
        let content: Json = content.parse()?;
        let decoded = formats::decode(&content, Format::Gemini);
        steps.push(content);
        found.starts.push(found.pieces.len());
        found.pieces.extend(pieces_of(&decoded));
        if decoded.iter().any(Message::is_user_input) {
            (steps, found.starts, answered) = Default::default();
        } else if decoded.iter().any(Message::has_outputs) {
            answered = steps.len();
        }
    }
    found.starts.push(found.pieces.len());
    // At its limit of calls, the SDK for JavaScript runs the last one and gives it as the answer too.
    let last_call = answered.checked_sub(2).map(|at| steps[at].to_value()).transpose()?;
    if last_call.is_some() && last_call == answer.first().map(Json::to_value).transpose()? {
        answered -= 1;
        answer = vec![steps[answered].clone()];
    }
    steps.truncate(answered);
    found.starts.truncate(answered + 1);
    Ok(([steps, answer].concat(), found))
}

impl AutomaticCalls {
    /// How many steps there are.
    pub fn steps(&self) -> usize {
        self.starts.len().saturating_sub(1)
    }

    /// How many of the log's messages can bear on [`Self::known_steps`].
    pub fn reach(&self) -> usize {
        self.steps() + self.pieces.len()
    }

    /// How many of the steps were in the request, given the log since its last user message. The request ended where
    /// the history has most of the log's end before it. A budget may have cut what came earlier.
    pub fn known_steps(&self, log: &[(Format, Json)]) -> usize {
        let logged: Vec<Piece> =
            log.iter().flat_map(|(format, payload)| pieces_of(&formats::decode(payload, *format))).collect();
        let shared = |end: usize| {
            self.pieces[..end].iter().rev().zip(logged.iter().rev()).take_while(|(sent, stored)| sent == stored).count()
        };
        // Of equals, the last counts, which is then the earliest.
        (0..self.starts.len()).rev().max_by_key(|step| shared(self.starts[*step])).unwrap_or(0)
    }
}

fn pieces_of(messages: &[Message]) -> Vec<Piece> {
    let piece = |speaker, part: &Part| match &part.body {
        Body::Text(text) if speaker == Speaker::Assistant && !text.is_blank() => Some(Piece::Answer(text.clone())),
        Body::Call(call) => {
            Some(Piece::Call(call.name.replace(|c: char| !c.is_ascii_alphanumeric(), ""), call.input()))
        }
        Body::Output(_) => Some(Piece::Result),
        _ => None,
    };
    messages.iter().flat_map(|message| message.parts.iter().filter_map(|part| piece(message.speaker, part))).collect()
}
