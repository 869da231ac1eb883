//! Writing a reply, following it as server-sent events, and deciding a call.

use serde_json::{Value, json};

use crate::support::{Reply, Site, field, user};

/// The data of each event up to the stream's end, and the last id.
fn read_all(stream: &mut Reply) -> (Vec<Value>, String) {
    let frames: Vec<_> = std::iter::repeat_with(|| stream.frame()).take_while(|frame| !frame.is_empty()).collect();
    let data = frames.iter().filter_map(|frame| field(frame, "data")).map(|data| data.parse().unwrap()).collect();
    (data, field(frames.last().unwrap(), "id").unwrap().to_owned())
}

#[test]
fn a_reader_joins_at_any_point_and_a_browser_gets_only_text() {
    let site = Site::new();
    let stream = || site.request("GET /v1/conversations/c/reply/stream");
    site.store.conversation("c").append(user("When?")).run().unwrap();
    assert_eq!(stream().send().status, 204);
    let id = site.request("POST /v1/conversations/c/reply").ok()["id"].as_str().unwrap().to_owned();
    let post =
        |action: &str, body: Value| site.request(&format!("POST /v1/conversations/c/reply/{id}/{action}")).body(body);
    let chunks = [
        json!({"type": "reasoning-delta", "delta": "musing"}),
        json!("It\nships "),
        json!({"type": "tool-output-available", "output": "hidden"}),
        json!({"type": "tool-input-delta", "inputTextDelta": "hidden"}),
        json!({"type": "text-delta", "delta": "today.", "providerMetadata": "hidden"}),
    ];
    post("chunks", json!(chunks[..2])).ok();

    let key = |reasoning: bool| site.store.create_key().conversation("c").reasoning(reasoning).run().unwrap().secret;
    let (plain, with_reasoning) = (key(false), key(true));
    let mut whole = stream().send();
    let mut resumed = stream().header("Last-Event-ID", format!("{id}:2")).send();
    let mut browser =
        site.request(&format!("GET /v1/conversations/c/reply/stream?access_token={plain}")).key(None).send();
    let page = site.request("GET /v1/conversations/c/reply").key(with_reasoning.as_str()).ok();
    assert_eq!(page["chunks"], json!([{"type": "reasoning", "text": "musing"}, "It\nships "]));
    post("chunks", json!(["x"])).key(plain.as_str()).send().problem(403, "unauthorized");
    post("chunks", json!(chunks[2..])).ok();
    assert_eq!(post("finish", json!({})).ok()["seqs"], json!([2]));

    let end = [json!({"ending": "finished"})];
    let (data, last_id) = read_all(&mut whole);
    assert_eq!(data, [&chunks[..], &end].concat());
    assert_eq!(read_all(&mut resumed).0, [&chunks[2..], &end].concat());
    assert_eq!(read_all(&mut browser).0, [json!("It\nships "), json!("today."), end[0].clone()]);
    assert_eq!(stream().header("Last-Event-ID", last_id).send().status, 204);
    stream().header("Last-Event-ID", "7").send().problem(400, "invalid");
    post("chunks", json!(["late"])).send().problem(409, "lease_lost");
    assert_eq!(site.request("GET /v1/conversations/c/messages").ok()[1]["content"], "It\nships today.");
}

#[test]
fn a_call_is_approved_once_and_answered() {
    let site = Site::new();
    let post = |path: &str, body: Value| site.request(&format!("POST /v1/conversations/c/{path}")).body(body);
    let turn = site.store.conversation("c").turn().input(user("Refund it")).run().unwrap();
    let call = json!({"id": "c1", "type": "function", "function": {"name": "refund", "arguments": "{\"order\":42}"}});
    turn.append(json!({"role": "assistant", "tool_calls": [call]})).run().unwrap();
    turn.suspend().approvals(["c1"]).run().unwrap();

    let queue = site.request("GET /v1/turns?state=suspended").ok();
    assert_eq!(queue["items"][0]["approvals"][0]["arguments"], json!({"order": 42}));
    assert_eq!(post("approve", json!({"call": "c1"})).ok()["state"], "waiting");
    post("approve", json!({"call": "c1"})).send().problem(409, "conflict");
    assert_eq!(post("turns", json!({})).ok()["approved"][0]["name"], "refund");
    post("calls/c1/result", json!({"result": "Refunded."})).ok();
    assert_eq!(site.request("GET /v1/conversations/c/calls").ok(), json!([]));
}
