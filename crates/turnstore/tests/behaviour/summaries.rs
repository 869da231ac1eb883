//! Summarizers, and the two summaries that a conclusion stores.

use std::sync::{Arc, Mutex};

use serde_json::json;
use turnstore::dynamic::{self, Dispatch, Effect, Outcome, Receiver};
use turnstore::{
    Error, ErrorCode, ExtractiveSummarizer, Format, Pending, PrivateSummary, Result, Status, Store, Summarizer,
    SummaryDraft, SummaryRequest,
};

use crate::support::*;

on_each_database![
    the_summarizer_gets_the_whole_conversation_in_parts,
    a_failed_summary_is_on_record_and_the_conversation_concludes,
    a_message_that_is_appended_meanwhile_is_summarized_too,
    a_conversation_that_goes_on_meanwhile_stays_active,
    a_message_that_is_removed_meanwhile_is_in_no_summary,
    a_slow_summary_does_not_replace_one_that_covers_more,
    no_summary_is_paid_for_in_vain,
    the_private_summary_reads_back_whole_and_nowhere_else,
    a_removal_drops_the_summaries_that_cover_it,
    summaries_are_redacted,
    the_extractive_summary_counts_and_quotes_the_whole_conversation,
];

/// A summarizer with small parts, which keeps its requests and answers each with a function of it and of its number.
struct Scripted<F> {
    answer: F,
    requests: Requests,
}

pub type Requests = Arc<Mutex<Vec<SummaryRequest>>>;

impl<F: Fn(&SummaryRequest, usize) -> Result<SummaryDraft> + Send + Sync + 'static> Summarizer for Scripted<F> {
    fn summarize(&self, request: SummaryRequest) -> Pending<SummaryDraft> {
        self.requests.lock().unwrap().push(request.clone());
        let number = self.requests.lock().unwrap().len();
        Box::pin(std::future::ready((self.answer)(&request, number)))
    }

    fn part_bytes(&self) -> usize {
        1000
    }
}

pub fn scripted(
    db: &Db,
    answer: impl Fn(&SummaryRequest, usize) -> Result<SummaryDraft> + Send + Sync + 'static,
) -> (Store, Requests) {
    let requests = Requests::default();
    (db.open_with(db.options().summarizer(Scripted { answer, requests: requests.clone() })), requests)
}

/// A summary that is all the text so far.
pub fn joined(request: &SummaryRequest) -> Result<SummaryDraft> {
    let earlier = request.previous.iter().map(|draft| draft.text.as_str());
    Ok(SummaryDraft::new(
        earlier.chain(request.messages.iter().map(|message| message.text.as_str())).collect::<String>(),
    ))
}

fn the_summarizer_gets_the_whole_conversation_in_parts(db: &Db) {
    let (store, requests) = scripted(db, |request, _| joined(request));
    let chat = store.conversation("c");
    let mut said: Vec<_> = (0..200).map(|number| format!("<{number}>")).collect();
    said[70] = "é".repeat(2000);
    chat.append(said.iter().map(|text| user(text)).collect::<Vec<_>>()).run().unwrap();
    chat.append(user("The browser's state")).transient("state").run().unwrap();
    chat.append(json!({"for": "no model"})).format(Format::Opaque).text("Internal").run().unwrap();

    let ending = chat.conclude().owner(json!({"goals": ["sell"]})).run().unwrap();
    assert_eq!(ending.summary.unwrap().text, said.concat());
    let requests = requests.lock().unwrap();
    for (at, request) in requests.iter().enumerate() {
        assert!(request.messages.iter().map(|message| message.text.len()).sum::<usize>() <= 1000);
        assert_eq!(
            (request.is_last, &request.owner),
            (at + 1 == requests.len(), &Some(json!({"goals": ["sell"]}).into()))
        );
    }
    assert_eq!(requests.last().unwrap().message_count, 200);
}

fn a_failed_summary_is_on_record_and_the_conversation_concludes(db: &Db) {
    let (store, _) = scripted(db, |request, number| match number {
        1 | 4 => Err(Error::new(ErrorCode::Unavailable, "the model is down")),
        2 => panic!("a bug in the summarizer"),
        3 => Ok(SummaryDraft::new(" ")),
        _ => joined(request),
    });
    for cause in ["the model is down", "it panicked", "its summary is empty"] {
        let chat = store.conversation(cause);
        chat.append(user("Hi")).run().unwrap();
        let ending = chat.conclude().run().unwrap();
        let (brief, error) = (chat.brief().run().unwrap(), Some(format!("the summarizer failed: {cause}")));
        assert_eq!((ending.summary, &ending.summary_error), (None, &error));
        assert_eq!((brief.conversation.status, brief.summary_error), (Status::Concluded, error));
        assert_eq!(chat.events().last(1).run().unwrap().items[0].kind, "summary.failed");
    }

    let chat = store.conversation("it panicked");
    assert_eq!(code(chat.summarize().run()), ErrorCode::Unavailable);
    assert_eq!(chat.brief().run().unwrap().summary_error.unwrap(), "the summarizer failed: the model is down");
    assert_eq!(chat.summarize().run().unwrap().unwrap().text, "Hi");
    assert_eq!(chat.brief().run().unwrap().summary_error, None);
}

