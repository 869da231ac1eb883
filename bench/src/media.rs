//! Whether a request costs by the media that it sends, and whether a file that is used again takes space again.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use turnstore::{Conversation, Format, Profile};

use crate::measure::{Pair, Report, Result, Target, peak_megabytes};

const CALLS: usize = 10;
const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x05\0\0\0\x03\x20\x08\x02";

pub fn run(target: &Target, report: &mut Report) -> Result<()> {
    let store = target.scratch()?;
    let (many, few) = (browse(store.conversation("many"), 500)?, browse(store.conversation("few"), 50)?);
    let contexts = |chat: &Conversation| {
        let context = || chat.context(Profile::Anthropic).model("claude-sonnet-5").budget(150_000u64).last_images(3u64);
        Ok((0..CALLS).try_for_each(|_| context().run().map(drop))?)
    };
    let time = Pair::time(|| contexts(&many), || contexts(&few))?;
    report.at_most("a context with the last 3 of 500 screenshots, over 50", time.ratio(), 1.5, &time.each(CALLS));
    report.at_most("peak memory in MB", peak_megabytes(std::process::id())?, 150.0, "filling the store included");

    let store = target.scratch()?;
    let chat = store.conversation("invoice");
    let question = json!({"role": "user", "content": [file("document", "application/pdf", b"%PDF-1.4", 3_500_000)]});
    chat.append(&question).format(Format::Anthropic).ids(["question"]).run()?;
    let before = store.stats().run()?.database_bytes as f64;
    for _ in 0..5 {
        chat.edit("question", &question).run()?;
        chat.fork().run()?;
    }
    let after = store.stats().run()?.database_bytes as f64;
    let detail = format!("{:.1} MB against {:.1} MB", after / 1e6, before / 1e6);
    report.at_most("a store with one PDF after 5 edits and 5 forks, over before", after / before, 1.1, &detail);
    Ok(())
}

/// A task in which a tool has given so many screenshots, each 1 MB as base64.
fn browse(chat: Conversation, screenshots: usize) -> Result<Conversation> {
    chat.append(json!({"role": "user", "content": "Book a flight"})).run()?;
    for id in (0..screenshots).map(|number| format!("toolu_{number}")) {
        let call = json!({"type": "tool_use", "id": id, "name": "computer", "input": {}});
        let result =
            json!({"type": "tool_result", "tool_use_id": id, "content": [file("image", "image/png", PNG, 750_000)]});
        let step = vec![json!({"role": "assistant", "content": [call]}), json!({"role": "user", "content": [result]})];
        chat.append(step).format(Format::Anthropic).run()?;
    }
    Ok(chat)
}

fn file(kind: &str, media_type: &str, header: &[u8], size: usize) -> Value {
    let mut bytes = vec![0; size];
    fastrand::fill(&mut bytes);
    bytes[..header.len()].copy_from_slice(header);
    json!({"type": kind, "source": {"type": "base64", "media_type": media_type, "data": STANDARD.encode(bytes)}})
}
