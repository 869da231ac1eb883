//! LangGraph's checkpoints and items, without LangGraph. The packages' tests run real graphs on them.

use serde_json::{Value, json};
use turnstore::{Conversation, ErrorCode, Json, TaskWrite};

use crate::support::{Db, code, seconds};

on_each_database!(
    every_checkpoint_keeps_its_messages_and_the_log_shows_the_newest,
    a_value_comes_back_exactly,
    what_the_store_lacks_cannot_be_left_out,
    a_late_save_does_not_take_back_what_was_shown,
    a_load_repeats_no_message_until_one_changes,
    an_item_lasts_while_it_is_renewed,
);

/// Every third one is long, and every fifth has no id.
fn message(number: usize) -> Value {
    let content = format!("text {number} ").repeat(if number.is_multiple_of(3) { 50 } else { 1 });
    json!({"type": "human", "data": {"content": content, "id": (!number.is_multiple_of(5)).then(|| format!("m{number}"))}})
}

fn list(numbers: &[usize]) -> Value {
    json!({"__messages__": numbers.iter().map(|number| json!({"__message__": message(*number)})).collect::<Vec<_>>()})
}

fn checkpoint(id: usize, values: Value) -> Value {
    json!({"id": format!("{id:04}"), "channel_values": values, "channel_versions": {}})
}

fn payloads(list: &Value) -> Vec<Value> {
    list["__messages__"].as_array().unwrap().iter().map(|item| item["__message__"].clone()).collect()
}

fn shown(chat: &Conversation) -> Vec<Value> {
    chat.messages().run().unwrap().iter().map(|message| message.to_value().unwrap()).collect()
}

fn every_checkpoint_keeps_its_messages_and_the_log_shows_the_newest(db: &Db) {
    let (store, mut random) = (db.open(), fastrand::Rng::with_seed(7));
    let (chat, mut saved) = (store.conversation("t"), vec![(0, Vec::new())]);
    for id in 1..=80 {
        let parent = if random.u8(..4) == 0 { random.usize(..saved.len()) } else { saved.len() - 1 };
        let mut numbers = saved[parent].1.clone();
        let place = random.usize(..numbers.len().max(1));
        match random.u8(..8) {
            0 if !numbers.is_empty() => drop(numbers.remove(place)),
            1 if !numbers.is_empty() => numbers[place] = id,
            2 => numbers.insert(place, random.usize(..=id)),
            _ => numbers.push(id),
        }
        let values = json!({"messages": list(&numbers), "text": message(id - 1)["data"]["content"]});
        chat.save_writes(format!("{id:04}"), "task", vec![TaskWrite::new("all", list(&numbers))]).run().unwrap();
        chat.save_checkpoint(checkpoint(id, values)).run().unwrap();
        saved.push((id, numbers));
        if id % 20 == 0 {
            let doomed = saved.extract_if(1.., |_| random.bool()).map(|(id, _)| format!("{id:04}"));
            chat.drop_checkpoints().ids(doomed.collect::<Vec<_>>()).run().unwrap();
        }
        assert_eq!(shown(&chat), payloads(&list(&saved.last().unwrap().1)), "after {id}");
    }
    let found = chat.fork().id("copy").run().and_then(|_| store.conversation("copy").checkpoints().run()).unwrap();
    assert_eq!(found.items.len(), saved.len() - 1);
    for (found, (id, numbers)) in found.items.iter().zip(saved.iter().rev()) {
        let values = &found.checkpoint.to_value().unwrap()["channel_values"];
        assert_eq!(payloads(&values["messages"]), payloads(&list(numbers)), "in {id}");
        assert_eq!(payloads(&found.writes[0].value.to_value().unwrap()), payloads(&list(numbers)), "after {id}");
        assert_eq!(values["text"], message(id - 1)["data"]["content"]);
    }
    assert!(store.verify().run().unwrap().ok);
}

