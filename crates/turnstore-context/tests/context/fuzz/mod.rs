//! Mutated messages, responses and tools: each is refused with a clear error, or gives a request that the judge passes.

mod checks;
mod corpus;
mod engine;
mod found;

use std::sync::LazyLock;

use fastrand::Rng;
use serde_json::{Value, json};
use turnstore_context::{Format, Json};

use self::corpus::Corpus;
use self::engine::{Mutator, pick, rearrange, run, text_of};
use crate::support::user;

static CORPUS: LazyLock<Corpus> = LazyLock::new(|| Corpus::read("tests/context/damaged"));

static MUTATOR: LazyLock<Mutator> = LazyLock::new(|| {
    let mut mutator = Mutator::default();
    let messages = CORPUS.histories.iter().flatten().map(|(_, message)| message);
    messages.chain(&CORPUS.replies).chain(&CORPUS.tools).for_each(|sample| mutator.learn(sample));
    mutator
});

fn mutated(mut value: Value, random: &mut Rng) -> Json {
    (0..random.usize(1..4)).for_each(|_| MUTATOR.mutate(&mut value, random));
    text_of(&value).parse().unwrap()
}

fn any_message(random: &mut Rng) -> (Format, Value) {
    let history = pick(random, &CORPUS.histories);
    pick(random, history).clone()
}

#[test]
fn messages() {
    run(600, |random| {
        let (own, message) = any_message(random);
        let format = if random.u8(..10) == 0 { *pick(random, Format::ALL) } else { own };
        checks::message(format, &mutated(message, random), random)
    });
}

#[test]
fn replies_and_request_bodies() {
    run(1000, |random| {
        if random.bool() {
            return checks::reply(&mutated(pick(random, &CORPUS.replies).clone(), random));
        }
        let (format, message) = any_message(random);
        let (list, prompt) = match format {
            Format::Gemini => ("contents", "systemInstruction"),
            Format::OpenaiResponses => ("input", "instructions"),
            _ => ("messages", "system"),
        };
        checks::request_body(format, &mutated(json!({list: [message], prompt: "Be brief.", "model": "m"}), random))
    });
}

#[test]
fn redaction() {
    run(600, |random| {
        let (format, message) = any_message(random);
        checks::redaction(format, &mutated(message, random))
    });
}

#[test]
fn tools_and_pins() {
    run(300, |random| {
        let tools = (0..random.usize(1..4)).map(|_| pick(random, &CORPUS.tools).clone()).collect();
        let (tools, pin) = (mutated(tools, random), mutated(any_message(random).1["content"].take(), random));
        checks::request(vec![(Format::OpenaiChat, user("Go").into())], Some(tools), Some(pin), random)
    });
}

#[test]
fn context() {
    run(300, |random| {
        let mut messages = pick(random, &CORPUS.histories).clone();
        if random.bool() {
            messages.extend(pick(random, &CORPUS.histories).clone());
        }
        (0..random.usize(..2)).for_each(|_| rearrange(&mut messages, random));
        let mut damage = |message: Value| if random.u8(..3) == 0 { mutated(message, random) } else { message.into() };
        let messages = messages.into_iter().map(|(format, message)| (format, damage(message))).collect();
        let tools = random.bool().then(|| pick(random, &CORPUS.tools).into());
        checks::request(messages, tools, None, random)
    });
}
