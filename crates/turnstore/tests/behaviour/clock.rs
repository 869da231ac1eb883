//! A clock that is set back, and the order of work with and without a delay.

use serde_json::json;

use crate::support::*;

on_each_database!(a_clock_that_steps_back_stalls_no_work_without_a_delay, work_that_has_come_due_keeps_its_place);

fn a_clock_that_steps_back_stalls_no_work_without_a_delay(db: &Db) {
    let (store, chats) = (db.open(), ["released", "resumed", "retried", "sent"]);
    db.advance(seconds(7200));
    let turns = chats[..3].iter().map(|id| {
        store.conversation(*id).send(user("Hi")).run().unwrap();
        store.next_turn().run().unwrap().unwrap()
    });
    let [released, resumed, retried] = turns.collect::<Vec<_>>().try_into().unwrap();
    released.release().run().unwrap();
    resumed.suspend().run().unwrap();
    store.conversation("resumed").resume().run().unwrap();
    retried.fail().delay(seconds(0)).run().unwrap();
    store.conversation("sent").send(user("Hi")).run().unwrap();
    store.conversation("delayed").send(user("Hi")).delay(seconds(60)).run().unwrap();
    let deliver = |text| store.conversation("sent").deliver(json!(text)).run().unwrap();
    let mut deliveries = vec![deliver("first"), deliver("second")];

    db.step_back(seconds(7200));
    deliveries.push(deliver("third"));
    for id in chats {
        let turn = store.next_turn().run().unwrap().unwrap();
        assert_eq!(turn.claim().conversation_id, id);
        turn.commit().run().unwrap();
    }
    assert!(store.next_turn().run().unwrap().is_none());
    for id in deliveries {
        let delivery = store.next_delivery().run().unwrap().unwrap();
        assert_eq!(delivery.claim().id, id);
        delivery.ack().run().unwrap();
    }
    assert_eq!(store.verify().run().unwrap().damage, []);
}

fn work_that_has_come_due_keeps_its_place(db: &Db) {
    let store = db.open();
    store.conversation("second").send(user("Hi")).delay(seconds(15)).run().unwrap();
    for id in ["first", "third"] {
        db.advance(seconds(10));
        store.conversation(id).send(user("Hi")).run().unwrap();
    }
    for id in ["first", "second", "third"] {
        let turn = store.next_turn().run().unwrap().unwrap();
        assert_eq!(turn.claim().conversation_id, id);
        turn.commit().run().unwrap();
    }
}
