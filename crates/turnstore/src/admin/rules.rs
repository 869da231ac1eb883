//! Reading and changing the rules that a store remembers.

use turnstore_context::limits::check_id;

use crate::db::{Tx, args};
use crate::kernel::engine::Engine;
use crate::kernel::operation::{Scope, operation};
use crate::{Error, Json, Result, Rules};

operation! {
    /// Gives the redaction and the event retention that bind every writer of the store.
    read Store => rules() -> Rules;
    GetRules {}
}

impl GetRules {
    async fn run(self, scope: Scope) -> Result<Rules> {
        scope.engine.load_rules().await
    }
}

operation! {
    /// Changes the rules for every writer of the store, running ones too, and gives them. What is not given stays.
    /// Only this can weaken redaction. What is stored already stays as it is.
    write Store => set_rules() -> Rules;
    SetRules {
        /// Whether to redact. False forgets every registered secret too.
        redact: bool,
        /// The names of registered secrets to stop replacing.
        forget_secrets: Vec<String>,
        /// How many events each namespace keeps.
        event_retention: u64,
    }
}

impl SetRules {
    async fn run(self, scope: Scope) -> Result<Rules> {
        change_rules(&scope.engine, move |rules| {
            if let Some(name) = self.forget_secrets.iter().flatten().find(|name| !rules.secrets.contains(*name)) {
                return Err(Error::not_found(format!("the store has no secret {name:?}")));
            }
            rules.redact = self.redact.unwrap_or(rules.redact);
            rules.secrets.retain(|name| rules.redact && !self.forget_secrets.iter().flatten().any(|it| it == name));
            rules.event_retention = self.event_retention.unwrap_or(rules.event_retention);
            Ok(())
        })
        .await
    }
}

/// Changes the stored rules, and writes nothing if they are as wanted.
pub(crate) async fn change_rules(
    engine: &Engine,
    change: impl Fn(&mut Rules) -> Result<()> + Send + 'static,
) -> Result<Rules> {
    let stored = engine.load_rules().await?;
    let mut wanted = stored.clone();
    change(&mut wanted)?;
    if wanted == stored {
        return Ok(stored);
    }
    wanted.secrets.iter().try_for_each(|name| check_id("a secret's name", name))?;
    if !(1..=i64::MAX as u64).contains(&wanted.event_retention) {
        return Err(Error::invalid("event_retention must be at least 1, and below 2^63"));
    }
    let write = engine.write(move |tx| {
        tx.execute("SELECT 1 FROM main.turnstore_format /*pg FOR UPDATE */", &[])?;
        let mut rules = Rules::load(&mut **tx)?;
        change(&mut rules)?;
        store_rules(&mut **tx, &rules)
    });
    write.await?;
    engine.load_rules().await
}

pub(super) fn store_rules(tx: &mut dyn Tx, rules: &Rules) -> Result<()> {
    tx.execute("UPDATE main.turnstore_format SET rules = ?1", args![Json::encode(rules)?])
}
