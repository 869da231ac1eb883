//! The conversations. Everything in them is invented, the model's replies and its bills too.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;
use turnstore::{Format, Result};

use super::stage::Stage;

pub fn tell(stage: &Stage) -> Result<()> {
    first_order(stage)?;
    concluded_call(stage)?;
    daily_digest(stage)?;
    dead_turn(stage)?;
    dead_letter(stage)?;
    long_coding_session(stage)?;
    approval(stage)?;
    crash_inside_a_tool(stage)
}

/// What the customer says here is recalled in her later conversation.
fn first_order(stage: &Stage) -> Result<()> {
    stage.begin(12 * 24 * 60);
    stage.store.conversation("order-4821").set_contact("maya").name("Maya").run()?;
    stage.store.contact("maya").pin("profile", "Writes in English. Has a trade discount of 10%.").tail(true).run()?;
    let wish = "I'd like the green Arc lamp. Please use a double box: my last shade arrived cracked.";
    stage.answer(stage.ask("order-4821", wish)?, "That is order 4821. I have asked the warehouse for a double box.")
}

/// Its system prompt begins with the day, so each day's first request misses the cache.
fn daily_digest(stage: &Stage) -> Result<()> {
    const ID: &str = "daily-digest";
    for day in 1..=6 {
        stage.begin((7 - day) * 24 * 60 + 180);
        let system = format!("It is day {day} of the autumn sale. Tell the owner how the shop did, in one sentence.");
        stage.store.conversation(ID).pin("system", system).run()?;
        let turn = stage.ask(ID, "How did we do yesterday?")?;
        let orders: Vec<_> =
            (0..9 + day * 5 % 11).map(|at| json!({"order": 4000 + day * 40 + at, "eur": 89})).collect();
        stage.call(&turn, "list_orders", json!({"day": day}), Some(json!(orders).to_string()))?;
        stage.answer(turn, &format!("You had {} orders, for €{}.", orders.len(), orders.len() * 89))?;
    }
    Ok(())
}

fn concluded_call(stage: &Stage) -> Result<()> {
    stage.begin(3 * 24 * 60);
    let turn = stage.ask("supplier-call", "Could you take 400 more lamp shades a month from March?")?;
    stage.answer(turn, "We can take **250** from March, and the rest from May, at the present price.")?;
    stage.pass(40.0);
    stage
        .answer(stage.ask("supplier-call", "That works. I will send the revised terms.")?, "Thank you. Until then.")?;
    let summary = "Agreed on 250 more shades a month from March, and 400 from May. The supplier sends revised terms.";
    stage.store.conversation("supplier-call").conclude().summary(summary).run().map(drop)
}

fn dead_turn(stage: &Stage) -> Result<()> {
    stage.begin(26 * 60);
    let mut turn = stage.ask("weekly-report", "Write this week's sales report.")?;
    stage.call(&turn, "query_sales", json!({"week": 41, "group_by": "region"}), None)?;
    for retry in [Some("worker-2"), Some("worker-1"), None] {
        stage.pass(10.0);
        turn.fail()
            .error("query_sales: the warehouse did not answer within 10 s")
            .delay(Duration::from_secs(5))
            .run()?;
        stage.pass(5.0);
        if let Some(worker) = retry {
            turn = stage.claim(worker)?;
        }
    }
    Ok(())
}

fn dead_letter(stage: &Stage) -> Result<()> {
    stage.begin(5 * 60);
    let turn = stage.ask("lisbon-trip", "Vai chover amanhã em Lisboa?")?;
    let call = json!({"functionCall": {"name": "forecast", "args": {"city": "Lisbon", "days": 1}}});
    stage.reply(&turn, Format::Gemini, json!({"role": "model", "parts": [call]}))?;
    let result = json!({"functionResponse": {"name": "forecast", "response": {"high_c": 17, "rain": 0.8}}});
    turn.append(json!({"role": "user", "parts": [result]})).format(Format::Gemini).run()?;
    let text = "É provável: 80% de chuva e máxima de 17 °C. Leve um guarda-chuva.";
    stage.reply(&turn, Format::Gemini, json!({"role": "model", "parts": [{"text": text}]}))?;
    turn.deliver(json!({"text": text})).channel("push").run()?;
    turn.commit().run()?;
    let delivery = stage.store.next_delivery().channel("push").run()?;
    delivery.map_or(Ok(()), |sending| sending.reject().reason("bad_token").error("the device is not registered").run())
}

