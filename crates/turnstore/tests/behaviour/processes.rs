//! Real worker processes, killed and frozen. Each test runs this binary again, as its worker.
#![cfg(unix)]

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::json;
use tempfile::TempDir;
use turnstore::{ErrorCode, Options, Store, Time};

use crate::media::samples::with_png;
use crate::support::*;

on_each_database![
    processes_open_a_new_store_at_once,
    killed_workers_lose_and_double_nothing,
    a_frozen_worker_cannot_write_when_it_thaws,
    kills_leave_versions_media_and_forks_whole,
    kills_leave_replies_ratings_and_erasures_whole,
];

const LOCATION: &str = "TURNSTORE_TEST_WORKER_STORE";
const NAME: &str = "TURNSTORE_TEST_WORKER_NAME";

/// The store's location and the worker's name, if this process is a worker.
fn as_worker() -> Option<(String, String)> {
    std::env::var(LOCATION).ok().zip(std::env::var(NAME).ok())
}

struct Worker {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
    _scratch: TempDir,
}

impl Worker {
    fn start(test: &str, location: &str, name: &str) -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args([&format!("processes::{test}::sqlite"), "--exact", "--nocapture"]);
        command.env(LOCATION, location).env(NAME, name).env("TMPDIR", scratch.path());
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(process.stdout.take().unwrap()).lines(), process, _scratch: scratch }
    }

    fn wait_for(&mut self, word: &str) {
        assert!(self.output.any(|line| line.unwrap().ends_with(word)), "the worker ended before it said {word:?}");
    }

    fn go_on(&mut self) {
        writeln!(self.process.stdin.as_ref().unwrap()).unwrap();
    }

    fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// In a worker: says a word, and waits to be told to go on.
fn pause(word: &str) {
    println!("{word}");
    std::io::stdin().lines().next();
}

fn processes_open_a_new_store_at_once(db: &Db) {
    if let Some((location, name)) = as_worker() {
        pause("ready");
        let write = || Store::open(&location).unwrap().conversation("c").append(user(&name)).run().unwrap();
        std::thread::scope(|scope| (0..3).for_each(|_| drop(scope.spawn(write))));
        return println!("done");
    }
    let location = db.location.replace("store.db", "new/folder/store.db");
    let mut workers = [0; 6].map(|_| Worker::start("processes_open_a_new_store_at_once", &location, "worker"));
    workers.iter_mut().for_each(|worker| worker.wait_for("ready"));
    workers.iter_mut().for_each(Worker::go_on);
    workers.iter_mut().for_each(|worker| worker.wait_for("done"));
    assert_eq!(texts(&Store::open(location).unwrap().conversation("c")).len(), 18);
}

/// Answers one turn in three appends, so that a kill can land between them. Says whether there was one.
fn answer(store: &Store, name: &str, report: impl Fn()) -> bool {
    let Some(turn) = store.next_turn().worker(name).attempts(1000).run().unwrap() else { return false };
    let attempt = format!("attempt {}", turn.claim().token);
    for _ in 0..3 {
        let response = json!({"choices": [{"message": assistant(&attempt)}], "usage": {"prompt_tokens": 1}});
        turn.append_reply(response).run().unwrap();
        report();
    }
    turn.deliver(json!(contents(&turn.claim().inputs))).run().unwrap();
    turn.commit().run().unwrap();
    true
}

