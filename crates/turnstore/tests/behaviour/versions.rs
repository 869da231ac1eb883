//! Versions: `edit`, `regenerate`, `versions` and `switch`, and what follows the current path.

use serde_json::json;
use turnstore::{Conversation, ErrorCode, Format, NewEntry, Profile};

use crate::support::*;

on_each_database![
    an_edit_keeps_the_old_version_and_what_followed_it,
    a_regenerated_answer_is_a_new_version,
    a_tree_is_appended_in_one_write_and_again_without_harm,
    a_turn_a_key_and_a_revision_guard_a_move,
    a_request_holds_only_the_current_path,
    a_compaction_and_a_summary_count_on_the_paths_that_hold_them,
    a_note_is_spent_on_the_paths_that_hold_its_reply,
    search_lists_events_and_exports_follow_the_path,
    a_draft_can_be_finished_after_the_path_has_left_it,
];

/// Appends messages whose ids are their texts. Those that begin with `q` are the user's.
pub fn say(chat: &Conversation, texts: &[&str]) {
    let messages: Vec<_> = texts.iter().map(|text| message(text)).collect();
    chat.append(messages).ids(texts.iter().map(|text| text.to_string()).collect::<Vec<_>>()).run().unwrap();
}

pub fn message(text: &str) -> serde_json::Value {
    if text.starts_with('q') { user(text) } else { assistant(text) }
}

fn edit(chat: &Conversation, id: &str, text: &str) {
    chat.edit(id, message(text)).ids([text]).run().unwrap();
}

fn shown(chat: &Conversation) -> Vec<String> {
    chat.entries().run().unwrap().iter().map(|it| format!("{} {}/{}", it.id, it.version, it.version_count)).collect()
}

fn request(chat: &Conversation) -> String {
    chat.context(Profile::OpenaiChat).run().unwrap().request.to_string()
}

fn an_edit_keeps_the_old_version_and_what_followed_it(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append(json!({"role": "user", "parts": [{"text": "q1"}]}))
        .format(Format::Gemini)
        .sender("ada")
        .ids(["q1"])
        .run()
        .unwrap();
    say(&chat, &["a1", "q2", "a2"]);
    edit(&chat, "q2", "q2b");
    say(&chat, &["a2b"]);
    assert_eq!(shown(&chat), ["q1 1/1", "a1 1/1", "q2b 2/2", "a2b 1/1"]);
    assert_eq!(contents(&chat.messages().through("a2").last(2).run().unwrap()), ["q2", "a2"]);

    let first = chat.edit("q1", json!({"role": "user", "parts": [{"text": "again"}]})).run().unwrap();
    let entry = chat.entry(&first.ids[0]).run().unwrap();
    assert_eq!((entry.format, entry.sender.as_deref(), entry.version), (Format::Gemini, Some("ada"), 2));
    assert_eq!(chat.info().run().unwrap().message_count, 1);

    let along = |id| chat.entries().version(id).run().unwrap().into_iter().map(|entry| entry.id).collect::<Vec<_>>();
    assert_eq!(along("q1"), ["q1", "a1", "q2b", "a2b"]);
    assert_eq!(along("q2"), ["q1", "a1", "q2", "a2"]);
    assert_eq!((along(&first.ids[0]), chat.info().run().unwrap().message_count), (first.ids.clone(), 1));
    assert_eq!(code(chat.entries().version("q2").through("q2").run()), ErrorCode::Invalid);

    assert_eq!(chat.switch("q1").run().unwrap().last_id.unwrap(), "a2b");
    chat.switch("q2").run().unwrap();
    assert_eq!(shown(&chat), ["q1 1/2", "a1 1/1", "q2 1/2", "a2 1/1"]);
    assert_eq!(code(chat.edit("none", user("x")).run()), ErrorCode::NotFound);
    assert_eq!(code(chat.edit("a2", json!([])).run()), ErrorCode::Invalid);
}

fn a_regenerated_answer_is_a_new_version(db: &Db) {
    let chat = db.open().conversation("c");
    say(&chat, &["q", "a"]);
    for (old, new) in [("a", "b"), ("b", "c")] {
        assert_eq!(chat.regenerate(old).run().unwrap().last_id.unwrap(), "q");
        assert_eq!(texts(&chat), ["q"]);
        say(&chat, &[new]);
    }
    let ids = |id| chat.versions(id).run().unwrap().into_iter().map(|entry| entry.id).collect::<Vec<_>>();
    assert_eq!(ids("b"), ["a", "b", "c"]);
    assert_eq!(ids("q"), ["q"]);
    // A retry of the first append does not bring its message back.
    say(&chat, &["a"]);
    assert_eq!(shown(&chat), ["q 1/1", "c 3/3"]);
}

