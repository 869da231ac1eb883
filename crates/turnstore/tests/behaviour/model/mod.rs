//! Random operations, expiries and crashes, compared step by step with a plain model of the store.

mod tree;

use std::collections::VecDeque;

use serde_json::json;
use turnstore::{Conversation, DeliveryClaim, DeliveryState, ErrorCode, Store, TurnClaim, TurnState};

use crate::support::*;

on_each_database![the_store_agrees_with_its_model];

const CONVERSATIONS: usize = 3;
const ATTEMPTS: u32 = 3;
/// In the model's unit of time, minutes.
const LEASE: u64 = 10;

fn the_store_agrees_with_its_model(db: &Db) {
    let mut outcomes = [0; 4];
    for seed in 0..3 {
        let mut world = World::new(db, seed);
        for step in 0..350 {
            world.act(&format!("{seed}.{step}"));
            world.compare(&format!("seed {seed}, step {step}"));
        }
        for chat in &world.chats {
            let reached = [chat.commits, chat.dead_turns, chat.sent.len(), chat.dead_letters];
            outcomes = std::array::from_fn(|at| outcomes[at] + reached[at]);
        }
    }
    assert!(outcomes.iter().all(|count| *count > 0), "some ending was never reached: {outcomes:?}");
}

#[derive(Default)]
struct Chat {
    log: Vec<String>,
    /// Each input's text, when it is due, and whether it wakes.
    inbox: Vec<(String, u64, bool)>,
    turn: Option<Turn>,
    state: Option<String>,
    outbox: VecDeque<(String, Work)>,
    sent: Vec<String>,
    commits: usize,
    dead_turns: usize,
    dead_letters: usize,
}

#[derive(Default)]
struct Turn {
    work: Work,
    inputs: Vec<String>,
    appended: Vec<String>,
    /// Each is both a delivery and a new value of the state.
    staged: Vec<String>,
}

#[derive(Default)]
struct Work {
    holder: Option<u64>,
    due: u64,
    failures: u32,
}

impl Work {
    fn is_held_by(&self, token: u64, now: u64) -> bool {
        self.holder == Some(token) && now < self.due
    }

    /// Says whether it is dead.
    fn fail(&mut self, due: u64) -> bool {
        *self = Self { holder: None, due, failures: self.failures + 1 };
        self.failures == ATTEMPTS
    }
}

impl Chat {
    fn take_inbox(&mut self, now: u64) -> Vec<String> {
        let taken: Vec<_> = self.inbox.extract_if(.., |(_, due, _)| *due <= now).map(|(text, ..)| text).collect();
        self.log.extend(taken.clone());
        taken
    }

    fn fail_turn(&mut self, due: u64) {
        let turn = self.turn.as_mut().unwrap();
        turn.staged.clear();
        if turn.work.fail(due) {
            (self.turn, self.dead_turns) = (None, self.dead_turns + 1);
        }
    }

    fn commit_staged(&mut self) {
        let staged = std::mem::take(&mut self.turn.as_mut().unwrap().staged);
        self.state = staged.last().cloned().or(self.state.take());
        self.outbox.extend(staged.into_iter().map(|text| (text, Work::default())));
    }

    fn fail_delivery(&mut self, due: u64) {
        if self.outbox[0].1.fail(due) {
            self.outbox.pop_front();
            self.dead_letters += 1;
        }
    }

    /// The turn that a worker gets now.
    fn ready_turn(&mut self, now: u64) -> Option<&mut Turn> {
        if self.turn.as_ref().is_some_and(|turn| turn.work.holder.is_some() && turn.work.due <= now) {
            self.fail_turn(now);
        }
        if self.turn.is_none() && self.inbox.iter().any(|(_, due, wake)| *wake && *due <= now) {
            self.turn = Some(Turn { inputs: self.take_inbox(now), ..Turn::default() });
        }
        self.turn.as_mut().filter(|turn| turn.work.due <= now)
    }

    /// The delivery that a worker gets now.
    fn ready_delivery(&mut self, now: u64) -> Option<&mut (String, Work)> {
        if self.outbox.front().is_some_and(|(_, work)| work.holder.is_some() && work.due <= now) {
            self.fail_delivery(now);
        }
        self.outbox.front_mut().filter(|(_, work)| work.due <= now)
    }
}

