//! Writes the store that these tests open, and its export. `scripts/write-format-1` runs it: `LOCATION [EXPORT]`.
//!
//! The clock is fixed. What the store makes up itself, such as the ids of turns, differs from run to run.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::{Value, json};
use turnstore::{
    Admission, ChatKind, Direction, Error, Format, Json, NewEntry, Options, Pending, PrivateSummary, Profile,
    ReplyMode, Result, Role, Route, Store, Summarizer, SummaryDraft, SummaryRequest, Time, Turn,
};

const HOUR: Duration = Duration::from_secs(3600);

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let location = arguments.next().ok_or_else(|| Error::invalid("name the store to write"))?;
    let (earlier, later): (Time, Time) = ("2026-03-02T09:00:00Z".parse()?, "2026-03-04T09:00:00Z".parse()?);
    let is_later = Arc::new(AtomicBool::new(false));
    let clock = is_later.clone();
    let options = Options::default().clock(move || if clock.load(Ordering::SeqCst) { later } else { earlier });
    let store = Store::open_with(&location, options.clone().summarizer(Unavailable))?;

    archive(&store)?;
    is_later.store(true, Ordering::SeqCst);
    store.prune().compress_after_days(1.0).run()?;
    formats(&store)?;
    support(&store)?;
    thinking(&store)?;
    endings(&store)?;
    store.index().run()?;
    store.conversation("archive").append(user("This parcel is not indexed yet.")).run()?;
    turns(&store.namespace("turns"))?;
    outbox(&store.namespace("outbox"))?;
    channels(&store.namespace("channels"))?;
    if let Some(path) = arguments.next() {
        store.export(path).all_namespaces(true).run()?;
    }

    // An export has none of what follows.
    let key = store.create_key().name("dashboard").read_only(true).private_summaries(true).run()?;
    store.set_state("secret", json!(key.secret)).run()?;
    store.close()?;
    let store = Store::open_with(&location, options.namespace("crowd").event_retention(16))?;
    crowd(&store)?;
    store.vacuum().run()?;
    store.close()
}

fn user(text: &str) -> Value {
    json!({"role": "user", "content": text})
}

fn assistant(text: &str) -> Value {
    json!({"role": "assistant", "content": text})
}

fn call(id: &str) -> Value {
    let call = json!({"id": id, "type": "function", "function": {"name": "track", "arguments": "{}"}});
    json!({"role": "assistant", "content": null, "tool_calls": [call]})
}

/// Messages that will be compressed, with a compaction over their start.
fn archive(store: &Store) -> Result<()> {
    let chat = store.conversation("archive");
    chat.append(user("Where is my parcel?")).sender("Ada").metadata(json!({"via": "web"})).run()?;
    let result = json!({"role": "tool", "tool_call_id": "call_1", "content": "in transit ".repeat(50)});
    chat.append(vec![call("call_1"), result, assistant("It is in Lisbon."), user("Obrigada, 谢谢")]).run()?;
    chat.compact().summary("Ada's order is on its way.").through(4).run()?;
    chat.fork().id("fork").until(1).run().map(drop)
}

fn formats(store: &Store) -> Result<()> {
    let chat = store.conversation("formats");
    let awkward: Json = r#"{"role":"user","content":"cut \ud83d \u0000","unknown":1e999}"#.parse()?;
    chat.append(awkward).run()?;
    for (format, message) in [
        (Format::OpenaiResponses, json!({"type": "message", "role": "user", "content": "responses"})),
        (Format::Anthropic, json!({"role": "assistant", "content": [{"type": "text", "text": "anthropic"}]})),
        (Format::Gemini, json!({"role": "model", "parts": [{"text": "gemini"}]})),
        (Format::Langchain, json!({"type": "human", "data": {"content": "langchain"}})),
        (Format::OpenaiAgentsJs, json!({"type": "message", "role": "user", "content": "agents"})),
        (Format::AiSdk, json!({"id": "ui-1", "role": "user", "parts": [{"type": "text", "text": "ai-sdk"}]})),
    ] {
        chat.append(message).format(format).run()?;
    }
    let mut opaque = NewEntry::new(json!({"clicked": 3}));
    opaque.format = Some(Format::Opaque);
    opaque.role = Some(Role::User);
    opaque.text = Some("Clicked the button".into());
    opaque.original = Some(json!({"line": 7}).into());
    chat.append_entries(vec![opaque]).run().map(drop)
}

/// Ids, keys, edits, state, and the blocks of a request.
fn support(store: &Store) -> Result<()> {
    let start = store.start().id("support").metadata(json!({"plan": "gold"}));
    start.contact("ada@example.com").contact_name("Ada").direction(Direction::Inbound).run()?;
    let chat = store.conversation("support");
    chat.append(user("Hello")).ids(["hello"]).origin("web").run()?;
    chat.append(assistant("Hi, Ada")).key("greeting").run()?;
    chat.append(vec![user("Tpyo"), user("Never mind")]).ids(["edited", "removed"]).run()?;
    chat.update("edited", user("Typo")).run()?;
    chat.remove("removed").run()?;
    chat.append(user("The cart page")).transient("screen").run()?;
    chat.draft("streaming", assistant("Let me")).run()?;
    chat.flush().run()?;

    chat.pin("system", "Be brief.").run()?;
    chat.pin("mood", "Ada is in a hurry.").order(7).tail(true).run()?;
    chat.note("The shop closes at five.").origin("calendar").run()?;
    chat.set_state("cart", json!({"items": 2})).run()?;
    chat.set_state("receipt", json!(chat.context(Profile::OpenaiChat).run()?.receipt)).run()?;
    store.set_state("odd\0name", json!(null)).key("once").run()?;
    chat.send(user("Seen only")).id("seen").wake(false).sender("Bo").metadata(json!({"room": 4})).run()?;
    chat.send(user("Remind me")).id("delayed").delay(HOUR).run()?;

    let deleted = store.conversation("deleted");
    deleted.append(vec![user("Forget this parcel"), assistant("I will")]).run()?;
    deleted.delete().run().map(drop)
}