fn a_tree_is_appended_in_one_write_and_again_without_harm(db: &Db) {
    let chat = db.open().conversation("c");
    let entry = |(id, parent): (&str, &str)| {
        let mut entry = NewEntry::new(message(id));
        (entry.id, entry.parent) = (Some(id.into()), Some(parent.into()));
        entry
    };
    let pairs = [("q", ""), ("a", "q"), ("b", "q"), ("q2", "a"), ("qb", ""), ("a2", "q2")];
    for added in [6, 0] {
        assert_eq!(chat.append_entries(pairs.map(entry).to_vec()).run().unwrap().added, added);
        assert_eq!(texts(&chat), ["q", "a", "q2", "a2"]);
    }
    let tree = chat.tree().after(2u64).limit(3).run().unwrap();
    let nodes: Vec<_> = tree.iter().map(|it| (it.entry.id.as_str(), it.parent.as_deref(), it.on_path)).collect();
    assert_eq!(nodes, [("b", Some("q"), false), ("q2", Some("a"), true), ("qb", None, false)]);

    chat.append(vec![message("b"), message("q3")]).ids(["b", "q3"]).after("q").run().unwrap();
    assert_eq!(texts(&chat), ["q", "b", "q3"]);
    let refused = chat.batch(vec![chat.append(user("x")).after("a").step(), chat.switch("none").step()]).run();
    assert_eq!(code(refused), ErrorCode::NotFound);
    assert_eq!(texts(&chat), ["q", "b", "q3"]);
}

fn a_turn_a_key_and_a_revision_guard_a_move(db: &Db) {
    let chat = db.open().conversation("c");
    say(&chat, &["q", "a"]);
    let turn = chat.turn().run().unwrap();
    assert_eq!(code(chat.edit("q", user("x")).run()), ErrorCode::Busy);
    assert_eq!(code(chat.regenerate("a").run()), ErrorCode::Busy);
    assert_eq!(code(chat.switch("a").run()), ErrorCode::Busy);
    assert_eq!(code(chat.append(user("x")).after("q").run()), ErrorCode::Busy);
    let moved = turn.regenerate("a").key("once").run().unwrap();
    say(&turn, &["b"]);
    assert_eq!(turn.regenerate("a").key("once").run().unwrap(), moved);
    turn.commit().run().unwrap();
    assert_eq!(code(turn.switch("a").run()), ErrorCode::LeaseLost);
    assert_eq!(code(chat.switch("a").expect(moved.revision).run()), ErrorCode::Conflict);
    assert_eq!(texts(&chat), ["q", "b"]);
}

fn a_request_holds_only_the_current_path(db: &Db) {
    let store = db.open();
    let (chat, plain) = (store.conversation("tree"), store.conversation("plain"));
    for round in 0..60 {
        let [question, dead, answer] = ["q", "dead", "a"].map(|name| format!("{name}{round} {}", "word ".repeat(40)));
        chat.append(user(&question)).run().unwrap();
        let dead = chat.append(vec![assistant(&dead), user(&dead)]).run().unwrap();
        if round % 20 == 0 {
            assert!(request(&chat).contains(&format!("dead{round}")));
        }
        chat.edit(&dead.ids[0], assistant(&answer)).run().unwrap();
        plain.append(vec![user(&question), assistant(&answer)]).run().unwrap();
    }
    for (budget, last) in [(None, None), (Some(1500u64), None), (None, Some(7u64))] {
        let of =
            |chat: &Conversation| chat.context(Profile::OpenaiChat).budget(budget).last(last).run().unwrap().request;
        assert_eq!(of(&chat), of(&plain), "{budget:?} {last:?}");
    }
    chat.append(user("reminder")).transient("hint").run().unwrap();
    chat.regenerate(&chat.entries().last(2).run().unwrap()[0].id).run().unwrap();
    assert!(!request(&chat).contains("reminder") && !request(&chat).contains("a59"));
}

