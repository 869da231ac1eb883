//! What must hold for any input. Each check says whether its input was accepted. The targets in `fuzz/` share them.

use std::sync::LazyLock;

use fastrand::Rng;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use turnstore_context::{
    Error, ErrorCode, Format, Grep, History, Json, Options, Pin, Profile, Redactor, StoredOutput, blocks, build,
    check_block, convert, inspect, pending_calls, plain_text, read_reply, readable, safe_cut, split,
};

use super::engine::pick;
use crate::support::{chat, push, target, user};
use crate::{generate, judge};

/// A word that many samples have.
pub const SECRET: &str = "tides";
pub static REDACTOR: LazyLock<Redactor> = LazyLock::new(|| Redactor::new(&[("WORD".into(), SECRET.into())]).unwrap());

fn sample<S: Strategy>(strategy: S, random: &mut Rng) -> S::Value {
    let config = Config { rng_seed: RngSeed::Fixed(random.u64(..)), ..Config::default() };
    strategy.new_tree(&mut TestRunner::new(config)).unwrap().current()
}

/// The value, unless it was refused as bad input.
#[track_caller]
pub fn accepted<T>(outcome: Result<T, Error>) -> Option<T> {
    let is_refusal = |error: &Error| matches!(error.code(), ErrorCode::Invalid | ErrorCode::TooLarge);
    outcome.inspect_err(|error| assert!(is_refusal(error) && !error.message().is_empty(), "{error:?}")).ok()
}

/// Whether the store would take it.
pub fn is_storable(payload: &Json, format: Format) -> bool {
    accepted(payload.checked("it").and_then(|_| inspect(payload, format))).is_some()
}

/// An item of a kind that OpenAI may add one day is passed on, and the judge cannot say whether the model made it.
fn has_unknown_item(request: &Json) -> bool {
    let is_known = |kind: &str| ["message", "reasoning", "_call", "_output"].iter().any(|end| kind.ends_with(end));
    let body = request.to_value().unwrap();
    let mut kinds = body["input"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|item| item["role"].is_null() || !item["type"].is_null())
        .map(|item| &item["type"]);
    !kinds.all(|kind| kind.as_str().is_some_and(is_known))
}

/// Whether there is a request. If so it is valid and within the budget.
pub fn is_sent(history: &History, options: &Options) -> bool {
    let context = match build(history, options) {
        Err(error) if error.code() == ErrorCode::OverBudget && options.budget.is_some() => return false,
        Err(error) if error.message().starts_with("tools") => return accepted::<()>(Err(error)).is_some(),
        outcome => outcome.unwrap(),
    };
    // A call's arguments are text, which is passed on if it is JSON. The judge's parser is stricter than that.
    let request = context.request.as_str().replace(r"\\ud83d", r"\\u003f").replace("1e999", "1e99").parse().unwrap();
    let mut faults = judge::faults(options.profile, options.model.is_none(), &request);
    faults.retain(|rule| *rule != "R6" || !has_unknown_item(&request));
    let stored: Vec<_> = history.entries.iter().map(|entry| (entry.format, &entry.payload)).collect();
    assert!(faults.is_empty(), "{faults:?} for {options:?}\nin {request}\nfrom {stored:?}");
    assert!(context.tokens <= options.budget.unwrap_or(u64::MAX));
    true
}

/// A message can be read, converts to another format, and gives a valid request.
pub fn message(format: Format, payload: &Json, random: &mut Rng) -> bool {
    if !is_storable(payload, format) {
        return false;
    }
    let stored = [(format, payload.clone())];
    plain_text(payload, format);
    blocks(payload, format);
    readable(payload, format, &mut Vec::new());
    pending_calls(&stored);
    if let Ok(output) = StoredOutput::find(payload, format, format!("m1.{}", random.u8(..3)).parse().unwrap()) {
        output.grep(&Grep { pattern: ".".into(), regex: true, after: u64::MAX, ..Grep::default() }).unwrap();
        output.read(random.u64(..3), None);
    }
    let to = *pick(random, Format::ALL);
    for converted in convert(&stored, to).unwrap() {
        inspect(&converted, to).unwrap_or_else(|error| panic!("{error}: {converted}\nfrom {format} {payload}"));
    }
    let mut history = chat([user("Go")]);
    push(&mut history, format, payload.clone());
    let own_profile = format.as_str().parse().unwrap_or(Profile::Anthropic);
    [own_profile, *pick(random, Profile::ALL)].iter().all(|profile| is_sent(&history, &target(*profile, "")))
}

/// A redacted message is still a message, and does not change a second time.
pub fn redaction(format: Format, payload: &Json) -> bool {
    if !is_storable(payload, format) {
        return false;
    }
    let once = REDACTOR.redact_message(payload, format).unwrap();
    assert!(is_storable(&once, format), "{once}\nfrom {payload}");
    assert_eq!(REDACTOR.redact_message(&once, format).unwrap().as_str(), once.as_str());
    assert!(!REDACTOR.redact_json(payload).unwrap().as_str().contains(SECRET), "{payload}");
    true
}

pub fn reply(response: &Json) -> bool {
    let reply = accepted(read_reply(response, None));
    reply.is_some_and(|reply| reply.messages.iter().all(|message| is_storable(message, reply.format)))
}

pub fn request_body(format: Format, body: &Json) -> bool {
    accepted(split(body, format)).is_some_and(|messages| messages.iter().all(|message| is_storable(message, format)))
}

/// The messages that the store would take, with tools and a pin, give a valid request for random options.
pub fn request(messages: Vec<(Format, Json)>, tools: Option<Json>, pin: Option<Json>, random: &mut Rng) -> bool {
    let mut history = History::default();
    for (format, payload) in messages.into_iter().filter(|(format, payload)| is_storable(payload, *format)) {
        push(&mut history, format, payload);
    }
    if history.entries.is_empty() {
        return false;
    }
    let log: Vec<_> = history.entries.iter().map(|it| (it.seq, it.format, it.payload.clone())).collect();
    safe_cut(&log, random.usize(..4));
    generate::add_extras(&mut history, random.u8(..) & random.u8(..));

    let name = *pick(random, &["system", "task"]);
    if let Some(content) = pin
        && accepted(content.checked("it").and_then(|_| check_block(&content, Some(name)))).is_some()
    {
        history.pins.retain(|pin| pin.name != name);
        history.pins.push(Pin { name: name.into(), content, order: 0, tail: name == "task" && random.bool() });
    }
    let mut options = sample(generate::options(), random);
    options.budget = *pick(random, &[None, options.budget, options.budget, Some(1), Some(6_000), Some(u64::MAX)]);
    is_sent(&history, &Options { tools, ..options })
}
