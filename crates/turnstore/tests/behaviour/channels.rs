//! Chat channels: routes, scenes, `receive` and accounts.

use serde_json::json;
use turnstore::{
    Admission, ChatKind, ErrorCode, LineOutcome, LineReason, Profile, Received, ReplyMode, Route, Store, Time,
};

use crate::support::*;

on_each_database![
    held_lines_past_the_cap_give_way_to_newer_ones,
    first_contact_admits_direct_chats_and_admins,
    each_reply_mode_answers_holds_or_refuses,
    held_lines_reach_the_next_turn_and_the_model_tells_speakers_apart,
    enough_held_lines_force_one_turn,
    no_held_line_is_lost_or_altered,
    accounts_and_kinds_never_share_a_conversation,
    a_route_is_looked_up_both_ways,
    a_repeated_line_is_taken_once_and_a_refused_write_changes_nothing,
    a_repeated_line_is_taken_once_across_a_fresh_start,
    first_lines_from_two_processes_make_one_conversation,
    scenes_keep_names_and_settings_and_are_listed,
    an_account_knows_its_last_conversation_and_times,
];

fn direct(chat_id: &str) -> Route {
    Route::new("bot", "telegram", ChatKind::Direct, chat_id)
}

fn group(chat_id: &str) -> Route {
    Route::new("bot", "telegram", ChatKind::Group, chat_id)
}

fn open_group(store: &Store, chat_id: &str, mode: ReplyMode) -> Route {
    store.set_scene(group(chat_id)).admission(Admission::Allowed).reply_mode(mode).run().unwrap().route
}

fn say(store: &Store, route: &Route, text: &str) -> Received {
    store.receive(route, user(text)).run().unwrap()
}

fn first_contact_admits_direct_chats_and_admins(db: &Db) {
    let store = db.open();
    let first = store.receive(direct("1"), user("Hi")).first_agent("public").sender_name("Ada").run().unwrap();
    assert_eq!((first.outcome, first.scene.agent.as_deref()), (LineOutcome::Answer, Some("public")));
    let info = store.conversation(first.conversation_id.unwrap()).info().run().unwrap();
    assert_eq!((info.contact.as_deref(), info.contact_name.as_deref()), (Some("telegram:bot:1"), Some("Ada")));

    let refused = say(&store, &group("g"), "Hi");
    assert_eq!(
        (refused.outcome, refused.reason, refused.conversation_id),
        (LineOutcome::Refuse, LineReason::Denied, None)
    );
    assert_eq!(store.list().run().unwrap().items.len(), 1);
    let Received { reason, scene, .. } = store.receive(group("g"), user("Hi")).admin(true).run().unwrap();
    assert_eq!((reason, scene.admission, scene.reply_mode), (LineReason::Admin, Admission::Allowed, ReplyMode::Admin));
    assert_eq!((scene.force_turn, scene.force_after), (true, 50));

    let stranger = || store.receive(direct("2"), user("Hi")).first_admission(Admission::Pending);
    assert_eq!(stranger().run().unwrap().reason, LineReason::Pending);
    store.set_scene(direct("2")).admission(Admission::Allowed).run().unwrap();
    assert_eq!(stranger().run().unwrap().reason, LineReason::Direct);
    store.set_scene(direct("2")).admission(Admission::Denied).run().unwrap();
    assert_eq!(stranger().admin(true).run().unwrap().reason, LineReason::Denied);
}

fn each_reply_mode_answers_holds_or_refuses(db: &Db) {
    use LineOutcome::{Answer, Hold, Refuse};
    let store = db.open();
    // A plain line, a mention, an admin's line.
    for (mode, outcomes) in [
        (ReplyMode::Admin, [Refuse, Refuse, Answer]),
        (ReplyMode::Mention, [Hold, Answer, Hold]),
        (ReplyMode::Hybrid, [Hold, Answer, Answer]),
        (ReplyMode::All, [Answer, Answer, Answer]),
    ] {
        for (at, outcome) in outcomes.into_iter().enumerate() {
            let route = open_group(&store, &format!("{mode} {at}"), mode);
            let received = store.receive(route, user("Hi")).mentioned(at == 1).admin(at == 2).run().unwrap();
            let stored = received.conversation_id.map(|id| store.conversation(id).inbox().run().unwrap().len());
            let has_turn = store.next_turn().run().unwrap().map(|turn| turn.commit().run().unwrap()).is_some();
            let wanted = (outcome, (outcome != Refuse).then_some(1), outcome == Answer);
            assert_eq!((received.outcome, stored, has_turn), wanted, "{mode} {at}");
        }
    }
}

