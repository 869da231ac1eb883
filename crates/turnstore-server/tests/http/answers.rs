//! The memory that answers take is bounded.

use std::io::Read;

use turnstore_server::Config;

use crate::support::{Reply, Site, user};

/// More than the buffers of a loopback socket take.
const SIZE: usize = 12 << 20;
const READ: &str = "GET /v1/conversations/long/messages";

fn held(site: &Site) -> usize {
    let metrics = site.request("GET /metrics").send().text;
    metrics.lines().find_map(|line| line.strip_prefix("turnstore_http_answer_bytes ")).unwrap().parse().unwrap()
}

#[test]
fn slow_readers_wait_their_turn_and_hold_up_nobody() {
    // A namespace's part is 16 MiB, which is room for one of these answers.
    let site = Site::with(Config::default().max_body(64 << 20).client_timeout(std::time::Duration::from_secs(120)));
    for store in [site.store.clone(), site.store.namespace("other")] {
        store.conversation("long").append(vec![user(&"x".repeat(SIZE / 12)); 12]).run().unwrap();
    }
    site.store.conversation("short").append(user("Hi")).run().unwrap();

    let mut stalled = site.request(READ).begin();
    stalled.read_exact(&mut [0]).unwrap();
    let waiting: Vec<_> = (0..4).map(|_| site.request(READ).begin()).collect();
    assert_eq!(site.request("GET /v1/conversations/short/messages").ok()[0], user("Hi"));
    assert_eq!(site.request(&format!("{READ}?last=0")).send().text, "[]");
    assert!(site.request(&format!("{READ}?namespace=other")).send().text.len() > SIZE);
    crate::support::eventually(|| (SIZE..2 * SIZE).contains(&held(&site)));

    drop(stalled);
    let readers: Vec<_> = waiting.into_iter().map(|socket| std::thread::spawn(|| Reply::read(socket))).collect();
    for reader in readers {
        assert!(reader.join().unwrap().text.len() > SIZE);
    }
    site.await_gauge("answer_bytes", 0);
}
