//! The inbox.

use serde_json::json;
use turnstore::ErrorCode;

use crate::support::*;

on_each_database![
    input_and_drafts_keep_their_original,
    a_send_is_idempotent_for_good,
    input_reaches_the_log_whole,
    input_that_arrives_in_a_turn_is_never_lost,
    a_quiet_line_waits_for_a_turn,
    a_delayed_input_waits_until_it_is_due,
    waiting_input_can_be_removed,
    a_late_cancel_leaves_newer_input,
    a_send_wakes_a_worker_in_any_process,
];

fn a_send_is_idempotent_for_good(db: &Db) {
    let chat = db.open().conversation("c");
    let send = |text| db.open().conversation("c").send(user(text)).id("1").run();
    assert!(!send("a").unwrap().duplicate && send("a").unwrap().duplicate);
    assert_eq!(code(send("other")), ErrorCode::Conflict);
    assert_eq!(chat.info().run().unwrap().revision, 0);
    chat.clear().run().unwrap();
    assert!(send("a").unwrap().duplicate);

    chat.turn().run().unwrap().commit().run().unwrap();
    db.advance(seconds(86_400));
    assert!(send("a").unwrap().duplicate && chat.inbox().run().unwrap().is_empty());
    assert_eq!(chat.entry("1").run().unwrap().message, user("a"));
}

fn input_reaches_the_log_whole(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    let texts: Vec<_> = (0..120).map(|number| format!("line {number}\n\n  kept as typed")).collect();
    for (number, text) in texts.iter().enumerate() {
        let sender = (number > 0).then(|| format!("speaker {number}"));
        chat.send(user(text)).sender(sender).metadata(json!({ "number": number })).run().unwrap();
    }
    let sent = chat.inbox().run().unwrap();
    db.advance(seconds(1));
    let claim = store.next_turn().run().unwrap().unwrap().detach();
    assert_eq!(contents(&claim.inputs), texts);
    assert_eq!(claim.input_entries, chat.entries().run().unwrap());
    for (input, entry) in sent.into_iter().zip(claim.input_entries) {
        assert_eq!((input.id, input.created_at), (entry.id, entry.created_at));
        assert_eq!((input.sender, input.metadata), (entry.sender, entry.metadata));
    }
}

fn input_that_arrives_in_a_turn_is_never_lost(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.send(user("a")).run().unwrap();
    let turn = store.next_turn().run().unwrap().unwrap();
    chat.send(user("b")).run().unwrap();
    assert_eq!(turn.take().run().unwrap()[0].message, user("b"));
    assert!(turn.take().run().unwrap().is_empty());
    chat.send(user("c")).run().unwrap();
    turn.fail().delay(seconds(0)).run().unwrap();

    let retry = store.next_turn().run().unwrap().unwrap();
    assert_eq!(contents(&retry.claim().inputs), ["a", "b"]);
    chat.cancel().run().unwrap();
    let last = store.next_turn().run().unwrap().unwrap();
    assert_eq!(contents(&last.claim().inputs), ["c"]);

    chat.send(user("d")).run().unwrap();
    last.cancel().clear_inbox(true).run().unwrap();
    assert!(last.has_ended() && store.next_turn().run().unwrap().is_none());
    assert_eq!(texts(&chat), ["a", "b", "c"]);
}

fn a_quiet_line_waits_for_a_turn(db: &Db) {
    let store = db.open();
    store.conversation("c").send(user("chatter")).wake(false).run().unwrap();
    assert!(store.next_turn().run().unwrap().is_none());
    store.conversation("c").send(user("@bot")).run().unwrap();
    assert_eq!(contents(&store.next_turn().run().unwrap().unwrap().claim().inputs), ["chatter", "@bot"]);
}

fn a_delayed_input_waits_until_it_is_due(db: &Db) {
    let store = db.open();
    store.conversation("c").send(user("reminder")).delay(seconds(60)).run().unwrap();
    store.conversation("c").send(user("now")).run().unwrap();
    let turn = store.next_turn().run().unwrap().unwrap();
    assert_eq!(contents(&turn.claim().inputs), ["now"]);
    turn.commit().run().unwrap();
    db.advance(seconds(59));
    assert!(store.next_turn().run().unwrap().is_none());
    db.advance(seconds(1));
    assert_eq!(contents(&store.next_turn().run().unwrap().unwrap().claim().inputs), ["reminder"]);
}

fn waiting_input_can_be_removed(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.send(user("quiet")).wake(false).run().unwrap();
    let id = chat.send(user("loud")).run().unwrap().id;
    assert!(chat.remove_input(&id).run().unwrap() && !chat.remove_input(&id).run().unwrap());
    assert!(store.next_turn().run().unwrap().is_none());
    assert_eq!(chat.clear_inbox().run().unwrap(), 1);
    assert_eq!(chat.events().last(1).run().unwrap().items[0].kind, "input.removed");
}

fn a_send_wakes_a_worker_in_any_process(db: &Db) {
    let store = db.open();
    for sender in [store.clone(), db.open()] {
        let mut waiting = store.next_turn().wait(seconds(60)).into_future();
        assert!(futures_util::FutureExt::now_or_never(&mut waiting).is_none());
        sender.conversation("c").send(user("a")).run().unwrap();
        pollster::block_on(waiting).unwrap().unwrap().commit().run().unwrap();
    }
}

fn a_late_cancel_leaves_newer_input(db: &Db) {
    let chat = db.open().conversation("c");
    let ended = chat.turn().run().unwrap();
    ended.commit().run().unwrap();
    let running = chat.turn().run().unwrap();
    chat.send(user("newer")).run().unwrap();

    assert!(chat.cancel().turn(ended.id()).clear_inbox(true).run().unwrap().is_none());
    assert_eq!(chat.inbox().run().unwrap().len(), 1);
    assert!(chat.cancel().turn(running.id()).clear_inbox(true).run().unwrap().is_some());
    assert!(chat.inbox().run().unwrap().is_empty());
}

fn input_and_drafts_keep_their_original(db: &Db) {
    let store = db.open();
    let (chat, original) = (store.conversation("a"), turnstore::Json::from(serde_json::json!({"update_id": 7})));
    chat.send(user("Hi")).original(&original).run().unwrap();
    assert_eq!(chat.inbox().run().unwrap()[0].original.as_ref(), Some(&original));
    let turn = store.next_turn().run().unwrap().unwrap();
    turn.draft("a", assistant("H")).original(&original).run().unwrap();
    turn.draft("a", assistant("Hel")).run().unwrap();
    turn.update("a", assistant("Hello")).run().unwrap();
    let kept: Vec<_> = chat.entries().run().unwrap().into_iter().map(|entry| entry.original).collect();
    assert_eq!(kept, [Some(original.clone()), Some(original)]);
}
