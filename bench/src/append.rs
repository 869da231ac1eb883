//! What a durable append costs on SQLite, alone and in a crowd.

use futures_util::future::try_join_all;
use rusqlite::Connection;
use turnstore::{Json, Store};

use crate::measure::{Pair, Report, Result, Target, in_parallel, message};

const APPENDS: usize = 640;
const WRITERS: usize = 64;

pub fn run(report: &mut Report) -> Result<()> {
    let (store, payload) = (Target::default().scratch()?, Json::from(message(0)));

    let bare = Connection::open(store.folder.path().join("bare.db"))?;
    bare.execute_batch(
        "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
        PRAGMA secure_delete = ON; CREATE TABLE messages (payload BLOB)",
    )?;
    let mut insert = bare.prepare("INSERT INTO messages VALUES (?1)")?;
    let mut inserts = || (0..APPENDS).try_for_each(|_| Ok(insert.execute([payload.as_str()]).map(drop)?));
    // Until its log has wrapped round, a commit also makes the file longer, which is slower.
    (0..8).try_for_each(|_| inserts())?;
    let alone = Pair::time(|| append(&store, "alone", &payload, APPENDS), inserts)?;
    report.at_most("an append, in bare inserts", alone.ratio(), 2.0, &alone.each(APPENDS));

    let total = 4 * APPENDS;
    let crowd = || in_parallel(WRITERS, |writer| append(&store, &writer.to_string(), &payload, total / WRITERS));
    let together = Pair::time(|| append(&store, "alone", &payload, total), crowd)?;
    report.at_least("the rate of 64 writer threads, in rates of one", together.ratio(), 4.0, &together.each(total));

    let task = async |writer: usize| {
        let chat = store.conversation(writer.to_string());
        for _ in 0..total / WRITERS {
            chat.append(&payload).await?;
        }
        Ok::<_, turnstore::Error>(())
    };
    let tasks = || Ok(pollster::block_on(try_join_all((0..WRITERS).map(task))).map(drop)?);
    let together = Pair::time(|| append(&store, "alone", &payload, total), tasks)?;
    report.at_least("the rate of 64 async writers, in rates of one", together.ratio(), 4.0, &together.each(total));
    Ok(())
}

/// Appends a message so many times, each in a write of its own.
pub fn append(store: &Store, conversation: &str, payload: &Json, count: usize) -> Result<()> {
    let chat = store.conversation(conversation);
    (0..count).try_for_each(|_| Ok(chat.append(payload).run().map(drop)?))
}
