//! Streaming into the log.

use std::time::Instant;

use serde_json::json;
use turnstore::{ErrorCode, Profile};

use crate::support::*;

on_each_database![
    drafts_keep_their_order_and_show_in_reads,
    a_draft_reaches_disk_by_itself_and_seldom,
    a_partial_answer_survives_a_cancel_a_failure_and_a_close,
    a_failed_draft_is_reported_by_the_next_write,
    a_drafts_calls_are_not_pending,
    a_draft_never_overtakes_another_handles_update,
    a_streamed_conversation_gives_the_requests_of_a_whole_one,
];

fn drafts_keep_their_order_and_show_in_reads(db: &Db) {
    let chat = db.open().conversation("c");
    for text in ["I", "It", "It sh"] {
        chat.draft("answer", assistant(text)).run().unwrap();
    }
    chat.append(user("meanwhile")).run().unwrap();
    chat.draft("answer", assistant("It ships")).run().unwrap();
    assert_eq!(texts(&chat), ["It ships", "meanwhile"]);
    assert!(chat.entry("answer").run().unwrap().partial);

    chat.draft("answer", assistant("It ships to")).run().unwrap();
    chat.update("answer", assistant("It ships today.")).run().unwrap();
    let entry = chat.entry("answer").run().unwrap();
    assert_eq!((entry.message, entry.partial), (assistant("It ships today.").into(), false));
}

fn a_draft_reaches_disk_by_itself_and_seldom(db: &Db) {
    let (chat, elsewhere) = (db.open().conversation("c"), db.open().conversation("c"));
    let start = Instant::now();
    for number in 0..=2000 {
        chat.draft("answer", assistant(&number.to_string())).run().unwrap();
    }
    let mut feed = elsewhere.events().follow();
    while texts(&elsewhere) != ["2000"] {
        feed.next().unwrap().unwrap();
    }
    let writes = elsewhere.info().run().unwrap().revision;
    assert!(u128::from(writes) <= 1 + start.elapsed().as_millis() / 100, "{writes} writes");
}

fn a_partial_answer_survives_a_cancel_a_failure_and_a_close(db: &Db) {
    let store = db.open();
    let streaming = |id: &str| {
        let turn = store.conversation("c").turn().run().unwrap();
        turn.draft(id, assistant("so")).run().unwrap();
        turn.draft(id, assistant(id)).run().unwrap();
        turn
    };
    streaming("cancelled").cancel().run().unwrap();
    streaming("failed").fail().run().unwrap();
    streaming("committed").commit().run().unwrap();
    streaming("closed").detach();
    store.close().unwrap();

    let chat = db.open().conversation("c");
    assert_eq!(texts(&chat), ["cancelled", "failed", "committed", "closed"]);
    assert!(chat.entries().run().unwrap().iter().all(|entry| entry.partial));
}

fn a_failed_draft_is_reported_by_the_next_write(db: &Db) {
    let chat = db.open().conversation("c");
    chat.draft("bad", json!({"parts": []})).run().unwrap();
    assert!(texts(&chat).is_empty());
    let error = chat.append(user("a")).run().unwrap_err();
    assert_eq!((error.code(), error.message().starts_with("draft \"bad\"")), (ErrorCode::Invalid, true));

    let turn = chat.turn().run().unwrap();
    chat.cancel().run().unwrap();
    turn.draft("late", assistant("late")).run().unwrap();
    assert_eq!(code(turn.flush().run()), ErrorCode::LeaseLost);
    assert!(texts(&chat).is_empty());
}

fn a_drafts_calls_are_not_pending(db: &Db) {
    let store = db.open();
    store.conversation("c").send(user("a")).run().unwrap();
    let turn = store.next_turn().run().unwrap().unwrap();
    turn.draft("answer", call("half")).run().unwrap();
    turn.release().run().unwrap();
    let claim = store.next_turn().run().unwrap().unwrap().detach();
    assert_eq!((claim.appended.len(), claim.pending_calls.len()), (1, 0));
}

fn a_streamed_conversation_gives_the_requests_of_a_whole_one(db: &Db) {
    let store = db.open();
    let long = "Thinking. ".repeat(1000);
    let whole = store.conversation("whole");
    let placeholders = [("none", None), ("empty", Some("")), ("longer", Some(long.as_str()))];
    for number in 0..8 {
        let (question, answer) = (user(&format!("q{number}")), assistant(&format!("word{number} ").repeat(300)));
        whole.append(vec![question.clone(), answer.clone()]).run().unwrap();
        for (name, placeholder) in placeholders {
            let (chat, id) = (store.conversation(name), format!("a{number}"));
            chat.append(&question).run().unwrap();
            if let Some(text) = placeholder {
                chat.append(assistant(text)).ids([id.as_str()]).run().unwrap();
            }
            chat.draft(&id, assistant("wo")).run().unwrap();
            chat.update(&id, &answer).run().unwrap();
        }
    }
    for budget in [2000_u64, 3000, 4000] {
        let request = |name: &str| {
            store.conversation(name).context(Profile::OpenaiChat).model("gpt-4o").budget(budget).run().unwrap().request
        };
        for (name, _) in placeholders {
            assert_eq!(request(name), request("whole"), "placeholder {name}, budget {budget}");
        }
    }
}

fn a_draft_never_overtakes_another_handles_update(db: &Db) {
    let store = db.open();
    let streaming = store.conversation("c");
    streaming.draft("answer", assistant("It")).run().unwrap();
    streaming.flush().run().unwrap();
    streaming.draft("answer", assistant("It sh")).run().unwrap();
    store.conversation("c").update("answer", assistant("It ships.")).run().unwrap();
    assert_eq!(texts(&streaming), ["It ships."]);
}
