//! The next request as the store builds it: pins, notes, receipts, and how much of the log it reads.

use serde_json::{Value, json};
use turnstore::{Context, Conversation, ErrorCode, Format, Profile};

use crate::support::{Db, assistant, call, code, result, seconds, user};

on_each_database! {
    a_valid_history_comes_back_as_it_is_stored,
    repair_changes_the_request_and_not_the_store,
    there_is_no_request_without_a_conversation,
    pins_stand_around_the_history_in_their_order,
    a_pin_that_does_not_change_writes_nothing,
    bad_pins_and_notes_are_refused,
    notes_last_until_a_request_that_held_them_is_answered,
    a_receipt_is_for_one_conversation,
    a_turn_keeps_its_last_receipt_unless_it_peeks,
    a_draft_spends_nothing_and_calls_nothing_until_it_is_complete,
    calls_of_a_suspended_turn_await_approval,
    inputs_can_be_combined_and_senders_are_shown,
    a_budget_keeps_the_system_prompt_the_task_and_transient_messages,
    an_exchange_larger_than_the_reach_is_read_whole,
    until_and_last_bound_the_window,
    left_out_outputs_can_be_read_and_searched,
    usage_corrects_later_estimates_for_its_model,
    bound_thinking_keeps_its_notes_until_the_next_user_message,
    a_fork_takes_pins_and_notes_and_a_delete_erases_them,
    a_kept_window_follows_every_change_of_another_process,
    a_kept_window_is_widened_when_its_last_draft_turns_opaque,
    no_message_is_hidden_by_the_opaque_ones_around_it,
    a_system_prompt_with_a_call_stays_when_the_window_is_cut,
    a_system_prompt_inside_the_first_question_outlasts_that_question,
}

fn messages(context: &Context) -> Vec<Value> {
    serde_json::from_value(context.request.to_value().unwrap()["messages"].take()).unwrap()
}

fn sent(chat: &Conversation) -> Vec<Value> {
    messages(&chat.context(Profile::OpenaiChat).run().unwrap())
}

fn holds(context: &Context, text: &str) -> bool {
    context.request.as_str().contains(text)
}

fn system(text: &str) -> Value {
    json!({"role": "system", "content": text})
}

/// Steps of a tool loop, each with a long output.
fn steps(numbers: std::ops::Range<usize>) -> Vec<Value> {
    let step = |n| [call(&format!("c{n}")), result(&format!("c{n}"), &format!("row {n} of the survey\n").repeat(40))];
    numbers.flat_map(step).collect()
}

fn a_valid_history_comes_back_as_it_is_stored(db: &Db) {
    let chat = db.open().conversation("c");
    let history = [
        system("Be brief."),
        user("Hi"),
        call("a"),
        result("a", "ok"),
        json!({"role": "assistant", "content": "", "x": 1}),
    ];
    chat.append(history.to_vec()).run().unwrap();
    chat.append(json!({"private": true})).format(Format::Opaque).run().unwrap();

    let context = chat.context(Profile::OpenaiChat).model("gpt-4o").run().unwrap();
    assert_eq!(messages(&context), history);
    assert!(context.repairs.is_empty() && context.left_out.is_empty());
    assert_eq!(context.kwargs, None);
}

fn repair_changes_the_request_and_not_the_store(db: &Db) {
    let chat = db.open().conversation("c");
    let revision = chat.append(vec![user("Go"), call("a"), user("Well?")]).run().unwrap().revision;
    let before = chat.messages().run().unwrap();
    for profile in Profile::ALL {
        let context = chat.context(*profile).run().unwrap();
        assert!(holds(&context, "interrupted"), "{profile}");
        assert_eq!(context.repairs[0].seq, Some(2));
    }
    assert_eq!((chat.messages().run().unwrap(), chat.info().run().unwrap().revision), (before, revision));
}

fn there_is_no_request_without_a_conversation(db: &Db) {
    let chat = db.open().conversation("c");
    assert_eq!(code(chat.context(Profile::Gemini).run()), ErrorCode::NotFound);
    chat.append(user("Hi")).run().unwrap();
    assert_eq!(code(chat.context(Profile::Gemini).budget(0).run()), ErrorCode::Invalid);
    assert_eq!(code(chat.context(Profile::OpenaiChat).budget(3).run()), ErrorCode::OverBudget);
    assert_eq!(
        messages(&chat.context(Profile::OpenaiChat).budget(u64::MAX).last(u64::MAX).run().unwrap()),
        [user("Hi")]
    );
    chat.clear().run().unwrap();
    assert_eq!(code(chat.context(Profile::Gemini).run()), ErrorCode::Invalid);
}

