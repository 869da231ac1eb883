//! What the writer stored and the tests expect, where a literal would be long. It must not change.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use turnstore::{Embedder, Json, Pending};

/// An image of 1280 by 800 pixels, as far as its header says.
pub fn png(filler: u8) -> Vec<u8> {
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x05\0\0\0\x03\x20\x08\x02".as_slice(), &[filler; 3100]].concat()
}

pub fn picture(filler: u8) -> Value {
    let url = format!("data:image/png;base64,{}", STANDARD.encode(png(filler)));
    json!({"role": "user", "content": [{"type": "image_url", "image_url": {"url": url}}]})
}

pub fn graph_messages(texts: &[&str]) -> Value {
    let message = |text: &&str| json!({"__message__": {"type": "human", "data": {"content": text, "id": text[..4]}}});
    json!({"__messages__": texts.iter().map(message).collect::<Vec<_>>()})
}

pub fn claude_lines() -> Vec<Json> {
    let answer = json!({"id": "msg_1", "role": "assistant", "content": [{"type": "text", "text": "Gone"}]});
    vec![
        json!({"parentUuid": null, "type": "user", "message": {"role": "user", "content": "Go"}, "uuid": "u"}).into(),
        json!({"type": "progress", "uuid": "p", "parentUuid": "u"}).into(),
        json!({"parentUuid": "p", "type": "assistant", "message": answer, "uuid": "a"}).into(),
    ]
}

pub struct Vowels;

impl Embedder for Vowels {
    fn embed(&self, texts: Vec<String>) -> Pending<Vec<Vec<f32>>> {
        let vector = |text: &String| "aeiou".chars().map(|vowel| text.matches(vowel).count() as f32).collect();
        Box::pin(std::future::ready(Ok(texts.iter().map(vector).collect())))
    }
}
