//! A damaged message, block, queued item or search index costs only itself. The tests damage a SQLite file, and the
//! code that reads it is the same on PostgreSQL.

use rusqlite::Connection;
use turnstore::{Conversation, ErrorCode, Format};

use crate::support::*;

fn damage(db: &Db, sql: &str) {
    assert!(Connection::open(&db.location).unwrap().execute(sql, []).unwrap() > 0, "{sql}");
}

fn damaged_seqs(chat: &Conversation) -> Vec<u64> {
    let damaged = chat.entries().run().unwrap().into_iter().filter(|entry| entry.damaged);
    damaged.inspect(|entry| assert_eq!(entry.format, Format::Opaque)).map(|entry| entry.seq).collect()
}

#[test]
fn a_damaged_message_says_so_and_hides_no_other() {
    for change in
        ["payload = substr(payload, 1, 30)", "payload = NULL", "payload = 7", "details = x'7b'", "format = 'x'"]
    {
        let db = Db::sqlite();
        let store = db.open();
        let chat = store.conversation("c");
        chat.append(vec![user("word a"), user("word b"), user("word c")]).ids(["a", "b", "c"]).run().unwrap();
        damage(&db, &format!("UPDATE messages SET {change} WHERE seq = 2"));

        assert_eq!(damaged_seqs(&chat), [2], "{change}");
        assert!(chat.entry("b").run().unwrap().message.to_value().unwrap()["damaged"].is_string());
        assert_eq!(store.search("word").run().unwrap().items.len(), 2);
        chat.fork().id("fork").run().unwrap();
        store.prune().compress_after_days(0.0).run().unwrap();
        assert_eq!((damaged_seqs(&chat), damaged_seqs(&store.conversation("fork"))), (vec![2], vec![2]));

        chat.update("b", user("mended")).run().unwrap();
        assert_eq!(texts(&chat), ["word a", "mended", "word c"]);
        assert_eq!(chat.entry("b").run().unwrap().format, Format::OpenaiChat);
    }
}

#[test]
fn a_damaged_block_costs_only_its_own_messages() {
    let flip = "UPDATE message_blocks SET data = CAST(substr(data, 1, 20) || 'X' || substr(data, 22) AS BLOB)";
    for change in [flip, "UPDATE message_blocks SET data = x''", "DELETE FROM message_blocks"] {
        let db = Db::sqlite();
        let store = db.open();
        let chat = store.conversation("c");
        chat.append(vec![user(&"word ".repeat(6000)); 4]).ids(["a", "b", "c", "d"]).run().unwrap();
        store.prune().compress_after_days(0.0).run().unwrap();
        damage(&db, &format!("{change} WHERE block = 2"));

        assert_eq!(damaged_seqs(&chat), [3, 4], "{change}");
        chat.append(user("word")).run().unwrap();
        store.prune().compress_after_days(0.0).run().unwrap();
        assert_eq!(store.search("word").run().unwrap().items.len(), 3);
        chat.remove("c").run().unwrap();
        chat.update("d", user("mended")).run().unwrap();
        assert!(damaged_seqs(&chat).is_empty());
        assert_eq!(texts(&chat)[2..], ["mended", "word"]);
    }
}

#[test]
fn a_damaged_index_is_rebuilt() {
    let db = Db::sqlite();
    let store = db.open();
    store.conversation("c").append(user("word")).run().unwrap();
    store.index().run().unwrap();
    damage(&db, "UPDATE search_postings SET postings = x'ff'");

    let error = store.search("word").run().unwrap_err();
    assert!(error.code() == ErrorCode::Corrupt && error.message().contains("rebuild"), "{error}");
    assert_eq!(store.index().rebuild(true).run(), Ok(1));
    assert_eq!(store.search("word").run().unwrap().items.len(), 1);
}

#[test]
fn damaged_work_is_named_once_and_holds_up_no_other() {
    let changes = [
        "inbox SET payload = substr(payload, 1, 9)",
        "inbox SET payload = CAST('7' AS BLOB)",
        "inbox SET format = 'x'",
        "deliveries SET payload = substr(payload, 1, 9)",
        "deliveries SET attempt = 'x'",
    ];
    for change in changes {
        let db = Db::sqlite();
        let store = db.open();
        let fill = |id| {
            store.conversation(id).send(user("hi")).run().unwrap();
            store.conversation(id).deliver(user("hi")).run().unwrap();
            db.advance(seconds(1));
        };
        let claim = || match change.starts_with("inbox") {
            true => {
                store.next_turn().lease(seconds(3000)).run().map(|turn| turn.map(|turn| turn.detach().conversation_id))
            }
            false => store
                .next_delivery()
                .lease(seconds(3000))
                .run()
                .map(|held| held.map(|held| held.detach().conversation_id)),
        };
        fill("damaged");
        damage(&db, &format!("UPDATE {change}"));
        fill("whole");

        let error = claim().unwrap_err();
        assert!(error.code() == ErrorCode::Corrupt && error.message().contains("\"damaged\""), "{change}: {error}");
        assert_eq!((claim(), claim()), (Ok(Some("whole".into())), Ok(None)), "{change}");
        db.advance(seconds(300));
        assert_eq!(claim(), Err(error));

        store.conversation("damaged").delete().run().unwrap();
        fill("damaged");
        assert_eq!(claim(), Ok(Some("damaged".into())), "{change}");
    }
}
