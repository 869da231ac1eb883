//! Any bytes as an image, a PDF or a recording, and any text as a reference to one.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD, URL_SAFE, URL_SAFE_NO_PAD};
use fastrand::Rng;
use libfuzzer_sys::fuzz_target;
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::json;
use turnstore_context::{Format, History, Json, MediaRef, Profile, SMALLEST_LIFTED, build, lift, splice};
use turnstore_fuzz::engine::pick;
use turnstore_fuzz::support::{PDF, PNG, history, push, target};
use turnstore_fuzz::{checks, choices, sow};

const LABELS: [&str; 6] = ["image/png", "image/jpeg", "application/pdf", "audio/wav", "text/plain", "video/mp4"];

fuzz_target!(init: sow("media", seeds()), |input: &[u8]| {
    let random = &mut choices(input);
    let reference = MediaRef::of(input);
    assert_eq!(MediaRef::parse(&reference.to_string()), Some(reference));
    assert_eq!(reference.spell(input), Some(STANDARD.encode(input)));
    lifts_and_costs_the_same(input, random);

    for (_, given) in MediaRef::find_all(&String::from_utf8_lossy(input)) {
        let history = holding(message(&given.to_string(), pick::<&str>(random, &LABELS)));
        checks::accepted(build(&history, &target(*pick(random, Profile::ALL), "")));
    }
});

fn seeds() -> Vec<Vec<u8>> {
    let pages = compress_to_vec_zlib(b"<</Type/Pages/Count 2>><</Type/Page>><</Type /Page>>", 0);
    let mut files = vec![
        STANDARD.decode(PNG).unwrap(),
        STANDARD.decode(PDF).unwrap(),
        [b"%PDF-1.5\n<</Type/ObjStm>>stream\n".as_slice(), &pages, b"endstream"].concat(),
        b"\xff\xd8\xff\xe0\0\x04JF\xff\xc0\0\x11\x08\0\x20\0\x30\x03".to_vec(),
        b"GIF89a\x30\0\x20\0\0\0\0".to_vec(),
        b"RIFF\x20\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\x2f\0\0\x1f\0\0".to_vec(),
        b"RIFF\x20\0\0\0WAVEfmt \xff".to_vec(),
    ];
    files.extend(files.clone().iter().map(|file| MediaRef::of(file).tagged(7).to_string().into_bytes()));
    files
}

fn message(data: &str, label: &str) -> Json {
    json!({"role": "user", "parts": [{"text": "See."}, {"inlineData": {"mimeType": label, "data": data}}]}).into()
}

fn holding(payload: Json) -> History {
    let mut history = history(Format::Gemini, []);
    push(&mut history, Format::Gemini, payload);
    history
}

/// Media that is stored apart comes back as it was spelled, and a request counts it as it would the bytes.
fn lifts_and_costs_the_same(input: &[u8], random: &mut Rng) {
    let mut bytes = input.to_vec();
    bytes.resize(input.len() + SMALLEST_LIFTED, 0);
    let data = pick(random, &[STANDARD, STANDARD_NO_PAD, URL_SAFE, URL_SAFE_NO_PAD]).encode(&bytes);
    let whole = message(&data, pick::<&str>(random, &LABELS));
    let options = target(*pick(random, Profile::ALL), "");
    assert!(checks::is_sent(&holding(whole.clone()), &options));

    let [lifted] = &lift(&whole, Format::Gemini)[..] else { panic!("it is not lifted") };
    assert_eq!((&lifted.bytes, lifted.reference.spell(&bytes)), (&bytes, Some(data)));
    if !lifted.reference.is_read_to_plan() {
        let light = splice(whole.as_str(), [(lifted.span.clone(), lifted.reference.to_string())]);
        let tokens = |payload| build(&holding(payload), &options).unwrap().tokens;
        assert_eq!(tokens(light.parse().unwrap()), tokens(whole), "{light} for {options:?}");
    }
}
