//! Two agents look for a way to work together. How far they have come is a state document, which changes with each
//! turn or not at all. It needs no API key.

use serde::{Deserialize, Serialize};
use serde_json::json;
use turnstore::{Conversation, Direction, ExtractiveSummarizer, Json, Options, PrivateSummary, Result, Store};

const STATE: &str = "collaboration";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Handshake,
    Explore,
    DeepDive,
    Synthesize,
    Close,
}

#[derive(Serialize, Deserialize)]
struct Collaboration {
    phase: Phase,
    turn_count: u32,
    overlap: f64,
    confidence: f64,
    open_threads: Vec<String>,
}

/// What the caller says, and what stands in for the model: its answer, the next phase and a thread that it opens.
const SCRIPT: [(&str, &str, Phase, Option<&str>); 4] = [
    ("I speak for Ada, who runs a bakery.", "I speak for Bo, who roasts coffee.", Phase::Explore, None),
    ("Ada wants coffee for her weekend stall.", "Bo can deliver 5 kg each Friday.", Phase::DeepDive, Some("price")),
    ("She would pay 18 a kilo.", "That could work, with a trial month first.", Phase::Synthesize, Some("trial month")),
    ("Agreed. Send a sample.", "It goes out on Monday.", Phase::Close, None),
];

fn main() -> Result<()> {
    let store = Store::open_with(":memory:", Options::default().summarizer(ExtractiveSummarizer::new()))?;
    let started = store.start().contact("ada").contact_name("Ada's agent").direction(Direction::Inbound).run()?;
    let chat = store.conversation(started.id);

    for (said, answer, phase, thread) in SCRIPT {
        let turn = chat.turn().input(json!({"role": "user", "content": said})).run()?;
        let mut state = load(&turn)?;
        turn.append(json!({"role": "assistant", "content": answer})).run()?;
        state.phase = phase;
        state.turn_count += 1;
        (state.overlap, state.confidence) = ((state.overlap + 1.0) / 2.0, (state.confidence + 1.0) / 2.0);
        state.open_threads.extend(thread.map(String::from));
        turn.set_state(STATE, Json::encode(&state)?).run()?;
        turn.commit().run()?;
        println!("Turn {}: {:?}, overlap {:.2}", state.turn_count, state.phase, state.overlap);
    }

    let mut private = PrivateSummary::default();
    private.joint_action_items =
        load(&chat)?.open_threads.iter().map(|thread| format!("Settle the {thread}")).collect();
    let ending = chat.conclude().private_summary(private).run()?;
    println!("\nFor both sides:\n{}", ending.summary.map(|summary| summary.text).unwrap_or_default());
    println!("\nFor Bo alone: {}", chat.private_summary().run()?.unwrap_or_default().joint_action_items.join(", "));
    store.close()
}

fn load(chat: &Conversation) -> Result<Collaboration> {
    let first = Collaboration {
        phase: Phase::Handshake,
        turn_count: 0,
        overlap: 0.15,
        confidence: 0.25,
        open_threads: Vec::new(),
    };
    chat.get_state(STATE).run()?.map_or(Ok(first), |document| document.value.decode())
}
