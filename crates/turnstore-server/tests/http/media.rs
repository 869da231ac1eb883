//! Uploading files, and serving them to a browser.

use serde_json::{Value, json};
use turnstore::Format;

use crate::support::Site;

/// Uploads a file, and gives its reference and its data URL.
fn upload(site: &Site, media_type: &str, content: &str) -> (String, Value) {
    let mut uploaded =
        site.request("POST /v1/conversations/c/media").header("Content-Type", media_type).body(content).ok();
    (uploaded["ref"].as_str().unwrap().to_owned(), uploaded["url"].take())
}

fn with_file(url: &Value) -> Value {
    json!({"role": "user", "content": [{"type": "file", "file": {"filename": "a", "file_data": url}}]})
}

#[test]
fn a_file_crosses_once_and_is_served_so_that_it_cannot_run() {
    let site = Site::new();
    for (label, start, served, disposition) in [
        ("application/x-www-form-urlencoded", "%PDF-1.4", "application/pdf", "inline"),
        ("text/html; charset=utf-8", "<script>", "text/plain", "attachment"),
        ("image/svg+xml", "\u{feff}<svg>", "text/plain", "attachment"),
        ("TEXT/CSV", "a,b\n", "text/csv", "attachment"),
    ] {
        let content = start.repeat(1000);
        let (reference, url) = upload(&site, label, &content);
        site.request("POST /v1/conversations/c/messages").body(with_file(&url)).ok();
        assert_eq!(site.request("GET /v1/conversations/c/messages?last=1&media=ref").ok(), json!([with_file(&url)]));
        let transcript = site.request("GET /v1/conversations/c/transcript?last=1&media=ref").ok();
        assert_eq!(transcript[0]["blocks"][0]["ref"], reference);

        let get = || site.request(&format!("GET /v1/conversations/c/media/{reference}"));
        let file = get().send();
        let headers =
            ["content-type", "content-disposition", "x-content-type-options"].map(|name| file.header(name).unwrap());
        assert_eq!((headers, &file.text), ([served, disposition, "nosniff"], &content));
        assert!(file.header("content-security-policy").unwrap().contains("sandbox"));
        let part = get().header("Range", "bytes=3-6").send();
        assert_eq!((part.status, part.text.as_str()), (206, &content[3..7]));
        assert_eq!(part.header("content-range").unwrap(), format!("bytes 3-6/{}", content.len()));
        site.request(&format!("GET /v1/conversations/other/media/{reference}")).send().problem(404, "not_found");
    }
}

#[test]
fn a_conversation_key_gets_only_the_media_that_was_said() {
    let site = Site::new();
    let chat = site.store.conversation("c");
    let [(said, url), (from_tool, _), (unused, _)] =
        ["a", "b", "c"].map(|it| upload(&site, "", &format!("%PDF{it}").repeat(1000)));
    chat.append(with_file(&url)).run().unwrap();
    let document =
        json!({"type": "document", "source": {"type": "base64", "media_type": "application/pdf", "data": from_tool}});
    let content =
        json!([{"type": "tool_result", "tool_use_id": "t", "content": [document]}, {"type": "text", "text": "Hi"}]);
    chat.append(json!({"role": "user", "content": content})).format(Format::Anthropic).run().unwrap();

    for tool_activity in [false, true] {
        let key = site.store.create_key().conversation("c").tool_activity(tool_activity).run().unwrap().secret;
        let get =
            |path: &str| site.request(&format!("GET /v1/conversations/c/{path}access_token={key}")).key(None).send();
        assert_eq!(get("messages?media=ref&").json()[0], with_file(&url));
        let statuses = [&said, &from_tool, &unused].map(|reference| get(&format!("media/{reference}?")).status);
        assert_eq!(statuses, [200, if tool_activity { 200 } else { 404 }, 404]);
    }
}
