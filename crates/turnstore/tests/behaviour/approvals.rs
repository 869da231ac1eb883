//! Tool results, and calls that wait for a person's decision.

use serde_json::{Value, json};
use turnstore::{ApprovalState, Conversation, ErrorCode, Format, Profile, TurnState};

use crate::support::*;

on_each_database!(
    each_call_is_decided_once_and_an_approved_one_is_handed_out_once,
    what_waits_is_declined_by_input_a_cancel_or_the_timeout,
    a_call_that_leaves_the_path_cannot_be_approved,
);

/// Suspends a turn for calls with these ids.
fn suspend(chat: &Conversation, ids: &[&str]) {
    let turn = chat.turn().input(user("Refund it")).attempts(3).run().unwrap();
    let calls: Vec<Value> = ids.iter().map(|id| call(id)["tool_calls"][0].clone()).collect();
    turn.append(json!({"role": "assistant", "tool_calls": calls})).run().unwrap();
    assert_eq!(code(turn.suspend().approvals(["unknown"]).run()), ErrorCode::NotFound);
    turn.suspend()
        .approvals(ids.iter().map(|id| id.to_string()).collect::<Vec<_>>())
        .timeout(seconds(900))
        .run()
        .unwrap();
}

fn request(chat: &Conversation) -> String {
    chat.context(Profile::OpenaiChat).peek(true).run().unwrap().request.to_string()
}

fn each_call_is_decided_once_and_an_approved_one_is_handed_out_once(db: &Db) {
    let (store, operator) = (db.open(), db.open());
    suspend(&store.conversation("c"), &["a", "b"]);
    let waiting = operator.turns().state(TurnState::Suspended).run().unwrap().items.remove(0);
    assert_eq!((waiting.approvals[1].name.as_str(), waiting.approvals[1].state), ("look_up", ApprovalState::Waiting));

    let chat = operator.conversation("c");
    assert_eq!(code(chat.approve().call("a").turn("another").run()), ErrorCode::NotFound);
    assert_eq!(chat.approve().call("a").reason("Only once.").run().unwrap().state, TurnState::Suspended);
    assert_eq!(code(chat.decline().call("a").run()), ErrorCode::Conflict);
    assert!(store.next_turn().run().unwrap().is_none());
    let sent = request(&chat);
    assert!(sent.contains("was approved, and") && sent.contains("awaiting approval") && !sent.contains("interrupted"));

    assert_eq!(chat.decline().call("b").reason("Too much.").run().unwrap().state, TurnState::Waiting);
    let turn = store.next_turn().run().unwrap().unwrap();
    assert_eq!((turn.claim().approved[0].id.as_str(), turn.claim().pending_calls.len()), ("a", 0));
    assert_eq!(code(chat.approve().call("a").run()), ErrorCode::Conflict);
    let sent = request(&turn);
    assert!(sent.contains("Too much.") && sent.contains("Only once.") && !sent.contains("interrupted"), "{sent}");

    turn.detach();
    db.advance(seconds(301));
    let turn = store.next_turn().run().unwrap().unwrap();
    assert_eq!((turn.claim().approved.len(), turn.claim().pending_calls[0].id.as_str()), (0, "a"));
    assert!(request(&turn).contains("interrupted"));
    turn.commit().run().unwrap();
    assert_eq!(chat.turns().run().unwrap().items[0].approvals, []);
}

fn what_waits_is_declined_by_input_a_cancel_or_the_timeout(db: &Db) {
    let store = db.open();
    let [input, cancel, timeout] = ["input", "cancel", "timeout"].map(|id| store.conversation(id));
    [&input, &cancel, &timeout].into_iter().for_each(|chat| suspend(chat, &["a"]));

    assert_eq!(code(input.turn().run()), ErrorCode::Busy);
    let revision = input.info().run().unwrap().revision;
    input.turn().input(user("Never mind")).expect(revision).run().unwrap().commit().run().unwrap();
    assert_eq!(
        texts(&input)[2..],
        ["The call was declined, and did not run. The user sent a new message instead.", "Never mind"]
    );
    cancel.cancel().run().unwrap();
    db.advance(seconds(901));
    assert!(store.next_turn().run().unwrap().unwrap().claim().timed_out);
    for chat in [input, cancel, timeout] {
        assert!(request(&chat).contains("was declined"));
        assert!(chat.approve().run().is_err());
    }
}

fn a_call_that_leaves_the_path_cannot_be_approved(db: &Db) {
    let store = db.open();
    let [edited, cleared] = ["edited", "cleared"].map(|id| store.conversation(id));
    [&edited, &cleared].into_iter().for_each(|chat| suspend(chat, &["a"]));
    edited.edit(&edited.entries().run().unwrap()[0].id, user("Keep it")).run().unwrap();
    cleared.clear().run().unwrap();
    for chat in [edited, cleared] {
        assert_eq!(code(chat.approve().call("a").run()), ErrorCode::NotFound);
        assert_eq!(chat.turns().run().unwrap().items[0].state, TurnState::Cancelled);
    }
    assert_eq!(store.verify().run().unwrap().damage, []);
}