fn held_lines_reach_the_next_turn_and_the_model_tells_speakers_apart(db: &Db) {
    let store = db.open();
    let route = open_group(&store, "g", ReplyMode::Mention);
    store.receive(&route, user("Pizza?")).sender("1").sender_name("Sam").metadata(json!({"thread": 4})).run().unwrap();
    store.receive(&route, user("Sushi!")).sender("2").sender_name("Sam").mentioned(true).run().unwrap();

    let turn = store.next_turn().run().unwrap().unwrap();
    let received = json!({"reason": "unaddressed", "sender": "1", "sender_name": "Sam"});
    assert_eq!(turn.claim().input_entries[0].metadata, Some(json!({"thread": 4, "received": received}).into()));
    let request = turn.context(Profile::OpenaiChat).run().unwrap().request.to_string();
    let places = ["Sam (1)", "Pizza?", "Sam (2)", "Sushi!"].map(|text| request.find(text).expect(&request));
    assert!(places.is_sorted(), "{request}");
}

fn enough_held_lines_force_one_turn(db: &Db) {
    use LineReason::{Forced, Unaddressed};
    let store = db.open();
    let route = open_group(&store, "g", ReplyMode::Hybrid);
    store.set_scene(&route).force_after(3).run().unwrap();
    assert_eq!(
        ["1", "2", "3", "4"].map(|text| say(&store, &route, text).reason),
        [Unaddressed, Unaddressed, Forced, Unaddressed]
    );

    let turn = store.next_turn().run().unwrap().unwrap();
    assert_eq!(contents(&turn.claim().inputs), ["1", "2", "3", "4"]);
    assert_eq!(["5", "6"].map(|text| say(&store, &route, text).reason), [Unaddressed; 2]);
    turn.commit().run().unwrap();
    assert!(store.next_turn().run().unwrap().is_none());
    assert_eq!(say(&store, &route, "7").reason, Forced);
    assert_eq!(code(store.set_scene(&route).force_after(0).run()), ErrorCode::Invalid);
}

fn no_held_line_is_lost_or_altered(db: &Db) {
    let store = db.open();
    let route = open_group(&store, "g", ReplyMode::Mention);
    store.set_scene(&route).force_turn(false).force_after(2).run().unwrap();
    let lines: Vec<_> = (0..70).map(|number| format!("line {number}\n\n  indented")).collect();
    for line in &lines {
        let received = store.receive(&route, user(line)).sender(" ").sender_name("").run().unwrap();
        assert_eq!(received.outcome, LineOutcome::Hold);
    }
    store.close().unwrap();

    let store = db.open();
    store.receive(&route, user("Well?")).sender("7").sender_name("é".repeat(999)).mentioned(true).run().unwrap();
    assert_eq!(contents(&store.next_turn().run().unwrap().unwrap().claim().inputs)[..70], lines);
}

fn accounts_and_kinds_never_share_a_conversation(db: &Db) {
    let store = db.open();
    let routes = [
        direct("7"),
        group("7"),
        Route::new("other bot", "telegram", ChatKind::Direct, "7"),
        Route::new("a:b", "c", ChatKind::Direct, "7"),
        Route::new("a", "b:c", ChatKind::Direct, "7"),
    ];
    for route in &routes {
        let id = store.receive(route, user("Hi")).admin(true).run().unwrap().conversation_id.unwrap();
        let chat = store.conversation(id);
        chat.deliver(json!("Hello")).run().unwrap();
        let delivery = store.next_delivery().run().unwrap().unwrap();
        assert_eq!(store.conversation(&delivery.claim().conversation_id).route().run().unwrap().as_ref(), Some(route));
        delivery.ack().run().unwrap();
    }
    assert_eq!(store.list().run().unwrap().items.len(), routes.len());
    let other = store.namespace("other");
    assert_eq!(other.find_conversation(direct("7")).run().unwrap(), None);
    assert_eq!((other.scene(direct("7")).run().unwrap(), other.accounts().run().unwrap()), (None, vec![]));
}

