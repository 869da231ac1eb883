//! A provider's chunks, joined into its response.

use serde_json::{Value, json};
use turnstore_context::{Json, Reply, read_after_chunks, read_stream};

use crate::support::{assistant, text};

fn chunks(events: &[Value]) -> Vec<Json> {
    events.iter().map(Json::from).collect()
}

/// The messages, the stop reason and the tokens.
fn contents(reply: Reply) -> Value {
    let usage = reply.usage.map(|usage| [usage.input_tokens, usage.output_tokens]);
    json!([reply.messages, reply.stop_reason, usage])
}

/// Also checks that it is no response without its end, and that its calls are not dropped in silence.
#[track_caller]
fn joined(events: &[Value], last_needed: usize) -> Value {
    let whole = chunks(events);
    assert!((0..=last_needed).all(|end| read_stream(&whole[..end]).unwrap().is_none()));
    assert!(refusal(&[&[json!("Hello. ")], events].concat()).contains("save after each step"));
    let failure = json!({"type": "error", "error": {"message": "Overloaded"}});
    assert!(refusal(&[&events[..last_needed], &[failure]].concat()).ends_with("with an error: Overloaded"));
    read(&[&[json!({"status": "thinking"})], events, &[json!("[DONE]")]].concat())
}

#[track_caller]
fn read(events: &[Value]) -> Value {
    contents(read_stream(&chunks(events)).unwrap().unwrap())
}

#[track_caller]
fn refusal(events: &[Value]) -> String {
    read_stream(&chunks(events)).unwrap_err().to_string()
}

fn delta(delta: Value) -> Value {
    json!({"id": "r", "model": "m", "choices": [{"index": 0, "delta": delta, "finish_reason": null}], "usage": null})
}

fn call(id: &str, arguments: &str) -> Value {
    json!({"id": id, "type": "function", "function": {"name": "look", "arguments": arguments}})
}

fn numbered(index: u64, mut item: Value) -> Value {
    item["index"] = index.into();
    item
}

fn chat_stream() -> Vec<Value> {
    let more =
        |index, arguments| delta(json!({"tool_calls": [{"index": index, "function": {"arguments": arguments}}]}));
    let detail = |fields: Value| {
        let mut detail = numbered(0, fields);
        (detail["type"], detail["format"]) = ("reasoning.text".into(), "claude".into());
        delta(json!({"role": "assistant", "reasoning_details": [detail]}))
    };
    vec![
        json!({"id": "", "choices": []}),
        detail(json!({"text": "Hm"})),
        detail(json!({"text": "m.", "signature": "sig"})),
        delta(json!({"role": "assistant", "content": "One mo"})),
        delta(json!({"content": "ment.", "tool_calls": [numbered(0, call("a", ""))]})),
        delta(json!({"tool_calls": [numbered(1, call("b", "{\"n\":"))]})),
        more(0, "{}"),
        more(1, "2}"),
        json!({"choices": [{"index": 1, "delta": {"content": ""}}, {"index": 0, "delta": {}, "finish_reason": "tool_calls"}]}),
        json!({"choices": [], "usage": {"prompt_tokens": 9, "completion_tokens": 2}}),
    ]
}

#[test]
fn chat_completions() {
    let detail = json!({"text": "Hmm.", "index": 0, "type": "reasoning.text", "format": "claude", "signature": "sig"});
    let message = json!({
        "role": "assistant", "content": "One moment.", "reasoning_details": [detail],
        "tool_calls": [call("a", "{}"), call("b", "{\"n\":2}")],
    });
    assert_eq!(joined(&chat_stream(), 8), json!([[message], "tool_calls", [9, 2]]));
}

