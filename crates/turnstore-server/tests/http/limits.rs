//! Clients that send too much, are too many, or are too slow.

use std::io::{Read, Write};
use std::time::Duration;

use serde_json::Value;
use turnstore_server::Config;

use crate::support::{ADMIN, Reply, Site, connect, eventually, user};

const APPEND: &str = "POST /v1/conversations/a/messages";
/// It holds for a test's well-behaved requests too, which a busy machine must be able to send in time.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(5);

fn message_of(bytes: usize) -> Value {
    user(&"x".repeat(bytes - user("").to_string().len()))
}

#[test]
fn a_body_past_the_limit_is_refused_before_it_is_sent() {
    let site = Site::with(Config::default().max_body(1000));
    site.request(APPEND).body(message_of(1000)).ok();
    site.request(APPEND).body(message_of(1001)).send().problem(413, "too_large");
    site.request(APPEND).header("Content-Length", 1_u64 << 40).send().problem(413, "too_large");
    // A client that sends it all before it reads still learns why.
    site.request(APPEND).body(message_of(8 << 20)).send().problem(413, "too_large");
}

#[test]
fn a_body_of_no_stated_length_is_refused_as_it_passes_the_limit() {
    let site = Site::with(Config::default().max_body(1000));
    let mut socket = connect(site.server.address());
    let chunks = format!("100\r\n{}\r\n", " ".repeat(0x100)).repeat(4);
    write!(socket, "{APPEND} HTTP/1.1\r\nAuthorization: Bearer {ADMIN}\r\nTransfer-Encoding: chunked\r\n\r\n{chunks}")
        .unwrap();
    Reply::read(socket).problem(413, "too_large");
}

#[test]
fn long_headers_are_refused() {
    let site = Site::new();
    let status = |bytes| site.request("GET /healthz").header("Padding", "x".repeat(bytes)).send().status;
    assert_eq!((status(60_000), status(66_000)), (200, 431));
}

#[test]
fn bodies_together_hold_only_so_much_memory() {
    let site = Site::with(Config::default().max_body(1000));
    let unfinished = [(); 2].map(|()| {
        let mut socket = site.request(APPEND).header("Content-Length", 1000).begin();
        socket.write_all(&[b' '; 990]).unwrap();
        socket
    });
    site.await_gauge("body_bytes", 1980);
    site.request(APPEND).body(user("Hi")).send().problem(503, "unavailable");
    drop(unfinished);
    site.await_gauge("body_bytes", 0);
    site.request(APPEND).body(user("Hi")).ok();
}

#[test]
fn streams_and_long_polls_are_limited_and_other_requests_go_on() {
    let site = Site::with(Config::default().max_streams(1));
    let open = site.request("GET /v1/events/stream").send();
    for line in ["GET /v1/events/stream", "POST /v1/turns/next?wait=60", "GET /v1/events?wait=60"] {
        let refusal = site.request(line).send();
        assert!(refusal.problem(503, "unavailable").contains("limit of 1 event streams"));
        assert_eq!(refusal.header("retry-after"), Some("1"));
    }
    site.request("POST /v1/turns/next").ok();
    drop(open);
    eventually(|| site.request("GET /v1/events/stream").send().status == 200);
}

#[test]
fn a_connection_past_the_limit_is_told_so() {
    let site = Site::with(Config::default().max_connections(1));
    let _open = site.request("GET /v1/events/stream").send();
    assert!(Reply::read(connect(site.server.address())).problem(503, "unavailable").contains("1 connections"));
}

#[test]
fn a_long_wait_is_cut_short() {
    let site = Site::with(Config::default().max_wait(Duration::from_millis(20)));
    assert_eq!(site.request("POST /v1/turns/next?wait=9999").ok(), Value::Null);
    site.request("POST /v1/conversations/a/turns").ok();
    site.request("POST /v1/conversations/a/turns").send().problem(409, "busy");
}

#[test]
fn a_client_that_stops_sending_is_cut_off() {
    let site = Site::with(Config::default().client_timeout(CLIENT_TIMEOUT));
    let mut in_the_head = connect(site.server.address());
    in_the_head.write_all(b"GET /healthz HT").unwrap();
    site.request(APPEND).header("Content-Length", 10).send().problem(408, "invalid");
    in_the_head.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn a_client_that_stops_reading_is_cut_off_and_holds_nobody_up() {
    let site = Site::with(Config::default().client_timeout(CLIENT_TIMEOUT));
    let _stalled = site.request("GET /v1/events/stream").send();
    let mut reading = site.request("GET /v1/events/stream?entries=false").send();
    // More than the sockets can hold.
    for _ in 0..24 {
        site.store.conversation("a").append(message_of(900_000)).run().unwrap();
        reading.event("messages.appended");
    }
    site.await_gauge("streams", 1);
}
