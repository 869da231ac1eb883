use serde_json::Value;

use super::{Verdict, are_distinct, is_word, list, sorted, string};

fn all<'a>(blocks: &'a [Value], kind: &'a str) -> impl Iterator<Item = &'a Value> {
    blocks.iter().filter_map(move |block| block.get(kind))
}

pub(super) fn check(body: &Value, verdict: &mut Verdict) {
    let messages = list(&body["messages"]);
    let turns: Vec<&str> = messages.iter().map(|it| string(&it["role"])).filter(|role| *role != "system").collect();
    verdict.require(
        "B1",
        !turns.is_empty() && turns.chunks(2).all(|pair| pair == ["user", "assistant"] || pair == ["user"]),
    );
    verdict.require("B1", !verdict.strictest || turns.len() == messages.len() && turns.len() % 2 == 1);

    let (mut open, mut blocks) = (Vec::new(), list(&body["system"]).to_vec());
    for message in messages {
        let (content, is_users) = (list(&message["content"]), message["role"] == "user");
        let ids = |kind| sorted(all(content, kind).filter(|it| is_callers(it)).map(|it| string(&it["toolUseId"])));
        verdict.require("B5", !content.is_empty() && content[0]["cachePoint"].is_null());
        verdict.require(
            "B3",
            ids("toolResult") == open && if is_users { ids("toolUse").is_empty() } else { open.is_empty() },
        );
        open = ids("toolUse");
        verdict.require("B2", open.is_empty() || !list(&body["toolConfig"]["tools"]).is_empty());
        verdict.require("B6", is_users || all(content, "image").chain(all(content, "document")).next().is_none());
        verdict.require("B7", all(content, "document").next().is_none() || all(content, "text").next().is_some());
        blocks.extend(all(content, "toolResult").flat_map(|result| list(&result["content"])).chain(content).cloned());
    }
    verdict.require("B3", open.is_empty());

    verdict.require(
        "shape",
        blocks
            .iter()
            .all(|block| block.as_object().is_some_and(|kinds| kinds.values().filter(|it| !it.is_null()).count() == 1)),
    );
    verdict.require("B5", all(&blocks, "text").all(|text| text.is_null() || !string(text).trim().is_empty()));
    verdict.require(
        "B5",
        all(&blocks, "toolResult")
            .all(|it| it["status"] != "error" || !is_callers(it) || !list(&it["content"]).is_empty()),
    );
    for call in all(&blocks, "toolUse").filter(|call| call.is_object() && is_callers(call)) {
        let (id, name) = (string(&call["toolUseId"]), string(&call["name"]));
        verdict.require("B4", is_word(&id.replace(['.', ':'], "_")) && is_word(name) && id.len().max(name.len()) <= 64);
        verdict.require("A7", call["input"].is_object());
    }
    let names: Vec<&str> = all(&blocks, "document").map(|document| string(&document["name"])).collect();
    verdict.require("B6", names.len() <= 5 && all(&blocks, "image").count() <= 20);
    verdict.require(
        "B7",
        names.iter().all(|name| is_word(&name.replace([' ', '(', ')', '[', ']'], "_"))) && are_distinct(names),
    );
    verdict.require(
        "A24",
        all(&blocks, "cachePoint").chain(all(list(&body["toolConfig"]["tools"]), "cachePoint")).count() <= 4,
    );
}

/// Whether a call or a result is of the caller's tools, and not of the server's.
fn is_callers(half: &Value) -> bool {
    half["type"].is_null() || half["type"] == "tool_use"
}
