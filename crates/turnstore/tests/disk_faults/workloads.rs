//! The operations that faults interrupt. Each is one transaction, so it must be there whole or not at all.

use std::time::Duration;

use serde_json::json;
use turnstore::{Reply, Result, Store, Turn, Usage, UsageGroup};

pub type Workload = &'static [fn(&Store) -> Result<()>];

pub const WORKLOADS: [Workload; 2] = [MESSAGES, REPLIES];

const MESSAGES: Workload = &[
    |store| {
        store.conversation("a").append(vec![user("first"), user(&"long ".repeat(3000))]).ids(["1", "2"]).run().map(drop)
    },
    |store| store.conversation("a").send(user("question")).id("3").run().map(drop),
    |store| store.next_turn().run().map(|turn| drop(turn.map(Turn::detach))),
    |store| held_turn(store)?.append(json!({"role": "assistant", "content": "answer"})).run().map(drop),
    |store| held_turn(store)?.deliver(json!("answer")).run().map(drop),
    |store| held_turn(store)?.commit().run(),
    |store| store.conversation("a").fork().id("b").run().map(drop),
    |store| store.search("question").run().map(drop),
    |store| store.prune().compress_after_days(0.0).run().map(|pruned| assert_eq!(pruned.messages_compressed, 8)),
    |store| store.conversation("a").update("2", user("edited")).run().map(drop),
    |store| {
        let chat = store.conversation("b");
        chat.batch(vec![chat.pop().step(), chat.set_state("s", json!(1)).step(), chat.append(user("last")).step()])
            .run()
            .map(drop)
    },
    |store| store.conversation("a").edit("2", picture("AAAA")).ids(["4"]).run().map(drop),
    |store| store.conversation("b").upload(vec![7; 5000]).run().map(drop),
    |store| store.conversation("b").append(vec![picture("AAAA"), picture("BBBB")]).run().map(drop),
    |store| store.conversation("a").regenerate("1").run().map(drop),
    |store| store.conversation("a").switch("2").run().map(drop),
    |store| store.conversation("a").remove("4").run().map(drop),
    |store| store.conversation("a").update("2", user("billed")).usage(Usage::new(7, 1)).run().map(drop),
    |store| store.conversation("a").annotate("2", json!({"rating": 1})).run().map(drop),
    |store| store.conversation("a").delete().run().map(drop),
    |store| store.conversation("b").append(user(&"after the log was emptied ".repeat(1000))).run().map(drop),
    |store| store.conversation("b").conclude().run().map(drop),
    |store| {
        let pruned = store.prune().delete_after_days(0.0).run()?;
        assert!(pruned.conversations_deleted == 1 && pruned.bytes_freed > 0, "{pruned:?}");
        Ok(())
    },
];

/// A turn whose reply streams, and ends in two calls that need approval.
const REPLIES: Workload = &[
    |store| store.conversation("a").send(user("question")).run().map(drop),
    // The states are compared for as long as the test runs, so the lease must not run out.
    |store| store.next_turn().lease(Duration::from_secs(86_400)).run().map(|turn| drop(turn.map(Turn::detach))),
    |store| held_turn(store)?.reply().run().map(|reply| drop(reply.detach())),
    |store| held_reply(store)?.write_chunks(vec![json!("One ").into(), json!("moment").into()]).run(),
    |store| {
        let calls = ["1", "2"].map(|id| json!({"id": id, "function": {"name": "refund", "arguments": "{}"}}));
        let message = json!({"role": "assistant", "tool_calls": calls});
        let response = json!({"choices": [{"message": message}], "usage": {"prompt_tokens": 7}});
        held_reply(store)?.finish().response(response).run().map(drop)
    },
    |store| held_turn(store)?.suspend().approvals(["1", "2"]).run(),
    |store| store.conversation("a").approve().call("1").run().map(drop),
    |store| store.conversation("a").decline().call("2").run().map(drop),
    |store| store.conversation("a").cancel().run().map(drop),
];

pub fn user(text: &str) -> serde_json::Value {
    json!({"role": "user", "content": text})
}

/// A message with an image that is large enough to be stored apart.
pub fn picture(base64: &str) -> serde_json::Value {
    let url = format!("data:image/bmp;base64,{}", base64.repeat(2000));
    json!({"role": "user", "content": [{"type": "image_url", "image_url": {"url": url}}]})
}

/// The turn that the workload claimed. Its token follows the one place in the inbox.
fn held_turn(store: &Store) -> Result<Turn> {
    let chat = store.conversation("a");
    Ok(chat.attach_turn(chat.info().run()?.turn.unwrap_or_default(), 2))
}

fn held_reply(store: &Store) -> Result<Reply> {
    let turn = held_turn(store)?;
    Ok(turn.attach_reply(turn.reply_chunks().run()?.expect("a reply is in progress").id))
}

/// All that a workload changes, without ids and times.
pub fn contents(store: &Store) -> String {
    let of = |id| {
        let chat = store.conversation(id);
        let turns = chat.turns().run().unwrap().items.into_iter().map(|turn| (turn.state, turn.approvals));
        let (turns, chunks): (Vec<_>, _) =
            (turns.collect(), chat.reply_chunks().run().unwrap().map(|page| page.chunks));
        let counts = (
            chat.inbox().run().unwrap().len(),
            chat.outbox().run().unwrap().items.len(),
            chat.scan_state().run().unwrap().len(),
            chat.tree().run().unwrap().len(),
        );
        let status = chat.info().run().map(|info| info.status).map_err(|error| error.code());
        format!("{status:?} {turns:?} {chunks:?} {counts:?} {:?}", chat.messages().run().unwrap())
    };
    let rating = store.conversation("a").entry("2").run().ok().map(|entry| entry.metadata);
    let billed = store.usage().by(vec![UsageGroup::Conversation]).run().unwrap();
    format!("{rating:?} {billed:?} ") + &of("a") + &of("b")
}
