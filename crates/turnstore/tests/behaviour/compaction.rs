//! Compaction, and the requests that follow it.

use serde_json::{Value, json};
use turnstore::{Conversation, ErrorCode, ExtractiveSummarizer, Format, Profile};

use crate::summaries::{joined, scripted};
use crate::support::*;

on_each_database![
    a_request_holds_the_summary_and_everything_after_the_cut,
    a_compaction_builds_on_the_last_and_can_be_undone,
    a_cut_splits_no_call_from_its_result,
    a_cut_splits_no_step_and_leaves_a_draft,
    compaction_is_due_until_it_is_done,
    a_removal_drops_the_compactions_that_cover_it,
    a_fork_takes_the_compactions_that_fit_it,
    a_compaction_allows_appends_meanwhile_and_no_removal,
    the_extractive_summarizer_keeps_a_supplied_summary,
];

/// Appends `q1`, `a1`, `q2` and so on.
fn talk(chat: &Conversation, exchanges: std::ops::RangeInclusive<u32>) {
    let messages = exchanges.flat_map(|number| [user(&format!("q{number}")), assistant(&format!("a{number}"))]);
    chat.append(messages.collect::<Vec<_>>()).run().unwrap();
}

/// The text of each message of the next request, with the summary's tag as brackets.
fn sent(chat: &Conversation) -> Vec<String> {
    let request = chat.context(Profile::OpenaiChat).model("gpt-4o").run().unwrap().request.to_value().unwrap();
    let text = |message: &Value| message["content"].as_str().unwrap_or_default().to_owned();
    let texts = request["messages"].as_array().unwrap().iter().map(text);
    texts.map(|text| text.replace("<compacted-history>\n", "[").replace("\n</compacted-history>", "]")).collect()
}

fn a_request_holds_the_summary_and_everything_after_the_cut(db: &Db) {
    let chat = scripted(db, |request, _| joined(request)).0.conversation("c");
    chat.append(json!({"role": "system", "content": "Be brief."})).run().unwrap();
    talk(&chat, 1..=4);
    assert_eq!(chat.compact().run().unwrap(), None);

    let compaction = chat.compact().keep(4).run().unwrap().unwrap();
    assert_eq!((compaction.through_seq, compaction.message_count), (5, 4));
    assert_eq!(sent(&chat), ["Be brief.", "[q1a1q2a2]", "q3", "a3", "q4", "a4"]);
    assert_eq!(texts(&chat).len(), 9);
    let before = chat.context(Profile::OpenaiChat).until(4).run().unwrap().request.to_string();
    assert!(before.contains("\"q1\"") && !before.contains("compacted-history"), "{before}");
}

fn a_compaction_builds_on_the_last_and_can_be_undone(db: &Db) {
    let (store, requests) = scripted(db, |request, _| joined(request));
    let chat = store.conversation("c");
    talk(&chat, 1..=4);
    let whole = sent(&chat);
    let cut = chat.compaction_cut().keep(6).run().unwrap();
    let first = chat.compact().summary("mine ").through(cut).run().unwrap();
    assert_eq!(code(chat.compact().summary("again").through(cut).run()), ErrorCode::Invalid);

    let second = chat.compact().keep(2).key("once").run().unwrap();
    assert_eq!(chat.compact().keep(2).key("once").run().unwrap(), second);
    assert_eq!((second.unwrap().message_count, requests.lock().unwrap().len()), (6, 1));
    assert_eq!(sent(&chat), ["[mine q2a2q3a3]", "q4", "a4"]);

    assert!(chat.undo_compaction().run().unwrap());
    assert_eq!(chat.compaction().run().unwrap(), first);
    chat.compact().keep(0).run().unwrap().unwrap();
    assert!(chat.undo_compaction().all(true).run().unwrap() && !chat.undo_compaction().run().unwrap());
    assert_eq!(sent(&chat), whole);
}

fn a_cut_splits_no_call_from_its_result(db: &Db) {
    let chat = db.open().conversation("c");
    // More results than are read at first.
    let ids: Vec<_> = (0..100).map(|number| format!("c{number}")).collect();
    let calls: Vec<_> = ids.iter().map(|id| call(id)["tool_calls"][0].clone()).collect();
    let step = [json!({"role": "assistant", "content": null, "tool_calls": calls})];
    let results = ids.iter().map(|id| result(id, "found"));
    talk(&chat, 1..=1);
    chat.append([user("Look")].into_iter().chain(step).chain(results).collect::<Vec<_>>()).run().unwrap();
    chat.append(call("open")).run().unwrap();

    assert_eq!(chat.compaction_cut().keep(3).run().unwrap(), Some(3));
    assert_eq!(chat.compaction_cut().keep(0).run().unwrap(), Some(104));
    assert_eq!(chat.compact().summary("Looking.").through(50).run().unwrap().unwrap().through_seq, 3);
    let context = chat.context(Profile::OpenaiChat).model("gpt-4o").run().unwrap();
    assert_eq!(context.repairs.iter().map(|repair| repair.seq).collect::<Vec<_>>(), [Some(105)]);
}

