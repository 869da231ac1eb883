//! The filters of `list`, and the messages that it can bring.

use serde_json::json;
use turnstore::operations::List;
use turnstore::{Call, Direction, ErrorCode, Json, Status, Time};

use crate::support::*;

on_each_database![
    pages_merge_every_status_in_order,
    filters_combine,
    metadata_is_matched_however_far_back,
    last_messages_come_only_if_asked_for,
];

/// The ids of every page.
fn ids(list: impl Fn() -> Call<List>) -> Vec<String> {
    let (mut ids, mut cursor) = (Vec::new(), None::<String>);
    loop {
        let page = list().limit(2).cursor(cursor).run().unwrap();
        assert!(page.items.len() == 2 || page.cursor.is_none(), "only the last page may be short");
        ids.extend(page.items.into_iter().map(|info| info.id));
        cursor = page.cursor;
        if cursor.is_none() {
            return ids;
        }
    }
}

fn pages_merge_every_status_in_order(db: &Db) {
    let store = db.open();
    "abcdefg".chars().for_each(|id| drop(store.start().id(id.to_string()).run().unwrap()));
    ["a", "d", "e", "f"].iter().for_each(|id| drop(store.conversation(*id).conclude().run().unwrap()));
    store.conversation("b").time_out().run().unwrap();

    assert_eq!(ids(|| store.list()), ["g", "f", "e", "d", "c", "b", "a"]);
    assert_eq!(ids(|| store.list().status(Status::Active)), ["g", "c"]);
    assert_eq!(ids(|| store.list().status(Status::Concluded)), ["f", "e", "d", "a"]);
    assert_eq!(ids(|| store.list().status(Status::TimedOut)), ["b"]);
}

fn filters_combine(db: &Db) {
    let store = db.open();
    let day = |number: u32| format!("2020-01-0{number}").parse::<Time>().unwrap();
    for (number, id, contact) in [(1, "a", "ada"), (2, "b", "bo"), (3, "c", "ada"), (4, "d", "ada")] {
        let direction = if number % 2 == 0 { Direction::Outbound } else { Direction::Inbound };
        store.start().id(id).contact(contact).direction(direction).created_at(day(number)).run().unwrap();
    }
    store.namespace("other").start().contact("ada").run().unwrap();
    store.conversation("a").append(user("Again")).created_at(day(5)).run().unwrap();
    store.conversation("c").conclude().run().unwrap();

    assert_eq!(ids(|| store.list().contact("ada")), ["a", "d", "c"]);
    assert_eq!(ids(|| store.list().contact("ada").status(Status::Active)), ["a", "d"]);
    assert_eq!(ids(|| store.list().direction(Direction::Outbound)), ["d", "b"]);
    assert_eq!(ids(|| store.list().updated_since(day(2)).updated_before(day(5))), ["d", "c", "b"]);
    assert_eq!(ids(|| store.list().created_since(day(1)).created_before(day(3))), ["a", "b"]);
    assert!(ids(|| store.list().contact("ad")).is_empty());
}

fn metadata_is_matched_however_far_back(db: &Db) {
    let store = db.open();
    for number in 0..450 {
        let metadata =
            if number % 210 == 0 { json!({"tier": {"a": 1, "b": "é"}, "n": number}) } else { json!({"n": number}) };
        store.start().id(number.to_string()).metadata(metadata).run().unwrap();
    }
    store.start().id("odd").metadata(r#"{"\ud83d": 1, "n": 3}"#.parse::<Json>().unwrap()).run().unwrap();

    assert_eq!(ids(|| store.list().metadata(json!({"tier": {"b": "é", "a": 1}}))), ["420", "210", "0"]);
    assert_eq!(ids(|| store.list().metadata(json!({"n": 3, "tier": null}))), ["odd", "3"]);
    assert!(ids(|| store.list().metadata(json!({"n": "3"}))).is_empty());
    assert_eq!(code(store.list().metadata(json!(["n"])).run()), ErrorCode::Invalid);
}

fn last_messages_come_only_if_asked_for(db: &Db) {
    let store = db.open();
    store.conversation("a").append(vec![user("1"), assistant("2"), user("3")]).run().unwrap();
    store.start().id("b").run().unwrap();
    assert_eq!(store.list().run().unwrap().items[1].last_messages, None);

    let page = store.list().last_messages(2).run().unwrap();
    let seqs: Vec<Vec<u64>> = page
        .items
        .into_iter()
        .map(|info| info.last_messages.unwrap().iter().map(|entry| entry.seq).collect())
        .collect();
    assert_eq!(seqs, [vec![], vec![2, 3]]);
}
