//! Whether versions cost the same in a long conversation, whether dead ones slow reads, and how long a fork holds others up.

use std::sync::atomic::{AtomicBool, Ordering};

use turnstore::{Conversation, Profile};

use crate::measure::{Pair, Report, Result, Target, message, seconds};

const ROUNDS: usize = 50;

type Job = fn(&Conversation) -> Result<()>;

pub fn run(target: &Target, report: &mut Report) -> Result<()> {
    let store = target.scratch()?;
    let (long, short) = (fill(store.conversation("long"), 1_000_000)?, fill(store.conversation("short"), 10)?);
    let moves: [(&str, Job); 2] = [
        ("an edit and a switch back", |chat| {
            chat.edit("middle", message(0)).run()?;
            Ok(chat.switch("middle").run().map(drop)?)
        }),
        ("a regenerate and a switch back", |chat| {
            chat.regenerate("middle").run()?;
            Ok(chat.switch("middle").run().map(drop)?)
        }),
    ];
    for (what, job) in moves {
        let time = Pair::time(|| repeat(job, &long), || repeat(job, &short))?;
        report.at_most(&format!("{what}, 1,000,000 messages over 10"), time.ratio(), 1.5, &time.each(ROUNDS));
    }

    let (many, one) = (with_dead(store.conversation("many"), 1000)?, with_dead(store.conversation("one"), 1)?);
    let (often, seldom) =
        (regenerated(store.conversation("often"), 1000)?, regenerated(store.conversation("seldom"), 50)?);
    let reads: [(&str, Job); 2] = [
        ("the last entries", |chat| Ok(chat.entries().last(20).run().map(drop)?)),
        ("a context", |chat| Ok(chat.context(Profile::Anthropic).budget(8000u64).run().map(drop)?)),
    ];
    for (what, job) in reads {
        let time = Pair::time(|| repeat(job, &many), || repeat(job, &one))?;
        report.at_most(&format!("{what}, 1,000 dead branches over 1"), time.ratio(), 1.5, &time.each(ROUNDS));
        let time = Pair::time(|| repeat(job, &often), || repeat(job, &seldom))?;
        report.at_most(&format!("{what}, 1,000 regenerated answers over 50"), time.ratio(), 1.5, &time.each(ROUNDS));
    }

    let (whole, longest) = fork_beside_appends(&fill(store.conversation("source"), 100_000)?, &short)?;
    let detail = format!("{:.0} ms of {:.0} ms", longest * 1e3, whole * 1e3);
    report.at_most(
        "the longest append beside a fork of 100,000 messages, over the fork",
        longest / whole,
        0.1,
        &detail,
    );
    Ok(())
}

fn repeat(job: Job, chat: &Conversation) -> Result<()> {
    (0..ROUNDS).try_for_each(|_| job(chat))
}

/// So many messages, and among them one with the id `middle`.
fn fill(chat: Conversation, count: usize) -> Result<Conversation> {
    let batch: Vec<_> = (0..(count / 2).min(5000)).map(message).collect();
    for at in (0..count).step_by(batch.len()) {
        if at == count / 2 {
            chat.append(message(at)).ids(["middle"]).run()?;
        }
        chat.append(batch.clone()).run()?;
    }
    Ok(chat)
}

/// A conversation whose last message has had so many earlier versions, each with an answer.
fn with_dead(chat: Conversation, branches: usize) -> Result<Conversation> {
    let chat = fill(chat, 200)?;
    let mut last = chat.append(message(0)).run()?;
    for _ in 0..branches {
        chat.append(message(1)).run()?;
        last = chat.edit(&last.ids[0], message(0)).run()?;
    }
    Ok(chat)
}

/// A thousand exchanges, of which the last so many have a dead answer each.
fn regenerated(chat: Conversation, count: usize) -> Result<Conversation> {
    for left in (0..1000).rev() {
        let added = chat.append(vec![message(0), message(1)]).run()?;
        if left < count {
            chat.edit(&added.ids[1], message(2)).run()?;
        }
    }
    Ok(chat)
}

/// The seconds that a fork takes, and those of the slowest append to another conversation meanwhile.
fn fork_beside_appends(source: &Conversation, other: &Conversation) -> Result<(f64, f64)> {
    let done = AtomicBool::new(false);
    std::thread::scope(|threads| {
        let appending = threads.spawn(|| {
            let mut longest = 0_f64;
            while !done.load(Ordering::Relaxed) {
                longest = longest.max(seconds(|| Ok(other.append(message(0)).run().map(drop)?))?);
            }
            Result::Ok(longest)
        });
        let whole = seconds(|| Ok(source.fork().run().map(drop)?));
        done.store(true, Ordering::Relaxed);
        Ok((whole?, appending.join().expect("the appends do not panic")?))
    })
}
