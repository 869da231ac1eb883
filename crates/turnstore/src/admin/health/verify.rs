//! Checking the database, and what turnstore itself promises of its rows.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::admin::tables;
use crate::data::feature::{self, Feature};
use crate::data::messages;
use crate::db::{Dialect, Tx, Value, args};
use crate::kernel::engine::on_a_thread;
use crate::kernel::ids::Place;
use crate::kernel::operation::{Scope, operation};
use crate::{ConversationInfo, Error, ErrorCode, Json, Result};

const MOST_DAMAGE: usize = 1000;

/// What a check of the store found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Verified {
    /// Whether nothing is damaged.
    pub ok: bool,
    /// How many conversations were read.
    pub conversations: u64,
    /// How many messages were read.
    pub messages: u64,
    /// The first 1,000 things that are damaged.
    pub damage: Vec<Damage>,
}

/// Something that is damaged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Damage {
    /// The namespace that it is in, if that is known.
    pub namespace: Option<String>,
    /// The conversation that it is in, if that is known.
    pub conversation: Option<String>,
    /// The seq, if it is a message.
    pub seq: Option<u64>,
    /// What is wrong.
    pub message: String,
}

operation! {
    /// Checks the whole store, with every namespace: SQLite's own structures, each message, and the counters and queues.
    /// It changes nothing, and names what is damaged.
    read Store => verify() -> Verified;
    Verify {}
}

impl Verify {
    async fn run(self, scope: Scope) -> Result<Verified> {
        on_a_thread(|| tables::all().map(drop)).await?;
        let check = scope.read(|tx, _| {
            let mut found = Verified::default();
            for check in [check_file, check_conversations, check_faults, check_json, check_events] {
                let outcome = check(&mut **tx, &mut found);
                found.absorb(None, outcome)?;
            }
            Ok(Verified { ok: found.damage.is_empty(), ..found })
        });
        check.await
    }
}

impl Verified {
    fn note(&mut self, place: Option<&Place>, seq: Option<u64>, message: impl Into<String>) {
        let (namespace, conversation) =
            (place.map(|place| place.namespace.clone()), place.and_then(|place| place.conversation.clone()));
        let damage = Damage { namespace, conversation, seq, message: message.into() };
        if self.damage.len() < MOST_DAMAGE && !self.damage.contains(&damage) {
            self.damage.push(damage);
        }
    }

    /// Notes the damage that stopped a check, so that the others go on.
    fn absorb(&mut self, place: Option<&Place>, outcome: Result<()>) -> Result<()> {
        match outcome {
            Err(error) if error.code() == ErrorCode::Corrupt => self.note(place, None, error.message()),
            outcome => outcome?,
        }
        Ok(())
    }

    fn note_by_key(&mut self, tx: &mut dyn Tx, key: Value<'_>, message: impl Into<String>) -> Result<()> {
        let sql = "SELECT namespace, id FROM main.conversations WHERE key = ?1 AND id IS NOT NULL";
        // If its own row is lost, its events may still have its name.
        let in_events = "SELECT namespace, conversation_id FROM main.events WHERE conversation = ?1 AND conversation_id IS NOT NULL";
        let mut names = None;
        for sql in [sql, &format!("{in_events} AND filed IS NOT NULL LIMIT 1"), &format!("{in_events} LIMIT 1")] {
            if names.is_none()
                && let Some(mut row) = tx.row(sql, std::slice::from_ref(&key))?
            {
                names = Some((row.take::<Option<String>>()?, row.take::<String>()?));
            }
        }
        let mut message = message.into();
        if let (None, Value::Blob(key)) = (&names, &key) {
            message += &format!(" (its key is {})", key.iter().map(|byte| format!("{byte:02x}")).collect::<String>());
        }
        let place = names.map(|(namespace, id)| {
            namespace.map_or_else(|| Place::new(id.clone(), None), |name| Place::new(name, Some(id.clone())))
        });
        self.note(place.as_deref(), None, message);
        Ok(())
    }
}