fn a_message_that_is_appended_meanwhile_is_summarized_too(db: &Db) {
    let writer = db.open().conversation("c");
    let (store, requests) = scripted(db, move |request, number| {
        if number == 3 {
            writer.append(user("late")).run()?;
        }
        joined(request)
    });
    let (chat, said) = (store.conversation("c"), ["a", "b", "c"].map(|letter| letter.repeat(700)));
    chat.append(said.iter().map(|text| user(text)).collect::<Vec<_>>()).run().unwrap();

    let summary = chat.conclude().run().unwrap().summary.unwrap();
    assert_eq!((summary.text, summary.through_seq), (said.concat() + "late", 4));
    assert_eq!(requests.lock().unwrap().len(), 4, "only the last part is summarized again");
}

fn a_conversation_that_goes_on_meanwhile_stays_active(db: &Db) {
    let other = db.open();
    let (store, _) = scripted(db, move |request, _| {
        let chat = other.conversation(&request.conversation_id);
        match chat.id() {
            "sent to" => drop(chat.send(user("Wait")).run()?),
            _ => drop(chat.append(user("More")).run()?),
        }
        joined(request)
    });
    for id in ["sent to", "appended to"] {
        store.conversation(id).append(user("Hi")).run().unwrap();
        assert_eq!(code(store.conversation(id).conclude().run()), ErrorCode::Conflict);
    }
    db.advance(seconds(60));
    assert_eq!(store.sweep().idle(seconds(60)).run().unwrap(), []);
    assert_eq!(store.list().status(Status::Active).run().unwrap().items.len(), 2);
    assert_eq!(store.conversation("appended to").summary().run().unwrap(), None);
}

fn a_message_that_is_removed_meanwhile_is_in_no_summary(db: &Db) {
    let other = db.open();
    let (store, _) = scripted(db, move |request, _| {
        if request.is_last && request.previous.as_ref().is_some_and(|draft| draft.text.starts_with('x')) {
            other.conversation(&request.conversation_id).remove("first").run()?;
        }
        joined(request)
    });
    let [concluded, summarized] = ["concluded", "summarized"].map(|id| store.conversation(id));
    for chat in [&concluded, &summarized] {
        chat.append(vec![user(&"x".repeat(950)), user("kept")]).ids(["first", "second"]).run().unwrap();
    }
    assert_eq!(concluded.conclude().run().unwrap().summary.unwrap().text, "kept");
    assert_eq!(code(summarized.summarize().run()), ErrorCode::Conflict);
    assert_eq!(summarized.summary().run().unwrap(), None);
}

fn a_slow_summary_does_not_replace_one_that_covers_more(db: &Db) {
    let other = db.open().conversation("c");
    let (store, _) = scripted(db, move |request, _| {
        other.append(user("Make it Monday")).run()?;
        other.conclude().summary("Monday.").run()?;
        joined(request)
    });
    let chat = store.conversation("c");
    chat.append(user("Friday?")).run().unwrap();

    assert_eq!(chat.summarize().run().unwrap().unwrap().text, "Monday.");
    assert_eq!(chat.summary().run().unwrap().unwrap().through_seq, 2);
}

fn no_summary_is_paid_for_in_vain(db: &Db) {
    let (store, requests) = scripted(db, |request, _| joined(request));
    let chat = store.conversation("c");
    let turn = chat.turn().input(user("Hi")).run().unwrap();
    assert_eq!(code(chat.conclude().run()), ErrorCode::Busy);
    turn.commit().run().unwrap();
    assert_eq!(code(chat.conclude().expect(99).run()), ErrorCode::Conflict);

    let ending = chat.conclude().key("once").run().unwrap();
    assert_eq!(chat.conclude().key("once").run().unwrap(), ending);
    assert_eq!(code(chat.conclude().run()), ErrorCode::Ended);
    chat.reopen().run().unwrap();
    assert_eq!(chat.conclude().summarize(false).run().unwrap().summary, None);
    store.start().id("empty").run().unwrap();
    assert_eq!(store.conversation("empty").conclude().run().unwrap().summary, None);
    assert_eq!(requests.lock().unwrap().len(), 1);
    assert_eq!(code(db.open().conversation("c").summarize().run()), ErrorCode::Invalid);
}

