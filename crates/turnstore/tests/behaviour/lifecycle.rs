//! Ending and reopening conversations, the sweep and the brief view.

use serde_json::json;
use turnstore::{Conversation, Direction, Ending, ErrorCode, Status, Time};

use crate::support::*;

on_each_database![
    each_change_of_status_is_checked,
    an_ended_conversation_refuses_appends_and_a_send_reopens_it,
    each_change_of_status_has_its_event,
    only_its_own_turn_ends_a_busy_conversation,
    history_from_elsewhere_keeps_its_times_and_its_contact,
    a_sweep_ends_the_idle_and_the_too_long_after_a_restart,
    a_sweep_leaves_conversations_that_have_work,
    a_sweep_ends_a_conversation_whose_caller_died,
    a_sweep_counts_from_the_last_reopening,
    sweeps_side_by_side_end_each_conversation_once,
    the_brief_view_has_the_last_messages_in_order,
];

fn status(chat: &Conversation) -> Status {
    chat.info().run().unwrap().status
}

fn reasons(endings: &[Ending]) -> Vec<(&str, &str)> {
    endings.iter().map(|ending| (ending.conversation_id.as_str(), ending.reason.as_deref().unwrap())).collect()
}

fn each_change_of_status_is_checked(db: &Db) {
    let chat = db.open().conversation("c");
    assert_eq!(code(chat.conclude().run()), ErrorCode::NotFound);
    assert_eq!(code(chat.time_out().run()), ErrorCode::NotFound);
    assert_eq!(code(chat.reopen().run()), ErrorCode::NotFound);
    assert_eq!(code(chat.set_summary().summary("Nothing").run()), ErrorCode::NotFound);

    chat.append(user("Hi")).run().unwrap();
    assert_eq!(code(chat.reopen().run()), ErrorCode::Invalid);
    assert_eq!(code(chat.conclude().expect(7).run()), ErrorCode::Conflict);
    let ending = chat.conclude().key("once").run().unwrap();

    db.advance(seconds(5));
    assert_eq!(chat.conclude().key("once").run().unwrap(), ending);
    assert_eq!(code(chat.conclude().run()), ErrorCode::Ended);
    assert_eq!(code(chat.time_out().run()), ErrorCode::Ended);
    let info = chat.info().run().unwrap();
    assert_eq!((info.status, info.ended_at), (Status::Concluded, Some(ending.ended_at)));
}

fn an_ended_conversation_refuses_appends_and_a_send_reopens_it(db: &Db) {
    let chat = db.open().conversation("c");
    chat.append(user("Hi")).run().unwrap();
    chat.conclude().summary("A greeting.").run().unwrap();
    assert_eq!(code(chat.append(user("Hello?")).run()), ErrorCode::Ended);
    assert_eq!(texts(&chat), ["Hi"]);

    chat.send(user("Hello?")).run().unwrap();
    let brief = chat.brief().run().unwrap();
    assert_eq!((brief.conversation.status, brief.conversation.ended_at, brief.summary), (Status::Active, None, None));
    assert_eq!(chat.summary().run().unwrap(), None);
    assert_eq!(chat.summary().before_reopen(true).run().unwrap().unwrap().text, "A greeting.");
    assert_eq!(chat.time_out().run().unwrap().waiting_inputs, 1);
}

fn each_change_of_status_has_its_event(db: &Db) {
    let store = db.open();
    store.start().id("c").contact("ada").contact_name("Ada").run().unwrap();
    let chat = store.conversation("c");
    chat.conclude().summary("Nothing was said.").reason("done").run().unwrap();
    chat.reopen().run().unwrap();
    chat.time_out().run().unwrap();

    let events = chat.events().after(0).run().unwrap().items;
    let kinds: Vec<_> = events.iter().map(|event| event.kind.as_str()).collect();
    assert_eq!(
        kinds[1..],
        ["conversation.concluded", "summary.completed", "conversation.reopened", "conversation.timed_out"]
    );
    let concluded = json!({"reason": "done", "waiting_inputs": 0, "contact": "ada", "contact_name": "Ada"});
    assert_eq!(serde_json::to_value(&events[1].data).unwrap(), concluded);
}

fn only_its_own_turn_ends_a_busy_conversation(db: &Db) {
    let chat = db.open().conversation("c");
    let turn = chat.turn().input(user("Bye")).run().unwrap();
    assert_eq!(code(chat.conclude().run()), ErrorCode::Busy);
    assert_eq!(code(chat.time_out().run()), ErrorCode::Busy);

    turn.append(assistant("Goodbye")).run().unwrap();
    turn.conclude().run().unwrap();
    turn.commit().run().unwrap();
    assert_eq!(status(&chat), Status::Concluded);
}

fn history_from_elsewhere_keeps_its_times_and_its_contact(db: &Db) {
    let store = db.open();
    let [began, ended, summarized] = ["2020-01-01", "2020-01-02", "2020-01-03"].map(|day| day.parse::<Time>().unwrap());
    store.start().id("c").created_at(began).contact("ada").direction(Direction::Outbound).run().unwrap();
    let chat = store.conversation("c");
    chat.append(user("Hi")).created_at(began).run().unwrap();
    chat.set_contact("ada").name("Ada").run().unwrap();
    let steps =
        [chat.time_out().ended_at(ended).step(), chat.set_summary().summary("Hi").created_at(summarized).step()];
    chat.batch(steps.to_vec()).run().unwrap();

    let info = chat.info().run().unwrap();
    assert_eq!((info.created_at, info.updated_at, info.ended_at), (began, began, Some(ended)));
    assert_eq!(chat.summary().run().unwrap().unwrap().created_at, summarized);

    let fork = chat.fork().run().unwrap();
    assert_eq!((fork.status, fork.ended_at), (Status::Active, None));
    assert_eq!((fork.contact_name.as_deref(), fork.direction), (Some("Ada"), Some(Direction::Outbound)));

    chat.delete().run().unwrap();
    chat.append(user("Anew")).run().unwrap();
    let info = chat.info().run().unwrap();
    assert_eq!((info.ended_at, info.contact, info.contact_name, info.direction), (None, None, None, None));
    assert_eq!(chat.summary().before_reopen(true).run().unwrap(), None);
}

