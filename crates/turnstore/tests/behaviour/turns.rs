//! Turns: claims, leases, retries and approval.

use serde_json::json;
use turnstore::ErrorCode;

use crate::support::*;

on_each_database![a_crashed_turn_is_resumed_and_its_first_worker_fenced];

fn a_crashed_turn_is_resumed_and_its_first_worker_fenced(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.send(user("Where is my order?")).run().unwrap();
    let first = store.next_turn().lease(seconds(600)).run().unwrap().unwrap();
    first.append(call("a")).run().unwrap();
    first.deliver(json!("never")).run().unwrap();
    first.set_state("step", json!(1)).run().unwrap();
    assert!(store.next_turn().run().unwrap().is_none());

    db.advance(seconds(600));
    let second = store.next_turn().run().unwrap().unwrap();
    assert_eq!((second.id(), second.claim().attempt), (first.id(), 2));
    assert_eq!(contents(&second.claim().inputs), ["Where is my order?"]);
    assert_eq!(second.claim().appended, [call("a")]);
    assert_eq!(second.claim().pending_calls[0].id, "a");
    assert_eq!(second.get_state("step").run().unwrap(), None);
    assert_eq!(code(first.append(assistant("late")).run()), ErrorCode::LeaseLost);
    assert_eq!(code(first.commit().run()), ErrorCode::LeaseLost);

    second.append(vec![result("a", "shipped"), assistant("It ships today.")]).run().unwrap();
    second.deliver(json!("sent")).run().unwrap();
    second.commit().run().unwrap();
    let delivery = store.next_delivery().run().unwrap().unwrap();
    assert_eq!(delivery.claim().payload, json!("sent"));
    delivery.ack().run().unwrap();
    assert!(store.next_delivery().run().unwrap().is_none());
    assert_eq!(texts(&chat), ["Where is my order?", "", "shipped", "It ships today."]);
}
