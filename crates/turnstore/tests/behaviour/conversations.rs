//! Conversations as wholes, and their state.

use serde_json::json;
use turnstore::{ErrorCode, Store};

use crate::support::*;

on_each_database![
    start_says_whether_it_existed,
    list_pages_newest_first,
    a_start_in_the_future_does_not_stay_on_top,
    namespaces_see_nothing_of_each_other,
    metadata_is_replaced_or_merged,
    a_batch_is_all_or_nothing,
    a_fork_is_independent,
    nothing_repeats_after_a_delete,
    a_delete_revokes_the_turn_and_empties_the_queues,
    state_has_revisions,
    state_scans_in_order,
    calls_can_be_awaited_on_any_runtime,
    a_closed_store_refuses_calls,
];

fn listed(store: &Store) -> Vec<String> {
    store.list().run().unwrap().items.into_iter().map(|chat| chat.id).collect()
}

fn start_says_whether_it_existed(db: &Db) {
    let store = db.open();
    assert!(!store.start().id("c").metadata(json!({"plan": "pro"})).run().unwrap().existed);
    assert!(store.start().id("c").metadata(json!({"plan": "free"})).run().unwrap().existed);
    let info = store.conversation("c").info().run().unwrap();
    assert_eq!((info.message_count, info.metadata), (0, json!({"plan": "pro"}).into()));

    assert_ne!(store.start().run().unwrap().id, store.start().run().unwrap().id);
    assert_eq!(store.start().key("k").run().unwrap(), store.start().key("k").run().unwrap());
    assert_eq!(listed(&store).len(), 4);
}

fn list_pages_newest_first(db: &Db) {
    let store = db.open();
    for id in ["b", "e", "a", "d", "c", "e"] {
        store.conversation(id).append(vec![user(&format!("to {id}")), assistant("Hello")]).run().unwrap();
    }
    store.set_state("of the namespace", json!(1)).run().unwrap();
    let (mut seen, mut cursor) = (Vec::new(), None);
    loop {
        let page = store.list().limit(2).cursor(cursor).run().unwrap();
        seen.extend(
            page.items.into_iter().map(|chat| format!("{} {}", chat.last_user_message.unwrap(), chat.message_count)),
        );
        cursor = page.cursor;
        if cursor.is_none() {
            break;
        }
    }
    assert_eq!(seen, ["to e 4", "to c 2", "to d 2", "to a 2", "to b 2"]);
    assert_eq!(code(store.list().cursor("nonsense").run()), ErrorCode::Invalid);
}

fn a_start_in_the_future_does_not_stay_on_top(db: &Db) {
    let store = db.open();
    let future: turnstore::Time = "2999-01-01".parse().unwrap();
    store.start().id("misdated").created_at(future).run().unwrap();
    db.advance(seconds(1));
    store.conversation("later").append(user("a")).run().unwrap();
    assert_eq!(listed(&store), ["later", "misdated"]);
}

fn namespaces_see_nothing_of_each_other(db: &Db) {
    // Joined, these two pairs of names would be the same.
    let (one, other) = (db.open().namespace("a"), db.open().namespace("ab"));
    one.conversation("bc").send(user("one")).run().unwrap();
    one.conversation("bc").deliver(json!(1)).run().unwrap();
    one.set_state("s", json!(1)).run().unwrap();

    assert_eq!(code(other.conversation("c").info().run()), ErrorCode::NotFound);
    assert!(listed(&other).is_empty() && other.events().run().unwrap().items.is_empty());
    assert!(other.get_state("s").run().unwrap().is_none() && other.outbox().run().unwrap().items.is_empty());
    assert!(other.next_turn().run().unwrap().is_none() && other.next_delivery().run().unwrap().is_none());
    assert_eq!(other.next_turn().all_namespaces(true).run().unwrap().unwrap().detach().namespace, "a");
    assert_eq!(other.next_delivery().all_namespaces(true).run().unwrap().unwrap().claim().namespace, "a");
}