struct World<'a> {
    db: &'a Db,
    store: Store,
    random: fastrand::Rng,
    now: u64,
    chats: [Chat; CONVERSATIONS],
    /// Every claim so far, since those that are lost must be refused.
    turns: Vec<TurnClaim>,
    deliveries: Vec<DeliveryClaim>,
}

fn minutes(count: u64) -> std::time::Duration {
    seconds(60 * count)
}

/// Checks that a write went through exactly if its lease was held, and says which.
#[track_caller]
fn agreed<T>(held: bool, outcome: turnstore::Result<T>) -> bool {
    assert_eq!(outcome.err().map(|error| error.code()), (!held).then_some(ErrorCode::LeaseLost));
    held
}

impl<'a> World<'a> {
    fn new(db: &'a Db, seed: u64) -> Self {
        let (store, random) = (db.open().namespace(seed.to_string()), fastrand::Rng::with_seed(seed));
        Self { db, store, random, now: 0, chats: Default::default(), turns: Vec::new(), deliveries: Vec::new() }
    }

    fn conversation(&self, number: usize) -> Conversation {
        self.store.conversation(number.to_string())
    }

    fn act(&mut self, text: &str) {
        let number = self.random.usize(..CONVERSATIONS);
        let conversation = self.conversation(number);
        let chat = &mut self.chats[number];
        match self.random.u8(..100) {
            0..14 => {
                let (delay, wake) = ([0, 0, 0, 7][self.random.usize(..4)], self.random.u8(..4) > 0);
                for _ in 0..self.random.u8(1..3) {
                    conversation.send(user(text)).id(text).delay(minutes(delay)).wake(wake).run().unwrap();
                }
                chat.inbox.push((text.into(), self.now + delay, wake));
            }
            14..28 => self.claim_turns(),
            28..38 => self.claim_deliveries(),
            38..72 => self.act_in_turn(text),
            72..82 => self.act_on_delivery(),
            82..92 => {
                let passed = self.random.u64(1..=LEASE);
                self.now += passed;
                self.db.advance(minutes(passed));
            }
            92..97 => {
                let suspended = chat.turn.as_mut().filter(|turn| turn.work.due == u64::MAX);
                assert_eq!(
                    conversation.resume().run().is_ok(),
                    suspended.map(|turn| turn.work.due = self.now).is_some()
                );
            }
            97..99 => assert_eq!(conversation.cancel().run().unwrap().is_some(), chat.turn.take().is_some()),
            _ => self.store = self.db.open().namespace(self.store.namespace_name()),
        }
    }

    fn claim_turns(&mut self) {
        let next = || self.store.next_turn().lease(minutes(LEASE)).attempts(ATTEMPTS).run().unwrap();
        let claims: Vec<_> = std::iter::from_fn(next).map(turnstore::Turn::detach).collect();
        for (number, chat) in self.chats.iter_mut().enumerate() {
            let mut got = claims.iter().filter(|claim| claim.conversation_id == number.to_string());
            if let Some(turn) = chat.ready_turn(self.now) {
                let claim = got.next().expect("a turn was ready");
                assert_eq!(
                    (contents(&claim.inputs), contents(&claim.appended)),
                    (turn.inputs.clone(), turn.appended.clone())
                );
                assert_eq!(claim.attempt, turn.work.failures + 1);
                (turn.work.holder, turn.work.due) = (Some(claim.token), self.now + LEASE);
            }
            assert_eq!(got.next(), None);
        }
        self.turns.extend(claims);
    }

    fn claim_deliveries(&mut self) {
        let next = || self.store.next_delivery().lease(minutes(LEASE)).attempts(ATTEMPTS).run().unwrap();
        let claims: Vec<_> = std::iter::from_fn(next).map(turnstore::Delivery::detach).collect();
        for (number, chat) in self.chats.iter_mut().enumerate() {
            let mut got = claims.iter().filter(|claim| claim.conversation_id == number.to_string());
            if let Some((text, work)) = chat.ready_delivery(self.now) {
                let claim = got.next().expect("a delivery was ready");
                assert_eq!((&claim.payload, claim.attempt), (&json!(text).into(), work.failures + 1));
                (work.holder, work.due) = (Some(claim.token), self.now + LEASE);
            }
            assert_eq!(got.next(), None);
        }
        self.deliveries.extend(claims);
    }

