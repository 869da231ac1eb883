//! The chunks of a stream: the text that each carries, and secrets that are split between them.

use serde_json::{Value, json};
use turnstore_context::{Delta, DeltaKind, Format, Json, Redactor, StreamEnd, inspect, plain_text, text_message};

#[test]
fn each_streams_text_is_told_from_its_reasoning_and_arguments() {
    use DeltaKind::{Other, Reasoning, Text};
    let gemini = |part: Value| json!({"candidates": [{"content": {"parts": [part]}}]});
    for (chunk, kind) in [
        (json!("x"), Text),
        (json!({"choices": [{"delta": {"content": "x"}}]}), Text),
        (json!({"choices": [{"delta": {"content": "", "reasoning_content": "x"}}]}), Reasoning),
        (json!({"choices": [{"delta": {"tool_calls": [{"function": {"arguments": "x"}}]}}]}), Other),
        (json!({"type": "response.output_text.delta", "delta": "x"}), Text),
        (json!({"type": "response.function_call_arguments.delta", "delta": "x"}), Other),
        (json!({"type": "content_block_delta", "delta": {"type": "text_delta", "text": "x"}}), Text),
        (json!({"type": "content_block_delta", "delta": {"type": "thinking_delta", "thinking": "x"}}), Reasoning),
        (json!({"type": "text", "text": "x", "snapshot": "x"}), Other),
        (gemini(json!({"text": "x"})), Text),
        (gemini(json!({"text": "x", "thought": true})), Reasoning),
        (
            json!({"candidates": [{"content": {"parts": [{"text": "y", "thought": true}, {"text": ""}, {"text": "x"}]}}]}),
            Text,
        ),
        (json!({"data": {"choices": [{"delta": {"content": "x"}}]}}), Text),
        (json!({"choices": [{"delta": {"content": [{"type": "text", "text": "x"}]}}]}), Text),
        (json!({"choices": [{"delta": {"content": [{"type": "thinking", "thinking": [{"text": "x"}]}]}}]}), Reasoning),
        (json!({"message": {"content": "x"}}), Text),
        (json!({"contentBlockDelta": {"delta": {"text": "x"}}}), Text),
        (json!({"type": "text-delta", "id": "0", "delta": "x"}), Text),
        (json!({"type": "reasoning-delta", "id": "0", "delta": "x"}), Reasoning),
        (json!({"type": "AIMessageChunk", "content": "x"}), Text),
        (json!({"type": "tool", "content": "x"}), Other),
    ] {
        let delta = Delta::of(&chunk.clone().into()).unwrap();
        assert_eq!((delta.kind, delta.text.as_str()), (kind, "x"), "{chunk}");
    }
}

#[test]
fn the_text_so_far_is_a_message_of_every_format() {
    for format in Format::ALL.iter().copied().filter(|format| *format != Format::Opaque) {
        let message = text_message(" It\n\nships ", format, "m");
        assert_eq!(inspect(&message, format).unwrap().role.as_str(), "assistant");
        assert_eq!(plain_text(&message, format), " It\n\nships ", "{format}");
    }
}

#[test]
fn a_stream_is_redacted_as_its_whole_text_is_however_it_is_split() {
    let redactor = Redactor::new(&[("door".to_owned(), "open sesame 42".to_owned())]).unwrap();
    let text = "Say open sesame 42, or send Authorization: Basic dXNlcjpwYXNzd29yZA and Bearer abc123def456ghi. \
        The password = \"hunter2-9Z\" is für postgres://me:s3cr3tpw@db/x with sk-proj-Zy9Xw8Vu7Ts6Rq5Po4Nm3Lk2Ji1 \
        -----BEGIN RSA PRIVATE KEY-----\nMIIB\nOgIB AAJB\n-----END RSA PRIVATE KEY----- 好的。 Bye";
    let letters: Vec<char> = text.chars().collect();
    for size in [1, 2, 3, 5, 8, 13, 40] {
        let (mut waiting, mut stored): (Vec<Json>, Vec<Json>) = (Vec::new(), Vec::new());
        for piece in letters.chunks(size) {
            waiting.push(json!({"type": "text-delta", "delta": piece.iter().collect::<String>()}).into());
            let settled = redactor.redact_chunks(&waiting, StreamEnd::Open).unwrap();
            waiting.drain(..settled.len());
            stored.extend(settled);
        }
        assert!(waiting.len() * size < 200, "{size}");
        stored.extend(redactor.redact_chunks(&waiting, StreamEnd::Whole).unwrap());
        let said: String = stored.iter().map(|chunk| Delta::of(chunk).unwrap().text).collect();
        assert_eq!((said, stored.len()), (redactor.redact_text(text), letters.len().div_ceil(size)), "{size}");
    }
}

#[test]
fn a_helpers_echo_of_each_delta_gives_no_secret_away() {
    let (mut chunks, mut snapshot) = (Vec::<Json>::new(), String::new());
    for piece in ["Use ", "sk-pr", "oj-Zy9Xw8Vu7", "Ts6Rq5Po4Nm3", " now"] {
        snapshot += piece;
        chunks.push(json!({"type": "content_block_delta", "delta": {"type": "text_delta", "text": piece}}).into());
        chunks.push(json!({"type": "text", "text": piece, "snapshot": snapshot}).into());
    }
    let stored = Redactor::new(&[]).unwrap().redact_chunks(&chunks, StreamEnd::Whole).unwrap();
    let text = Json::encode(&stored).unwrap().to_string();
    assert!(
        stored.len() == 10 && text.contains("Use <secret>") && !text.contains("Zy9X") && !text.contains("Ts6R"),
        "{text}"
    );
}

#[test]
fn a_secret_is_redacted_in_every_field_that_repeats_a_delta() {
    let redactor = Redactor::new(&[("door".to_owned(), "hunter22xyz".to_owned())]).unwrap();
    let streams: [fn(&str) -> Value; 3] = [
        |text| json!({"choices": [{"delta": {"reasoning": text, "reasoning_details": [{"text": text}]}}]}),
        |text| json!({"choices": [{"delta": {"audio": {"transcript": text}}}]}),
        |text| json!({"type": "tool_calls.function.arguments.delta", "arguments_delta": text}),
    ];
    for chunk in streams {
        let stored = redactor.redact_chunks(&["a hun", "ter22", "xyz b"].map(|it| chunk(it).into()), StreamEnd::Whole);
        assert_eq!(json!(stored.unwrap()), json!(["a <secret>door</secret> b", "", ""].map(chunk)));
    }
}
