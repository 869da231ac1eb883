//! A receipt that a caller has changed: its numbers, and on a second line the options that it has in base64.

#![no_main]

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use libfuzzer_sys::{Corpus, fuzz_target};
use serde_json::json;
use turnstore::{Conversation, Profile, Store};
use turnstore_context::{Receipt, Recipe};
use turnstore_fuzz::support::{assistant, user};
use turnstore_fuzz::{checks, sow};

const MODEL: &str = "claude-sonnet-5-5";

/// How the conversation's receipts begin. The store refuses any other at once.
static OWNER: LazyLock<String> = LazyLock::new(|| seeds()[0].split_inclusive('.').take(2).collect());

fuzz_target!(init: sow("receipts", seeds()), |input: &[u8]| -> Corpus {
    let Ok(text) = str::from_utf8(input) else { return Corpus::Reject };
    let text = match text.split_once('\n') {
        Some((numbers, options)) => format!("{numbers}.{}", URL_SAFE_NO_PAD.encode(options)),
        None => text.to_owned(),
    };
    let (receipt, recipe) = (checks::accepted(text.parse::<Receipt>()), checks::accepted(Recipe::in_receipt(&text)));
    if let Some(receipt) = receipt {
        assert_eq!(receipt.to_string().parse(), Ok(receipt));
        // A store is slow, so of those with a bad recipe it sees a few.
        if receipt.to_string().starts_with(&*OWNER) && (recipe.is_some() || input.len().is_multiple_of(16)) {
            answer_with(&text);
        }
    }
    Corpus::Keep
});

/// A new conversation with a pin, a note and two exchanges.
fn conversation() -> Conversation {
    let chat = Store::open(":memory:").unwrap().conversation("chat");
    chat.append(vec![user("Go"), assistant("Gone"), user("Again")]).run().unwrap();
    chat.pin("system", "Be brief.").run().unwrap();
    chat.note("Hurry.").run().unwrap();
    chat
}

fn seeds() -> Vec<String> {
    let chat = conversation();
    let calls = [
        chat.context(Profile::Anthropic).model(MODEL),
        chat.context(Profile::Anthropic).model(MODEL).budget(4_000).recall(500).cache(true).last_images(1),
        chat.context(Profile::OpenaiResponses).last(2).merge(true).dedupe(true).output_tools(true),
    ];
    let readable = |receipt: String| {
        let (numbers, options) = receipt.rsplit_once('.').unwrap();
        format!("{numbers}\n{}", String::from_utf8(URL_SAFE_NO_PAD.decode(options).unwrap()).unwrap())
    };
    calls.map(|call| readable(call.run().unwrap().receipt)).into()
}

/// The store refuses the receipt, or else goes on building requests.
fn answer_with(receipt: &str) {
    let chat = conversation();
    let content =
        json!([{"type": "thinking", "thinking": "Hm.", "signature": "c2VhbA=="}, {"type": "text", "text": "Ok"}]);
    let usage = json!({"input_tokens": 30, "output_tokens": 9});
    let reply = json!({"type": "message", "role": "assistant", "model": MODEL, "content": content, "usage": usage});
    if let Some(added) = checks::accepted(chat.append_reply(reply).receipt(receipt).run()) {
        chat.append(user("So?")).run().unwrap();
        chat.context(Profile::Anthropic).model(MODEL).budget(4_000).run().unwrap();
        if let Err(error) = chat.request_of(&added.ids[0]).run() {
            assert!(matches!(error.code().as_str(), "not_found" | "invalid"), "{error:?}");
        }
    }
}
