//! The soak's writers, workers, readers and pruner, and the audit of what they were told.
//!
//! Each writer keeps a few conversations going. A full one is audited and concluded, `prune` deletes it, and a new one
//! takes its place. Their texts repeat, so that the process's bounded caches fill early and any later growth is a leak.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use turnstore::{Conversation, ErrorCode, Profile, Status, Store};

use crate::measure::{Result, in_parallel, message};

const WRITERS: usize = 4;
const CONVERSATIONS_EACH: usize = 4;
/// The messages that a writer gives one conversation. It appends the even ones and sends the odd ones.
const LIFE: usize = 24;
const MESSAGES_PER_READ: usize = 8;
/// How long a worker waits before it looks whether the run is over.
const WAIT: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_secs(300);

pub struct Load {
    pub messages: usize,
    /// The time between two messages.
    pub interval: Duration,
    /// The messages between two prunes.
    pub prune_every: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub messages_audited: usize,
    pub turns: usize,
    pub deliveries: usize,
    pub reads: usize,
    pub events: usize,
    pub prunes: usize,
    pub messages_compressed: u64,
    pub conversations_deleted: u64,
}

struct Run<'a> {
    load: &'a Load,
    store: &'a Store,
    start: Instant,
    written: AtomicUsize,
    over: AtomicBool,
    /// The payloads of each live conversation's acknowledged deliveries, in order.
    delivered: Mutex<HashMap<String, Vec<Value>>>,
    totals: Mutex<Totals>,
}

impl Load {
    /// Fails if an operation does, if anything acknowledged is missing, or if `verify` finds damage.
    pub fn run(&self, store: &Store) -> Result<Totals> {
        let run = Run {
            load: self,
            store,
            start: Instant::now(),
            written: AtomicUsize::new(0),
            over: AtomicBool::new(false),
            delivered: Mutex::default(),
            totals: Mutex::default(),
        };
        let jobs = [
            Run::take_turns,
            Run::take_turns,
            Run::deliver,
            Run::read,
            Run::read,
            Run::follow_events,
            Run::prune_often,
            Run::write_all,
        ];
        in_parallel(jobs.len(), |number| {
            let outcome = jobs[number](&run);
            // The writers have finished, or something has failed.
            run.over.store(true, Ordering::SeqCst);
            outcome
        })?;
        run.verify()?;
        run.prune()?;
        run.verify()?;
        Ok(lock(&run.totals).clone())
    }
}