fn a_compaction_and_a_summary_count_on_the_paths_that_hold_them(db: &Db) {
    let chat = db.open().conversation("c");
    say(&chat, &["q1", "a1", "q2", "a2", "q3", "a3"]);
    chat.compact().summary("Early.").through(2u64).run().unwrap();
    chat.compact().summary("Late.").through(4u64).run().unwrap();
    chat.set_summary().summary("All.").run().unwrap();
    let seen = || (chat.compaction().run().unwrap().map(|it| it.summary), chat.summary().run().unwrap().is_some());

    edit(&chat, "q2", "q2b");
    say(&chat, &["a2b", "q3b", "a3b"]);
    assert_eq!(seen(), (Some("Early.".into()), false));
    assert!(request(&chat).contains("Early.") && request(&chat).contains("q2b"));
    assert_eq!(chat.compact().summary("Other.").keep(2).run().unwrap().unwrap().message_count, 4);

    chat.switch("q2").run().unwrap();
    assert_eq!(seen(), (Some("Late.".into()), true));
    assert!(request(&chat).contains("Late."));
    // Erasing a message takes only the summaries that have read it.
    chat.remove("a2").run().unwrap();
    assert_eq!(seen(), (Some("Early.".into()), false));
    assert!(chat.undo_compaction().all(true).run().unwrap());
    chat.switch("q2b").run().unwrap();
    assert_eq!(seen(), (Some("Other.".into()), false));
}

fn a_note_is_spent_on_the_paths_that_hold_its_reply(db: &Db) {
    let chat = db.open().conversation("c");
    let answer = |id: &str| {
        let receipt = chat.context(Profile::OpenaiChat).run().unwrap().receipt;
        chat.append(assistant(id)).ids([id]).receipt(receipt).run().unwrap();
    };
    let notes = |chat: &Conversation| -> Vec<String> {
        chat.notes().run().unwrap().iter().map(|note| note.content.decode().unwrap()).collect()
    };
    for (question, note, id) in [("q1", "First.", "a1"), ("q2", "Second.", "a2")] {
        say(&chat, &[question]);
        chat.note(note).run().unwrap();
        answer(id);
    }
    chat.regenerate("a2").run().unwrap();
    assert!(request(&chat).contains("Second.") && !request(&chat).contains("First."));
    answer("a2b");
    chat.switch("a2").run().unwrap();
    assert_eq!(notes(&chat), [""; 0]);

    let fork = chat.store().conversation(chat.fork().run().unwrap().id);
    for chat in [&chat, &fork] {
        edit(chat, "q1", "q1b");
        assert_eq!(notes(chat), ["First."]);
        chat.switch("q1").run().unwrap();
        assert_eq!(notes(chat), [""; 0]);
    }
}

fn search_lists_events_and_exports_follow_the_path(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    say(&chat, &["q apples", "a apples"]);
    edit(&chat, "q apples", "q pears");
    let hits = |all: bool| store.search("apples").all_versions(all).run().unwrap().items.len();
    assert_eq!((hits(false), hits(true)), (0, 2));
    let listed = store.list().last_messages(5).run().unwrap().items.remove(0);
    assert_eq!((listed.message_count, listed.last_user_message.unwrap()), (1, "q pears".into()));
    assert_eq!(listed.last_messages.unwrap(), chat.entries().run().unwrap());

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("chats.jsonl");
    store.export(file.to_str().unwrap()).format(Format::OpenaiChat).run().unwrap();
    assert!(!std::fs::read_to_string(file).unwrap().contains("apples"));

    let revision = chat.switch("a apples").run().unwrap().revision;
    assert_eq!(hits(false), 2);
    let event = chat.events().run().unwrap().items.pop().unwrap();
    assert_eq!(
        (event.kind.as_str(), event.data),
        ("path.changed", json!({"after_seq": 0, "revision": revision}).into())
    );
}

fn a_draft_can_be_finished_after_the_path_has_left_it(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    say(&chat, &["q"]);
    chat.draft("a", assistant("Half")).run().unwrap();
    edit(&chat, "a", "b");
    let before = request(&chat);
    chat.update("a", assistant("Half and the rest.")).run().unwrap();
    assert_eq!(request(&chat), before);
    chat.switch("a").run().unwrap();
    assert_eq!(texts(&chat), ["q", "Half and the rest."]);
    assert_eq!(store.verify().run().unwrap().damage, []);
}
