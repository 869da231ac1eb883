//! A bot that receives a message, takes the turn, calls a tool and delivers its answer. It needs no API key.
//!
//! Its first worker dies inside the tool, to show the second going on from there.

use serde_json::{Value, json};
use turnstore::{Profile, Result, Store, Turn};

fn main() -> Result<()> {
    let store = Store::open(":memory:")?;

    // Receive. The platform's own id makes a repeated webhook harmless.
    let message = json!({"role": "user", "content": "Where is order 1042?"});
    store.conversation("support-42").send(message).id("telegram-8812").sender("ana").run()?;

    // The first worker gets as far as the call.
    if let Some(turn) = store.next_turn().worker("bot-1").run()? {
        turn.append(model(&turn)?).run()?;
        turn.detach();
        println!("The worker died inside a tool call.");
    }

    // Restarted, it need not wait for its old lease to run out.
    store.end_leases("bot-1").run()?;
    while let Some(turn) = store.next_turn().worker("bot-1").run()? {
        println!("Attempt {} finds {} call pending.", turn.claim().attempt, turn.claim().pending_calls.len());
        answer(&turn)?;
    }

    while let Some(delivery) = store.next_delivery().channel("telegram").run()? {
        println!("To {}: {}", delivery.claim().conversation_id, delivery.claim().payload);
        delivery.ack().result(json!({"message_id": 8813})).run()?;
    }
    store.close()
}

fn answer(turn: &Turn) -> Result<()> {
    // Looking up an order is safe to do twice. A payment would first ask whether it had happened.
    let mut calls: Vec<String> = turn.claim().pending_calls.iter().map(|call| call.id.clone()).collect();
    loop {
        for call in calls {
            turn.append(json!({"role": "tool", "tool_call_id": call, "content": "It ships today."})).run()?;
        }
        let reply = model(turn)?;
        turn.append(&reply).run()?;
        let Some(new_calls) = reply["tool_calls"].as_array() else {
            turn.deliver(json!({"text": reply["content"]})).channel("telegram").run()?;
            return turn.commit().run();
        };
        calls = new_calls.iter().filter_map(|call| call["id"].as_str()).map(String::from).collect();
    }
}

/// Stands in for a provider, which would be sent the request.
fn model(turn: &Turn) -> Result<Value> {
    let request = turn.context(Profile::OpenaiChat).budget(32_000).run()?.request.to_value()?;
    let last = request["messages"].as_array().and_then(|messages| messages.last()).unwrap_or(&Value::Null);
    if last["role"] == "tool" {
        return Ok(json!({"role": "assistant", "content": last["content"]}));
    }
    let function = json!({"name": "look_up_order", "arguments": "{\"order\": 1042}"});
    Ok(
        json!({"role": "assistant", "content": null, "tool_calls": [{"id": "call_1", "type": "function", "function": function}]}),
    )
}
