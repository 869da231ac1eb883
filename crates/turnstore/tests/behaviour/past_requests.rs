//! `request_of`: the request that a reply answered, and where it first differs from the one before.

use serde_json::{Value, json};
use turnstore::operations::BuildContext;
use turnstore::{Call, Context, Conversation, ErrorCode, Format, PastRequest, Profile, Section};

use crate::support::{Db, assistant, call, code, result, user};

on_each_database! {
    every_past_request_is_built_again_as_it_was,
    a_section_that_is_no_longer_stored_is_named_and_moves_no_cut,
    the_first_difference_is_named,
    a_changed_message_ends_the_rebuilding,
    bound_thinking_is_as_it_was_without_the_tools,
    recalled_passages_are_shown_only_while_they_are_found_again,
    given_messages_are_found_in_the_log_if_they_are_there,
    a_receipt_holds_no_text_and_a_damaged_one_is_refused,
}

fn tools(description: &str) -> Value {
    json!([{"name": "look_up", "description": description.repeat(30), "input_schema": {"type": "object"}}])
}

/// Stores a reply to a request, and gives its id with the request.
fn answer(chat: &Conversation, request: Call<BuildContext>, reply: Value) -> (String, Context) {
    let context = request.run().unwrap();
    (chat.append(reply).receipt(&context.receipt).run().unwrap().ids.remove(0), context)
}

fn past(chat: &Conversation, id: &str) -> PastRequest {
    chat.request_of(id).run().unwrap()
}

/// Turns with a tool and a note in each, a summary halfway, and a regenerated answer.
fn converse(chat: &Conversation, request: impl Fn() -> Call<BuildContext>) -> Vec<(String, Context)> {
    let mut answers = Vec::new();
    for turn in 0..8 {
        chat.append(user(&format!("Question {turn}. ").repeat(20))).run().unwrap();
        chat.note(format!("Note {turn}")).run().unwrap();
        answers.push(answer(chat, request(), call(&format!("c{turn}"))));
        chat.append(result(&format!("c{turn}"), &format!("Row {turn}\n").repeat(150))).run().unwrap();
        answers.push(answer(chat, request(), assistant("Done.")));
        if turn == 2 {
            chat.regenerate(&answers[5].0).run().unwrap();
            answers.push(answer(chat, request(), assistant("Done again.")));
        }
        if turn == 5 {
            chat.compact().through(4).summary("It began.").run().unwrap();
        }
    }
    answers
}

fn every_past_request_is_built_again_as_it_was(db: &Db) {
    let store = db.open();
    for profile in [Profile::Anthropic, Profile::OpenaiResponses, Profile::Gemini] {
        let chat = store.conversation(profile.as_str());
        chat.pin("system", "Be brief.").run().unwrap();
        chat.pin("memory", "Likes tea.").run().unwrap();
        let answers = converse(&chat, || chat.context(profile).budget(2500).tools(tools("Finds. ")));
        assert!(!answers.last().unwrap().1.left_out.is_empty());
        for (id, sent) in answers {
            let past = chat.request_of(&id).tools(tools("Finds. ")).run().unwrap();
            assert_eq!(past.options.to_value().unwrap(), json!({"profile": profile, "budget": 2500}));
            assert_eq!(past.missing, []);
            assert_eq!(json!(past.context), json!(sent), "{profile} {id}");
        }
    }
}

fn a_section_that_is_no_longer_stored_is_named_and_moves_no_cut(db: &Db) {
    let chat = db.open().conversation("c");
    chat.pin("system", "Be brief. ".repeat(80)).run().unwrap();
    chat.pin("memory", "Likes tea. ".repeat(40)).run().unwrap();
    let answers = converse(&chat, || chat.context(Profile::OpenaiChat).budget(2500).tools(tools("Finds. ")));
    chat.pin("system", "Be kind.").run().unwrap();
    chat.unpin("memory").run().unwrap();
    chat.pin("added later", "Not in those requests.").run().unwrap();
    for (id, sent) in answers {
        let PastRequest { context, missing, .. } = past(&chat, &id);
        let context = context.unwrap();
        assert_eq!(missing, [Section::Tools, Section::System, Section::TailPins]);
        assert_eq!((context.breakdown, &context.left_out), (sent.breakdown, &sent.left_out));
        let mut expected = sent.request.to_value().unwrap()["messages"].as_array().unwrap().clone();
        for at in [0, expected.len() - 1] {
            expected[at]["content"] = json!("…");
        }
        assert_eq!(context.request.to_value().unwrap(), json!({"messages": expected}));
    }
}

