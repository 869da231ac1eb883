//! What version 2 stored, as literal values. It holds for the stores and for their export, once imported.

use std::time::Duration;

use serde_json::{Value, json};
use turnstore::{ChatKind, MediaAs, Profile, Route, Store, UsageGroup};

use crate::fixtures::{LATER, has, open, user};
use crate::samples::{claude_lines, picture, png};

/// Reads every new feature back, goes on with each, and verifies the store before and after.
pub fn reads_back_and_goes_on(location: &str) {
    let store = open(location, Duration::from_secs(10));
    assert_eq!(store.verify().run().unwrap().damage, []);
    ledger(&store);
    versions(&store);
    media(&store);
    formats(&store);
    contacts(&store);
    approvals(&store.namespace("turns"));
    adapters(&store.namespace("adapters"));
    assert_eq!(store.verify().run().unwrap().damage, []);
    store.close().unwrap();
}

fn ledger(store: &Store) {
    let billed = json!([{
        "model": "gpt-5", "contact": "ada", "day": "2026-03-04", "calls": 3, "input_tokens": 120, "output_tokens": 27,
        "cache_read_tokens": 12, "reasoning_tokens": 6,
    }]);
    has(store.usage().by(vec![UsageGroup::Model, UsageGroup::Contact, UsageGroup::Day]).run(), billed);
    has(store.conversation("trip").usage().by(vec![]).run(), json!([{"input_tokens": 70}]));
}

fn versions(store: &Store) {
    let chat = store.conversation("trip");
    let tree = json!([
        {"parent": null, "on_path": true, "entry": {"id": "trip", "version_count": 2, "created_at": LATER}},
        {"parent": "trip", "on_path": true, "entry": {"id": "rome", "metadata": {"rating": 1}, "stop_reason": "stop"}},
        {"parent": "rome", "on_path": true, "entry": {"id": "when", "seq": 3}},
        {"parent": "trip", "on_path": false, "entry": {"id": "oslo", "version": 2, "response_id": "chatcmpl-1"}},
        {"parent": null, "on_path": false, "entry": {"id": "meal", "version": 2, "message": user("Plan a meal")}},
    ]);
    has(chat.tree().run(), tree);
    has(chat.pop().key("pop").run(), user("Never mind"));
    has(store.search("oslo").all_versions(true).run(), json!({"items": [{"conversation": "trip", "seq": 5}]}));

    let past = chat.request_of("rome").run().unwrap();
    assert_eq!(past.options.to_value().unwrap()["budget"], 1000);
    assert!(past.context.unwrap().request.as_str().contains("Ada likes trains."));
    chat.regenerate("rome").run().unwrap();
    has(chat.notes().run(), json!([{"content": "Ada likes trains.", "origin": "memory"}]));
    chat.append(json!({"role": "assistant", "content": "Bern"})).ids(["bern"]).run().unwrap();
    has(chat.versions("bern").run(), json!([{"id": "rome"}, {"id": "oslo"}, {"id": "bern"}]));
    has(chat.switch("rome").run(), json!({"last_id": "when"}));
}

fn media(store: &Store) {
    const REFERENCE: &str =
        "turnstore-media:5b229883952999881c30ad60515c96a8de225461749bed001872a79879000bb0.3126.png.1280x800";
    store.conversation("photos").remove("photo").run().unwrap();
    let copy = store.conversation("copy");
    has(copy.messages().run(), json!([picture(1)]));
    let light = json!([{"content": [{"image_url": {"url": format!("data:image/png;base64,{REFERENCE}")}}]}]);
    has(copy.messages().media(MediaAs::Ref).run(), light);
    assert_eq!(copy.media(REFERENCE).run().unwrap().data.0, png(1));
}

fn formats(store: &Store) {
    let chat = store.conversation("formats");
    has(chat.entries().run(), json!([{"format": "anthropic"}, {"format": "bedrock"}, {"format": "pydantic-ai"}]));
    let request = chat.context(Profile::Anthropic).last(1).run().unwrap().request.to_string();
    assert!(request.contains("So far.") && request.contains("pydantic"), "{request}");
}

fn contacts(store: &Store) {
    let ada = store.contact("ada");
    has(ada.pins().run(), json!([{"name": "diet", "content": "Ada eats no fish."}]));
    has(ada.get_state("plan").run(), json!({"value": "gold"}));
    assert!(ada.recall("trips").run().unwrap().text.contains("Plan a trip"));
    has(store.scene(Route::new("bot", "telegram", ChatKind::Group, "-1001")).run(), json!({"max_held": 7}));

    assert_eq!(ada.erase().run().unwrap(), 1);
    has(store.usage().by(vec![UsageGroup::Contact]).run(), json!([{"contact": null, "input_tokens": 120}]));
}

fn approvals(store: &Store) {
    let chat = store.conversation("refunds");
    let approvals = json!([
        {"id": "a", "name": "refund", "state": "approved", "reason": "Only once."},
        {"id": "b", "seq": 2, "state": "waiting"},
    ]);
    let turn = json!({"state": "suspended", "approvals": approvals, "waiting_for": {"ask": "Which card?"}});
    has(chat.turns().run(), json!({"items": [turn]}));
    chat.decline().call("b").run().unwrap();
    let turn = store.next_turn().run().unwrap().unwrap();
    has(Ok(turn.claim()), json!({"approved": [{"id": "a"}], "pending_calls": []}));
    turn.commit().run().unwrap();
}

fn adapters(store: &Store) {
    let (thread, long) = (store.conversation("thread"), "long ".repeat(100));
    let checkpoint = |id: &str, texts: &[&str]| -> Value {
        let messages = Value::from_iter(texts.iter().map(|text| json!({"__message__": {"data": {"content": text}}})));
        let values = json!({"messages": {"__messages__": messages}, "draft": long, "plan": "plan ".repeat(100)});
        json!({"checkpoint": {"id": id, "channel_values": values}, "metadata": {"step": id}})
    };
    let mut newest = checkpoint("2", &["first", &long]);
    (newest["parent"], newest["writes"]) = (json!("1"), json!([{"task": "task", "channel": "plan", "value": "next"}]));
    has(thread.checkpoints().run(), json!({"items": [newest, checkpoint("1", &["first", "removed", &long])]}));
    has(thread.messages().run(), json!([{"data": {"content": "first"}}, {"data": {"content": long}}]));

    let item = json!([{"path": ["users", "ada"], "name": "diet", "value": {"fish": false}, "score": 1.0}]);
    has(store.search_items().vector(vec![1.0, 0.0]).run(), item);
    assert_eq!(store.claude_lines("project", "session").run().unwrap().unwrap().lines, claude_lines());
}
