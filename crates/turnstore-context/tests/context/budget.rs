//! The budget is kept, and it is used: for any history, profile and options.

use proptest::prelude::*;
use serde_json::{Value, json};
use turnstore_context::{Context, Format, History, LeftOut, Options, Profile, StoredOutput, build};

use crate::generate::{add_extras, conversation, options, render};
use crate::properties::seeded;
use crate::support::*;

fn is_cut(context: &Context) -> bool {
    let is_by_budget = |left: &LeftOut| ["budget", "old_output", "old_part", "oversized_output"].contains(&&*left.rule);
    context.left_out.iter().any(is_by_budget)
}

/// Several conversations in a row, with stored sizes that later edits have made wrong by this factor.
fn long_history() -> impl Strategy<Value = (History, Vec<Vec<String>>)> {
    (prop::collection::vec(conversation(), 1..6), prop::sample::select(&[1, 10, 10, 300][..])).prop_map(
        |(all, tenths)| {
            let (mut history, marks) = render(&all.concat());
            history.entries.iter_mut().for_each(|entry| entry.raw_end = entry.raw_end * tenths / 10);
            (history, marks)
        },
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_fits_is_sent_whole((mut history, _) in long_history(), options in options(), extras: u8, spare in 0..2_u64) {
        prop_assume!(!history.entries.is_empty());
        add_extras(&mut history, extras);
        // A budget turns cache markers on.
        let options = Options { budget: None, cache: Some(options.cache == Some(true)), ..options };
        let whole = request(&history, &options);
        let within = request(&history, &Options { budget: Some(whole.tokens * (1 + spare)), ..options });
        prop_assert_eq!((within.request, within.left_out), (whole.request, whole.left_out));
    }

    #[test]
    fn left_out_names_exactly_the_messages_that_are_not_sent((mut history, _) in long_history(), options in options(), extras: u8) {
        add_extras(&mut history, extras);
        let Ok(context) = build(&history, &options) else { return Ok(()) };
        let mark = regex::Regex::new("mark[0-9]+x[0-9]+z").unwrap();
        for entry in &history.entries {
            let concerns = |left: &&LeftOut| match &left.seqs {
                Some(seqs) => seqs.contains(&entry.seq),
                None => (left.seq..=left.last_seq).contains(&Some(entry.seq)),
            };
            let records: Vec<&LeftOut> = context.left_out.iter().filter(concerns).collect();
            for found in mark.find_iter(entry.payload.as_str()) {
                match holds(&context, found.as_str()) {
                    true => prop_assert!(!records.iter().any(|left| left.whole), "{} is sent: {records:?}", entry.seq),
                    false => prop_assert!(!records.is_empty(), "{} is missing: {:?}", entry.seq, context.left_out),
                }
            }
        }
    }
}

proptest! {
    // These histories are long, so there are fewer of them.
    #![proptest_config(ProptestConfig { cases: seeded().cases / 6, max_shrink_iters: 0, ..seeded() })]

    #[test]
    fn what_does_not_fit_fills_half_of_the_budget(said in prop::collection::vec(conversation(), 20..40), options in options(), percent in 45..100_u64) {
        let (history, _) = render(&said.concat());
        let whole = request(&history, &Options { budget: None, dedupe: true, ..options.clone() }).tokens;
        // The generator's messages have up to 1,200 words, so in this budget none of them stands in the way.
        let budget = (whole * percent / 100).max(6_000);
        let context = request(&history, &Options { budget: Some(budget), ..options });
        prop_assert!(context.tokens <= budget);
        prop_assert!(!is_cut(&context) || context.tokens >= budget / 2, "{} of {budget}", context.tokens);
    }
}

fn small_talk(numbers: std::ops::Range<usize>) -> Vec<Value> {
    numbers.flat_map(|n| [user(format!("Is plot {n} dry?")), assistant(format!("Plot {n} is dry."))]).collect()
}

fn claude(budget: u64) -> Options {
    Options { budget: Some(budget), ..target(Profile::Anthropic, "claude-opus-5-5") }
}

#[test]
fn a_large_old_part_of_any_kind_becomes_a_placeholder_and_earlier_messages_stay() {
    use base64::Engine;
    let long = format!("START {}END", "tide and time ".repeat(5_000));
    let pages = base64::engine::general_purpose::STANDARD.encode(format!("%PDF-1.4 {}", "<</Type /Page>>".repeat(30)));
    let file = |source: Value| user(json!([{"type": "document", "title": "Manual", "source": source}]));
    let fetched = json!({"type": "web_fetch_tool_result", "tool_use_id": "srvtoolu_1", "content": {"text": long}});
    for (large, reference) in [
        (vec![file(json!({"type": "base64", "media_type": "application/pdf", "data": pages}))], "m3"),
        (vec![file(json!({"type": "text", "media_type": "text/plain", "data": long}))], "m3"),
        (vec![user(long.clone())], "m3"),
        (
            vec![
                user("Fetch it."),
                assistant(
                    json!([{"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_fetch", "input": {}}, fetched]),
                ),
            ],
            "m4.1",
        ),
        (
            vec![
                user("Save it."),
                assistant(json!([{"type": "tool_use", "id": "a", "name": "write", "input": {"text": long}}])),
                user(json!([{"type": "tool_result", "tool_use_id": "a", "content": "ok"}])),
            ],
            "m4",
        ),
    ] {
        let history =
            history(Format::Anthropic, [small_talk(0..1), large, small_talk(1..5), vec![user("So?")]].concat());
        let context = request(&history, &claude(8_000));
        assert_eq!(rules(&context), ["old_part"]);
        assert!(holds(&context, "Is plot 0 dry?") && holds(&context, &format!("left out; ref={reference}]")));

        let reference: turnstore_context::Reference = reference.parse().unwrap();
        let payload = &history.entries[reference.seq as usize - 1].payload;
        let page = StoredOutput::find(payload, Format::Anthropic, reference).unwrap().read(0, None);
        assert!(page.text.contains("START tide") || page.media[0].ends_with(&pages));
    }
}

#[test]
fn a_providers_summary_and_standing_instructions_outlast_the_messages_around_them() {
    let change = |kind, name| json!({"role": "system", "content": [{"type": kind, "tool": {"type": "tool_reference", "name": name}}]});
    let summary = |text| {
        assistant(
            json!([{"type": "compaction", "content": text, "signature": "c2ln"}, {"type": "text", "text": "Aside."}]),
        )
    };
    let head =
        vec![summary("Old."), user("A"), summary("New."), user("B"), change("tool_removal", "refund"), assistant("C")];
    let context =
        request(&history(Format::Anthropic, [head, small_talk(0..200), vec![user("So?")]].concat()), &claude(1_000));
    let messages = sent(&context);
    assert!(
        holds(&context, r#""type":"compaction","content":"New.""#)
            && !holds(&context, "Old.")
            && !holds(&context, "Aside.")
    );
    assert!(
        messages.iter().any(|message| message["role"] == "system" && message["content"][0]["type"] == "tool_removal")
    );

    let update = |setting: Value| json!({"type": "configuration_update", "reasoning": setting});
    let sealed = json!({"type": "compaction", "id": "cmp_1", "encrypted_content": "c2VhbA=="});
    let head = vec![user("A"), sealed, update(json!({"effort": "low"})), update(json!({"effort": "high"}))];
    let history = history(Format::OpenaiResponses, [head, small_talk(0..200), vec![user("So?")]].concat());
    let context = request(&history, &Options { budget: Some(1_000), ..target(Profile::OpenaiResponses, "gpt-5.5") });
    assert!(sent(&context)[0]["encrypted_content"] == "c2VhbA==" && holds(&context, "high") && !holds(&context, "low"));
    let gaps: Vec<_> = context.left_out.iter().map(|left| (left.seq, left.whole)).collect();
    assert_eq!(gaps, [(Some(1), true), (Some(3), true), (Some(5), true)]);
}

/// How often a request does not begin with the one before, and the fewest tokens in a request that was cut.
fn replay(format: Format, options: &Options, exchange: impl Fn(usize) -> Vec<Value>) -> (usize, u64) {
    let (mut history, mut previous, mut changes, mut fewest) = (History::default(), Vec::new(), 0, u64::MAX);
    for n in 0..120 {
        exchange(n).into_iter().for_each(|message| _ = push(&mut history, format, message));
        let context = request(&history, options);
        changes += usize::from(!sent(&context).starts_with(&previous));
        fewest = if is_cut(&context) { fewest.min(context.tokens) } else { fewest };
        previous = sent(&context);
    }
    (changes, fewest)
}

#[test]
fn the_prefix_is_as_stable_when_most_of_what_is_stored_is_never_sent() {
    let options = Options { budget: Some(3_000), ..target(Profile::OpenaiChat, "gpt-4o") };
    let (changes, fewest) = replay(Format::Anthropic, &options, |n| {
        let thinking = json!({"type": "thinking", "thinking": "Hm. ".repeat(1_000), "signature": "c2ln"});
        vec![user(format!("Plot {n}?")), assistant(json!([thinking, text(&" dry".repeat(80))]))]
    });
    // 120 exchanges of 90 tokens pass the budget by eight of its thirds.
    assert!(changes <= 16 && (1_500..3_000).contains(&fewest), "{changes} changes, {fewest} tokens");
}

#[test]
fn outputs_stay_whole_in_the_room_that_a_short_older_part_leaves() {
    let options = Options { budget: Some(20_000), ..target(Profile::OpenaiChat, "gpt-4o") };
    let (changes, fewest) = replay(Format::OpenaiChat, &options, |n| {
        let step = [call(&format!("c{n}"), "f", "{}"), result(&format!("c{n}"), format!("{n}{}", " dry".repeat(600)))];
        (n == 0).then(|| user("Go")).into_iter().chain(step).collect()
    });
    assert!(changes <= 12 && (10_000..20_000).contains(&fewest), "{changes} changes, {fewest} tokens");
}

#[test]
fn a_run_of_replies_with_no_user_between_them_can_be_cut() {
    let thinking = json!({"type": "thinking", "thinking": "Hm.", "signature": "c2ln"});
    let posts = (0..300).map(|n| assistant(json!([thinking, text(&format!("Check {n} passed."))])));
    let history = history(Format::Anthropic, [user("Report.")].into_iter().chain(posts));
    let context = request(&history, &Options { budget: Some(500), ..target(Profile::Anthropic, "claude-haiku-4-5") });
    assert!(holds(&context, "Report.") && holds(&context, "Check 299 ") && !holds(&context, "Check 200 "));
}

#[test]
fn thinking_that_a_cut_would_spoil_goes_before_any_message() {
    let (mut stored, model) = (chat([]), target(Profile::Anthropic, "claude-opus-5-5"));
    let thinking = json!({"type": "thinking", "thinking": "alpha beta ".repeat(500), "signature": "EqQB"});
    for step in 0..30 {
        push(&mut stored, Format::Anthropic, user(format!("Question {step}")));
        let context = request(&stored, &Options { budget: Some(16_000), ..model.clone() });
        assert_eq!(sent(&context).len(), 2 * step + 1);
        let reply = push(&mut stored, Format::Anthropic, assistant(json!([thinking, text("Yes.")])));
        reply.receipt = context.receipt.parse().ok();
    }
}
