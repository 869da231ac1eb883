//! Responses of Google's SDKs, which run tools by themselves and give the steps after the request's own contents.

use serde_json::{Value, json};
use turnstore::{Conversation, Format, Profile};

use crate::support::Db;

on_each_database! {
    only_the_steps_that_were_not_in_the_request_are_added,
    a_last_call_that_is_also_the_answer_is_stored_once,
    a_repeat_with_ids_adds_no_step,
    another_version_has_its_own_steps,
    the_bill_for_steps_corrects_no_estimate,
}

fn said(role: &str, text: &str) -> Vec<Value> {
    vec![json!({"role": role, "parts": [{"text": text}]})]
}

/// A call and its result for each order.
fn steps(orders: &[u64]) -> Vec<Value> {
    let step = |order| {
        [
            json!({"role": "model", "parts": [{"functionCall": {"name": "look", "args": {"order": order}}}]}),
            json!({"role": "user", "parts": [{"functionResponse": {"name": "look", "response": {"result": "sent"}}}]}),
        ]
    };
    orders.iter().flat_map(step).collect()
}

fn response(history: &[Vec<Value>]) -> Value {
    json!({
        "candidates": [{"content": said("model", "Sent.")[0]}],
        "usageMetadata": {"promptTokenCount": 5_000},
        "automaticFunctionCallingHistory": history.concat(),
    })
}

fn log(chat: &Conversation) -> Vec<Value> {
    chat.messages().run().unwrap().iter().map(|message| message.to_value().unwrap()).collect()
}

fn only_the_steps_that_were_not_in_the_request_are_added(db: &Db) {
    let (store, question, note) = (db.open(), said("user", "Where?"), said("user", "<note>Be brief.</note>"));
    let earlier_turn = [steps(&[1]), said("model", "Sent."), question.clone()].concat();
    // What is stored after the question, what the request had of it, and the new steps.
    let cases = [
        (vec![], vec![], steps(&[1, 2])),
        (steps(&[1]), steps(&[1]), vec![]),
        (steps(&[1]), steps(&[1]), steps(&[1, 1])),
        (steps(&[1]), [steps(&[1]), note].concat(), steps(&[1])),
        (steps(&[1, 2, 3]), steps(&[3]), steps(&[4, 5])),
        (said("model", "Well,"), said("model", "Well,"), steps(&[1])),
        // The request's own result for an open call is kept, so that the next one is not taken for its.
        (steps(&[1])[..1].to_vec(), steps(&[1])[..1].to_vec(), steps(&[1, 1])[1..].to_vec()),
        (earlier_turn.clone(), earlier_turn, steps(&[1])),
    ];
    for (number, (stored, sent, new)) in cases.into_iter().enumerate() {
        let expected = [question.clone(), stored.clone(), new.clone(), said("model", "Sent.")].concat();
        let response = response(&[question.clone(), sent, new]);
        let [whole, streamed] = ["whole", "streamed"].map(|way| store.conversation(format!("{way} {number}")));
        for chat in [&whole, &streamed] {
            chat.append([question.clone(), stored.clone()].concat()).format(Format::Gemini).run().unwrap();
        }
        whole.append_reply(response.clone()).run().unwrap();
        let reply = streamed.reply().run().unwrap();
        reply.write(&json!("Se")).unwrap();
        assert_eq!(reply.finish().response(response).run().unwrap().calls, []);
        assert_eq!([log(&whole), log(&streamed)], [expected.clone(), expected], "case {number}");
    }
}

fn a_last_call_that_is_also_the_answer_is_stored_once(db: &Db) {
    let (chat, history) = (db.open().conversation("c"), [said("user", "Where?"), steps(&[1, 2])]);
    chat.append(history[0].clone()).format(Format::Gemini).run().unwrap();
    let mut response = response(&history);
    response["candidates"][0]["content"] = history[1][2].clone();
    chat.append_reply(response).ids(["a"]).run().unwrap();
    assert_eq!(log(&chat), history.concat());
}

fn a_repeat_with_ids_adds_no_step(db: &Db) {
    let (chat, question) = (db.open().conversation("c"), said("user", "Where?"));
    let ask = || chat.append(question.clone()).format(Format::Gemini).run().unwrap();
    let answer = || chat.append_reply(response(&[question.clone(), steps(&[1])])).ids(["a"]).run().unwrap();
    ask();
    assert_eq!(answer().ids, ["a/1", "a/2", "a"]);
    assert_eq!(answer().added, 0);
    ask();
    assert_eq!(answer().added, 0);
}

fn another_version_has_its_own_steps(db: &Db) {
    let (chat, question) = (db.open().conversation("c"), said("user", "Where?"));
    chat.append(question.clone()).format(Format::Gemini).ids(["q"]).run().unwrap();
    for _ in 0..2 {
        let added = chat.append_reply(response(&[question.clone(), steps(&[1])])).after("q").run().unwrap().added;
        assert_eq!((added, log(&chat).len()), (3, 4));
    }
}

fn the_bill_for_steps_corrects_no_estimate(db: &Db) {
    let (store, question) = (db.open(), said("user", "Where?"));
    let [with_receipt, without] = [true, false].map(|has_receipt| {
        let chat = store.conversation(has_receipt.to_string());
        let context = || chat.context(Profile::Gemini).model("gemini-3-pro").run().unwrap();
        chat.append(question.clone()).format(Format::Gemini).run().unwrap();
        let receipt = has_receipt.then(|| context().receipt);
        chat.append_reply(response(&[question.clone(), steps(&[1])])).receipt(receipt).run().unwrap();
        context().tokens
    });
    assert_eq!(with_receipt, without);
}
