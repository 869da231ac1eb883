//! What a turn costs, and whether a claim slows down as a store fills.

use std::time::Duration;

use serde_json::json;
use turnstore::{Json, Store};

use crate::append::append;
use crate::measure::{Pair, Report, Result, Target, in_parallel, message, seconds};

const TURNS: usize = 150;
const THREADS: usize = 32;
const DAY: Duration = Duration::from_secs(86_400);

pub fn run(target: &Target, report: &mut Report) -> Result<()> {
    let (store, payload) = (target.scratch()?, Json::from(message(0)));
    let turns = || (0..TURNS).try_for_each(|_| whole_turn(&store, &payload));
    let cost = Pair::time(turns, || append(&store, "appends", &payload, TURNS))?;
    report.at_most("a whole turn, in appends", cost.ratio(), 6.0, &cost.each(TURNS));

    let (crowded, quiet) = (target.scratch()?, target.scratch()?);
    fill(&crowded, 100_000, 10_000)?;
    fill(&quiet, 100, 100)?;
    let turns = Pair::collect(|| claim_turns(&crowded), || claim_turns(&quiet))?;
    report.at_most("next_turn, crowded over quiet", turns.ratio(), 1.5, &turns.each(TURNS));
    let deliveries = Pair::collect(|| claim_deliveries(&crowded), || claim_deliveries(&quiet))?;
    report.at_most("next_delivery, crowded over quiet", deliveries.ratio(), 1.5, &deliveries.each(TURNS));
    Ok(())
}

fn whole_turn(store: &Store, payload: &Json) -> Result<()> {
    store.conversation("turns").send(payload).run()?;
    let turn = store.next_turn().run()?.ok_or("no turn was ready")?;
    turn.append(json!({"role": "assistant", "content": "It ships today."})).run()?;
    turn.deliver(json!({"text": "It ships today."})).run()?;
    Ok(turn.commit().run()?)
}

/// Makes idle conversations and, of both inputs and deliveries, `held_back` that are delayed or blocked.
fn fill(store: &Store, idle: usize, held_back: usize) -> Result<()> {
    let hello = Json::from(json!({"role": "user", "content": "Hello"}));
    let each = |count: usize, job: &(dyn Fn(usize) -> turnstore::Result<()> + Sync)| {
        in_parallel(THREADS, |thread| Ok((thread..count).step_by(THREADS).try_for_each(job)?))
    };
    each(idle, &|number| store.conversation(format!("idle {number}")).append(&hello).run().map(drop))?;
    // Half are delayed, and half wait behind a turn or a delivery that is to be retried tomorrow.
    each(held_back / 2, &|number| {
        let chat = store.conversation(format!("held {number}"));
        store.conversation(format!("delayed {number}")).send(&hello).delay(DAY).run()?;
        chat.turn().attempts(2).run()?.fail().delay(DAY).run()?;
        chat.batch(vec![chat.send(&hello).step(), chat.deliver(&hello).step(), chat.deliver(&hello).step()])
            .run()
            .map(drop)
    })?;
    in_parallel(THREADS, |_| {
        while let Some(delivery) = store.next_delivery().run()? {
            delivery.retry().delay(DAY).run()?;
        }
        Ok(())
    })
}

/// The seconds spent in `next_turn` alone.
fn claim_turns(store: &Store) -> Result<f64> {
    let once = |_| {
        store.conversation("live").send(message(0)).run()?;
        let mut turn = None;
        let spent = seconds(|| Ok(store.next_turn().run().map(|found| turn = found)?))?;
        turn.ok_or("no turn was ready")?.commit().run()?;
        Ok(spent)
    };
    (0..TURNS).map(once).sum()
}

/// The seconds spent in `next_delivery` alone.
fn claim_deliveries(store: &Store) -> Result<f64> {
    let once = |_| {
        store.conversation("live").deliver(message(0)).run()?;
        let mut delivery = None;
        let spent = seconds(|| Ok(store.next_delivery().run().map(|found| delivery = found)?))?;
        delivery.ok_or("no delivery was ready")?.ack().run()?;
        Ok(spent)
    };
    (0..TURNS).map(once).sum()
}