fn pins_stand_around_the_history_in_their_order(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append(vec![system("Leading."), user("Hi")]).run().unwrap();
    for name in ["memory", "style", "task", "system", "runtime"] {
        chat.pin(name, name).run().unwrap();
    }
    chat.pin("first", "x").order(-1).run().unwrap();
    chat.pin("first", "y").run().unwrap();
    chat.note("Hurry.").origin("guidance").run().unwrap();

    let names: Vec<String> = chat.pins().run().unwrap().into_iter().map(|pin| pin.name).collect();
    assert_eq!(names, ["first", "system", "runtime", "task", "style", "memory"]);
    let expected = [
        system("system"),
        system("Leading."),
        user("<pinned-block name=\"first\">\ny\n</pinned-block>"),
        user("<runtime-identity>\nruntime\n</runtime-identity>"),
        user("<initial-task>\ntask\n</initial-task>"),
        user("<pinned-block name=\"style\">\nstyle\n</pinned-block>"),
        user("Hi"),
        user("<system-directive>\nHurry.\n</system-directive>"),
        user("<session-memory>\nmemory\n</session-memory>"),
    ];
    assert_eq!(sent(&chat), expected);
    assert_eq!([chat.unpin("memory").run(), chat.unpin("memory").run()], [Ok(true), Ok(false)]);
    assert_eq!(sent(&chat), expected[..8]);
}

fn a_pin_that_does_not_change_writes_nothing(db: &Db) {
    let chat = db.open().conversation("c");
    let revision_after = |text| chat.pin("system", text).run().and_then(|_| chat.info().run()).unwrap().revision;
    assert_eq!(["a", "a", "b"].map(revision_after), [1, 1, 2]);
}

fn bad_pins_and_notes_are_refused(db: &Db) {
    let chat = db.open().conversation("c");
    let image = json!([{"type": "image_url", "image_url": {"url": "https://example.org/a.png"}}]);
    assert_eq!(code(chat.pin("system", image.clone()).run()), ErrorCode::Invalid);
    assert_eq!(code(chat.pin("", "text").run()), ErrorCode::Invalid);
    assert_eq!(code(chat.note(" \n").run()), ErrorCode::Invalid);
    assert_eq!(code(chat.note(json!([{"type": "tool_result", "tool_use_id": "a"}])).run()), ErrorCode::Invalid);
    assert_eq!(code(chat.info().run()), ErrorCode::NotFound);

    chat.pin("logo", image).run().unwrap();
    assert!(holds(
        &chat.context(Profile::Anthropic).run().unwrap(),
        r#"{"type":"url","url":"https://example.org/a.png"}"#
    ));
}

fn notes_last_until_a_request_that_held_them_is_answered(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append(user("Hi")).run().unwrap();
    chat.note("early").run().unwrap();
    let first = chat.context(Profile::OpenaiChat).run().unwrap();
    // Neither a second request nor a restart loses it.
    let chat = db.open().conversation("c");
    assert!(holds(&chat.context(Profile::OpenaiChat).run().unwrap(), "early"));

    let late = chat.note("late").run().unwrap();
    chat.append(user("Hello?")).receipt(&first.receipt).run().unwrap();
    assert_eq!(chat.notes().run().unwrap().len(), 2);
    chat.append_reply(json!({"choices": [{"message": assistant("Hello")}]})).receipt(&first.receipt).run().unwrap();
    assert_eq!(chat.notes().run().unwrap(), [late]);

    let second = chat.context(Profile::OpenaiChat).run().unwrap();
    assert!(holds(&second, "late") && !holds(&second, "early"));
    assert_eq!([chat.spend(&second.receipt).run(), chat.spend(&second.receipt).run()], [Ok(1), Ok(0)]);
    let removed = chat.note("never mind").run().unwrap().id;
    assert_eq!([chat.remove_note(removed).run(), chat.remove_note(removed).run()], [Ok(true), Ok(false)]);
    assert_eq!(sent(&chat).len(), 3);
}