fn a_route_is_looked_up_both_ways(db: &Db) {
    let store = db.open();
    let (route, old, new) = (direct("1"), store.conversation("old"), store.conversation("new"));
    let found = || store.find_conversation(&route).run().unwrap();
    store.receive(&route, user("Hi")).first_conversation("old").run().unwrap();
    assert_eq!(code(store.receive(direct("2"), user("Hi")).first_conversation("old").run()), ErrorCode::Conflict);

    new.set_route(&route).run().unwrap();
    assert_eq!((found().as_deref(), old.route().run().unwrap()), (Some("new"), Some(route.clone())));
    assert_eq!(say(&store, &route, "Hi").conversation_id.as_deref(), Some("new"));
    assert_eq!(store.conversation(new.fork().run().unwrap().id).route().run().unwrap(), None);

    assert!(old.remove_route().run().unwrap() && !old.remove_route().run().unwrap());
    new.delete().run().unwrap();
    assert_eq!((found(), new.route().run().unwrap()), (None, None));
    assert!(store.scene(&route).run().unwrap().is_some());
    assert_eq!(code(new.set_route(direct("")).run()), ErrorCode::Invalid);
}

fn a_repeated_line_is_taken_once_and_a_refused_write_changes_nothing(db: &Db) {
    let store = db.open();
    let line = |text: &str| store.receive(direct("1"), user(text)).id("8812").chat_name(text).run();
    let (first, second) = (line("Hi").unwrap(), line("Hi").unwrap());
    assert_eq!((first.duplicate, second.duplicate), (false, true));
    let (chat, account) = (store.conversation(first.conversation_id.unwrap()), store.account("bot").run().unwrap());
    assert_eq!(chat.inbox().run().unwrap().len(), 1);

    db.advance(seconds(1));
    assert_eq!(code(line("Something else")), ErrorCode::Conflict);
    assert_eq!(code(store.receive(direct("1"), user("Hi")).metadata(json!([1])).run()), ErrorCode::Invalid);
    assert_eq!(store.scene(direct("1")).run().unwrap(), Some(first.scene));
    assert_eq!(store.account("bot").run().unwrap(), account);
}

fn a_repeated_line_is_taken_once_across_a_fresh_start(db: &Db) {
    let store = db.open();
    let line = |id: &str, text: &str| store.receive(direct("1"), user(text)).id(id).run().unwrap();
    let first = line("8812", "/new");
    store.conversation("fresh").set_route(direct("1")).run().unwrap();
    assert_eq!(line("8813", "Hi").conversation_id.as_deref(), Some("fresh"));

    let again = line("8812", "/new");
    assert_eq!((again.duplicate, again.conversation_id), (true, first.conversation_id));
    assert_eq!(store.conversation("fresh").inbox().run().unwrap().len(), 1);
    assert_eq!(store.account("bot").run().unwrap().unwrap().last_conversation.as_deref(), Some("fresh"));
    assert!(!line("8812", "Another line under an old id").duplicate);
}

fn first_lines_from_two_processes_make_one_conversation(db: &Db) {
    let stores = [db.open(), db.open()];
    std::thread::scope(|threads| {
        for store in stores.iter().cycle().take(6) {
            threads.spawn(move || (0..5).for_each(|chat| drop(say(store, &direct(&chat.to_string()), "Hi"))));
        }
    });
    let chats = stores[0].list().run().unwrap().items;
    let waiting: Vec<_> =
        chats.iter().map(|info| stores[0].conversation(&info.id).inbox().run().unwrap().len()).collect();
    assert_eq!(waiting, [6; 5]);
}

