//! A fork that takes many transactions appears whole or not at all.

use std::pin::Pin;

use turnstore::{Conversation, ConversationInfo, ErrorCode, Result, Store};

use crate::support::*;

on_each_database![
    a_large_fork_lets_others_write_and_appears_whole,
    a_large_fork_starts_over_when_its_source_is_edited,
    an_abandoned_fork_leaves_nothing,
];

const COUNT: u64 = 2200;

fn large(store: &Store) -> Conversation {
    let chat = store.conversation("source");
    let ids: Vec<String> = (1..=COUNT).map(|n| format!("m{n}")).collect();
    chat.append(vec![user("hello"); COUNT as usize]).ids(ids).run().unwrap();
    chat.edit("m2000", user("edited")).run().unwrap();
    chat
}

/// The rows of a table in a whole store, whether or not a conversation shows them.
fn rows(store: &Store, table: &str) -> u64 {
    store.copy(":memory:").run().unwrap().rows[table]
}

/// Starts a fork, and stops driving it once it has stored some of its rows.
fn half_made(chat: &Conversation) -> Pin<Box<dyn Future<Output = Result<ConversationInfo>> + Send>> {
    let (mut fork, store) = (chat.fork().id("fork").key("once").into_future(), chat.store());
    while rows(&store, "message_ids") <= COUNT {
        assert!(fork.as_mut().poll(&mut std::task::Context::from_waker(std::task::Waker::noop())).is_pending());
    }
    fork
}

fn a_large_fork_lets_others_write_and_appears_whole(db: &Db) {
    let store = db.open();
    let (chat, copy) = (large(&store), store.conversation("fork"));
    let (before, fork) = (chat.tree().run().unwrap(), half_made(&chat));
    chat.append(user("meanwhile")).run().unwrap();
    assert_eq!((code(copy.info().run()), code(copy.entry("m1").run())), (ErrorCode::NotFound, ErrorCode::NotFound));
    assert!(copy.messages().run().unwrap().is_empty() && copy.tree().run().unwrap().is_empty());
    assert_eq!(store.verify().run().unwrap().damage, []);

    let info = pollster::block_on(fork).unwrap();
    assert_eq!((info.message_count, copy.tree().run().unwrap()), (2000, before));
    assert_eq!(chat.fork().id("fork").key("once").run().unwrap(), info);
    assert_eq!(copy.switch("m2000").run().unwrap().last_id.unwrap(), "m2200");
    assert_eq!(store.verify().run().unwrap().damage, []);
}

fn a_large_fork_starts_over_when_its_source_is_edited(db: &Db) {
    let store = db.open();
    let chat = large(&store);
    let fork = half_made(&chat);
    chat.update("m1", user("changed")).run().unwrap();
    pollster::block_on(fork).unwrap();
    assert_eq!(store.conversation("fork").tree().run().unwrap(), chat.tree().run().unwrap());
}

fn an_abandoned_fork_leaves_nothing(db: &Db) {
    let store = db.open();
    let chat = large(&store);
    drop(half_made(&chat));
    db.advance(seconds(2 * 3600));
    store.prune().run().unwrap();
    assert_eq!(rows(&store, "message_ids"), COUNT);

    let fork = half_made(&chat);
    assert_eq!(store.conversation("fork").append(user("mine")).run().unwrap().seqs, [1]);
    assert_eq!(code(pollster::block_on(fork)), ErrorCode::Conflict);
    assert_eq!(texts(&store.conversation("fork")), ["mine"]);
    store.conversation("fork").delete().run().unwrap();

    drop(half_made(&chat));
    chat.delete().run().unwrap();
    assert_eq!((rows(&store, "messages"), rows(&store, "message_ids")), (0, 0));
    assert_eq!(store.verify().run().unwrap().damage, []);
}