#[test]
fn a_call_that_redaction_changed_can_only_be_declined() {
    let db = Db::sqlite();
    let turn = db.open_with(db.options().redact(true)).conversation("c").turn().run().unwrap();
    let mut message = call("a");
    message["tool_calls"][0]["function"]["arguments"] = r#"{"key": "sk-proj-Zy9Xw8Vu7Ts6Rq5Po4Nm3Lk2Ji1"}"#.into();
    turn.append(message).run().unwrap();
    turn.suspend().approvals(["a"]).run().unwrap();
    let chat = turn.store().conversation("c");
    assert_eq!(code(chat.approve().run()), ErrorCode::Invalid);
    chat.decline().run().unwrap();
}

#[test]
fn calls_without_ids_are_decided_and_answered_each_by_itself() {
    let chat = turnstore::Store::open(":memory:").unwrap().conversation("c");
    let turn = chat.turn().input(user("Refund both")).run().unwrap();
    let calls = [("refund", 1), ("refund", 2), ("track", 3)];
    let parts = calls.map(|(name, order)| json!({"functionCall": {"name": name, "args": {"order": order}}}));
    turn.append(json!({"role": "model", "parts": parts})).format(Format::Gemini).run().unwrap();
    let ids: Vec<String> = turn.open_calls().run().unwrap().into_iter().map(|call| call.id).collect();
    assert_eq!(ids, ["refund", "refund#2", "track"]);
    turn.append_result("track", "Lost").run().unwrap();
    turn.suspend().approvals(["refund", "refund#2"]).run().unwrap();
    chat.decline().call("refund#2").run().unwrap();
    chat.approve().call("refund").run().unwrap();

    let turn = chat.turn().run().unwrap();
    let [approved] = &turn.claim().approved[..] else { panic!("one call was approved") };
    assert_eq!(approved.arguments.to_value().unwrap(), json!({"order": 1}));
    turn.append_result(&approved.id, "Done").run().unwrap();
    let sent = turn.context(Profile::Gemini).run().unwrap().request.to_string();
    let places = ["Done", "declined", "Lost"].map(|text| sent.find(text).unwrap());
    assert!(places.is_sorted() && !sent.contains("refund#2"), "{sent}");
}

#[test]
fn a_result_is_stored_once_in_the_format_of_its_call() {
    let db = Db::sqlite();
    let store = db.open_with(db.options().durability(turnstore::Durability::Normal));
    let source = store.conversation("source");
    source.append(vec![user("Weather?"), call("call00001"), call("call00002")]).run().unwrap();
    for format in Format::ALL.iter().copied().filter(|format| *format != Format::Opaque) {
        let chat = store.conversation(format.as_str());
        chat.append(source.messages().format(format).run().unwrap()).format(format).run().unwrap();
        assert_eq!(chat.open_calls().run().unwrap().len(), 2, "{format}");
        chat.append_result("call00001", json!({"sky": "clear"})).run().unwrap();
        chat.append_result("call00002", "no such city").is_error(true).run().unwrap();
        assert_eq!(code(chat.append_result("call00001", "again").run()), ErrorCode::Conflict, "{format}");
        assert_eq!(code(chat.append_result("other", "x").run()), ErrorCode::NotFound);

        assert_eq!(chat.open_calls().run().unwrap(), []);
        assert!(chat.entries().run().unwrap().iter().all(|entry| entry.format == format));
        let sent = chat.context(Profile::Anthropic).run().unwrap().request.to_string();
        assert!(sent.contains("clear") && sent.contains("no such city") && !sent.contains("interrupted"), "{sent}");
        assert!(sent.contains("is_error") || sent.contains("Error: "), "{sent}");
    }
}

#[test]
fn a_call_and_its_result_keep_integers_past_64_bits() {
    // The first two round to one float.
    let numbers = r#"{"a":123456789012345678901234567890,"b":123456789012345678901234567891,"c":-9223372036854775809}"#;
    let store = turnstore::Store::open(":memory:").unwrap();
    let source = store.conversation("source");
    let mut asked = call("call00001");
    asked["tool_calls"][0]["function"]["arguments"] = numbers.into();
    source.append(vec![user("Pay"), asked]).run().unwrap();
    for format in Format::ALL.iter().copied().filter(|format| *format != Format::Opaque) {
        let chat = store.conversation(format.as_str());
        chat.append(source.messages().format(format).run().unwrap()).format(format).run().unwrap();
        assert_eq!(chat.open_calls().run().unwrap()[0].arguments.as_str(), numbers, "{format}");

        let balance: turnstore::Json = r#"{"left":98765432109876543210987654321}"#.parse().unwrap();
        chat.append_result("call00001", balance).run().unwrap();
        let stored = chat.messages().run().unwrap().pop().unwrap();
        assert!(stored.as_str().contains("98765432109876543210987654321"), "{format}: {stored}");
        for profile in [Profile::OpenaiChat, Profile::Anthropic, Profile::Gemini, Profile::Bedrock] {
            let sent = chat.context(profile).run().unwrap().request.to_string().replace('\\', "");
            assert!(sent.contains(numbers), "{format}: {sent}");
        }
        for framework in [Format::Langchain, Format::OpenaiAgentsJs, Format::PydanticAi, Format::AiSdk] {
            let sent = chat.context(Profile::Anthropic).request_format(framework).run().unwrap().request;
            assert!(sent.as_str().replace('\\', "").contains(numbers), "{format} for {framework}: {sent}");
        }
    }
}
