//! Turns: claims, leases, retries and approval.

use serde_json::json;
use turnstore::{ErrorCode, IfBusy, Store, Turn, TurnState};

use crate::support::*;

on_each_database![
    a_crashed_turn_is_resumed_and_its_first_worker_fenced,
    conversations_are_claimed_oldest_first,
    a_lost_lease_changes_nothing,
    a_turn_that_always_crashes_ends_dead_and_blocks_nobody,
    a_failed_turn_backs_off_and_holds_back_later_input,
    a_dead_turn_is_requeued_at_the_back_or_purged,
    a_requeued_turn_is_cancelled_without_harm_to_the_running_one,
    a_list_says_whose_lease_has_expired,
    state_and_deliveries_wait_for_the_commit,
    a_commit_refuses_state_that_changed_meanwhile,
    outside_a_turn_appends_pass_and_edits_are_busy,
    a_suspended_turn_waits_for_its_answer,
    a_suspension_times_out,
    release_costs_no_attempt_and_drop_never_commits,
    a_restarted_worker_ends_its_own_leases,
    a_lease_renews_itself_up_to_its_maximum,
    a_caller_waits_refuses_or_cancels,
    a_callers_turn_is_not_retried,
    a_caller_takes_up_its_resumed_turn,
    callers_never_interleave_or_swap_input,
    an_abandoned_claim_is_handed_back,
];

fn next(store: &Store) -> Turn {
    store.next_turn().run().unwrap().expect("a turn is ready")
}

fn is_idle(store: &Store) -> bool {
    store.next_turn().run().unwrap().is_none()
}

fn states(store: &Store) -> Vec<TurnState> {
    store.turns().run().unwrap().items.iter().map(|turn| turn.state).collect()
}

fn a_crashed_turn_is_resumed_and_its_first_worker_fenced(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.send(user("Where is my order?")).run().unwrap();
    let first = store.next_turn().lease(seconds(600)).run().unwrap().unwrap();
    first.append(call("a")).run().unwrap();
    first.deliver(json!("never")).run().unwrap();
    first.set_state("step", json!(1)).run().unwrap();
    assert!(store.next_turn().run().unwrap().is_none());

    db.advance(seconds(600));
    let second = store.next_turn().run().unwrap().unwrap();
    assert_eq!((second.id(), second.claim().attempt), (first.id(), 2));
    assert_eq!(contents(&second.claim().inputs), ["Where is my order?"]);
    assert_eq!(second.claim().appended, [call("a")]);
    assert_eq!(second.claim().pending_calls[0].id, "a");
    assert_eq!(second.get_state("step").run().unwrap(), None);
    assert_eq!(code(first.append(assistant("late")).run()), ErrorCode::LeaseLost);
    assert_eq!(code(first.commit().run()), ErrorCode::LeaseLost);

    second.append(vec![result("a", "shipped"), assistant("It ships today.")]).run().unwrap();
    second.deliver(json!("sent")).run().unwrap();
    second.commit().run().unwrap();
    let delivery = store.next_delivery().run().unwrap().unwrap();
    assert_eq!(delivery.claim().payload, json!("sent"));
    delivery.ack().run().unwrap();
    assert!(store.next_delivery().run().unwrap().is_none());
    assert_eq!(texts(&chat), ["Where is my order?", "", "shipped", "It ships today."]);
}

fn conversations_are_claimed_oldest_first(db: &Db) {
    let store = db.open();
    for id in ["b", "c", "a", "b"] {
        store.conversation(id).send(user(id)).run().unwrap();
    }
    let held = [next(&store), next(&store), next(&store)];
    assert_eq!(held.each_ref().map(|turn| contents(&turn.claim().inputs).concat()), ["bb", "c", "a"]);
    assert!(is_idle(&store));
}