fn scenes_keep_names_and_settings_and_are_listed(db: &Db) {
    let store = db.open();
    let long_ago: Time = "2020-01-01".parse().unwrap();
    store.set_scene(group("never seen")).run().unwrap();
    store.set_scene(group("old")).admission(Admission::Pending).last_seen_at(long_ago).run().unwrap();
    store.set_scene(group("g")).agent("helper").settings(json!({"media": false})).run().unwrap();
    store.receive(group("g"), user("Hi")).chat_name("Team").sender("1").sender_name("Ada").run().unwrap();
    say(&store, &direct("1"), "Hi");
    let scene = store.receive(group("g"), user("Hi")).sender("2").run().unwrap().scene;
    assert_eq!(
        (scene.chat_name.as_deref(), scene.sender.as_deref(), scene.sender_name),
        (Some("Team"), Some("2"), None)
    );
    assert_eq!((scene.agent.as_deref(), scene.settings), (Some("helper"), json!({"media": false}).into()));

    let ids =
        |page: turnstore::Page<turnstore::Scene>| page.items.into_iter().map(|it| it.route.chat_id).collect::<Vec<_>>();
    let first = store.scenes().limit(2).run().unwrap();
    let rest = store.scenes().cursor(first.cursor.clone()).run().unwrap();
    assert_eq!((rest.items[0].last_seen_at, rest.items[1].last_seen_at), (Some(long_ago), None));
    assert_eq!([ids(first), ids(rest)], [["g", "1"], ["old", "never seen"]]);
    assert_eq!(ids(store.scenes().admission(Admission::Pending).run().unwrap()), ["old"]);
    assert_eq!(ids(store.scenes().account("bot").platform("telegram").kind(ChatKind::Direct).run().unwrap()), ["1"]);

    assert!(store.delete_scene(group("g")).run().unwrap() && !store.delete_scene(group("g")).run().unwrap());
    let events = store.events().after(0).run().unwrap().items;
    let kinds: Vec<_> = events.iter().filter_map(|event| event.kind.strip_prefix("scene.")).collect();
    assert_eq!(kinds, ["created", "created", "created", "created", "deleted"]);
}

fn an_account_knows_its_last_conversation_and_times(db: &Db) {
    let store = db.open();
    let account = || store.account("bot").run().unwrap().unwrap();
    let received = say(&store, &direct("1"), "Hi");
    let (chat, inbound) = (store.conversation(received.conversation_id.unwrap()), received.scene.last_seen_at);
    chat.deliver(json!("Hello")).run().unwrap();
    assert_eq!((account().last_conversation.as_deref(), account().last_outbound_at), (Some(chat.id()), None));

    db.advance(seconds(5));
    store.next_delivery().run().unwrap().unwrap().ack().run().unwrap();
    let outbound = inbound.map(|time| Time::from_millis(time.millis() + 5000));
    let times = || (account().last_activity_at, account().last_inbound_at, account().last_outbound_at);
    assert_eq!(times(), (outbound, inbound, outbound));

    let long_ago: Time = "2020-01-01".parse().unwrap();
    store.set_account("bot").last_inbound_at(long_ago).run().unwrap();
    assert_eq!(times(), (outbound, Some(long_ago), outbound));
    assert_eq!(code(store.set_account("bot").last_conversation("missing").run()), ErrorCode::NotFound);
    chat.delete().run().unwrap();
    assert_eq!(account().last_conversation, None);
}

fn held_lines_past_the_cap_give_way_to_newer_ones(db: &Db) {
    let store = db.open();
    let route = open_group(&store, "g", ReplyMode::Mention);
    assert_eq!(store.set_scene(&route).force_turn(false).max_held(3).run().unwrap().max_held, 3);
    let chat = store.conversation(say(&store, &route, "1").conversation_id.unwrap());
    chat.send(user("own")).wake(false).run().unwrap();
    for line in 2..8 {
        say(&store, &route, &line.to_string());
    }
    store.receive(&route, user("Well?")).mentioned(true).run().unwrap();
    assert_eq!(contents(&store.next_turn().run().unwrap().unwrap().claim().inputs), ["own", "5", "6", "7", "Well?"]);
}
