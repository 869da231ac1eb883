//! A contact is one person: a scope to list and search, with pins and state, that can be exported and erased.

use std::ops::ControlFlow;

use serde_json::json;
use turnstore::{Admission, ChatKind, Contact, ErrorCode, Profile, Route, Status, Store, TurnState};

use turnstore_import::{ImportOptions, import};

use crate::support::*;

on_each_database!(
    a_contact_lists_and_searches_its_own_conversations,
    equal_chat_ids_are_different_people,
    pins_of_the_namespace_and_the_contact_are_in_requests,
    a_contact_has_state_of_its_own,
    erasing_a_contact_leaves_nothing_of_it,
    an_export_brings_a_contact_back,
    a_namespace_can_be_listed_and_erased,
    operators_work_across_namespaces,
);

fn say(store: &Store, id: &str, contact: &str, text: &str) {
    store.start().id(id).contact(contact).contact_name(contact.to_uppercase()).run().unwrap();
    store.conversation(id).append(user(text)).run().unwrap();
}

fn ids(contact: &Contact) -> Vec<String> {
    let mut ids: Vec<_> = contact.list().run().unwrap().items.into_iter().map(|info| info.id).collect();
    ids.sort();
    ids
}

fn request(store: &Store, id: &str) -> String {
    store.conversation(id).context(Profile::OpenaiChat).run().unwrap().request.to_string()
}

fn group() -> Route {
    Route::new("bot", "telegram", ChatKind::Group, "17")
}

fn a_contact_lists_and_searches_its_own_conversations(db: &Db) {
    let store = db.open();
    for (id, contact) in [("a1", "ada"), ("a2", "ada"), ("team", "ada"), ("b1", "bo")] {
        say(&store, id, contact, "My blender arrived broken");
    }
    say(&store.namespace("other"), "a3", "ada", "My blender arrived broken");
    store.conversation("team").set_route(group()).run().unwrap();
    store.conversation("team").fork().id("copy").run().unwrap();

    let ada = store.contact("ada");
    assert_eq!(ids(&ada), ["a1", "a2"]);
    let mut found: Vec<_> =
        ada.search("blender").run().unwrap().items.into_iter().map(|hit| hit.conversation).collect();
    found.sort();
    assert_eq!(found, ["a1", "a2"]);
    store.conversation("a2").conclude().run().unwrap();
    let ended = ada.search("blender").status(Status::Concluded).run().unwrap().items;
    assert_eq!(ended.iter().map(|hit| hit.conversation.as_str()).collect::<Vec<_>>(), ["a2"]);
    assert_eq!(code(ada.list().contact("bo").run()), ErrorCode::Invalid);
    assert_eq!(code(store.contact("").list().run()), ErrorCode::Invalid);

    let first = store.contacts().limit(1usize).run().unwrap();
    let shown = &first.items[0];
    assert_eq!((shown.id.as_str(), shown.name.as_deref(), shown.conversations), ("ada", Some("ADA"), 2));
    let second = store.contacts().cursor(first.cursor).run().unwrap();
    assert_eq!((second.items[0].id.as_str(), second.cursor), ("bo", None));
    assert_eq!(store.contacts().text("B").run().unwrap().items, second.items);
}

fn equal_chat_ids_are_different_people(db: &Db) {
    let store = db.open();
    let direct = |account, platform| Route::new(account, platform, ChatKind::Direct, "17");
    let routes = [direct("bot", "telegram"), direct("bot", "discord"), direct("b:c", "a"), direct("c", "a:b"), group()];
    let contacts = routes.map(|route| {
        let received = store.receive(route, user("Hi")).admin(true).run().unwrap();
        store.conversation(received.conversation_id.unwrap()).info().run().unwrap().contact
    });
    let expected = [Some("telegram:bot:17"), Some("discord:bot:17"), Some("a:b%3Ac:17"), Some("a%3Ab:c:17"), None];
    assert_eq!(contacts.each_ref().map(Option::as_deref), expected);
}

fn pins_of_the_namespace_and_the_contact_are_in_requests(db: &Db) {
    let store = db.open();
    for (id, contact) in [("a", "ada"), ("team", "ada"), ("b", "bo")] {
        say(&store, id, contact, "Hi");
    }
    store.conversation("team").set_route(group()).run().unwrap();
    request(&store, "a");
    store.conversation("a").pin("memory", "Own note").run().unwrap();
    store.contact("ada").pin("memory", "Vegetarian").run().unwrap();
    store.pin("memory", "Closed on Sundays").run().unwrap();
    store.namespace("other").contact("ada").pin("memory", "Stranger").run().unwrap();

    let of_ada = request(&store, "a");
    assert!(["Closed on Sundays", "Vegetarian", "Own note"].map(|text| of_ada.find(text).unwrap()).is_sorted());
    assert!(!of_ada.contains("Stranger"));
    for other in ["b", "team"].map(|id| request(&store, id)) {
        assert!(other.contains("Closed on Sundays") && !other.contains("Vegetarian"));
    }
    assert!(store.contact("ada").unpin("memory").run().unwrap());
    assert!(!request(&store, "a").contains("Vegetarian"));
}

fn a_contact_has_state_of_its_own(db: &Db) {
    let store = db.open();
    let revision = store.contact("ada").set_state("plan", json!("gold")).run().unwrap();
    assert_eq!(store.contact("ada").get_state("plan").run().unwrap().unwrap().revision, revision);
    for other in
        [store.contact("bo").get_state("plan"), store.get_state("plan"), store.conversation("ada").get_state("plan")]
    {
        assert_eq!(other.run().unwrap(), None);
    }
    assert!(store.list().run().unwrap().items.is_empty());
    assert!(store.verify().run().unwrap().ok);
}