fn a_lost_lease_changes_nothing(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.send(user("a")).id("1").run().unwrap();
    let turn = next(&store);
    chat.send(user("b")).run().unwrap();
    db.advance(seconds(300));
    let before = chat.events().run().unwrap();
    let codes = [
        code(turn.append(assistant("x")).run()),
        code(turn.update("1", user("x")).run()),
        code(turn.clear().run()),
        code(turn.set_state("s", json!(1)).immediate(true).run()),
        code(turn.deliver(json!(1)).run()),
        code(turn.take().run()),
        code(turn.cancel().run()),
        code(turn.delete().run()),
        code(turn.renew().run()),
        code(turn.suspend().run()),
        code(turn.fail().run()),
        code(turn.release().run()),
        code(turn.commit().run()),
    ];
    assert_eq!(codes, [ErrorCode::LeaseLost; 13]);
    assert_eq!(chat.events().run().unwrap(), before);
}

fn a_turn_that_always_crashes_ends_dead_and_blocks_nobody(db: &Db) {
    let store = db.open();
    store.conversation("poison").send(user("boom")).run().unwrap();
    let mut tokens = Vec::new();
    for attempt in 1..=8 {
        let claim = next(&store).detach();
        assert_eq!(claim.attempt, attempt);
        tokens.push(claim.token);
        store.conversation("other").send(user("fine")).run().unwrap();
        next(&store).commit().run().unwrap();
        db.advance(seconds(300));
    }
    assert!(is_idle(&store) && tokens.is_sorted_by(|a, b| a < b));
    let dead = store.turns().state(TurnState::Dead).run().unwrap().items;
    assert_eq!((dead.len(), dead[0].error.as_deref()), (1, Some("the lease ran out")));

    store.conversation("poison").send(user("again")).run().unwrap();
    assert_eq!(contents(&next(&store).claim().inputs), ["again"]);
    assert_eq!(texts(&store.conversation("poison")), ["boom", "again"]);
}

fn a_failed_turn_backs_off_and_holds_back_later_input(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.send(user("first")).run().unwrap();
    for wait in [5, 10, 20, 40, 80, 160, 300] {
        let turn = next(&store);
        assert_eq!(contents(&turn.claim().inputs), ["first"]);
        assert_eq!(turn.fail().error("no").run().unwrap().state, TurnState::Waiting);
        chat.send(user("later")).run().unwrap();
        db.advance(seconds(wait).mul_f64(0.89));
        assert!(is_idle(&store));
        db.advance(seconds(wait).mul_f64(0.12));
    }
    assert_eq!(next(&store).fail().run().unwrap().state, TurnState::Dead);
    assert_eq!(contents(&next(&store).claim().inputs), ["later"; 7]);
}

fn a_dead_turn_is_requeued_at_the_back_or_purged(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.send(user("old")).run().unwrap();
    let id = next(&store).fail().retry(false).run().unwrap().id;
    chat.send(user("new")).run().unwrap();
    chat.requeue_turn(&id).run().unwrap();
    assert_eq!(code(chat.requeue_turn(&id).run()), ErrorCode::NotFound);

    let newer = next(&store);
    assert!(contents(&newer.claim().inputs) == ["new"] && is_idle(&store));
    newer.commit().run().unwrap();
    let again = next(&store);
    assert_eq!((again.id(), again.claim().attempt, contents(&again.claim().inputs)), (&*id, 1, vec!["old".into()]));
    again.fail().retry(false).run().unwrap();

    assert_eq!(store.purge_turns().older_than(seconds(60)).run().unwrap(), 0);
    db.advance(seconds(60));
    assert_eq!(store.purge_turns().older_than(seconds(60)).dry_run(true).run().unwrap(), 1);
    assert_eq!(chat.purge_turns().run().unwrap(), 1);
    assert_eq!((states(&store), texts(&chat)), (vec![TurnState::Done], vec!["old".into(), "new".into()]));
}

