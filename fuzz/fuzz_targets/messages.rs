//! One message in any format: `[format, message]`.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target};
use serde_json::json;
use turnstore_context::{Answer, CallOutcome, Format, Json, find_calls};
use turnstore_fuzz::{SAMPLES, checks, choices, decode, mutate_json, sow};

fuzz_target!(
    init: sow("messages", SAMPLES.histories.iter().flatten().map(|message| json!(message).to_string())),
    |input: &[u8]| -> Corpus {
        let (format, payload): (Format, Json) = decode!(input);
        if checks::message(format, &payload, &mut choices(input)) {
            checks::redaction(format, &payload);
            answer_its_calls(format, &payload);
        }
        Corpus::Keep
    }
);

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| { mutate_json(data, size, max_size, seed) });

/// The result that the store writes for a call is a message of the call's format.
fn answer_its_calls(format: Format, payload: &Json) {
    for call in find_calls(&[(format, payload.clone())]).iter().filter(|call| !call.is_answered) {
        for outcome in [CallOutcome::Result(json!({"ok": 1}).into()), CallOutcome::Declined(None)] {
            let answer = checks::accepted(call.answer(format, payload, &outcome));
            if let Some(Answer::Message(answer) | Answer::InPlace(answer)) = answer {
                assert!(checks::is_storable(&answer, format), "{answer}");
            }
        }
    }
}
