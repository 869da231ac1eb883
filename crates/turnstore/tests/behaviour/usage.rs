//! The usage ledger.

use serde_json::{Value, json};
use turnstore::UsageGroup::{Contact, Conversation, Day, Model, Namespace, Purpose, Reply};
use turnstore::operations::GetUsage;
use turnstore::{Call, ErrorCode, ExportRow, Json, Pending, Store, Summarizer, SummaryDraft, SummaryRequest, Usage};

use crate::support::*;

on_each_database![
    a_reply_keeps_its_stop_reason_its_id_and_the_providers_usage,
    usage_is_summed_by_any_group,
    each_call_counts_once_whatever_becomes_of_its_message,
    a_summarizers_calls_count,
    the_ledger_goes_with_an_export_and_counts_once,
    replies_of_version_1_count_once_although_forks_copied_them,
];

fn response(model: &str, input_tokens: u64) -> Value {
    let usage = json!({
        "prompt_tokens": input_tokens,
        "completion_tokens": 10,
        "prompt_tokens_details": {"cached_tokens": 1},
        "completion_tokens_details": {"reasoning_tokens": 4},
    });
    json!({"id": "same", "model": model, "usage": usage, "choices": [{"message": assistant("Hi"), "finish_reason": "stop"}]})
}

/// Each row's names, with its input tokens.
fn sums(call: Call<GetUsage>) -> Vec<String> {
    let describe = |row: turnstore::UsageRow| {
        let (purpose, seq) = (row.purpose.map(|it| it.to_string()), row.seq.map(|it| it.to_string()));
        let names = [row.namespace, row.day, row.model, row.contact, row.conversation, purpose, seq];
        names.into_iter().flatten().chain([row.input_tokens.to_string()]).collect::<Vec<_>>().join(" ")
    };
    call.run().unwrap().into_iter().map(describe).collect()
}

fn a_reply_keeps_its_stop_reason_its_id_and_the_providers_usage(db: &Db) {
    let chat = db.open().conversation("c");
    let usage = json!({"input_tokens": 5, "server_tool_use": {"web_search_requests": 3}});
    let item = json!({"type": "message", "role": "assistant", "content": []});
    let content = json!({"role": "model", "parts": [{"text": "Hi"}]});
    for (mut response, stop_reason) in [
        (json!({"id": "r", "choices": [{"message": assistant("Hi"), "finish_reason": "length"}]}), "length"),
        (json!({"id": "r", "role": "assistant", "content": [], "stop_reason": "max_tokens"}), "max_tokens"),
        (json!({"id": "r", "output": [item], "status": "completed", "incomplete_details": null}), "completed"),
        (json!({"id": "r", "output": [item], "status": "incomplete", "incomplete_details": {"reason": "cut"}}), "cut"),
        (json!({"responseId": "r", "candidates": [{"content": content, "finishReason": "STOP"}]}), "STOP"),
    ] {
        let is_gemini = response["candidates"].is_array();
        response[if is_gemini { "usageMetadata" } else { "usage" }] = usage.clone();
        let id = chat.append_reply(response).run().unwrap().ids.remove(0);
        let entry = chat.entry(&id).run().unwrap();
        assert_eq!((entry.stop_reason.as_deref(), entry.response_id.as_deref()), (Some(stop_reason), Some("r")));
        assert_eq!(entry.provider_usage, Some(Json::from(&usage)));
        chat.update(&id, &entry.message).run().unwrap();
        assert_eq!(chat.entry(&id).run().unwrap(), entry);
    }
    // All its tokens went on reasoning, and it was billed all the same.
    chat.append_reply(json!({"output": [], "usage": {"input_tokens": 100}})).run().unwrap();
    assert_eq!(sums(chat.usage()), ["125"]);
}