fn a_requeued_turn_is_cancelled_without_harm_to_the_running_one(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    let [first, second] = [(); 2].map(|()| {
        chat.send(user("old")).run().unwrap();
        next(&store).fail().retry(false).run().unwrap().id
    });
    chat.send(user("new")).run().unwrap();
    let running = next(&store);
    running.deliver(json!("kept")).run().unwrap();
    chat.requeue_turn(&first).run().unwrap();
    chat.requeue_turn(&second).run().unwrap();

    assert_eq!(chat.cancel().turn(&second).run().unwrap().unwrap().state, TurnState::Cancelled);
    assert_eq!(chat.cancel().turn(&second).run().unwrap(), None);
    running.commit().run().unwrap();
    assert_eq!(chat.outbox().run().unwrap().items.len(), 1);
    assert_eq!(chat.cancel().run().unwrap().unwrap().id, first);
    assert!(is_idle(&store));
}

fn a_list_says_whose_lease_has_expired(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.send(user("Hi")).run().unwrap();
    chat.deliver(json!("Hello")).run().unwrap();
    let id = store.next_turn().lease(seconds(60)).run().unwrap().unwrap().detach().id;
    store.next_delivery().lease(seconds(60)).run().unwrap().unwrap().detach();
    let expired =
        || [chat.turns().id(&id).run().unwrap().items[0].expired, chat.outbox().run().unwrap().items[0].expired];
    db.advance(seconds(59));
    assert_eq!(expired(), [false; 2]);
    db.advance(seconds(2));
    assert_eq!(expired(), [true; 2]);
}

fn state_and_deliveries_wait_for_the_commit(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.set_state("old", json!(0)).run().unwrap();
    let turn = chat.turn().run().unwrap();
    let first = turn.set_state("new", json!(1)).expect(0).run().unwrap();
    let second = turn.set_state("new", json!(2)).expect(first).run().unwrap();
    turn.delete_state("old").run().unwrap();
    turn.set_state("now", json!(3)).immediate(true).run().unwrap();
    let id = turn.deliver(json!("reply")).run().unwrap();

    let names = |of: &turnstore::Conversation| -> Vec<_> {
        of.scan_state().run().unwrap().into_iter().map(|it| it.name).collect()
    };
    assert_eq!([names(&turn), names(&chat)], [["new", "now"], ["now", "old"]]);
    assert!(store.next_delivery().run().unwrap().is_none());
    for _ in 0..2 {
        turn.commit().run().unwrap();
    }
    assert_eq!(names(&chat), ["new", "now"]);
    assert_eq!(chat.get_state("new").run().unwrap().map(|it| (it.revision, it.value)), Some((second, json!(2).into())));
    let outbox = chat.outbox().run().unwrap().items;
    assert_eq!((outbox.len(), &outbox[0].id, outbox[0].turn.as_deref()), (1, &id, Some(turn.id())));
}

fn a_commit_refuses_state_that_changed_meanwhile(db: &Db) {
    let chat = db.open().conversation("c");
    let turn = chat.turn().run().unwrap();
    turn.set_state("s", json!("turn")).expect(0).run().unwrap();
    turn.deliver(json!(1)).run().unwrap();
    chat.set_state("s", json!("outside")).run().unwrap();
    assert_eq!(code(turn.commit().run()), ErrorCode::Conflict);
    assert_eq!(turn.fail().run().unwrap().state, TurnState::Failed);
    assert_eq!(chat.get_state("s").run().unwrap().unwrap().value, json!("outside"));
    assert!(chat.outbox().run().unwrap().items.is_empty());
}

fn outside_a_turn_appends_pass_and_edits_are_busy(db: &Db) {
    let chat = db.open().conversation("c");
    let turn = chat.turn().input(user("a")).ids(["1"]).run().unwrap();
    chat.append(user("b")).run().unwrap();
    let codes = [
        code(chat.pop().run()),
        code(chat.update("1", user("x")).run()),
        code(chat.remove("1").run()),
        code(chat.truncate(0).run()),
        code(chat.replace(user("x")).run()),
        code(chat.clear().run()),
    ];
    assert_eq!(codes, [ErrorCode::Busy; 6]);
    turn.update("1", user("edited")).run().unwrap();
    turn.commit().run().unwrap();
    chat.pop().run().unwrap();
    assert_eq!(texts(&chat), ["edited"]);
}