fn private() -> PrivateSummary {
    let fields = json!({
        "text": "SECRET", "relevance": "SECRET", "goals": ["SECRET", "sell"], "owner_action_items": ["SECRET call"],
        "contact_action_items": ["SECRET quote"], "joint_action_items": ["SECRET meet"], "opportunity": {"SECRET": 0.8},
        "follow_up": "SECRET", "notes": "SECRET",
    });
    serde_json::from_value(fields).unwrap()
}

fn the_private_summary_reads_back_whole_and_nowhere_else(db: &Db) {
    let (store, _) = scripted(db, |_, _| {
        let mut draft = SummaryDraft::new("They spoke.");
        draft.private = Some(private());
        Ok(draft)
    });
    let chat = store.conversation("c");
    chat.append(user("Hi")).run().unwrap();
    let mut shown = format!("{:?}", chat.conclude().owner(json!("SECRET")).run().unwrap());
    shown += &format!("{:?}", chat.summarize().run().unwrap());
    assert_eq!(chat.private_summary().run().unwrap(), Some(private()));

    // Every read that needs no argument, and those that are added later too.
    for read in
        dynamic::catalog().iter().filter(|entry| entry.effect == Effect::Read && entry.name != "private_summary")
    {
        let handle: &dyn Dispatch = if read.receivers.contains(&Receiver::Conversation) { &chat } else { &store };
        if let Ok(Outcome::Json(json)) = pollster::block_on(handle.call(read.name, json!({}).into())) {
            shown += json.as_str();
        }
    }
    assert!(
        shown.contains("summary.completed") && shown.contains("last_messages") && !shown.contains("SECRET"),
        "{shown}"
    );
    assert_eq!(store.conversation(chat.fork().run().unwrap().id).private_summary().run().unwrap(), None);

    let misnamed = json!({"private_summary": {"actionItems": ["Call"]}});
    let refusal = pollster::block_on(chat.call("set_summary", misnamed.into())).err().unwrap();
    assert!(refusal.message().contains("actionItems"), "{refusal}");
}

fn a_removal_drops_the_summaries_that_cover_it(db: &Db) {
    let chat = db.open().conversation("c");
    let stored = || (chat.summary().run().unwrap().is_some(), chat.private_summary().run().unwrap().is_some());
    chat.append(user("Hi")).run().unwrap();
    chat.append(user("State")).transient("state").run().unwrap();
    chat.set_summary().summary("A greeting.").private_summary(private()).run().unwrap();

    chat.append(user("Newer state")).transient("state").run().unwrap();
    chat.append(user("Later")).run().unwrap();
    chat.truncate(1).run().unwrap();
    assert_eq!(stored(), (true, true));
    chat.pop().run().unwrap();
    assert_eq!(stored(), (false, false));
}

fn summaries_are_redacted(db: &Db) {
    let chat = db.open_with(db.options().secret("WORD", "SECRET")).conversation("c");
    chat.append(vec![user("Hi"), assistant("Hello")]).run().unwrap();
    let mut private = private();
    private.opportunity = None;
    chat.compact().summary("A SECRET.").keep(1).run().unwrap();
    chat.conclude().summary("A SECRET.").private_summary(private).run().unwrap();
    let stored = format!("{:?}", (chat.summary().run(), chat.private_summary().run(), chat.compaction().run()));
    assert!(stored.contains("WORD") && !stored.contains("SECRET"), "{stored}");
}

fn the_extractive_summary_counts_and_quotes_the_whole_conversation(db: &Db) {
    let chat = db.open_with(db.options().summarizer(ExtractiveSummarizer::new())).conversation("c");
    let chatter = || (0..200).map(|_| assistant(&"Ok. ".repeat(150)));
    let point = user("Sure. The delivery address changes to 12 Harbour Street on 3 March. Thanks!");
    let messages =
        [user("Where is\nmy order?")].into_iter().chain([point]).chain(chatter()).chain([assistant("再见。")]);
    chat.append(messages.collect::<Vec<_>>()).run().unwrap();

    let lines = [
        "203 messages.",
        "Started: user: Where is my order?",
        "- user: The delivery address changes to 12 Harbour Street on 3 March.",
        "Ended: assistant: 再见。",
    ];
    assert_eq!(chat.conclude().run().unwrap().summary.unwrap().text, lines.join("\n"));
}
