//! What holds for any history. `PROPTEST_CASES` runs more cases, and `PROPTEST_RNG_SEED` other ones.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use turnstore_context::{
    ErrorCode, Format, History, Json, Options, Profile, Redactor, Repaired, build, build_on, convert, inspect,
    pending_calls, plain_text, split,
};

use crate::generate::{Piece, add_extras, conversation, options, plain_options, render};
use crate::support::{holds, push, request, target};

pub fn seeded() -> ProptestConfig {
    let config = ProptestConfig::default();
    let rng_seed = if config.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { config.rng_seed };
    ProptestConfig { rng_seed, failure_persistence: None, ..config }
}

/// A value to put where another was.
fn junk() -> impl Strategy<Value = Value> {
    let values = json!([null, true, 7, "", "x", "user", "tool", "text", "thinking", "tool_use", [], [[]], ["x"], [null], {}, [{}], {"type": "x"}]);
    prop::sample::select(values.as_array().unwrap().clone())
}

/// Replaces the value at a position, counted depth first.
fn damage(value: &mut Value, position: &mut usize, junk: &Value) {
    let children: Vec<&mut Value> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => return,
    };
    for child in children {
        *position = position.wrapping_sub(1);
        if *position == 0 { *child = junk.clone() } else { damage(child, position, junk) }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_request_is_valid_and_within_the_budget(said in conversation(), options in options(), extras: u8) {
        let (mut history, _) = render(&said);
        prop_assume!(!history.entries.is_empty());
        add_extras(&mut history, extras);
        match build(&history, &options) {
            Err(error) => prop_assert!(error.code() == ErrorCode::OverBudget && options.budget.is_some(), "{error}"),
            Ok(first) => {
                let again = request(&history, &options);
                prop_assert_eq!(first.request.as_str(), again.request.as_str());
                prop_assert!(first.tokens <= options.budget.unwrap_or(u64::MAX));
            }
        }
    }

    #[test]
    fn building_on_earlier_requests_changes_nothing(said in conversation(), options in options(), extras: u8) {
        let (mut history, _) = render(&said);
        add_extras(&mut history, extras);
        let mut repaired = Repaired::default();
        for entry in std::mem::take(&mut history.entries) {
            history.entries.push(entry);
            let (kept, fresh) = (build_on(&history, &options, &mut repaired).map(Option::unwrap), build(&history, &options));
            prop_assert_eq!(format!("{kept:?}"), format!("{fresh:?}"));
        }
    }

    #[test]
    fn repair_keeps_every_text(said in conversation(), options in plain_options()) {
        let (history, marks) = render(&said);
        prop_assume!(!history.entries.is_empty());
        let context = request(&history, &options);
        for mark in marks.concat() {
            prop_assert_eq!(context.request.as_str().matches(&mark).count(), 1, "{} in {}", mark, context.request);
        }
    }

    #[test]
    fn repairing_a_repaired_history_changes_nothing(said in conversation(), options in plain_options()) {
        let (history, _) = render(&said);
        prop_assume!(!history.entries.is_empty());
        let first = request(&history, &options);
        let (mut repaired, format) = (History::default(), options.profile.format());
        split(&first.request, format).unwrap().into_iter().for_each(|payload| _ = push(&mut repaired, format, payload));
        // Bedrock was given a tool that does nothing.
        let tools = first.request.to_value().unwrap().get("toolConfig").map(Json::from);
        let second = request(&repaired, &Options { tools, ..options });
        prop_assert_eq!((&second.repairs, &second.left_out), (&vec![], &vec![]), "{}", first.request);
        prop_assert_eq!(second.request, first.request);
    }

    #[test]
    fn the_latest_user_message_stays(said in conversation(), options in options()) {
        let (history, marks) = render(&said);
        let is_text = |piece: &Piece| matches!(piece, Piece::Text(_));
        let latest = said.iter().rposition(|said| said.role == "user");
        if let (Some(latest), Ok(context)) = (latest.filter(|at| said[*at].pieces.last().is_some_and(is_text)), build(&history, &options)) {
            prop_assert!(holds(&context, marks[latest].last().unwrap()), "{}", context.request);
        }
    }

    #[test]
    fn conversion_gives_messages_of_its_format_with_every_text(said in conversation(), to in prop::sample::select(Format::ALL)) {
        let (history, marks) = render(&said);
        let stored: Vec<_> = history.entries.into_iter().map(|entry| (entry.format, entry.payload)).collect();
        let converted = convert(&stored, to).unwrap();
        for payload in &converted {
            prop_assert!(inspect(payload, to).is_ok(), "{payload}");
        }
        let all = Json::from(converted);
        prop_assert!(marks.concat().iter().all(|mark| all.as_str().contains(mark)), "{all}");
    }

    #[test]
    fn a_payload_with_junk_in_it_is_refused_or_sent(said in conversation(), position in 1..14_usize, junk in junk()) {
        let mut history = History::default();
        for entry in render(&said).0.entries {
            let mut value = entry.payload.to_value().unwrap();
            damage(&mut value, &mut { position }, &junk);
            let (format, payload) = (entry.format, Json::from(value));
            plain_text(&payload, format);
            pending_calls(&[(format, payload.clone())]);
            prop_assert_eq!(&Redactor::new(&[]).unwrap().redact_message(&payload, format).unwrap(), &payload);
            match inspect(&payload, format) {
                Ok(_) => _ = push(&mut history, format, payload),
                Err(error) => prop_assert_eq!(error.code(), ErrorCode::Invalid),
            }
        }
        for profile in Profile::ALL.iter().filter(|_| !history.entries.is_empty()) {
            request(&history, &target(*profile, ""));
        }
    }
}