fn a_sweep_ends_the_idle_and_the_too_long_after_a_restart(db: &Db) {
    let before = db.open();
    before.conversation("long").append(user("Hi")).run().unwrap();
    before.namespace("other").conversation("idle").append(user("Hi")).run().unwrap();
    db.advance(seconds(240));
    before.conversation("idle").append(user("Hi")).run().unwrap();
    db.advance(seconds(1));
    before.conversation("lively").append(user("Hi")).run().unwrap();
    before.conversation("long").append(user("Still here")).run().unwrap();
    before.close().unwrap();
    db.advance(seconds(59));

    let store = db.open();
    let sweep = || store.sweep().idle(seconds(60)).max_duration(seconds(300));
    assert_eq!(code(store.sweep().run()), ErrorCode::Invalid);
    assert_eq!(reasons(&sweep().limit(1).dry_run(true).run().unwrap()), [("idle", "idle")]);
    assert_eq!(reasons(&sweep().run().unwrap()), [("idle", "idle"), ("long", "too_long")]);
    assert_eq!(status(&store.conversation("long")), Status::Concluded);
    assert_eq!(status(&store.namespace("other").conversation("idle")), Status::Active);
    assert_eq!(sweep().run().unwrap(), []);

    db.advance(seconds(1));
    assert_eq!(reasons(&sweep().time_out(true).run().unwrap()), [("lively", "idle")]);
    assert_eq!(status(&store.conversation("lively")), Status::TimedOut);
}

fn a_sweep_leaves_conversations_that_have_work(db: &Db) {
    let store = db.open();
    let turn_of =
        |id: &str| store.conversation(id).turn().input(user("Hi")).lease(seconds(900)).attempts(2).run().unwrap();
    let running = turn_of("running");
    turn_of("suspended").suspend().run().unwrap();
    turn_of("retrying").fail().delay(seconds(900)).run().unwrap();
    store.conversation("unanswered").send(user("Hi")).run().unwrap();
    store.conversation("held").send(user("Hi")).wake(false).run().unwrap();

    db.advance(seconds(600));
    let endings = store.sweep().idle(seconds(60)).max_duration(seconds(60)).run().unwrap();
    assert_eq!((reasons(&endings), endings[0].waiting_inputs), (vec![("held", "idle")], 1));
    running.append(assistant("Done")).run().unwrap();
}

fn a_sweep_ends_a_conversation_whose_caller_died(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.turn().input(user("Hi")).lease(seconds(60)).run().unwrap().detach();
    db.advance(seconds(60));

    assert_eq!(store.sweep().idle(seconds(60)).dry_run(true).run().unwrap().len(), 1);
    assert!(chat.info().run().unwrap().turn.is_some());
    assert_eq!(store.sweep().idle(seconds(60)).run().unwrap().len(), 1);
    assert_eq!(chat.info().run().unwrap().turn, None);
}

fn a_sweep_counts_from_the_last_reopening(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.append(user("Hi")).run().unwrap();
    chat.time_out().run().unwrap();
    db.advance(seconds(1000));
    chat.reopen().run().unwrap();

    let sweep = || store.sweep().idle(seconds(60)).max_duration(seconds(300)).run().unwrap();
    assert_eq!(sweep(), []);
    db.advance(seconds(60));
    assert_eq!(reasons(&sweep()), [("c", "idle")]);
}

fn sweeps_side_by_side_end_each_conversation_once(db: &Db) {
    let store = db.open();
    let ids: Vec<_> = (0..70).map(|number| format!("{number:02}")).collect();
    ids.iter().for_each(|id| drop(store.start().id(id).run().unwrap()));
    db.advance(seconds(60));

    let sweeps = [db.open(), db.open()].map(|store| std::thread::spawn(move || store.sweep().idle(seconds(60)).run()));
    let endings = sweeps.into_iter().flat_map(|sweep| sweep.join().unwrap().unwrap());
    let mut ended: Vec<_> = endings.map(|ending| ending.conversation_id).collect();
    ended.sort();
    assert_eq!(ended, ids);
}

fn the_brief_view_has_the_last_messages_in_order(db: &Db) {
    let chat = db.open().conversation("c");
    assert_eq!(code(chat.brief().run()), ErrorCode::NotFound);
    // The clock stands still, so all are of one millisecond.
    (1..=8).for_each(|number| drop(chat.append(user(&number.to_string())).run().unwrap()));
    chat.conclude().summary("Counting.").run().unwrap();

    let brief = chat.brief().run().unwrap();
    let messages: Vec<_> = brief.last_messages.into_iter().map(|entry| entry.message).collect();
    assert_eq!(contents(&messages), ["4", "5", "6", "7", "8"]);
    assert_eq!((brief.conversation.message_count, brief.summary.unwrap().through_seq), (8, 8));
    assert_eq!(chat.brief().last(0).run().unwrap().last_messages, []);
}
