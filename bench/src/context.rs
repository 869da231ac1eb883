//! Whether a budgeted context costs by its window, and not by the conversation's length.

use serde_json::{Value, json};
use turnstore::{Conversation, Profile};

use crate::measure::{Pair, Report, Result, Target, message, peak_megabytes};

const BUDGET: u64 = 100_000;
const CALLS: usize = 20;
const EXCHANGES_AT_ONCE: usize = 250;

pub fn run(target: &Target, report: &mut Report) -> Result<()> {
    let store = target.scratch()?;
    let (long, short) = (store.conversation("long"), store.conversation("short"));
    fill(&long, 1_000_000)?;
    fill(&short, 10_000)?;

    // An exchange comes before each call, as in a live conversation, so that both windows move through all their sizes.
    let contexts = |chat: &Conversation, afresh: bool| {
        let once = |number| {
            let last_seq = chat.append(exchange(number).to_vec()).run()?.seqs.pop();
            // With `until`, the window that the store keeps of a live conversation is not used.
            let context = chat.context(Profile::OpenaiChat).until(last_seq.filter(|_| afresh));
            crate::measure::seconds(|| Ok(context.model("gpt-4o").budget(BUDGET).run().map(drop)?))
        };
        (0..CALLS).map(once).sum()
    };
    for (what, afresh) in [("a live context", false), ("a context read afresh", true)] {
        let cost = Pair::collect(|| contexts(&long, afresh), || contexts(&short, afresh))?;
        report.at_most(&format!("{what} on 1,000,000 messages, over 10,000"), cost.ratio(), 1.3, &cost.each(CALLS));
    }
    report.at_most("peak memory in MB", peak_megabytes(std::process::id())?, 150.0, "filling the store included");
    Ok(())
}

fn fill(chat: &Conversation, messages: usize) -> Result<()> {
    for first in (0..messages / 4).step_by(EXCHANGES_AT_ONCE) {
        chat.append((first..first + EXCHANGES_AT_ONCE).flat_map(exchange).collect::<Vec<_>>()).run()?;
    }
    Ok(())
}

/// A question, a call, its result and an answer.
fn exchange(number: usize) -> [Value; 4] {
    let id = format!("call_{number:06}");
    let function = json!({"name": "look_up", "arguments": format!("{{\"order\": {number}}}")});
    [
        message(number),
        json!({"role": "assistant", "content": null, "tool_calls": [{"id": id, "type": "function", "function": function}]}),
        json!({"role": "tool", "tool_call_id": id, "content": format!("Order {number} left the warehouse.\n").repeat(25)}),
        json!({"role": "assistant", "content": format!("Order {number} ships today.")}),
    ]
}
