//! Server-sent events.

use serde_json::json;
use turnstore::{Options, Store};
use turnstore_server::Config;

use crate::support::{Site, assistant, field, user};

const STREAM: &str = "GET /v1/conversations/a/events/stream";

#[test]
fn a_page_that_reconnects_in_mid_answer_misses_nothing() {
    let site = Site::new();
    let draft = |text| site.request("PUT /v1/conversations/a/drafts/m").body(assistant(text)).ok();
    let mut stream = site.request(STREAM).send();
    draft("It");
    let seen = stream.event("messages.appended");
    assert_eq!((&seen["entries"][0]["message"], &seen["entries"][0]["partial"]), (&assistant("It"), &json!(true)));
    drop(stream);

    draft("It ships");
    draft("It ships to");
    site.store.conversation("other").append(user("not for this stream")).run().unwrap();
    let mut stream = site.request(&format!("{STREAM}?after=0")).header("Last-Event-ID", &seen["cursor"]).send();
    let superseded = stream.event("message.updated");
    assert_eq!(
        (superseded["cursor"].as_u64(), &superseded["entries"]),
        (seen["cursor"].as_u64().map(|at| at + 1), &json!([]))
    );
    assert_eq!(stream.event("message.updated")["entries"][0]["message"], assistant("It ships to"));

    site.request("PUT /v1/conversations/a/entries/m").body(json!({"message": assistant("It ships today.")})).ok();
    let last = &stream.event("message.updated")["entries"][0];
    assert_eq!((&last["message"], &last["partial"]), (&assistant("It ships today."), &json!(false)));
}

#[test]
fn a_stream_starts_now_and_says_where_that_is() {
    let site = Site::new();
    let chat = site.store.conversation("a");
    chat.append(user("old")).run().unwrap();
    let now = site.store.events().last(0).run().unwrap().cursor;

    let mut stream = site.request(STREAM).send();
    assert_eq!(field(&stream.frame(), "id"), Some(now.to_string().as_str()));
    chat.append(user("new")).run().unwrap();
    assert_eq!(stream.event("messages.appended")["entries"][0]["message"], user("new"));
}

#[test]
fn every_event_comes_once_and_in_order() {
    let site = Site::new();
    let mut stream = site.request("GET /v1/events/stream?entries=false").send();
    for number in 0..350 {
        site.store.set_state("counter", json!(number)).run().unwrap();
    }
    let cursors: Vec<_> = (0..350).map(|_| stream.event("state.set")["cursor"].as_u64().unwrap()).collect();
    assert_eq!(cursors, (1..=350).collect::<Vec<_>>());
}

#[test]
fn a_large_append_comes_without_its_entries() {
    let site = Site::new();
    let mut stream = site.request(STREAM).send();
    for messages in [vec![user("Hi"); 101], vec![user(&"x".repeat(1 << 20))]] {
        site.store.conversation("a").append(messages).run().unwrap();
        assert_eq!(stream.event("messages.appended").get("entries"), None);
    }
}

#[test]
fn a_cursor_that_cannot_be_followed_is_refused() {
    let site =
        Site::on(Store::open_with(":memory:", Options::default().event_retention(2)).unwrap(), Config::default());
    for _ in 0..5 {
        site.store.conversation("a").append(user("Hi")).run().unwrap();
    }
    let resume = |id| site.request(STREAM).header("Last-Event-ID", id).send();
    assert!(resume("1").problem(404, "not_found").contains("retention"));
    resume("999").problem(400, "invalid");
    resume("soon").problem(400, "invalid");
}
