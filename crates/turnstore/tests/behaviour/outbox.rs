//! The outbox.

use serde_json::{Value, json};
use turnstore::{Delivery, DeliveryState, ErrorCode, Store};

use crate::support::*;

on_each_database![
    a_late_ack_marks_a_delivery_as_sent,
    deliveries_go_in_order_per_conversation_and_channel,
    an_ack_is_final_and_keeps_its_result,
    a_delivery_is_retried_ten_times,
    a_crashed_senders_delivery_comes_back_with_its_id,
    dead_letters_are_filtered_requeued_and_purged,
    no_dead_letter_is_dropped_to_make_room,
    competing_senders_get_each_delivery_once,
];

fn next(store: &Store) -> Option<Delivery> {
    store.next_delivery().run().unwrap()
}

fn payload(delivery: &Delivery) -> Value {
    delivery.claim().payload.to_value().unwrap()
}

fn deliveries_go_in_order_per_conversation_and_channel(db: &Db) {
    let store = db.open();
    for (id, channel, text) in [("a", "chat", "a1"), ("a", "chat", "a2"), ("a", "mail", "a3"), ("b", "chat", "b1")] {
        store.conversation(id).deliver(json!(text)).channel(channel).run().unwrap();
    }
    let mail = store.next_delivery().channel("mail").run().unwrap().unwrap();
    let (first, other) = (next(&store).unwrap(), next(&store).unwrap());
    assert_eq!([payload(&mail), payload(&first), payload(&other)], ["a3", "a1", "b1"]);
    first.retry().run().unwrap();
    assert!(next(&store).is_none());
    db.advance(seconds(1));
    next(&store).unwrap().ack().run().unwrap();
    assert_eq!(payload(&next(&store).unwrap()), "a2");
}

fn an_ack_is_final_and_keeps_its_result(db: &Db) {
    let store = db.open();
    let deliver = |text| store.conversation("c").deliver(json!(text)).id("1").run();
    deliver("a").unwrap();
    let delivery = next(&store).unwrap();
    for _ in 0..2 {
        delivery.ack().result(json!({"message_id": 7})).run().unwrap();
    }
    assert_eq!(code(delivery.retry().run()), ErrorCode::LeaseLost);
    deliver("a").unwrap();
    assert_eq!(code(deliver("other")), ErrorCode::Conflict);

    db.advance(seconds(600));
    assert!(next(&db.open()).is_none());
    let sent = |within| store.outbox().state(DeliveryState::Sent).newer_than(seconds(within)).run().unwrap().items;
    assert!(sent(599).is_empty());
    assert_eq!(sent(601)[0].result.clone().unwrap(), json!({"message_id": 7}));
}

fn a_delivery_is_retried_ten_times(db: &Db) {
    let store = db.open();
    store.conversation("c").deliver(json!("stuck")).run().unwrap();
    store.conversation("c").deliver(json!("behind")).run().unwrap();
    for retry in 0..10 {
        assert_eq!(next(&store).unwrap().retry().run().unwrap().state, DeliveryState::Waiting);
        db.advance(seconds(1 << retry).mul_f64(0.89));
        assert!(next(&store).is_none());
        db.advance(seconds(1 << retry).mul_f64(0.12));
    }
    let dead = next(&store).unwrap().retry().error("timeout").run().unwrap();
    assert_eq!(
        (dead.attempt, dead.reason.as_deref(), dead.error.as_deref()),
        (11, Some("retries_exhausted"), Some("timeout"))
    );
    assert_eq!(payload(&next(&store).unwrap()), "behind");
}

fn a_crashed_senders_delivery_comes_back_with_its_id(db: &Db) {
    let store = db.open();
    let id = store.conversation("c").deliver(json!(1)).run().unwrap();
    next(&store).unwrap().release().run().unwrap();
    let crashed = next(&store).unwrap();
    db.advance(seconds(300));
    let again = next(&db.open()).unwrap();
    assert_eq!((again.id(), crashed.claim().attempt, again.claim().attempt), (&*id, 1, 2));
    assert_eq!(code(crashed.ack().run()), ErrorCode::LeaseLost);
    again.ack().run().unwrap();
    assert_ne!(store.conversation("c").deliver(json!(1)).run().unwrap(), id);
}