    fn act_in_turn(&mut self, text: &str) {
        let Some(claim) = self.turns.iter().rev().nth(self.random.usize(..3)).cloned() else { return };
        let number = claim.conversation_id.parse().unwrap();
        let (turn, now) = (self.conversation(number).attach_turn(&claim.id, claim.token), self.now);
        let chat = &mut self.chats[number];
        let held = chat.turn.as_ref().is_some_and(|turn| turn.work.is_held_by(claim.token, now));
        let stage = || vec![turn.deliver(json!(text)).step(), turn.set_state("s", json!(text)).step()];
        let choice = self.random.u8(..14);
        match choice {
            0..2 if agreed(held, turn.append(assistant(text)).run()) => {
                chat.log.push(text.into());
                chat.turn.as_mut().unwrap().appended.push(text.into());
            }
            2..7 if agreed(held, turn.batch(stage()).run()) => chat.turn.as_mut().unwrap().staged.push(text.into()),
            7 if agreed(held, turn.take().run()) => {
                let taken = chat.take_inbox(now);
                chat.turn.as_mut().unwrap().inputs.extend(taken);
            }
            8 if agreed(held, turn.fail().delay(minutes(2)).run()) => chat.fail_turn(now + 2),
            9 if agreed(held, turn.release().run()) => {
                let model = chat.turn.as_mut().unwrap();
                (model.work.holder, model.work.due, model.staged) = (None, now, Vec::new());
            }
            10.. => {
                // A repeat of either would succeed and do nothing.
                self.turns.retain(|other| *other != claim);
                if choice == 10 && agreed(held, turn.suspend().run()) {
                    chat.commit_staged();
                    let work = &mut chat.turn.as_mut().unwrap().work;
                    (work.holder, work.due) = (None, u64::MAX);
                } else if agreed(held, turn.commit().run()) {
                    chat.commit_staged();
                    (chat.turn, chat.commits) = (None, chat.commits + 1);
                }
            }
            _ => {}
        }
    }

    fn act_on_delivery(&mut self) {
        let Some(claim) = self.deliveries.pop() else { return };
        let number = claim.conversation_id.parse().unwrap();
        let delivery = self.conversation(number).attach_delivery(&claim.id, claim.token);
        let chat = &mut self.chats[number];
        let held = chat.outbox.front().is_some_and(|(_, work)| work.is_held_by(claim.token, self.now));
        if self.random.bool() {
            if agreed(held, delivery.ack().run()) {
                chat.sent.push(chat.outbox.pop_front().unwrap().0);
            }
        } else if agreed(held, delivery.retry().delay(minutes(1)).run()) {
            chat.fail_delivery(self.now + 1);
        }
    }

    fn compare(&mut self, when: &str) {
        let number = self.random.usize(..CONVERSATIONS);
        let (conversation, chat) = (self.conversation(number), &self.chats[number]);
        assert_eq!(texts(&conversation), chat.log, "{when}");
        let inbox = conversation.inbox().run().unwrap();
        assert!(inbox.iter().map(|input| &input.id).eq(chat.inbox.iter().map(|(text, ..)| text)), "{when}");
        let state = conversation.get_state("s").run().unwrap();
        assert_eq!(state.map(|state| state.value.decode::<String>().unwrap()), chat.state, "{when}");

        let turns = conversation.turns().limit(1000).run().unwrap().items;
        let count = |state| turns.iter().filter(|turn| turn.state == state).count();
        assert_eq!((count(TurnState::Done), count(TurnState::Dead)), (chat.commits, chat.dead_turns), "{when}");
        let outbox = conversation.outbox().limit(1000).run().unwrap().items;
        let count = |state| outbox.iter().filter(|delivery| delivery.state == state).count();
        assert_eq!(
            (count(DeliveryState::Sent), count(DeliveryState::Dead)),
            (chat.sent.len(), chat.dead_letters),
            "{when}"
        );
        assert_eq!(outbox.len(), chat.outbox.len() + chat.sent.len() + chat.dead_letters, "{when}");
    }
}
