//! The rules that a store remembers, and how a process follows them.
//!
//! Text is redacted before its transaction begins, by the rules that the process last saw. So each write reads the
//! stored rules too. If another process has changed the redaction, the write is refused and its call starts again.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use parking_lot::RwLock;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::Redactor;

use super::Engine;
use crate::db::schema::{self, VERSION};
use crate::db::{Query, Row, Tx};
use crate::{Error, Json, Result};

/// Reads the format version and the rules.
pub(super) const STORED: Query<'static> = ("SELECT version, rules FROM main.turnstore_format", &[]);

/// Begins each error that newer rules may mend.
const REDACTION: &str = "the store's redaction";

tokio::task_local! {
    /// The [`InForce::generation`] that the running call began with.
    static CALL_GENERATION: u64;
}

/// The settings that a store remembers. They bind every writer, in every namespace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Rules {
    /// Whether known credential shapes are replaced before they are stored.
    pub redact: bool,
    /// The names of the registered secrets. A writer needs the value of each.
    pub secrets: BTreeSet<String>,
    /// How many events each namespace keeps.
    pub event_retention: u64,
}

impl Default for Rules {
    fn default() -> Self {
        Self { redact: false, secrets: BTreeSet::new(), event_retention: 100_000 }
    }
}

impl Rules {
    pub(crate) fn load(tx: &mut dyn Tx) -> Result<Self> {
        Self::from_row(tx.row(STORED.0, STORED.1)?)
    }

    /// Refuses a store that a newer turnstore has migrated.
    pub(super) fn from_row(row: Option<Row>) -> Result<Self> {
        let mut row = row.ok_or_else(|| Error::corrupt("the store does not record its format version"))?;
        let version = row.take()?;
        if version > VERSION {
            return Err(schema::too_new(version));
        }
        let rules = row.take::<Option<Json>>().and_then(|rules| rules.as_ref().map(Json::decode).transpose());
        rules.map(Option::unwrap_or_default).map_err(|_| Error::corrupt("the store's rules are damaged"))
    }
}

/// The rules as this process last saw them.
pub(crate) struct KnownRules {
    /// The values of the secrets that the store was opened with, by name.
    values: BTreeMap<String, String>,
    /// None until the store has been migrated.
    in_force: RwLock<Option<InForce>>,
}

struct InForce {
    rules: Rules,
    /// None if redaction is off, and an error if this process lacks a secret's value.
    redactor: Result<Option<Arc<Redactor>>>,
    /// Counts the changes of the redaction.
    generation: u64,
}

impl KnownRules {
    pub fn new(values: BTreeMap<String, String>) -> Result<Self> {
        // A value that cannot be searched for must be refused before its name is stored.
        Redactor::new(&Vec::from_iter(values.clone()))?;
        Ok(Self { values, in_force: RwLock::new(None) })
    }

    pub fn redactor(&self) -> Result<Option<Arc<Redactor>>> {
        self.in_force.read().as_ref().map_or(Ok(None), |in_force| in_force.redactor.clone())
    }

    pub fn event_retention(&self) -> u64 {
        self.in_force.read().as_ref().map_or(u64::MAX >> 1, |in_force| in_force.rules.event_retention)
    }

    pub(super) fn generation(&self) -> Option<u64> {
        self.in_force.read().as_ref().map(|in_force| in_force.generation)
    }

    /// Takes on the stored rules, and refuses a write whose call began under another redaction.
    pub(super) fn follow(&self, stored: Rules, call_generation: Option<u64>) -> Result<()> {
        if self.in_force.read().as_ref().is_none_or(|in_force| in_force.rules != stored) {
            let mut in_force = self.in_force.write();
            let generation = in_force.as_ref().map_or(0, |InForce { rules, generation, .. }| {
                generation + u64::from((rules.redact, &rules.secrets) != (stored.redact, &stored.secrets))
            });
            *in_force = Some(InForce { redactor: self.redactor_for(&stored), rules: stored, generation });
        }
        if call_generation.is_some() && call_generation != self.generation() {
            return Err(Error::unavailable(format!("{REDACTION} changed during the write: try again")));
        }
        Ok(())
    }

    fn redactor_for(&self, rules: &Rules) -> Result<Option<Arc<Redactor>>> {
        let with_value = |name: &String| match self.values.get(name) {
            Some(value) => Ok((name.clone(), value.clone())),
            None => Err(Error::invalid(format!(
                "{REDACTION} needs the value of the secret {name:?}: open the store with it to write new text"
            ))),
        };
        let secrets: Vec<_> = rules.secrets.iter().map(with_value).collect::<Result<_>>()?;
        rules.redact.then(|| Redactor::new(&secrets).map(Arc::new)).transpose()
    }
}

pub(super) fn call_generation() -> Option<u64> {
    CALL_GENERATION.try_with(|generation| *generation).ok()
}

impl Engine {
    /// Reads the stored rules, which this process follows from then on.
    pub async fn load_rules(&self) -> Result<Rules> {
        let rules = self.read(|tx| Rules::load(&mut **tx)).await?;
        self.settings.rules.follow(rules.clone(), None).map(|()| rules)
    }

    /// Runs a call that writes, and runs it again if it was refused for following an outdated redaction.
    pub async fn under_current_rules<T, F>(&self, mut call: impl FnMut() -> F) -> Result<T>
    where
        F: Future<Output = Result<T>>,
    {
        loop {
            let generation = self.settings.rules.generation();
            match CALL_GENERATION.scope(generation.unwrap_or_default(), call()).await {
                Err(error) if error.message().contains(REDACTION) => {
                    self.load_rules().await?;
                    if self.settings.rules.generation() == generation {
                        return Err(error);
                    }
                }
                outcome => return outcome,
            }
        }
    }
}