fn a_suspended_turn_waits_for_its_answer(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.send(user("Refund me")).run().unwrap();
    let turn = next(&store);
    turn.append(call("refund")).run().unwrap();
    turn.deliver(json!("May I?")).run().unwrap();
    turn.suspend().run().unwrap();
    store.next_delivery().run().unwrap().unwrap().ack().run().unwrap();
    chat.send(user("Hello?")).run().unwrap();
    db.advance(seconds(86_400));
    assert!(is_idle(&store));

    assert_eq!(code(chat.resume().turn("another").run()), ErrorCode::NotFound);
    chat.resume().value(json!({"approved": true})).turn(turn.id()).run().unwrap();
    assert_eq!(code(chat.resume().run()), ErrorCode::NotFound);
    let claim = next(&store).detach();
    assert_eq!((&*claim.id, claim.attempt, claim.timed_out), (turn.id(), 1, false));
    assert_eq!(
        (claim.resumed_with.unwrap(), &*claim.pending_calls[0].id),
        (json!({"approved": true}).into(), "refund")
    );
}

fn a_suspension_times_out(db: &Db) {
    let store = db.open();
    store.conversation("c").send(user("a")).run().unwrap();
    next(&store).suspend().timeout(seconds(60)).run().unwrap();
    db.advance(seconds(59));
    assert!(is_idle(&store));
    db.advance(seconds(1));
    assert_eq!(code(store.conversation("c").resume().run()), ErrorCode::NotFound);
    let claim = next(&store).detach();
    assert_eq!((claim.attempt, claim.timed_out, claim.resumed_with), (1, true, None));
}

fn release_costs_no_attempt_and_drop_never_commits(db: &Db) {
    let store = db.open();
    store.conversation("c").send(user("a")).run().unwrap();
    next(&store).release().run().unwrap();
    let turn = next(&store);
    assert_eq!(turn.claim().attempt, 1);
    turn.deliver(json!("never")).run().unwrap();
    drop(turn);
    store.close().unwrap();

    let store = db.open();
    db.advance(seconds(5));
    assert!(store.outbox().run().unwrap().items.is_empty());
    assert_eq!(next(&store).claim().attempt, 2);
}

fn a_restarted_worker_ends_its_own_leases(db: &Db) {
    let store = db.open();
    for worker in ["mine", "theirs"] {
        store.conversation(worker).send(user(worker)).run().unwrap();
        store.conversation(worker).deliver(json!(worker)).run().unwrap();
        store.next_turn().worker(worker).run().unwrap().unwrap().detach();
        store.next_delivery().worker(worker).run().unwrap().unwrap().detach();
    }
    let restarted = db.open();
    assert_eq!(restarted.namespace("elsewhere").end_leases("mine").run().unwrap(), 0);
    assert_eq!(restarted.end_leases("mine").run().unwrap(), 2);
    let (turn, delivery) = (next(&restarted), restarted.next_delivery().run().unwrap().unwrap());
    assert_eq!((&*turn.claim().conversation_id, turn.claim().attempt, delivery.claim().attempt), ("mine", 2, 2));
    assert!(is_idle(&restarted) && restarted.next_delivery().run().unwrap().is_none());
}

fn a_lease_renews_itself_up_to_its_maximum(db: &Db) {
    let store = db.open();
    let step = std::time::Duration::from_millis(20);
    let turn = store.conversation("c").turn().lease(2 * step).max_duration(4 * step).run().unwrap();
    let (start, first_end) = (std::time::Instant::now(), turn.claim().lease_until.millis());
    for renewed_by in [20, 40] {
        db.advance(step);
        while store.turns().run().unwrap().items[0].due_at.unwrap().millis() != first_end + renewed_by {
            assert!(start.elapsed() < seconds(60), "the lease was not renewed");
        }
    }
    db.advance(step);
    assert_eq!(turn.renew().run().unwrap().millis(), first_end + 40);
    db.advance(step);
    assert_eq!(code(turn.renew().run()), ErrorCode::LeaseLost);
}