fn metadata_is_replaced_or_merged(db: &Db) {
    let chat = db.open().conversation("c");
    let revision = chat.set_metadata(json!({"a": 1, "b": 2})).run().unwrap();
    chat.set_metadata(json!({"b": null, "c": 3})).merge(true).expect(revision).run().unwrap();
    assert_eq!(chat.info().run().unwrap().metadata, json!({"a": 1, "c": 3}));
    chat.set_metadata(json!({"d": null})).run().unwrap();
    assert_eq!(chat.info().run().unwrap().metadata, json!({"d": null}));
    assert_eq!(code(chat.set_metadata(json!([])).run()), ErrorCode::Invalid);
}

fn a_batch_is_all_or_nothing(db: &Db) {
    let chat = db.open().conversation("c");
    let steps =
        || vec![chat.append(user("a")).step(), chat.set_state("s", json!(1)).step(), chat.deliver(json!(1)).step()];
    let error = chat.batch([steps(), vec![chat.remove("unknown").step()]].concat()).run().unwrap_err();
    assert!(error.message().starts_with("steps[3]"), "{error}");
    assert_eq!(code(chat.info().run()), ErrorCode::NotFound);
    assert!(chat.events().run().unwrap().items.is_empty());

    let results = chat.batch([steps(), vec![chat.append(user("b")).step()]].concat()).expect(0).run().unwrap();
    assert_eq!(results[3].to_value().unwrap()["seqs"], json!([2]));
    assert_eq!(chat.info().run().unwrap().revision, 1);
    assert_eq!(code(chat.batch(vec![chat.delete().step()]).run()), ErrorCode::Invalid);
}

fn a_fork_is_independent(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    let ids = chat.append(vec![user("a"), assistant("b"), user("c")]).run().unwrap().ids;
    chat.set_metadata(json!({"plan": "pro"})).run().unwrap();
    let revision = chat.set_state("s", json!(1)).run().unwrap();
    chat.send(user("waiting")).run().unwrap();
    chat.deliver(json!(1)).run().unwrap();

    // The second id has been used before, so its seqs go on from there.
    store.conversation("reused").append(user("gone")).run().unwrap();
    store.conversation("reused").delete().run().unwrap();
    for (id, next_seq) in [("new", 3), ("reused", 4)] {
        let info = chat.fork().id(id).until(2).run().unwrap();
        assert_eq!((info.message_count, info.last_user_message.unwrap()), (2, "a".into()));
        assert_eq!(info.metadata, json!({"plan": "pro"}));
        let fork = store.conversation(id);
        fork.update(&ids[1], assistant("edited")).run().unwrap();
        assert_eq!(fork.append(user("d")).run().unwrap().seqs, [next_seq]);
        assert!(fork.set_state("s", json!(2)).expect(revision).run().unwrap() > revision);
        assert_eq!(texts(&fork), ["a", "edited", "d"]);
        assert!(fork.inbox().run().unwrap().is_empty() && fork.outbox().run().unwrap().items.is_empty());
    }
    assert_eq!(texts(&chat), ["a", "b", "c"]);
    assert_eq!(code(chat.fork().id("new").run()), ErrorCode::Conflict);
    assert_eq!(code(chat.fork().id("c").run()), ErrorCode::Conflict);
    assert_eq!(code(store.conversation("unknown").fork().run()), ErrorCode::NotFound);
}

fn nothing_repeats_after_a_delete(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    let live = |text| {
        let appended = chat.append(user(text)).ids(["1"]).key("k").expect(0).run().unwrap();
        let (state, token) =
            (chat.set_state("s", json!(1)).expect(0).run().unwrap(), chat.turn().run().unwrap().detach().token);
        assert_eq!(texts(&chat), [text]);
        assert!(chat.delete().run().unwrap());
        [appended.seqs[0], appended.revision, state, token]
    };
    let (first, second) = (live("first"), live("second"));
    assert!(first.iter().zip(second).all(|(first, second)| *first < second), "{first:?} {second:?}");
    assert!(!chat.delete().run().unwrap() && listed(&store).is_empty());
}

