//! A wrong argument is refused in the words of JSON, whichever language the caller writes.

use serde_json::{Value, json};
use turnstore::dynamic::{self, Dispatch, Receiver};
use turnstore::{Error, Store};

fn refusal(handle: &dyn Dispatch, name: &str, arguments: Value) -> Option<Error> {
    pollster::block_on(handle.call(name, arguments.into())).err()
}

#[test]
fn a_refusal_names_the_argument_and_what_it_takes() {
    let chat = Store::open(":memory:").unwrap().conversation("a");
    for (name, arguments, expected) in [
        ("entries", json!({"last": -1}), "entries: last: must be a whole number of 0 or more, not -1"),
        ("entries", json!({"after": "3"}), r#"entries: after: must be a whole number of 0 or more, not the text "3""#),
        ("append", json!({"messages": [], "ids": "a"}), r#"append: ids: must be a list, not the text "a""#),
        ("append_entries", json!({"entries": [{}]}), "append_entries: entries[0]: message is missing"),
        (
            "turn",
            json!({"if_busy": "x"}),
            r#"turn: if_busy: "x" is no choice for if_busy: use one of wait, refuse, cancel"#,
        ),
        ("events", json!({"after": "x"}), r#"events: after: "x" is not an event's cursor"#),
    ] {
        assert_eq!(refusal(&chat, name, arguments).unwrap().message(), expected);
    }
}

#[test]
fn no_argument_of_any_operation_is_refused_in_the_words_of_rust() {
    let store = Store::open(":memory:").unwrap();
    let (chat, description) = (store.conversation("a"), dynamic::describe());
    let wrong = [json!(-1), json!(1.5), json!("?"), json!(true), json!([[]]), json!(["?"]), json!({"?": 1})];
    let jargon =
        ["u32", "u64", "usize", "f64", "variant", "struct ", "enum ", "sequence", "a map", "invalid type", "expected"];
    let mut refused = 0;
    for (operation, described) in dynamic::catalog().iter().zip(description["operations"].as_array().unwrap()) {
        let handle: &dyn Dispatch = match operation.receivers[0] {
            Receiver::Store => &store,
            Receiver::Conversation => &chat,
            _ => continue,
        };
        for field in described["arguments"]["properties"].as_object().into_iter().flat_map(|fields| fields.keys()) {
            for value in &wrong {
                // The unknown argument after it keeps the operation from running.
                let arguments = format!(r#"{{"{field}":{value},"~":0}}"#).parse().unwrap();
                let error = pollster::block_on(handle.call(operation.name, arguments)).err().unwrap();
                assert!(!jargon.iter().any(|word| error.message().contains(word)), "{error}");
                refused += usize::from(!error.message().contains('~'));
            }
        }
    }
    assert!(refused > 1000, "{refused}");
}