fn killed_workers_lose_and_double_nothing(db: &Db) {
    if let Some((location, name)) = as_worker() {
        let store = Store::open(location).unwrap();
        // It makes its own work, so that it is busy whenever the kill comes.
        for number in 0.. {
            let text = format!("{name} {number}");
            store.conversation((number % 4).to_string()).send(user(&text)).id(&text).run().unwrap();
            println!("sent {text}");
            answer(&store, &name, || if name == "waiting" { pause("step") } else { println!("step") });
        }
    }
    let store = Store::open(&db.location).unwrap();
    let named = |name: &str| Worker::start("killed_workers_lose_and_double_nothing", &db.location, name);
    // This kill is sure to land inside a turn. The others land wherever their workers have got to.
    named("waiting").wait_for("step");
    assert_eq!(store.end_leases("waiting").run().unwrap(), 1);

    let start = |number: usize| named(&format!("w{number}"));
    let (mut random, mut acknowledged) = (fastrand::Rng::with_seed(7), Vec::new());
    let mut workers = std::collections::VecDeque::from([start(0)]);
    for victim in 0..12 {
        workers.extend((victim < 11).then(|| start(victim + 1)));
        let mut worker = workers.pop_front().unwrap();
        let mut said: Vec<_> = worker.output.by_ref().take(random.usize(6..20)).collect();
        assert_eq!(worker.process.try_wait().unwrap(), None, "a worker ended by itself");
        worker.process.kill().unwrap();
        said.extend(worker.output.by_ref());
        acknowledged.extend(said.into_iter().filter_map(|line| Some(line.unwrap().split_once("sent ")?.1.to_owned())));
        store.end_leases(format!("w{victim}")).run().unwrap();
    }
    // A commit that was on its way to the server at the kill can land after `end_leases`, so let the leases run out.
    let later = Store::open_with(&db.location, in_an_hour()).unwrap();
    while answer(&later, "last", || ()) {}

    let (mut inputs, mut interrupted) = (Vec::new(), 0);
    for number in 0..4 {
        let (own, steps): (Vec<_>, Vec<_>) =
            texts(&store.conversation(number.to_string())).into_iter().partition(|text| text.starts_with('w'));
        let tokens: Vec<u64> = steps.iter().map(|text| text["attempt ".len()..].parse().unwrap()).collect();
        let billed = store.conversation(number.to_string()).usage().by(vec![]).run().unwrap();
        assert_eq!(billed[0].input_tokens, steps.len() as u64);
        assert!(tokens.is_sorted(), "attempts interleave: {tokens:?}");
        interrupted += tokens.chunk_by(|a, b| a == b).filter(|attempt| attempt.len() < 3).count();
        inputs.extend(own);
    }
    let outbox = store.outbox().limit(usize::MAX).run().unwrap().items;
    let mut answered: Vec<String> = outbox.iter().flat_map(|it| it.payload.decode::<Vec<String>>().unwrap()).collect();
    inputs.sort();
    answered.sort();
    assert!(inputs.is_sorted_by(|a, b| a < b) && acknowledged.iter().all(|text| inputs.binary_search(text).is_ok()));
    assert_eq!(answered, inputs);
    assert!(interrupted > 0, "no kill landed inside a turn");
}

fn kills_leave_versions_media_and_forks_whole(db: &Db) {
    if let Some((location, name)) = as_worker() {
        let chat = Store::open(location).unwrap().conversation("c");
        for number in 0.. {
            let id = format!("{name} {number}");
            chat.edit("last", with_png(number)).ids([id.as_str()]).run().unwrap();
            println!("edited {id}");
            chat.switch("last").run().unwrap();
            chat.update("last", with_png(number + 1)).run().unwrap();
            chat.fork().id(id).run().unwrap();
        }
    }
    let (store, mut acknowledged) = (Store::open(&db.location).unwrap(), Vec::new());
    let chat = store.conversation("c");
    // More than one transaction copies.
    chat.append(vec![user("hello"); 1100]).run().unwrap();
    chat.append(user("last")).ids(["last"]).run().unwrap();
    for (victim, delay) in [0, 20, 60, 150].into_iter().enumerate() {
        let mut worker =
            Worker::start("kills_leave_versions_media_and_forks_whole", &db.location, &format!("w{victim}"));
        worker.wait_for(&format!("edited w{victim} 0"));
        acknowledged.push(format!("w{victim} 0"));
        std::thread::sleep(std::time::Duration::from_millis(delay));
    }
    let versions: Vec<_> = chat.versions("last").run().unwrap().into_iter().map(|entry| entry.id).collect();
    assert!(acknowledged.iter().all(|id| versions.contains(id)), "{versions:?}");
    assert!(store.list().run().unwrap().items.iter().all(|info| info.message_count == 1101));
    assert_eq!(store.verify().run().unwrap().damage, []);
}