fn a_cut_splits_no_step_and_leaves_a_draft(db: &Db) {
    let chat = db.open().conversation("c");
    let reasoning = json!({"type": "reasoning", "id": "rs_1", "summary": []});
    let answer = json!({"type": "message", "id": "msg_1", "role": "assistant", "content": "a1"});
    chat.append(vec![user("q1"), reasoning, answer, user("q2")]).format(Format::OpenaiResponses).run().unwrap();
    chat.draft("streaming", assistant("a")).run().unwrap();

    assert_eq!(chat.compaction_cut().keep(0).run().unwrap(), Some(4));
    assert_eq!(chat.compact().summary("Asked.").through(2).run().unwrap().unwrap().through_seq, 1);
}

fn compaction_is_due_until_it_is_done(db: &Db) {
    let chat = db.open().conversation("c");
    let context = || chat.context(Profile::Anthropic).budget(2000).run().unwrap();
    talk(&chat, 1..=2);
    assert!(!context().compaction_due);
    let long = (0..60).flat_map(|_| [user(&"Tell me more. ".repeat(20)), assistant(&"Here is more. ".repeat(20))]);
    chat.append(long.collect::<Vec<_>>()).run().unwrap();
    assert!(context().compaction_due);

    assert_eq!(code(chat.compact().run()), ErrorCode::Invalid, "there is no summarizer");
    chat.compact().summary("Much was told.").keep(4).run().unwrap();
    let context = context();
    assert!(!context.compaction_due && context.breakdown.summary > 0 && context.tokens < 1000, "{context:?}");
}

fn a_removal_drops_the_compactions_that_cover_it(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append(user("State")).transient("state").run().unwrap();
    talk(&chat, 1..=3);
    chat.compact().summary("first").through(3).run().unwrap();
    chat.compact().summary("second").through(5).run().unwrap();

    chat.remove_transient("state").run().unwrap();
    chat.pop().run().unwrap();
    assert_eq!(sent(&chat), ["[second]", "q3"]);
    chat.truncate(4).run().unwrap();
    assert_eq!(sent(&chat), ["[first]", "q2"]);
    chat.replace(user("anew")).run().unwrap();
    assert_eq!(sent(&chat), ["anew"]);
}

fn a_fork_takes_the_compactions_that_fit_it(db: &Db) {
    let store = db.open();
    let [chat, fork] = ["c", "fork"].map(|id| store.conversation(id));
    // The fork's id has been used, so its seqs are shifted.
    talk(&fork, 1..=5);
    fork.delete().run().unwrap();
    talk(&chat, 1..=3);
    chat.compact().summary("first").through(2).run().unwrap();
    chat.compact().summary("second").through(4).run().unwrap();

    chat.fork().id("fork").until(3).run().unwrap();
    assert_eq!(sent(&fork), ["[first]", "q2"]);
}

fn a_compaction_allows_appends_meanwhile_and_no_removal(db: &Db) {
    let other = db.open().conversation("c");
    let (store, _) = scripted(db, move |request, number| {
        match number {
            1 => _ = other.remove(other.entries().run()?[0].id.clone()).run()?,
            2 => drop(other.compact().summary("theirs ").through(2).run()?),
            _ => drop(other.append(user("late")).run()?),
        }
        joined(request)
    });
    let chat = store.conversation("c");
    talk(&chat, 1..=3);
    assert_eq!(code(chat.compact().keep(2).run()), ErrorCode::Conflict);
    assert_eq!(code(chat.compact().keep(2).run()), ErrorCode::Conflict);
    chat.compact().keep(2).run().unwrap();
    assert_eq!(sent(&chat), ["[theirs q2a2]", "q3", "a3", "late"]);
}

fn the_extractive_summarizer_keeps_a_supplied_summary(db: &Db) {
    let chat = db.open_with(db.options().summarizer(ExtractiveSummarizer::new())).conversation("c");
    talk(&chat, 1..=4);
    chat.compact().summary("Facts:\n- The user is Ada.").through(2).run().unwrap();
    chat.compact().through(4).run().unwrap();
    let summary = chat.compact().through(6).run().unwrap().unwrap().summary;
    assert_eq!(summary, "Facts:\n- The user is Ada.\n6 messages.\nStarted: user: q2\nEnded: assistant: a3");
}
