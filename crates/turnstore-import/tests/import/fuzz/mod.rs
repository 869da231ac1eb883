//! Mutated sources: an import refuses or reports what it cannot read, and leaves a store that is sound and usable.

mod damage;
#[path = "../../../../turnstore-context/tests/context/fuzz/engine.rs"]
mod engine;

use std::fs;
use std::sync::LazyLock;

use fastrand::Rng;
use serde_json::json;
use turnstore::{ErrorCode, Options, Profile, Store, Time};

use self::engine::{pick, run};
use crate::support::{Site, files};

const TEXT_SAMPLES: [&str; 4] =
    ["bncr/json-current/store", "bncr/json-legacy/store", "codelia/legacy-json/store", "polyrob/json/store"];
const LOGS: [&str; 3] = [include_str!("claude-code.jsonl"), include_str!("codex.jsonl"), include_str!("chats.jsonl")];
const SQLITE_SAMPLES: [&str; 9] = [
    "a2acalling/sqlite/store",
    "bncr/dual/store",
    "bncr/sqlite/store",
    "codelia/sqlite-jsonl/store",
    "dexto/sqlite/store",
    "langchain/sql",
    "openai-agents/branches",
    "openai-agents/plain",
    "polyrob/sqlite/store",
];

/// An export with a row of most tables. The ids in it are fixed, but for those of its turns.
static EXPORT: LazyLock<String> = LazyLock::new(|| {
    let store = Store::open_with(":memory:", Options::default().clock(|| Time::from_millis(1 << 40))).unwrap();
    let said = |role: &str| json!({"role": role, "content": "Where is the parcel?"});
    let fill = || -> turnstore::Result<()> {
        let chat = store.conversation("busy");
        chat.append(vec![said("user"), said("assistant"), said("user")]).ids(["1", "2", "3"]).key("k").run()?;
        chat.compact().summary("So far.").through(2).run()?;
        chat.pin("task", "Find it.").run()?;
        chat.note("Hurry.").run()?;
        chat.set_state("s", json!(1)).run()?;
        chat.deliver(json!("sent")).id("d1").run()?;
        chat.deliver(json!("queued")).id("d2").run()?;
        let turn = chat.turn().input(said("user")).ids(["4"]).run()?;
        turn.deliver(json!("staged")).id("d3").run()?;
        turn.set_state("s", json!(2)).run()?;
        turn.detach();
        chat.send(said("user")).id("5").run()?;
        let ended = store.conversation("ended");
        ended.append(said("user")).ids(["1"]).sender("ana").run()?;
        ended.conclude().summary("Found.").run()?;
        store.set_account("bot").last_conversation("ended").run()?;
        store.set_state("s", json!(1)).run().map(drop)
    };
    fill().unwrap();
    let file = Site::new().folder;
    let path = file.path().join("export.jsonl");
    store.export(path.to_str().unwrap()).run().unwrap();
    fs::read_to_string(path).unwrap()
});

/// Damages the site's source and imports it. Says whether any message came in.
fn import_damaged(site: &Site, random: &mut Rng) -> bool {
    let paths: Vec<_> = files(&site.source).into_keys().filter(|path| !path.ends_with("messages.json")).collect();
    for _ in 0..random.usize(1..6) {
        damage::damage(&site.source.join(pick(random, &paths)), random);
    }
    let imported = match site.import_with(|_| {}) {
        Ok(report) => {
            let again = site.import();
            assert_eq!((again.messages, again.updated, again.conversations), (0, 0, 0), "{report:?}\n{again:?}");
            report.messages > 0
        }
        Err(error) => {
            assert!(error.message().starts_with("cannot import"), "the store failed: {error}");
            false
        }
    };
    assert_eq!(site.store.verify().run().unwrap().damage, []);
    go_on_using(&site.store, *pick(random, Profile::ALL)).unwrap();
    imported
}

fn go_on_using(store: &Store, profile: Profile) -> turnstore::Result<()> {
    for count in 0.. {
        let Some(turn) = store.next_turn().run()? else { break };
        assert!(count < 100, "turns never end");
        turn.commit().run()?;
    }
    while let Some(delivery) = store.next_delivery().run()? {
        delivery.ack().run()?;
    }
    for info in store.list().last_messages(1).run()?.items {
        let chat = store.conversation(info.id);
        match chat.append(json!({"role": "user", "content": "And now?"})).run() {
            Err(error) if error.code() == ErrorCode::Ended => drop(chat.brief().run()?),
            appended => drop(appended.and_then(|_| chat.context(profile).budget(100_000).run())?),
        }
    }
    store.turns().run()?;
    store.outbox().run()?;
    store.accounts().run()?;
    store.scenes().run()?;
    store.stats().run().map(drop)
}

#[test]
fn text_sources() {
    run("text sources", 40, |random| {
        let site = if random.bool() { Site::with(pick::<&str>(random, &TEXT_SAMPLES)) } else { Site::new() };
        if files(&site.source).is_empty() {
            site.write("log.jsonl", pick(random, &LOGS));
        }
        import_damaged(&site, random)
    });
}

#[test]
fn sqlite_sources() {
    run("SQLite sources", 30, |random| import_damaged(&Site::with(pick::<&str>(random, &SQLITE_SAMPLES)), random));
}

#[test]
fn exports() {
    run("exports", 40, |random| {
        let site = Site::new();
        site.write("export.jsonl", &*EXPORT);
        import_damaged(&site, random)
    });
}