fn the_first_difference_is_named(db: &Db) {
    let chat = db.open().conversation("c");
    let request = || chat.context(Profile::OpenaiChat).model("gpt-5").tools(tools("Finds. "));
    let next = |request| {
        chat.append(user(&"Go on. ".repeat(100))).run().unwrap();
        past(&chat, &answer(&chat, request, assistant("Yes.")).0)
    };
    let section = |request| next(request).difference.map(|difference| difference.section.unwrap());
    chat.pin("system", "It is 9:00.").run().unwrap();
    let (first, second) = (next(request()), next(request()));
    assert_eq!((first.previous_seq, second.previous_seq), (None, Some(2)));
    assert_eq!((first.difference, second.difference), (None, None));

    chat.pin("system", "It is 9:05.").run().unwrap();
    let changed = next(request()).difference.unwrap();
    assert_eq!(changed.detail, "the system prompt has changed");
    assert_eq!((changed.before, changed.after.as_deref()), (None, Some("It is 9:05.")));
    assert_eq!(section(request().tools(tools("Seeks. "))), Some(Section::Tools));
    let other = next(request().model("gpt-4o")).difference.unwrap();
    assert_eq!(
        (other.before.unwrap(), other.after.unwrap()),
        ("openai-chat gpt-5".into(), "openai-chat gpt-4o".into())
    );

    chat.note("Once.").run().unwrap();
    assert_eq!(section(request()), Some(Section::Model));
    assert_eq!(section(request()), Some(Section::Notes));
    chat.pin("memory", "Likes tea.").run().unwrap();
    assert_eq!(section(request()), None);
    chat.unpin("memory").run().unwrap();
    assert_eq!(section(request()), Some(Section::TailPins));

    let cut = next(request().budget(1500)).difference.unwrap();
    assert_eq!((cut.section, cut.seq), (Some(Section::Messages), Some(1)));
    assert_eq!(cut.detail, "this request leaves out old messages that the budget has no room for");
    chat.compact().through(4).summary("It began.").run().unwrap();
    assert_eq!(next(request()).difference.unwrap().detail, "the summary is new");
}

fn a_changed_message_ends_the_rebuilding(db: &Db) {
    let chat = db.open().conversation("c");
    let next = |text| {
        chat.append(user(text)).ids([text]).run().unwrap();
        answer(&chat, chat.context(Profile::OpenaiChat), assistant("Yes.")).0
    };
    let (first, second) = (next("my secret"), next("more"));
    chat.update("my secret", user("my answer")).run().unwrap();
    let third = next("last");

    assert!(past(&chat, &first).context.is_none());
    let PastRequest { context, difference, .. } = past(&chat, &second);
    assert!(context.is_none() && difference.unwrap().section.is_none());
    let PastRequest { context, difference, .. } = past(&chat, &third);
    assert!(context.is_some() && difference.unwrap().section == Some(Section::Messages));
    chat.remove("my secret").run().unwrap();
    assert!(past(&chat, &first).context.is_none());
    assert_eq!(code(chat.request_of("more").run()), ErrorCode::NotFound);
}

