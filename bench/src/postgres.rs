//! What PostgreSQL costs: an append beside a bare insert, and work in a long conversation beside a short one.

use std::sync::Mutex;

use postgres::{Client, NoTls, Statement};
use serde_json::json;
use turnstore::{Conversation, Json, Options, Profile, Store};

use crate::append::append;
use crate::measure::{Pair, Report, Result, Target, in_parallel, message};

const APPENDS: usize = 1600;
const WRITERS: usize = 16;
const SHORT: usize = 1000;
const LONG: usize = 100_000;
const REPEATS: usize = 50;

pub fn run(target: &Target, report: &mut Report) -> Result<()> {
    let url =
        target.postgres.as_deref().ok_or("this needs a server: run it under `scripts/with-postgres --durable`")?;
    let mut admin = Client::connect(url, NoTls)?;
    if admin.query_one("SHOW fsync", &[])?.get::<_, &str>(0) != "on" {
        return Err("the server has fsync off: run this under `scripts/with-postgres --durable`".into());
    }
    let schema = format!("bench_{}", std::process::id());
    let store = Store::open_with(url, Options::default().schema(&schema))?;
    admin.batch_execute(&format!("CREATE TABLE {schema}.bare (id BIGSERIAL PRIMARY KEY, payload BYTEA)"))?;

    for writers in [1, WRITERS] {
        appends(&store, url, &schema, writers, report)?;
    }
    long_conversation(&store, report)?;
    store.close()?;
    Ok(admin.batch_execute(&format!("DROP SCHEMA {schema} CASCADE"))?)
}

/// The peer at its fastest: a prepared statement that commits by itself, on a connection for each writer.
struct Bare {
    client: Client,
    insert: Statement,
}

impl Bare {
    fn connect(url: &str, schema: &str) -> Result<Mutex<Self>> {
        let mut client = Client::connect(url, NoTls)?;
        let insert = client.prepare(&format!("INSERT INTO {schema}.bare (payload) VALUES ($1)"))?;
        Ok(Mutex::new(Self { client, insert }))
    }

    fn insert(&mut self, payload: &Json, count: usize) -> Result<()> {
        (0..count).try_for_each(|_| Ok(self.client.execute(&self.insert, &[&payload.as_str().as_bytes()]).map(drop)?))
    }
}

fn appends(store: &Store, url: &str, schema: &str, writers: usize, report: &mut Report) -> Result<()> {
    let (payload, each) = (Json::from(message(0)), APPENDS / writers);
    let peers = (0..writers).map(|_| Bare::connect(url, schema)).collect::<Result<Vec<_>>>()?;
    let ours = || {
        in_parallel(writers, |writer| append(store, &format!("{writer} of {writers}"), &payload, each))?;
        // Numbering the events is part of the cost, and would otherwise fall into the peer's time.
        Ok(store.events().last(0usize).run().map(drop)?)
    };
    let bare =
        || in_parallel(writers, |writer| peers[writer].lock().map_err(|_| "a peer panicked")?.insert(&payload, each));
    let pair = Pair::time(ours, bare)?;
    report.at_most(
        &format!("an append with {writers} writing, in bare inserts"),
        pair.ratio(),
        2.5,
        &pair.each(APPENDS),
    );
    Ok(())
}

fn long_conversation(store: &Store, report: &mut Report) -> Result<()> {
    let (short, long) = (store.conversation("short"), store.conversation("long"));
    let exchange = |number| [message(number), json!({"role": "assistant", "content": "It ships today."})];
    let messages: Vec<_> = (0..SHORT / 2).flat_map(exchange).collect();
    short.append(messages.clone()).run()?;
    (0..LONG / SHORT).try_for_each(|_| long.append(messages.clone()).run().map(drop))?;

    let mut compare = |what: &str, work: &dyn Fn(&Conversation) -> turnstore::Result<()>| -> Result<()> {
        let repeat = |chat| (0..REPEATS).try_for_each(|_| Ok(work(chat)?));
        let pair = Pair::time(|| repeat(&long), || repeat(&short))?;
        report.at_most(&format!("{what} at {LONG} messages, against {SHORT}"), pair.ratio(), 1.5, &pair.each(REPEATS));
        Ok(())
    };
    compare("reading the last 20", &|chat| chat.messages().last(20usize).run().map(drop))?;
    compare("a context of 8,000 tokens", &|chat| chat.context(Profile::Anthropic).budget(8000u64).run().map(drop))?;
    compare("an append and a pop", &|chat| chat.append(message(0)).run().and_then(|_| chat.pop().run()).map(drop))
}
