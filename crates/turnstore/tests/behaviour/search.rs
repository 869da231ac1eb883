//! Search: what it finds, in which order, and that the index follows every change.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use serde_json::{Value, json};
use turnstore::{Conversation, ErrorCode, Format, Matching, NewEntry, Role, SearchHit, Store};

use crate::support::*;

on_each_database!(
    case_and_accents_are_ignored,
    words_are_found_inside_unspaced_sentences,
    tool_calls_results_and_opaque_text_are_searched,
    terminal_colours_hide_no_word,
    a_query_is_never_syntax,
    prefixes_match_as_one_types,
    a_loose_search_takes_any_form_of_any_word,
    a_hit_says_where_it_is_and_shows_the_match,
    the_better_match_comes_first,
    pages_give_each_hit_once_while_others_write,
    a_page_fills_past_candidates_that_do_not_match,
    namespaces_and_conversations_see_only_their_own,
    a_namespace_of_many_conversations_follows_changes,
    the_index_follows_any_run_of_changes,
    every_acknowledged_write_is_found_beside_other_writers_and_searches,
);

fn hits(store: &Store, text: &str) -> Vec<SearchHit> {
    store.search(text).limit(10_000).run().unwrap().items
}

/// The seqs of the hits, the best first.
fn seqs(chat: &Conversation, text: &str) -> Vec<u64> {
    chat.search(text).limit(10_000).run().unwrap().items.iter().map(|hit| hit.seq).collect()
}

fn chat_of(store: &Store, texts: &[&str]) -> Conversation {
    let chat = store.conversation("c");
    chat.append(texts.iter().map(|text| user(text)).collect::<Vec<_>>()).run().unwrap();
    chat
}

#[track_caller]
fn assert_finds(chat: &Conversation, cases: &[(&str, &[u64])]) {
    for (query, expected) in cases {
        let mut found = seqs(chat, query);
        found.sort();
        assert_eq!(found, *expected, "{query}");
    }
}

fn case_and_accents_are_ignored(db: &Db) {
    let chat = chat_of(&db.open(), &["Un CAFÉ à Zürich", "cafe\u{301} in der Straße", "cafeteria", "Привет, ΚΌΣΜΟΣ"]);
    assert_finds(&chat, &[("cafe", &[1, 2]), ("Café zurich", &[1]), ("STRASSE", &[2]), ("κοσμος привет", &[4])]);
    assert_finds(&chat, &[("cafe paris", &[]), ("caf", &[])]);
}

fn words_are_found_inside_unspaced_sentences(db: &Db) {
    let texts = [
        "我想取消明天去北京的航班",
        "東京都で会議があります",
        "京都と東京",
        "新しいiPhoneとパンを買う",
        "서울에서 만나요",
        "北。京",
    ];
    let chat = chat_of(&db.open(), &texts);
    assert_finds(
        &chat,
        &[("北京", &[1]), ("航班 取消", &[1]), ("取消，航班", &[1]), ("会議", &[2]), ("東京", &[2, 3])],
    );
    assert_finds(&chat, &[("東京都", &[2]), ("北", &[1, 6]), ("京北", &[]), ("iphone", &[4]), ("ﾊﾟﾝ", &[4])]);
    assert_finds(&chat, &[("バン", &[]), ("서울", &[5])]);
}

