//! Media is stored once, and a caller sees no difference unless it asks for references.

pub mod samples;
mod stored;

use std::time::Duration;

use serde_json::json;
use turnstore::{Conversation, ErrorCode, Format, Json, MediaAs, Profile, Store};

use self::samples::*;
use crate::support::*;

on_each_database!(
    payloads_read_back_as_given_or_with_references,
    media_is_kept_once_and_goes_with_its_last_use,
    a_reference_works_in_each_write_of_its_own_conversation_and_in_no_other,
    what_a_model_reads_as_text_stays_text,
    an_upload_waits_a_day_for_its_message,
    erasing_beside_writers_of_the_same_media_loses_and_leaves_nothing,
    an_export_is_whole_and_is_stored_once_again,
);

/// The references in a conversation, in order.
fn references(chat: &Conversation) -> Vec<String> {
    let text = Json::from(chat.messages().media(MediaAs::Ref).run().unwrap()).to_string();
    text.match_indices("turnstore-media:").map(|(at, _)| text[at..].split('"').next().unwrap().to_owned()).collect()
}

/// How many files a sound store holds, in all its namespaces.
#[track_caller]
fn files_in(store: &Store) -> u64 {
    assert_eq!(store.verify().run().unwrap().damage, []);
    store.copy(":memory:").run().unwrap().rows["media"]
}

fn payloads_read_back_as_given_or_with_references(db: &Db) {
    let store = db.open();
    let all = histories();
    for (at, (format, messages, ..)) in all.iter().enumerate() {
        store.conversation(at.to_string()).append(messages).format(*format).run().unwrap();
    }
    for is_compressed in [false, true] {
        for (at, (_, messages, bytes, media_type)) in all.iter().enumerate() {
            let chat = store.conversation(at.to_string());
            assert_eq!(Json::from(chat.messages().run().unwrap()).as_str(), messages.as_str(), "{at} {is_compressed}");
            let [reference] = &references(&chat)[..] else { panic!("history {at} has not one reference") };
            let media = chat.media(reference).run().unwrap();
            assert_eq!((&media.data.0, media.media_type.as_str()), (bytes, *media_type), "{at}");
        }
        store.prune().compress_after_days(0.0).run().unwrap();
    }
    let first = store.conversation("0");
    first.annotate(&first.entries().run().unwrap()[0].id, json!({"rating": 1})).run().unwrap();
    assert_eq!(Json::from(first.messages().run().unwrap()), all[0].1, "it has left its block with its media");
    let listed =
        |media| Json::encode(&store.list().last_messages(3).media(media).run().unwrap()).unwrap().as_str().len();
    assert!(listed(MediaAs::Inline) > listed(MediaAs::Ref) + all.len() * 5_000);
}

fn media_is_kept_once_and_goes_with_its_last_use(db: &Db) {
    let store = db.open();
    let (chat, other) = (store.conversation("c"), store.conversation("other"));
    chat.append(vec![with_png(1), with_png(1), with_png(2), with_png(3)]).ids(["a", "b", "c", "d"]).run().unwrap();
    chat.edit("d", with_png(1)).run().unwrap();
    chat.fork().id("fork").run().unwrap();
    other.append(with_png(1)).run().unwrap();
    assert_eq!(files_in(&store), 3);
    store.namespace("tenant").conversation("c").append(with_png(1)).run().unwrap();
    assert_eq!(files_in(&store), 4, "namespaces share nothing");

    let second = references(&chat).remove(2);
    assert_eq!(chat.entries().holding(&second).run().unwrap().iter().map(|it| &it.id).collect::<Vec<_>>(), ["c"]);
    chat.update("c", user("no picture")).run().unwrap();
    assert_eq!(code(chat.media(&second).run()), ErrorCode::NotFound, "though the fork has it");
    assert_eq!(store.conversation("fork").media(&second).run().unwrap().data.0, png(2));
    store.conversation("fork").delete().run().unwrap();
    assert_eq!(files_in(&store), 3);
    chat.remove("d").run().unwrap();
    assert_eq!(files_in(&store), 2, "the other version was its last use");
    chat.clear().run().unwrap();
    assert_eq!(other.pop().run().unwrap().unwrap(), with_png(1));
    assert_eq!(files_in(&store), 1);
}

