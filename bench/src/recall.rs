//! What a request with recall costs beside a search, and whether other people's messages slow it down.

use serde_json::{Value, json};
use turnstore::{Profile, Store};

use crate::measure::{Pair, Report, Result, Scratch, Target, in_parallel};

const CONVERSATIONS: usize = 100;
const MESSAGES: usize = 100;
const OTHER_CONTACTS: usize = 99;
const QUESTIONS: usize = 50;
const VOCABULARY: f64 = 20_000.0;
const THREADS: usize = 8;

pub fn run(target: &Target, report: &mut Report) -> Result<()> {
    let alone = fill(target.scratch()?, 0)?;
    let time = Pair::time(|| recall(&alone), || search(&alone))?;
    report.at_most("a context with recall over a search, 10,000 messages", time.ratio(), 3.0, &time.each(QUESTIONS));
    let crowded = fill(target.scratch()?, OTHER_CONTACTS)?;
    let time = Pair::time(|| recall(&crowded), || recall(&alone))?;
    report.at_most("the same among a million messages over alone", time.ratio(), 1.3, &time.each(QUESTIONS));
    Ok(())
}

/// The word of a rank, in letters alone.
fn word(rank: usize) -> String {
    rank.to_string().bytes().flat_map(|digit| [char::from(b"bdfgklmnpr"[usize::from(digit - b'0')]), 'o']).collect()
}

/// 25 words, as often as Zipf's law has them.
fn message(random: &mut fastrand::Rng, at: usize) -> Value {
    let words: Vec<String> = (0..25).map(|_| word(VOCABULARY.powf(random.f64()) as usize)).collect();
    json!({"role": if at.is_multiple_of(2) { "user" } else { "assistant" }, "content": format!("It is the {}.", words.join(" "))})
}

/// Two words that some dozens of messages have together.
fn topic(number: usize) -> String {
    format!("{} {}", word(10 + number % 10), word(30 + number))
}

fn fill(store: Scratch, other_contacts: usize) -> Result<Scratch> {
    let make = |number: usize| {
        let (chat, mut random) =
            (store.conversation(format!("chat {number}")), fastrand::Rng::with_seed(number as u64));
        let messages: Vec<Value> = (0..MESSAGES).map(|at| message(&mut random, at)).collect();
        let contact = format!("contact {}", number / CONVERSATIONS);
        chat.batch(vec![chat.append(messages).step(), chat.set_contact(contact).step()]).run().map(drop)
    };
    let count = CONVERSATIONS * (1 + other_contacts);
    in_parallel(THREADS, |thread| Ok((thread..count).step_by(THREADS).try_for_each(make)?))?;
    let chat = store.conversation("asking");
    for number in 0..QUESTIONS {
        chat.append(json!({"role": "user", "content": format!("What about the {}?", topic(number))})).run()?;
        chat.append(json!({"role": "assistant", "content": "Let me see."})).run()?;
    }
    chat.set_contact("contact 0").run()?;
    store.index().run()?;
    Ok(store)
}

fn recall(store: &Store) -> Result<()> {
    (0..QUESTIONS as u64).try_for_each(|number| {
        let request = store.conversation("asking").context(Profile::OpenaiChat).model("gpt-4o").until(2 * number + 1);
        match request.budget(8000).recall(2000).run()?.breakdown.recall {
            1800.. => Ok(()),
            tokens => Err(format!("only {tokens} tokens were recalled").into()),
        }
    })
}

fn search(store: &Store) -> Result<()> {
    (0..QUESTIONS).try_for_each(|number| match store.contact("contact 0").search(topic(number)).run()?.items.len() {
        0 => Err("a search found nothing".into()),
        _ => Ok(()),
    })
}