fn a_receipt_is_for_one_conversation(db: &Db) {
    let store = db.open();
    let (chat, other) = (store.conversation("c"), store.conversation("other"));
    chat.note("mine").run().unwrap();
    other.note("theirs").run().unwrap();
    let receipt = chat.context(Profile::OpenaiChat).run().unwrap().receipt;
    assert_eq!(code(other.spend(&receipt).run()), ErrorCode::Invalid);
    assert_eq!(code(other.append(assistant("Hi")).receipt(&receipt).run()), ErrorCode::Invalid);
    assert_eq!(code(chat.spend("r1.nonsense").run()), ErrorCode::Invalid);
    assert_eq!(other.notes().run().unwrap().len(), 1);
}

fn a_turn_keeps_its_last_receipt_unless_it_peeks(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.send(user("Hi")).run().unwrap();
    chat.note("once").run().unwrap();
    chat.context(Profile::OpenaiChat).run().unwrap();
    chat.append(assistant("From outside.")).run().unwrap();

    let turn = store.next_turn().run().unwrap().unwrap();
    turn.context(Profile::OpenaiChat).peek(true).run().unwrap();
    turn.append(assistant("Unseen.")).run().unwrap();
    assert_eq!(chat.notes().run().unwrap().len(), 1);
    turn.context(Profile::OpenaiChat).run().unwrap();
    turn.append(assistant("Seen.")).run().unwrap();
    assert_eq!(chat.notes().run().unwrap(), []);
}

fn a_draft_spends_nothing_and_calls_nothing_until_it_is_complete(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.send(user("Go")).run().unwrap();
    chat.note("once").run().unwrap();
    let turn = store.next_turn().run().unwrap().unwrap();
    turn.context(Profile::OpenaiChat).run().unwrap();

    turn.draft("reply", call("a")).run().unwrap();
    let context = turn.context(Profile::OpenaiChat).peek(true).run().unwrap();
    assert!(holds(&context, "once") && !holds(&context, "look_up"));
    assert_eq!(context.left_out[0].rule, "partial");

    turn.update("reply", call("a")).run().unwrap();
    turn.append(result("a", "ok")).run().unwrap();
    assert_eq!(sent(&chat), [user("Go"), call("a"), result("a", "ok")]);
}

fn calls_of_a_suspended_turn_await_approval(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.append(vec![user("Earlier"), call("old")]).run().unwrap();
    chat.send(user("Refund it")).run().unwrap();
    let turn = store.next_turn().run().unwrap().unwrap();
    turn.append(call("new")).run().unwrap();
    turn.suspend().run().unwrap();

    let sent = sent(&chat);
    assert!(sent[2]["content"].as_str().unwrap().contains("interrupted"));
    assert!(sent[5]["content"].as_str().unwrap().contains("awaiting approval"));
}

fn inputs_can_be_combined_and_senders_are_shown(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.send(user("Lunch?")).sender("Ana").run().unwrap();
    chat.send(user("At one.")).sender("Ana").run().unwrap();
    let turn = store.next_turn().run().unwrap().unwrap();
    assert_eq!(sent(&chat), [user("Lunch?"), user("At one.")]);
    let combined = turn.context(Profile::OpenaiChat).combine_inputs(true).run().unwrap();
    assert_eq!(messages(&combined), [user("First: Lunch?\n\nAlso: At one.")]);

    chat.append(user("Two.")).sender("Ben").run().unwrap();
    assert_eq!(sent(&chat)[2], user("<chat-message from=\"Ben\">\nTwo.\n</chat-message>"));
    assert_eq!(messages(&chat.context(Profile::OpenaiChat).senders(false).run().unwrap())[2], user("Two."));
}

fn a_budget_keeps_the_system_prompt_the_task_and_transient_messages(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append(vec![system("Be brief."), user("An old task."), assistant("Done."), user("Survey the field.")])
        .run()
        .unwrap();
    chat.append(user("The page is blank.")).transient("browser").run().unwrap();
    chat.append(steps(0..700)).run().unwrap();

    let context = chat.context(Profile::OpenaiChat).model("gpt-4o").budget(3_000).run().unwrap();
    let sent = messages(&context);
    assert_eq!(sent[..3], [system("Be brief."), user("Survey the field."), user("The page is blank.")]);
    assert!(sent[3]["tool_calls"].is_array() && sent.ends_with(&steps(699..700)));
    assert!((1_500..=3_000).contains(&context.tokens) && context.compaction_due, "{}", context.tokens);
    assert_eq!((context.left_out[0].rule.as_str(), context.left_out[0].seq), ("budget", Some(2)));
    assert!(context.repairs.is_empty());
}

