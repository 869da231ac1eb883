//! The budget: what goes first, what always stays, and how seldom the prefix changes.

use serde_json::{Value, json};
use turnstore_context::{
    ErrorCode, Format, Grep, History, Json, Note, Options, Pin, Profile, StoredOutput, build, safe_cut,
};

use crate::support::*;

fn within(budget: u64) -> Options {
    Options { budget: Some(budget), ..target(Profile::OpenaiChat, "gpt-4o") }
}

/// A user's message, a call, a result of about 200 tokens and an answer.
fn exchange(n: usize) -> [Value; 4] {
    let output = format!("The survey of plot {n} found clover, vetch and yarrow along the ditch.\n").repeat(12);
    let id = format!("c{n}");
    [
        user(format!("What grows on plot {n}?")),
        call(&id, "survey", "{}"),
        result(&id, output),
        assistant("Clover, mostly."),
    ]
}

fn stored(history: &History, reference: &str) -> StoredOutput {
    let reference: turnstore_context::Reference = reference.parse().unwrap();
    let entry = &history.entries[reference.seq as usize - 1];
    StoredOutput::find(&entry.payload, entry.format, reference).unwrap()
}

#[test]
fn text_is_counted_exactly_for_openai_and_generously_for_others() {
    // 3 to start the reply, 4 for each message, and 3 and 7 for the texts.
    let history = chat([system("Be brief."), user("What is the capital of France?")]);
    let exact = request(&history, &within(1_000));
    assert_eq!((exact.tokens, exact.estimated, exact.breakdown.system, exact.breakdown.user), (21, false, 7, 11));
    let claude = |model| request(&history, &target(Profile::Anthropic, model));
    assert!(
        claude("").estimated
            && claude("").tokens > claude("claude-haiku-4-5").tokens
            && claude("claude-haiku-4-5").tokens > 21
    );

    let screenshot = chat([user(json!([image(&png(1024, 1024))]))]);
    let media = |profile, model| request(&screenshot, &target(profile, model)).breakdown.media;
    assert_eq!(media(Profile::OpenaiChat, "gpt-4o"), 85 + 4 * 170);
    assert_eq!(media(Profile::Anthropic, "claude-haiku-4-5"), 37 * 37 + 3);
    assert_eq!(media(Profile::Gemini, "gemini-2.5-pro"), 4 * 258);
}

#[test]
fn what_fits_is_sent_whole_and_the_rest_goes_in_order() {
    let mut messages: Vec<Value> = (0..8).flat_map(exchange).collect();
    messages[30]["content"] = messages[2]["content"].clone();
    let history = chat(messages.clone());
    let whole = request(&history, &target(Profile::OpenaiChat, "gpt-4o")).tokens;

    assert_eq!(sent(&request(&history, &within(whole))), messages);
    let deduped = request(&history, &within(whole - 1));
    assert_eq!(rules(&deduped), ["repeated_output"]);
    assert_eq!(sent(&deduped)[30]["content"], "[same output as survey({}) gave above; ref=m31]");
    assert_eq!(rules(&request(&history, &within(whole * 2 / 3))), ["old_output"]);
    assert_eq!(rules(&request(&history, &within(whole / 4))), ["budget", "old_output"]);
    assert!(!request(&history, &within(whole * 2)).compaction_due && request(&history, &within(whole)).compaction_due);
}

#[test]
fn a_short_repeat_is_not_made_longer() {
    let messages = [user("Go"), call("a", "f", "{}"), result("a", "ok"), call("b", "f", "{}"), result("b", "ok")];
    assert_eq!(sent(&request(&chat(messages.clone()), &Options { dedupe: true, ..within(1_000) })), messages);
}

#[test]
fn the_prefix_seldom_changes_while_the_budget_stays_well_filled() {
    for options in [
        within(6_000),
        Options { budget: Some(6_000), cache: Some(false), ..target(Profile::Anthropic, "claude-sonnet-5") },
    ] {
        let (mut history, mut previous) = (chat((0..70).flat_map(exchange)), Vec::new());
        let (mut changes, mut tokens) = (0, 0);
        for n in 70..130 {
            // A note whose size wobbles must not move the cuts.
            history.notes = vec![Note {
                id: 1,
                origin: None,
                content: json!("Mind the gate. ".repeat(1 + n % 5)).into(),
                spent_after: None,
            }];
            exchange(n).into_iter().for_each(|message| _ = push(&mut history, Format::OpenaiChat, message));
            let context = request(&history, &options);
            let mut now = sent(&context);
            now.pop();
            changes += usize::from(!now.starts_with(&previous));
            assert!(context.tokens <= 6_000);
            (previous, tokens) = (now, tokens + context.tokens);
        }
        assert!(changes <= 14 && tokens / 60 > 3_600, "{}: {changes} changes, {} tokens", options.profile, tokens / 60);
    }
}