fn tool_calls_results_and_opaque_text_are_searched(db: &Db) {
    let chat = db.open().conversation("c");
    let function = json!({"name": "book_flight", "arguments": r#"{"to": "\u6771\u4eac", "note": "one\nwindow"}"#});
    let call = json!({"role": "assistant", "tool_calls": [{"id": "a", "type": "function", "function": function}]});
    chat.append(vec![call, result("a", "Booked as HX-42")]).run().unwrap();
    let tool_use = json!({"type": "tool_use", "id": "b", "name": "weather", "input": {"city": "Oslo"}});
    chat.append(json!({"role": "assistant", "content": [tool_use]})).format(Format::Anthropic).run().unwrap();
    let mut opaque = NewEntry::new(json!({"hidden": "Bergen"}));
    (opaque.format, opaque.text) = (Some(Format::Opaque), Some("Ferry to Oslo".into()));
    chat.append_entries(vec![opaque]).run().unwrap();

    assert_finds(&chat, &[("book_flight", &[1]), ("東京 window", &[1]), ("hx-42", &[2]), ("oslo", &[3, 4])]);
    assert_finds(&chat, &[("bergen", &[]), ("role", &[]), ("assistant", &[]), ("flight_book", &[])]);
}

fn terminal_colours_hide_no_word(db: &Db) {
    let (store, output) = (db.open(), "test_login \x1b[1;31mFAIL\x1b[0m\x1b[KED");
    let as_json = json!({ "stdout": output }).to_string();
    store.conversation("c").append(vec![result("a", output), result("b", &as_json)]).run().unwrap();
    let hits = store.search("failed").run().unwrap().items;
    assert!(hits.len() == 2 && hits.iter().all(|hit| hit.snippet.contains("test_login FAILED")), "{hits:?}");
}

fn a_query_is_never_syntax(db: &Db) {
    let store = db.open();
    let chat = chat_of(&store, &["cats and dogs", "cats not\0dogs", "catsup"]);
    for query in
        ["\"cats", "\"dogs cats\"", "-dogs cats", "cats*", "(cats) & !dogs", "cats:'; --", "%cats_", "\0cats\\"]
    {
        assert_finds(&chat, &[(query, &[1, 2])]);
    }
    assert_finds(&chat, &[("cats AND dogs", &[1]), ("NOT dogs", &[2]), ("cats OR fish", &[])]);
    assert_finds(&chat, &[("", &[]), ("  ", &[]), ("*", &[]), ("\"\"", &[]), ("-", &[])]);
    assert_eq!(code(store.search("a".repeat(1025)).run()), ErrorCode::TooLarge);
    assert_eq!(code(store.search("cats").limit(0).run()), ErrorCode::Invalid);
    assert_eq!(code(store.search("cats").cursor("nonsense").run()), ErrorCode::Invalid);
    assert_eq!(store.search("cats").limit(usize::MAX).run().unwrap().items.len(), 2);
}

fn a_hit_says_where_it_is_and_shows_the_match(db: &Db) {
    let store = db.open();
    let filler = "lorem ipsum ".repeat(100);
    let text = format!("A refund? {filler}the Refund\n\tfor your CAFÉ order {filler}");
    let id = store.conversation("c").append(assistant(&text)).run().unwrap().ids.remove(0);

    let hit = hits(&store, "cafe refund").remove(0);
    assert_eq!((hit.conversation.as_str(), hit.seq, hit.id, hit.role), ("c", 1, id, Role::Assistant));
    assert!(hit.snippet.contains("ipsum the Refund for your CAFÉ order lorem"), "{}", hit.snippet);
    assert!(hit.snippet.starts_with('…') && hit.snippet.ends_with('…') && hit.snippet.chars().count() < 210);
    assert_eq!(hit.matches, ["Refund", "CAFÉ"]);
}

fn the_better_match_comes_first(db: &Db) {
    let store = db.open();
    let long = format!("refund {}", "and so on ".repeat(100));
    let chat = chat_of(&store, &["refund now", &long, "refund refund", "rare rare usual", "rare usual usual"]);
    chat.append(vec![user("usual"); 20]).run().unwrap();
    assert_eq!(seqs(&chat, "refund"), [3, 1, 2]);
    assert_eq!(seqs(&chat, "usual rare"), [4, 5]);

    db.advance(seconds(1));
    store.conversation("later").append(user("refund now")).run().unwrap();
    assert_eq!(hits(&store, "now")[0].conversation, "later");
}

fn pages_give_each_hit_once_while_others_write(db: &Db) {
    let store = db.open();
    for number in 0..6 {
        let message = |at: usize| user(&format!("{}{}", "red ".repeat(1 + at % 3), "blue ".repeat(1 + number % 3)));
        store.conversation(format!("c{number}")).append((0..5).map(message).collect::<Vec<_>>()).run().unwrap();
    }
    let (all, mut paged, mut cursor) = (hits(&store, "red blue"), Vec::new(), None);
    for _ in 0..5 {
        let page = store.search("red blue").limit(6).cursor(cursor).run().unwrap();
        paged.extend(page.items);
        cursor = page.cursor;
        // This makes one of the words less rare.
        store.conversation("other").append(vec![user("red"); 30]).run().unwrap();
    }
    assert_eq!((paged, cursor), (all, None));
}

fn a_page_fills_past_candidates_that_do_not_match(db: &Db) {
    let chat = chat_of(&db.open(), &["the code is ab-12, or so I believe"]);
    chat.append(vec![user("12 ab"); 1100]).run().unwrap();
    let page = chat.search("AB-12").limit(1).run().unwrap();
    assert_eq!((page.items[0].seq, page.cursor), (1, None));
}

fn namespaces_and_conversations_see_only_their_own(db: &Db) {
    let (store, other) = (db.open(), db.open().namespace("other"));
    let chat = chat_of(&store, &["secret one"]);
    store.conversation("d").append(vec![user("secret two"); 2]).run().unwrap();
    chat_of(&other, &["secret three"; 4]);

    assert_eq!(seqs(&chat, "secret"), [1]);
    // Each search indexed its own messages and no others.
    assert_eq!(store.index().run().unwrap(), 2);
    let before = hits(&store, "secret two");
    assert_eq!((other.index().run().unwrap(), other.index().run().unwrap()), (4, 0));
    assert_eq!(hits(&store, "secret two"), before);
    assert_eq!((hits(&store, "secret").len(), hits(&store, "three").len(), hits(&other, "secret").len()), (3, 0, 4));
    assert!(seqs(&store.conversation("missing"), "secret").is_empty());
}

/// So many that most of them are found through a segment.
fn a_namespace_of_many_conversations_follows_changes(db: &Db) {
    let store = db.open();
    let chats: Vec<_> = (0..530).map(|number| store.conversation(format!("c{number}"))).collect();
    thread::scope(|scope| {
        for part in chats.chunks(53) {
            let greet = |chat: &Conversation| chat.append(user(&format!("hello {}", chat.id()))).ids(["m"]).run();
            scope.spawn(move || part.iter().try_for_each(|chat| greet(chat).map(drop)).unwrap());
        }
    });
    let count = |text| hits(&store, text).len();
    assert_eq!((count("hello"), count("hello c7"), count("c7 c8")), (530, 1, 0));
    let count_as = |matching, text| store.search(text).matching(matching).limit(1000usize).run().unwrap().items.len();
    assert_eq!(["h", "hel c52", "hex"].map(|text| count_as(Matching::Prefix, text)), [530, 11, 0]);
    assert_eq!(["hellos", "c7 c8"].map(|text| count_as(Matching::Loose, text)), [530, 2]);
    for number in 0..3 {
        chats[number].append(user("appended")).run().unwrap();
        chats[10 + number].update("m", user("edited")).run().unwrap();
        assert_eq!((count("appended"), count("edited")), (number + 1, number + 1));
        chats[20 + number].delete().run().unwrap();
    }
    assert_eq!((count("hello"), count("c10"), count("c20"), count("c0")), (524, 0, 0, 1));
}

fn the_index_follows_any_run_of_changes(db: &Db) {
    let (store, mut random) = (db.open(), fastrand::Rng::with_seed(5));
    let message = |random: &mut fastrand::Rng| {
        // Some have no word at all, and some are large enough to end a chunk.
        let padding = ".".repeat(if random.u8(..) == 0 { 100_000 } else { 1 });
        user(&((0..random.usize(..3)).map(|_| format!("w{} ", random.u8(..30))).collect::<String>() + &padding))
    };
    let chats = ["a", "b", "c"].map(|id| store.conversation(id));
    for step in 0..120 {
        let chat = &chats[random.usize(..3)];
        let some = random.choice(chat.entries().run().unwrap());
        match (random.u8(..14), some) {
            (0..=2, Some(entry)) => drop(chat.update(entry.id, message(&mut random)).run().unwrap()),
            (3, Some(entry)) => drop(chat.remove(entry.id).run().unwrap()),
            (4, Some(entry)) => drop(chat.truncate(entry.seq).run().unwrap()),
            (5, _) => drop(store.prune().compress_after_days(0.0).run().unwrap()),
            (6, Some(_)) if chat.id() != "c" => {
                chats[2].delete().run().unwrap();
                chat.fork().id("c").run().unwrap();
            }
            (7, _) => {
                chat.draft(format!("draft {step}"), message(&mut random)).run().unwrap();
                chat.flush().run().unwrap();
            }
            (8, _) => drop(chat.append(message(&mut random)).transient("tab").run().unwrap()),
            (kind, _) => {
                let messages: Vec<Value> = (0..if kind == 9 { 280 } else { 4 }).map(|_| message(&mut random)).collect();
                chat.append(messages).run().unwrap();
            }
        }
        if random.bool() {
            let word = format!("w{}", random.u8(..30));
            let expected = chats.iter().flat_map(|chat| scan(chat, &word)).collect::<BTreeSet<_>>();
            assert_eq!(seqs(chat, &word).len(), scan(chat, &word).len(), "step {step}");
            let mut found: Vec<_> = hits(&store, &word).into_iter().map(|hit| (hit.conversation, hit.seq)).collect();
            found.sort();
            assert_eq!(found, Vec::from_iter(expected), "step {step}");
            assert_eq!(store.index().run().unwrap(), 0);
        }
    }
}

fn scan(chat: &Conversation, word: &str) -> Vec<(String, u64)> {
    let entries = chat.entries().run().unwrap().into_iter();
    let found = entries.filter(|entry| entry.message.as_str().contains(&format!("{word} ")));
    found.map(|entry| (chat.id().to_owned(), entry.seq)).collect()
}

fn every_acknowledged_write_is_found_beside_other_writers_and_searches(db: &Db) {
    let (store, done) = (db.open(), AtomicBool::new(false));
    let write_and_find = |writer| {
        let store = db.open();
        let chat = store.conversation("shared");
        for number in 0..15 {
            let (old, new) = (format!("old{writer}x{number}"), format!("new{writer}x{number}"));
            chat.append(user(&old)).ids(vec![old.clone()]).run().unwrap();
            assert_eq!(hits(&store, &old).len(), 1);
            chat.update(&old, user(&new)).run().unwrap();
            assert_eq!((hits(&store, &new).len(), hits(&store, &old).len()), (1, 0));
        }
    };
    thread::scope(|scope| {
        scope.spawn(|| {
            while !done.load(Ordering::SeqCst) {
                store.conversation("shared").append(user("noise")).run().unwrap();
                store.prune().compress_after_days(0.0).run().unwrap();
            }
        });
        let outcomes = [0, 1, 2].map(|writer| scope.spawn(move || write_and_find(writer))).map(|it| it.join());
        done.store(true, Ordering::SeqCst);
        assert!(outcomes.iter().all(Result::is_ok));
    });
    let kept = texts(&store.conversation("shared"));
    assert_eq!(kept.iter().filter(|text| text.starts_with("new") && hits(&store, text).len() == 1).count(), 45);
}

fn matched(chat: &Conversation, matching: Matching, text: &str) -> Vec<String> {
    chat.search(text).matching(matching).run().unwrap().items.iter().map(|hit| hit.matches.join(" ")).collect()
}

fn prefixes_match_as_one_types(db: &Db) {
    let chat =
        chat_of(&db.open(), &["My Blender arrived", "Internationalization of HX-4200", "明天去北京的航班", "Éclair"]);
    for (typed, found) in [
        ("b", "Blender"),
        ("arr blen", "Blender arrived"),
        ("internationali", "Internationalization"),
        ("hx-42", "HX-4200"),
        ("北京", "北京"),
        ("ecl", "Éclair"),
    ] {
        assert_eq!(matched(&chat, Matching::Prefix, typed), [found]);
    }
    for typed in ["lender", "blenders", "internationale", "blen hx"] {
        assert_eq!(matched(&chat, Matching::Prefix, typed), [""; 0], "{typed}");
    }
}

fn a_loose_search_takes_any_form_of_any_word(db: &Db) {
    let chat = chat_of(
        &db.open(),
        &[
            "My blender arrived broken",
            "What is with the order of my shoes?",
            "Die Rechnungen sind nicht angekommen",
            "Las reparaciones de la lavadora",
            "Я заказала новые книги",
            "昨天买的搅拌机坏了",
            "เครื่องปั่นของฉันเสีย",
        ],
    );
    for (question, found) in [
        ("what happened with my broken blenders?", "blender broken"),
        ("ordered", "order"),
        ("Wo ist meine Rechnung?", "Rechnungen"),
        ("reparación", "reparaciones"),
        ("где моя книга", "книги"),
        ("搅拌机怎么样", "搅拌 拌机"),
        ("the", "the"),
    ] {
        assert_eq!(matched(&chat, Matching::Loose, question), [found]);
    }
    assert_eq!(matched(&chat, Matching::Loose, "ซ่อมเครื่องปั่นได้ไหม").len(), 1);
    assert_eq!(matched(&chat, Matching::Loose, "what is the weather?"), [""; 0]);
    assert_eq!(matched(&chat, Matching::Exact, "blenders"), [""; 0]);
}