fn an_exchange_larger_than_the_reach_is_read_whole(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append([vec![user("Go")], steps(0..40)].concat()).run().unwrap();
    let ids: Vec<String> = (0..100).map(|n| format!("p{n}")).collect();
    let calls: Vec<Value> = ids.iter().map(|id| call(id)["tool_calls"][0].take()).collect();
    chat.append(json!({"role": "assistant", "content": null, "tool_calls": calls})).run().unwrap();
    chat.append(ids.iter().map(|id| result(id, &"-".repeat(112))).collect::<Vec<_>>()).run().unwrap();

    let context = chat.context(Profile::OpenaiChat).budget(2_600).run().unwrap();
    assert!(context.repairs.is_empty() && ids.iter().all(|id| holds(&context, &format!("\"id\":\"{id}\""))));
}

fn until_and_last_bound_the_window(db: &Db) {
    let chat = db.open().conversation("c");
    let history = [system("S"), user("1"), assistant("2"), user("3"), call("a"), result("a", "ok"), assistant("4")];
    chat.append(history.to_vec()).run().unwrap();
    let window =
        |until: u64, last: u64| messages(&chat.context(Profile::OpenaiChat).until(until).last(last).run().unwrap());
    let pick = |indexes: &[usize]| indexes.iter().map(|index| history[*index].clone()).collect::<Vec<_>>();

    assert_eq!(window(3, 9), pick(&[0, 1, 2]));
    assert_eq!(window(7, 5), pick(&[0, 2, 3, 4, 5, 6]));
    assert_eq!(window(7, 3), pick(&[0, 3, 4, 5, 6]));
    assert_eq!(window(7, 2), pick(&[0, 3, 6]), "a result does not outlive its call");
    assert_eq!(window(3, 1), pick(&[0, 1, 2]));
}

fn left_out_outputs_can_be_read_and_searched(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append([vec![user("Go")], steps(0..30)].concat()).run().unwrap();
    let context = chat.context(Profile::OpenaiChat).budget(3_000).output_tools(true).run().unwrap();
    let placeholder = messages(&context).into_iter().find(|message| message["tool_call_id"] == "c20").unwrap();
    assert_eq!(placeholder["content"], "[old output left out; ref=m43]");
    assert!(holds(&context, "grep_output"));

    let page = chat.read_output("m43").offset(38).limit(1).run().unwrap();
    assert!(page.text.starts_with("   39  row 20 of the survey\n"));
    assert_eq!((page.total_lines, page.next_offset), (40, Some(39)));
    assert_eq!(chat.grep_output("m43", r"row \d+").regex(true).run().unwrap().matches, 40);
    assert_eq!(chat.grep_output("m43", r"row \d+").run().unwrap().matches, 0);
    assert_eq!(code(chat.grep_output("m43", "(").regex(true).run()), ErrorCode::Invalid);
    assert_eq!(
        ["m1", "m999", "../x"].map(|name| code(chat.read_output(name).run())),
        [ErrorCode::NotFound, ErrorCode::NotFound, ErrorCode::Invalid]
    );
    assert_eq!(chat.output_tools(Profile::Anthropic).run().unwrap().len(), 2);
}

fn claude_reply(content: Value, input_tokens: u64) -> Value {
    json!({"type": "message", "role": "assistant", "content": content, "usage": {"input_tokens": input_tokens}})
}

fn usage_corrects_later_estimates_for_its_model(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append(user(&"The tide comes in. ".repeat(200))).run().unwrap();
    let tokens = |model: &str| chat.context(Profile::Anthropic).model(model).run().unwrap();
    let (first, other) = (tokens("claude-sonnet-5"), tokens("claude-opus-5"));
    let reply = claude_reply(json!([{"type": "text", "text": "Yes."}]), first.tokens * 3 / 2);
    chat.append_reply(reply).receipt(&first.receipt).run().unwrap();

    assert!((first.tokens * 3 / 2..first.tokens * 17 / 10).contains(&tokens("claude-sonnet-5").tokens));
    assert!(tokens("claude-opus-5").tokens < other.tokens + 30);
}

