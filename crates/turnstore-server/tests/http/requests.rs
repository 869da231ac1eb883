//! How a request becomes an operation's arguments, and its result or error a response.

use serde_json::{Value, json};

use crate::support::{Site, assistant, user};

const MESSAGES: &str = "/v1/conversations/a/messages";

#[test]
fn messages_come_back_byte_for_byte() {
    let site = Site::new();
    let message = r#"{"role":"user","content":"cut \ud83d \u0000","n":123456789012345678901234567890,"f":1e999}"#;
    site.request(&format!("POST {MESSAGES}")).body(format!("\u{feff}[{message}]\r\n")).ok();
    site.request("POST /v1/conversations/a/inbox").body(format!(r#"{{"message": {message}}}"#)).ok();

    assert_eq!(site.request(&format!("GET {MESSAGES}")).send().text, format!("[{message}]"));
    assert!(site.request("GET /v1/conversations/a/inbox").send().text.contains(message));
    let mut stream = site.request("GET /v1/events/stream?after=0").send();
    assert!((0..3).any(|_| stream.frame().concat().contains(message)));
}

#[test]
fn the_query_is_typed_by_the_schema() {
    let site = Site::new();
    let query = "ids=1&ids=true&sender=007+%2B&format=Anthropic&metadata=%7B%22a%22:1%7D&created_at=2026-01-31";
    site.request(&format!("POST {MESSAGES}?{query}")).body(json!([user("one"), assistant("two")])).ok();

    let entries = site.request("GET /v1/conversations/a/entries?last=1").ok();
    let fields = ["id", "sender", "format", "metadata", "created_at"].map(|name| entries[0][name].clone());
    assert_eq!(json!(fields), json!(["true", "007 +", "anthropic", {"a": 1}, "2026-01-31T00:00:00.000Z"]));
}

#[test]
fn an_id_is_any_text() {
    let site = Site::new();
    for (id, segment) in [("a/b?c#é +%", "a%2Fb%3Fc%23%C3%A9%20+%25"), ("..", "@.."), ("@.", "%40."), ("\0", "%00")] {
        site.request(&format!("POST /v1/conversations/{segment}/messages")).body(user(id)).ok();
        assert_eq!(site.store.conversation(id).messages().run().unwrap(), [user(id)]);
    }
}

#[test]
fn a_chat_is_named_by_its_path() {
    let site = Site::new();
    let route = json!({"account": "bot/1", "platform": "telegram", "kind": "group", "chat_id": "-100"});
    site.request("PUT /v1/conversations/a/route").body(route).ok();
    assert_eq!(site.request("GET /v1/chats/bot%2F1/telegram/group/-100/conversation").ok(), "a");
    assert_eq!(site.request("GET /v1/chats/bot%2F1/telegram/group/100/conversation").ok(), Value::Null);
}

#[test]
fn a_bad_request_is_told_its_cause_and_changes_nothing() {
    let site = Site::new();
    let message = user("Hi").to_string();
    for (line, body, cause) in [
        ("GET /v1/conversations?limt=1", "", "no parameter \"limt\": it takes limit"),
        ("GET /v1/conversations?limit=many", "", "limit must be a number"),
        ("GET /v1/conversations?limit=-1", "", "limit"),
        ("GET /v1/conversations?limit=1&limit=2", "", "limit is given twice"),
        ("GET /v1/conversations/%ff", "", "UTF-8"),
        ("POST /v1/turns/purge?dry_run=yes", "", "true or false"),
        ("POST /v1/conversations/a/messages", "", "the body is empty"),
        ("POST /v1/conversations/a/messages", "[{", "not JSON"),
        ("POST /v1/conversations/a/messages?format=klingon", &message, "openai-chat"),
        ("POST /v1/conversations/a/inbox", &message, "is unknown: use one of message"),
        ("POST /v1/conversations/a/inbox", "[]", "object of arguments: must be an object, not a list"),
        ("PUT /v1/conversations/a/pins/x", r#"{"name": "y", "content": "z"}"#, "name is given twice"),
        ("DELETE /v1/conversations/a", r#"{"expect": 3}"#, "no body"),
        ("POST /v1/conversations/a/turns/t/commit", "", "token"),
    ] {
        let detail = site.request(line).body(body).send().problem(400, "invalid");
        assert!(detail.contains(cause), "{line}: {detail}");
    }
    assert_eq!(site.request("GET /v1/events").ok()["items"], json!([]));
}

#[test]
fn errors_keep_their_codes() {
    let site = Site::new();
    site.request("GET /v1/conversations/a").send().problem(404, "not_found");
    site.request("GET /v2").send().problem(404, "not_found");
    let reply = site.request("PATCH /v1/conversations").send();
    reply.problem(405, "invalid");
    assert!(reply.header("allow").unwrap().contains("POST"));

    site.request(&format!("POST {MESSAGES}?expect=9")).body(user("Hi")).send().problem(409, "conflict");
    site.request(&format!("POST {MESSAGES}"))
        .body("[".repeat(100_000) + &"]".repeat(100_000))
        .send()
        .problem(413, "too_large");
    site.request(&format!("POST {MESSAGES}")).body(user("Hi")).ok();
    site.request("POST /v1/conversations/a/context?profile=anthropic&budget=1").send().problem(422, "over_budget");

    assert_eq!(site.request("GET /healthz").key(None).ok()["status"], "ok");
    site.store.close().unwrap();
    site.request("GET /healthz").key(None).send().problem(503, "unavailable");
    site.request(&format!("GET {MESSAGES}")).send().problem(503, "unavailable");
}

#[test]
fn an_idempotency_key_makes_a_retry_harmless() {
    let site = Site::new();
    let append = |text| site.request(&format!("POST {MESSAGES}")).header("Idempotency-Key", "k").body(user(text));
    assert_eq!(append("once").ok(), append("once").ok());
    append("other").send().problem(409, "conflict");
    assert_eq!(site.request(&format!("GET {MESSAGES}")).header("Idempotency-Key", "k").ok(), json!([user("once")]));

    let claim = site.request("POST /v1/turns/next").header("Idempotency-Key", "k").send();
    assert!(claim.problem(400, "invalid").contains("takes no Idempotency-Key"));
}

#[test]
fn a_cursor_gives_the_next_page() {
    let site = Site::new();
    for id in ["a", "b", "c"] {
        site.request("POST /v1/conversations").body(json!({ "id": id })).ok();
    }
    let first = site.request("GET /v1/conversations?limit=2").ok();
    let second = site.request(&format!("GET /v1/conversations?cursor={}", first["cursor"].as_str().unwrap())).ok();
    assert_eq!((&second["items"][0]["id"], &second["cursor"]), (&json!("a"), &Value::Null));
}

#[test]
fn a_large_body_is_stored_or_refused_like_a_small_one() {
    let site = Site::new();
    let message = user(&"long ".repeat(200_000));
    site.request(&format!("POST {MESSAGES}")).body(&message).ok();
    site.request(&format!("POST {MESSAGES}?format=gemini")).body(&message).send().problem(400, "invalid");
    assert_eq!(site.request(&format!("GET {MESSAGES}")).ok(), json!([message]));
}

#[test]
fn a_transcript_has_one_shape_for_every_format() {
    let site = Site::new();
    let call = json!({"type": "tool_use", "id": "c1", "name": "look", "input": {"at": 1}});
    let remote = json!({"type": "image", "source": {"type": "url", "url": "https://example.com/a.png"}});
    let asking = json!({"role": "assistant", "content": [call]});
    site.request(&format!("POST {MESSAGES}?format=anthropic"))
        .body(json!([{"role": "user", "content": [remote]}, asking]))
        .ok();
    site.request(&format!("POST {MESSAGES}"))
        .body(json!({"role": "tool", "tool_call_id": "c1", "content": "seen"}))
        .ok();

    let transcript = site.request("GET /v1/conversations/a/transcript").ok();
    let blocks: Vec<_> = transcript.as_array().unwrap().iter().map(|entry| &entry["blocks"][0]).collect();
    let expected = json!([
        {"type": "media", "text": "[image]", "image": null, "url": "https://example.com/a.png",
            "data": null, "ref": null, "name": null, "media_type": "image/png"},
        {"type": "call", "id": "c1", "name": "look", "text": r#"{"at":1}"#},
        {"type": "result", "id": "c1", "name": "", "is_error": false, "blocks": [{"type": "text", "text": "seen"}]},
    ]);
    assert_eq!(json!(blocks), expected);
}

#[test]
fn metrics_count_requests_and_hold_no_ids() {
    let site = Site::new();
    site.request("GET /v1/conversations/zanzibar").send();
    site.request("GET /zanzibar").send();
    let metrics = site.request("GET /metrics").send().text;
    assert!(metrics.contains("turnstore_http_requests_total{operation=\"info\",status=\"404\"} 1\n"));
    assert!(metrics.contains("_seconds_bucket{operation=\"info\",le=\"+Inf\"} 1\n"));
    assert!(!metrics.contains("zanzibar"));
}

#[test]
fn saving_by_id_own_events_late_acks_and_usage_have_routes() {
    let site = Site::new();
    let ask = |line: &str, body: serde_json::Value| site.request(line).body(body).ok();
    let saved = ask("PATCH /v1/conversations/a/messages?ids=q", user("Hi"));
    assert_eq!(
        (&saved["added"], &ask("PATCH /v1/conversations/a/messages?ids=q", user("Hello"))["added"]),
        (&json!(1), &json!(0))
    );
    assert_eq!(site.request("GET /v1/conversations/a/entries?format=ai-sdk").ok()[0]["message"]["id"], "q");
    assert_eq!(ask("POST /v1/conversations/a/entries/q/annotate", json!({"rating": 1})), json!({"rating": 1}));

    let cursor = site.request("GET /v1/events?last=0").ok()["cursor"].clone();
    ask("POST /v1/conversations/a/events", json!({"kind": "app.typing"}));
    let response =
        json!({"choices": [{"message": {"role": "assistant", "content": "Yes?"}}], "usage": {"prompt_tokens": 9}});
    ask("POST /v1/conversations/a/replies", response);
    let events = site.request(&format!("GET /v1/events?after={cursor}&entries=true")).ok()["items"].clone();
    assert_eq!((&events[0]["kind"], &events[1]["entries"][0]["seq"]), (&json!("app.typing"), &json!(2)));
    assert_eq!(site.request("GET /v1/usage?by=day&by=conversation").ok()[0]["input_tokens"], 9);

    let id = site.store.conversation("a").deliver(json!("Yes?")).run().unwrap();
    assert_eq!(ask(&format!("POST /v1/conversations/a/deliveries/{id}/sent"), json!({}))["state"], "sent");
}
