//! Media that is inline as in version 1, or damaged. The tests change a SQLite file, and the code that reads it is the
//! same on PostgreSQL.

use rusqlite::{Connection, params};
use turnstore::{Conversation, ErrorCode, Json, Profile};

use super::samples::*;
use super::{files_in, references};
use crate::support::*;

/// The conversation's request for each provider, with its tokens, its repairs and its receipt.
fn requests(chat: &Conversation) -> Vec<Result<Json, String>> {
    let request = |profile: &Profile| chat.context(*profile).run().and_then(|context| Json::encode(&context));
    Profile::ALL.iter().map(|profile| request(profile).map_err(|error| error.to_string())).collect()
}

#[test]
fn requests_are_those_of_inline_media_and_prune_moves_that() {
    let (db, all) = (Db::sqlite(), histories());
    let read = || {
        let store = db.open();
        (0..all.len()).map(|at| requests(&store.conversation(at.to_string()))).collect::<Vec<_>>()
    };
    let (store, file) = (db.open(), Connection::open(&db.location).unwrap());
    for (at, (format, messages, ..)) in all.iter().enumerate() {
        let chat = store.conversation(at.to_string());
        chat.append(messages).format(*format).run().unwrap();
        for entry in chat.entries().run().unwrap() {
            let sql = "UPDATE messages SET payload = ?1, media_bytes = NULL WHERE id = ?2";
            file.execute(sql, params![entry.message.as_str().as_bytes(), entry.id]).unwrap();
        }
    }
    file.execute_batch("DELETE FROM media; DELETE FROM media_uses").unwrap();
    let inline = read();
    assert!(inline[0][0].as_ref().unwrap().as_str().contains(&base64(&png(1))));

    assert_eq!(store.prune().dry_run(true).run().unwrap().media_moved, all.len() as u64);
    assert_eq!(files_in(&store), 0);
    assert_eq!(store.prune().run().unwrap().media_moved, all.len() as u64);
    assert_eq!(files_in(&store), all.len() as u64);
    assert_eq!(store.prune().run().unwrap().media_moved, 0);
    for (at, (moved, inline)) in read().iter().zip(&inline).enumerate() {
        moved.iter().zip(inline).for_each(|(moved, inline)| assert_eq!(moved, inline, "history {at}"));
    }
}

#[test]
fn a_request_reads_only_the_media_that_it_sends_and_damage_costs_only_its_message() {
    for damage in ["DELETE FROM media", "UPDATE media SET data = zeroblob(5000)"] {
        let db = Db::sqlite();
        let store = db.open();
        let chat = store.conversation("c");
        chat.append(vec![with_png(1), assistant("One"), with_png(2)]).run().unwrap();
        let (first, before) =
            (references(&chat).remove(0), chat.context(Profile::Anthropic).last_images(1).run().unwrap());
        Connection::open(&db.location).unwrap().execute(&format!("{damage} WHERE data = ?1"), [png(1)]).unwrap();

        // Had it been read, its message would be left out, and not be a placeholder.
        let chat = db.open().conversation("c");
        assert_eq!(chat.context(Profile::Anthropic).last_images(1).run().unwrap().request, before.request);
        assert!(before.request.as_str().contains("old image left out"));

        let whole = chat.context(Profile::Anthropic).run().unwrap().request.to_string();
        assert!(whole.contains(&base64(&png(2))) && !whole.contains("turnstore-media"));
        assert_eq!(chat.entries().run().unwrap().iter().map(|it| it.damaged).collect::<Vec<_>>(), [true, false, false]);
        assert!([ErrorCode::NotFound, ErrorCode::Corrupt].contains(&code(chat.media(&first).run())));
        assert!(store.verify().run().unwrap().damage.iter().any(|damage| damage.seq == Some(1)));

        store.conversation("other").append(with_png(1)).run().unwrap();
        assert_eq!(files_in(&store), 2, "storing it again mends it");
    }
}

#[test]
fn verify_finds_uses_and_media_that_have_lost_each_other() {
    for (damage, fault) in [
        ("DELETE FROM media_uses", "media that nothing refers to"),
        ("DELETE FROM media_uses", "media is not kept for it"),
        ("UPDATE media_uses SET seq = 9", "for a message that it does not have"),
        ("DELETE FROM media", "media that is missing"),
    ] {
        let db = Db::sqlite();
        db.open().conversation("c").append(with_png(1)).run().unwrap();
        Connection::open(&db.location).unwrap().execute(damage, []).unwrap();
        let found = db.open().verify().run().unwrap().damage;
        assert!(found.iter().any(|it| it.message.contains(fault)), "{damage}: {found:?}");
    }
}
