//! Saving messages by id, and reading entries in another format.

use serde_json::{Value, json};
use turnstore::{Conversation, ErrorCode, Format};

use crate::support::*;

on_each_database![upsert_adds_replaces_or_leaves, converted_entries_keep_their_ids_and_can_be_saved_back];

fn ui(id: &str, role: &str, text: &str) -> Value {
    json!({"id": id, "role": role, "parts": [{"type": "text", "text": text}]})
}

fn shown(chat: &Conversation) -> Vec<Value> {
    chat.entries().format(Format::AiSdk).run().unwrap().iter().map(|entry| entry.message.to_value().unwrap()).collect()
}

fn upsert_adds_replaces_or_leaves(db: &Db) {
    let chat = db.open().conversation("a");
    let save = |messages: Vec<Value>| chat.upsert(messages).format(Format::AiSdk).run();
    let first = save(vec![ui("q", "user", "Hi"), ui("a", "assistant", "Hel")]).unwrap();
    chat.annotate("a", json!({"rating": 1})).run().unwrap();

    let reordered = json!({"parts": [{"text": "Hi", "type": "text"}], "role": "user", "id": "q"});
    let same = save(vec![reordered, ui("a", "assistant", "Hel")]).unwrap();
    assert_eq!((same.seqs, same.added, same.revision), (vec![1, 2], 0, first.revision));

    let all = vec![ui("q", "user", "Hi"), ui("a", "assistant", "Hello"), ui("q2", "user", "Bye")];
    let saved = save(all.clone()).unwrap();
    assert_eq!((saved.seqs, saved.added, saved.revision), (vec![1, 2, 3], 1, first.revision + 1));
    assert_eq!(shown(&chat), all);
    assert_eq!(chat.entry("a").run().unwrap().metadata, Some(json!({"rating": 1}).into()));

    assert_eq!(code(save(vec![ui("x", "user", "1"), ui("x", "user", "2")])), ErrorCode::Invalid);
    assert_eq!(code(chat.upsert(user("no id")).run()), ErrorCode::Invalid);
    let _turn = chat.turn().run().unwrap();
    assert_eq!(code(save(vec![ui("new", "user", "1"), ui("a", "assistant", "Changed")])), ErrorCode::Busy);
    assert_eq!(shown(&chat), all);
}

fn converted_entries_keep_their_ids_and_can_be_saved_back(db: &Db) {
    let chat = db.open().conversation("a");
    let messages = vec![user("Where?"), call("c"), result("c", "Leeds"), assistant("In Leeds."), user("Thanks")];
    chat.append(messages).ids(["q", "call", "result", "answer", "thanks"]).run().unwrap();

    let entries = chat.entries().format(Format::AiSdk).run().unwrap();
    let places: Vec<_> = entries.iter().map(|entry| (entry.seq, entry.id.as_str(), entry.format)).collect();
    assert_eq!(places, [(1, "q", Format::AiSdk), (2, "call", Format::AiSdk), (5, "thanks", Format::AiSdk)]);
    let last = chat.entries().format(Format::AiSdk).last(1).run().unwrap();
    assert_eq!((&last[..], &shown(&chat)[2]["id"]), (&entries[2..], &json!("thanks")));
    let payloads: Vec<_> =
        chat.entries().format(Format::Anthropic).run().unwrap().into_iter().map(|it| it.message).collect();
    assert_eq!(payloads, chat.messages().format(Format::Anthropic).run().unwrap());

    let (mut list, revision) = (shown(&chat), chat.info().run().unwrap().revision);
    assert_eq!(chat.upsert(list.clone()).format(Format::AiSdk).run().unwrap().revision, revision);
    list[2] = ui("thanks", "user", "Thank you");
    chat.upsert(list.clone()).format(Format::AiSdk).run().unwrap();
    assert_eq!(shown(&chat), list);
    assert_eq!(code(chat.upsert(ui("call", "assistant", "No idea")).format(Format::AiSdk).run()), ErrorCode::Invalid);
}
