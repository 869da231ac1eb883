//! What a handle assumes where a call does not say, and how a block ends its lease.

use serde_json::json;
use turnstore::{Defaults, DeliveryState, ErrorCode, ExtractiveSummarizer, Format, Profile, Status, TurnState};

use crate::support::*;

on_each_database![
    new_messages_take_the_handles_format,
    a_handle_can_reopen_on_a_write,
    a_handle_can_have_its_own_summarizer,
    a_block_ends_its_lease_by_one_rule,
];

fn new_messages_take_the_handles_format(db: &Db) {
    let store = db.open_with(db.options().format(Format::Gemini));
    let chat = store.conversation("a").using(Defaults::default().format(Format::Anthropic));
    let first = chat.append(user("1")).format(Format::OpenaiChat).run().unwrap().ids.remove(0);
    chat.update(first, user("1, again")).run().unwrap();
    chat.append(user("2")).run().unwrap();
    chat.batch(vec![chat.upsert(user("3")).ids(["3"]).step()]).run().unwrap();
    chat.draft("4", assistant("4")).run().unwrap();
    chat.send(user("5")).run().unwrap();
    let turn = chat.turn().input(user("6")).run().unwrap();
    turn.append(assistant("7")).run().unwrap();
    turn.commit().run().unwrap();
    chat.store().conversation("a").send(json!({"role": "user", "parts": [{"text": "8"}]})).run().unwrap();
    let turn = store.next_turn().run().unwrap().unwrap();
    turn.append(json!({"role": "model", "parts": [{"text": "9"}]})).run().unwrap();

    let formats: Vec<_> = chat.entries().run().unwrap().iter().map(|entry| entry.format).collect();
    assert_eq!(formats, [&[Format::OpenaiChat][..], &[Format::Anthropic; 6], &[Format::Gemini; 2]].concat());
    let through_turn = turn.using(Defaults::default().format(Format::Anthropic));
    turn.commit().run().unwrap();
    assert_eq!(code(through_turn.append(user("late")).run()), ErrorCode::LeaseLost);
}

fn a_handle_can_reopen_on_a_write(db: &Db) {
    let chat = db.open().conversation("a");
    let reopening = chat.using(Defaults::default().reopen(true));
    chat.append(user("Hi")).ids(["hi"]).run().unwrap();
    chat.conclude().run().unwrap();
    assert_eq!(code(chat.append(user("More")).run()), ErrorCode::Ended);

    reopening.append(user("Hi")).ids(["hi"]).run().unwrap();
    let refused = vec![chat.append(user("More")).step(), chat.update("missing", user("?")).step()];
    assert_eq!(code(reopening.batch(refused).run()), ErrorCode::NotFound);
    assert_eq!(chat.info().run().unwrap().status, Status::Concluded);

    reopening.append(user("More")).run().unwrap();
    assert_eq!((chat.info().run().unwrap().status, texts(&chat).len()), (Status::Active, 2));
}

fn a_handle_can_have_its_own_summarizer(db: &Db) {
    let store = db.open();
    for id in ["plain", "summed"] {
        store.conversation(id).append(user("Where is my order?")).run().unwrap();
    }
    let summing = store.conversation("summed").using(Defaults::default().summarizer(ExtractiveSummarizer::new()));
    let summary = summing.conclude().run().unwrap().summary.unwrap().text;
    assert_eq!(store.conversation("plain").conclude().run().unwrap().summary, None);

    let listed = |wanted: bool| {
        let page = store.list().summaries(wanted).run().unwrap();
        page.items.into_iter().filter_map(|info| Some((info.id, info.summary?))).collect::<Vec<_>>()
    };
    assert_eq!((listed(true), listed(false)), (vec![("summed".to_owned(), summary)], vec![]));
    summing.reopen().run().unwrap();
    assert_eq!(listed(true), []);
}

fn a_block_ends_its_lease_by_one_rule(db: &Db) {
    let store = db.open();
    let begin = |id: &str| {
        store.conversation(id).send(user("Where is my order, and when will it come?")).run().unwrap();
        store.next_turn().run().unwrap().unwrap()
    };
    let state = |id: &str| store.conversation(id).turns().run().unwrap().items.remove(0).state;

    let turn = begin("done");
    turn.deliver(json!("Hello")).run().unwrap();
    turn.end().run().unwrap();
    turn.end().error("after the end").run().unwrap();
    begin("failed").end().error("no network").run().unwrap();
    let turn = begin("hopeless");
    let error = turn.context(Profile::Anthropic).budget(1).run().unwrap_err();
    turn.end().error(error.to_string()).run().unwrap();
    let turn = begin("refused");
    turn.set_state("cart", json!(1)).expect(0).run().unwrap();
    store.conversation("refused").set_state("cart", json!(2)).run().unwrap();
    assert_eq!(code(turn.end().run()), ErrorCode::Conflict);
    let states = ["done", "failed", "hopeless", "refused"].map(state);
    assert_eq!(states, [TurnState::Done, TurnState::Waiting, TurnState::Dead, TurnState::Waiting]);

    begin("interrupted").end().interrupted(true).run().unwrap();
    let again = store.next_turn().run().unwrap().unwrap();
    assert_eq!((again.claim().conversation_id.as_str(), again.claim().attempt), ("interrupted", 1));

    store.next_delivery().run().unwrap().unwrap().end().error("no network").run().unwrap();
    db.advance(seconds(2));
    store.next_delivery().run().unwrap().unwrap().end().run().unwrap();
    let sent = store.outbox().run().unwrap().items.remove(0);
    assert_eq!((sent.state, sent.attempt), (DeliveryState::Sent, 2));
}
