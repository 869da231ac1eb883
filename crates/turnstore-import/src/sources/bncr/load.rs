//! bncr's state from its JSON file, its database or both, in the build of the JSON.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};
use turnstore::{Error, ErrorCode, Json, Result};

use crate::ProblemKind;
use crate::input::found::{BNCR_DATABASE, BNCR_STATE};
use crate::input::sqlite::{Database, Row};
use crate::input::text::Document;
use crate::input::{At, Found};
use crate::run::Run;
use crate::sources::build::{count, text, without_nulls};

const LAST_KNOWN_MIGRATION: u64 = 5;

/// The lists of account activity: their keys in the JSON, and their names in the database.
const ACTIVITIES: [(&str, &str); 4] = [
    ("lastSessionByAccount", "last_session"),
    ("lastActivityByAccount", "last_activity"),
    ("lastInboundByAccount", "last_inbound"),
    ("lastOutboundByAccount", "last_outbound"),
];

pub(super) struct Record {
    pub file: Rc<Path>,
    pub at: At,
    pub original: Json,
    /// Its fields, as the JSON file names them.
    pub fields: Value,
}

#[derive(Default)]
pub(super) struct State {
    /// By bucket, and so for the replay cache.
    pub history: BTreeMap<String, Vec<Record>>,
    pub replay: BTreeMap<String, Vec<Record>>,
    pub outbox: Vec<Record>,
    pub dead_letters: Vec<Record>,
    pub routes: Vec<Record>,
    pub scenes: Vec<Record>,
    /// By the name in [`ACTIVITIES`].
    pub activity: Vec<(&'static str, Record)>,
}

/// Follows bncr's own rule for which of its two files holds each part.
pub(super) fn load(run: &mut Run<'_>, found: &Found) -> Result<State> {
    let part = |name, is_database| -> Option<PathBuf> {
        match found.path.is_dir() {
            true => Some(found.path.join(name)).filter(|file| file.exists()),
            false => (found.is_database == is_database).then(|| found.path.clone()),
        }
    };
    let database = part(BNCR_DATABASE, true).map(|file| Database::open(&file)).transpose()?;
    let mut meta = HashMap::new();
    for row in database.as_ref().map_or(Ok(Vec::new()), |database| database.all("state_meta"))? {
        meta.extend(text(&row.columns["meta_key"]).zip(text(&row.columns["meta_value"])));
    }
    let file = part(BNCR_STATE, false).filter(|_| meta.get("store_mode").is_none_or(|mode| mode != "sqlite"));
    let Some(database) = database else { return file.map_or(Ok(State::default()), |file| from_json(run, &file)) };
    let stored = from_database(&database)?;
    let Some(file) = file else { return Ok(stored) };
    let mut state = match from_json(run, &file) {
        Ok(state) => state,
        Err(error) => return run.recover(ProblemKind::Damaged, &file, &error).map(|()| stored),
    };
    if meta.contains_key("history_imported_at") {
        (state.history, state.replay) = (stored.history, stored.replay);
    }
    if meta.contains_key("legacy_json_imported_at") {
        (state.routes, state.scenes, state.activity) = (stored.routes, stored.scenes, stored.activity);
    }
    if meta.contains_key("outbound_imported_at") {
        let ids: Vec<_> =
            stored.outbox.iter().chain(&stored.dead_letters).map(|each| each.fields["messageId"].clone()).collect();
        for (list, mut first) in [(&mut state.outbox, stored.outbox), (&mut state.dead_letters, stored.dead_letters)] {
            first.extend(list.drain(..).filter(|record| !ids.contains(&record.fields["messageId"])));
            *list = first;
        }
    }
    Ok(state)
}

#[derive(Deserialize)]
struct Bucket<'a> {
    key: String,
    #[serde(borrow, default)]
    entries: Vec<&'a RawValue>,
}

