//! Recall by meaning: when vectors are made and erased, and what a failing embedder leaves.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};
use turnstore::{Embedder, Error, ErrorCode, Json, Options, Pending, Profile, Recalled, Store};

use crate::loopback::{Reply, serve};
use crate::recall::{BROKEN, said, talk};
use crate::support::*;

on_each_database!(
    meaning_finds_what_words_do_not,
    each_message_is_embedded_once_and_never_by_a_write,
    another_model_mixes_no_vectors,
    a_vector_does_not_outlive_its_text,
);

const TOPICS: [[&str; 2]; 4] = [["blender", "appliance"], ["puppy", "pet"], ["Lisbon", "city"], ["violin", "music"]];
const PUPPY: &str = "I adopted a puppy";

type Hook = Arc<dyn Fn(&[String]) -> Option<Pending<Vec<Vec<f32>>>> + Send + Sync>;

/// Has a dimension for each topic and one for everything, turned by so many places.
#[derive(Clone, Default)]
struct Topics {
    turned: usize,
    seen: Arc<Mutex<Vec<String>>>,
    /// It may answer in the model's place.
    hook: Option<Hook>,
}

impl Embedder for Topics {
    fn embed(&self, texts: Vec<String>) -> Pending<Vec<Vec<f32>>> {
        self.seen.lock().unwrap().extend(texts.clone());
        let vector = |text: &String| {
            let mut vector: Vec<f32> = TOPICS.map(|words| f32::from(words.iter().any(|it| text.contains(it)))).into();
            vector.push(0.3);
            vector.rotate_left(self.turned);
            vector
        };
        let answer = self.hook.as_ref().and_then(|hook| hook(&texts));
        answer.unwrap_or_else(|| Box::pin(std::future::ready(Ok(texts.iter().map(vector).collect()))))
    }
}

impl Topics {
    fn times_seen(&self, text: &str) -> usize {
        self.seen.lock().unwrap().iter().filter(|seen| seen.contains(text)).count()
    }
}

fn filled(store: Store) -> Store {
    talk(&store, "a", "ada", vec![user(BROKEN)]);
    talk(&store, "b", "ada", vec![user(PUPPY)]);
    store
}

fn ask(store: &Store, text: &str) -> Recalled {
    store.contact("ada").recall(text).run().unwrap()
}

fn vector_count(store: &Store) -> u64 {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.db");
    store.copy(copy.to_str().unwrap()).run().unwrap();
    let count = |row: &rusqlite::Row<'_>| row.get::<_, u32>(0);
    rusqlite::Connection::open(copy).unwrap().query_row("SELECT count(*) FROM vectors", [], count).unwrap().into()
}

fn meaning_finds_what_words_do_not(db: &Db) {
    let store = filled(db.open_with(db.options().embedder(Topics::default())));
    talk(&store, "c", "bo", vec![user("Bo has a puppy too")]);
    let chat = talk(&store, "new", "ada", vec![user("Which pet is mine?")]);
    let found = chat.context(Profile::Anthropic).recall(200).run().unwrap().recalled.unwrap();
    assert_eq!((said(&found), found.by_meaning, &found.warning), (vec![PUPPY], true, &None));
    assert_eq!(said(&ask(&store, "What arrived?")), [BROKEN]);
    assert!(ask(&store, "Which music?").passages.is_empty());
}

fn each_message_is_embedded_once_and_never_by_a_write(db: &Db) {
    let model = Topics::default();
    db.open().conversation("early").append(user("The code is hunter2hunter2")).run().unwrap();
    let store = filled(db.open_with(db.options().embedder(model.clone()).secret("code", "hunter2hunter2")));
    let long = talk(&store, "long", "ada", (0..300).map(|at| user(&format!("Line {at}."))).collect());
    long.append(vec![call("1"), result("1", "An output")]).run().unwrap();
    assert_eq!(model.times_seen(""), 0);

    assert_eq!(store.index().run(), Ok(305));
    assert_eq!(store.index().run(), Ok(0));
    long.append(user("A violin")).run().unwrap();
    assert!(said(&ask(&store, "Which music, hunter2hunter2?")).contains(&"A violin"));
    let seen = [BROKEN, "Line 299.", "A violin", "The code is", "An output", "hunter2"].map(|it| model.times_seen(it));
    assert_eq!(seen, [1, 1, 1, 1, 0, 0]);
    store.contact("ada").index().rebuild(true).run().unwrap();
    assert_eq!(model.times_seen(BROKEN), 2);
}

fn another_model_mixes_no_vectors(db: &Db) {
    filled(db.open());
    for (turned, times) in [(0, 1), (0, 0), (1, 1), (0, 1)] {
        let model = Topics { turned, ..Topics::default() };
        assert_eq!(said(&ask(&db.open_with(db.options().embedder(model.clone())), "Which appliance?")), [BROKEN]);
        assert_eq!(model.times_seen(BROKEN), times);
    }
}

