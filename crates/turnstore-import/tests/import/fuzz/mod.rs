//! Mutated sources: an import refuses or reports what it cannot read, and leaves a store that is sound and usable.

mod check;
mod damage;
#[path = "../../../../turnstore-context/tests/context/fuzz/engine.rs"]
mod engine;
mod sources;

use std::fs;
use std::sync::LazyLock;

use fastrand::Rng;
use serde_json::json;
use turnstore::{Options, Profile, Store, Time};

use self::engine::{pick, run};
use self::sources::{FILES, SQLITE_SAMPLES, TEXT_SAMPLES};
use crate::support::{Site, files};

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
    check::imports_soundly(&site.source, *pick(random, Profile::ALL))
}

#[test]
fn text_sources() {
    run(40, |random| {
        let site = if random.u8(..3) == 0 { Site::with(pick::<&str>(random, &TEXT_SAMPLES)) } else { Site::new() };
        if files(&site.source).is_empty() {
            let (name, text) = pick(random, &FILES);
            site.write(name, text);
        }
        import_damaged(&site, random)
    });
}

#[test]
fn sqlite_sources() {
    run(30, |random| import_damaged(&Site::with(pick::<&str>(random, &SQLITE_SAMPLES)), random));
}

#[test]
fn exports() {
    run(40, |random| {
        let site = Site::new();
        site.write("export.jsonl", &*EXPORT);
        import_damaged(&site, random)
    });
}
