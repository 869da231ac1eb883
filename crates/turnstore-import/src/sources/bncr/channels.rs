//! bncr's session routes, scenes and account activity.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use turnstore::{Admission, ChatKind, Error, ReplyMode, Result, Route};

use super::keys::{account, key_of_session, party};
use super::load::Record;
use crate::ProblemKind;
use crate::input::Found;
use crate::merge::{Transcript, merge_record};
use crate::run::Run;
use crate::sources::build::{required, text, time, without_nulls};

/// A chat can have a session for each agent and task. The latest gives the route, and all are kept as state.
pub(super) fn add_route(transcript: &mut Transcript, mut sessions: Vec<Record>) {
    sessions.sort_by_key(|session| time(&session.fields["updatedAt"]));
    let route_of = |session: &Record| {
        let route = &session.fields["route"];
        let group = party(&route["groupId"]).map(|id| (ChatKind::Group, id));
        let (kind, id) = group.or_else(|| Some((ChatKind::Direct, party(&route["userId"])?)))?;
        Some(Route::new(account(&session.fields), text(&route["platform"])?, kind, id))
    };
    if let Some(route) = sessions.iter().rev().find_map(route_of) {
        transcript.attach("route", transcript.chat.set_route(route).step());
    }
    let listed = |Record { fields, .. }: &Record| json!({ "session_key": fields["sessionKey"], "account": account(fields), "updated_at": time(&fields["updatedAt"]) });
    if !sessions.is_empty() {
        transcript.set_state("bncr/sessions", sessions.iter().map(listed).collect::<Value>());
    }
}

/// bncr's scenes hold for all of its accounts, and turnstore's are each account's own.
pub(super) fn merge_scenes(
    run: &mut Run<'_>,
    found: &Found,
    scenes: &[Record],
    accounts: &BTreeSet<String>,
) -> Result<()> {
    let store = run.store;
    for Record { fields: scene, file, at, .. } in scenes {
        let (kind, admission, platform, id) = match identity(scene) {
            Ok(identity) => identity,
            Err(error) => {
                run.report(ProblemKind::Dropped, file, *at, format!("a scene: {error}"));
                continue;
            }
        };
        let reply_mode: Option<ReplyMode> = text(&scene["groupReplyMode"]).and_then(|mode| mode.parse().ok());
        let limit = scene["historyLimit"].as_f64().filter(|limit| *limit >= 2.0).map(|limit| limit as u32);
        let chat_name = text(&scene[if kind == ChatKind::Group { "groupName" } else { "userName" }]);
        let settings = without_nulls(json!({ "download_media": scene["downloadMedia"] }));
        for account in accounts {
            merge_record(run, found, &format!("the scene {platform}:{id} ({kind}) of {account}"), || {
                let call = store.set_scene(Route::new(account, &platform, kind, &id)).admission(admission);
                let call = call.reply_mode(reply_mode).force_after(limit).force_turn(scene["historyForce"].as_bool());
                let call = call
                    .chat_name(chat_name.clone())
                    .sender(party(&scene["userId"]))
                    .sender_name(text(&scene["userName"]));
                call.agent(text(&scene["agentId"])).settings(&settings).last_seen_at(time(&scene["lastSeenAt"]))
            })?;
        }
    }
    Ok(())
}

fn identity(scene: &Value) -> Result<(ChatKind, Admission, String, String)> {
    let (kind, key): (ChatKind, _) = (required(scene, "kind")?.parse()?, required(scene, "sceneKey")?);
    let (_, id) = key.split_once(':').ok_or_else(|| Error::invalid(format!("its key {key:?} names no chat")))?;
    Ok((kind, required(scene, "status")?.parse()?, required(scene, "platform")?, id.to_owned()))
}

pub(super) fn merge_activity(
    run: &mut Run<'_>,
    found: &Found,
    activity: &[(&str, Record)],
    chats: &BTreeSet<String>,
) -> Result<()> {
    let (store, mut accounts) = (run.store, BTreeMap::<String, Value>::new());
    for (name, record) in activity {
        accounts.entry(account(&record.fields)).or_default()[*name] = record.fields.clone();
    }
    for (name, latest) in accounts {
        let chat = latest["last_session"]["sessionKey"].as_str().and_then(key_of_session);
        let conversation = chat.filter(|key| chats.contains(key)).map(|key| run.conversation_id(&key));
        let at = |activity: &str| time(&latest[activity]["updatedAt"]);
        merge_record(run, found, &format!("the activity of {name}"), || {
            let call = store.set_account(&name).last_conversation(conversation.clone());
            call.last_activity_at(at("last_activity"))
                .last_inbound_at(at("last_inbound"))
                .last_outbound_at(at("last_outbound"))
        })?;
    }
    Ok(())
}
