//! A key for one conversation reads what was said there, and nothing else.

use std::time::Duration;

use serde_json::{Value, json};
use turnstore::{Conversation, Format, NewEntry};
use turnstore_server::Config;

use crate::probes::probes;
use crate::support::{Site, assistant, eventually, user};

const PNG: &str = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/// What was said holds `said`. All else holds `hidden`, or `tooling` or `musing`, which a key can be granted.
fn fill(chat: &Conversation) {
    let call = json!({"id": "c", "type": "function", "function": {"name": "tooling", "arguments": "{}"}});
    let image = json!({"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": PNG}});
    let messages = [
        (Format::OpenaiChat, json!({"role": "user", "content": "said 1", "name": "hidden", "extra": "hidden"})),
        (Format::OpenaiChat, json!({"role": "system", "content": "hidden"})),
        (Format::OpenaiChat, json!({"role": "developer", "content": "hidden"})),
        (
            Format::OpenaiChat,
            json!({"role": "assistant", "content": "said 2", "reasoning_content": "musing", "tool_calls": [call]}),
        ),
        (Format::OpenaiChat, json!({"role": "tool", "tool_call_id": "c", "content": "tooling"})),
        (
            Format::Anthropic,
            json!({"role": "assistant", "content": [
                {"type": "thinking", "thinking": "musing", "signature": "hidden"},
                {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {"query": "hidden"}},
                {"type": "text", "text": "said 3", "citations": [{"cited_text": "hidden"}]},
                {"type": "tool_use", "id": "t", "name": "tooling", "input": {}},
            ]}),
        ),
        (
            Format::Anthropic,
            json!({"role": "user", "content": [
                {"type": "tool_result", "tool_use_id": "t", "content": "tooling"}, {"type": "text", "text": "said 4"}, image,
            ]}),
        ),
        (
            Format::Gemini,
            json!({"role": "model", "parts": [{"text": "musing", "thought": true}, {"text": "said 5", "thoughtSignature": "hidden"}]}),
        ),
        (
            Format::OpenaiResponses,
            json!({"type": "reasoning", "id": "hidden", "summary": [{"type": "summary_text", "text": "musing"}]}),
        ),
        (Format::OpenaiResponses, json!({"type": "function_call_output", "call_id": "c", "output": "tooling"})),
        (Format::Langchain, json!({"type": "system", "data": {"content": "hidden"}})),
        (
            Format::Langchain,
            json!({"type": "ai", "data": {"content": "said 6", "response_metadata": {"note": "hidden"}}}),
        ),
        (
            Format::AiSdk,
            json!({"id": "u", "role": "assistant", "metadata": {"note": "hidden"}, "parts": [
                {"type": "reasoning", "text": "musing"},
                {"type": "tool-tooling", "toolCallId": "k", "state": "output-available", "input": {}, "output": "tooling"},
                {"type": "data-note", "data": "hidden"},
                {"type": "text", "text": "said 7"},
            ]}),
        ),
        (Format::Opaque, json!({"role": "user", "content": "hidden"})),
    ];
    for (at, (format, message)) in messages.into_iter().enumerate() {
        let mut entry = NewEntry::new(message);
        (entry.format, entry.id) = (Some(format), (at == 0).then(|| "it".into()));
        (entry.sender, entry.model) = (Some("hidden".into()), Some("hidden".into()));
        (entry.metadata, entry.original) = (Some(json!({"note": "hidden"}).into()), Some(json!("hidden").into()));
        chat.append_entries(vec![entry]).run().unwrap();
    }
    for (origin, transient) in [(Some("guidance"), None), (Some("my_own_retriever"), None), (None, Some("clock"))] {
        let mut entry = NewEntry::new(user("hidden"));
        (entry.origin, entry.transient) = (origin.map(Into::into), transient.map(Into::into));
        entry.id = (origin == Some("guidance")).then(|| "injected".into());
        chat.append_entries(vec![entry]).run().unwrap();
    }
    chat.set_metadata(json!({"note": "hidden"})).run().unwrap();
    chat.set_state("hidden", json!("hidden")).run().unwrap();
    chat.pin("hidden", "hidden").run().unwrap();
    chat.note("hidden").run().unwrap();
    chat.set_summary().summary("hidden").run().unwrap();
    chat.deliver(json!("hidden")).channel("hidden").run().unwrap();
    chat.turn().worker("hidden").run().unwrap().fail().error("hidden").run().unwrap();
}

fn key_for(site: &Site, options: Value) -> String {
    site.request("POST /v1/keys").body(options).ok()["secret"].as_str().unwrap().to_owned()
}

/// All that a key can get by any route, and the routes that gave it something.
fn harvest(site: &Site, key: &str) -> (String, Vec<String>) {
    let (mut all, mut open) = (String::new(), Vec::new());
    for probe in probes(site) {
        let is_stream = probe.name == "event_stream";
        let query = if is_stream || probe.name == "events" { "after=0&entries=true" } else { "" };
        let mut reply = probe.request(site, query).key(key).send();
        assert!([200, 204, 403, 404].contains(&reply.status), "{}: {}", probe.name, reply.text);
        all += &reply.text;
        if is_stream {
            site.store.conversation("it").append(user("the end")).run().unwrap();
            while !all.contains("the end") {
                all += &reply.frame().concat();
            }
            site.store.conversation("it").pop().run().unwrap();
        }
        open.extend((reply.status != 403).then_some(probe.name));
    }
    open.sort();
    (all, open)
}