/// A reply whose thinking is bound, through its receipt, to a request with a note that it has spent.
fn thinking(store: &Store) -> Result<()> {
    let chat = store.conversation("thinking");
    chat.append(user("Track it")).run()?;
    chat.note("It left on Monday.").run()?;
    let receipt = chat.context(Profile::Anthropic).model("claude-sonnet-5-5").run()?.receipt;
    let reply = json!({
        "type": "message", "role": "assistant", "model": "claude-sonnet-5-5", "stop_reason": "tool_use",
        "content": [
            {"type": "thinking", "thinking": "I should look.", "signature": "c2lnbmVk"},
            {"type": "tool_use", "id": "toolu_1", "name": "track", "input": {}},
        ],
        "usage": {"input_tokens": 30, "output_tokens": 9, "cache_read_input_tokens": 4, "cache_creation_input_tokens": 2},
    });
    chat.append_reply(reply).receipt(receipt).settings(json!({"max_tokens": 1024})).run()?;
    let result = json!({"type": "tool_result", "tool_use_id": "toolu_1", "content": "Porto"});
    chat.append(json!({"role": "user", "content": [result]})).format(Format::Anthropic).run().map(drop)
}

struct Unavailable;

impl Summarizer for Unavailable {
    fn summarize(&self, _: SummaryRequest) -> Pending<SummaryDraft> {
        Box::pin(async { Err(Error::unavailable("the model is down")) })
    }
}

fn endings(store: &Store) -> Result<()> {
    let begun = |id: &str| {
        let chat = store.conversation(id);
        chat.append(user("Shall we meet?")).run().map(|_| chat)
    };
    let mut private = PrivateSummary::default();
    private.text = Some("Worth a call.".into());
    private.owner_action_items = vec!["Send times".into()];
    begun("concluded")?.conclude().summary("They will meet.").private_summary(private).run()?;
    begun("timed-out")?.time_out().run()?;
    begun("unsummarized")?.conclude().run()?;
    let reopened = begun("reopened")?;
    reopened.conclude().summary("No date yet.").run()?;
    reopened.reopen().run()
}

/// A conversation for each state of a turn.
fn turns(store: &Store) -> Result<()> {
    let claim = |id: &str| -> Result<Turn> {
        store.conversation(id).send(user(id)).run()?;
        store.next_turn().worker("worker-1").attempts(3).run()?.ok_or_else(|| Error::not_found("no turn is ready"))
    };
    claim("done")?.commit().run()?;
    claim("dead")?.fail().error("no such tool").retry(false).run()?;
    claim("waiting")?.fail().error("overloaded").delay(HOUR).run()?;
    claim("suspended")?.suspend().timeout(24 * HOUR).run()?;
    claim("cancelled")?.detach();
    store.conversation("cancelled").cancel().run()?;
    store.conversation("failed").turn().input(user("failed")).run()?.fail().error("hung up").run()?;

    let crashed = claim("crashed")?;
    crashed.append(call("call_2")).run()?;
    crashed.detach();

    let running = claim("running")?;
    running.set_state("step", json!(2)).expect(0).run()?;
    running.deliver(json!("staged")).id("staged").channel("mail").run()?;
    let held = running.detach();
    store.set_state("held", json!([held.id, held.token])).run()?;

    claim("resumed")?.suspend().run()?;
    store.conversation("resumed").resume().value(json!({"approved": true})).run()?;
    store.conversation("queued").send(user("queued")).run().map(drop)
}

/// A channel for each state of a delivery.
fn outbox(store: &Store) -> Result<()> {
    let chat = store.conversation("orders");
    let claim = |id: &str| {
        let turn = chat.turn().run()?;
        turn.deliver(json!({"text": id})).id(id).channel(id).run()?;
        turn.commit().run()?;
        let next = store.next_delivery().channel(id).worker("sender-1").attempts(5);
        next.run()?.ok_or_else(|| Error::not_found("no delivery is ready"))
    };
    claim("sent")?.ack().result(json!({"message_id": 77})).run()?;
    claim("dead")?.reject().reason("blocked").error("403").run()?;
    claim("sending")?.detach();
    claim("waiting")?.retry().error("429").delay(HOUR).run()?;
    chat.deliver(json!({"text": "behind"})).id("behind").channel("waiting").run().map(drop)
}

fn channels(store: &Store) -> Result<()> {
    let team = Route::new("bot", "telegram", ChatKind::Group, "-1001");
    let scene = store.set_scene(&team).admission(Admission::Allowed).reply_mode(ReplyMode::Mention);
    scene.force_after(9).agent("planner").settings(json!({"language": "pt"})).run()?;
    let line = store.receive(&team, user("Lunch?")).id("8812").sender("17").sender_name("Ada");
    line.chat_name("Team").first_conversation("team").run()?;
    store.set_account("bot").last_outbound_at("2026-03-03T12:00:00Z".parse::<Time>()?).run()
}

/// Enough conversations to fill a shelf of the search index, and more events than are kept.
fn crowd(store: &Store) -> Result<()> {
    for number in 0..512 {
        store.conversation(number.to_string()).append(user(if number == 300 { "needle" } else { "hay" })).run()?;
    }
    store.index().run()?;
    store.events().last(1).run().map(drop)
}
