//! How bncr names its chats and accounts.

use serde_json::Value;

use crate::sources::build::text;

/// An id of a group or a user. `"0"` stands for none.
pub(super) fn party(id: &Value) -> Option<String> {
    text(id).filter(|id| id != "0")
}

pub(super) fn routed_key(record: &Value) -> Option<String> {
    let route = &record["route"];
    Some(format!("{}:{}", text(&route["platform"])?, party(&route["groupId"]).or_else(|| party(&route["userId"]))?))
}

/// A session key holds the hex of `platform:id` or, in its older forms, of `platform:group:user`.
pub(super) fn key_of_session(session: &str) -> Option<String> {
    session.split(':').find_map(|hex| {
        let bytes = hex.as_bytes().chunks(2).map(|pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok());
        match String::from_utf8(bytes.collect::<Option<_>>()?).ok()?.split(':').collect::<Vec<_>>()[..] {
            [platform, id] | [platform, "0", id] | [platform, id, _] => Some(format!("{platform}:{id}")),
            _ => None,
        }
    })
}

/// bncr has several spellings for its first account.
pub(super) fn account(record: &Value) -> String {
    let named = text(&record["accountId"]).filter(|id| !["default", "primary"].contains(&id.to_lowercase().as_str()));
    named.unwrap_or_else(|| "Primary".into())
}
