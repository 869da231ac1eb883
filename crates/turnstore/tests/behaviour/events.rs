//! Event feeds.

use serde_json::json;
use turnstore::ErrorCode;

use crate::support::*;

on_each_database![
    events_bring_their_entries,
    a_caller_emits_its_own_events,
    every_change_writes_its_event,
    a_feed_is_read_from_a_cursor,
    a_follower_misses_nothing_from_other_processes,
    a_reader_behind_retention_is_told,
    a_conversations_feed_is_whole_in_a_busy_namespace,
];

fn every_change_writes_its_event(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.send(user("private")).id("1").run().unwrap();
    let turn = store.next_turn().run().unwrap().unwrap();
    turn.update("1", user("private too")).run().unwrap();
    turn.pop().run().unwrap();
    turn.set_state("s", json!("private")).run().unwrap();
    turn.deliver(json!("private")).run().unwrap();
    turn.commit().run().unwrap();
    store.next_delivery().run().unwrap().unwrap().ack().run().unwrap();
    chat.append(user("refused")).expect(0).run().unwrap_err();

    let events = store.events().run().unwrap().items;
    assert_eq!(
        events.iter().map(|event| &*event.kind).collect::<Vec<_>>().join(" "),
        "conversation.created input.sent messages.appended turn.started message.updated messages.removed state.set \
         delivery.queued turn.committed delivery.started delivery.sent"
    );
    assert!(!format!("{events:?}").contains("private"));
}

fn a_feed_is_read_from_a_cursor(db: &Db) {
    let store = db.open();
    for id in ["a", "b", "a"] {
        store.conversation(id).append(user(id)).run().unwrap();
    }
    let cursors =
        |page: turnstore::EventPage| (page.items.iter().map(|event| event.cursor).collect::<Vec<_>>(), page.cursor);
    assert_eq!(cursors(store.events().after(1).limit(2).run().unwrap()), (vec![2, 3], 3));
    assert_eq!(cursors(store.conversation("a").events().run().unwrap()), (vec![1, 2, 5], 5));
    assert_eq!(cursors(store.conversation("b").events().last(1).run().unwrap()), (vec![4], 5));
    assert_eq!(cursors(store.events().last(0).run().unwrap()), (vec![], 5));
    assert_eq!(code(store.events().after(6).run()), ErrorCode::Invalid);
}

fn a_follower_misses_nothing_from_other_processes(db: &Db) {
    let store = db.open();
    let (all, one) = (store.events().follow(), store.conversation("0").events().follow());
    std::thread::scope(|scope| {
        for writer in 0..4 {
            let chat = db.open().conversation(writer.to_string());
            scope.spawn(move || (0..24).for_each(|_| drop(chat.append(user("a")).run().unwrap())));
        }
        let seqs = scope.spawn(|| {
            one.skip(1).take(24).map(|event| event.unwrap().data.to_value().unwrap()["last_seq"].clone()).eq(1..=24)
        });
        assert!(all.take(100).map(|event| event.unwrap().cursor).eq(1..=100));
        assert!(seqs.join().unwrap());
    });
}

fn a_reader_behind_retention_is_told(db: &Db) {
    let store = db.open_with(db.options().event_retention(10));
    for _ in 0..29 {
        store.conversation("c").append(user("a")).run().unwrap();
    }
    let error = store.events().after(19).run().unwrap_err();
    assert_eq!((error.code(), error.message().contains("retention")), (ErrorCode::NotFound, true));
    assert_eq!(code(store.conversation("c").events().after(0).follow().next().unwrap()), ErrorCode::NotFound);
    assert_eq!(store.events().after(20).run().unwrap(), store.events().run().unwrap());
    assert_eq!(store.events().run().unwrap().items.len(), 10);
}

fn a_conversations_feed_is_whole_in_a_busy_namespace(db: &Db) {
    let store = db.open();
    let (quiet, busy) = (store.conversation("quiet"), store.conversation("busy"));
    for _ in 0..3 {
        quiet.append(user("a")).run().unwrap();
        busy.batch((0..700).map(|_| busy.append(user("b")).step()).collect::<Vec<_>>()).run().unwrap();
    }
    quiet.append(user("a")).run().unwrap();
    let cursors = |page: turnstore::EventPage| page.items.iter().map(|event| event.cursor).collect::<Vec<_>>();
    assert_eq!(cursors(quiet.events().run().unwrap()), [1, 2, 704, 1405, 2106]);
    assert_eq!(cursors(quiet.events().after(2).limit(2).run().unwrap()), [704, 1405]);
    assert_eq!(cursors(quiet.events().last(2).run().unwrap()), [1405, 2106]);
    assert_eq!(busy.events().limit(5_000).run().unwrap().items.len(), 2_101);

    busy.delete().run().unwrap();
    let events = store.events().limit(5_000).run().unwrap().items;
    assert_eq!(events.iter().filter(|event| event.data != json!({})).count(), 4);
}

fn events_bring_their_entries(db: &Db) {
    let store = db.open();
    let chat = store.conversation("a");
    chat.append(user("Earlier")).run().unwrap();
    let cursor: turnstore::Cursor = store.events().last(0).run().unwrap().cursor.to_string().parse().unwrap();
    chat.append(vec![user("Hi"), assistant("H")]).ids(["q", "a"]).run().unwrap();
    chat.update("a", assistant("Hel")).run().unwrap();
    chat.update("a", assistant("Hello")).run().unwrap();
    chat.pin("system", "Be kind.").run().unwrap();
    let brought = |event: turnstore::Event| {
        event.entries.map(|entries| contents(&entries.into_iter().map(|it| it.message).collect::<Vec<_>>()).join(" "))
    };
    let followed = store.events().after(cursor).entries(true).follow().take(4).map(|event| brought(event.unwrap()));
    assert_eq!(
        followed.collect::<Vec<_>>(),
        [Some("Hi Hello".into()), Some(String::new()), Some("Hello".into()), None]
    );
    assert!(chat.events().run().unwrap().items.iter().all(|event| event.entries.is_none()));

    let cursor = store.events().last(0).run().unwrap().cursor;
    for _ in 0..3 {
        let large = chat.append(json!(["x".repeat(4_300_000)])).format(turnstore::Format::Opaque);
        large.run().unwrap();
    }
    let page = chat.events().after(cursor).entries(true).run().unwrap();
    assert_eq!((page.items.len(), chat.events().after(page.cursor).run().unwrap().items.len()), (2, 1));
}

fn a_caller_emits_its_own_events(db: &Db) {
    let chat = db.open_with(db.options().secret("pin", "hunter2hunter2")).conversation("a");
    chat.emit("app.typing").data(json!({"who": "hunter2hunter2"})).run().unwrap();
    let event = chat.events().last(1).run().unwrap().items.remove(0);
    assert!(
        event.kind == "app.typing" && event.data.as_str().contains("who") && !event.data.as_str().contains("hunter")
    );
    for kind in ["messages.appended", "app.", "typing", "app.a\nb"] {
        assert_eq!(code(chat.emit(kind).run()), ErrorCode::Invalid, "{kind}");
    }
    assert_eq!(code(chat.emit("app.x").data(json!([])).run()), ErrorCode::Invalid);
}