#[test]
fn cache_markers_go_after_the_pins_and_the_history_and_not_on_notes() {
    let mut history = chat([system("Be brief."), user("One"), assistant("Two"), user("Three")]);
    history.notes.push(Note { id: 1, origin: None, content: json!("Now.").into(), spent_after: None });
    let body = body(&request(&history, &Options { cache: Some(true), ..target(Profile::Anthropic, "") }));
    let is_marked = |content: &Value| content[0]["cache_control"].is_object();
    let marked: Vec<bool> =
        body["messages"].as_array().unwrap().iter().map(|message| is_marked(&message["content"])).collect();
    assert!(is_marked(&body["system"]) && marked == [true, false, true, false]);
}

#[test]
fn an_oversized_last_result_loses_its_middle_even_if_it_is_one_line() {
    let line = format!("START {} END", "é😀 tide ".repeat(40_000));
    let history = chat(
        [
            (0..30).flat_map(exchange).collect(),
            vec![user("Dump it."), call("d", "dump", "{}"), result("d", line.clone())],
        ]
        .concat(),
    );
    let context = request(&history, &within(4_000));
    let last = sent(&context).pop().unwrap()["content"].take();
    let last = last.as_str().unwrap();
    assert!(
        last.starts_with("START é") && last.ends_with("tide  END") && last.contains("bytes left out here; ref=m123]")
    );
    assert!(context.tokens <= 4_000 && rules(&context).contains(&"oversized_output") && holds(&context, "plot 29?"));

    let (mut read, mut offset) = (String::new(), Some(0));
    while let Some(page) = offset.map(|offset| stored(&history, "m123").read(offset, None)) {
        read.extend(page.text.lines().filter(|line| !line.starts_with('[')).map(|line| &line[7..]));
        offset = page.next_offset;
    }
    assert!(read == line, "every byte can be read back");
}

#[test]
fn what_must_stay_and_cannot_fit_is_an_error_that_says_so() {
    let mut history = chat([user("Hi"), assistant("Hello"), user(" tide".repeat(500))]);
    let error = build(&history, &within(400)).unwrap_err();
    assert!(error.code() == ErrorCode::OverBudget && error.message().contains("needs 507 tokens"), "{error}");
    history.pins.push(Pin {
        name: "system".into(),
        content: json!(" tide".repeat(2_000)).into(),
        order: 0,
        tail: false,
    });
    assert!(build(&history, &within(2_500)).unwrap_err().message().contains("2007 tokens of system prompt"));
    assert_eq!(sent(&request(&history, &within(2_511))).len(), 2);
}

#[test]
fn old_images_can_be_read_back_and_results_with_one_id_stay_apart() {
    let remote = json!({"type": "image_url", "image_url": {"url": "https://example.org/base64.png"}});
    let history = chat([
        user(json!([text("See"), image(PNG)])),
        call("a", "f", "{}"),
        result("a", json!([text("first"), image(PNG)])),
        call("a", "f", "{}"),
        result("a", "second"),
        user(json!([remote])),
    ]);
    let context = request(&history, &Options { last_images: Some(1), ..within(9_000) });
    assert_eq!(sent(&context)[0], user("See\n\n[old image left out; ref=m1.1]"));
    assert_eq!(sent(&context)[2], result("a", "first\n\n[old image left out; ref=m3]"));
    assert_eq!(sent(&context)[5], user(json!([remote])));

    let address = image(PNG)["image_url"]["url"].as_str().unwrap().to_owned();
    assert!(["m1.1", "m3"].iter().all(|name| stored(&history, name).read(0, None).media == [address.clone()]));
    assert_eq!(stored(&history, "ref=m5").read(0, None).text, "    1  second\n");
}

#[test]
fn grep_shows_lines_around_matches_once() {
    let history = chat([result("a", "one\r\ntwo.\r\nthree\r\nfour\r\nfive\r\nsix.\r\nseven.")]);
    let grep = |pattern: &str, regex, limit| {
        stored(&history, "m1").grep(&Grep { pattern: pattern.into(), regex, before: 1, after: 0, limit }).unwrap()
    };
    assert_eq!(grep(".", false, None).text, "    1  one\n    2  two.\n--\n    5  five\n    6  six.\n    7  seven.\n");
    assert_eq!(grep("e$", true, Some(1)).text, "    1  one\n[3 lines match, and 1 are shown]\n");
    assert_eq!(grep("x*", true, Some(0)).matches, 7);
}

#[test]
fn a_summary_never_ends_inside_an_exchange() {
    let cut = |messages: &[Value], keep| {
        let entries: Vec<_> =
            (1..).zip(messages).map(|(seq, message)| (seq, Format::OpenaiChat, Json::from(message))).collect();
        safe_cut(&entries, keep)
    };
    let messages = [vec![system("S")], (0..3).flat_map(exchange).collect()].concat();
    assert_eq!(
        [0, 1, 2, 4, 5, 11, 12].map(|keep| cut(&messages, keep)),
        [Some(13), Some(12), Some(9), Some(9), Some(5), Some(2), None]
    );
    assert_eq!(cut(&messages[..11], 0), Some(10), "a call that may still be answered stays");
}
