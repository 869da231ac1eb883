//! Requests from the caller's own messages, in place of the log.

use serde_json::{Value, json};
use turnstore::{ErrorCode, Format, Profile};

use crate::support::*;

on_each_database![given_messages_make_the_request_that_the_log_would, given_messages_spend_notes_and_store_nothing];

fn given_messages_make_the_request_that_the_log_would(db: &Db) {
    let store = db.open();
    let (stored, empty) = (store.conversation("stored"), store.conversation("empty"));
    let mut messages = vec![json!({"role": "system", "content": "Be brief."})];
    messages.extend((0..40).flat_map(|at| [user(&format!("Question {at}")), assistant(&"An answer. ".repeat(20))]));
    messages.extend([user("Look it up"), call("a"), result("a", "Found"), call("open")]);
    stored.append(messages.clone()).run().unwrap();
    for chat in [&stored, &empty] {
        chat.pin("system", "You sell books.").run().unwrap();
    }
    for (budget, last) in
        [(None, None), (Some(1500_u64), None), (None, Some(1_u64)), (None, Some(6)), (None, Some(999))]
    {
        let of_log = stored.context(Profile::Anthropic).budget(budget).last(last).run().unwrap();
        let given =
            empty.context(Profile::Anthropic).messages(messages.clone()).budget(budget).last(last).run().unwrap();
        assert_eq!((given.request, given.tokens), (of_log.request, of_log.tokens), "{budget:?} {last:?}");
    }
    assert_eq!(code(stored.context(Profile::Anthropic).messages(messages).until(3).run()), ErrorCode::Invalid);
    assert_eq!(code(stored.context(Profile::Anthropic).format(Format::Gemini).run()), ErrorCode::Invalid);
}

fn given_messages_spend_notes_and_store_nothing(db: &Db) {
    let chat = db.open().conversation("a");
    let given: Value = json!([{"role": "user", "parts": [{"text": "Hi"}]}]);
    let build = || chat.context(Profile::Anthropic).messages(&given).format(Format::Gemini).run().unwrap();
    assert!(build().request.as_str().contains("Hi"));
    assert_eq!(code(chat.info().run()), ErrorCode::NotFound);

    chat.note("The order has shipped.").run().unwrap();
    let context = build();
    assert!(context.request.as_str().contains("shipped"));
    chat.append(assistant("It is on its way.")).receipt(context.receipt).run().unwrap();
    assert!(!build().request.as_str().contains("shipped"));
    assert!(!chat.context(Profile::Anthropic).run().unwrap().request.as_str().contains("shipped"));
}
