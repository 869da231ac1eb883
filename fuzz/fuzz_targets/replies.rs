//! Any JSON as a provider's response, as the body of a request, and as the chunks of a stream.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target};
use serde_json::{Value, json};
use turnstore_context::{Delta, Format, Json, StreamEnd};
use turnstore_fuzz::checks::{self, REDACTOR, SECRET};
use turnstore_fuzz::engine::pick;
use turnstore_fuzz::{SAMPLES, choices, decode, mutate_json, sow};

fuzz_target!(init: sow("replies", seeds().map(|seed| seed.to_string())), |input: &[u8]| -> Corpus {
    let value: Json = decode!(input);
    if value.checked("it").is_err() {
        return Corpus::Reject;
    }
    checks::reply(&value);
    checks::request_body(*pick(&mut choices(input), Format::ALL), &value);
    if let Ok(chunks) = value.decode::<Vec<Json>>() {
        stream(chunks);
    }
    Corpus::Keep
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| { mutate_json(data, size, max_size, seed) });

fn seeds() -> impl Iterator<Item = Value> {
    let bodies = SAMPLES.histories.iter().map(|history| {
        let message = &history[history.len() - 1].1;
        json!({"system": "Be brief.", "instructions": "Go.", "messages": [message], "input": "Hi", "contents": [message]})
    });
    let streams: [fn(&str) -> Value; 7] = [
        |text| json!(text),
        |text| json!({"choices": [{"delta": {"content": text, "reasoning_content": ""}}]}),
        |text| json!({"type": "response.output_text.delta", "delta": text}),
        |text| json!({"type": "content_block_delta", "delta": {"type": "thinking_delta", "thinking": text}}),
        |text| json!({"type": "text", "text": text, "snapshot": text}),
        |text| json!({"candidates": [{"content": {"parts": [{"text": text, "thought": true}]}}]}),
        |text| json!({"contentBlockDelta": {"delta": {"toolUse": {"input": text}}}}),
    ];
    let streams = streams.map(|chunk| json!([chunk("The ti"), {"type": "ping"}, chunk("des, Bearer é"), chunk(".")]));
    SAMPLES.replies.iter().cloned().chain(bodies).chain(streams)
}

/// Joining chunks does not panic. Those that are redacted as they arrive all come out, and none says the secret.
fn stream(chunks: Vec<Json>) {
    let _ = turnstore_context::read_stream(&chunks);
    let (count, mut waiting, mut stored) = (chunks.len(), Vec::new(), Vec::new());
    for chunk in chunks {
        waiting.push(chunk);
        let settled = REDACTOR.redact_chunks(&waiting, StreamEnd::Open).unwrap();
        waiting.drain(..settled.len());
        stored.extend(settled);
    }
    REDACTOR.redact_chunks(&waiting, StreamEnd::Cut).unwrap();
    stored.extend(REDACTOR.redact_chunks(&waiting, StreamEnd::Whole).unwrap());
    assert_eq!(stored.len(), count);
    assert!(stored.iter().filter_map(Delta::of).all(|delta| !delta.text.contains(SECRET)), "{stored:?}");
}
