//! Which result answers which call. Real ids repeat and can be missing, so position counts too.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;

use super::{Body, Call, Message, Output, Speaker};
use crate::Format;

/// A part's position in a list of messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct At {
    pub message: usize,
    pub part: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pair {
    pub call: At,
    pub output: Option<At>,
    /// The first message of the run of assistant messages that holds the call.
    pub step: usize,
    /// For a call without an id, its number among its step's such calls of that tool, from 1.
    pub ordinal: usize,
}

impl Pair {
    /// What a caller knows the call by: its id, or else its tool's name, as `refund` and then `refund#2`.
    pub fn name_of(&self, call: &Call) -> String {
        match self.ordinal {
            0 => call.id.to_string(),
            1 => call.name.to_string(),
            ordinal => numbered(call, ordinal),
        }
    }
}

fn numbered(call: &Call, ordinal: usize) -> String {
    format!("{}#{ordinal}", call.name)
}

/// Every call, in order, with its result. A result answers the first open call that fits it, in the latest step that
/// has one. An id decides where both have one, and else the tool's name.
pub(crate) fn pair(messages: &[Message]) -> Vec<Pair> {
    let (mut pairs, mut open, mut step) = (Vec::new(), OpenCalls::default(), 0);
    for (index, message) in messages.iter().enumerate() {
        if message.speaker != Speaker::Assistant {
            step = index + 1;
        }
        let mut strays = Vec::new();
        for (part, body) in message.parts.iter().map(|part| &part.body).enumerate() {
            let at = At { message: index, part };
            match body {
                Body::Call(call) if message.speaker == Speaker::Assistant => {
                    let ordinal = open.add(call, step, pairs.len());
                    pairs.push(Pair { call: at, output: None, step, ordinal });
                }
                Body::Output(output) => {
                    if let Some(answered) = open.take(output, &pairs) {
                        pairs[answered].output = Some(at);
                    } else {
                        strays.push((at, output));
                    }
                }
                _ => {}
            }
        }
        if message.format == Format::Gemini && !strays.is_empty() {
            answer_by_position(messages, index, &strays, &mut pairs);
        }
    }
    pairs
}

/// Some frameworks name a Gemini response by an id of their own. Such responses, straight after a step, answer its
/// open calls in order.
fn answer_by_position(messages: &[Message], index: usize, strays: &[(At, &Output)], pairs: &mut [Pair]) {
    let Some(step) = pairs.last().filter(|last| last.call.message + 1 == index).map(|last| last.step) else { return };
    let first = pairs.partition_point(|pair| pair.step < step);
    let calls = pairs[first..].iter().filter_map(|pair| messages[pair.call.message].parts[pair.call.part].call());
    let names: HashSet<&str> = calls.map(|call| &*call.name).collect();
    let misnamed = strays.iter().filter(|(_, output)| output.id.is_empty() && !names.contains(&*output.name));
    for (pair, (at, _)) in pairs[first..].iter_mut().filter(|pair| pair.output.is_none()).zip(misnamed) {
        pair.output = Some(*at);
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Id(Arc<str>),
    /// Any call of this tool. The empty name stands for every tool.
    Name(Arc<str>),
    /// A call of this tool that has no id.
    NameAlone(Arc<str>),
}

/// For each key, the steps that have such calls, oldest first, with those calls. Answered ones go when they are met.
#[derive(Default)]
struct OpenCalls(HashMap<Key, Vec<(usize, VecDeque<usize>)>>);

impl OpenCalls {
    /// Gives the call's ordinal, or 0 if it has an id.
    fn add(&mut self, call: &Call, step: usize, pair: usize) -> usize {
        let own = if call.id.is_empty() { Key::NameAlone(call.name.clone()) } else { Key::Id(call.id.clone()) };
        let earlier = || self.0.get(&own)?.last().filter(|(last, _)| *last == step).map(|(_, calls)| calls.len());
        let ordinal = if call.id.is_empty() { earlier().unwrap_or(0) + 1 } else { 0 };
        let by_number = (ordinal > 1).then(|| Key::Id(numbered(call, ordinal).into()));
        for key in [own, Key::Name(call.name.clone()), Key::Name(Arc::default())].into_iter().chain(by_number) {
            let steps = self.0.entry(key).or_default();
            match steps.last_mut().filter(|(last, _)| *last == step) {
                Some((_, calls)) => calls.push_back(pair),
                None => steps.push((step, VecDeque::from([pair]))),
            }
        }
        ordinal
    }

    fn take(&mut self, output: &Output, pairs: &[Pair]) -> Option<usize> {
        if output.id.is_empty() {
            let by_name = self.take_by(&Key::Name(output.name.clone()), pairs);
            return by_name.or_else(|| self.take_by(&Key::Id(output.name.clone()), pairs));
        }
        self.take_by(&Key::Id(output.id.clone()), pairs)
            .or_else(|| self.take_by(&Key::NameAlone(output.name.clone()), pairs))
    }

    fn take_by(&mut self, key: &Key, pairs: &[Pair]) -> Option<usize> {
        let steps = self.0.get_mut(key)?;
        loop {
            match steps.last_mut()?.1.pop_front() {
                Some(pair) if pairs[pair].output.is_none() => return Some(pair),
                Some(_) => {}
                None => drop(steps.pop()),
            }
        }
    }
}

/// Nine letters and digits, which every provider takes as an id. The same seed always gives the same id.
pub(crate) fn made_id(seed: &str) -> Arc<str> {
    const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    let hash = blake3::hash(seed.as_bytes());
    let letters = hash.as_bytes()[..9].iter().map(|byte| char::from(ALPHABET[usize::from(*byte) % ALPHABET.len()]));
    letters.collect::<String>().into()
}