fn bound_thinking_keeps_its_notes_until_the_next_user_message(db: &Db) {
    let chat = db.open().conversation("c");
    let next = || chat.context(Profile::Anthropic).model("claude-opus-5-5").budget(50_000).run().unwrap();
    let step = |id: &str| {
        let thinking = json!({"type": "thinking", "thinking": "", "signature": format!("sealed-{id}")});
        let content = json!([thinking, {"type": "tool_use", "id": id, "name": "look_up", "input": {}}]);
        chat.append_reply(claude_reply(content, 0)).receipt(next().receipt).run().unwrap();
        let answer = json!({"role": "user", "content": [{"type": "tool_result", "tool_use_id": id, "content": "ok"}]});
        chat.append(answer).format(Format::Anthropic).run().unwrap();
    };
    chat.pin("memory", "Likes tea.").run().unwrap();
    chat.append(user("Go")).run().unwrap();
    chat.note("first note").run().unwrap();
    step("a");
    chat.note("second note").run().unwrap();
    step("b");

    let within = next();
    assert!(["sealed-a", "sealed-b", "first note", "second note"].iter().all(|text| holds(&within, text)));
    assert!(within.left_out.is_empty() && chat.notes().run().unwrap().is_empty());

    chat.append(user("Next")).run().unwrap();
    let after = next();
    assert!(!holds(&after, "sealed-") && !holds(&after, "first note"));
    assert_eq!(after.left_out.iter().map(|left| left.rule.as_str()).collect::<Vec<_>>(), ["A16", "A16"]);
    step("c");
    assert!(holds(&next(), "sealed-c"));
}

fn a_fork_takes_pins_and_notes_and_a_delete_erases_them(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.pin("system", "Be brief.").run().unwrap();
    chat.note("once").run().unwrap();
    let fork = store.conversation(chat.fork().run().unwrap().id);
    assert_eq!(sent(&fork), sent(&chat));

    chat.delete().run().unwrap();
    assert!(chat.pins().run().unwrap().is_empty() && chat.notes().run().unwrap().is_empty());
    let receipt = fork.context(Profile::OpenaiChat).run().unwrap().receipt;
    fork.note("later").run().unwrap();
    assert_eq!(fork.spend(receipt).run(), Ok(1));
}

fn a_kept_window_follows_every_change_of_another_process(db: &Db) {
    let (reader, writer) = (db.open().conversation("c"), db.open().conversation("c"));
    let mut random = fastrand::Rng::with_seed(3);
    for step in 0..150 {
        let text = format!("Step {step}. {}", "So it goes. ".repeat(random.usize(..12)));
        let ids: Vec<_> = writer.entries().last(8usize).run().map(ids_of).unwrap_or_default();
        let (any, last) = (random.choice(&ids).cloned(), ids.last().cloned());
        match (random.u8(..24), any, last) {
            (0, Some(id), _) => drop(writer.remove(id).run().unwrap()),
            (1 | 2, Some(id), _) | (3..6, _, Some(id)) => drop(writer.update(id, assistant(&text)).run().unwrap()),
            (6..9, _, Some(id)) => writer.draft(id, assistant(&text)).run().unwrap(),
            (9..12, ..) => writer.draft(step.to_string(), assistant(&text)).run().unwrap(),
            (12, ..) => drop(writer.append(user(&text)).transient("screen").run().unwrap()),
            (13..16, ..) => drop(writer.append(vec![call("a"), result("a", &text)]).run().unwrap()),
            (16, ..) => drop(writer.append(result("a", &text)).run().unwrap()),
            (17, ..) => drop(writer.append(call("a")).run().unwrap()),
            _ => drop(writer.append(vec![user(&text), assistant("I see.")]).run().unwrap()),
        }
        writer.flush().run().unwrap();
        if step == 100 {
            writer.delete().run().unwrap();
            writer.append(user("Anew.")).run().unwrap();
        }
        let context = || reader.context(Profile::OpenaiChat).budget(300u64);
        // With `until`, nothing that is kept is used.
        let (kept, fresh) = (context().run(), context().until(u64::MAX).run());
        assert_eq!(format!("{kept:?}"), format!("{fresh:?}"), "step {step}");
    }
}

fn ids_of(entries: Vec<turnstore::Entry>) -> Vec<String> {
    entries.into_iter().map(|entry| entry.id).collect()
}

