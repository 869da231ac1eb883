//! When each of the bot's accounts was last active, and where.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use turnstore_context::limits::check_id;

use super::emit;
use crate::db::{Tx, Value, args};
use crate::kernel::ids::{Hash, Place};
use crate::kernel::lock::Locked;
use crate::kernel::operation::{Scope, operation};
use crate::{ConversationInfo, Result, Time};

/// One of the bot's accounts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Account {
    /// Its name, as in routes.
    pub name: String,
    /// The id of the conversation that last took a line for it, unless that is deleted.
    pub last_conversation: Option<String>,
    /// When a line last came in or went out.
    pub last_activity_at: Option<Time>,
    /// When a line last came in, even one that was refused.
    pub last_inbound_at: Option<Time>,
    /// When a delivery from one of its conversations was last acknowledged.
    pub last_outbound_at: Option<Time>,
}

impl Account {
    fn select(tx: &mut dyn Tx, condition: &str, args: &[Value<'_>]) -> Result<Vec<Self>> {
        let sql = format!(
            "SELECT account, (SELECT id FROM main.conversations WHERE key = last_conversation),
                last_active_at, last_inbound_at, last_outbound_at
            FROM main.accounts WHERE namespace = ?1 {condition} ORDER BY account"
        );
        tx.list(&sql, args, |mut row| {
            Ok(Self {
                name: row.take()?,
                last_conversation: row.take()?,
                last_activity_at: row.take()?,
                last_inbound_at: row.take()?,
                last_outbound_at: row.take()?,
            })
        })
    }

    fn load(tx: &mut dyn Tx, namespace: &str, name: &str) -> Result<Option<Self>> {
        Ok(Self::select(tx, "AND account = ?2", args![namespace, name])?.pop())
    }
}

/// What to record of an account. A field that is not given stays as it is.
pub(super) struct Activity {
    pub conversation: Option<Hash>,
    pub any: Option<Time>,
    pub inbound: Option<Time>,
    pub outbound: Option<Time>,
}

impl Activity {
    pub fn record(&self, tx: &mut dyn Tx, namespace: &str, account: &str) -> Result<()> {
        tx.execute(
            "INSERT INTO main.accounts AS old
                (namespace, account, last_conversation, last_active_at, last_inbound_at, last_outbound_at)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6)
            ON CONFLICT (namespace, account) DO UPDATE SET
                last_conversation = coalesce(?3, old.last_conversation), last_active_at = coalesce(?4, old.last_active_at),
                last_inbound_at = coalesce(?5, old.last_inbound_at), last_outbound_at = coalesce(?6, old.last_outbound_at)",
            args![namespace, account, self.conversation, self.any, self.inbound, self.outbound],
        )
    }
}

/// Records that a delivery of the conversation went out, if it has a route. It costs no round trip.
pub(crate) fn note_sent(chat: &mut Locked<'_>) -> Result<()> {
    chat.tx.execute(
        "INSERT INTO main.accounts (namespace, account, last_active_at, last_outbound_at)
        SELECT namespace, account, ?2, ?2 FROM main.routes WHERE conversation = ?1
        ON CONFLICT (namespace, account) DO UPDATE SET last_active_at = ?2, last_outbound_at = ?2",
        args![chat.key, chat.now],
    )
}

operation! {
    /// Gives an account's last conversation and times, if it has been active.
    read Store => account(
        /// The account's name.
        name: String
    ) -> Option<Account>;
    GetAccount {}
}

impl GetAccount {
    async fn run(self, scope: Scope) -> Result<Option<Account>> {
        scope.read(move |tx, place| Account::load(&mut **tx, &place.namespace, &self.name)).await
    }
}

operation! {
    /// Lists the accounts that have been active, by name.
    read Store => accounts() -> Vec<Account>;
    Accounts {}
}

impl Accounts {
    async fn run(self, scope: Scope) -> Result<Vec<Account>> {
        scope.read(|tx, place| Account::select(&mut **tx, "", args![place.namespace])).await
    }
}

operation! {
    /// Records activity of an account that the store did not see, such as history from elsewhere. What is not given stays.
    write Store => set_account(
        /// The account's name.
        name: String
    ) -> ();
    SetAccount {
        /// The id of its last conversation, which must exist.
        last_conversation: String,
        /// When it was last active: the later of the two other times, unless set.
        last_activity_at: Time,
        /// When a line last came in.
        last_inbound_at: Time,
        /// When a line last went out.
        last_outbound_at: Time,
    }
}

impl SetAccount {
    async fn run(self, scope: Scope) -> Result<()> {
        check_id("the account", &self.name)?;
        let place = scope.place.clone();
        let last = self.last_conversation.map(|id| Place::new(place.namespace.clone(), Some(id)));
        let write = scope.write(move |tx| {
            last.iter().try_for_each(|last| ConversationInfo::load(&mut **tx, last).map(drop))?;
            emit(tx, &place, "account.updated", json!({ "account": self.name }))?;
            let known =
                Account::load(&mut **tx, &place.namespace, &self.name)?.and_then(|account| account.last_activity_at);
            let (inbound, outbound) = (self.last_inbound_at, self.last_outbound_at);
            let any = self.last_activity_at.or(known.max(inbound).max(outbound));
            let activity = Activity { conversation: last.as_ref().map(|last| last.key), any, inbound, outbound };
            activity.record(&mut **tx, &place.namespace, &self.name)
        });
        write.await
    }
}
