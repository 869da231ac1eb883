//! Who gets a turn next: after a caller has crashed, among callers, and among namespaces.

use std::task::{Context, Waker};

use serde_json::json;
use turnstore::{Conversation, ErrorCode, IfBusy, Pending, Profile, Turn, TurnState};

use crate::support::*;

on_each_database![
    a_crashed_caller_frees_its_chat_within_half_a_minute,
    a_detached_or_chosen_lease_keeps_its_length,
    callers_go_in_their_order_across_processes,
    a_caller_that_has_gone_holds_nobody_up,
    one_namespaces_backlog_starves_no_other,
    an_error_that_no_retry_mends_is_not_retried,
];

fn try_turn(chat: &Conversation) -> turnstore::Result<Turn> {
    chat.turn().if_busy(IfBusy::Refuse).run()
}

fn a_crashed_caller_frees_its_chat_within_half_a_minute(db: &Db) {
    let (crashed, chat) = (db.open(), db.open().conversation("c"));
    // Nothing renews or ends it from here on.
    std::mem::forget(crashed.conversation("c").turn().input(user("Hi")).run().unwrap());
    crashed.close().unwrap();
    db.advance(seconds(20));
    assert_eq!(code(try_turn(&chat)), ErrorCode::Busy);
    db.advance(seconds(9));
    try_turn(&chat).unwrap().commit().run().unwrap();
}

fn a_detached_or_chosen_lease_keeps_its_length(db: &Db) {
    let (first, store) = (db.open(), db.open());
    let detached = first.conversation("detached").turn().run().unwrap().detach();
    std::mem::forget(first.conversation("chosen").turn().lease(seconds(300)).run().unwrap());
    first.close().unwrap();
    db.advance(seconds(299));
    assert_eq!(code(try_turn(&store.conversation("chosen"))), ErrorCode::Busy);
    let turn = store.conversation("detached").attach_turn(detached.id, detached.token);
    assert_eq!(turn.renew().run().unwrap().millis() - detached.lease_until.millis(), (299 + 300 - 25) * 1000);
}

/// Begins to wait in a store of its own, and stops looking once it stands in the line.
fn stand_in_line(db: &Db, text: &str) -> Pending<Turn> {
    let store = db.open();
    let length = || {
        let copy = tempfile::tempdir().unwrap();
        store.copy(copy.path().join("copy.db").to_str().unwrap()).run().unwrap().rows["turn_waiters"]
    };
    let (before, mut waiting) = (length(), store.conversation("c").turn().input(user(text)).into_future());
    while length() == before {
        assert!(waiting.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending());
    }
    waiting
}

fn callers_go_in_their_order_across_processes(db: &Db) {
    let chat = db.open().conversation("c");
    let holder = chat.turn().run().unwrap();
    let line = ["1", "2", "3"].map(|text| stand_in_line(db, text));
    holder.commit().run().unwrap();
    assert_eq!(code(try_turn(&chat)), ErrorCode::Busy);
    std::thread::scope(|threads| {
        for waiting in line.into_iter().rev() {
            threads.spawn(|| pollster::block_on(waiting).unwrap().commit().run().unwrap());
        }
        chat.turn().input(user("4")).run().unwrap().commit().run().unwrap();
    });
    assert_eq!(texts(&chat), ["1", "2", "3", "4"]);
}

fn a_caller_that_has_gone_holds_nobody_up(db: &Db) {
    let chat = db.open().conversation("c");
    let holder = chat.turn().run().unwrap();
    assert_eq!(code(chat.turn().wait(std::time::Duration::from_millis(1)).run()), ErrorCode::Busy);
    drop(stand_in_line(db, "cancelled"));
    holder.commit().run().unwrap();

    let holder = chat.turn().wait(seconds(60)).run().unwrap();
    let _frozen = stand_in_line(db, "frozen");
    holder.commit().run().unwrap();
    db.advance(seconds(5));
    try_turn(&chat).unwrap().commit().run().unwrap();
}

fn one_namespaces_backlog_starves_no_other(db: &Db) {
    let store = db.open();
    for (namespace, count) in [("big", 6), ("also big", 6), ("small", 1)] {
        for number in 0..count {
            let chat = store.namespace(namespace).conversation(number.to_string());
            chat.send(user("Hi")).run().unwrap();
            chat.deliver(json!("Hi")).run().unwrap();
        }
    }
    store.namespace("not yet").conversation("c").send(user("Hi")).delay(seconds(60)).run().unwrap();
    for expected in ["big 0", "small 0", "also big 0", "big 1", "also big 1", "big 2"] {
        let turn = store.next_turn().all_namespaces(true).run().unwrap().unwrap().detach();
        assert_eq!(format!("{} {}", turn.namespace, turn.conversation_id), expected);
        let delivery = store.next_delivery().all_namespaces(true).channel("default").run().unwrap().unwrap().detach();
        assert_eq!(format!("{} {}", delivery.namespace, delivery.conversation_id), expected);
    }
}

fn an_error_that_no_retry_mends_is_not_retried(db: &Db) {
    let store = db.open();
    let refused_turn = |id: &str| {
        let chat = store.conversation(id);
        chat.pin("system", "word ".repeat(1000).as_str()).run().unwrap();
        chat.send(user("Hi")).run().unwrap();
        let turn = store.next_turn().run().unwrap().unwrap();
        let error = turn.context(Profile::Anthropic).budget(100).run().unwrap_err();
        assert_eq!(error.code(), ErrorCode::OverBudget);
        (turn, format!("Error: {error}"))
    };
    let (turn, error) = refused_turn("failed with it");
    assert_eq!(turn.fail().error(error).run().unwrap().state, TurnState::Dead);
    let (turn, error) = refused_turn("asked for a retry");
    assert_eq!(turn.fail().error(error).retry(true).run().unwrap().state, TurnState::Waiting);
    let (turn, _) = refused_turn("failed with another");
    assert_eq!(turn.fail().error("the model is down").run().unwrap().state, TurnState::Waiting);

    let (dropped, (mended, _)) = (refused_turn("dropped"), refused_turn("mended"));
    mended.context(Profile::Anthropic).run().unwrap();
    drop((dropped, mended));
    store.close().unwrap();
    let dead = db.open().turns().state(TurnState::Dead).run().unwrap().items;
    let mut dead: Vec<_> = dead.iter().map(|turn| turn.conversation_id.as_str()).collect();
    dead.sort_unstable();
    assert_eq!(dead, ["dropped", "failed with it"]);
}
