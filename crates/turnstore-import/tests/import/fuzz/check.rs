//! What must hold for any source. The targets in `fuzz/` share it.

use std::ops::ControlFlow;
use std::path::Path;

use serde_json::json;
use turnstore::{ErrorCode, Profile, Store};
use turnstore_import::{ImportOptions, import};

/// An import refuses or reports what it cannot read, adds nothing the second time, and leaves a store that is sound
/// and usable. Says whether any message came in.
pub fn imports_soundly(source: &Path, profile: Profile) -> bool {
    let store = Store::open(":memory:").unwrap();
    let run = || import(&store, ImportOptions::new(source), |_| ControlFlow::Continue(()));
    let imported = match run() {
        Ok(report) => {
            let again = run().unwrap();
            assert_eq!((again.messages, again.updated, again.conversations), (0, 0, 0), "{report:?}\n{again:?}");
            report.messages > 0
        }
        Err(error) => {
            assert!(error.message().starts_with("cannot import"), "the store failed: {error}");
            false
        }
    };
    assert_eq!(store.verify().run().unwrap().damage, []);
    for name in store.namespaces().run().unwrap() {
        go_on_using(&store.namespace(name), profile).unwrap();
    }
    store.close().unwrap();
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
        chat.tree().run()?;
        match chat.append(json!({"role": "user", "content": "And now?"})).run() {
            Err(error) if error.code() == ErrorCode::Ended => drop(chat.brief().run()?),
            appended => drop(appended.and_then(|_| chat.context(profile).budget(100_000).run())?),
        }
    }
    store.usage().run()?;
    store.turns().run()?;
    store.outbox().run()?;
    store.accounts().run()?;
    store.scenes().run()?;
    store.stats().run().map(drop)
}
