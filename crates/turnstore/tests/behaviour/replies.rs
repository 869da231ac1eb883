//! Replies: following one, what is left when it is cut off, what it costs, and what is erased with it.

use serde_json::{Value, json};
use turnstore::{Conversation, ErrorCode, Format, Json, Profile, Reply, ReplyEnding};

use crate::support::*;

on_each_database!(
    a_block_whose_stream_failed_leaves_half_an_answer,
    a_providers_chunks_are_joined_step_by_step_in_any_process,
    a_reply_stops_when_its_question_changes_or_gets_another_answer,
    a_follower_gets_each_chunk_once_and_the_response_takes_the_drafts_place,
    a_stop_keeps_the_text_in_requests_and_tells_the_holder,
    a_retry_steps_back_before_a_dead_half_answer,
    a_half_answer_with_input_after_it_is_left_out_of_requests,
    a_reply_goes_on_after_a_saved_step,
    chunks_never_outlive_their_message,
    a_secret_that_is_split_between_chunks_is_redacted,
);

fn response(message: &Value) -> Value {
    let usage = json!({"prompt_tokens": 7, "completion_tokens": 3});
    json!({"model": "gpt-5", "choices": [{"message": message, "finish_reason": "stop"}], "usage": usage})
}

/// Writes chunks, and waits until they are stored.
fn store(reply: &Reply, chunks: &[&str]) {
    reply.write_chunks(chunks.iter().map(|chunk| json!(chunk).into()).collect::<Vec<Json>>()).run().unwrap();
}

fn values(chunks: impl IntoIterator<Item = Json>) -> Vec<Value> {
    chunks.into_iter().map(|chunk| chunk.to_value().unwrap()).collect()
}

fn requested(chat: &Conversation) -> Vec<Value> {
    let request = chat.context(Profile::OpenaiChat).run().unwrap().request.to_value().unwrap();
    request["messages"].as_array().unwrap().iter().map(|message| message["content"].clone()).collect()
}

fn stop_reason(chat: &Conversation) -> Option<String> {
    chat.entries().run().unwrap().pop().unwrap().stop_reason
}

fn a_follower_gets_each_chunk_once_and_the_response_takes_the_drafts_place(db: &Db) {
    let (chat, elsewhere) = (db.open().conversation("c"), db.open().conversation("c"));
    assert_eq!(elsewhere.follow_reply().count(), 0);
    let turn = chat.turn().input(user("When?")).run().unwrap();
    turn.note("Be brief.").run().unwrap();
    turn.context(Profile::OpenaiChat).run().unwrap();
    let reply = turn.reply().id("answer").run().unwrap();
    store(&reply, &["It ", "ships "]);
    assert_eq!(texts(&elsewhere), ["When?", "It ships "]);

    let mut follower = elsewhere.follow_reply();
    let first = follower.next().unwrap().unwrap();
    reply.write(&json!({"type": "data-progress", "done": 1})).unwrap();
    reply.write(&json!({"choices": [{"delta": {"content": "today."}}]})).unwrap();
    let stored = reply.finish().response(response(&assistant("It ships today."))).run().unwrap();
    let chunks = values([first].into_iter().chain(follower.by_ref().map(Result::unwrap)));
    assert_eq!((chunks.len(), &chunks[1], &chunks[2]["done"]), (4, &json!("ships "), &json!(1)));
    assert_eq!(follower.ending(), Some(ReplyEnding::Finished));
    assert_eq!(code(reply.write("more")), ErrorCode::LeaseLost);

    let entry = elsewhere.entry("answer").run().unwrap();
    assert_eq!((stored.seqs, entry.partial, entry.usage.unwrap().output_tokens), (vec![2], false, 3));
    assert_eq!((chat.notes().run().unwrap().len(), elsewhere.follow_reply().count()), (0, 0));

    turn.reply().run().unwrap().finish().run().unwrap();
    let blank = turn.reply().run().unwrap();
    store(&blank, &[" \n"]);
    blank.cancel().run().unwrap();
    let unfinished = turn.reply().run().unwrap();
    unfinished.write("Anything else?").unwrap();
    turn.commit().run().unwrap();
    assert_eq!(requested(&chat), ["When?", "It ships today.", "Anything else?"]);
    assert_eq!(turn.stopped().run().unwrap(), None);
    assert_eq!(chat.store().verify().run().unwrap().damage, []);
}