fn kills_leave_replies_ratings_and_erasures_whole(db: &Db) {
    if let Some((location, name)) = as_worker() {
        let store = Store::open(location).unwrap();
        for number in 0.. {
            for contact in ["stays", "leaves"] {
                let chat = store.conversation(format!("{contact} {name} {number}"));
                store.start().id(chat.id()).contact(contact).run().unwrap();
                chat.append(with_png(number)).run().unwrap();
                let reply = chat.reply().id("answer").run().unwrap();
                reply.write_chunks(vec![json!("To").into()]).run().unwrap();
                println!("streaming");
                let response = json!({"choices": [{"message": assistant("Today")}], "usage": {"prompt_tokens": 1}});
                reply.finish().response(response).run().unwrap();
                chat.annotate("answer", json!({"rating": 1})).run().unwrap();
                println!("rated {}", chat.id());
            }
            store.contact("leaves").erase().run().unwrap();
        }
    }
    let (store, mut rated) = (Store::open(&db.location).unwrap(), Vec::new());
    for (victim, lines) in [1, 2, 3, 4, 8].into_iter().enumerate() {
        let test = "kills_leave_replies_ratings_and_erasures_whole";
        let mut worker = Worker::start(test, &db.location, &format!("w{victim}"));
        worker.wait_for("streaming");
        let said = worker.output.by_ref().take(lines - 1).map(Result::unwrap);
        rated.extend(said.filter_map(|line| Some(format!("stays{}", line.split_once("rated stays")?.1))));
    }
    assert_eq!((rated.len(), store.verify().run().unwrap().damage), (5, vec![]));
    for id in rated {
        assert_eq!(store.conversation(id).entry("answer").run().unwrap().metadata, Some(json!({"rating": 1}).into()));
    }
    store.contact("leaves").erase().run().unwrap();
    for info in store.list().run().unwrap().items {
        let chat = store.conversation(&info.id);
        // One read, since a commit that was on its way to the server can still land.
        let answer = chat.entries().run().unwrap().into_iter().find(|entry| entry.id == "answer");
        assert!(answer.is_none_or(|answer| answer.partial == answer.usage.is_none()), "{}", info.id);
        assert!(info.id.starts_with("stays"), "{}", info.id);
    }
}

fn in_an_hour() -> Options {
    Options::default().clock(|| Time::from_millis(Time::now().millis() + 3_600_000))
}

fn a_frozen_worker_cannot_write_when_it_thaws(db: &Db) {
    if let Some((location, _)) = as_worker() {
        let turn = Store::open(location).unwrap().next_turn().run().unwrap().unwrap();
        turn.append(call("a")).run().unwrap();
        turn.deliver(json!("frozen")).run().unwrap();
        pause("in the tool");
        assert_eq!(code(turn.append(result("a", "frozen")).run()), ErrorCode::LeaseLost);
        assert_eq!(code(turn.commit().run()), ErrorCode::LeaseLost);
        return println!("refused");
    }
    Store::open(&db.location).unwrap().conversation("c").send(user("Hi")).run().unwrap();
    let mut worker = Worker::start("a_frozen_worker_cannot_write_when_it_thaws", &db.location, "frozen");
    worker.wait_for("in the tool");
    worker.signal("STOP");

    let store = Store::open_with(&db.location, in_an_hour()).unwrap();
    let turn = store.next_turn().run().unwrap().unwrap();
    worker.signal("CONT");
    worker.go_on();
    worker.wait_for("refused");
    turn.append(result("a", "resumed")).run().unwrap();
    turn.commit().run().unwrap();
    assert_eq!(texts(&turn), ["Hi", "", "resumed"]);
    assert!(store.outbox().run().unwrap().items.is_empty());
}
