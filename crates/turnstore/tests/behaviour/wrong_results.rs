//! Things that would give a wrong result, or keep erased text, with no error to show it.

use serde_json::json;
use turnstore::{ErrorCode, Json, Usage};

use crate::support::{Db, assistant, code, seconds, texts, user};

on_each_database!(
    a_providers_usage_reads_the_same_by_every_road,
    a_number_past_64_bits_is_other_content,
    an_update_takes_the_summaries_of_the_old_text_with_it,
    clear_leaves_no_popped_text_in_a_key,
    a_key_without_a_conversation_is_no_damage_and_is_pruned,
    verify_names_a_conversation_whose_row_is_lost,
);

fn a_providers_usage_reads_the_same_by_every_road(db: &Db) {
    let expected = Usage::new(1004, 5).with_cache(900, 100);
    let spellings = [
        json!({"input_tokens": 4, "output_tokens": 5, "cache_read_input_tokens": 900, "cache_creation_input_tokens": 100}),
        json!({"inputTokens": 4, "outputTokens": 5, "cacheReadInputTokens": 900, "cacheWriteInputTokens": 100}),
        json!({"prompt_tokens": 1004, "completion_tokens": 5, "cache_read_input_tokens": 900, "cache_creation_input_tokens": 100}),
        json!({"input_tokens": 1004, "output_tokens": 5, "input_token_details": {"cache_read": 900, "cache_creation": 100}}),
        json!({"inputTokens": 1004, "outputTokens": 5, "inputTokenDetails": {"cacheReadTokens": 900, "cacheWriteTokens": 100}}),
        serde_json::to_value(expected).unwrap(),
    ];
    let chat = db.open().conversation("c");
    for usage in spellings {
        chat.append_reply(json!({"role": "assistant", "content": [], "usage": usage})).run().unwrap();
        assert_eq!(chat.entries().last(1).run().unwrap()[0].usage, Some(expected), "{usage}");
        assert_eq!(Json::from(&usage).decode::<Usage>().unwrap(), expected, "{usage}");
    }
    for wrong in [json!({"tokens": 7}), json!({"input_tokens": "7"}), json!({"input_tokens": -1}), json!(7)] {
        assert_eq!(code(Json::from(wrong).decode::<Usage>()), ErrorCode::Invalid);
    }
}

fn a_number_past_64_bits_is_other_content(db: &Db) {
    let chat = db.open().conversation("c");
    let message = |number| format!(r#"{{"role":"user","content":"x","wei":{number}}}"#).parse::<Json>().unwrap();
    let writes: [&dyn Fn(Json) -> turnstore::Result<()>; 3] = [
        &|message| chat.append(message).ids(vec!["a".to_owned()]).run().map(drop),
        &|message| chat.send(message).id("b").run().map(drop),
        &|message| chat.set_state("last", message).key("k").run().map(drop),
    ];
    for write in writes {
        write(message("100000000000000000000")).unwrap();
        write(message("100000000000000000000")).unwrap();
        assert_eq!(code(write(message("100000000000000000001"))), ErrorCode::Conflict);
    }
}

fn an_update_takes_the_summaries_of_the_old_text_with_it(db: &Db) {
    let chat = db.open().conversation("c");
    let ids = chat.append(vec![user("I am 4711"), assistant("Hi"), user("Bye"), assistant("Bye")]).run().unwrap().ids;
    let compact = || chat.compact().summary("They are 4711").through(2).key("k").run().unwrap();
    compact().unwrap();
    chat.set_summary().summary("It was 4711").run().unwrap();

    chat.update(&ids[0], user("I am 4711")).metadata(json!({"seen": true})).run().unwrap();
    assert!(chat.summary().run().unwrap().is_some());
    chat.update(&ids[3], assistant("See you")).run().unwrap();
    assert!(chat.summary().run().unwrap().is_none() && chat.compaction().run().unwrap().is_some());

    chat.update(&ids[0], user("[erased]")).run().unwrap();
    assert_eq!((chat.compaction().run().unwrap(), compact()), (None, None));
}

fn clear_leaves_no_popped_text_in_a_key(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    let append = || chat.append(user("First")).key("append").run().unwrap();
    let appended = append();
    chat.append(vec![json!("4711"), json!({"pin": 4711})]).format(turnstore::Format::Opaque).run().unwrap();
    chat.pop().key("pop").run().unwrap();
    chat.batch(vec![chat.pop().step()]).key("batch").run().unwrap();
    chat.clear().run().unwrap();

    chat.append(user("Later")).run().unwrap();
    assert_eq!(chat.pop().key("pop").run().unwrap(), None);
    assert_eq!(code(chat.batch(vec![chat.pop().step()]).key("batch").run()), ErrorCode::Conflict);
    assert_eq!((append(), texts(&chat)), (appended, vec!["Later".to_owned()]));
}

fn a_key_without_a_conversation_is_no_damage_and_is_pruned(db: &Db) {
    let store = db.open();
    store.conversation("gone").append(user("Hi")).run().unwrap();
    assert!(store.conversation("gone").delete().key("k").run().unwrap());
    store.conversation("never").clear().key("k").run().unwrap();
    store.delete_state("none").key("k").run().unwrap();
    store.namespace("other").conversation("never").cancel().key("k").run().unwrap();
    assert_eq!(store.verify().run().unwrap().damage, []);
    assert!(store.conversation("gone").delete().key("k").run().unwrap());

    db.advance(seconds(1));
    let prune = || store.prune().forget_keys_after_days(0.0);
    assert_eq!(prune().dry_run(true).run().unwrap().keys_forgotten, 3);
    assert_eq!(prune().run().unwrap().keys_forgotten, 3);
    assert_eq!(prune().all_namespaces(true).run().unwrap().keys_forgotten, 1);
}

fn verify_names_a_conversation_whose_row_is_lost(db: &Db) {
    let store = db.open();
    store.conversation("lost").append(user("Hi")).run().unwrap();
    store.events().run().unwrap();
    db.run_sql("DELETE FROM conversations");
    let damage = store.verify().run().unwrap().damage;
    assert!(!damage.is_empty() && damage.iter().all(|it| it.conversation.as_deref() == Some("lost")), "{damage:?}");
}