#[test]
fn mistral_with_thinking_and_whole_calls() {
    let thinking = |piece| json!({"type": "thinking", "thinking": [text(piece)]});
    let calls = [numbered(0, call("a", "{}")), numbered(0, call("b", "{}"))];
    let events = [
        delta(json!({"content": ""})),
        delta(json!({"content": [thinking("Hm")]})),
        delta(json!({"content": [thinking("m."), text("One")]})),
        delta(json!({"content": " moment."})),
        json!({
            "choices": [{"delta": {"toolCalls": calls}, "finishReason": "tool_calls"}],
            "usage": {"promptTokens": 9, "completionTokens": 2},
        }),
    ];
    let mut message = assistant(json!([thinking("Hmm."), text("One moment.")]));
    message["tool_calls"] = json!([call("a", "{}"), call("b", "{}")]);
    assert_eq!(joined(&events.map(|data| json!({ "data": data })), 4), json!([[message], "tool_calls", [9, 2]]));
}

fn claude_stream() -> Vec<Value> {
    let start = |index, block| json!({"type": "content_block_start", "index": index, "content_block": block});
    let add = |index, delta| json!({"type": "content_block_delta", "index": index, "delta": delta});
    let message = json!({"type": "message", "role": "assistant", "content": [], "usage": {"input_tokens": 9}});
    vec![
        json!({"type": "message_start", "message": message}),
        start(0, json!({"type": "thinking", "thinking": ""})),
        add(0, json!({"type": "thinking_delta", "thinking": "Hmm."})),
        add(0, json!({"type": "signature_delta", "signature": "sig"})),
        start(1, text("")),
        add(1, json!({"type": "text_delta", "text": "One moment."})),
        json!({"type": "text", "text": "One moment.", "snapshot": "One moment."}),
        add(1, json!({"type": "citations_delta", "citation": {"cited_text": "x"}})),
        start(2, json!({"type": "tool_use", "id": "a", "name": "look", "input": {}})),
        add(2, json!({"type": "input_json_delta", "partial_json": "{\"n\":"})),
        add(2, json!({"type": "input_json_delta", "partial_json": "2}"})),
        json!({"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"input_tokens": null, "output_tokens": 2}}),
        json!({"type": "message_stop"}),
    ]
}

#[test]
fn anthropic() {
    let blocks = json!([
        {"type": "thinking", "thinking": "Hmm.", "signature": "sig"},
        {"type": "text", "text": "One moment.", "citations": [{"cited_text": "x"}]},
        {"type": "tool_use", "id": "a", "name": "look", "input": {"n": 2}},
    ]);
    assert_eq!(joined(&claude_stream(), 12), json!([[assistant(blocks)], "tool_use", [9, 2]]));
}

fn converse_stream() -> Vec<Value> {
    let add = |index, delta| json!({"contentBlockDelta": {"contentBlockIndex": index, "delta": delta}});
    vec![
        json!({"messageStart": {"role": "assistant"}}),
        add(0, json!({"reasoningContent": {"text": "Hmm."}})),
        add(0, json!({"reasoningContent": {"signature": "sig"}})),
        add(1, json!({"text": "One mo"})),
        add(1, json!({"text": "ment."})),
        json!({"contentBlockStart": {"contentBlockIndex": 2, "start": {"toolUse": {"toolUseId": "a", "name": "look"}}}}),
        add(2, json!({"toolUse": {"input": "{\"n\":"}})),
        add(2, json!({"toolUse": {"input": "2}"}})),
        json!({"messageStop": {"stopReason": "tool_use"}}),
        json!({"metadata": {"usage": {"inputTokens": 9, "outputTokens": 2}}}),
    ]
}

#[test]
fn bedrock() {
    let blocks = json!([
        {"reasoningContent": {"reasoningText": {"text": "Hmm.", "signature": "sig"}}},
        {"text": "One moment."},
        {"toolUse": {"toolUseId": "a", "name": "look", "input": {"n": 2}}},
    ]);
    assert_eq!(joined(&converse_stream(), 8), json!([[assistant(blocks)], "tool_use", [9, 2]]));
}

#[test]
fn responses() {
    let item = json!({"type": "function_call", "call_id": "a", "name": "look", "arguments": "{}"});
    let response = json!({"status": "completed", "output": [item], "usage": {"input_tokens": 9, "output_tokens": 2}});
    let events = [json!({"type": "response.created"}), json!({"type": "response.completed", "response": response})];
    assert_eq!(joined(&events, 1), json!([[item], "completed", [9, 2]]));
}

fn gemini_chunk(role: &str, parts: Value, finish_reason: Option<&str>) -> Value {
    json!({"candidates": [{"content": {"role": role, "parts": parts}, "finishReason": finish_reason}]})
}

fn gemini_stream() -> Vec<Value> {
    let mut last =
        gemini_chunk("model", json!([{"functionCall": {"name": "look"}, "thoughtSignature": "sig"}]), Some("STOP"));
    last["usageMetadata"] = json!({"promptTokenCount": 9, "candidatesTokenCount": 2});
    vec![
        gemini_chunk("model", json!([{"text": "Hmm.", "thought": true}, {"text": "One "}]), None),
        gemini_chunk("model", json!([{"text": "mo"}, {"text": "ment."}]), None),
        last,
    ]
}

#[test]
fn gemini() {
    let call = json!({"functionCall": {"name": "look"}, "thoughtSignature": "sig"});
    let step = json!({"role": "model", "parts": [{"text": "Hmm.", "thought": true}, {"text": "One moment."}, call]});
    assert_eq!(joined(&gemini_stream(), 2), json!([[step], "STOP", [9, 2]]));

    let results = json!({"role": "user", "parts": [{"functionResponse": {"name": "look", "response": {}}}]});
    let answer = gemini_chunk("model", json!([{"text": "Sent."}]), Some("STOP"));
    let mut with_history = answer.clone();
    with_history["automaticFunctionCallingHistory"] =
        json!([{"role": "user", "parts": [{"text": "Go"}]}, step, results]);
    let expected = json!([step, results, answer["candidates"][0]["content"]]);
    for rest in [vec![gemini_chunk("user", results["parts"].clone(), None), answer], vec![with_history]] {
        assert_eq!(json!(read_stream(&chunks(&[gemini_stream(), rest].concat())).unwrap().unwrap().messages), expected);
    }
}

#[test]
fn a_stream_that_was_tried_again_counts_once_and_two_steps_are_refused() {
    let with_id = |id: &str| -> Vec<Value> {
        let mut events = chat_stream().split_off(1);
        events.iter_mut().for_each(|event| event["id"] = id.into());
        events
    };
    let streams =
        [(with_id("a"), with_id("b")), (claude_stream(), claude_stream()), (converse_stream(), converse_stream())];
    for (first, second) in streams {
        assert_eq!(read(&[&first[..6], &second[..]].concat()), read(&second));
        assert!(refusal(&[first, second].concat()).contains("save after each step"));
    }
    assert!(refusal(&[gemini_stream(), gemini_stream()].concat()).contains("save after each step"));
}

#[test]
fn the_habits_of_chats_servers_and_helpers_change_nothing() {
    let expected = read(&chat_stream());
    let habits: [fn(usize, Value) -> Vec<Value>; 3] = [
        |_, chunk| {
            let echo = json!({"type": "content.delta", "delta": "One", "snapshot": "One"});
            vec![json!({"type": "chunk", "chunk": chunk, "snapshot": {}}), echo]
        },
        |number, mut chunk| {
            chunk["id"] = format!("r{number}").into();
            if let Some(choice) = chunk.pointer_mut("/choices/0").filter(|it| it["finish_reason"].is_null()) {
                (choice["finish_reason"], choice["delta"]["role"]) = ("".into(), "assistant".into());
            }
            if number == 0 { Vec::new() } else { vec![chunk] }
        },
        |number, chunk| vec![if number == 8 { json!({"choices": [{"finish_reason": "tool_calls"}]}) } else { chunk }],
    ];
    for habit in habits {
        let events = chat_stream().into_iter().enumerate().flat_map(|(number, chunk)| habit(number, chunk));
        assert_eq!(read(&events.collect::<Vec<_>>()), expected);
    }

    let spoken = |audio| delta(json!({"audio": audio, "channel": "final"}));
    let events =
        [json!({"id": "a", "transcript": "Ye"}), json!({"transcript": "s"}), json!({"expires_at": 9})].map(spoken);
    let audio = json!({"id": "a", "transcript": "Yes", "expires_at": 9});
    let message = json!({"role": "assistant", "content": null, "audio": audio, "channel": "final"});
    assert_eq!(read(&events), json!([[message], "stop", null]));
}

#[test]
fn claudes_blocks_may_be_there_from_the_start_or_be_taken_back() {
    let mut events = claude_stream();
    let call = json!({"type": "tool_use", "id": "p", "name": "look", "input": {}, "caller": {"tool_id": "s"}});
    events[0]["message"]["content"] = json!([call]);
    assert_eq!(read(&[events[0].clone(), events[12].clone()])[0], json!([assistant(json!([call]))]));

    let mut events = claude_stream();
    events.insert(11, json!({"type": "content_block_stop", "index": 2, "incomplete": true}));
    let reply = read_stream(&chunks(&events)).unwrap().unwrap();
    assert!(reply.messages[0].as_str().contains("One moment.") && !reply.messages[0].as_str().contains("tool_use"));
    let fallback = json!({"type": "fallback", "to": {"model": "other"}});
    events.insert(12, json!({"type": "content_block_start", "index": 2, "content_block": fallback}));
    assert_eq!(read_stream(&chunks(&events)).unwrap().unwrap().model.as_deref(), Some("other"));
}

#[test]
fn what_cannot_be_joined_is_refused() {
    let pieces = gemini_chunk("model", json!([{"functionCall": {"name": "look", "willContinue": true}}]), None);
    for chunk in [pieces, json!({"contentBlockDelta": {"delta": {"image": {}}}})] {
        assert!(refusal(&[chunk]).contains("give the response or the message"));
    }
}

#[test]
fn geminis_last_chunk_is_not_taken_for_its_response() {
    let said = |text| gemini_chunk("model", json!([{ "text": text }]), Some("STOP"));
    let stream = chunks(&[said("It ships "), said("today.")]);
    let whole = Json::from(said("It ships today."));
    let texts = chunks(&[json!("It ships "), json!("today.")]);
    for (response, written) in [(&stream[1], &stream), (&whole, &stream), (&whole, &texts)] {
        let reply = read_after_chunks(response, None, written).unwrap();
        assert_eq!(json!(reply.messages), json!([{"role": "model", "parts": [{"text": "It ships today."}]}]));
    }
    assert!(read_after_chunks(&stream[1], None, &texts).unwrap_err().to_string().contains("only the last chunk"));
}

#[test]
fn no_value_in_a_chunk_panics() {
    fn places(value: &Value, at: String, found: &mut Vec<String>) {
        match value {
            Value::Array(items) => items.iter().enumerate().for_each(|(n, it)| places(it, format!("{at}/{n}"), found)),
            Value::Object(fields) => fields.iter().for_each(|(key, it)| places(it, format!("{at}/{key}"), found)),
            _ => {}
        }
        found.extend((!at.is_empty()).then_some(at));
    }
    let mut joined = 0;
    for stream in [chat_stream(), claude_stream(), converse_stream(), gemini_stream()].map(Value::from) {
        let mut all = Vec::new();
        places(&stream, String::new(), &mut all);
        for (place, odd) in all
            .iter()
            .flat_map(|place| [json!(null), json!(7), json!("x"), json!([7]), json!({})].map(|odd| (place, odd)))
        {
            let mut damaged = stream.clone();
            *damaged.pointer_mut(place).unwrap() = odd;
            joined += usize::from(read_stream(&chunks(damaged.as_array().unwrap())).is_ok_and(|reply| reply.is_some()));
        }
    }
    assert!(joined > 100);
}
