//! A server or a network that fails. Nothing acknowledged is lost, nothing is applied twice, and nothing hangs.

use std::net::TcpListener;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;

use turnstore::{Conversation, ErrorCode, Options, Store};

use super::cluster::{Cluster, SHARED, Schema, eventually};
use super::proxy::{APPEND, Fault, Proxy};
use crate::support::*;

/// Appends 0, 1, 2 and so on, each until it is acknowledged.
fn count_up(chat: &Conversation, acknowledged: &AtomicUsize, stop: &AtomicBool) {
    let mut count = 0;
    while !stop.load(SeqCst) {
        match chat.append(user(&count.to_string())).key(count.to_string()).run() {
            Ok(_) => count = acknowledged.fetch_add(1, SeqCst) + 1,
            Err(error) => assert_eq!(error.code(), ErrorCode::Unavailable, "{error}"),
        }
    }
}

/// Stops the writers when the test fails, too.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, SeqCst);
    }
}

/// Repeats a step that should succeed, since on a busy machine it can miss a test's short timeout too.
#[track_caller]
fn patiently<T>(mut step: impl FnMut() -> turnstore::Result<T>) -> T {
    let mut outcome = None;
    eventually(|| !outcome.insert(step()).as_ref().is_err_and(|error| error.code() == ErrorCode::Unavailable));
    outcome.unwrap().unwrap()
}

/// Opens a store that exists, with a short timeout.
fn hasty(schema: &Schema, server: &str, timeout: u64, pool_size: usize) -> Conversation {
    let options = Options::default().timeout(seconds(timeout)).pool_size(pool_size);
    patiently(|| Store::open_with(schema.url(server), options.clone())).conversation("c")
}

#[test]
fn a_server_that_is_killed_under_load_loses_nothing() {
    let (cluster, schema) = (Cluster::start(), Schema::new());
    let stores = cluster.urls().map(|url| schema.open(url));
    let chats: Vec<_> = (0..8).map(|n| (stores[n % 2].conversation(n.to_string()), AtomicUsize::new(0))).collect();
    let stop = AtomicBool::new(false);
    let all_get_further = || {
        let goals: Vec<_> = chats.iter().map(|(_, count)| count.load(SeqCst) + 5).collect();
        eventually(|| chats.iter().zip(&goals).all(|((_, count), goal)| count.load(SeqCst) >= *goal));
    };
    thread::scope(|scope| {
        let _stop = SetOnDrop(&stop);
        for (chat, count) in &chats {
            scope.spawn(|| count_up(chat, count, &stop));
        }
        for _ in 0..2 {
            all_get_further();
            cluster.kill();
            cluster.restart();
        }
        all_get_further();
    });

    for (chat, count) in &chats {
        let expected: Vec<_> = (0..count.load(SeqCst)).map(|number| number.to_string()).collect();
        assert_eq!(texts(chat), expected);
        let events = chat.events().limit(1_000_000usize).run().unwrap().items;
        assert_eq!(events.iter().filter(|event| event.kind == "messages.appended").count(), expected.len());
    }
}

#[test]
fn a_cut_at_the_commit_is_unavailable_and_a_retry_with_the_key_applies_once() {
    for url in SHARED.urls() {
        for (fault, stored) in [(Fault::CutBefore, 1), (Fault::CutAfter, 2)] {
            let proxy = Proxy::before(url);
            let chat = Schema::new().open(&proxy.url).conversation("c");
            chat.append(user("first")).run().unwrap();

            proxy.arm(APPEND, fault);
            assert_eq!(code(chat.append(user("second")).key("k").run()), ErrorCode::Unavailable);
            assert_eq!(texts(&chat).len(), stored);
            assert_eq!(chat.append(user("second")).key("k").run().unwrap().seqs, [2]);
            assert_eq!(texts(&chat), ["first", "second"]);
        }
    }
}

