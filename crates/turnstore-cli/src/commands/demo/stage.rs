//! A store whose clock starts in the past, and an agent that acts out turns in it.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use serde_json::{Value, json};
use turnstore::{Context, Error, Format, Options, Profile, Result, Store, Time, Turn, Usage};

pub struct Stage {
    pub store: Store,
    /// How far the store's clock is behind, in milliseconds.
    lag: Arc<AtomicI64>,
    /// The model and the size of the last request, which a provider would have in its cache.
    cached: Cell<(&'static str, u64)>,
}

impl Stage {
    pub fn new() -> Result<Self> {
        let lag = Arc::new(AtomicI64::new(0));
        let behind = lag.clone();
        let clock = move || Time::from_millis(Time::now().millis() - behind.load(Ordering::Relaxed));
        Ok(Self { store: Store::open_with(":memory:", Options::default().clock(clock))?, lag, cached: Cell::default() })
    }

    /// Brings the clock up to the present.
    pub fn into_store(self) -> Store {
        self.begin(0);
        self.store
    }

    /// Starts a story so many minutes ago.
    pub fn begin(&self, minutes_ago: i64) {
        self.lag.store(minutes_ago * 60_000, Ordering::Relaxed);
        self.cached.take();
    }

    pub fn pass(&self, seconds: f64) {
        self.lag.fetch_sub((seconds * 1000.0) as i64, Ordering::Relaxed);
    }

    /// A person writes, and a worker takes the turn.
    pub fn ask(&self, conversation: &str, content: impl Into<Value>) -> Result<Turn> {
        self.store.conversation(conversation).send(json!({"role": "user", "content": content.into()})).run()?;
        self.pass(0.1);
        self.claim("worker-1")
    }

    pub fn claim(&self, worker: &str) -> Result<Turn> {
        let claim = self.store.next_turn().worker(worker).lease(Duration::from_secs(3600)).attempts(3);
        claim.run()?.ok_or_else(|| Error::not_found("the demo has no turn ready"))
    }

    /// The model answers, and is billed for the request that it would have got.
    pub fn reply(&self, turn: &Turn, format: Format, message: Value) -> Result<()> {
        let (profile, model) = match format {
            Format::Anthropic => (Profile::Anthropic, "demo-coder"),
            Format::Gemini => (Profile::Gemini, "demo-flash"),
            _ => (Profile::OpenaiChat, "demo-chat"),
        };
        let Context { tokens: input_tokens, breakdown, .. } = turn.context(profile).budget(100_000).run()?;
        // The demo's pins come after the history, where no later request repeats them.
        let (last_model, cached) = self.cached.replace((model, input_tokens - breakdown.pins));
        let cache_read_tokens = if last_model == model { cached.min(input_tokens) } else { 0 };
        let output_tokens = message.to_string().len() as u64 / 4;
        let cache_write_tokens = if format == Format::Anthropic { input_tokens - cache_read_tokens } else { 0 };
        let mut entry = turnstore::NewEntry::new(message);
        entry.usage = Some(Usage::new(input_tokens, output_tokens).with_cache(cache_read_tokens, cache_write_tokens));
        (entry.format, entry.model) = (Some(format), Some(model.into()));
        self.pass(0.6 + output_tokens as f64 / 70.0);
        turn.append_entries(vec![entry]).run().map(drop)
    }

    pub fn say(&self, turn: &Turn, text: &str) -> Result<()> {
        self.reply(turn, Format::OpenaiChat, json!({"role": "assistant", "content": text}))
    }

    /// The model calls a tool. Without a result, the call stays open.
    pub fn call(&self, turn: &Turn, name: &str, arguments: Value, result: Option<String>) -> Result<()> {
        let id = format!("call_{}", turn.info().run()?.message_count);
        let call =
            json!({"id": id, "type": "function", "function": {"name": name, "arguments": arguments.to_string()}});
        self.reply(turn, Format::OpenaiChat, json!({"role": "assistant", "content": null, "tool_calls": [call]}))?;
        self.pass(0.4);
        let Some(result) = result else { return Ok(()) };
        turn.append(json!({"role": "tool", "tool_call_id": id, "content": result})).run().map(drop)
    }

    /// The user rates the last message. Gives its id.
    pub fn rate(&self, conversation: &str, rating: Value) -> Result<String> {
        let chat = self.store.conversation(conversation);
        let last = chat.entries().last(1).run()?.pop().ok_or_else(|| Error::not_found("the demo has no answer"))?;
        chat.annotate(&last.id, rating).run().map(|_| last.id)
    }

    /// The model's last words end the turn, and go out.
    pub fn answer(&self, turn: Turn, text: &str) -> Result<()> {
        self.say(&turn, text)?;
        turn.deliver(json!({"text": text})).channel("chat").run()?;
        turn.commit().run()?;
        self.store.next_delivery().channel("chat").run()?.map_or(Ok(()), |delivery| delivery.ack().run())
    }
}