fn a_caller_waits_refuses_or_cancels(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    let first = chat.turn().input(user("first")).run().unwrap();
    first.deliver(json!("never")).run().unwrap();
    assert_eq!(code(chat.turn().input(user("refused")).if_busy(IfBusy::Refuse).run()), ErrorCode::Busy);
    assert_eq!(code(chat.turn().input(user("impatient")).wait(seconds(0)).run()), ErrorCode::Busy);
    assert_eq!(code(first.turn().run()), ErrorCode::Invalid);

    let second = chat.turn().input(user("second")).if_busy(IfBusy::Cancel).run().unwrap();
    assert_eq!(code(first.commit().run()), ErrorCode::LeaseLost);
    std::thread::scope(|scope| {
        let third =
            scope.spawn(|| db.open().conversation("c").turn().input(user("third")).run().unwrap().commit().run());
        second.append(assistant("answer")).run().unwrap();
        second.commit().run().unwrap();
        third.join().unwrap().unwrap();
    });
    assert_eq!(texts(&chat), ["first", "second", "answer", "third"]);
    assert_eq!(store.turns().state(TurnState::Cancelled).run().unwrap().items[0].id, first.id());
    assert!(chat.outbox().run().unwrap().items.is_empty());
}

fn a_callers_turn_is_not_retried(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    let crashed = chat.turn().input(user("a")).run().unwrap();
    crashed.append(call("x")).run().unwrap();
    db.advance(seconds(300));
    assert!(is_idle(&store));

    let turn = chat.turn().input(user("b")).run().unwrap();
    assert_eq!((contents(&turn.claim().inputs), &*turn.claim().pending_calls[0].id), (vec!["b".into()], "x"));
    assert!(turn.claim().appended.is_empty());
    turn.commit().run().unwrap();
    assert_eq!(states(&store), [TurnState::Done, TurnState::Failed]);
    assert!(chat.turn().run().unwrap().claim().pending_calls.is_empty());
}

fn a_caller_takes_up_its_resumed_turn(db: &Db) {
    let chat = db.open().conversation("c");
    let turn = chat.turn().input(user("a")).run().unwrap();
    turn.suspend().run().unwrap();
    let another = || chat.turn().input(user("b")).if_busy(IfBusy::Refuse).run();
    assert_eq!(code(another()), ErrorCode::Busy);
    chat.resume().value(json!("yes")).run().unwrap();
    assert_eq!(code(another()), ErrorCode::Busy);
    let resumed = chat.turn().run().unwrap();
    assert_eq!((resumed.id(), resumed.claim().resumed_with.clone()), (turn.id(), Some(json!("yes").into())));

    // If its caller never comes back, it gives way after a lease.
    resumed.suspend().run().unwrap();
    chat.resume().run().unwrap();
    db.advance(seconds(300));
    assert_ne!(another().unwrap().id(), turn.id());
}

fn callers_never_interleave_or_swap_input(db: &Db) {
    let stores = [db.open(), db.open()];
    std::thread::scope(|scope| {
        for caller in 0..8 {
            let (chat, name) = (stores[caller % 2].conversation("c"), caller.to_string());
            scope.spawn(move || {
                let turn = chat.turn().input(user(&name)).run().unwrap();
                assert_eq!(turn.claim().inputs, [user(&name)]);
                turn.append(assistant(&name)).run().unwrap();
                turn.append(assistant(&name)).run().unwrap();
                turn.commit().run().unwrap();
            });
        }
    });
    let log = texts(&stores[0].conversation("c"));
    assert!(log.len() == 24 && log.chunks(3).all(|turn| turn[0] == turn[1] && turn[1] == turn[2]), "{log:?}");
}

fn an_abandoned_claim_is_handed_back(db: &Db) {
    let store = db.open();
    store.conversation("c").send(user("a")).run().unwrap();
    // One poll starts the claim. Should that finish it too, the turn is handed back here.
    if let Some(finished) = futures_util::FutureExt::now_or_never(store.next_turn().into_future()) {
        finished.unwrap().unwrap().release().run().unwrap();
    }
    assert_eq!(store.next_turn().wait(seconds(60)).run().unwrap().unwrap().claim().attempt, 1);
}