#[test]
fn a_cut_before_the_commit_is_not_noticed() {
    for url in SHARED.urls() {
        let proxy = Proxy::before(url);
        let chat = Schema::new().open(&proxy.url).conversation("c");
        proxy.arm("FOR UPDATE", Fault::CutAfter);
        chat.append(user("once")).run().unwrap();
        assert!(proxy.has_fired());
        proxy.arm(".messages WHERE", Fault::CutBefore);
        assert_eq!(texts(&chat), ["once"]);
        assert!(proxy.has_fired());
    }
}

#[test]
fn connections_that_died_in_the_pool_are_replaced() {
    let schema = Schema::new();
    let chat = schema.open(&SHARED.url).conversation("c");
    let end = "SELECT bool_and(pg_terminate_backend(pid, 10000)) FROM pg_stat_activity WHERE application_name";
    assert_eq!(SHARED.session().run(&format!("{end} = '{}'", schema.0)), "t");
    chat.append(user("hello")).run().unwrap();
    assert_eq!(texts(&chat), ["hello"]);
}

#[test]
fn a_connection_that_goes_silent_times_out_and_is_replaced() {
    let (schema, proxy) = (Schema::new(), Proxy::before(&SHARED.url));
    let direct = schema.open(&SHARED.url).conversation("c");
    let chat = hasty(&schema, &proxy.url, 2, 1);
    let _never_released = proxy.hold("FOR UPDATE");
    let error = chat.append(user("lost")).run().unwrap_err();
    assert_eq!(error.code(), ErrorCode::Unavailable);
    assert!(error.message().contains("no answer"), "{error}");
    patiently(|| chat.append(user("kept")).key("k").run());
    assert_eq!(texts(&direct), ["kept"]);
}

#[test]
fn a_host_that_never_answers_is_given_up_or_passed_over() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let silent = listener.local_addr().unwrap();
    let error = Store::open_with(format!("postgres://a:b@{silent}/c"), Options::default().timeout(seconds(1)));
    assert!(error.unwrap_err().message().contains("no answer"));

    let both = SHARED.url.replace('@', &format!("@{silent},")) + "?connect_timeout=2";
    let url = Schema::new().url(&both);
    patiently(|| Store::open(&url)?.list().run());
}

#[test]
fn a_frozen_writer_loses_its_lock() {
    for url in SHARED.urls() {
        let (schema, proxy) = (Schema::new(), Proxy::before(url));
        let other = schema.open(url).conversation("c");
        other.append(user("first")).run().unwrap();
        let frozen = hasty(&schema, &proxy.url, 3, 1);
        let held = proxy.hold(APPEND);
        thread::scope(|scope| {
            let late = scope.spawn(|| frozen.append(user("frozen")).run());
            held.await_arrival();
            other.append(user("second")).run().unwrap();
            drop(held);
            assert_eq!(code(late.join().unwrap()), ErrorCode::Unavailable);
        });
        assert_eq!(texts(&other), ["first", "second"]);
    }
}

#[test]
fn an_exhausted_pool_refuses_in_time_and_recovers() {
    let (schema, mut other) = (Schema::new(), SHARED.session());
    let direct = schema.open(&SHARED.url).conversation("c");
    direct.append(user("first")).run().unwrap();
    let chat = hasty(&schema, &SHARED.url, 2, 2);
    other.run(&format!("BEGIN; SELECT FROM {}.conversations FOR UPDATE", schema.0));

    // A server that is a second late with its lock timeout counts as silent, so one round may lack a cause.
    let mut unseen = vec!["lock timeout", "none of the pool's 2 connections"];
    eventually(|| {
        let errors: Vec<_> = thread::scope(|scope| {
            let writers: Vec<_> = (0..12).map(|_| scope.spawn(|| chat.append(user("refused")).run())).collect();
            writers.into_iter().map(|writer| writer.join().unwrap().unwrap_err()).collect()
        });
        assert!(errors.iter().all(|error| error.code() == ErrorCode::Unavailable), "{errors:?}");
        unseen.retain(|cause| !errors.iter().any(|error| error.message().contains(cause)));
        unseen.is_empty()
    });

    other.run("ROLLBACK");
    patiently(|| chat.append(user("second")).key("k").run());
    assert_eq!(texts(&direct), ["first", "second"]);
}