fn a_delete_revokes_the_turn_and_empties_the_queues(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    let turn = chat.turn().input(user("a")).run().unwrap();
    chat.send(user("b")).run().unwrap();
    chat.deliver(json!(1)).run().unwrap();
    chat.deliver(json!(2)).run().unwrap();
    let delivery = store.next_delivery().run().unwrap().unwrap();
    chat.delete().run().unwrap();

    assert_eq!(code(turn.append(assistant("late")).run()), ErrorCode::LeaseLost);
    assert_eq!(code(delivery.ack().run()), ErrorCode::LeaseLost);
    assert!(store.next_turn().run().unwrap().is_none() && store.next_delivery().run().unwrap().is_none());
    assert!(store.turns().run().unwrap().items.is_empty() && texts(&chat).is_empty());
    let events = chat.events().run().unwrap().items;
    assert!(events.iter().all(|event| event.data == json!({})));
    assert_eq!(events.last().unwrap().kind, "conversation.deleted");
}

fn state_has_revisions(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    let first = chat.set_state("s", json!(null)).expect(0).run().unwrap();
    assert_eq!(code(chat.set_state("s", json!(1)).expect(0).run()), ErrorCode::Conflict);
    assert_eq!(chat.get_state("s").run().unwrap().unwrap().value, json!(null));
    let second = chat.set_state("s", json!(2)).expect(first).run().unwrap();
    assert_eq!(code(chat.delete_state("s").expect(first).run()), ErrorCode::Conflict);
    assert!(chat.delete_state("s").expect(second).run().unwrap() && !chat.delete_state("s").run().unwrap());
    assert!(chat.set_state("s", json!(3)).run().unwrap() > second);

    store.set_state("s", json!("shared")).run().unwrap();
    chat.delete().run().unwrap();
    assert_eq!(store.get_state("s").run().unwrap().unwrap().value, json!("shared"));
}

fn state_scans_in_order(db: &Db) {
    let store = db.open();
    for name in ["b", "a/2", "a/\u{10ffff}z", "a/10", "a/Z", "a%", "A/1", "a/"] {
        store.set_state(name, json!(1)).run().unwrap();
    }
    let names = |found: turnstore::Result<Vec<turnstore::Document>>| -> Vec<_> {
        found.unwrap().into_iter().map(|it| it.name).collect()
    };
    assert_eq!(names(store.scan_state().prefix("a/").run()), ["a/", "a/10", "a/2", "a/Z", "a/\u{10ffff}z"]);
    assert_eq!(names(store.scan_state().prefix("a/").after("a/10").limit(2).run()), ["a/2", "a/Z"]);
    assert_eq!(names(store.scan_state().prefix("a/").before("a/Z").reverse(true).limit(2).run()), ["a/2", "a/10"]);
    assert_eq!(names(store.scan_state().prefix("a%").run()), ["a%"]);
}

fn calls_can_be_awaited_on_any_runtime(db: &Db) {
    let job = |id: &'static str| {
        let opening = Store::open_async(&db.location, db.options());
        async move {
            let store = opening.await?;
            store.conversation(id).send(user("Hi")).await?;
            store.next_turn().wait(seconds(5)).await?.unwrap().commit().await?;
            let messages = store.conversation(id).messages().await;
            store.close_async().await.and(messages)
        }
    };
    let tokio = tokio::runtime::Builder::new_current_thread().build().unwrap();
    assert_eq!(tokio.block_on(tokio.spawn(job("a"))).unwrap().unwrap(), [user("Hi")]);
    assert_eq!(pollster::block_on(job("b")).unwrap(), [user("Hi")]);
}

fn a_closed_store_refuses_calls(db: &Db) {
    let store = db.open();
    std::thread::scope(|scope| {
        let waiting = scope.spawn(|| store.next_turn().wait(seconds(600)).run());
        store.conversation("c").append(user("a")).run().unwrap();
        store.close().unwrap();
        assert_eq!(code(waiting.join().unwrap()), ErrorCode::Unavailable);
    });
    assert_eq!(code(store.conversation("c").append(user("b")).run()), ErrorCode::Unavailable);
    assert_eq!(code(store.conversation("c").draft("d", assistant("b")).run()), ErrorCode::Unavailable);
    store.close().unwrap();
}