fn a_value_comes_back_exactly(db: &Db) {
    let (chat, long) = (db.open().conversation("t"), "\\\"é".repeat(200));
    let value = format!(
        r#"[1e999,123456789012345678901234567890,"\ud83d",{{"__part__":"x"}},"{{\"__part__\":\"y\"}}",{{"{long}":"{long}"}},"__messages__"]"#
    );
    let checkpoint: Json = format!(r#"{{ "id": "1", "channel_values": {{ "a" : {value} }} }}"#).parse().unwrap();
    chat.save_checkpoint(checkpoint).run().unwrap();
    let found = chat.checkpoints().run().unwrap().items.remove(0);
    assert_eq!(found.checkpoint.as_str(), format!(r#"{{"channel_values":{{"a":{value}}},"id":"1"}}"#));

    for wrong in [json!(1), json!([1]), json!([[2, 1]]), json!([{"type": "human"}])] {
        let values = json!({"a": {"__messages__": wrong}});
        assert_eq!(code(chat.save_checkpoint(self::checkpoint(2, values)).run()), ErrorCode::Invalid);
    }
    assert_eq!(code(chat.save_checkpoint(json!({"id": "2"})).run()), ErrorCode::Invalid);
    assert_eq!(code(chat.checkpoints().cursor("x").run()), ErrorCode::Invalid);
}

fn what_the_store_lacks_cannot_be_left_out(db: &Db) {
    let chat = db.open().conversation("t");
    let numbers = chat.save_checkpoint(checkpoint(1, json!({"messages": list(&[1, 2]), "a": 7}))).run().unwrap();
    assert_eq!(numbers, [Some(1), Some(2)]);
    let next = |past: u64| checkpoint(2, json!({"messages": {"__messages__": [[1, past]]}}));
    assert_eq!(code(chat.save_checkpoint(next(u64::MAX)).run()), ErrorCode::Conflict);
    assert_eq!(code(chat.save_checkpoint(next(3)).parent("0001").unchanged(["b"]).run()), ErrorCode::Conflict);
    chat.save_checkpoint(next(3)).parent("0001").unchanged(["a"]).run().unwrap();
    assert_eq!(chat.checkpoints().run().unwrap().items[0].checkpoint.to_value().unwrap()["channel_values"]["a"], 7);

    // A number from before a delete never names another message.
    chat.delete().run().unwrap();
    assert_eq!(code(chat.save_checkpoint(checkpoint(1, json!({}))).create(false).run()), ErrorCode::NotFound);
    chat.save_checkpoint(checkpoint(1, json!({"messages": list(&[3, 4])}))).run().unwrap();
    assert_eq!(code(chat.save_checkpoint(next(3)).run()), ErrorCode::Conflict);
}

fn a_late_save_does_not_take_back_what_was_shown(db: &Db) {
    let chat = db.open().conversation("t");
    chat.show_messages("0002", list(&[1, 2, 3])).run().unwrap();
    for (id, numbers) in [(1, &[1][..]), (2, &[1, 2, 3])] {
        chat.save_checkpoint(checkpoint(id, json!({"messages": list(numbers)}))).run().unwrap();
        assert_eq!(shown(&chat), payloads(&list(&[1, 2, 3])));
    }
    assert_eq!(chat.tree().run().unwrap().len(), 3);
}

fn a_load_repeats_no_message_until_one_changes(db: &Db) {
    let chat = db.open().conversation("t");
    chat.save_checkpoint(checkpoint(1, json!({"messages": list(&[1, 2])}))).run().unwrap();
    let token = chat.checkpoints().run().unwrap().items.remove(0).token;
    chat.save_checkpoint(checkpoint(2, json!({"messages": list(&[1, 2, 4])}))).run().unwrap();
    let load = || {
        let found = chat.checkpoints().known(&token).run().unwrap().items.remove(0);
        found.checkpoint.to_value().unwrap()["channel_values"]["messages"].take()
    };
    assert_eq!(load(), json!({"__messages__": [[1, 3], {"__message__": message(4), "number": 3}]}));
    chat.update("m1", message(7)).run().unwrap();
    assert_eq!(payloads(&load()), payloads(&list(&[7, 2, 4])));
}

fn an_item_lasts_while_it_is_renewed(db: &Db) {
    let store = db.open();
    for name in ["renewed", "left"] {
        store.put_item(["a"], name, json!({})).ttl(seconds(60)).run().unwrap();
    }
    let names = || store.search_items().run().unwrap().into_iter().map(|item| item.name).collect::<Vec<_>>();
    db.advance(seconds(40));
    assert!(store.renew_item(["a"], "renewed").run().unwrap());
    db.advance(seconds(40));
    assert_eq!(names(), ["renewed"]);
    assert!(!store.renew_item(["a"], "left").run().unwrap());
    db.advance(seconds(40));
    assert!(names().is_empty() && store.item_paths().run().unwrap().is_empty());
}
