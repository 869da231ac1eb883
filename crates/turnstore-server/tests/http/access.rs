//! Who gets what.

use std::time::Duration;

use serde_json::{Value, json};
use turnstore::Store;
use turnstore_server::{Config, Server};

use crate::probes::probes;
use crate::support::{ADMIN, Request, Site, eventually, user};

const SECRET: &str = "zanzibar";

/// Puts the secret everywhere that a namespace can hold text.
fn fill(store: &Store) {
    let (chat, text) = (store.conversation("it"), format!("the password is {SECRET}"));
    chat.append(user(&text)).ids(["it"]).run().unwrap();
    chat.set_metadata(json!({ "text": text })).run().unwrap();
    chat.set_state("it", json!(text)).run().unwrap();
    store.set_state("it", json!(text)).run().unwrap();
    chat.pin("it", text.as_str()).run().unwrap();
    chat.note(text.as_str()).run().unwrap();
    chat.set_summary().summary(&text).run().unwrap();
    chat.send(user(&text)).id("waiting").run().unwrap();
    chat.deliver(json!(text)).id("it").run().unwrap();
}

/// Every change to a namespace moves this.
fn last_event(store: &Store) -> u64 {
    store.events().last(0).run().unwrap().cursor
}

fn victim() -> (Site, Store) {
    let site = Site::with(Config::default().max_wait(Duration::ZERO));
    let store = site.store.namespace("victim");
    fill(&store);
    (site, store)
}

#[test]
fn no_key_a_wrong_key_and_another_namespaces_key_get_nothing() {
    let (site, store) = victim();
    let other = site.store.namespace("other").create_key().private_summaries(true).run().unwrap();
    let before = last_event(&store);

    for probe in probes(&site) {
        for key in [None, Some("wrong"), Some(""), Some(other.key.id.as_str())] {
            let reply = probe.request(&site, "namespace=victim").key(key).send();
            reply.problem(401, "unauthorized");
            assert_eq!(reply.header("www-authenticate"), Some("Bearer"));
        }
        if probe.name != "own_key" {
            probe.request(&site, "namespace=victim").key(other.secret.as_str()).send().problem(403, "unauthorized");
        }
        let in_its_own = probe.request(&site, "").key(other.secret.as_str()).send();
        assert!(!in_its_own.text.contains(SECRET), "{}", probe.name);
    }
    assert_eq!(last_event(&store), before);
}

#[test]
fn a_read_only_key_reads_and_writes_nothing() {
    let (site, store) = victim();
    let key = store.create_key().read_only(true).private_summaries(true).run().unwrap().secret;
    let before = last_event(&store);

    let mut showing = Vec::new();
    for probe in probes(&site) {
        let reply = probe.request(&site, "").key(key.as_str()).send();
        assert!([200, 204, 403, 404].contains(&reply.status), "{}: {}", probe.name, reply.text);
        showing.extend(reply.text.contains(SECRET).then_some(probe.name));
    }
    assert_eq!(last_event(&store), before);
    // So the probes are ones that could have leaked.
    for name in [
        "list",
        "messages",
        "context",
        "transcript",
        "inbox",
        "namespace_outbox",
        "pins",
        "summary",
        "namespace_search",
    ] {
        assert!(showing.iter().any(|shown| shown == name), "{name}");
    }
}

#[test]
fn every_route_reaches_its_operation() {
    // These refuse the probe for what it says, which only they can know.
    let particular = [
        ("spend", "receipt"),
        ("restore", "row"),
        ("compact", "summarizer"),
        ("sweep", "idle"),
        ("summarize", "summarizer"),
        ("reopen", "active"),
        ("set_summary", "summary"),
    ];
    let mut refused = Vec::new();
    let site = Site::with(Config::default().max_wait(Duration::ZERO));
    for probe in probes(&site) {
        fill(&site.store.namespace(&probe.name));
        let reply = probe.request(&site, &format!("namespace={}", probe.name)).send();
        let is_expected = particular.iter().any(|(name, word)| *name == probe.name && reply.text.contains(word));
        if !is_expected && (![200, 204, 404, 409].contains(&reply.status) || reply.text.contains("no route")) {
            refused.push(format!("{}: {}", probe.name, reply.text));
        }
    }
    assert_eq!(refused, [""; 0]);
}