fn a_stop_keeps_the_text_in_requests_and_tells_the_holder(db: &Db) {
    let (chat, elsewhere) = (db.open().conversation("c"), db.open().conversation("c"));
    let turn = chat.turn().input(user("A story")).run().unwrap();
    let reply = turn.reply().run().unwrap();
    // So long that the draft falls behind the chunks.
    let start = "Once ".repeat(10_000);
    store(&reply, &[&start]);
    store(&reply, &["upon"]);
    assert_eq!(turn.stopped().run().unwrap(), None);
    std::thread::scope(|threads| {
        let waiting = threads.spawn(|| turn.stopped().wait(seconds(60)).run().unwrap());
        elsewhere.cancel().reason("enough").run().unwrap();
        assert_eq!(waiting.join().unwrap().as_deref(), Some("enough"));
    });
    assert_eq!(code(reply.finish().response(response(&assistant("late"))).run()), ErrorCode::LeaseLost);
    assert_eq!(stop_reason(&chat).as_deref(), Some("cancelled"));

    chat.turn().input(user("Shorter")).run().unwrap().commit().run().unwrap();
    let without_turn = chat.reply().run().unwrap();
    without_turn.write("Once").unwrap();
    assert!(chat.cancel().run().unwrap().is_none());
    assert_eq!(without_turn.stopped().run().unwrap().as_deref(), Some("it was cancelled"));
    assert_eq!(requested(&chat), ["A story", &format!("{start}upon"), "Shorter", "Once"]);
}

fn a_reply_stops_when_its_question_changes_or_gets_another_answer(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append(user("France?")).ids(vec!["q".to_owned()]).run().unwrap();
    let begin = || chat.reply().answers("q").run().unwrap();
    let finish = |reply: Reply, text| reply.finish().response(response(&assistant(text))).run();
    let first = begin();
    chat.update("q", user("Peru?")).run().unwrap();
    assert_eq!(code(finish(first, "Paris")), ErrorCode::LeaseLost);

    let (second, third) = (begin(), begin());
    assert_eq!(code(finish(second, "Cusco")), ErrorCode::LeaseLost);
    finish(third, "Lima").unwrap();
    assert_eq!(requested(&chat), ["Peru?", "Lima"]);

    let showing = |image: &str, name: &str| {
        let url = format!("data:image/png;base64,{}", image.repeat(4000));
        json!({ "role": "user", "name": name, "content": [{ "type": "image_url", "image_url": { "url": url } }] })
    };
    chat.pop().run().unwrap();
    chat.update("q", showing("AAAA", "ann")).run().unwrap();
    let of_the_old_image = begin();
    chat.update("q", showing("BBBB", "ann")).run().unwrap();
    assert_eq!(code(finish(of_the_old_image, "A cat")), ErrorCode::LeaseLost);
    let of_the_same_image = begin();
    chat.update("q", showing("BBBB", "Ann")).run().unwrap();
    finish(of_the_same_image, "A dog").unwrap();
}

fn a_retry_steps_back_before_a_dead_half_answer(db: &Db) {
    let (store_handle, elsewhere) = (db.open(), db.open().conversation("c"));
    elsewhere.send(user("When?")).run().unwrap();
    let turn = store_handle.next_turn().run().unwrap().unwrap();
    let reply = turn.reply().id("dead").run().unwrap();
    store(&reply, &["It sh"]);
    let (id, _) = (reply.detach().id, turn.detach());
    db.advance(seconds(301));
    assert_eq!(elsewhere.reply_chunks().reply(&id).run().unwrap().unwrap().ending, Some(ReplyEnding::Interrupted));

    let turn = store_handle.next_turn().run().unwrap().unwrap();
    assert_eq!((turn.claim().appended.len(), texts(&turn)), (0, vec!["When?".to_owned()]));
    let failing = turn.reply().run().unwrap();
    failing.write("It").unwrap();
    failing.fail().error("overloaded").run().unwrap();
    let reply = turn.reply().run().unwrap();
    reply.write("Today.").unwrap();
    reply.finish().run().unwrap();
    let versions = turn.versions("dead").run().unwrap();
    let reasons: Vec<_> = versions.iter().map(|entry| entry.stop_reason.as_deref()).collect();
    assert_eq!(reasons, [Some("interrupted"), Some("error"), None]);
    assert_eq!(requested(&turn), ["When?", "Today."]);
}

