//! Transactions beside one another, the store's own and other programs'.

use std::thread;

use serde_json::json;
use turnstore::{ErrorCode, Json, Store};

use super::cluster::{SHARED, Schema};
use super::proxy::Proxy;
use crate::support::*;

/// The conversations of the events after a cursor, which it moves on.
fn read_feed(store: &Store, cursor: &mut u64) -> Vec<String> {
    let page = store.events().after(*cursor).run().unwrap();
    *cursor = page.cursor;
    page.items.into_iter().flat_map(|event| event.conversation).collect()
}

#[test]
fn a_long_transaction_of_another_program_stalls_nothing() {
    let (schema, mut other) = (Schema::new(), SHARED.session());
    let store = schema.open(&SHARED.url);
    other.run(&format!(
        "BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT pg_current_xact_id();
        SELECT count(*) FROM {0}.events, {0}.unnumbered_events, {0}.conversations",
        schema.0
    ));
    store.conversation("c").send(user("hello")).run().unwrap();
    let turn = store.next_turn().run().unwrap().unwrap();
    turn.deliver(json!("hi")).run().unwrap();
    turn.commit().run().unwrap();
    store.next_delivery().run().unwrap().unwrap().ack().run().unwrap();
    assert_eq!(store.events().run().unwrap().items.last().unwrap().kind, "delivery.sent");
}

#[test]
fn a_feed_loses_nothing_when_commits_finish_out_of_order() {
    let (schema, mut other) = (Schema::new(), SHARED.session());
    let store = schema.open(&SHARED.url);
    let append = |id: &str| drop(store.conversation(id).append(user("hello")).run().unwrap());
    ["slow", "quick"].into_iter().for_each(append);
    let mut cursor = store.events().run().unwrap().cursor;
    // The slow one's transaction stops once it has written its event.
    other.run(&format!(
        "CREATE FUNCTION {0}.stall() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
        CREATE TRIGGER stall AFTER INSERT ON {0}.unnumbered_events
            FOR EACH ROW WHEN (NEW.conversation_id = 'slow') EXECUTE FUNCTION {0}.stall();
        SELECT pg_advisory_lock(1)",
        schema.0
    ));
    thread::scope(|scope| {
        scope.spawn(|| append("slow"));
        other.await_blocked(&schema, 1);
        append("quick");
        assert_eq!(read_feed(&store, &mut cursor), ["quick"]);
        other.run("SELECT pg_advisory_unlock(1)");
    });
    assert_eq!(read_feed(&store, &mut cursor), ["slow"]);
}

#[test]
fn readers_that_number_events_at_once_see_the_same_feed() {
    const EACH: usize = 40;
    let schema = Schema::new();
    let stores = SHARED.urls().map(|url| schema.open(url));
    let feeds = thread::scope(|scope| {
        for writer in 0..6 {
            let chat = stores[writer % 2].conversation(writer.to_string());
            scope.spawn(move || (0..EACH).for_each(|_| drop(chat.append(user("hello")).run().unwrap())));
        }
        let follow = |store: &Store| store.events().follow().take(6 * (EACH + 1)).collect::<Result<Vec<_>, _>>();
        stores.each_ref().map(|store| scope.spawn(move || follow(store))).map(|reader| reader.join().unwrap().unwrap())
    });
    assert_eq!(feeds[0], feeds[1]);
    assert!(feeds[0].iter().map(|event| event.cursor).eq(1..=feeds[0].len() as u64));
    for writer in 0..6 {
        let own = feeds[0].iter().filter(|event| event.conversation == Some(writer.to_string()));
        let seqs = own.filter_map(|event| event.data.to_value().unwrap()["last_seq"].as_u64());
        assert!(seqs.eq(1..=EACH as u64));
    }
}

#[test]
fn a_conversation_that_does_not_exist_yet_is_locked_too() {
    let (schema, proxy) = (Schema::new(), Proxy::before(&SHARED.url));
    let (clearing, sending) = (schema.open(&proxy.url).conversation("c"), schema.open(&SHARED.url).conversation("c"));
    let held = proxy.hold(".inbox WHERE");
    thread::scope(|scope| {
        let cleared = scope.spawn(|| clearing.clear_inbox().run().unwrap());
        held.await_arrival();
        scope.spawn(|| sending.send(user("hello")).run().unwrap());
        SHARED.session().await_blocked(&schema, 1);
        drop(held);
        assert_eq!(cleared.join().unwrap(), 0);
    });
    assert_eq!(sending.inbox().run().unwrap().len(), 1);
}

