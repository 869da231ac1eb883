//! No argument of any write gets past the limits. `tests/limits` tries their exact values through each interface.

use serde_json::{Value, json};
use turnstore::dynamic::{self, Descriptor, Dispatch, Effect, Receiver};
use turnstore::{Call, ErrorCode, Format, Result, Store};

use crate::support::{Db, code, user};

/// The text arguments that are no id or name, and may be as long as a message.
fn is_free_text(operation: &str, argument: &str) -> bool {
    matches!((operation, argument), (_, "text" | "summary" | "error" | "chunks") | ("cancel", "reason"))
        || matches!(argument, "graph" | "task_path")
        // A reply must not be refused for a gateway's long id.
        || matches!(argument, "stop_reason" | "response_id")
}

/// A value that does for a required argument.
fn ordinary(name: &str) -> Value {
    match name {
        "message" | "messages" | "metadata" => user("Hi"),
        "response" => json!({"choices": [{"message": {"role": "assistant", "content": "Hi"}}]}),
        "route" => json!({"account": "a", "platform": "p", "kind": "direct", "chat_id": "1"}),
        "chunks" | "entries" | "steps" | "rows" | "writes" | "lines" => json!([]),
        "after" | "cursor" => json!(0),
        _ => json!("m"),
    }
}

/// Calls an operation in a namespace of its own, which has a message, and a turn or a delivery if the operation needs one.
fn attempt(store: &Store, operation: &Descriptor, arguments: Value) -> Result<()> {
    let chat = store.conversation("c");
    chat.append(user("Hi")).ids(["m"]).run()?;
    let handle: Box<dyn Dispatch> = match (operation.receivers.last().unwrap(), operation.name) {
        (Receiver::Turn, _) => Box::new(chat.turn().run()?),
        (Receiver::Delivery, _) => {
            chat.deliver(json!(1)).run()?;
            Box::new(store.next_delivery().run()?.unwrap())
        }
        (Receiver::Reply, _) => Box::new(chat.reply().run()?),
        (Receiver::Store, _) => Box::new(store.clone()),
        (_, "resume" | "cancel") => {
            chat.turn().run()?.suspend().run()?;
            Box::new(chat)
        }
        _ => Box::new(chat),
    };
    pollster::block_on(handle.call(operation.name, arguments.into())).map(drop)
}

#[test]
fn no_argument_stores_a_long_name_or_deep_json() {
    let (db, folder, catalog) = (Db::sqlite(), tempfile::tempdir().unwrap(), dynamic::describe());
    let (store, export) =
        (db.open_with(db.options().durability(turnstore::Durability::Normal)), folder.path().join("export.jsonl"));
    let long_name = "x".repeat(513);
    let mut deep = user("Hi");
    deep["deep"] = (0..128).fold(json!(long_name), |inner, _| json!([inner]));

    let (mut refusals, mut let_through) = (0, Vec::new());
    for (at, operation) in dynamic::catalog().iter().enumerate().filter(|(_, it)| it.effect == Effect::Write) {
        let schema = &catalog["operations"][at]["arguments"];
        let required = schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let required: Value = required.map(|name| (name, ordinary(name))).collect();
        for (name, property) in schema["properties"].as_object().into_iter().flatten() {
            let has_type = |kind: &str| property["type"] == kind || property["type"][0] == kind;
            let too_much = match () {
                () if is_free_text(operation.name, name) => continue,
                () if has_type("string") => json!(long_name),
                () if has_type("array") => json!([long_name]),
                () if property["type"].is_null() => deep.clone(),
                () => continue,
            };
            let (what, mut arguments) = (format!("{}: {name}", operation.name), required.clone());
            if operation.name == "adopt_delivery" {
                // Only a dead letter keeps its reason.
                arguments["state"] = json!("dead");
            }
            arguments[name] = too_much;
            let store = store.namespace(&what);
            match attempt(&store, operation, arguments) {
                Err(error) => refusals += usize::from(error.code() == ErrorCode::TooLarge),
                Ok(()) => {
                    store.export(export.to_str().unwrap()).overwrite(true).run().unwrap();
                    let_through.extend(std::fs::read_to_string(&export).unwrap().contains(&long_name).then_some(what));
                }
            }
        }
    }
    assert_eq!(let_through, [""; 0]);
    assert!(refusals >= 100, "only {refusals} arguments were refused as too large");
}

#[test]
fn a_draft_is_refused_at_once() {
    let deep = (0..129).fold(json!(1), |inner, _| json!([inner]));
    let chat = Store::open(":memory:").unwrap().conversation("c");
    assert_eq!(code(chat.draft("m", deep).format(Format::Opaque).run()), ErrorCode::TooLarge);
}

#[test]
fn what_is_kept_beside_each_message_counts_towards_its_write() {
    let chat = Store::open(":memory:").unwrap().conversation("c");
    let (append, mebibyte) = (|| chat.append(vec![json!(1); 257]).format(Format::Opaque), "x".repeat(1 << 20));
    for call in [append().text(&mebibyte), append().metadata(json!(mebibyte)), append().sender(&mebibyte)] {
        assert!(call.run().unwrap_err().message().contains("256 MiB"));
    }
}

#[test]
fn a_write_of_too_many_messages_is_refused_in_each_shape() {
    let chat = Store::open(":memory:").unwrap().conversation("c");
    let empty = format!("[{}{{}}]", "{},".repeat(1_000_000));
    for (operation, arguments) in [
        ("append", format!(r#"{{"messages":{empty}}}"#)),
        ("append", format!(r#"{{"messages":{{"messages":{empty}}}}}"#)),
        ("append_reply", format!(r#"{{"response":{{"output":{empty}}}}}"#)),
        ("append_entries", format!(r#"{{"entries":{empty}}}"#)),
        ("replace", format!(r#"{{"messages":{empty}}}"#)),
        ("turn", format!(r#"{{"input":{empty}}}"#)),
        ("batch", format!(r#"{{"steps":{empty}}}"#)),
    ] {
        let error = pollster::block_on(chat.call(operation, arguments.parse().unwrap())).map(drop).unwrap_err();
        assert_eq!(error.code(), ErrorCode::TooLarge, "{operation}: {error}");
        assert!(error.message().contains("more than 1000000"), "{operation}: {error}");
    }
    assert_eq!(code(chat.batch(vec![chat.pop().step(); 1_000_001]).run()), ErrorCode::TooLarge);
    assert_eq!(code(chat.info().run()), ErrorCode::NotFound);
}

#[test]
fn the_limits_of_a_write_hold_for_the_steps_of_a_batch_together() {
    let chat = Store::open(":memory:").unwrap().conversation("c");
    let append = |count| chat.append(vec![json!(1); count]).format(Format::Opaque);
    let mebibyte = "x".repeat(1 << 20);
    for (steps, limit) in [
        ([append(1), append(1_000_000)], "more than 1000000 messages"),
        ([append(2).text(&mebibyte), append(255).text(&mebibyte)], "256 MiB"),
    ] {
        let error = chat.batch(steps.map(Call::step).to_vec()).run().unwrap_err();
        assert!(error.message().starts_with("steps[1]") && error.message().contains(limit), "{error}");
    }
    assert_eq!(code(chat.info().run()), ErrorCode::NotFound);
}