fn long_coding_session(stage: &Stage) -> Result<()> {
    const MODULES: [&str; 14] = [
        "cart", "prices", "coupons", "tax", "stock", "orders", "refunds", "invoices", "shipping", "labels", "emails",
        "exports", "reports", "audit",
    ];
    stage.begin(95);
    stage
        .store
        .conversation("fix-rounding")
        .pin("system", "You are a careful programmer. Read before you edit.")
        .run()?;
    let turn = stage.ask("fix-rounding", "Some invoices are off by one cent. Find out why, and fix it.")?;
    for (number, module) in MODULES.into_iter().enumerate() {
        let (id, path) = (format!("toolu_{number}"), format!("shop/{module}.py"));
        let thought = format!("The cent may be lost wherever money is a float. Next is `{path}`.");
        let content = json!([
            {"type": "thinking", "thinking": thought, "signature": "invented"},
            {"type": "tool_use", "id": id, "name": "read_file", "input": {"path": path}},
        ]);
        stage.reply(&turn, Format::Anthropic, json!({"role": "assistant", "content": content}))?;
        let function =
            |at| format!("def {module}_total_{at}(lines):\n    return sum(round(x.price, 2) for x in lines)\n");
        let source = (0..6 + number * 7 % 19).map(function).collect::<Vec<_>>().join("\n");
        let result = json!({"type": "tool_result", "tool_use_id": id, "content": source});
        turn.append(json!({"role": "user", "content": [result]})).format(Format::Anthropic).run()?;
    }
    let text = "## Cause\n\nEach line is rounded *before* the sum, so the errors add up.\n\n\
        ```python\ndef total(lines):\n    return sum(x.price for x in lines).quantize(CENT)\n```\n\n\
        1. Keep prices as `Decimal`.\n2. Round once, on the invoice.";
    stage.answer(turn, text)
}

fn approval(stage: &Stage) -> Result<()> {
    stage.begin(34);
    stage.store.conversation("refund-1177").set_contact("jonas").name("Jonas").run()?;
    let turn = stage.ask("refund-1177", "I was charged twice for order 1177. Please refund one payment.")?;
    let payments = json!([{"id": "pay_61", "eur": 420}, {"id": "pay_62", "eur": 420}]);
    stage.call(&turn, "list_payments", json!({"order": 1177}), Some(payments.to_string()))?;
    stage.call(&turn, "refund", json!({"payment": "pay_62", "eur": 420}), None)?;
    turn.deliver(json!({"text": "Approve a refund of €420 for order 1177?"})).channel("approvals").run()?;
    turn.suspend().approvals(["call_3"]).run()?;
    stage.pass(600.0);
    stage.store.conversation("refund-1177").send(json!({"role": "user", "content": "Any news?"})).run().map(drop)
}

fn crash_inside_a_tool(stage: &Stage) -> Result<()> {
    const ID: &str = "support-4821";
    stage.begin(9);
    let chat = stage.store.conversation(ID);
    let system = "You answer the customers of a lamp shop. Be brief and kind. Look an order up before you say anything \
        about it, and never promise a date that the carrier has not given. Replace damaged goods without asking for \
        them back. A refund above €200 needs a person's approval.";
    chat.set_contact("maya").name("Maya").run()?;
    chat.pin("system", system).run()?;
    chat.pin("memory", "A customer since 2022, with four orders. Prefers delivery to the parcel locker.").run()?;
    chat.set_state("ticket", json!({"topic": "delivery", "priority": "normal"})).run()?;

    let turn = stage.ask(ID, "Where is my order 4821? It should have come on Monday.")?;
    let order = json!({"order": 4821, "item": "Arc desk lamp, green", "eur": 89, "parcel": "PX-20931", "paid": true});
    stage.call(&turn, "find_order", json!({"order": 4821}), Some(order.to_string()))?;
    let scan = |hour| {
        format!("day {} {:02}:10  PX-20931  held at the north depot, bay {}", hour / 24 + 1, hour % 24, hour % 7)
    };
    let scans = (0..96).map(scan).chain(["day 5 08:42  PX-20931  delivered to the parcel locker".into()]);
    stage.call(&turn, "track_parcel", json!({"parcel": "PX-20931"}), Some(scans.collect::<Vec<_>>().join("\n")))?;
    stage.answer(turn, "It was held at the depot for four days, and reached your **parcel locker** this morning.")?;

    stage.pass(380.0);
    let photo = format!("data:image/png;base64,{}", STANDARD.encode(include_bytes!("parcel.png")));
    let complaint = json!([
        {"type": "text", "text": "Got it, but the box is crushed and the shade is cracked."},
        {"type": "image_url", "image_url": {"url": photo, "detail": "low"}},
    ]);
    let turn = stage.ask(ID, complaint)?;
    stage.call(&turn, "send_replacement", json!({"order": 4821, "to": "locker"}), None)?;
    turn.fail().error("the worker was killed inside send_replacement").delay(Duration::from_secs(2)).run()?;

    stage.pass(2.0);
    let turn = stage.claim("worker-2")?;
    let shipment = "PX-21377: replacement, label printed, due Thursday".to_owned();
    stage.call(&turn, "list_shipments", json!({"order": 4821}), Some(shipment))?;
    stage.say(&turn, "Shipment PX-21377 has been created.")?;
    stage.pass(8.0);
    turn.regenerate(stage.rate(ID, json!({"rating": -1, "comment": "Do I have to send the broken one back?"}))?)
        .run()?;
    let text = "I'm sorry about that. A new lamp is on its way, and you need not send the broken one back.\n\n\
        | Parcel | Contents | Arrives |\n|---|---|---|\n| `PX-21377` | Arc desk lamp, green | **Thursday** |";
    stage.answer(turn, text)?;
    stage.rate(ID, json!({"rating": 1})).map(drop)
}