fn dead_letters_are_filtered_requeued_and_purged(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    for (channel, reason) in [("chat", "blocked"), ("chat", "too_long"), ("mail", "blocked")] {
        chat.deliver(json!(reason)).channel(channel).run().unwrap();
        next(&store).unwrap().reject().reason(reason).run().unwrap();
        db.advance(seconds(10));
    }
    let dead = || store.outbox().state(DeliveryState::Dead);
    assert_eq!(dead().channel("chat").run().unwrap().items.len(), 2);
    assert_eq!(dead().reason("blocked").older_than(seconds(20)).run().unwrap().items.len(), 1);

    chat.deliver(json!("newer")).channel("chat").run().unwrap();
    chat.requeue_delivery(&dead().reason("too_long").run().unwrap().items[0].id).run().unwrap();
    for expected in ["newer", "too_long"] {
        let delivery = next(&store).unwrap();
        assert_eq!((payload(&delivery), delivery.claim().attempt), (json!(expected), 1));
        delivery.ack().run().unwrap();
    }
    assert_eq!(store.purge_deliveries().dry_run(true).run().unwrap(), 2);
    assert_eq!(store.purge_deliveries().channel("mail").run().unwrap(), 1);
    assert_eq!(store.outbox().run().unwrap().items.len(), 3);
}

fn no_dead_letter_is_dropped_to_make_room(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.batch((0..1010).map(|number| chat.deliver(json!(number)).step()).collect::<Vec<_>>()).run().unwrap();
    while let Some(delivery) = next(&store) {
        delivery.reject().run().unwrap();
    }
    assert_eq!(chat.purge_deliveries().dry_run(true).run().unwrap(), 1010);
}

fn competing_senders_get_each_delivery_once(db: &Db) {
    let store = db.open();
    for number in 0..60 {
        store.conversation((number % 3).to_string()).deliver(json!(number)).run().unwrap();
    }
    let sent = std::sync::Mutex::new(Vec::new());
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let sender = db.open();
                while sent.lock().unwrap().len() < 60 {
                    let Some(delivery) = sender.next_delivery().wait(seconds(1) / 20).run().unwrap() else { continue };
                    sent.lock().unwrap().push(payload(&delivery).as_u64().unwrap());
                    delivery.ack().run().unwrap();
                }
            });
        }
    });
    let sent = sent.into_inner().unwrap();
    for conversation in 0..3 {
        assert!(
            sent.iter().copied().filter(|number| number % 3 == conversation).eq((conversation..60).step_by(3)),
            "{sent:?}"
        );
    }
}

fn a_late_ack_marks_a_delivery_as_sent(db: &Db) {
    let store = db.open();
    let chat = store.conversation("a");
    let [first, second, third] = [1, 2, 3].map(|number| chat.deliver(json!(number)).run().unwrap());
    let next = || store.next_delivery().run().unwrap();
    next().unwrap().retry().delay(seconds(60)).run().unwrap();
    chat.ack_delivery(&second).run().unwrap();
    assert!(next().is_none(), "the first still waits for its retry");

    let sent = chat.ack_delivery(&first).result(json!({"id": 7})).run().unwrap();
    assert_eq!((sent.state, chat.ack_delivery(&first).run().unwrap()), (DeliveryState::Sent, sent.clone()));
    let held = next().unwrap();
    assert_eq!(held.id(), third);
    held.reject().run().unwrap();
    assert_eq!(chat.ack_delivery(third).run().unwrap().reason, None);
    assert_eq!(chat.outbox().state(DeliveryState::Sent).run().unwrap().items.len(), 3);
    assert_eq!(code(chat.ack_delivery("none").run()), ErrorCode::NotFound);
}
