//! Sorting bncr's records into chats.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use turnstore::{DeliveryState, Result};

use super::keys::{account, key_of_session, routed_key};
use super::load::{self, Record};
use super::{channels, lines, outbox};
use crate::ProblemKind;
use crate::input::Found;
use crate::merge::{Transcript, merge};
use crate::run::Run;

/// What belongs to one chat, whose conversation has bncr's key for it: `platform:id`.
#[derive(Default)]
struct Chat {
    history: Vec<Record>,
    replay: Vec<Record>,
    deliveries: Vec<(DeliveryState, Record)>,
    routes: Vec<Record>,
}

pub(crate) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let state = load::load(run, found)?;
    let named = state.routes.iter().chain(&state.outbox).chain(state.activity.iter().map(|(_, record)| record));
    let mut accounts: BTreeSet<String> = named.map(|record| account(&record.fields)).collect();
    if accounts.is_empty() {
        accounts.insert(account(&Value::Null));
    }
    let mut chats = BTreeMap::<String, Chat>::new();
    for (key, lines) in state.history.into_iter().filter(|(_, lines)| !lines.is_empty()) {
        chats.entry(key).or_default().history = lines;
    }
    for (bucket, replies) in state.replay {
        let named = bucket.split_once(':').map_or(bucket.as_str(), |(_account, key)| key);
        for reply in replies {
            chats.entry(routed_key(&reply.fields).unwrap_or(named.to_owned())).or_default().replay.push(reply);
        }
    }
    let waiting = state.outbox.into_iter().map(|record| (Some(DeliveryState::Waiting), record));
    let dead = state.dead_letters.into_iter().map(|record| (Some(DeliveryState::Dead), record));
    for (delivery, record) in waiting.chain(dead).chain(state.routes.into_iter().map(|record| (None, record))) {
        let Some(key) = routed_key(&record.fields).or_else(|| key_of_session(record.fields["sessionKey"].as_str()?))
        else {
            run.report(
                ProblemKind::Dropped,
                &record.file,
                record.at,
                "neither its route nor its session key names a chat",
            );
            continue;
        };
        let chat = chats.entry(key).or_default();
        match delivery {
            Some(state) => chat.deliveries.push((state, record)),
            None => chat.routes.push(record),
        }
    }

    let (total, keys) = (chats.len(), chats.keys().cloned().collect());
    for (done, (key, chat)) in chats.into_iter().enumerate() {
        run.advance(done as f64 / total as f64)?;
        let file = chat.history.first().or(chat.replay.first()).map_or(found.path.as_path(), |line| &line.file);
        let mut transcript = Transcript::new(run, &key, file);
        lines::add(run, &mut transcript, &key, chat.history, chat.replay)?;
        outbox::add(run, &mut transcript, chat.deliveries)?;
        channels::add_route(&mut transcript, chat.routes);
        merge(run, found, transcript)?;
    }
    channels::merge_scenes(run, found, &state.scenes, &accounts)?;
    channels::merge_activity(run, found, &state.activity, &keys)
}
