//! What the usage ledger costs an append, and whether a sum depends on the messages.

use serde_json::json;
use turnstore::{Json, NewEntry, Usage, UsageGroup};

use crate::measure::{Pair, Report, Result, Scratch, Target, message};

const APPENDS: usize = 500;
const REPLIES: usize = 5_000;

pub fn run(target: &Target, report: &mut Report) -> Result<()> {
    let store = target.scratch()?;
    let append = |entry: NewEntry| {
        let chat = store.conversation("appends");
        (0..APPENDS).try_for_each(|_| Ok(chat.append_entries(vec![entry.clone()]).run().map(drop)?))
    };
    let time = Pair::time(|| append(reply()), || append(NewEntry::new(reply().message)))?;
    report.at_most("an append with usage, in plain appends", time.ratio(), 1.5, &time.each(APPENDS));

    let (large, small) = (fill(target.scratch()?, 40)?, fill(target.scratch()?, 0)?);
    let sum = |store: &Scratch| Ok(store.usage().by(vec![UsageGroup::Day, UsageGroup::Model]).run().map(drop)?);
    let time = Pair::time(|| sum(&large), || sum(&small))?;
    report.at_most("a sum of 5,000 replies, among 200,000 messages over alone", time.ratio(), 1.5, &time.each(1));
    Ok(())
}

fn reply() -> NewEntry {
    let mut reply = NewEntry::new(json!({"role": "assistant", "content": "It ships today."}));
    (reply.model, reply.usage) = (Some("small".into()), Some(Usage::new(1000, 100)));
    reply
}

/// Stores the replies, with so many other messages before each.
fn fill(store: Scratch, others: usize) -> Result<Scratch> {
    let turn = [vec![NewEntry::new(Json::from(message(0))); others], vec![reply()]].concat();
    for number in 0..REPLIES / 50 {
        store.conversation(number.to_string()).append_entries(vec![turn.clone(); 50].concat()).run()?;
    }
    Ok(store)
}