fn a_kept_window_is_widened_when_its_last_draft_turns_opaque(db: &Db) {
    let chat = db.open().conversation("c");
    let ids = || (0..12).map(|n| format!("c{n}"));
    let calls: Vec<Value> = ids().map(|id| call(&id)["tool_calls"][0].take()).collect();
    chat.append(vec![user("Go"), json!({"role": "assistant", "tool_calls": calls})]).run().unwrap();
    chat.append(ids().map(|id| result(&id, &"So it goes. ".repeat(17))).collect::<Vec<_>>()).run().unwrap();
    chat.draft("last", assistant("Well")).run().unwrap();
    chat.flush().run().unwrap();
    let context = || chat.context(Profile::OpenaiChat).budget(300u64);
    context().run().unwrap();
    chat.update("last", json!({"x": 1})).format(Format::Opaque).run().unwrap();
    assert_eq!(format!("{:?}", context().run()), format!("{:?}", context().until(u64::MAX).run()));
}

fn no_message_is_hidden_by_the_opaque_ones_around_it(db: &Db) {
    let store = db.open();
    let (chat, mut expected) = (store.conversation("c"), Vec::new());
    let check = |chat: &Conversation, expected: &[Value]| {
        assert_eq!(sent(chat), expected);
        assert_eq!(messages(&chat.context(Profile::OpenaiChat).budget(900u64).run().unwrap()), expected);
        let last_two = chat.context(Profile::OpenaiChat).last(2u64).run().unwrap();
        assert_eq!(messages(&last_two), expected[expected.len().saturating_sub(2)..]);
    };
    let mut hidden = Vec::new();
    for length in [64, 63, 128, 62, 200] {
        hidden = chat.append(vec![json!({}); length]).format(Format::Opaque).run().unwrap().ids;
        expected.push(user(&format!("After {length}")));
        chat.append(expected[expected.len() - 1].clone()).run().unwrap();
        check(&chat, &expected);
    }
    chat.fork().id("copy").run().unwrap();
    check(&store.conversation("copy"), &expected);

    chat.update(&hidden[100], user("Shown")).format(Format::OpenaiChat).run().unwrap();
    expected.insert(4, user("Shown"));
    check(&chat, &expected);
    assert_eq!(store.verify().run().unwrap().damage, []);
}

#[test]
fn a_kept_window_is_dropped_when_a_backup_is_put_back() {
    let (db, folder) = (Db::sqlite(), tempfile::tempdir().unwrap());
    let (chat, backup) = (db.open().conversation("c"), folder.path().join("backup.db"));
    chat.append(vec![user("one"), assistant("two"), user("three")]).ids(["1", "2", "3"]).run().unwrap();
    let mut database = rusqlite::Connection::open(&db.location).unwrap();
    database.backup(rusqlite::MAIN_DB, &backup, None::<fn(_)>).unwrap();
    chat.update("1", user("lost")).run().unwrap();
    assert_eq!(sent(&chat)[0], user("lost"));

    database.restore(rusqlite::MAIN_DB, &backup, None::<fn(_)>).unwrap();
    db.advance(seconds(1));
    chat.update("2", assistant("new")).run().unwrap();
    assert_eq!(sent(&chat), [user("one"), assistant("new"), user("three")]);
}

fn a_system_prompt_with_a_call_stays_when_the_window_is_cut(db: &Db) {
    let chat = db.open().conversation("c");
    let with_call = json!({"role": "system", "content": "First.", "tool_calls": call("a")["tool_calls"]});
    chat.append(vec![with_call, system("Second."), user("Hi"), assistant("Hello"), user("Bye")]).run().unwrap();
    let context = chat.context(Profile::OpenaiChat).last(1u64).run().unwrap();
    assert!(holds(&context, "First.") && holds(&context, "Second.") && !holds(&context, "Hello"));
}

fn a_system_prompt_inside_the_first_question_outlasts_that_question(db: &Db) {
    let chat = db.open().conversation("c");
    let part = |kind: &str, text: &str| json!({"part_kind": kind, "content": text});
    let first =
        json!({"kind": "request", "parts": [part("system-prompt", "Be brief."), part("user-prompt", "First?")]});
    chat.append(first).format(Format::PydanticAi).run().unwrap();
    assert_eq!(sent(&chat), [system("Be brief."), user("First?")]);

    let later: Vec<Value> = (0..300).flat_map(|n| [assistant(&format!("Plot {n} is dry.")), user("And?")]).collect();
    chat.append(later).run().unwrap();
    for request in [chat.context(Profile::OpenaiChat).budget(300), chat.context(Profile::OpenaiChat).last(3)] {
        let context = request.run().unwrap();
        assert!(messages(&context)[0] == system("Be brief.") && !holds(&context, "First?"), "{}", context.request);
    }
}
