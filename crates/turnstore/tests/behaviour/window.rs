//! How much of the log the store reads for a budget: all that can be sent, whatever the stored sizes say.

use serde_json::{Value, json};
use turnstore::{Context, Conversation, Format, Profile};

use crate::support::{Db, assistant, call, result, user};

on_each_database! {
    what_fits_is_sent_whole_however_much_else_is_stored,
    standing_messages_are_found_far_before_the_window,
    left_out_leaves_a_gap_for_each_earlier_message_that_is_sent,
}

fn within(chat: &Conversation, budget: u64) -> Context {
    chat.context(Profile::OpenaiChat).model("gpt-4o").budget(budget).run().unwrap()
}

fn what_fits_is_sent_whole_however_much_else_is_stored(db: &Db) {
    let store = db.open();
    let [thinking, edited, removed, padded] = ["a", "b", "c", "d"].map(|id| store.conversation(id));
    let (long, question) = ("So it goes. ".repeat(500), |n| user(&format!("Is plot {n} dry, or is it wet?")));
    for n in 0..25 {
        let blocks =
            json!([{"type": "thinking", "thinking": long, "signature": "c2ln"}, {"type": "text", "text": "Dry."}]);
        let reply = json!({"role": "assistant", "content": blocks});
        thinking.append(vec![question(n), reply]).format(Format::Anthropic).run().unwrap();
        let ids = vec![format!("q{n}"), format!("long{n}"), format!("a{n}")];
        for chat in [&edited, &removed] {
            chat.append(vec![question(n), assistant(&long), assistant("Dry.")]).ids(ids.clone()).run().unwrap();
        }
        edited.update(&ids[1], assistant("Well.")).run().unwrap();
        removed.remove(&ids[1]).run().unwrap();
        padded.append(vec![question(n), call("a"), result("a", &format!("{n:<3000}dry"))]).run().unwrap();
    }
    for chat in [thinking, edited, removed, padded] {
        let whole = chat.context(Profile::OpenaiChat).model("gpt-4o").run().unwrap();
        assert_eq!(within(&chat, whole.tokens).request, whole.request);
        for budget in [whole.tokens - 1, whole.tokens / 3] {
            let context = within(&chat, budget);
            assert!((budget / 2..=budget).contains(&context.tokens), "{} of {budget}", context.tokens);
            assert_eq!(within(&db.open().conversation(chat.id()), budget).request, context.request);
        }
    }
}

fn small_talk(count: usize) -> Vec<Value> {
    (0..count).flat_map(|n| [user(&format!("Is plot {n} dry?")), assistant("It is.")]).collect()
}

fn standing_messages_are_found_far_before_the_window(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    let effort = |level| json!({"type": "configuration_update", "reasoning": {"effort": level}});
    let sealed = json!({"type": "compaction", "encrypted_content": "c2VhbA=="});
    let head = vec![user("Hi"), sealed.clone(), effort("low"), effort("high")];
    chat.append(head).ids(["1", "2", "3", "4"]).format(Format::OpenaiResponses).run().unwrap();
    chat.append(small_talk(300)).run().unwrap();
    let standing = |chat: &Conversation| {
        let context = chat.context(Profile::OpenaiResponses).budget(500).run().unwrap();
        let mut items: Vec<Value> =
            serde_json::from_value(context.request.to_value().unwrap()["input"].take()).unwrap();
        items.retain(|item| item.get("role").is_none());
        items
    };
    assert_eq!(standing(&chat), [sealed.clone(), effort("high")]);
    store.prune().compress_after_days(0.0).run().unwrap();
    assert_eq!(standing(&store.conversation(chat.fork().run().unwrap().id)), [sealed.clone(), effort("high")]);
    chat.update("4", assistant("Never mind.")).run().unwrap();
    assert_eq!(standing(&chat), [sealed, effort("low")]);
}

fn left_out_leaves_a_gap_for_each_earlier_message_that_is_sent(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append([small_talk(2), vec![user("Survey the field.")]].concat()).run().unwrap();
    chat.append((0..200).flat_map(|_| [call("a"), result("a", "dry")]).collect::<Vec<_>>()).run().unwrap();
    let gaps = |context: Context| -> Vec<_> {
        let whole = context.left_out.into_iter().filter(|left| left.whole);
        whole.map(|left| (left.rule, left.seq.unwrap(), left.last_seq.unwrap())).collect()
    };
    let context = within(&chat, 400);
    let sent = context.request.to_value().unwrap()["messages"].as_array().unwrap().len() as u64;
    assert_eq!(gaps(context), [("budget".into(), 1, 4), ("budget".into(), 6, 405 - (sent - 1))]);
    let last = chat.context(Profile::OpenaiChat).last(5u64).run().unwrap();
    assert_eq!(gaps(last), [("last".into(), 1, 4), ("last".into(), 6, 401)]);
}
