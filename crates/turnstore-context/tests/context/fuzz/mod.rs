//! Mutated messages, responses and tools: each is refused with a clear error, or gives a request that the judge passes.

mod engine;
mod found;

use std::sync::LazyLock;

use fastrand::Rng;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};
use turnstore_context::{
    Error, ErrorCode, Format, Grep, History, Json, Options, Pin, Profile, Redactor, StoredOutput, blocks, build,
    check_block, convert, inspect, pending_calls, plain_text, read_reply, safe_cut, split,
};

use self::engine::{Mutator, pick, rearrange, run, text_of};
use crate::support::{PDF, PNG, chat, push, target, user};
use crate::{generate, judge};

type Messages = Vec<(Format, Value)>;

/// `samples.json`, which has each kind of part of each format, and the damaged histories.
struct Corpus {
    histories: Vec<Messages>,
    replies: Vec<Value>,
    tools: Vec<Value>,
    mutator: Mutator,
}

static CORPUS: LazyLock<Corpus> = LazyLock::new(|| {
    let read = |text: String| text.parse::<Json>().unwrap().to_value().unwrap();
    let list = |value: &Value| value.as_array().unwrap().clone();
    let history = |format: &str, messages: &Value| -> Messages {
        list(messages).into_iter().map(|message| (format.parse().unwrap(), message)).collect()
    };
    let samples = read(include_str!("samples.json").replace("$PNG", PNG).replace("$PDF", PDF));
    let rich = samples["histories"].as_object().unwrap().iter().map(|(format, messages)| history(format, messages));
    let mut histories: Vec<Messages> = rich.cycle().take(35).collect();

    let folder = std::fs::read_dir("tests/context/damaged").unwrap();
    let mut paths: Vec<_> = folder.map(|file| file.unwrap().path()).collect();
    paths.sort();
    let damaged = paths.iter().map(|path| read(std::fs::read_to_string(path).unwrap()));
    histories.extend(damaged.map(|case| history(case["format"].as_str().unwrap(), &case["messages"])));

    let mut mutator = Mutator::default();
    histories.iter().flatten().for_each(|(_, message)| mutator.learn(message));
    mutator.learn(&samples["replies"]);
    mutator.learn(&samples["tools"]);
    Corpus { histories, replies: list(&samples["replies"]), tools: list(&samples["tools"]), mutator }
});

fn mutated(mut value: Value, random: &mut Rng) -> Json {
    (0..random.usize(1..4)).for_each(|_| CORPUS.mutator.mutate(&mut value, random));
    text_of(&value).parse().unwrap()
}

fn any_message(random: &mut Rng) -> (Format, Value) {
    let history = pick(random, &CORPUS.histories);
    pick(random, history).clone()
}

fn sample<S: Strategy>(strategy: S, random: &mut Rng) -> S::Value {
    let config = Config { rng_seed: RngSeed::Fixed(random.u64(..)), ..Config::default() };
    strategy.new_tree(&mut TestRunner::new(config)).unwrap().current()
}

/// The value, unless it was refused as bad input.
#[track_caller]
fn accepted<T>(outcome: Result<T, Error>) -> Option<T> {
    let is_refusal = |error: &Error| matches!(error.code(), ErrorCode::Invalid | ErrorCode::TooLarge);
    outcome.inspect_err(|error| assert!(is_refusal(error) && !error.message().is_empty(), "{error:?}")).ok()
}