fn bound_thinking_is_as_it_was_without_the_tools(db: &Db) {
    let chat = db.open().conversation("c");
    let mut answers = Vec::new();
    for (step, description) in ["Finds. ", "Finds. ", "Seeks. ", "Seeks. "].into_iter().enumerate() {
        chat.append(user("Go")).run().unwrap();
        let request = chat.context(Profile::Anthropic).model("claude-opus-5-5").tools(tools(description));
        let sent = request.run().unwrap();
        let thinking = json!({"type": "thinking", "thinking": "", "signature": format!("sealed-{step}")});
        let reply = json!({"role": "assistant", "content": [thinking, {"type": "text", "text": "Yes."}]});
        answers.push((chat.append(reply).format(Format::Anthropic).receipt(&sent.receipt).run().unwrap(), sent));
    }
    let messages = |context: &Context| context.request.to_value().unwrap()["messages"].take();
    assert_eq!(messages(&answers[3].1).to_string().matches("sealed-").count(), 1);
    for (reply, sent) in answers {
        assert_eq!(messages(&past(&chat, &reply.ids[0]).context.unwrap()), messages(&sent));
    }
}

fn recalled_passages_are_shown_only_while_they_are_found_again(db: &Db) {
    let store = db.open();
    let [earlier, chat] = ["earlier", "c"].map(|id| store.conversation(id));
    [&earlier, &chat].iter().for_each(|chat| _ = chat.set_contact("ada").run().unwrap());
    earlier.append(user("My blender is the red Vortex.")).run().unwrap();
    let [(first, sent), (second, _)] = ["Which blender do I have?", "Thanks."].map(|text| {
        chat.append(user(text)).run().unwrap();
        answer(&chat, chat.context(Profile::OpenaiChat).budget(4000).recall(500), assistant("Yes."))
    });
    assert!(sent.request.as_str().contains("Vortex"));
    assert_eq!(json!(past(&chat, &first).context), json!(sent));
    assert_eq!(past(&chat, &second).difference.unwrap().section, Some(Section::Recall));

    earlier.delete().run().unwrap();
    let after = past(&chat, &first);
    assert!(!json!(after).to_string().contains("Vortex"));
    assert_eq!((after.missing, after.context.unwrap().breakdown), (vec![Section::Recall], sent.breakdown));
    assert_eq!(past(&chat, &second).difference.unwrap().section, Some(Section::Recall));
}

fn given_messages_are_found_in_the_log_if_they_are_there(db: &Db) {
    let chat = db.open().conversation("c");
    let given = |messages: Value| chat.context(Profile::Anthropic).messages(messages).format(Format::OpenaiChat);
    chat.append(user("Hi")).run().unwrap();
    let (first, sent) = answer(&chat, given(json!([user("Hi")])), assistant("Hello."));
    assert_eq!(past(&chat, &first).context.unwrap().request, sent.request);

    chat.pin("system", "Be brief.").run().unwrap();
    let (second, _) = answer(&chat, given(json!([user("Never stored")])), assistant("Yes."));
    let PastRequest { context, difference, .. } = past(&chat, &second);
    assert!(context.is_none());
    assert_eq!(difference.unwrap().detail, "the system prompt is new");
}

fn a_receipt_holds_no_text_and_a_damaged_one_is_refused(db: &Db) {
    let chat = db.open().conversation("c");
    chat.pin("system", "Be brief. ".repeat(500)).run().unwrap();
    chat.append(user(&"Hello. ".repeat(500))).run().unwrap();
    let request = chat.context(Profile::Anthropic).model("claude-sonnet-5").budget(100_000).tools(tools("Finds. "));
    let receipt = request.run().unwrap().receipt;
    assert!(receipt.len() < 220, "{receipt}");
    for damaged in [receipt.replace('~', "~x"), format!("{receipt}{}", "A".repeat(2000))] {
        assert_eq!(code(chat.append(assistant("Hi")).receipt(damaged).run()), ErrorCode::Invalid);
    }
    // Format version 1 had only the part before the tilde.
    let old = chat.append(assistant("Hi")).receipt(receipt.split('~').next().unwrap()).run().unwrap();
    assert_eq!(code(chat.request_of(&old.ids[0]).run()), ErrorCode::NotFound);
}