fn check_file(tx: &mut dyn Tx, found: &mut Verified) -> Result<()> {
    if tx.dialect() == Dialect::Sqlite {
        let verdicts: Vec<String> = tx.list("PRAGMA integrity_check(20)", &[], |mut row| row.take())?;
        verdicts
            .iter()
            .filter(|verdict| *verdict != "ok")
            .for_each(|verdict| found.note(None, None, format!("SQLite: {verdict}")));
    }
    Ok(())
}

fn check_conversations(tx: &mut dyn Tx, found: &mut Verified) -> Result<()> {
    for namespace in tables::namespaces(tx)? {
        tables::each_conversation(tx, &namespace, |tx, id| {
            found.conversations += 1;
            let place = Place::new(namespace.clone(), Some(id));
            let record = ConversationInfo::load(tx, &place).map(drop).map_err(|error| match error.code() {
                ErrorCode::NotFound => Error::corrupt("its key is not the hash of its id"),
                _ => error.at("its record"),
            });
            found.absorb(Some(&place), record)?;
            feature::each(|feature| found.absorb(Some(&place), feature.verify(tx, &place)))?;
            let log = messages::each_message(tx, place.key, |message| {
                found.messages += 1;
                if message.details.damaged {
                    let cause = message.payload.to_value()?["damaged"].as_str().unwrap_or_default().to_owned();
                    found.note(Some(&place), Some(message.seq), format!("the message is damaged: {cause}"));
                }
                Ok(())
            });
            found.absorb(Some(&place), log)
        })?;
    }
    Ok(())
}

fn check_faults(tx: &mut dyn Tx, found: &mut Verified) -> Result<()> {
    // A key outlives its conversation, so that a retry of a delete gets the first result.
    let orphans = feature::conversation_tables().filter(|table| *table != "write_keys").map(|table| {
        let owner = "SELECT 1 FROM main.conversations AS chat WHERE chat.key = conversation
            AND (chat.id IS NOT NULL OR chat.key IN (SELECT f.conversation FROM main.unfinished_forks f))";
        let sql = format!("SELECT DISTINCT conversation FROM main.{table} WHERE NOT EXISTS ({owner})");
        (format!("the table {table} has rows of a conversation that does not exist"), sql)
    });
    for (fault, sql) in feature::all()
        .flat_map(Feature::faults)
        .map(|(fault, sql)| ((*fault).to_owned(), (*sql).to_owned()))
        .chain(orphans)
    {
        for key in tx.list(&format!("{sql} LIMIT ?1"), args![MOST_DAMAGE], |mut row| row.take())? {
            found.note_by_key(tx, key, &fault)?;
        }
    }
    Ok(())
}

fn check_json(tx: &mut dyn Tx, found: &mut Verified) -> Result<()> {
    for (name, column) in feature::tables().filter_map(|table| Some((table.name, table.json?))) {
        let (table, mut damaged) = (tables::named(name)?, Vec::new());
        let (Some(key), Some(at)) = (table.position("conversation"), table.position(column)) else { continue };
        let label = table.position("name").or(table.position("id"));
        table.scan(tx, None, |rows| {
            let is_json = |value: &Value<'_>| matches!(value, Value::Blob(bytes) if serde_json::from_slice::<Json>(bytes).is_ok());
            for row in rows.iter().filter(|row| !is_json(&row[at])).take(MOST_DAMAGE.saturating_sub(damaged.len())) {
                let which = if let Some(Value::Text(label)) = label.map(|at| &row[at]) { format!(" {label:?}") } else { String::new() };
                damaged.push((row[key].clone(), format!("the {column} of the row{which} of {name} is not JSON")));
            }
            Ok(())
        })?;
        damaged.into_iter().try_for_each(|(key, message)| found.note_by_key(tx, key, message))?;
    }
    Ok(())
}

fn check_events(tx: &mut dyn Tx, found: &mut Verified) -> Result<()> {
    let sql =
        "SELECT namespace FROM main.events GROUP BY namespace HAVING max(position) - min(position) + 1 <> count(*)";
    for namespace in tx.list(sql, &[], |mut row| row.take())? {
        found.note(Some(&Place::new(namespace, None)), None, "its events have a gap");
    }
    Ok(())
}