fn a_vector_does_not_outlive_its_text(db: &Db) {
    let store = filled(db.open_with(db.options().embedder(Topics::default())));
    let chat = store.conversation("a");
    store.index().run().unwrap();
    chat.update(&chat.entries().run().unwrap()[0].id, user("I moved to Lisbon")).run().unwrap();
    assert_eq!(vector_count(&store), 1);
    assert_eq!(said(&ask(&store, "Which city?")), ["I moved to Lisbon"]);
    chat.pop().run().unwrap();
    assert_eq!(vector_count(&store), 1);
    store.contact("ada").erase().run().unwrap();
    assert_eq!(vector_count(&store), 0);

    // The contact is erased while the model works.
    let other = filled(db.open());
    let erase: Hook = Arc::new(move |texts| {
        if texts.iter().any(|text| text == PUPPY) {
            other.contact("ada").erase().run().unwrap();
        }
        None
    });
    let store = db.open_with(db.options().embedder(Topics { hook: Some(erase), ..Topics::default() }));
    assert_eq!((ask(&store, "Which pet?").passages, vector_count(&store)), (vec![], 0));
}

fn with_hook(hook: Hook, patience: Duration) -> Store {
    let options = Options::default().embedder(Topics { hook: Some(hook), ..Topics::default() });
    filled(Store::open_with(":memory:", options.embedder_timeout(patience)).unwrap())
}

#[test]
fn a_failing_or_slow_embedder_leaves_the_words() {
    let faults = [
        (Err(Error::unavailable("no GPU")), "no GPU"),
        (Ok(vec![]), "0 vectors for 4 texts"),
        (Ok(vec![vec![]; 4]), "an empty vector"),
        (Ok(vec![vec![f32::NAN]; 4]), "not finite"),
        (Ok(vec![vec![1.0], vec![1.0], vec![1.0], vec![1.0, 2.0]]), "differ in length"),
    ];
    for (answer, cause) in faults {
        let store = with_hook(Arc::new(move |_| Some(Box::pin(std::future::ready(answer.clone())))), seconds(60));
        let found = ask(&store, "My blender?");
        assert_eq!((said(&found), found.by_meaning), (vec![BROKEN], false));
        assert!(found.warning.unwrap().contains(cause) && store.index().run().is_err(), "{cause}");
    }
    let silent = with_hook(Arc::new(|_| Some(Box::pin(std::future::pending()))), Duration::from_millis(1));
    let found = ask(&silent, "My blender?");
    assert_eq!(said(&found), [BROKEN]);
    assert_eq!(found.warning.unwrap(), "only words were matched: the embedder took more than 1ms");
}

#[test]
fn a_turn_keeps_what_it_recalled_if_the_embedder_then_fails() {
    let is_down = Arc::new(Mutex::new(false));
    let asked = is_down.clone();
    let hook: Hook = Arc::new(move |_| match *asked.lock().unwrap() {
        true => Some(Box::pin(async { Err(Error::unavailable("down")) })),
        false => None,
    });
    let chat = talk(&with_hook(hook, seconds(60)), "new", "ada", vec![user("Which pet is mine?")]);
    let recalled = || chat.context(Profile::Anthropic).recall(200).run().unwrap().recalled.unwrap();
    let first = recalled();
    *is_down.lock().unwrap() = true;
    chat.append(vec![call("1"), result("1", "ok")]).run().unwrap();
    assert_eq!((said(&first), &recalled()), (vec![PUPPY], &first));
}

#[test]
fn an_endpoint_that_refuses_gets_fewer_texts_and_then_shorter_ones() {
    let vectors = |count: usize| {
        let data: Vec<Value> = (0..count).rev().map(|index| json!({"index": index, "embedding": [1, index]})).collect();
        Reply::Http(200, "", json!({ "data": data }))
    };
    let refusal = || Reply::Http(413, "", json!({"error": "too much"}));
    let (url, requests) = serve(vec![vectors(3), refusal(), refusal(), vectors(1), vectors(1), refusal(), refusal()]);
    let endpoint = json!({"model": "small", "base_url": url, "api_key": "key", "settings": {"dimensions": 2}});
    let options = Json::from(json!({"embedder": {"openai": endpoint}})).decode().unwrap();
    let store = Store::open_with(":memory:", options).unwrap();
    talk(&store, "a", "ada", vec![user(&"é".repeat(5000)), user("Short")]);
    assert_eq!(store.index().run(), Ok(2));

    let sent: Vec<_> = requests.try_iter().collect();
    assert!(sent[0].head.starts_with("POST /v1/embeddings ") && sent[0].head.contains("Bearer key"));
    assert_eq!((&sent[0].body["model"], &sent[0].body["dimensions"]), (&json!("small"), &json!(2)));
    let lengths = |input: &Value| input.as_array().unwrap().iter().map(|text| text.as_str().unwrap().len()).collect();
    let lengths: Vec<Vec<usize>> = sent[1..].iter().map(|request| lengths(&request.body["input"])).collect();
    assert_eq!(lengths, [vec![2000, 5], vec![2000], vec![1000], vec![5]]);
    assert_eq!(code(store.index().run()), ErrorCode::Invalid);
}
