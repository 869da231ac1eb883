//! Writes a store with what is new in format version 2, and its export. `scripts/write-format-2` runs it:
//! `LOCATION [EXPORT]`.
//!
//! The clock is fixed. What the store makes up itself, such as the ids of turns, differs from run to run.

mod samples;

use std::time::Duration;

use serde_json::{Value, json};
use turnstore::{ChatKind, Error, Format, Json, Options, Profile, Result, Route, Store, TaskWrite, Time};

use self::samples::{Vowels, claude_lines, graph_messages, picture, png};

const HOUR: Duration = Duration::from_secs(3600);

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let location = arguments.next().ok_or_else(|| Error::invalid("name the store to write"))?;
    let now: Time = "2026-03-04T09:00:00Z".parse()?;
    let options = Options::default().clock(move || now);
    let store = Store::open_with(&location, options.clone().embedder(Vowels))?;

    versions(&store)?;
    media(&store)?;
    store.prune().compress_after_days(0.0).run()?;
    contacts(&store)?;
    formats(&store)?;
    store.index().run()?;
    approvals(&store.namespace("turns"))?;
    adapters(&store.namespace("adapters"))?;
    if let Some(path) = arguments.next() {
        store.export(path).all_namespaces(true).run()?;
    }

    // An export has none of what follows.
    replies(&store.namespace("replies"))?;
    let trace = store.namespace("replies").conversation("trace");
    trace.append(vec![json!({}); 64]).format(Format::Opaque).run()?;
    trace.append(user("Done?")).run()?;
    store.set_state("upload", json!(store.conversation("photos").upload(png(2)).run()?.r#ref)).run()?;
    let key = store.create_key().conversation("trip").expires_in(HOUR).tool_activity(false).reasoning(false).run()?;
    store.set_state("key", json!(key.secret)).run()?;
    store.close()?;
    let store = Store::open_with(&location, options.namespace("crowd").event_retention(16))?;
    crowd(&store)?;
    store.set_rules().redact(true).event_retention(500).run()?;
    store.vacuum().run()?;
    store.close()
}

fn user(text: &str) -> Value {
    json!({"role": "user", "content": text})
}

fn response(text: &str, input_tokens: u64) -> Value {
    let usage = json!({
        "prompt_tokens": input_tokens, "completion_tokens": 9, "prompt_tokens_details": {"cached_tokens": 4},
        "completion_tokens_details": {"reasoning_tokens": 2},
    });
    let choice = json!({"message": {"role": "assistant", "content": text}, "finish_reason": "stop"});
    json!({"id": "chatcmpl-1", "model": "gpt-5", "choices": [choice], "usage": usage})
}

/// Two answers to one question, and another question in its place. The first answer spent a note.
fn versions(store: &Store) -> Result<()> {
    store.start().id("trip").contact("ada").run()?;
    let chat = store.conversation("trip");
    chat.append(user("Plan a trip")).ids(["trip"]).run()?;
    chat.note("Ada likes trains.").origin("memory").run()?;
    let receipt = chat.context(Profile::OpenaiChat).model("gpt-5").budget(1000).run()?.receipt;
    chat.append_reply(response("Rome", 30)).receipt(receipt).ids(["rome"]).run()?;
    chat.annotate("rome", json!({"rating": 1})).run()?;
    chat.append(vec![user("When?"), user("Never mind")]).ids(["when", "popped"]).run()?;
    chat.pop().key("pop").run()?;
    chat.regenerate("rome").run()?;
    chat.append_reply(response("Oslo", 40)).ids(["oslo"]).run()?;
    chat.edit("trip", user("Plan a meal")).ids(["meal"]).run()?;
    chat.switch("rome").run().map(drop)
}

/// One image in two conversations.
fn media(store: &Store) -> Result<()> {
    let chat = store.conversation("photos");
    chat.append(picture(1)).ids(["photo"]).run()?;
    chat.fork().id("copy").run().map(drop)
}

fn contacts(store: &Store) -> Result<()> {
    let ada = store.contact("ada");
    ada.pin("diet", "Ada eats no fish.").run()?;
    ada.set_state("plan", json!("gold")).run()?;
    store.start().id("deleted").contact("ada").run()?;
    store.conversation("deleted").append_reply(response("Gone", 50)).run()?;
    store.conversation("deleted").delete().run()?;
    store.set_scene(Route::new("bot", "telegram", ChatKind::Group, "-1001")).max_held(7).run().map(drop)
}

/// The new formats, and a provider's own summary.
fn formats(store: &Store) -> Result<()> {
    let chat = store.conversation("formats");
    for (format, message) in [
        (Format::Anthropic, json!({"role": "assistant", "content": [{"type": "compaction", "content": "So far."}]})),
        (Format::Bedrock, json!({"role": "user", "content": [{"text": "bedrock"}]})),
        (
            Format::PydanticAi,
            json!({"kind": "request", "parts": [{"part_kind": "user-prompt", "content": "pydantic"}]}),
        ),
    ] {
        chat.append(message).format(format).run()?;
    }
    Ok(())
}

/// A suspended turn with one call that is approved and one that waits.
fn approvals(store: &Store) -> Result<()> {
    let chat = store.conversation("refunds");
    chat.send(user("Refund both")).run()?;
    let turn = store.next_turn().run()?.ok_or_else(|| Error::not_found("no turn is ready"))?;
    let call = |id| json!({"id": id, "type": "function", "function": {"name": "refund", "arguments": "{}"}});
    turn.append(json!({"role": "assistant", "tool_calls": [call("a"), call("b")]})).run()?;
    turn.suspend().approvals(["a", "b"]).waiting_for(json!({"ask": "Which card?"})).run()?;
    chat.approve().call("a").reason("Only once.").run().map(drop)
}

/// A thread of LangGraph whose second checkpoint has removed a message, an item, and a session of the Claude Agent SDK.
fn adapters(store: &Store) -> Result<()> {
    let (thread, long) = (store.conversation("thread"), "long ".repeat(100));
    for (id, texts) in [("1", vec!["first", "removed", &long]), ("2", vec!["first", &long])] {
        let values = json!({"messages": graph_messages(&texts), "draft": long, "plan": "plan ".repeat(100)});
        let save = thread.save_checkpoint(json!({"id": id, "channel_values": values, "channel_versions": {}}));
        if id == "1" { save } else { save.parent("1") }.metadata(json!({"step": id})).run()?;
    }
    thread.save_writes("2", "task", vec![TaskWrite::new("plan", json!("next"))]).run()?;
    store.put_item(["users", "ada"], "diet", json!({"fish": false})).ttl(HOUR).vectors(vec![vec![1.0, 0.0]]).run()?;
    store.append_claude_lines("project", "session", claude_lines()).run().map(drop)
}

/// One that is in progress, one that has no text yet, and one that was stopped.
fn replies(store: &Store) -> Result<()> {
    let chunks = || vec![Json::from(json!("It ")), json!({"choices": [{"delta": {"content": "ships"}}]}).into()];
    let turn = store.conversation("streaming").turn().input(user("When?")).lease(HOUR).run()?;
    turn.context(Profile::OpenaiChat).run()?;
    let reply = turn.reply().id("answer").model("gpt-5").run()?;
    reply.write_chunks(chunks()).run()?;
    let (reply, turn) = (reply.detach(), turn.detach());
    store.set_state("held", json!([turn.id, turn.token, reply.id])).run()?;

    let chat = store.conversation("begun");
    chat.append(user("When?")).run()?;
    chat.note("Be brief.").run()?;
    let reply = chat.reply().id("answer").receipt(chat.context(Profile::OpenaiChat).run()?.receipt).run()?;
    store.set_state("begun", json!(reply.detach().id)).run()?;

    let reply = store.conversation("stopped").reply().run()?;
    reply.write_chunks(chunks()).run()?;
    reply.cancel().reason("enough").run()?;
    store.set_state("stopped", json!(reply.id())).run().map(drop)
}

/// Enough conversations to fill a segment of the search index.
fn crowd(store: &Store) -> Result<()> {
    for number in 0..512 {
        store.conversation(number.to_string()).append(user(if number == 300 { "needles" } else { "hay" })).run()?;
    }
    store.index().run()?;
    store.events().last(1).run().map(drop)
}