fn usage_is_summed_by_any_group(db: &Db) {
    let store = db.open();
    let (a, b) = (store.conversation("a"), store.conversation("b"));
    a.append_reply(response("large", 100)).run().unwrap();
    db.advance(seconds(86_400));
    a.append_reply(response("small", 20)).run().unwrap();
    b.append_reply(response("small", 3)).run().unwrap();
    a.set_contact("ada").run().unwrap();
    store.namespace("other").conversation("a").append_reply(response("small", 4000)).run().unwrap();

    let total = store.usage().by(vec![]).run().unwrap().remove(0);
    assert_eq!((total.calls, total.output_tokens, total.cache_read_tokens, total.reasoning_tokens), (3, 30, 3, 12));
    assert_eq!(sums(store.usage()), ["large 100", "small 23"]);
    assert_eq!(sums(store.usage().by(vec![Day, Model])), ["2030-01-01 large 100", "2030-01-02 small 23"]);
    assert_eq!(sums(store.usage().by(vec![Contact])), ["ada 120", "3"]);
    assert_eq!(sums(store.usage().contact("ada")), ["large 100", "small 20"]);
    let midnight: turnstore::Time = "2030-01-02".parse().unwrap();
    assert_eq!(sums(store.usage().since(midnight)), ["small 23"]);
    assert_eq!(sums(store.usage().until(midnight)), ["large 100"]);
    let everywhere = || store.usage().all_namespaces(true);
    assert_eq!(sums(everywhere().by(vec![Namespace])), ["default 123", "other 4000"]);
    assert_eq!(sums(everywhere().by(vec![Conversation])), ["default a 120", "other a 4000", "default b 3"]);
    assert_eq!(sums(a.usage().by(vec![])), ["120"]);
    assert_eq!(sums(a.usage().by(vec![Reply]).after(1).limit(1)), ["2 20"]);
    assert_eq!(sums(store.conversation("none").usage().by(vec![])), ["0"]);
    assert_eq!(code(store.usage().by(vec![Reply]).run()), ErrorCode::Invalid);

    for _ in 0..2 {
        b.append_reply(response("huge", u64::MAX)).run().unwrap();
    }
    assert!(store.usage().run().unwrap()[0].input_tokens > 1 << 32);
}

fn each_call_counts_once_whatever_becomes_of_its_message(db: &Db) {
    let store = db.open();
    let (chat, by_conversation) = (store.conversation("c"), || sums(store.usage().by(vec![Contact, Conversation])));
    chat.set_contact("ada").run().unwrap();
    for _ in 0..2 {
        chat.append_reply(response("m", 1)).ids(["first"]).run().unwrap();
    }
    chat.regenerate("first").run().unwrap();
    chat.draft("draft", assistant("It")).run().unwrap();
    for input_tokens in [999, 20, 20] {
        chat.update("draft", assistant("It ships")).usage(Usage::new(input_tokens, 1)).run().unwrap();
    }
    chat.fork().id("fork").run().unwrap();
    let fork = store.conversation("fork");
    fork.update("draft", assistant("Edited")).usage(Usage::new(20, 1)).model("renamed").run().unwrap();
    fork.annotate("draft", json!({"rating": 1})).run().unwrap();
    assert_eq!(by_conversation(), ["ada c 21"]);

    fork.append_reply(response("m", 300)).run().unwrap();
    chat.clear().run().unwrap();
    assert_eq!(by_conversation(), ["ada c 21", "ada fork 300"]);
    chat.delete().run().unwrap();
    chat.append_reply(response("m", 4000)).run().unwrap();
    assert_eq!(by_conversation(), ["ada fork 300", "ada 21", "c 4000"]);
    assert_eq!(sums(chat.usage()), ["m 4000"]);
    assert_eq!(store.verify().run().unwrap().damage, []);
}

struct Billing;

impl Summarizer for Billing {
    fn summarize(&self, _: SummaryRequest) -> Pending<SummaryDraft> {
        let mut draft = SummaryDraft::new("A summary.");
        (draft.model, draft.usage) = (Some("small".into()), Some(Usage::new(50, 5)));
        Box::pin(async { Ok(draft) })
    }

    fn part_bytes(&self) -> usize {
        1000
    }
}

fn a_summarizers_calls_count(db: &Db) {
    let store = db.open_with(db.options().summarizer(Billing));
    let chat = store.conversation("c");
    chat.append(vec![user(&"word ".repeat(150)); 2]).run().unwrap();
    chat.append_reply(response("large", 7)).run().unwrap();
    chat.conclude().run().unwrap();
    assert_eq!(sums(chat.usage().by(vec![Purpose, Model])), ["large reply 7", "small summary 100"]);
    assert_eq!(store.stats().run().unwrap().usage.len(), 2);
}