fn a_half_answer_with_input_after_it_is_left_out_of_requests(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append(user("When?")).run().unwrap();
    let reply = chat.reply().run().unwrap();
    store(&reply, &["It sh"]);
    reply.detach();
    db.advance(seconds(31));
    let turn = chat.turn().input(user("Hello?")).run().unwrap();
    assert_eq!(texts(&turn), ["When?", "It sh", "Hello?"]);
    assert_eq!(requested(&turn), ["When?", "Hello?"]);
    assert_eq!(turn.context(Profile::OpenaiChat).run().unwrap().left_out[0].seq, Some(2));
}

fn a_reply_goes_on_after_a_saved_step(db: &Db) {
    let chat = db.open().conversation("c");
    let turn = chat.turn().input(user("When?")).run().unwrap();
    let reply = turn.reply().run().unwrap();
    reply.write("Looking.").unwrap();
    let calls = reply.save().response(response(&call("c1"))).run().unwrap().calls;
    turn.append_result(&calls[0].id, "today").run().unwrap();
    reply.write("Today").unwrap();
    assert_eq!(texts(&turn), ["When?", "", "today", "Today"]);
    reply.finish().run().unwrap();

    // The AI SDK keeps all steps in one message.
    let steps = |texts: &[&str]| {
        let parts: Vec<_> = texts.iter().map(|text| json!({"type": "text", "text": text})).collect();
        json!({"id": "ui", "role": "assistant", "parts": parts})
    };
    let reply = turn.reply().id("ui").format(Format::AiSdk).run().unwrap();
    reply.write(&json!({"type": "text-delta", "id": "0", "delta": "One"})).unwrap();
    assert_eq!(turn.entry("ui").run().unwrap().message.to_value().unwrap()["id"], "ui");
    reply.save().id("ui").message(steps(&["One"])).run().unwrap();
    reply.write("Two").unwrap();
    assert_eq!(turn.entries().run().unwrap().len(), 6);
    reply.finish().id("ui").message(steps(&["One", "Two"])).run().unwrap();
    assert_eq!(values(turn.messages().run().unwrap())[4..], [steps(&["One", "Two"])]);
    assert_eq!(chat.reply_chunks().reply(reply.id()).run().unwrap().unwrap().cursor, 2);
}

fn chunks_never_outlive_their_message(db: &Db) {
    let chat = db.open().conversation("c");
    let begin = || {
        let question = chat.append(user("When?")).run().unwrap().ids.remove(0);
        let reply = chat.reply().run().unwrap();
        store(&reply, &["Today"]);
        (question, reply)
    };
    let is_kept = |reply: &Reply| chat.reply_chunks().reply(reply.id()).run().unwrap().is_some();
    let erasures: [&dyn Fn(&str); 5] = [
        &|id| _ = chat.remove(id).run().unwrap(),
        &|id| drop(chat.update(id, assistant("Never")).run().unwrap()),
        &|_| _ = chat.clear().run().unwrap(),
        &|_| _ = chat.delete().run().unwrap(),
        &|_| {
            db.advance(seconds(61));
            chat.store().prune().run().unwrap();
        },
    ];
    for erase in erasures {
        let (_, reply) = begin();
        let id = reply.finish().run().unwrap().ids.remove(0);
        assert!(is_kept(&reply));
        erase(&id);
        assert!(!is_kept(&reply));
    }

    let (question, reply) = begin();
    chat.edit(&question, user("Where?")).run().unwrap();
    assert_eq!(code(reply.finish().run()), ErrorCode::LeaseLost);
    let (_, reply) = begin();
    chat.delete().run().unwrap();
    assert_eq!(code(reply.finish().response(response(&assistant("Today."))).run()), ErrorCode::LeaseLost);
    assert_eq!(code(chat.info().run()), ErrorCode::NotFound);
    assert_eq!(chat.store().verify().run().unwrap().damage, []);
}

