//! What version 1 stored, as literal values. It holds for the stores and for their export, once imported.

use std::time::Duration;

use serde_json::json;
use turnstore::{ChatKind, ErrorCode, Profile, Route, Store};

use super::fixtures::{LATER, has, open, user};

/// When the oldest messages were written.
const EARLIER: &str = "2026-03-02T09:00:00.000Z";

/// Reads every feature back, goes on with each, and verifies the store before and after.
pub fn reads_back_and_goes_on(location: &str) {
    let store = open(location, Duration::from_secs(30));
    assert_eq!(store.verify().run().unwrap().damage, []);
    formats(&store);
    archive(&store);
    support(&store);
    retries(&store);
    thinking(&store);
    endings(&store);
    turns(&store.namespace("turns"));
    outbox(&store.namespace("outbox"));
    channels(&store.namespace("channels"));
    store.close().unwrap();

    let store = open(location, Duration::from_secs(2 * 3600));
    work_that_came_due(&store);
    store.prune().compress_after_days(0.0).all_namespaces(true).run().unwrap();
    formats(&store);
    assert_eq!(store.verify().run().unwrap().damage, []);
    store.close().unwrap();
}

fn formats(store: &Store) {
    let chat = store.conversation("formats");
    assert_eq!(
        chat.messages().run().unwrap().iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            r#"{"role":"user","content":"cut \ud83d \u0000","unknown":1e999}"#,
            r#"{"type":"message","role":"user","content":"responses"}"#,
            r#"{"role":"assistant","content":[{"type":"text","text":"anthropic"}]}"#,
            r#"{"role":"model","parts":[{"text":"gemini"}]}"#,
            r#"{"type":"human","data":{"content":"langchain"}}"#,
            r#"{"type":"message","role":"user","content":"agents"}"#,
            r#"{"id":"ui-1","role":"user","parts":[{"type":"text","text":"ai-sdk"}]}"#,
            r#"{"clicked":3}"#,
        ]
    );
    let entries = json!([
        {"format": "openai-responses", "role": "user"},
        {"format": "anthropic", "role": "assistant"},
        {"format": "gemini", "role": "assistant"},
        {"format": "langchain", "role": "user"},
        {"format": "openai-agents-js", "role": "user"},
        {"format": "ai-sdk", "role": "user"},
        {"format": "opaque", "role": "user", "text": "Clicked the button", "original": {"line": 7}},
    ]);
    has(chat.entries().after(1).run(), entries);
}

fn archive(store: &Store) {
    let chat = store.conversation("archive");
    let entries = json!([
        {"seq": 1, "created_at": EARLIER, "message": user("Where is my parcel?"), "sender": "Ada", "metadata": {"via": "web"}},
        {"seq": 2, "format": "openai-chat", "message": {"tool_calls": [{"id": "call_1"}]}},
        {"seq": 3, "role": "tool", "message": {"content": "in transit ".repeat(50)}},
        {"seq": 4, "message": {"content": "It is in Lisbon."}},
        {"seq": 5, "message": user("Obrigada, 谢谢")},
        {"seq": 6, "created_at": LATER, "message": user("This parcel is not indexed yet.")},
    ]);
    has(chat.entries().run(), entries);
    has(store.conversation("fork").messages().run(), json!([user("Where is my parcel?")]));
    has(
        chat.compaction().run(),
        json!({"summary": "Ada's order is on its way.", "through_seq": 4, "message_count": 4}),
    );
    let request = chat.context(Profile::OpenaiChat).budget(1000).run().unwrap().request.to_string();
    assert!(
        request.contains("is on its way") && request.contains("Obrigada") && !request.contains("Lisbon"),
        "{request}"
    );

    let found = |text: &str| {
        let hits = store.search(text).run().unwrap().items;
        let mut places: Vec<_> = hits.iter().map(|hit| format!("{} {}", hit.conversation, hit.seq)).collect();
        places.sort();
        places
    };
    assert_eq!(found("parcel"), ["archive 1", "archive 6", "fork 1"]);
    assert_eq!([found("谢谢"), found("\"in Lisbon\""), found("button")], [["archive 5"], ["archive 4"], ["formats 8"]]);

    // An id that the store made, of a message in a compressed block.
    let id = chat.entries().run().unwrap().swap_remove(4).id;
    has(chat.update(id, user("Thanks")).run(), json!({"seqs": [5]}));
    assert!(found("obrigada").is_empty() && found("thanks") == ["archive 5"]);
    assert!(chat.undo_compaction().run().unwrap());
}