fn exported(store: &Store) -> Vec<ExportRow> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("export.jsonl");
    store.export(path.to_str().unwrap()).run().unwrap();
    std::fs::read_to_string(path).unwrap().lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

fn restore(store: &Store, rows: &[ExportRow]) {
    for rows in rows.chunk_by(|a, b| a.conversation == b.conversation) {
        let call = match &rows[0].conversation {
            Some(id) => store.conversation(id).restore(rows.to_vec()),
            None => store.restore(rows.to_vec()),
        };
        assert_eq!(call.run().unwrap().damaged, []);
    }
}

fn the_ledger_goes_with_an_export_and_counts_once(db: &Db) {
    let store = db.open();
    for (id, input_tokens) in [("kept", 1), ("deleted", 20)] {
        store.conversation(id).append_reply(response("m", input_tokens)).run().unwrap();
    }
    store.conversation("kept").fork().run().unwrap();
    let before = exported(&store);
    store.conversation("deleted").delete().run().unwrap();
    let (after, other) = (exported(&store), store.namespace("other"));
    assert!(after.iter().all(|row| !format!("{row:?}").contains("deleted")));

    restore(&other, &after);
    restore(&other, &after);
    assert_eq!(sums(other.usage().by(vec![Conversation])), ["kept 1", "20"]);
    restore(&store, &before);
    assert_eq!(sums(store.usage().by(vec![Conversation])), ["deleted 20", "kept 1"]);
    store.conversation("deleted").delete().run().unwrap();
    assert_eq!(sums(store.usage()), ["m 21"]);
}

/// What version 1 would have exported of the same history.
fn without_ledger(mut rows: Vec<ExportRow>) -> Vec<ExportRow> {
    rows.retain(|row| row.table != "usage");
    for details in rows.iter_mut().filter_map(|row| row.row.get_mut("details")) {
        let mut fields = details.to_value().unwrap();
        assert!(fields.as_object_mut().unwrap().remove("in_ledger").is_some());
        *details = fields.into();
    }
    rows
}

fn replies_of_version_1_count_once_although_forks_copied_them(db: &Db) {
    let store = db.open();
    // Two replies that are alike in everything are still two.
    let chats = ["source", "twin"].map(|id| store.conversation(id));
    chats.iter().for_each(|chat| _ = chat.append(user("Hi")).run().unwrap());
    db.advance(seconds(1));
    chats.iter().for_each(|chat| _ = chat.append_reply(response("m", 1)).ids(["reply"]).run().unwrap());
    chats[0].append_reply(response("m", 20)).run().unwrap();
    db.advance(seconds(1));
    chats[0].fork().id("fork").run().unwrap();
    db.advance(seconds(1));
    store.conversation("fork").append_reply(response("m", 300)).run().unwrap();
    store.conversation("fork").fork().id("fork of fork").run().unwrap();
    let rows = without_ledger(exported(&store));

    type Change = fn(&Store) -> turnstore::Result<()>;
    let all = ["fork 300", "source 21", "twin 1"];
    let changes_before_catching_up: [(Change, &[&str]); 6] = [
        (|_| Ok(()), &all),
        (|store| store.conversation("source").fork().run().map(drop), &all),
        (|store| store.conversation("source").clear().run().map(drop), &all),
        (|store| store.conversation("fork").update("reply", assistant("Edited")).run().map(drop), &all),
        (|store| store.conversation("source").delete().run().map(drop), &["fork 300", "twin 1", "21"]),
        (|store| store.conversation("fork").delete().run().map(drop), &["source 21", "twin 1", "300"]),
    ];
    for (number, (change, expected)) in changes_before_catching_up.into_iter().enumerate() {
        let old = store.namespace(number.to_string());
        restore(&old, &rows);
        change(&old).unwrap();
        assert_eq!(sums(old.usage().by(vec![Conversation])), expected, "change {number}");
        let copy = store.namespace(format!("copy {number}"));
        restore(&copy, &exported(&old));
        assert_eq!(sums(copy.usage()), ["m 322"], "change {number}");
    }
}
