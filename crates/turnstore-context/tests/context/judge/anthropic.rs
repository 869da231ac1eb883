use serde_json::{Value, json};

use super::{Verdict, are_distinct, is_word, list, sorted, string};

fn blocks_of(content: &Value) -> Vec<Value> {
    content.as_str().map_or_else(|| list(content).to_vec(), |text| vec![json!({"type": "text", "text": text})])
}

fn ids<'a>(blocks: &'a [Value], kind: &str, key: &str) -> Vec<&'a str> {
    sorted(blocks.iter().filter(|block| block["type"] == kind).map(|block| string(&block[key])))
}

pub(super) fn check(body: &Value, verdict: &mut Verdict) {
    let messages = list(&body["messages"]);
    verdict.require("shape", !messages.is_empty());
    let is_prefill = messages.last().is_some_and(|last| last["role"] == "assistant");
    let is_paused = messages
        .last()
        .and_then(|last| list(&last["content"]).last())
        .is_some_and(|last| string(&last["type"]).ends_with("_tool_use"));
    verdict.require("A11", !(verdict.strictest && is_prefill) || is_paused);

    // The server joins neighbours of one role.
    let mut turns: Vec<(&str, Vec<Value>)> = Vec::new();
    for (index, message) in messages.iter().enumerate() {
        if message["role"] == "system" && list(&message["content"]).is_empty() && message["output_config"].is_object() {
            continue;
        }
        let is_empty = message["content"] == "" || message["content"] == json!([]);
        verdict.require("A9", !is_empty || is_prefill && index + 1 == messages.len());
        let (role, blocks) =
            (string(&message["role"]), if is_empty { Vec::new() } else { blocks_of(&message["content"]) });
        match turns.last_mut().filter(|turn| turn.0 == role) {
            Some(turn) => turn.1.extend(blocks),
            None => turns.push((role, blocks)),
        }
    }
    let mut open = Vec::new();
    for (index, (role, blocks)) in turns.iter().enumerate() {
        let is_well_placed = || index > 0 && turns.get(index + 1).is_none_or(|next| next.0 == "assistant");
        verdict.require("A27", ["user", "assistant"].contains(role) || !verdict.strictest && is_well_placed());
        let answered = ids(blocks, "tool_result", "tool_use_id");
        verdict.require("A1", answered == open);
        verdict.require("A3", blocks[..answered.len()].iter().all(|block| block["type"] == "tool_result"));
        open = ids(blocks, "tool_use", "id");
        verdict.require("A2", if *role == "assistant" { answered.is_empty() } else { open.is_empty() });
        verdict.require("A15", blocks.last().is_none_or(|last| last["type"] != "thinking"));
        let is_answered = |id: &&str| turns.iter().flat_map(|turn| &turn.1).any(|block| block["tool_use_id"] == *id);
        let is_resumed =
            turns[index + 1..].iter().filter(|turn| turn.0 == "user").flat_map(|turn| &turn.1).all(block_is_result);
        verdict.require("A18", is_resumed || ids(blocks, "server_tool_use", "id").iter().all(is_answered));
    }
    verdict.require("A1", open.is_empty());

    let prompt = if body["system"].is_null() { Vec::new() } else { blocks_of(&body["system"]) };
    verdict.require("shape", prompt.iter().all(|block| block["type"] == "text"));
    let blocks: Vec<Value> = prompt.into_iter().chain(turns.into_iter().flat_map(|turn| turn.1)).collect();
    verdict.require("A5", are_distinct(ids(&blocks, "tool_use", "id")));
    verdict.require(
        "A10",
        !is_prefill
            || !blocks
                .last()
                .is_some_and(|last| last["type"] == "text" && string(&last["text"]).ends_with(char::is_whitespace)),
    );
    let nested =
        |block| list(if block_is_result(block) { &block["content"] } else { &Value::Null }).iter().chain([block]);
    let all: Vec<&Value> = blocks.iter().flat_map(nested).collect();
    all.iter().for_each(|block| check_block(block, verdict));

    let markers = list(&body["tools"])
        .iter()
        .chain(all)
        .map(|holder| &holder["cache_control"])
        .filter(|marker| !marker.is_null());
    let is_short: Vec<bool> = markers.map(|marker| marker["ttl"] != "1h").collect();
    verdict.require("A24", is_short.len() <= 4);
    verdict.require("A25", is_short.is_sorted());
}

fn block_is_result(block: &Value) -> bool {
    block["type"] == "tool_result"
}

fn check_block(block: &Value, verdict: &mut Verdict) {
    match string(&block["type"]) {
        "text" => verdict.require("A8", !string(&block["text"]).trim().is_empty()),
        "thinking" => {
            verdict.require("A12", !string(&block["signature"]).is_empty());
            verdict.require("A26", block["cache_control"].is_null());
        }
        "tool_use" => {
            verdict.require("A6", is_word(string(&block["id"])));
            verdict.require("A7", block["input"].is_object());
            verdict.require("A28", (1..=200).contains(&string(&block["name"]).len()));
        }
        "tool_result" if block["is_error"] == true => {
            let content = blocks_of(&block["content"]);
            verdict.require("A19", !content.is_empty() && block["content"] != "");
            verdict.require("A20", content.iter().all(|inner| inner["type"] == "text"));
            verdict.require("A29", block["status"].is_null());
        }
        "image" if block["source"]["type"] == "base64" => {
            let starts =
                [("image/png", "iVBOR"), ("image/jpeg", "/9j/"), ("image/gif", "R0lGOD"), ("image/webp", "UklGR")];
            let source = &block["source"];
            verdict.require(
                "A22",
                starts.iter().any(|it| source["media_type"] == it.0 && string(&source["data"]).starts_with(it.1)),
            );
        }
        kind => verdict
            .require("shape", !["", "image_url", "input_text", "output_text", "refusal", "reasoning"].contains(&kind)),
    }
}