fn support(store: &Store) {
    let chat = store.conversation("support");
    let info = json!({
        "status": "active", "message_count": 5, "created_at": LATER, "updated_at": LATER, "metadata": {"plan": "gold"},
        "contact": "ada@example.com", "contact_name": "Ada", "direction": "inbound", "last_user_message": "Typo",
    });
    has(chat.info().run(), info);
    has(store.list().contact("ada@example.com").run(), json!({"items": [{"id": "support"}]}));
    let entries = json!([
        {"seq": 1, "id": "hello", "origin": "web", "message": user("Hello")},
        {"seq": 2, "message": {"content": "Hi, Ada"}},
        {"seq": 3, "id": "edited", "message": user("Typo")},
        {"seq": 5, "transient": "screen", "message": user("The cart page")},
        {"seq": 6, "id": "streaming", "partial": true, "message": {"content": "Let me"}},
    ]);
    has(chat.entries().run(), entries);
    let pins = json!([
        {"name": "system", "content": "Be brief.", "tail": false},
        {"name": "mood", "content": "Ada is in a hurry.", "order": 7, "tail": true},
    ]);
    has(chat.pins().run(), pins);
    has(chat.notes().run(), json!([{"content": "The shop closes at five.", "origin": "calendar"}]));
    has(chat.get_state("cart").run(), json!({"revision": 1, "updated_at": LATER, "value": {"items": 2}}));
    has(store.get_state("odd\0name").run(), json!({"revision": 1, "value": null}));
    let inbox = json!([
        {"id": "seen", "wake": false, "sender": "Bo", "metadata": {"room": 4}, "message": user("Seen only")},
        {"id": "delayed", "wake": true, "due_at": "2026-03-04T10:00:00.000Z", "message": user("Remind me")},
    ]);
    has(chat.inbox().run(), inbox);

    // The draft is finished with a receipt that version 1 gave, which spends the note.
    let receipt: String = chat.get_state("receipt").run().unwrap().unwrap().value.decode().unwrap();
    chat.update("streaming", json!({"role": "assistant", "content": "Let me see."})).receipt(receipt).run().unwrap();
    has(chat.notes().run(), json!([]));
    has(chat.append(user("The checkout")).transient("screen").run(), json!({"seqs": [7]}));
    has(chat.entries().after(3).run(), json!([{"seq": 6, "partial": false}, {"seq": 7}]));
    has(chat.set_state("cart", json!({"items": 3})).expect(1).run(), json!(3));
}

/// Writes that were acknowledged by version 1, and are sent again.
fn retries(store: &Store) {
    let chat = store.conversation("support");
    for (id, text, seq) in
        [("hello", "Hello", 1), ("edited", "Tpyo", 3), ("edited", "Typo", 3), ("removed", "Never mind", 4)]
    {
        has(chat.append(user(text)).ids([id]).run(), json!({"seqs": [seq], "added": 0}));
    }
    assert_eq!(chat.append(user("Other")).ids(["hello"]).run().unwrap_err().code(), ErrorCode::Conflict);
    let greeting = json!({"role": "assistant", "content": "Hi, Ada"});
    has(chat.append(greeting).key("greeting").run(), json!({"seqs": [2], "added": 1}));
    has(store.set_state("odd\0name", json!(null)).key("once").run(), json!(1));
    has(chat.send(user("Remind me")).id("delayed").run(), json!({"duplicate": true}));
    has(chat.info().run(), json!({"message_count": 5}));
}

fn thinking(store: &Store) {
    let chat = store.conversation("thinking");
    let usage = json!({"input_tokens": 36, "output_tokens": 9, "cache_read_tokens": 4, "cache_write_tokens": 2});
    let reply = json!({"model": "claude-sonnet-5-5", "settings": {"max_tokens": 1024}, "usage": usage});
    has(chat.entries().run(), json!([{"role": "user"}, reply, {"role": "tool"}]));
    has(chat.notes().run(), json!([]));
    let request = chat.context(Profile::Anthropic).model("claude-sonnet-5-5").run().unwrap().request.to_string();
    assert!(request.contains("c2lnbmVk") && request.contains("It left on Monday."), "{request}");
}

fn endings(store: &Store) {
    let concluded = store.conversation("concluded");
    has(concluded.info().run(), json!({"status": "concluded", "ended_at": LATER}));
    has(concluded.summary().run(), json!({"text": "They will meet.", "through_seq": 1, "created_at": LATER}));
    has(concluded.private_summary().run(), json!({"text": "Worth a call.", "owner_action_items": ["Send times"]}));
    assert_eq!(concluded.append(user("More")).run().unwrap_err().code(), ErrorCode::Ended);
    has(store.conversation("timed-out").info().run(), json!({"status": "timed_out"}));
    let failure = store.conversation("unsummarized").brief().run().unwrap().summary_error.unwrap();
    assert!(failure.contains("the model is down"), "{failure}");

    let reopened = store.conversation("reopened");
    has(reopened.brief().run(), json!({"conversation": {"status": "active"}, "summary": null}));
    has(reopened.summary().before_reopen(true).run(), json!({"text": "No date yet."}));
    concluded.reopen().run().unwrap();
    has(concluded.append(user("More")).run(), json!({"seqs": [2]}));
}

