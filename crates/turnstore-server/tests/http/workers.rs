//! Turns and deliveries over HTTP, where the client keeps the lease.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use serde_json::{Value, json};
use turnstore::{Options, Store, Time};
use turnstore_server::Config;

use crate::support::{Reply, Site, assistant, user};

/// The request line for an operation on a claimed turn or delivery.
fn on(kind: &str, claim: &Value, operation: &str) -> String {
    format!("POST /v1/conversations/a/{kind}/{}/{operation}?token={}", claim["id"].as_str().unwrap(), claim["token"])
}

fn fence(claim: &Value) -> String {
    format!("{}:{}", claim["id"].as_str().unwrap(), claim["token"])
}

#[test]
fn two_servers_share_a_sqlite_file() {
    let folder = tempfile::tempdir().unwrap();
    a_turn_goes_through_two_servers(folder.path().join("store.db").to_str().unwrap(), Options::default());
}

#[test]
fn two_servers_share_postgres() {
    let url = std::env::var("TURNSTORE_TEST_POSTGRES").expect("TURNSTORE_TEST_POSTGRES: use scripts/with-postgres");
    a_turn_goes_through_two_servers(&url, Options::default().schema(format!("test_{:x}", fastrand::u64(..))));
}

fn a_turn_goes_through_two_servers(location: &str, options: Options) {
    let [one, two] =
        [(); 2].map(|()| Site::on(Store::open_with(location, options.clone()).unwrap(), Config::default()));
    let key = one.store.create_key().run().unwrap().secret;
    let mut stream = two.request("GET /v1/conversations/a/events/stream").key(key.as_str()).send();
    let poll = two.request("POST /v1/turns/next?wait=20").key(key.as_str()).begin();

    one.request("POST /v1/conversations/a/inbox").body(json!({"message": user("Hi")})).ok();
    let turn = Reply::read(poll).json();
    assert_eq!(turn["inputs"], json!([user("Hi")]));

    let through = |site: &Site, line| site.request(line).header("Turnstore-Turn", fence(&turn));
    through(&one, "POST /v1/conversations/a/messages").body(assistant("Hello")).ok();
    through(&two, "POST /v1/conversations/a/deliveries").body(json!({"payload": "Hello"})).ok();
    assert_eq!(one.request("POST /v1/deliveries/next").ok(), Value::Null);
    one.request(&on("turns", &turn, "commit")).ok();
    through(&two, "POST /v1/conversations/a/messages").body(assistant("late")).send().problem(409, "lease_lost");

    let delivery = two.request("POST /v1/deliveries/next").ok();
    assert_eq!(delivery["payload"], "Hello");
    one.request(&on("deliveries", &delivery, "ack")).body(json!({"result": 7})).ok();
    assert_eq!(stream.event("delivery.sent")["data"]["id"], delivery["id"]);
    assert_eq!(two.request("GET /v1/conversations/a/messages").ok(), json!([user("Hi"), assistant("Hello")]));
}

#[test]
fn a_lease_lasts_as_long_as_its_client_renews_it() {
    let seconds = Arc::new(AtomicI64::new(1_900_000_000));
    let clock = seconds.clone();
    let options = Options::default().clock(move || Time::from_millis(clock.load(Ordering::SeqCst) * 1000));
    let site = Site::on(Store::open_with(":memory:", options).unwrap(), Config::default());
    site.store.conversation("a").send(user("Hi")).run().unwrap();
    let claim = || site.request("POST /v1/turns/next?lease=10").ok();

    let first = claim();
    seconds.fetch_add(8, Ordering::SeqCst);
    site.request(&on("turns", &first, "renew")).ok();
    seconds.fetch_add(8, Ordering::SeqCst);
    assert_eq!(claim(), Value::Null);

    seconds.fetch_add(8, Ordering::SeqCst);
    assert_eq!(claim()["attempt"], 2);
    site.request(&on("turns", &first, "commit")).send().problem(409, "lease_lost");
}

#[test]
fn a_client_that_hangs_up_strands_nothing() {
    let site = Site::new();
    let polls = ["turns", "deliveries"].map(|kind| site.request(&format!("POST /v1/{kind}/next?wait=60")).begin());
    site.await_gauge("streams", 2);
    drop(polls);
    site.await_gauge("streams", 0);

    let chat = site.store.conversation("a");
    chat.send(user("Hi")).run().unwrap();
    chat.deliver(json!("Hello")).run().unwrap();
    for kind in ["turns", "deliveries"] {
        assert_eq!(site.request(&format!("POST /v1/{kind}/next")).ok()["attempt"], 1);
    }
}

#[test]
fn stopping_ends_the_waits_and_finishes_the_writes() {
    let site = Site::new();
    let mut stream = site.request("GET /v1/events/stream").send();
    let poll = site.request("POST /v1/turns/next?wait=60").begin();
    let body = user("Hi").to_string();
    let mut write = site.request("POST /v1/conversations/a/messages").header("Content-Length", body.len()).begin();
    write.write_all(&body.as_bytes()[..5]).unwrap();
    site.await_gauge("streams", 2);
    site.await_gauge("body_bytes", 5);

    let Site { store, server } = site;
    let stopping = std::thread::spawn(|| server.stop());
    Reply::read(poll).problem(503, "unavailable");
    assert_eq!(stream.ending(), "unavailable");
    write.write_all(&body.as_bytes()[5..]).unwrap();
    assert_eq!(Reply::read(write).status, 200);
    stopping.join().unwrap();
    assert_eq!(store.conversation("a").messages().run().unwrap(), [user("Hi")]);
}
