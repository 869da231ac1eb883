//! The transcripts of the Claude Agent SDK.

use serde_json::{Value, json};
use turnstore::{Json, Store};

use crate::support::*;

on_each_database![
    lines_come_back_exactly_however_they_were_batched,
    a_second_run_from_one_place_is_a_version,
    a_removed_message_leaves_the_transcript,
    a_subagent_has_a_conversation_that_goes_with_the_session,
    appends_that_race_all_land,
];

fn asks(id: &str, parent: &str) -> Value {
    json!({"parentUuid": parent, "type": "user", "message": user(id), "uuid": id})
}

fn says(id: &str, parent: &str, response: &str, tokens: u64) -> Value {
    let (content, usage) = (json!([{"type": "text", "text": id}]), json!({"input_tokens": 9, "output_tokens": tokens}));
    let message = json!({"id": response, "role": "assistant", "model": "claude-x", "content": content, "usage": usage});
    json!({"parentUuid": parent, "type": "assistant", "message": message, "uuid": id})
}

fn append(store: &Store, lines: &[Value]) {
    store.append_claude_lines("p", "s", lines.iter().map(Json::from).collect::<Vec<_>>()).run().unwrap();
}

fn load(store: &Store) -> Vec<Json> {
    store.claude_lines("p", "s").run().unwrap().unwrap().lines
}

fn path(store: &Store) -> String {
    store.conversation("s").entries().run().unwrap().iter().map(|it| it.id.as_str()).collect::<Vec<_>>().join(" ")
}

fn lines_come_back_exactly_however_they_were_batched(db: &Db) {
    let queued = json!({"type": "attachment", "uuid": "q", "attachment": {"type": "queued_command", "prompt": "Wait"}});
    let mut lines: Vec<Json> = [
        asks("u1", ""),
        says("a1", "u1", "m1", 1),
        json!({"type": "progress", "uuid": "n", "parentUuid": "a1"}),
        says("a2", "n", "m1", 5),
        queued,
        json!({"type": "user", "uuid": "odd", "message": {"content": 7}}),
    ]
    .map(Json::from)
    .into();
    lines.push(r#"{"z":1e400,"type":"user","uuid":"u2","message":{"content":"\ud800","more":1.10}}"#.parse().unwrap());
    let root = db.open();
    for size in 1..=lines.len() {
        let store = root.namespace(format!("n{size}"));
        for batch in lines.chunks(size).chain([&lines[1..]]) {
            store.append_claude_lines("p", "s", batch.to_vec()).run().unwrap();
        }
        assert_eq!(Json::from(load(&store)).as_str(), Json::from(lines.clone()).as_str());
        assert_eq!(path(&store), if size < 4 { "u1 a1 a2 q u2" } else { "u1 a1 q u2" });
        let usage = store.conversation("s").entries().run().unwrap().into_iter().filter_map(|entry| entry.usage);
        assert_eq!(usage.fold((0, 0), |sum, it| (sum.0 + it.input_tokens, sum.1 + it.output_tokens)), (9, 5));
    }
}

fn a_second_run_from_one_place_is_a_version(db: &Db) {
    let store = db.open();
    append(&store, &[asks("u1", ""), says("a1", "u1", "m1", 1), asks("u2", "a1")]);
    append(&store, &[asks("u3", "a1")]);
    assert_eq!(path(&store), "u1 a1 u3");
    append(&store, &[says("a2", "u2", "m2", 1)]);
    assert_eq!(path(&store), "u1 a1 u2 a2");

    // Beside another's turn the path cannot move, and no line is refused for that.
    let _turn = store.conversation("s").turn().run().unwrap();
    append(&store, &[says("a3", "u3", "m3", 1)]);
    assert_eq!((path(&store), load(&store).len()), ("u1 a1 u2 a2 a3".into(), 6));
}

fn a_removed_message_leaves_the_transcript(db: &Db) {
    let store = db.open();
    append(&store, &[asks("u1", ""), says("a1", "u1", "m", 1), says("a2", "a1", "m", 2), asks("u2", "a2")]);
    let chat = store.conversation("s");
    chat.update("a1", assistant("Short")).format(turnstore::Format::OpenaiChat).run().unwrap();
    let lines = load(&store);
    assert!(lines[1].as_str().contains("Short") && lines[2] == asks("u2", "a1"), "{lines:?}");
    chat.remove("a1").run().unwrap();
    assert_eq!(load(&store), [asks("u1", ""), asks("u2", "u1")]);
}

fn a_subagent_has_a_conversation_that_goes_with_the_session(db: &Db) {
    let store = db.open();
    store.start().id("s").contact("ada").run().unwrap();
    let line = || vec![Json::from(asks("u1", ""))];
    let id = store.append_claude_lines("p", "s", line()).subpath("subagents/agent-a").run().unwrap();
    let info = store.conversation(&id).info().run().unwrap();
    assert_eq!((id.as_str(), info.contact.as_deref(), info.message_count), ("s/a", Some("ada"), 1));
    assert_eq!(store.claude_sessions("p").run().unwrap(), []);

    let other = store.append_claude_lines("another", "s", line()).run().unwrap();
    assert!(store.delete_claude_session("p", "s").run().unwrap());
    assert_eq!(store.list().run().unwrap().items.iter().map(|it| &it.id).collect::<Vec<_>>(), [&other]);
    assert_eq!(store.append_claude_lines("another", "s", line()).run().unwrap(), other);
}

fn appends_that_race_all_land(db: &Db) {
    let store = db.open();
    std::thread::scope(|threads| {
        for thread in 0..4 {
            let store = &store;
            threads.spawn(move || (0..5).for_each(|n| append(store, &[asks(&format!("{thread}.{n}"), "")])));
        }
    });
    assert_eq!((load(&store).len(), path(&store).split(' ').count()), (20, 20));
}
