//! Files, and messages that hold them in each format.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE, URL_SAFE_NO_PAD};
use serde_json::{Value, json};
use turnstore::{Format, Json};

fn file(start: &[u8], seed: u64) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(seed);
    start.iter().copied().chain(std::iter::repeat_with(|| random.u8(..))).take(5_000).collect()
}

/// A screenshot of 1280 by 800 pixels, as far as its header says.
pub fn png(seed: u64) -> Vec<u8> {
    file(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x05\0\0\0\x03\x20\x08\x02", seed)
}

pub fn pdf(seed: u64) -> Vec<u8> {
    file(b"%PDF-1.4 /Type /Page /Type /Page /Type /Page ", seed)
}

pub fn base64(bytes: &[u8]) -> String {
    STANDARD.encode(bytes)
}

pub fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", base64(bytes))
}

/// A user's message with an image at an address.
pub fn showing(url: &str) -> Value {
    json!({"role": "user", "content": [{"type": "image_url", "image_url": {"url": url}}]})
}

pub fn with_png(seed: u64) -> Value {
    showing(&data_url("image/png", &png(seed)))
}

pub fn with_file(media_type: &str, bytes: &[u8]) -> Value {
    json!({"role": "user", "content": [{"type": "file", "file": {"filename": "a", "file_data": data_url(media_type, bytes)}}]})
}

/// Short histories, each with one file of its own: the format, the messages, the file and the type it is served with.
pub fn histories() -> Vec<(Format, Json, Vec<u8>, &'static str)> {
    let mut all = Vec::new();
    let mut add = |format, bytes: Vec<u8>, media_type, messages: &dyn Fn(&[u8]) -> String| {
        all.push((format, messages(&bytes).parse().unwrap(), bytes, media_type));
    };
    let user = |part: Value| json!([{"role": "user", "content": [part]}]).to_string();
    let url = |bytes: &[u8]| data_url("image/png", bytes);
    let source = |label, bytes: &[u8]| json!({"type": "base64", "media_type": label, "data": base64(bytes)});
    let blob =
        |data: String| json!([{"role": "user", "parts": [{"inline_data": {"mime_type": "image/png", "data": data}}]}]);

    let chat = Format::OpenaiChat;
    add(chat, png(1), "image/png", &|it| json!([showing(&url(it))]).to_string());
    add(chat, png(2), "image/png", &|it| json!([showing(&url(it))]).to_string().replace('/', "\\/"));
    add(chat, png(3), "image/png", &|it| json!([showing(&url(it))]).to_string().replace('+', "\\u002B"));
    add(chat, png(4), "image/png", &|it| json!([showing(&data_url("image/jpeg", it))]).to_string());
    add(chat, pdf(5), "application/pdf", &|it| json!([with_file("application/pdf", it)]).to_string());
    add(chat, [b"junk\xff", &pdf(6)[..]].concat(), "application/pdf", &|it| {
        json!([with_file("application/pdf", it)]).to_string()
    });
    add(chat, b"sku,count\n".repeat(500), "text/csv", &|it| json!([with_file("text/csv", it)]).to_string());
    add(chat, b"<script>".repeat(500), "text/plain", &|it| json!([with_file("text/html", it)]).to_string());
    add(chat, file(b"\xff\xfb", 7), "audio/mpeg", &|it| {
        user(json!({"type": "input_audio", "input_audio": {"format": "mp3", "data": base64(it)}}))
    });
    add(Format::Anthropic, pdf(8), "application/pdf", &|it| {
        user(json!({"type": "document", "source": source("application/pdf", it)}))
    });
    add(Format::Anthropic, png(9), "image/png", &|it| {
        let result = json!({"type": "tool_result", "tool_use_id": "t", "content": [{"type": "image", "source": source("image/png", it)}]});
        let call = json!({"type": "tool_use", "id": "t", "name": "look", "input": {}});
        json!([{"role": "user", "content": "Look"}, {"role": "assistant", "content": [call]}, {"role": "user", "content": [result]}]).to_string()
    });
    add(Format::Gemini, png(10), "image/png", &|it| blob(URL_SAFE.encode(it)).to_string());
    add(Format::Gemini, png(11), "image/png", &|it| blob(URL_SAFE_NO_PAD.encode(it)).to_string());
    add(Format::Bedrock, png(12), "image/png", &|it| {
        user(json!({"image": {"format": "png", "source": {"bytes": base64(it)}}}))
    });
    add(Format::OpenaiResponses, png(13), "image/png", &|it| {
        let call = json!({"type": "computer_call", "id": "cu_1", "call_id": "c", "action": {"type": "screenshot"}});
        let output = json!({"type": "computer_screenshot", "image_url": url(it)});
        json!([{"role": "user", "content": "Look"}, call, {"type": "computer_call_output", "call_id": "c", "output": output}]).to_string()
    });
    add(Format::OpenaiResponses, png(14), "image/png", &|it| {
        let made = json!({"type": "image_generation_call", "id": "ig_1", "status": "completed", "result": base64(it)});
        json!([{"role": "user", "content": "Draw"}, made, {"role": "user", "content": "Again"}]).to_string()
    });
    add(Format::OpenaiAgentsJs, png(15), "image/png", &|it| user(json!({"type": "input_image", "image": url(it)})));
    add(Format::Langchain, png(16), "image/png", &|it| {
        let part = json!({"type": "image", "base64": base64(it), "mime_type": "image/png"});
        json!([{"type": "human", "data": {"content": [part]}}]).to_string()
    });
    add(Format::AiSdk, png(17), "image/png", &|it| {
        json!([{"id": "a", "role": "user", "parts": [{"type": "file", "mediaType": "image/png", "url": url(it)}]}])
            .to_string()
    });
    add(Format::AiSdk, png(18), "image/png", &|it| {
        let tool = json!({"type": "tool-look", "toolCallId": "t", "state": "output-available", "input": {}, "output": {"shot": base64(it), "page": 1}});
        json!([{"id": "a", "role": "user", "parts": [{"type": "text", "text": "Look"}]}, {"id": "b", "role": "assistant", "parts": [tool]}]).to_string()
    });
    add(Format::PydanticAi, png(19), "image/png", &|it| {
        let content = json!([{"kind": "binary", "media_type": "image/png", "data": URL_SAFE.encode(it)}]);
        json!([{"kind": "request", "parts": [{"part_kind": "user-prompt", "content": content}]}]).to_string()
    });
    add(Format::Opaque, png(20), "image/png", &|it| json!([{"attachment": base64(it)}]).to_string());
    all
}