#[test]
fn what_reaches_past_a_namespace_is_for_the_admin() {
    let (site, _) = victim();
    let key = site.store.create_key().run().unwrap().secret;
    let requests = || {
        [
            site.request("POST /v1/turns/next?all_namespaces=True"),
            site.request("POST /v1/deliveries/next").body(r#"{"all\u005fnamespaces": true}"#),
            site.request("DELETE /v1/workers/w/leases?all_namespaces=true"),
            site.request("GET /v1/stats"),
            site.request("POST /v1/verify"),
            site.request("POST /v1/restore").body("[]"),
            site.request("POST /v1/prune"),
            site.request("POST /v1/vacuum"),
            site.request("GET /metrics"),
        ]
    };
    for request in requests() {
        assert!(request.key(key.as_str()).send().problem(403, "unauthorized").contains("admin key"));
    }
    assert_eq!(site.request("POST /v1/turns/next?all_namespaces=false").key(key.as_str()).ok(), Value::Null);

    let replies = requests().map(Request::send);
    assert!(replies.iter().all(|reply| reply.status == 200));
    assert_eq!(replies[0].json()["namespace"], "victim");
}

#[test]
fn private_summaries_are_a_right_of_their_own() {
    let (site, store) = victim();
    let plain = store.create_key().run().unwrap().secret;
    let owner = store.create_key().private_summaries(true).run().unwrap().secret;
    let private = json!({"private_summary": {"text": "between ourselves"}});
    let writes = || {
        [
            site.request("PUT /v1/conversations/it/summary").body(&private),
            site.request("POST /v1/conversations/it/batch").body(json!([{"op": "set_summary", "args": private}])),
        ]
    };
    for write in writes() {
        write.key(plain.as_str()).send().problem(403, "unauthorized");
    }
    for write in writes() {
        write.key(owner.as_str()).ok();
    }

    let read = || site.request("GET /v1/conversations/it/private-summary");
    assert_eq!(read().key(owner.as_str()).ok()["text"], "between ourselves");
    read().key(plain.as_str()).send().problem(403, "unauthorized");
    let reader = store.create_key().read_only(true).run().unwrap().secret;
    for key in [reader, plain] {
        for probe in probes(&site) {
            assert!(!probe.request(&site, "").key(key.as_str()).send().text.contains("ourselves"), "{}", probe.name);
        }
    }
}

#[test]
fn revoking_a_key_ends_its_streams_and_polls() {
    let site = Site::new();
    let made = site.store.create_key().run().unwrap();
    let with_key = |line| site.request(line).key(made.secret.as_str());
    let mut stream = with_key("GET /v1/events/stream").send();
    let poll = with_key("POST /v1/turns/next?wait=60").begin();
    site.await_gauge("streams", 2);

    site.store.revoke_key(&made.key.id).run().unwrap();
    eventually(|| with_key("GET /v1/key").send().status == 401);
    assert_eq!(stream.ending(), "unauthorized");
    crate::support::Reply::read(poll).problem(401, "unauthorized");
}

#[test]
fn cors_is_off_unless_an_origin_is_named() {
    let allowed = |site: &Site, origin| {
        let preflight = site.request("OPTIONS /v1/conversations").key(None).header("Origin", origin);
        let replies = [
            preflight.header("Access-Control-Request-Method", "POST").send(),
            site.request("GET /v1/conversations").header("Origin", origin).send(),
        ];
        replies.map(|reply| reply.header("access-control-allow-origin") == Some(origin))
    };
    assert_eq!(allowed(&Site::new(), "https://app.example.com"), [false; 2]);

    let site = Site::with(Config::default().allow_origin("https://App.example.com:443/"));
    assert_eq!(allowed(&site, "https://app.example.com"), [true; 2]);
    assert_eq!(allowed(&site, "https://other.example.com"), [false; 2]);
}

#[test]
fn settings_that_cannot_work_are_refused() {
    let config = || Config::default().admin_key(ADMIN);
    for (config, cause) in [
        (config().allow_origin("*"), "no origin"),
        (config().allow_origin("https://example.com/app"), "no origin"),
        (config().admin_key(" "), "not empty"),
        (config().admin_key("clé"), "ASCII"),
    ] {
        let error = Server::start(Store::open(":memory:").unwrap(), "127.0.0.1:0", config).err().unwrap();
        assert!(error.message().contains(cause), "{error}");
    }
}
