//! Users' servers are a network away, so round trips are counted.

use turnstore::{Conversation, ErrorCode, Options, Profile};

use super::cluster::{SHARED, Schema};
use super::proxy::Proxy;
use crate::support::*;

/// Checks the round trips that a caller waits for, directly and through the pooler.
#[track_caller]
fn assert_round_trips(expected: usize, work: impl Fn(&Conversation, usize)) {
    for url in SHARED.urls() {
        let proxy = Proxy::before(url);
        let chat = Schema::new().open(&proxy.url).conversation("c");
        let exchange = |n| [user(&format!("Question {n}.")), call("a"), result("a", "shipped"), assistant("Done.")];
        chat.append((0..100).flat_map(exchange).collect::<Vec<_>>()).run().unwrap();
        let once = |round| {
            proxy.requests();
            work(&chat, round);
            proxy.requests().into_iter().filter(|request| request != "ROLLBACK").collect::<Vec<_>>()
        };
        // New connections and the numbering of events come now and then, and only add.
        let fewest = (0..8).map(once).min_by_key(Vec::len).unwrap();
        assert_eq!(fewest.len(), expected, "{fewest:#?}");
    }
}

#[test]
fn an_append_takes_two() {
    assert_round_trips(2, |chat, _| drop(chat.append(user("hello")).run().unwrap()));
    assert_round_trips(2, |chat, n| drop(chat.append(vec![user("hello"); 50]).key(n.to_string()).run().unwrap()));
}

#[test]
fn an_append_with_ids_or_to_a_new_conversation_takes_three() {
    let with_ids = |chat: &Conversation, n: usize| {
        chat.append(vec![user("a"), user("b")]).ids(vec![format!("a{n}"), format!("b{n}")]).run().unwrap();
    };
    assert_round_trips(3, with_ids);
    assert_round_trips(3, |chat, n| with_ids(&chat.store().conversation(n.to_string()), n));
}

#[test]
fn a_context_takes_two() {
    assert_round_trips(2, |chat, _| drop(chat.context(Profile::Anthropic).run().unwrap()));
    assert_round_trips(2, |chat, _| {
        let context = chat.context(Profile::Anthropic).budget(2000u64).run().unwrap();
        assert!(!context.request.as_str().contains("Question 1."));
    });
}

#[test]
fn a_reply_that_spends_a_note_takes_three() {
    let (note, context, reply) = (2, 2, 3);
    assert_round_trips(note + context + reply, |chat, _| {
        chat.note("Hurry.").run().unwrap();
        let receipt = chat.context(Profile::OpenaiChat).run().unwrap().receipt;
        chat.append(vec![assistant("One."), assistant("Two."), assistant("Three.")]).receipt(receipt).run().unwrap();
    });
}

#[test]
fn a_read_takes_one() {
    assert_round_trips(1, |chat, _| drop(chat.messages().run().unwrap()));
    assert_round_trips(1, |chat, _| drop(chat.info().run().unwrap()));
}

#[test]
fn nobody_waits_for_the_end_of_a_snapshot() {
    let (schema, proxy) = (Schema::new(), Proxy::before(&SHARED.url));
    let store = schema.open_with(&proxy.url, Options::default().timeout(seconds(86_400)));
    let held = proxy.hold("ROLLBACK");
    store.list().run().unwrap();
    held.await_arrival();
}

/// Otherwise the server would hear nothing for long, and end the transaction as a frozen process's.
#[test]
fn a_long_write_goes_in_parts_and_stays_all_or_nothing() {
    const COUNT: u64 = 10_500;
    for url in SHARED.urls() {
        let proxy = Proxy::before(url);
        let chat = Schema::new().open(&proxy.url).conversation("c");
        chat.append(user("first")).run().unwrap();
        let ids: Vec<String> = (0..COUNT).map(|n| format!("m{n}")).collect();
        let append = || chat.append(vec![user("hello"); COUNT as usize]).ids(ids.clone());

        let stale = chat.pop().expect(0u64).step();
        assert_eq!(code(chat.batch(vec![append().step(), stale]).run()), ErrorCode::Conflict);
        assert_eq!(chat.messages().run().unwrap().len(), 1);

        proxy.requests();
        assert_eq!(append().run().unwrap().added, COUNT);
        // The lock, two parts of the ids' lookups, and three of the rows of messages and ids.
        assert!(proxy.requests().len() >= 6);
        let repeat = append().run().unwrap();
        assert_eq!((repeat.added, repeat.seqs), (0, (2..COUNT + 2).collect()));
    }
}