fn turns(store: &Store) {
    for (id, turn) in [
        ("done", json!({"state": "done", "attempt": 1, "created_at": LATER})),
        ("dead", json!({"state": "dead", "error": "no such tool"})),
        ("waiting", json!({"state": "waiting", "error": "overloaded", "due_at": "2026-03-04T10:00:00.000Z"})),
        ("suspended", json!({"state": "suspended", "due_at": "2026-03-05T09:00:00.000Z"})),
        ("cancelled", json!({"state": "cancelled"})),
        ("failed", json!({"state": "failed", "error": "hung up"})),
        ("running", json!({"state": "running", "worker": "worker-1", "due_at": "2026-03-04T09:05:00.000Z"})),
    ] {
        has(store.conversation(id).turns().run(), json!({"items": [turn]}));
    }

    // The worker that held this turn under version 1 commits what it had staged.
    let chat = store.conversation("running");
    let (id, token): (String, u64) = store.get_state("held").run().unwrap().unwrap().value.decode().unwrap();
    has(chat.entries().run(), json!([{"turn": id, "message": user("running")}]));
    has(chat.get_state("step").run(), json!(null));
    chat.attach_turn(id, token).commit().run().unwrap();
    has(chat.get_state("step").run(), json!({"value": 2}));
    has(chat.outbox().run(), json!({"items": [{"id": "staged", "channel": "mail", "payload": "staged"}]}));

    let dead = store.conversation("dead");
    dead.requeue_turn(dead.turns().run().unwrap().items.remove(0).id).run().unwrap();
    store.conversation("suspended").resume().value(json!("yes")).run().unwrap();
}

fn outbox(store: &Store) {
    let behind = json!({"id": "behind", "state": "waiting", "attempt": 0, "turn": null});
    for (channel, deliveries) in [
        ("sent", json!([{"state": "sent", "payload": {"text": "sent"}, "result": {"message_id": 77}}])),
        ("dead", json!([{"state": "dead", "reason": "blocked", "error": "403"}])),
        ("sending", json!([{"state": "sending", "attempt": 1, "due_at": "2026-03-04T09:05:00.000Z"}])),
        ("waiting", json!([behind, {"id": "waiting", "error": "429", "due_at": "2026-03-04T10:00:00.000Z"}])),
    ] {
        has(store.outbox().channel(channel).run(), json!({"items": deliveries}));
    }
    assert!(store.next_delivery().run().unwrap().is_none());
    store.conversation("orders").requeue_delivery("dead").run().unwrap();
}

fn channels(store: &Store) {
    let team = Route::new("bot", "telegram", ChatKind::Group, "-1001");
    let scene = json!({
        "admission": "allowed", "reply_mode": "mention", "force_turn": true, "force_after": 9, "chat_name": "Team",
        "sender": "17", "sender_name": "Ada", "agent": "planner", "last_seen_at": LATER, "settings": {"language": "pt"},
    });
    has(store.scene(&team).run(), scene);
    has(store.find_conversation(&team).run(), json!("team"));
    assert_eq!(store.conversation("team").route().run().unwrap().as_ref(), Some(&team));
    let account = json!({
        "name": "bot", "last_conversation": "team", "last_inbound_at": LATER, "last_outbound_at": "2026-03-03T12:00:00.000Z",
    });
    has(store.accounts().run(), json!([account]));

    has(store.receive(&team, user("Lunch?")).id("8812").run(), json!({"duplicate": true}));
    let mention = store.receive(&team, user("Book it")).mentioned(true);
    has(mention.run(), json!({"outcome": "answer", "conversation_id": "team"}));
}

/// Two hours on, the delays and the leases have run out.
fn work_that_came_due(store: &Store) {
    let mut claims = Vec::new();
    while let Some(turn) = store.next_turn().all_namespaces(true).run().unwrap() {
        claims.push(turn.claim().clone());
        turn.commit().run().unwrap();
    }
    claims.sort_by(|a, b| a.conversation_id.cmp(&b.conversation_id));
    let expected = json!([
        {"conversation_id": "crashed", "attempt": 2, "inputs": [user("crashed")], "pending_calls": [{"id": "call_2"}]},
        {"conversation_id": "dead", "inputs": [user("dead")]},
        {"conversation_id": "queued", "attempt": 1, "inputs": [user("queued")]},
        {"conversation_id": "resumed", "resumed_with": {"approved": true}},
        {"conversation_id": "support", "namespace": "default", "inputs": [user("Seen only"), user("Remind me")]},
        {"conversation_id": "suspended", "resumed_with": "yes"},
        {"conversation_id": "team", "namespace": "channels", "inputs": [user("Lunch?"), user("Book it")]},
        {"conversation_id": "waiting", "attempt": 2},
    ]);
    has(Ok(claims), expected);

    for (channel, expected) in [("waiting", &["waiting", "behind"][..]), ("sending", &["sending"]), ("dead", &["dead"])]
    {
        let mut ids = Vec::new();
        while let Some(delivery) = store.namespace("outbox").next_delivery().channel(channel).run().unwrap() {
            ids.push(delivery.claim().id.clone());
            delivery.ack().run().unwrap();
        }
        assert_eq!(ids, expected);
    }
}
