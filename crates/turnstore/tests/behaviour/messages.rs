//! The log: appending, reading and editing.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};
use turnstore::operations::Entries;
use turnstore::{Call, ErrorCode, Format, Json, NewEntry, Role};

use crate::support::*;

on_each_database![
    what_is_stored_reads_back_equal,
    any_text_is_an_id,
    an_id_makes_a_retry_harmless,
    an_id_outlives_its_message_until_a_clear,
    expect_and_key_guard_a_write,
    a_refused_append_stores_nothing,
    limits_hold_from_both_sides,
    entries_page_in_both_directions,
    edits_keep_the_record_in_step,
    an_update_touches_one_message_of_a_long_log,
    replace_swaps_a_suffix_atomically,
    a_transient_message_replaces_only_its_own_tag,
    a_reply_keeps_its_model_and_usage,
    an_injected_message_is_not_the_latest_user_message,
    text_cut_through_an_emoji_is_an_ordinary_argument,
    writers_on_other_connections_lose_nothing,
    redaction_reaches_everything_that_is_stored,
];

fn any_json() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        "(?s).{0,12}".prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 24, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec(("(?s).{0,4}", inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

fn what_is_stored_reads_back_equal(db: &Db) {
    let chat = db.open().conversation("c");
    let config = Config { cases: 60, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() };
    let round_trip = |(text, extra): (String, Value)| {
        let message = json!({"role": "user", "content": text, "unknown": extra});
        chat.append(format!("{message:#}").parse::<Json>().unwrap()).run().unwrap();
        chat.append(vec![extra.clone()]).format(Format::Opaque).run().unwrap();
        prop_assert_eq!(chat.messages().last(2).run().unwrap(), [message, extra]);
        Ok(())
    };
    TestRunner::new(config).run(&("(?s).{0,40}", any_json()), round_trip).unwrap();

    let awkward = r#"{"role":"user","content":"cut \ud83d and \u0000","n":123456789012345678901234567890.0}"#;
    let json: Json = awkward.parse().unwrap();
    let id = chat.append(&json).metadata(&json).run().unwrap().ids.remove(0);
    let entry = chat.entry(id).run().unwrap();
    assert_eq!((entry.message.as_str(), entry.metadata.unwrap().as_str()), (awkward, awkward));
}

fn any_text_is_an_id(db: &Db) {
    let store = db.open();
    let ids = ["../z", "a.b", "a_b", "A_B", "'; DROP TABLE messages; --", "nul\0here", "nul", "😀 %", " "];
    for id in ids {
        store.conversation(id).append(user(id)).ids([id]).run().unwrap();
    }
    for id in ids {
        assert_eq!(store.conversation(id).entry(id).run().unwrap().message, user(id));
        assert_eq!(store.conversation(id).info().run().unwrap().id, id);
    }
    assert_eq!(code(store.conversation("").messages().run()), ErrorCode::Invalid);
}

fn an_id_makes_a_retry_harmless(db: &Db) {
    let chat = db.open().conversation("c");
    let first = chat.append(vec![user("a"), user("b")]).ids(["1", "2"]).run().unwrap();
    let respelled = json!({"content": "b", "role": "user"});
    let again = chat.append(vec![respelled, user("c"), user("c")]).ids(["2", "3", "3"]).run().unwrap();
    assert_eq!((first.seqs, again.seqs, again.added), (vec![1, 2], vec![2, 3, 3], 1));
    assert_eq!(code(chat.append(vec![user("d"), user("other")]).ids(["4", "1"]).run()), ErrorCode::Conflict);
    assert_eq!(chat.append(user("a")).ids(["1"]).run().unwrap().revision, again.revision);

    // Equal content is no retry, and an id that the store made works like any other.
    let made = chat.append(user("a")).run().unwrap().ids;
    assert_eq!(chat.append(user("a")).ids(made.clone()).run().unwrap().added, 0);
    assert_eq!(code(chat.append(user("other")).ids(made).run()), ErrorCode::Conflict);
    assert_eq!(texts(&chat), ["a", "b", "c", "a"]);
}

fn an_id_outlives_its_message_until_a_clear(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append(vec![user("a"), user("b")]).ids(["1", "2"]).run().unwrap();
    chat.update("1", user("edited")).run().unwrap();
    chat.remove("2").run().unwrap();
    assert_eq!(chat.append(vec![user("a"), user("b")]).ids(["1", "2"]).run().unwrap().added, 0);
    assert_eq!(chat.append(user("edited")).ids(["1"]).run().unwrap().added, 0);
    assert_eq!(texts(&chat), ["edited"]);

    assert_eq!(chat.clear().run().unwrap().removed, 1);
    assert_eq!(chat.append(user("new")).ids(["2"]).run().unwrap().seqs, [3]);
}

fn expect_and_key_guard_a_write(db: &Db) {
    let chat = db.open().conversation("c");
    let first = chat.append(user("a")).expect(0).key("k").run().unwrap();
    chat.append(user("b")).expect(first.revision).run().unwrap();
    assert_eq!(code(chat.append(user("c")).expect(first.revision).run()), ErrorCode::Conflict);
    // The key is checked first, so a retry succeeds although its `expect` is stale by now.
    assert_eq!(chat.append(user("a")).expect(0).key("k").run().unwrap(), first);
    assert_eq!(code(chat.append(user("other")).expect(0).key("k").run()), ErrorCode::Conflict);

    for _ in 0..2 {
        assert_eq!(chat.pop().key("undo").run().unwrap().unwrap(), user("b"));
    }
    assert_eq!(texts(&chat), ["a"]);
}

fn a_refused_append_stores_nothing(db: &Db) {
    let chat = db.open().conversation("c");
    let gemini = json!({"role": "model", "parts": [{"text": "Hi"}]});
    let error = chat.append(vec![user("fine"), gemini]).run().unwrap_err();
    assert_eq!(error.code(), ErrorCode::Invalid);
    assert!(error.message().starts_with("messages[1]") && error.message().contains("gemini"), "{error}");
    assert_eq!(code(chat.append(vec![user("a"), user("b")]).ids(["1"]).run()), ErrorCode::Invalid);
    assert_eq!(code(chat.append(vec![user("a"), user("b")]).ids(["1", "1"]).run()), ErrorCode::Conflict);
    assert_eq!(chat.append(json!([])).run().unwrap().added, 0);
    assert_eq!(code(chat.info().run()), ErrorCode::NotFound);
}

fn limits_hold_from_both_sides(db: &Db) {
    let store = db.open();
    let opaque =
        |text: String| store.conversation("c").append(text.parse::<Json>().unwrap()).format(Format::Opaque).run();
    let nested = |depth: usize| r#"{"a":"#.repeat(depth) + "1" + &"}".repeat(depth);
    opaque(nested(128)).unwrap();
    assert_eq!(code(opaque(nested(129))), ErrorCode::TooLarge);
    let sized = |bytes: usize| format!("\"{}\"", "x".repeat(bytes - 2));
    assert_eq!(code(opaque(sized((32 << 20) + 1))), ErrorCode::TooLarge);
    opaque(sized(32 << 20)).unwrap();

    let (longest, too_long) = ("é".repeat(256), "é".repeat(256) + "x");
    store.namespace(&longest).conversation(&longest).append(user("a")).ids([&*longest]).key(&longest).run().unwrap();
    assert_eq!(code(store.conversation(&too_long).append(user("a")).run()), ErrorCode::TooLarge);
    assert_eq!(code(store.conversation("c").append(user("a")).ids([&*too_long]).run()), ErrorCode::TooLarge);
}

fn entries_page_in_both_directions(db: &Db) {
    let chat = db.open().conversation("c");
    // The clock stands still, so only the seq can order them.
    for number in 1..=8 {
        chat.append(user(&number.to_string())).sender("ana").run().unwrap();
    }
    let seqs = |call: Call<Entries>| call.run().unwrap().iter().map(|entry| entry.seq).collect::<Vec<_>>();
    assert_eq!(seqs(chat.entries().limit(2)), [1, 2]);
    assert_eq!(seqs(chat.entries().after(2).limit(2)), [3, 4]);
    assert_eq!(seqs(chat.entries().before(7).limit(2)), [5, 6]);
    assert_eq!(seqs(chat.entries().after(5).before(8)), [6, 7]);
    assert_eq!(contents(&chat.messages().last(3).run().unwrap()), ["6", "7", "8"]);
    assert!(chat.messages().last(0).run().unwrap().is_empty());
    assert_eq!(chat.entries().last(1).run().unwrap()[0].sender.as_deref(), Some("ana"));
}

fn edits_keep_the_record_in_step(db: &Db) {
    let chat = db.open().conversation("c");
    let record =
        || chat.info().run().map(|info| (info.message_count, info.last_user_message.unwrap_or_default())).unwrap();
    let ids = chat.append(vec![user("a"), assistant("b"), user("c"), assistant("d"), user("e")]).run().unwrap().ids;
    assert_eq!(chat.pop().run().unwrap().unwrap(), user("e"));
    assert_eq!(record(), (4, "c".into()));
    chat.update(&ids[2], user("edited")).run().unwrap();
    chat.update(&ids[0], user("older")).run().unwrap();
    assert_eq!(record(), (4, "edited".into()));
    chat.remove(&ids[1]).run().unwrap();
    assert_eq!(chat.truncate(1).run().unwrap().removed, 2);
    assert_eq!(record(), (1, "older".into()));
    assert_eq!(chat.append(assistant("f")).run().unwrap().seqs, [6]);

    assert_eq!(code(chat.remove(&ids[1]).run()), ErrorCode::NotFound);
    assert_eq!(code(chat.update("unknown", user("x")).run()), ErrorCode::NotFound);
    assert_eq!(chat.update("unknown", user("x")).create(true).run().unwrap().added, 1);
    chat.clear().run().unwrap();
    assert_eq!((record(), chat.pop().run().unwrap()), ((0, String::new()), None));
}

fn an_update_touches_one_message_of_a_long_log(db: &Db) {
    let (chat, elsewhere) = (db.open().conversation("c"), db.open().conversation("c"));
    let mut expected: Vec<String> = (0..10_005).map(|number| number.to_string()).collect();
    let ids =
        chat.append(expected.iter().map(|text| user(text)).collect::<Vec<_>>()).metadata(json!(1)).run().unwrap().ids;
    elsewhere.append(user("from another process")).run().unwrap();
    chat.update(&ids[3], assistant("edited")).run().unwrap();

    expected[3] = "edited".into();
    expected.push("from another process".into());
    assert_eq!(texts(&elsewhere), expected);
    let edited = chat.entry(&ids[3]).run().unwrap();
    assert_eq!((edited.seq, edited.role, edited.metadata), (4, Role::Assistant, Some(json!(1).into())));
}

fn replace_swaps_a_suffix_atomically(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append(vec![user("a"), user("b"), user("c")]).ids(["1", "2", "3"]).run().unwrap();
    assert_eq!(code(chat.replace(user("x")).suffix(user("b")).run()), ErrorCode::Conflict);
    assert_eq!(code(chat.replace(user("x")).after(2).ids(["1"]).run()), ErrorCode::Conflict);
    assert_eq!(texts(&chat), ["a", "b", "c"]);

    for _ in 0..2 {
        chat.replace(user("x")).suffix(vec![user("b"), user("c")]).ids(["2"]).key("once").run().unwrap();
    }
    assert_eq!(texts(&chat), ["a", "x"]);
    assert_eq!(chat.replace(vec![user("y")]).ids(["1"]).run().unwrap().seqs, [5]);
    assert_eq!(texts(&chat), ["y"]);
}

fn a_transient_message_replaces_only_its_own_tag(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append(user("Current url: mine")).run().unwrap();
    assert_eq!(chat.remove_transient("browser").run().unwrap().removed, 0);
    chat.append(user("page 1")).transient("browser").run().unwrap();
    chat.append(user("ls")).transient("shell").run().unwrap();
    chat.append(user("page 2")).transient("browser").run().unwrap();
    assert_eq!(texts(&chat), ["Current url: mine", "ls", "page 2"]);
    assert_eq!(chat.info().run().unwrap().last_user_message.unwrap(), "Current url: mine");
    chat.remove_transient("shell").run().unwrap();
    assert_eq!(texts(&chat), ["Current url: mine", "page 2"]);
}

fn a_reply_keeps_its_model_and_usage(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append(json!({"model": "m", "system": "Be brief.", "messages": [user("Hi")]}))
        .format(Format::Anthropic)
        .run()
        .unwrap();
    let content = json!([{"type": "text", "text": "Hello"}]);
    let usage = json!({"input_tokens": 12, "output_tokens": 3});
    let response =
        json!({"type": "message", "role": "assistant", "model": "claude-sonnet-5", "content": content, "usage": usage});
    chat.append_reply(response).settings(json!({"temperature": 0})).run().unwrap();
    let mut event = NewEntry::new(json!({"kind": "click"}));
    (event.format, event.role, event.text) = (Some(Format::Opaque), Some(Role::User), Some("Clicked".into()));
    chat.append_entries(vec![event]).run().unwrap();

    let entries = chat.entries().run().unwrap();
    assert_eq!(
        entries.iter().map(|entry| entry.role).collect::<Vec<_>>(),
        [Role::System, Role::User, Role::Assistant, Role::User]
    );
    let reply = &entries[2];
    assert_eq!((reply.format, reply.model.as_deref()), (Format::Anthropic, Some("claude-sonnet-5")));
    assert_eq!(reply.message, json!({"role": "assistant", "content": content}));
    assert_eq!(reply.settings.clone().unwrap(), json!({"temperature": 0}));
    assert_eq!(reply.usage.as_ref().map(|usage| (usage.input_tokens, usage.output_tokens)), Some((12, 3)));
    assert_eq!(chat.info().run().unwrap().last_user_message.unwrap(), "Clicked");
}

fn writers_on_other_connections_lose_nothing(db: &Db) {
    let stores = [db.open(), db.open()];
    std::thread::scope(|scope| {
        for writer in 0..8 {
            let chat = stores[writer % 2].conversation("c");
            scope.spawn(move || {
                for number in 0..20 {
                    chat.append(user(&format!("{writer} {number:02}"))).run().unwrap();
                    // A refused neighbour in the same commit must cost the others nothing.
                    let refused = chat.batch(vec![chat.append(user("never")).step(), chat.remove("unknown").step()]);
                    assert_eq!(code(refused.run()), ErrorCode::NotFound);
                }
            });
        }
    });
    let log = texts(&stores[0].conversation("c"));
    assert_eq!((log.len(), stores[1].conversation("c").info().run().unwrap().revision), (160, 160));
    for writer in 0..8 {
        let own: Vec<_> = log.iter().filter(|text| text.starts_with(&writer.to_string())).collect();
        assert!(own.len() == 20 && own.is_sorted(), "{own:?}");
    }
}

fn redaction_reaches_everything_that_is_stored(db: &Db) {
    let chat = db.open_with(db.options().secret("DB", "hunter2-hunter2")).conversation("c");
    let text = "use hunter2-hunter2; token = get_token()";
    chat.append(user(text)).metadata(json!(text)).run().unwrap();
    chat.send(user(text)).run().unwrap();
    chat.draft("d", assistant(text)).run().unwrap();
    chat.draft("cut", assistant("use hunter2-hun")).run().unwrap();
    chat.set_state("s", json!(text)).run().unwrap();
    chat.set_metadata(json!({ "note": text })).run().unwrap();
    chat.deliver(json!(text)).run().unwrap();
    chat.turn().run().unwrap().fail().error(text).run().unwrap();

    let part = json!({"type": "tool-env", "toolCallId": "1", "state": "output-available", "input": {}, "output": {"id": text}});
    chat.append(json!({"id": "ui", "role": "assistant", "parts": [part]})).format(Format::AiSdk).run().unwrap();

    let plain = db.open().conversation("c");
    let (entries, info, state) = (plain.entries().run(), plain.info().run(), plain.scan_state().run());
    let stored = format!(
        "{entries:?} {info:?} {state:?} {:?} {:?} {:?}",
        plain.outbox().run(),
        plain.turns().run(),
        plain.events().run()
    );
    assert!(!stored.contains("hunter2"), "{stored}");
    assert_eq!(texts(&plain)[0], "use <secret>DB</secret>; token = get_token()");
}

fn an_injected_message_is_not_the_latest_user_message(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append(user("Fix the build")).run().unwrap();
    for step in 0..60 {
        chat.append(vec![call(&step.to_string()), assistant(&"thinking aloud ".repeat(40))]).run().unwrap();
        chat.append(user("Recalled")).origin("memory").run().unwrap();
    }
    let request = chat.context(turnstore::Profile::OpenaiChat).budget(2000).run().unwrap().request;
    assert!(request.as_str().contains("Fix the build"));
    chat.append(user("Never mind")).run().unwrap();
    chat.pop().run().unwrap();
    assert_eq!(chat.info().run().unwrap().last_user_message.unwrap(), "Fix the build");
}

fn text_cut_through_an_emoji_is_an_ordinary_argument(db: &Db) {
    let chat = db.open().conversation("c");
    let message = r#"{"role":"user","content":"cut \ud83d"}"#;
    let arguments = format!(r#"{{"message": {message}, "sender": "Ana \ud83d"}}"#);
    pollster::block_on(turnstore::dynamic::Dispatch::call(&chat, "send", arguments.parse().unwrap())).unwrap();
    let input = chat.inbox().run().unwrap().remove(0);
    assert_eq!((input.message.as_str(), input.sender.as_deref()), (message, Some("Ana \u{fffd}")));
}

#[test]
fn a_pydantic_ai_request_with_a_result_and_a_question_is_the_users() {
    let chat = turnstore::Store::open(":memory:").unwrap().conversation("c");
    let parts = json!([
        {"part_kind": "tool-return", "tool_name": "f", "tool_call_id": "a", "content": "Done."},
        {"part_kind": "user-prompt", "content": "And now?"},
    ]);
    chat.append(json!({"kind": "request", "parts": parts})).format(turnstore::Format::PydanticAi).run().unwrap();
    assert_eq!(chat.entries().run().unwrap()[0].role, turnstore::Role::User);
}
