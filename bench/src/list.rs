//! Whether a page of `list` slows down as a store fills.

use serde_json::json;
use turnstore::operations::List;
use turnstore::{Call, Json, Status, Store};

use crate::measure::{Pair, Report, Result, Scratch, Target, in_parallel};

const PAGE: usize = 50;
const PAGES: usize = 100;
const THREADS: usize = 32;
/// The oldest conversations are the rare ones, which a scan from the newest would find last.
const RARE: usize = 2 * PAGE;

struct Filled {
    store: Scratch,
    /// A cursor halfway down the list.
    middle: Option<String>,
}

type Query = fn(&Store, Option<String>) -> Call<List>;

pub fn run(target: &Target, report: &mut Report) -> Result<()> {
    let (large, small) = (fill(target.scratch()?, 100_000)?, fill(target.scratch()?, 1_000)?);
    let queries: [(&str, Query); 5] = [
        ("the first page", |store, _| store.list()),
        ("a page in the middle", |store, middle| store.list().cursor(middle)),
        ("a page of a rare status", |store, _| store.list().status(Status::TimedOut)),
        ("a page of one contact", |store, _| store.list().contact("rare")),
        ("a page with last messages", |store, _| store.list().last_messages(5)),
    ];
    for (what, query) in queries {
        let time = Pair::time(|| large.read(query), || small.read(query))?;
        report.at_most(&format!("{what}, 100,000 conversations over 1,000"), time.ratio(), 1.5, &time.each(PAGES));
    }
    Ok(())
}

fn fill(store: Scratch, count: usize) -> Result<Filled> {
    let hello = Json::from(json!({"role": "user", "content": "Where is the parcel that I ordered?"}));
    let make = |number: usize| {
        let chat = store.conversation(format!("chat {number}"));
        let contact = if number < RARE { "rare".to_owned() } else { format!("contact {}", number / 10) };
        let mut steps = vec![chat.append(&hello).step(), chat.set_contact(contact).step()];
        steps.extend((number < RARE).then(|| chat.time_out().step()));
        chat.batch(steps).run().map(drop)
    };
    in_parallel(THREADS, |thread| Ok((thread..count).step_by(THREADS).try_for_each(make)?))?;
    let middle = store.list().limit(count / 2).run()?.cursor;
    Ok(Filled { store, middle })
}

impl Filled {
    fn read(&self, query: Query) -> Result<()> {
        (0..PAGES).try_for_each(|_| match query(&self.store, self.middle.clone()).limit(PAGE).run()?.items.len() {
            PAGE => Ok(()),
            short => Err(format!("a page held {short} conversations").into()),
        })
    }
}
