//! Annotating messages, and exporting the annotated ones as examples.

use serde_json::{Value, json};
use turnstore::operations::Export;
use turnstore::{Call, ErrorCode, Format, Json, Profile, Store};

use crate::support::*;

on_each_database![
    an_annotation_merges_and_leaves_the_turn_and_the_request_alone,
    an_old_compressed_message_can_be_annotated,
    rated_answers_of_any_version_are_exported_as_examples,
];

fn an_annotation_merges_and_leaves_the_turn_and_the_request_alone(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append(vec![user("Hi"), assistant("Hello")]).ids(["1", "2"]).metadata(json!({"tab": 1})).run().unwrap();
    let turn = chat.turn().input(user("More")).run().unwrap();
    let request = || Json::encode(&turn.context(Profile::Anthropic).run().unwrap()).unwrap();
    let (before, revision) = (request(), chat.info().run().unwrap().revision);

    chat.annotate("2", json!({"rating": 1, "note": "terse"})).run().unwrap();
    let merged = chat.annotate("2", json!({"rating": -1, "note": null})).run().unwrap();
    assert_eq!(merged, Json::from(json!({"rating": -1, "tab": 1})));
    assert_eq!(chat.entry("2").run().unwrap().metadata, Some(merged));
    assert_eq!(chat.events().last(1).run().unwrap().items[0].kind, "message.annotated");
    assert_eq!(request(), before);

    turn.draft("3", assistant("It")).run().unwrap();
    chat.annotate("3", json!({"flag": true})).expect(revision + 1).run().unwrap();
    turn.update("3", assistant("It ships")).expect(revision + 1).run().unwrap();
    assert_eq!(chat.entry("3").run().unwrap().metadata, Some(json!({"flag": true}).into()));

    turn.append(user("Bye")).ids(["4"]).metadata(json!([1])).run().unwrap();
    assert_eq!(code(chat.annotate("4", json!({"rating": 1})).run()), ErrorCode::Invalid);
    assert_eq!(code(chat.annotate("2", json!(1)).run()), ErrorCode::Invalid);
    assert_eq!(code(chat.annotate("none", json!({})).run()), ErrorCode::NotFound);
}

fn an_old_compressed_message_can_be_annotated(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.append(vec![user("Hi"), assistant("Hello")]).ids(["1", "2"]).run().unwrap();
    assert_eq!(store.prune().compress_after_days(0.0).run().unwrap().messages_compressed, 2);
    chat.time_out().run().unwrap();
    chat.annotate("2", json!({"rating": 1})).run().unwrap();
    assert_eq!(chat.entry("2").run().unwrap().metadata, Some(json!({"rating": 1}).into()));
    assert_eq!((texts(&chat), store.verify().run().unwrap().damage), (vec!["Hi".into(), "Hello".into()], vec![]));
}

fn exported(store: &Store, options: impl Fn(Call<Export>) -> Call<Export>) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("examples.jsonl");
    options(store.export(path.to_str().unwrap()).format(Format::OpenaiChat)).run().unwrap();
    std::fs::read_to_string(path).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn rated_answers_of_any_version_are_exported_as_examples(db: &Db) {
    let (store, good) = (db.open(), json!({"rating": 1}));
    let chat = store.conversation("c");
    chat.pin("system", "Be kind.").run().unwrap();
    chat.append(vec![user("How much?"), assistant("$150.")]).ids(["question", "first"]).run().unwrap();
    chat.regenerate("first").run().unwrap();
    chat.draft("dead", assistant("$1")).run().unwrap();
    chat.append(vec![assistant("It is $150."), user("Thanks"), assistant("Bye")])
        .ids(["second", "4", "5"])
        .run()
        .unwrap();
    for id in ["first", "dead", "second"] {
        chat.annotate(id, &good).run().unwrap();
    }
    chat.annotate("5", json!({"rating": -1})).run().unwrap();

    let example = |id: &str, answer: &str| {
        let messages = [json!({"role": "system", "content": "Be kind."}), user("How much?"), assistant(answer)];
        json!({"id": "c", "message_id": id, "metadata": good, "format": "openai-chat", "messages": messages})
    };
    let examples = exported(&store, |export| export.annotated(&good).system(true));
    assert_eq!(examples, [example("first", "$150."), example("second", "It is $150.")]);
    let whole = [user("How much?"), assistant("It is $150."), user("Thanks"), assistant("Bye")];
    assert_eq!(exported(&store, |export| export)[0]["messages"], json!(whole));

    let item =
        |text| json!({"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]});
    let response = json!({"output": [item("One"), item("Two")]});
    store.conversation("items").append_reply(response).metadata(json!({"set": "eval"})).run().unwrap();
    assert_eq!(exported(&store, |export| export.annotated(json!({"set": "eval"}))).len(), 1);
    assert_eq!(code(store.export("-").annotated(&good).run()), ErrorCode::Invalid);
}

#[test]
fn a_long_conversation_is_converted_in_pieces_as_it_would_be_whole() {
    let store = Store::open(":memory:").unwrap();
    let chat = store.conversation("a");
    let round = |at: usize| {
        let (id, late) = (format!("call_{at}"), format!("late_{}", at / 90));
        let mut messages = vec![user("Where?"), call(&id), result(&id, "Leeds"), assistant("In Leeds.")];
        messages.extend(at.is_multiple_of(90).then(|| call(&late)));
        messages.extend((at % 90 == 80).then(|| result(&late, "At last")));
        messages
    };
    chat.append((0..180).flat_map(round).collect::<Vec<_>>()).run().unwrap();
    let items = (0..100).flat_map(|at| {
        let call = json!({"type": "function_call", "call_id": format!("item_{at}"), "name": "f", "arguments": "{}"});
        [
            assistant("I will look."),
            call,
            json!({"type": "function_call_output", "call_id": format!("item_{at}"), "output": "Hull"}),
        ]
    });
    chat.append(items.collect::<Vec<_>>()).format(Format::OpenaiResponses).run().unwrap();

    for &format in Format::ALL {
        let without_id = |mut message: Value| {
            message.as_object_mut().filter(|_| format == Format::AiSdk).map(|fields| fields.remove("id"));
            message
        };
        let whole = chat.messages().format(format).run().unwrap();
        let whole: Vec<_> = whole.iter().map(|message| without_id(message.to_value().unwrap())).collect();
        let line = exported(&store, |export| export.format(format)).remove(0);
        let pieces: Vec<_> = line["messages"].as_array().unwrap().iter().cloned().map(without_id).collect();
        assert!(pieces == whole, "{format}: {:?}", pieces.iter().zip(&whole).find(|(one, other)| one != other));

        let mut converter = turnstore_context::Converter::new(format);
        let entries = chat.entries().run().unwrap().into_iter();
        let early: usize = entries.map(|it| converter.push(it.format, it.role, it.message).len()).sum();
        assert!(early > whole.len() / 2, "{format}: only {early} came before the end");
    }
}