fn a_reference_works_in_each_write_of_its_own_conversation_and_in_no_other(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.append(with_png(1)).ids(["a"]).run().unwrap();
    let light = chat.entry("a").media(MediaAs::Ref).run().unwrap().message;
    let (reference, parts) = (references(&chat).remove(0), light.to_value().unwrap()["content"].take());

    assert_eq!(chat.append(&light).ids(["a"]).run().unwrap().added, 0, "it is the same content");
    chat.replace(&light).ids(["b"]).run().unwrap();
    chat.replace(&light).suffix(&light).ids(["c"]).run().unwrap();
    chat.edit("c", &light).ids(["d"]).run().unwrap();
    chat.update("d", &light).run().unwrap();
    chat.send(&light).run().unwrap();
    let turn = store.next_turn().run().unwrap().unwrap();
    assert_eq!(turn.claim().inputs, [with_png(1)]);
    turn.commit().run().unwrap();
    assert_eq!(chat.messages().run().unwrap(), [with_png(1), with_png(1)]);
    assert_eq!(chat.pin("logo", parts.clone()).run().unwrap().content, with_png(1)["content"]);
    assert_eq!(chat.note(parts.clone()).run().unwrap().content, with_png(1)["content"]);

    for other in [store.conversation("other"), store.namespace("tenant").conversation("c")] {
        other.append(user("Hi")).ids(["a"]).run().unwrap();
        let codes = [
            code(other.media(&reference).run()),
            code(other.append(&light).run()),
            code(other.update("a", &light).run()),
            code(other.send(&light).run()),
            code(other.pin("logo", parts.clone()).run()),
        ];
        assert_eq!(codes, [ErrorCode::NotFound; 5]);
    }
    assert_eq!(code(chat.media("photo.png").run()), ErrorCode::Invalid);
    let resized = |size| showing(&reference.replace(".5000.", size));
    assert_eq!(code(chat.append(resized(".1.")).run()), ErrorCode::NotFound);
    assert_eq!(code(chat.append(resized(".99000000.")).run()), ErrorCode::TooLarge);
}

fn what_a_model_reads_as_text_stays_text(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.append(with_png(1)).run().unwrap();
    let reference = references(&chat).remove(0);
    let texts = [reference.clone(), format!("{reference}.t1"), data_url("image/png", &png(2)), "x".repeat(8_000)];
    for text in &texts {
        chat.append(vec![assistant("And?"), user(text)]).run().unwrap();
    }
    let thinking = json!({"type": "thinking", "thinking": "Hm", "signature": base64(&png(3)[20..])});
    store
        .conversation("d")
        .append(json!({"role": "assistant", "content": [thinking]}))
        .format(Format::Anthropic)
        .run()
        .unwrap();

    assert_eq!(files_in(&store), 1);
    let request = chat.context(Profile::OpenaiChat).run().unwrap().request.to_value().unwrap();
    let sent: Vec<_> = request["messages"].as_array().unwrap().iter().step_by(2).collect();
    assert_eq!(*sent[0], with_png(1));
    assert!(sent[1..].iter().map(|message| message["content"].as_str().unwrap()).eq(&texts));
}

fn an_upload_waits_a_day_for_its_message(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    let [taken, unused] = [1, 2].map(|seed| chat.upload(png(seed)).media_type("text/html").run().unwrap());
    assert_eq!(taken.url, format!("data:image/png;base64,{}", taken.r#ref));
    chat.append(showing(&taken.url)).run().unwrap();
    assert_eq!(chat.messages().run().unwrap(), [with_png(1)]);
    assert_eq!(code(chat.upload(Vec::new()).run()), ErrorCode::Invalid);
    assert_eq!(code(chat.upload(vec![0; (24 << 20) + 1]).run()), ErrorCode::TooLarge);

    db.advance(Duration::from_secs(86_399));
    assert_eq!(store.prune().run().unwrap().uploads_erased, 0);
    db.advance(seconds(1));
    assert_eq!(store.prune().dry_run(true).run().unwrap().uploads_erased, 1);
    assert_eq!(chat.media(&unused.url).run().unwrap().data.0, png(2));
    assert_eq!(store.prune().run().unwrap().uploads_erased, 1);
    assert_eq!(files_in(&store), 1);
    chat.pop().run().unwrap();
    assert_eq!(files_in(&store), 0, "its message took the upload over");
}

fn erasing_beside_writers_of_the_same_media_loses_and_leaves_nothing(db: &Db) {
    let store = db.open();
    std::thread::scope(|threads| {
        for number in 0..3 {
            let chat = store.conversation(number.to_string());
            threads.spawn(move || {
                for _ in 0..20 {
                    chat.append(with_png(1)).run().unwrap();
                    assert_eq!(chat.pop().run().unwrap().unwrap(), with_png(1));
                }
            });
        }
    });
    assert_eq!(files_in(&store), 0);
}

fn an_export_is_whole_and_is_stored_once_again(db: &Db) {
    let (store, folder) = (db.open(), tempfile::tempdir().unwrap());
    store.conversation("c").append(vec![with_png(1), with_png(1)]).run().unwrap();
    let path = folder.path().join("export.jsonl");
    store.export(path.to_str().unwrap()).run().unwrap();
    let lines = std::fs::read_to_string(&path).unwrap();
    assert_eq!(lines.matches(&base64(&png(1))).count(), 2);

    let rows: Vec<turnstore::ExportRow> = lines.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    let target = Store::open(":memory:").unwrap();
    target.conversation("c").restore(rows).run().unwrap();
    assert_eq!(target.conversation("c").messages().run().unwrap(), [with_png(1), with_png(1)]);
    assert_eq!(files_in(&target), 1);
}