#[test]
fn a_claim_passes_over_a_locked_conversation() {
    let (schema, mut other) = (Schema::new(), SHARED.session());
    let store = schema.open(&SHARED.url);
    for chat in ["locked", "free"].map(|id| store.conversation(id)) {
        chat.send(user("hello")).run().unwrap();
        chat.deliver(json!("hi")).run().unwrap();
    }
    other.run(&format!("BEGIN; SELECT FROM {}.conversations WHERE id = 'locked' FOR UPDATE", schema.0));
    assert_eq!(store.next_turn().run().unwrap().unwrap().detach().conversation_id, "free");
    assert_eq!(store.next_delivery().run().unwrap().unwrap().detach().conversation_id, "free");
    assert!(store.next_turn().run().unwrap().is_none());
}

#[test]
fn a_claim_puts_back_work_that_another_program_damaged() {
    let (schema, mut other) = (Schema::new(), SHARED.session());
    let store = schema.open(&SHARED.url);
    for id in ["damaged", "whole"] {
        store.conversation(id).send(user(id)).run().unwrap();
        store.conversation(id).deliver(json!(id)).run().unwrap();
    }
    for table in ["inbox", "deliveries"] {
        other.run(&format!("UPDATE {}.{table} SET payload = '{{' WHERE payload LIKE '%damaged%'", schema.0));
    }
    assert_eq!([code(store.next_turn().run()), code(store.next_delivery().run())], [ErrorCode::Corrupt; 2]);
    assert_eq!(store.next_turn().run().unwrap().unwrap().detach().conversation_id, "whole");
    assert_eq!(store.next_delivery().run().unwrap().unwrap().detach().conversation_id, "whole");
}

#[test]
fn a_claim_that_finds_only_a_locked_conversation_looks_again() {
    let (schema, proxy, mut other) = (Schema::new(), Proxy::before(&SHARED.url), SHARED.session());
    let store = schema.open(&proxy.url);
    store.conversation("c").deliver(json!("hi")).run().unwrap();
    other.run(&format!("BEGIN; SELECT FROM {}.conversations FOR UPDATE", schema.0));
    // The query without a lock, which follows a claim that found nothing.
    let held = proxy.hold("ready LIMIT 1;");
    thread::scope(|scope| {
        let claimed = scope.spawn(|| store.next_delivery().run().unwrap());
        held.await_arrival();
        other.run("COMMIT");
        drop(held);
        assert_eq!(claimed.join().unwrap().unwrap().detach().conversation_id, "c");
    });
}

#[test]
fn nul_and_lone_surrogates_are_ordinary_text() {
    let message: Json = serde_json::from_str(r#"{"role":"user","content":"a\u0000b\u0001 \ud83d"}"#).unwrap();
    let metadata: Json = serde_json::from_str(r#"{"k\u0000":"\udc00\u0000"}"#).unwrap();
    for url in SHARED.urls() {
        let store = Schema::new().open(url).namespace("n\0");
        let chat = store.conversation("c\0\u{1}");
        chat.append(&message).metadata(&metadata).sender("s\0").ids(vec!["m\0".to_owned()]).key("k\0").run().unwrap();
        chat.set_metadata(&metadata).run().unwrap();
        chat.set_state("\0", &metadata).run().unwrap();

        let entry = chat.entry("m\0").run().unwrap();
        assert_eq!((entry.message.as_str(), entry.sender.as_deref()), (message.as_str(), Some("s\0")));
        assert_eq!(entry.metadata.unwrap().as_str(), metadata.as_str());
        let info = store.list().run().unwrap().items.remove(0);
        assert_eq!((info.id.as_str(), info.metadata.as_str()), (chat.id(), metadata.as_str()));
        assert!(info.last_user_message.unwrap().starts_with("a\0b\u{1}"));
        assert_eq!(chat.scan_state().prefix("\0").run().unwrap()[0].value.as_str(), metadata.as_str());
        assert_eq!(store.events().run().unwrap().items[0].conversation.as_deref(), Some(chat.id()));
    }
}
