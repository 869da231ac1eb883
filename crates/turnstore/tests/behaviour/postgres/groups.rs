//! Appends that arrive together share a transaction, and each behaves as if it were alone.

use std::task::{Context, Waker};

use futures_util::future::join_all;
use turnstore::operations::Append;
use turnstore::{Appended, Call, Conversation, ErrorCode, Options, Pending, Result, Store};

use super::cluster::{SHARED, Schema};
use super::proxy::{APPEND, Fault, Proxy};
use crate::support::*;

/// A store with one connection, and four conversations of one message.
struct Crowd {
    schema: Schema,
    proxy: Proxy,
    store: Store,
    chats: [Conversation; 4],
}

impl Crowd {
    fn new(url: &str) -> Self {
        let (schema, proxy) = (Schema::new(), Proxy::before(url));
        let (setup, ids) = (schema.open(url), ["a", "b", "c", "d"]);
        ids.iter().for_each(|id| drop(setup.conversation(*id).append(user("first")).ids(vec!["1".to_owned()]).run()));
        let store = schema.open_with(&proxy.url, Options::default().pool_size(1));
        Self { schema, proxy, chats: ids.map(|id| store.conversation(id)), store }
    }

    /// Starts the appends while the connection is busy, so that they make one group.
    fn start(&self, appends: Vec<Call<Append>>, fault: Option<Fault>) -> Vec<Pending<Appended>> {
        fn begin<T>(mut call: Pending<T>) -> Pending<T> {
            assert!(call.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending());
            call
        }
        let held = self.proxy.hold("ORDER BY updated");
        std::thread::spawn({
            let store = self.store.clone();
            move || store.list().run()
        });
        held.await_arrival();
        fault.into_iter().for_each(|fault| self.proxy.arm(APPEND, fault));
        self.proxy.requests();
        appends.into_iter().map(|append| begin(append.into_future())).collect()
    }

    fn run(&self, appends: Vec<Call<Append>>, fault: Option<Fault>) -> Vec<Result<Appended>> {
        pollster::block_on(join_all(self.start(appends, fault)))
    }

    fn lengths(&self) -> [usize; 4] {
        self.chats.each_ref().map(|chat| texts(chat).len())
    }
}

fn codes(outcomes: &[Result<Appended>]) -> Vec<Option<ErrorCode>> {
    outcomes.iter().map(|outcome| outcome.as_ref().err().map(|error| error.code())).collect()
}

#[test]
fn a_group_takes_the_round_trips_of_one_append() {
    for url in SHARED.urls() {
        let crowd = Crowd::new(url);
        let appends = crowd.chats.iter().map(|chat| chat.append(user(chat.id())).ids(vec!["2".to_owned()]).key("k"));
        assert_eq!(codes(&crowd.run(appends.collect(), None)), [None; 4]);
        let requests = crowd.proxy.requests();
        for part in ["SKIP LOCKED", ".message_ids WHERE", APPEND] {
            let counts = requests.iter().map(|request| request.matches(part).count()).filter(|count| *count > 0);
            assert_eq!(counts.collect::<Vec<_>>(), [4], "{part}");
        }
        crowd.chats.iter().for_each(|chat| assert_eq!(texts(chat), ["first", chat.id()]));
    }
}

#[test]
fn a_refused_member_changes_nothing_and_fails_nobody() {
    for url in SHARED.urls() {
        let crowd = Crowd::new(url);
        let [a, b, c, d] = &crowd.chats;
        let appends = vec![
            // Its first message is written before its second is refused.
            a.append(vec![user("new"), user("other")]).ids(vec!["2".to_owned(), "1".to_owned()]),
            b.append(user("second")),
            c.append(user("stale")).expect(7u64),
            d.append(user("second")).expect(1u64),
            d.append(user("rival")).expect(1u64),
            crowd.store.conversation("new").append(user("first")),
        ];
        let conflict = Some(ErrorCode::Conflict);
        assert_eq!(codes(&crowd.run(appends, None)), [conflict, None, conflict, None, conflict, None]);
        assert_eq!(crowd.lengths(), [1, 2, 1, 2]);
        assert_eq!(texts(&crowd.store.conversation("new")), ["first"]);
    }
}

#[test]
fn a_member_that_the_server_refuses_fails_alone() {
    let crowd = Crowd::new(&SHARED.url);
    SHARED.session().run(&format!("ALTER TABLE {}.messages ADD CHECK (role <> 'assistant')", crowd.schema.0));
    let [a, b, c, _] = &crowd.chats;
    let outcomes = crowd.run(vec![a.append(user("x")), b.append(assistant("x")), c.append(user("x"))], None);
    assert_eq!(codes(&outcomes), [None, Some(ErrorCode::Unavailable), None]);
    assert_eq!(crowd.lengths(), [2, 1, 2, 1]);
}

#[test]
fn a_locked_conversation_holds_up_no_other_member() {
    let (crowd, mut other) = (Crowd::new(&SHARED.url), SHARED.session());
    other.run(&format!("BEGIN; SELECT FROM {}.conversations WHERE id = 'a' FOR UPDATE", crowd.schema.0));
    let mut appends = crowd.start(crowd.chats.iter().map(|chat| chat.append(user("second"))).collect(), None);
    assert_eq!(codes(&pollster::block_on(join_all(appends.drain(1..)))), [None; 3]);
    other.run("ROLLBACK");
    assert_eq!(codes(&pollster::block_on(join_all(appends))), [None]);
    assert_eq!(crowd.lengths(), [2; 4]);
}

#[test]
fn a_group_whose_commit_is_in_doubt_does_not_run_again() {
    let crowd = Crowd::new(&SHARED.url);
    let appends = crowd.chats.iter().map(|chat| chat.append(user("second"))).collect();
    assert_eq!(codes(&crowd.run(appends, Some(Fault::CutAfter))), [Some(ErrorCode::Unavailable); 4]);
    assert_eq!(crowd.lengths(), [2; 4]);
}