impl Run<'_> {
    fn is_over(&self) -> bool {
        self.over.load(Ordering::SeqCst)
    }

    /// Does a job each time that so many more messages have been written.
    fn every(&self, messages: usize, job: impl Fn(usize) -> Result<()>) -> Result<()> {
        let mut round = 1;
        while !self.is_over() {
            if self.written.load(Ordering::SeqCst) < round * messages {
                self.pause();
                continue;
            }
            job(round)?;
            round += 1;
        }
        Ok(())
    }

    fn pause(&self) {
        std::thread::sleep(self.load.interval.max(Duration::from_millis(5)));
    }

    fn write_all(&self) -> Result<()> {
        in_parallel(WRITERS, |writer| self.write(writer))
    }

    fn write(&self, writer: usize) -> Result<()> {
        let count = self.load.messages / WRITERS;
        for number in (0..count).take_while(|_| !self.is_over()) {
            // Writers are due at the same moments, so that they share commits.
            let due = self.load.interval.mul_f64((number * WRITERS) as f64);
            std::thread::sleep(due.saturating_sub(self.start.elapsed()));

            let (slot, round) = (number % CONVERSATIONS_EACH, number / CONVERSATIONS_EACH);
            let (generation, step) = (round / LIFE, round % LIFE);
            let chat = self.store.conversation(format!("writer {writer}, slot {slot}, generation {generation}"));
            match step % 2 {
                0 => drop(chat.append(message(step)).ids(vec![step.to_string()]).run()?),
                _ => drop(chat.send(message(step)).id(step.to_string()).run()?),
            }
            self.written.fetch_add(1, Ordering::SeqCst);
            if step + 1 == LIFE || number + CONVERSATIONS_EACH >= count {
                self.audit(&chat, step + 1).map_err(|error| format!("{}: {error}", chat.id()))?;
            }
        }
        Ok(())
    }

    /// Checks that a conversation holds each message and each answer once and in order, and then concludes it.
    fn audit(&self, chat: &Conversation, steps: usize) -> Result<()> {
        let (appended, sent): (Vec<_>, Vec<_>) = (0..steps).partition(|step| step % 2 == 0);
        let start = Instant::now();
        while lock(&self.delivered).get(chat.id()).map_or(0, Vec::len) < sent.len() {
            if self.is_over() || start.elapsed() > PATIENCE {
                return Err("an input was never answered".into());
            }
            self.pause();
        }
        let answers: Vec<_> = sent.iter().map(|step| answer(&step.to_string())).collect();
        if lock(&self.delivered).remove(chat.id()).unwrap_or_default() != answers {
            return Err("its deliveries are not the answers, once and in order".into());
        }

        // The three kinds interleave as the threads happened to run.
        let mut found = [const { Vec::new() }; 3];
        for entry in chat.entries().run()? {
            found[entry.id.parse().map_or(2, |step: usize| step % 2)].push(entry.message.to_value()?);
        }
        let messages = |steps: Vec<usize>| steps.into_iter().map(message).collect();
        if found != [messages(appended), messages(sent), answers] {
            return Err(format!("its messages are not those that were acknowledged: {found:?}").into());
        }
        if chat.search("parcel").limit(LIFE).run()?.items.len() != steps {
            return Err("a search does not find each of its messages".into());
        }
        chat.conclude().run()?;
        lock(&self.totals).messages_audited += found.iter().map(Vec::len).sum::<usize>();
        Ok(())
    }

    fn take_turns(&self) -> Result<()> {
        while !self.is_over() {
            let Some(turn) = self.store.next_turn().wait(WAIT).run()? else { continue };
            turn.context(Profile::Anthropic).budget(2_000).run()?;
            for input in &turn.claim().input_entries {
                turn.append(answer(&input.id)).run()?;
                turn.deliver(answer(&input.id)).run()?;
            }
            turn.commit().run()?;
            lock(&self.totals).turns += 1;
        }
        Ok(())
    }

    fn deliver(&self) -> Result<()> {
        while !self.is_over() {
            let Some(delivery) = self.store.next_delivery().wait(WAIT).run()? else { continue };
            delivery.ack().run()?;
            let claim = delivery.claim();
            lock(&self.delivered).entry(claim.conversation_id.clone()).or_default().push(claim.payload.to_value()?);
            lock(&self.totals).deliveries += 1;
        }
        Ok(())
    }

    fn read(&self) -> Result<()> {
        self.every(MESSAGES_PER_READ, |round| {
            let active = self.store.list().status(Status::Active).run()?.items;
            if round % 4 == 0 {
                self.store.search("parcel ordered").limit(3).run()?;
            } else if let Some(info) = active.get(round % active.len().max(1)) {
                match self.store.conversation(&info.id).context(Profile::Gemini).budget(3_000).run() {
                    // It may have been pruned since it was listed.
                    Err(error) if error.code() != ErrorCode::NotFound => return Err(error.into()),
                    _ => {}
                }
            }
            lock(&self.totals).reads += 1;
            Ok(())
        })
    }

    fn follow_events(&self) -> Result<()> {
        let mut cursor = 0;
        while !self.is_over() {
            for event in self.store.events().after(cursor).wait(WAIT).run()?.items {
                cursor += 1;
                if event.cursor != cursor {
                    return Err(format!("event {} came in place of {cursor}", event.cursor).into());
                }
                lock(&self.totals).events += 1;
            }
            self.pause();
        }
        Ok(())
    }

    fn prune_often(&self) -> Result<()> {
        self.every(self.load.prune_every, |_| self.prune())
    }

    fn prune(&self) -> Result<()> {
        let prune = self.store.prune().compress_after_days(0.0).delete_after_days(0.0);
        let pruned = prune.forget_turns_after_days(0.0).forget_deliveries_after_days(0.0).run()?;
        let mut totals = lock(&self.totals);
        totals.prunes += 1;
        totals.messages_compressed += pruned.messages_compressed;
        totals.conversations_deleted += pruned.conversations_deleted;
        Ok(())
    }

    fn verify(&self) -> Result<()> {
        let verified = self.store.verify().run()?;
        if verified.ok { Ok(()) } else { Err(format!("verify found damage: {:?}", verified.damage).into()) }
    }
}

fn answer(input_id: &str) -> Value {
    json!({"role": "assistant", "content": format!("Number {input_id} ships today.")})
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