/// Whether the store would take it.
fn is_storable(payload: &Json, format: Format) -> bool {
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
fn is_sent(history: &History, options: &Options) -> bool {
    let context = match build(history, options) {
        Err(error) if error.code() == ErrorCode::OverBudget && options.budget.is_some() => return false,
        Err(error) if error.message().starts_with("tools") => return accepted::<()>(Err(error)).is_some(),
        outcome => outcome.unwrap(),
    };
    // A call's arguments are text, which is passed on if it is JSON. The judge's parser is stricter than that.
    let request = context.request.as_str().replace(r"\\ud83d", "?").replace("1e999", "1e99").parse().unwrap();
    let mut faults = judge::faults(options.profile, options.model.is_none(), &request);
    faults.retain(|rule| *rule != "R6" || !has_unknown_item(&request));
    let stored: Vec<_> = history.entries.iter().map(|entry| (entry.format, &entry.payload)).collect();
    assert!(faults.is_empty(), "{faults:?} for {options:?}\nin {request}\nfrom {stored:?}");
    assert!(context.tokens <= options.budget.unwrap_or(u64::MAX));
    true
}

#[test]
fn messages() {
    run("messages", 600, |random| {
        let (own, message) = any_message(random);
        let format = if random.u8(..10) == 0 { *pick(random, Format::ALL) } else { own };
        let payload = mutated(message, random);
        if !is_storable(&payload, format) {
            return false;
        }
        let stored = [(format, payload.clone())];
        plain_text(&payload, format);
        blocks(&payload, format);
        pending_calls(&stored);
        if let Ok(output) = StoredOutput::find(&payload, format, format!("m1.{}", random.u8(..3)).parse().unwrap()) {
            output.grep(&Grep { pattern: ".".into(), regex: true, after: u64::MAX, ..Grep::default() }).unwrap();
            output.read(random.u64(..3), None);
        }
        let to = *pick(random, Format::ALL);
        for converted in convert(&stored, to).unwrap() {
            inspect(&converted, to).unwrap_or_else(|error| panic!("{error}: {converted}\nfrom {format} {payload}"));
        }
        let mut history = chat([user("Go")]);
        push(&mut history, format, payload);
        let own_profile = format.as_str().parse().unwrap_or(Profile::Anthropic);
        [own_profile, *pick(random, Profile::ALL)].iter().all(|profile| is_sent(&history, &target(*profile, "")))
    });
}

#[test]
fn replies_and_request_bodies() {
    run("replies and request bodies", 1000, |random| {
        let (format, messages) = if random.bool() {
            let response = mutated(pick(random, &CORPUS.replies).clone(), random);
            let Some(reply) = accepted(read_reply(&response, None)) else { return false };
            (reply.format, reply.messages)
        } else {
            let (format, message) = any_message(random);
            let (list, prompt) = match format {
                Format::Gemini => ("contents", "systemInstruction"),
                Format::OpenaiResponses => ("input", "instructions"),
                _ => ("messages", "system"),
            };
            let body = mutated(json!({list: [message], prompt: "Be brief.", "model": "m"}), random);
            let Some(messages) = accepted(split(&body, format)) else { return false };
            (format, messages)
        };
        messages.iter().all(|message| is_storable(message, format))
    });
}

#[test]
fn redaction() {
    const SECRET: &str = "tides";
    let redactor = Redactor::new(&[("WORD".into(), SECRET.into())]).unwrap();
    run("redaction", 600, |random| {
        let (format, message) = any_message(random);
        let payload = mutated(message, random);
        if !is_storable(&payload, format) {
            return false;
        }
        let once = redactor.redact_message(&payload, format).unwrap();
        assert!(is_storable(&once, format), "{once}\nfrom {payload}");
        assert_eq!(redactor.redact_message(&once, format).unwrap().as_str(), once.as_str());
        assert!(!redactor.redact_json(&payload).unwrap().as_str().contains(SECRET), "{payload}");
        true
    });
}

#[test]
fn tools_and_pins() {
    run("tools and pins", 300, |random| {
        let (mut history, mut options) = (chat([user("Go")]), sample(generate::options(), random));
        let tools = (0..random.usize(1..4)).map(|_| pick(random, &CORPUS.tools).clone()).collect();
        options.tools = Some(mutated(tools, random));
        let (name, content) = (*pick(random, &["system", "task"]), any_message(random).1["content"].take());
        let content = mutated(content, random);
        if accepted(content.checked("it").and_then(|_| check_block(&content, Some(name)))).is_some() {
            history.pins.push(Pin { name: name.into(), content, order: 0, tail: name == "task" && random.bool() });
        }
        is_sent(&history, &options)
    });
}

#[test]
fn context() {
    run("context", 300, |random| {
        let mut messages = pick(random, &CORPUS.histories).clone();
        if random.bool() {
            messages.extend(pick(random, &CORPUS.histories).clone());
        }
        (0..random.usize(..2)).for_each(|_| rearrange(&mut messages, random));
        let mut history = History::default();
        for (format, message) in messages {
            let payload = if random.u8(..3) == 0 { mutated(message, random) } else { message.into() };
            if is_storable(&payload, format) {
                push(&mut history, format, payload);
            }
        }
        if history.entries.is_empty() {
            return false;
        }
        let log: Vec<_> = history.entries.iter().map(|it| (it.seq, it.format, it.payload.clone())).collect();
        safe_cut(&log, random.usize(..4));
        generate::add_extras(&mut history, random.u8(..) & random.u8(..));

        let mut options = sample(generate::options(), random);
        options.budget = *pick(random, &[None, options.budget, options.budget, Some(1), Some(6_000), Some(u64::MAX)]);
        options.tools = random.bool().then(|| pick(random, &CORPUS.tools).into());
        is_sent(&history, &options)
    });
}
