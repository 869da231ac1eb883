//! A history in any mix of formats, with tools and a pin: `[[[format, message], ...], tools, pin]`.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target};
use serde_json::json;
use turnstore_fuzz::{SAMPLES, checks, choices, decode, mutate_json, sow};

fuzz_target!(init: sow("requests", seeds()), |input: &[u8]| -> Corpus {
    let (messages, tools, pin) = decode!(input);
    checks::request(messages, tools, pin, &mut choices(input));
    Corpus::Keep
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| { mutate_json(data, size, max_size, seed) });

fn seeds() -> impl Iterator<Item = String> {
    SAMPLES.histories.iter().zip(SAMPLES.tools.iter().cycle()).flat_map(|(history, tool)| {
        let last = &history[history.len() - 1];
        [json!([history, null, null]), json!([[last], [tool], history[0].1["content"]])].map(|seed| seed.to_string())
    })
}