fn erasing_a_contact_leaves_nothing_of_it(db: &Db) {
    let store = db.open();
    let route = Route::new("bot", "telegram", ChatKind::Direct, "lovelace17");
    let id = route.contact().unwrap();
    let line = |route: &Route| store.receive(route, user("Hi")).sender("lovelace17").sender_name("Lovelace");
    line(&route).run().unwrap();
    store.set_scene(group()).admission(Admission::Denied).run().unwrap();
    line(&group()).run().unwrap();
    say(&store, "second", &id, "Lovelace again");
    let reply = json!({"type": "message", "role": "assistant", "content": [{"type": "text", "text": "Hi"}], "usage": {"input_tokens": 7}});
    store.conversation("second").append_reply(reply).run().unwrap();
    say(&store, "moved", &id, "Wrong number");
    for id in ["second", "moved"] {
        store.conversation(id).conclude().run().unwrap();
    }
    store.conversation("moved").set_contact("bo").name("Bo").run().unwrap();
    say(&store, "team", &id, "Lunch?");
    store.conversation("team").set_route(group()).run().unwrap();
    let ada = store.contact(&id);
    ada.pin("profile", "Lovelace likes engines").run().unwrap();
    ada.set_state("name", json!("Lovelace")).run().unwrap();
    store.index().run().unwrap();

    assert_eq!([ada.erase().run(), ada.erase().run()], [Ok(2), Ok(0)]);
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.db");
    store.copy(copy.to_str().unwrap()).run().unwrap();
    assert!(!String::from_utf8_lossy(&std::fs::read(copy).unwrap()).to_lowercase().contains("lovelace"));
    assert_eq!(store.list().run().unwrap().items.len(), 2);
    assert_eq!(store.usage().run().unwrap()[0].input_tokens, 7);
    assert!(ada.pins().run().unwrap().is_empty() && store.verify().run().unwrap().ok);

    ada.pin("profile", "A new start").run().unwrap();
    say(&store, "third", &id, "Hi");
    assert!(request(&store, "third").contains("A new start"));
}

fn an_export_brings_a_contact_back(db: &Db) {
    let store = db.open();
    say(&store, "a", "ada", "Hi");
    say(&store, "b", "bo", "Hello");
    for id in ["ada", "bo"] {
        store.contact(id).pin("profile", format!("About {id}")).run().unwrap();
        store.contact(id).set_state("plan", json!(id)).run().unwrap();
    }
    store.pin("system", "Be brief").run().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("export.jsonl").to_str().unwrap().to_owned();
    for (export, is_whole) in [(store.contact("ada").export(&file), false), (store.export(&file), true)] {
        export.overwrite(true).run().unwrap();
        let restored = Store::open(":memory:").unwrap();
        import(&restored, ImportOptions::new(&file), |_| ControlFlow::Continue(())).unwrap();
        assert_eq!(restored.contact("ada").get_state("plan").run(), store.contact("ada").get_state("plan").run());
        assert!(request(&restored, "a").contains("About ada"));
        assert_eq!(request(&restored, "a").contains("Be brief"), is_whole);
        assert_eq!(std::fs::read_to_string(&file).unwrap().contains("\"bo\""), is_whole);
        assert!(restored.verify().run().unwrap().ok);
    }
}

fn a_namespace_can_be_listed_and_erased(db: &Db) {
    let (store, gone) = (db.open(), db.open().namespace("acme"));
    for store in [&store, &gone] {
        say(store, "a", "ada", "Hi");
        store.receive(Route::new("bot", "web", ChatKind::Direct, "1"), user("Hi")).run().unwrap();
        store.contact("ada").pin("profile", "Tall").run().unwrap();
        store.set_state("plan", json!(1)).run().unwrap();
        store.index().run().unwrap();
    }
    let key = gone.create_key().run().unwrap();
    assert_eq!(store.namespaces().run().unwrap(), ["acme", "default"]);
    assert_eq!([(); 2].map(|()| store.erase_namespace("acme").run()), [Ok(2), Ok(0)]);
    assert_eq!(store.namespaces().run().unwrap(), ["default"]);
    assert!(gone.events().run().unwrap().items.is_empty() && gone.contact("ada").pins().run().unwrap().is_empty());
    assert!(store.find_key(key.secret).run().unwrap().is_none());
    assert!(request(&store, "a").contains("Tall"));
    say(&gone, "a", "ada", "Back");
    assert!(!gone.events().run().unwrap().items.is_empty() && store.verify().run().unwrap().ok);
}

fn operators_work_across_namespaces(db: &Db) {
    let store = db.open();
    for name in ["one", "two"] {
        let tenant = store.namespace(name);
        tenant.conversation("c").send(user("Hi")).run().unwrap();
        tenant.next_turn().attempts(1u32).run().unwrap().unwrap().fail().run().unwrap();
        tenant.conversation("c").deliver(json!("Bye")).run().unwrap();
        db.advance(seconds(1));
    }
    let named = |name: &str| Some(name.to_owned());
    let dead = || store.turns().state(TurnState::Dead).all_namespaces(true).limit(1usize);
    let first = dead().run().unwrap();
    let second = dead().cursor(first.cursor).run().unwrap();
    assert_eq!([&first.items[0].namespace, &second.items[0].namespace], [&named("two"), &named("one")]);
    assert_eq!(store.outbox().all_namespaces(true).run().unwrap().items.len(), 2);
    assert!(store.turns().run().unwrap().items.is_empty());

    db.advance(seconds(60));
    let ended = store.sweep().idle(seconds(30)).all_namespaces(true).run().unwrap();
    assert_eq!(ended.into_iter().map(|ending| ending.namespace).collect::<Vec<_>>(), [named("one"), named("two")]);
}