#[test]
fn no_route_gives_more_than_what_was_said() {
    let site = Site::with(Config::default().max_wait(Duration::ZERO));
    fill(&site.store.conversation("it"));
    site.store.conversation("other").append(user("hidden")).run().unwrap();
    site.store.namespace("other").conversation("it").append(user("hidden")).run().unwrap();

    for (tool_activity, reasoning) in [(true, false), (false, false), (false, true)] {
        let key = key_for(&site, json!({"conversation": "it", "tool_activity": tool_activity, "reasoning": reasoning}));
        let (all, open) = harvest(&site, &key);
        let allowed = "entries entry event_stream events media messages own_key reply_chunks reply_stream transcript";
        assert_eq!(open.join(" "), allowed);
        assert!((1..=7).all(|at| all.contains(&format!("said {at}"))) && all.contains(PNG), "{all}");
        let shown = ["hidden", "tooling", "musing"].map(|word| all.contains(word));
        assert_eq!(shown, [false, tool_activity, reasoning], "{all}");
    }

    let key = key_for(&site, json!({"conversation": "it"}));
    let get = |path: &str| site.request(&format!("GET /v1/conversations/{path}")).key(key.as_str()).send();
    for path in ["other/messages", "other/events/stream", "it/messages?namespace=other", "it/messages?format=anthropic"]
    {
        get(path).problem(403, "unauthorized");
    }
    assert_eq!(get("it/entries/injected").problem(404, "not_found"), get("it/entries/none").problem(404, "not_found"));
    assert_eq!(get("it/messages").json()[1], assistant("said 2"));
}

#[test]
fn a_page_counts_only_what_was_said() {
    let site = Site::new();
    let aside = json!({"role": "system", "content": "hidden"});
    for text in ["a", "b", "c"] {
        site.store.conversation("it").append([vec![user(text)], vec![aside.clone(); 150]].concat()).run().unwrap();
    }
    let key = key_for(&site, json!({"conversation": "it"}));
    for (query, expected) in [
        ("", vec![1, 152, 303]),
        ("last=2", vec![152, 303]),
        ("after=1&limit=1", vec![152]),
        ("before=303&limit=1", vec![152]),
        ("after=1&before=303", vec![152]),
        ("after=303", vec![]),
    ] {
        let page = site.request(&format!("GET /v1/conversations/it/entries?{query}")).key(key.as_str()).ok();
        assert_eq!(
            page.as_array().unwrap().iter().map(|entry| &entry["seq"]).collect::<Vec<_>>(),
            expected.iter().collect::<Vec<_>>(),
            "{query}"
        );
    }
}

#[test]
fn a_browser_and_its_backend_follow_one_draft_and_each_sees_its_own() {
    let site = Site::new();
    let key = key_for(&site, json!({"conversation": "it"}));
    let mut backend = site.request("GET /v1/conversations/it/events/stream").send();
    let mut browser =
        site.request(&format!("GET /v1/conversations/it/events/stream?access_token={key}")).key(None).send();
    let draft = json!({"role": "assistant", "content": "It", "reasoning_content": "musing"});
    site.request("PUT /v1/conversations/it/drafts/m").body(&draft).ok();
    assert_eq!(backend.event("messages.appended")["entries"][0]["message"], draft);
    let seen = &browser.event("messages.appended")["entries"][0];
    assert_eq!((&seen["message"], &seen["partial"]), (&assistant("It"), &json!(true)));

    site.store.conversation("it").edit("m", assistant("Another")).run().unwrap();
    assert_eq!(browser.event("path.changed")["data"], json!({"after_seq": 0}));
    assert_eq!(browser.event("messages.appended")["entries"][0]["version_count"], 2);

    site.store.conversation("it").delete().run().unwrap();
    assert_eq!(browser.ending(), "unauthorized");
}

#[test]
fn an_expired_key_ends_its_stream() {
    let site = Site::new();
    let key = key_for(&site, json!({"conversation": "it", "expires_in": 0.2}));
    let open = || site.request("GET /v1/conversations/it/events/stream").key(key.as_str()).send();
    let mut stream = open();
    eventually(|| open().status == 401);
    assert!(stream.status == 401 || stream.ending() == "unauthorized");
}

#[test]
fn a_url_takes_no_other_key() {
    let site = Site::new();
    let open = |path, key: &str| site.request(&format!("GET /v1/{path}?access_token={key}")).key(None).send().status;
    let reader = site.store.create_key().read_only(true).run().unwrap().secret;
    for path in ["events/stream", "conversations/it/events/stream", "conversations/it/messages"] {
        assert_eq!(open(path, &reader), 403);
    }
    assert_eq!(open("conversations", &reader), 401);
    assert_eq!(open("events/stream", &key_for(&site, json!({"conversation": "it"}))), 403);
}

#[test]
fn a_writing_key_makes_conversation_keys_and_no_others() {
    let site = Site::new();
    let acme = site.store.namespace("acme");
    let [writer, reader] = [false, true].map(|read_only| acme.create_key().read_only(read_only).run().unwrap().secret);
    let make = |key: &str, options: Value| site.request("POST /v1/keys").key(key).body(options).send();

    let made = make(&writer, json!({"conversation": "it", "expires_in": 600})).json();
    assert_eq!((&made["key"]["namespace"], &made["key"]["read_only"]), (&json!("acme"), &json!(true)));
    for key in [&reader, made["secret"].as_str().unwrap()] {
        make(key, json!({"conversation": "it"})).problem(403, "unauthorized");
    }
    for options in [json!({}), json!({"conversation": null}), json!({"conversation": "it", "private_summaries": true})]
    {
        make(&writer, options).problem(400, "invalid");
    }
}
