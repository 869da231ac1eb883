//! What is deleted from a SQLite store is in none of its files.
//!
//! Text can outlive its row in the log, in freed pages, in the unused part of a page that was split, in a compressed
//! block, and in the search index.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use fastrand::Rng;
use rusqlite::Connection;
use serde_json::json;
use turnstore::{Conversation, Durability};

use crate::support::*;

fn bytes_of_all_files(db: &Db) -> Vec<u8> {
    let files = fs::read_dir(Path::new(&db.location).parent().unwrap()).unwrap();
    files.flat_map(|file| fs::read(file.unwrap().path()).unwrap()).collect()
}

fn holds(bytes: &[u8], piece: &[u8]) -> bool {
    memchr::memmem::find(bytes, piece).is_some()
}

fn blobs(db: &Db, sql: &str) -> Vec<Vec<u8>> {
    let file = Connection::open(&db.location).unwrap();
    file.prepare(sql).unwrap().query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

/// What the blocks hold, uncompressed.
fn compressed_text(db: &Db) -> Vec<u8> {
    blobs(db, "SELECT data FROM message_blocks").iter().flat_map(|data| zstd::decode_all(&data[..]).unwrap()).collect()
}

fn mark(chat: &Conversation) -> String {
    format!("<secret{}>", chat.id())
}

/// One write that leaves the conversation's mark somewhere, in a size from a few bytes to a few pages.
fn write_something(chat: &Conversation, random: &mut Rng) {
    let longest = [2, 20, 60, 600][random.usize(..4)];
    let text: String = (0..random.usize(1..longest)).map(|_| format!("{} {} ", mark(chat), random.u16(..))).collect();
    let name = format!("{}{}", mark(chat), random.u32(..));
    match (random.u8(..12), random.choice(chat.entries().last(20).run().unwrap())) {
        (0..=2, Some(entry)) => drop(chat.update(entry.id, user(&text)).run().unwrap()),
        (3, Some(entry)) => drop(chat.remove(entry.id).run().unwrap()),
        (4, _) => drop(chat.set_metadata(json!({"note": text})).run().unwrap()),
        (5, _) => drop(chat.set_state(name, json!(text)).run().unwrap()),
        (6, _) => drop(chat.send(user(&text)).run().unwrap()),
        (7, _) => drop(chat.deliver(json!(text)).key(name).run().unwrap()),
        _ => drop(chat.append(user(&text)).ids(vec![name]).sender(mark(chat)).run().unwrap()),
    }
}

#[test]
fn a_deleted_conversations_text_is_in_no_file() {
    let seeds = std::env::var("TURNSTORE_TEST_SEEDS").map_or(2, |count| count.parse().unwrap());
    for seed in 0..seeds {
        let (db, mut random) = (Db::sqlite(), Rng::with_seed(seed));
        let store = db.open_with(db.options().durability(Durability::Normal));
        let mut chats: Vec<_> = (0..24).map(|number| store.conversation(number.to_string())).collect();
        let mut gone = Vec::new();
        while chats.len() > 8 {
            for _ in 0..70 {
                write_something(&chats[random.usize(..chats.len())], &mut random);
            }
            db.advance(seconds(86_400));
            match random.u8(..3) {
                0 => drop(store.prune().compress_after_days(3.0).run().unwrap()),
                1 => drop(store.index().run().unwrap()),
                _ => {}
            }
            let chat = chats.swap_remove(random.usize(..chats.len()));
            chat.append(user(&mark(&chat))).run().unwrap();
            assert!(holds(&bytes_of_all_files(&db), mark(&chat).as_bytes()));
            chat.delete().run().unwrap();
            gone.push(mark(&chat));

            // All of them at the end, in case a cached page has brought one back.
            let checked = if chats.len() > 8 { &gone[gone.len() - 1..] } else { &gone[..] };
            let bytes = [bytes_of_all_files(&db), compressed_text(&db)].concat();
            assert_eq!(checked.iter().find(|mark| holds(&bytes, mark.as_bytes())), None, "seed {seed}");
        }
    }
}

#[test]
fn a_conversation_that_prune_deletes_leaves_no_block_and_no_term() {
    let db = Db::sqlite();
    let (store, mut random) = (db.open(), Rng::with_seed(1));
    let chat = store.conversation("c");
    // So many different words fill a segment.
    let text: String = (0..450_000).map(|_| format!("{:x} ", random.u32(..))).collect();
    chat.append(user(&text)).run().unwrap();
    store.index().run().unwrap();
    store.prune().compress_after_days(0.0).run().unwrap();

    let tables = [("data", "message_blocks"), ("postings", "search_postings"), ("terms", "search_segments")];
    let pieces: HashSet<_> = tables
        .map(|(column, table)| {
            blobs(&db, &format!("SELECT substr({column}, 100, 24) FROM {table} WHERE length({column}) > 124"))
        })
        .into_iter()
        .inspect(|pieces| assert!(!pieces.is_empty()))
        .flatten()
        .collect();
    let found = |bytes: Vec<u8>| pieces.iter().filter(|piece| holds(&bytes, piece)).count();
    assert!(found(bytes_of_all_files(&db)) > pieces.len() / 2);

    chat.time_out().run().unwrap();
    store.prune().delete_after_days(0.0).run().unwrap();
    assert_eq!(found(bytes_of_all_files(&db)), 0);
}

#[test]
fn the_old_text_of_an_edited_or_removed_message_leaves_its_block() {
    let db = Db::sqlite();
    let store = db.open();
    let chat = store.conversation("c");
    let words = ["edited", "removed", "kept", "popped"];
    chat.append(words.map(user).to_vec()).ids(words).run().unwrap();
    store.prune().compress_after_days(0.0).run().unwrap();
    let in_blocks = || words.map(|word| holds(&compressed_text(&db), word.as_bytes()));
    assert_eq!(in_blocks(), [true; 4]);

    chat.update("edited", user("new")).run().unwrap();
    chat.remove("removed").run().unwrap();
    chat.pop().run().unwrap();
    assert_eq!(in_blocks(), [false, false, true, false]);
    chat.update("kept", user("new")).run().unwrap();
    assert!(blobs(&db, "SELECT data FROM message_blocks").is_empty());
}