fn a_secret_that_is_split_between_chunks_is_redacted(db: &Db) {
    let chat = db.open_with(db.options().redact(true)).conversation("c");
    let reply = chat.reply().run().unwrap();
    for chunk in ["Use ", "s", "k-proj-Zy9X", "w8Vu7Ts6Rq5Po4Nm3Lk2Ji1", " for", " it"] {
        store(&reply, &[chunk]);
        assert!(!texts(&chat).concat().contains("sk-"));
    }
    let elsewhere = db.open().conversation("c").attach_reply(reply.id());
    assert_eq!(code(elsewhere.write_chunks(vec![Json::from(json!("x"))]).run()), ErrorCode::Conflict);
    reply.finish().run().unwrap();
    let chunks = values(chat.reply_chunks().reply(reply.id()).run().unwrap().unwrap().chunks);
    let said: String = chunks.iter().map(|chunk| chunk.as_str().unwrap()).collect();
    assert_eq!((said.as_str(), chunks.len()), ("Use <secret>redacted</secret> for it", 6));
    assert_eq!(texts(&chat), [said]);
}

#[test]
fn writing_costs_by_the_replys_length() {
    let db = Db::sqlite();
    let chat = db.open_with(db.options().durability(turnstore::Durability::Normal)).conversation("c");
    let (reply, chunk) = (chat.reply().run().unwrap(), "word ".repeat(400));
    store(&reply, &["Start "]);
    db.run_sql(
        "CREATE TABLE written (bytes); CREATE TRIGGER counting AFTER UPDATE ON messages
        BEGIN INSERT INTO written VALUES (length(new.payload)); END",
    );
    for _ in 0..150 {
        db.advance(std::time::Duration::from_millis(100));
        store(&reply, &[&chunk]);
    }
    reply.cancel().run().unwrap();
    let file = rusqlite::Connection::open(&db.location).unwrap();
    let written: i64 = file.query_row("SELECT sum(bytes) FROM written", [], |row| row.get(0)).unwrap();
    // Writing the draft with each chunk would take 75 times its length.
    assert!((300_000..7 * 300_000).contains(&written), "{written}");
    assert_eq!(texts(&chat)[0].len(), 300_006);
}

fn a_providers_chunks_are_joined_step_by_step_in_any_process(db: &Db) {
    let chunk = |delta: Value, reason: Option<&str>| -> Json {
        json!({"choices": [{"delta": delta, "finish_reason": reason}], "usage": {"prompt_tokens": 9}}).into()
    };
    let (chat, calling) = (db.open().conversation("c"), call("a"));
    let reply = chat.reply().run().unwrap();
    reply.write_chunks(vec![chunk(json!({"tool_calls": calling["tool_calls"]}), Some("tool_calls"))]).run().unwrap();
    assert_eq!(reply.save().run().unwrap().calls[0].id, "a");
    chat.append_result("a", json!("sent")).run().unwrap();
    reply.write_chunks(vec![chunk(json!({"content": "It is "}), None)]).run().unwrap();

    let elsewhere = db.open().conversation("c").attach_reply(reply.detach().id);
    elsewhere.write_chunks(vec![chunk(json!({"content": "sent."}), Some("stop"))]).run().unwrap();
    elsewhere.finish().run().unwrap();
    let entries = chat.entries().run().unwrap();
    assert_eq!(json!([entries[0].message, entries[2].message]), json!([calling, assistant("It is sent.")]));
    assert_eq!((entries.len(), entries[2].usage.map(|usage| usage.input_tokens)), (3, Some(9)));
}

fn a_block_whose_stream_failed_leaves_half_an_answer(db: &Db) {
    let chat = db.open().conversation("c");
    let reply = chat.reply().run().unwrap();
    reply.write(&json!({"type": "response.output_text.delta", "delta": "Half an"})).unwrap();
    reply.write(&json!({"type": "response.failed", "response": {"error": {"message": "Overloaded"}}})).unwrap();
    assert!(reply.end().run().unwrap_err().to_string().contains("Overloaded"));
    let half = chat.entries().run().unwrap().remove(0);
    assert_eq!((half.partial, half.stop_reason.as_deref()), (true, Some("error")));
}