fn from_json(run: &mut Run<'_>, file: &Path) -> Result<State> {
    let (document, file): (_, Rc<Path>) = (Document::read(file)?, file.into());
    let top: HashMap<String, Option<&RawValue>> = document.parse()?;
    let record = |raw: &RawValue| -> Result<Record> {
        let (at, original) = document.record(raw)?;
        Ok(Record { file: file.clone(), at, fields: original.to_value().unwrap_or_default(), original })
    };
    // A new name wins over its old one, unless it is null or absent.
    let list = |run: &mut Run<'_>, names: &[&str]| -> Result<Vec<&RawValue>> {
        let Some(raw) = names.iter().find_map(|name| *top.get(*name)?) else { return Ok(Vec::new()) };
        serde_json::from_str(raw.get()).or_else(|_| {
            run.report(ProblemKind::Damaged, &file, record(raw)?.at, format!("{} is no list", names[0]));
            Ok(Vec::new())
        })
    };
    let mut state = State::default();
    let buffers = [
        (&mut state.history, ["conversationHistories", "groupHistories"]),
        (&mut state.replay, ["outboundReplayCache", "messageCache"]),
    ];
    for (buckets, names) in buffers {
        for raw in list(run, &names)? {
            match serde_json::from_str::<Bucket<'_>>(raw.get()) {
                Ok(Bucket { key, entries }) => {
                    buckets
                        .entry(key)
                        .or_default()
                        .extend(entries.into_iter().map(record).collect::<Result<Vec<_>>>()?);
                }
                Err(_) => run.report(ProblemKind::Damaged, &file, record(raw)?.at, "the bucket lacks a key or entries"),
            }
        }
    }
    let mut records = |name| list(run, &[name])?.into_iter().map(record).collect::<Result<Vec<_>>>();
    (state.outbox, state.dead_letters) = (records("outbox")?, records("deadLetter")?);
    (state.routes, state.scenes) = (records("sessionRoutes")?, records("sceneRegistry")?);
    for (key, name) in ACTIVITIES {
        state.activity.extend(records(key)?.into_iter().map(|record| (name, record)));
    }
    Ok(state)
}

fn from_database(database: &Database) -> Result<State> {
    if !database.has("conversation_messages") {
        return Err(Error::invalid("it has no table \"conversation_messages\""));
    }
    let version = database.all("schema_migrations")?.iter().map(|row| count(&row.columns["version"])).max();
    if let Some(version) = version.filter(|version| *version > LAST_KNOWN_MIGRATION) {
        let cause = format!("it has bncr's migration {version}, and only those up to {LAST_KNOWN_MIGRATION} are known");
        return Err(Error::new(ErrorCode::UnsupportedVersion, cause));
    }
    let file: Rc<Path> = database.path.as_path().into();
    let records = |table| -> Result<Vec<Record>> {
        let record =
            |row: Row| Record { file: file.clone(), at: row.at, fields: fields_of(&row), original: row.columns.into() };
        Ok(database.all(table)?.into_iter().map(record).collect())
    };
    let mut state = State { routes: records("session_routes")?, scenes: records("scenes")?, ..State::default() };
    // Rows that a shard holds are among these. bncr's own loader hides them, though no agent may have seen them.
    for record in records("conversation_messages")? {
        let buckets = if record.fields["storageKind"] == "replay" { &mut state.replay } else { &mut state.history };
        buckets.entry(text(&record.fields["bufferKey"]).unwrap_or_default()).or_default().push(record);
    }
    (state.dead_letters, state.outbox) =
        records("outbound_messages")?.into_iter().partition(|record| record.fields["queueState"] == "dead");
    for mut record in records("account_activity")? {
        record.fields["updatedAt"] = record.fields["eventAt"].clone();
        let name = ACTIVITIES.iter().find(|(_, name)| record.fields["activityType"] == *name);
        state.activity.extend(name.map(|(_, name)| (*name, record)));
    }
    Ok(state)
}

/// A row's columns, under the names that the JSON file has for them.
fn fields_of(row: &Row) -> Value {
    let field = |(column, value): (&String, &Value)| match column.as_str() {
        "message_ts" => ("timestamp".to_owned(), value.clone()),
        "history_force" | "download_media" => (camel_case(column), value.as_i64().map(|flag| flag != 0).into()),
        _ => match column.strip_suffix("_json") {
            Some(name) => (camel_case(name), row.parsed(column)),
            None => (camel_case(column), value.clone()),
        },
    };
    let mut fields: Value = row.columns.as_object().into_iter().flatten().map(field).collect::<Map<_, _>>().into();
    let column = |name: &str| row.columns.get(format!("route_{name}")).unwrap_or(&row.columns[name]);
    if !column("platform").is_null() {
        fields["route"] =
            json!({ "platform": column("platform"), "groupId": column("group_id"), "userId": column("user_id") });
    }
    without_nulls(fields)
}

fn camel_case(name: &str) -> String {
    let capitalized =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    name.split('_').enumerate().map(|(at, word)| if at == 0 { word.to_owned() } else { capitalized(word) }).collect()
}
