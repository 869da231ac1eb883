//! The data exports of ChatGPT and Claude.ai.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use turnstore_import::{ProblemKind, Source};
use zip::write::SimpleFileOptions;

use crate::support::{Site, kinds};

fn zip_of(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn said(role: &str, text: &str) -> Value {
    json!({"author": {"role": role}, "recipient": "all", "content": {"content_type": "text", "parts": [text]}})
}

/// A conversation of nodes, each with its id, its parent and its message, oldest first.
fn chatgpt(id: &str, current: &str, nodes: &[(&str, &str, Value)]) -> Value {
    let mut mapping = json!({"root": {"id": "root", "message": null, "parent": null}});
    for (at, (id, parent, message)) in nodes.iter().enumerate().rev() {
        let mut message = message.clone();
        (message["id"], message["create_time"]) = ((*id).into(), (1_772_442_000.5 + at as f64).into());
        mapping[id] = json!({"id": id, "parent": parent, "message": message});
    }
    json!({"title": "A title", "create_time": 1_772_442_000.0, "mapping": mapping, "current_node": current, "conversation_id": id})
}

fn edited() -> Vec<(&'static str, &'static str, Value)> {
    vec![
        ("hidden", "root", said("system", "")),
        ("u1", "hidden", said("user", "Plan a trip")),
        ("z", "u1", said("assistant", "Rome")),
        ("a", "u1", said("assistant", "Oslo")),
        ("u2", "z", said("user", "When?")),
        ("u3", "hidden", said("user", "Plan a meal")),
    ]
}

#[test]
fn chatgpts_edits_are_versions_and_a_later_export_adds_only_what_is_new() {
    let (site, mut nodes) = (Site::new(), edited());
    let first = site.write("old/conversations.json", json!([chatgpt("c", "u2", &nodes)]).to_string());
    let report = site.import();
    assert_eq!((report.sources[0].kind, report.messages, kinds(&report)), (Source::Chatgpt, 5, vec![]));
    assert_eq!(site.texts("c"), "Plan a trip Rome When?");
    assert_eq!([site.versions("c", "z"), site.versions("c", "u1")], [["Rome", "Oslo"], ["Plan a trip", "Plan a meal"]]);
    assert_eq!(site.entries("c")[0].created_at.to_string(), "2026-03-02T09:00:01.500Z");
    assert_eq!(site.store.search("rome").run().unwrap().items.len(), 1);

    nodes.extend([("u4", "a", said("user", "Why?")), ("b", "u3", said("assistant", "Soup"))]);
    let list = json!([chatgpt("c", "u4", &nodes)]).to_string();
    let later = site.write("new.zip", zip_of(&[("conversations.json", list.as_bytes())]));
    let report = site.import_with(|options| options.path = later).unwrap();
    assert_eq!((report.messages, kinds(&report), site.texts("c")), (2, vec![], "Plan a trip Oslo Why?".into()));
    assert_eq!(site.import_with(|options| options.path = first).unwrap().messages, 0);
    assert_eq!(site.texts("c"), "Plan a trip Oslo Why?");
}

#[test]
fn a_zip_in_parts_brings_chatgpts_images_and_tools() {
    let with = |role: &str, content: Value| json!({"author": {"role": role}, "content": content});
    let image =
        |id: &str| json!({"content_type": "image_asset_pointer", "asset_pointer": format!("file-service://{id}")});
    let mut code = with("assistant", json!({"content_type": "code", "text": "6 * 7"}));
    code["recipient"] = "python".into();
    let nodes = [
        ("1", "root", with("user", json!({"content_type": "user_editable_context", "user_instructions": "Be brief"}))),
        (
            "2",
            "1",
            with(
                "user",
                json!({"content_type": "multimodal_text", "parts": [image("file-Ab"), image("file-A"), "Sum?"]}),
            ),
        ),
        ("3", "2", with("assistant", json!({"content_type": "thoughts", "thoughts": [{"content": "Multiply"}]}))),
        ("4", "3", with("assistant", json!({"content_type": "reasoning_recap", "content": "Thought for 2s"}))),
        ("5", "4", code),
        ("6", "5", with("tool", json!({"content_type": "execution_output", "text": "42"}))),
        ("7", "6", said("assistant", "It is 42.")),
    ];
    let [first, second] =
        [chatgpt("c", "7", &nodes), chatgpt("d", "u2", &edited())].map(|chat| json!([chat]).to_string());
    let part = zip_of(&[
        ("export/conversations-000.json", first.as_bytes()),
        ("export/conversations-001.json", second.as_bytes()),
        ("export/file-Ab-photo.gif", b"GIF8"),
        ("__MACOSX/export/._conversations-000.json", b"\0"),
    ]);
    let site = Site::new();
    site.write("export.zip", zip_of(&[("Conversations-1.zip", &part)]));
    let report = site.import();
    assert_eq!((report.conversations, kinds(&report), report.faults), (2, vec![ProblemKind::Incomplete], 0));
    assert_eq!(site.roles("c"), "system user assistant assistant tool assistant");
    let messages = site.messages("c");
    assert_eq!(messages[1]["content"][0]["image_url"]["url"], "data:image/gif;base64,R0lGOA==");
    assert_eq!(
        (&messages[4]["tool_call_id"], &messages[4]["content"]),
        (&messages[3]["tool_calls"][0]["id"], &json!("42"))
    );

    site.write("export.zip", &part[..part.len() / 2]);
    assert!(site.import_with(|_| {}).unwrap_err().message().contains("cut short"));
}

#[test]
fn a_conversation_without_nodes_and_a_role_in_capitals_are_no_faults() {
    let shell = json!({"conversation_id": "empty", "title": "New chat", "mapping": null});
    let site = Site::new();
    site.write(
        "conversations.json",
        json!([shell, chatgpt("c", "1", &[("1", "root", said("User", "Hi"))])]).to_string(),
    );
    let report = site.import();
    assert_eq!((kinds(&report), report.conversations, site.roles("c")), (vec![], 2, "user".into()));
}

#[test]
fn nodes_in_a_circle_and_unknown_roles_are_faults() {
    let nodes = [
        ("1", "root", said("user", "Hi")),
        ("2", "1", said("critic", "No")),
        ("3", "4", said("user", "?")),
        ("4", "3", said("user", "?")),
    ];
    let site = Site::new();
    site.write("conversations.json", json!([chatgpt("c", "3", &nodes)]).to_string());
    assert_eq!(
        (kinds(&site.import()), site.texts("c")),
        (vec![ProblemKind::Unsupported, ProblemKind::Damaged], "Hi".into())
    );
}

#[test]
fn claude_ai_has_versions_attachments_and_calls_within_a_message() {
    let message = |id: &str, parent: &str, sender: &str, content: Value| json!({"uuid": id, "parent_message_uuid": parent, "sender": sender, "text": id, "content": content, "created_at": "2026-03-02T09:00:00.123456Z"});
    let root = "00000000-0000-4000-8000-000000000000";
    let mut asked = message("u1", root, "human", json!([]));
    asked["attachments"] = json!([{"file_name": "notes.txt", "extracted_content": "Saffron"}]);
    let blocks = json!([
        {"type": "thinking", "thinking": "Search first"},
        {"type": "tool_use", "id": null, "name": "web_search", "input": {"query": "price"}},
        {"type": "tool_result", "tool_use_id": null, "content": [{"type": "knowledge", "title": "Prices", "text": "High"}]},
        {"type": "token_budget"},
        {"type": "text", "text": "It is dear."},
    ]);
    let mut messages = json!([
        asked,
        message("a1", "u1", "assistant", blocks),
        message("u2", "a1", "human", json!([])),
        message("u3", "a1", "human", json!([])),
    ]);
    let site = Site::new();
    let export =
        |id: &str, messages: &Value| json!([{"uuid": id, "name": "Spice", "chat_messages": messages}]).to_string();
    site.write("data.zip", zip_of(&[("conversations.json", export("c", &messages).as_bytes()), ("users.json", b"[]")]));
    let report = site.import();
    assert_eq!((report.sources[0].kind, kinds(&report), site.import().messages), (Source::ClaudeAi, vec![], 0));
    assert_eq!(
        (site.roles("c"), site.versions("c", "u3")),
        ("user assistant tool assistant user".into(), vec!["u2".into(), "u3".into()])
    );
    let (request, _) = site.request("c");
    assert!(["Saffron", "High", "It is dear.", "u3"].iter().all(|text| request.contains(text)), "{request}");
    assert!(!request.contains("signature") && !request.contains("u2\""), "{request}");

    messages.as_array_mut().unwrap().iter_mut().for_each(|message| message["parent_message_uuid"] = Value::Null);
    site.write("conversations.json", export("older", &messages));
    assert_eq!((kinds(&site.import()), site.entries("older").len()), (vec![], 6));
}
