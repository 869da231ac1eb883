//! Routes: the tie between a conversation and a chat, looked up both ways.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use turnstore_context::limits::check_id;
use turnstore_context::named_enum;

use crate::Result;
use crate::data::messages::known_ids;
use crate::db::{Row, Tx, args, stored_as_text};
use crate::kernel::ids::{Hash, hash, id_from};
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};

named_enum! {
    /// How many people a chat is with.
    pub enum ChatKind as "chat kind" {
        /// One.
        Direct = "direct",
        /// Any number.
        Group = "group",
    }
}
stored_as_text!(ChatKind);

/// A chat on a platform, as one of the bot's accounts sees it. All four fields tell chats apart.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Route {
    /// The bot's account.
    pub account: String,
    /// The platform, such as `telegram`.
    pub platform: String,
    /// Whether it is a direct chat or a group.
    pub kind: ChatKind,
    /// The platform's id for the chat.
    pub chat_id: String,
}

impl Route {
    pub(super) const COLUMNS: &str = "account, platform, kind, chat_id";

    /// Names a chat.
    pub fn new(
        account: impl Into<String>,
        platform: impl Into<String>,
        kind: ChatKind,
        chat_id: impl Into<String>,
    ) -> Self {
        Self { account: account.into(), platform: platform.into(), kind, chat_id: chat_id.into() }
    }

    pub(super) fn check(&self) -> Result<()> {
        check_id("the account", &self.account)?;
        check_id("the platform", &self.platform)?;
        check_id("the chat's id", &self.chat_id)
    }

    /// What its rows are found by.
    pub(super) fn chat(&self) -> String {
        id_from("route", hash(&[&self.account, &self.platform, self.kind.as_str(), &self.chat_id].map(str::as_bytes)))
    }

    /// Reads [`Self::COLUMNS`].
    pub(super) fn from_row(row: &mut Row) -> Result<Self> {
        Ok(Self { account: row.take()?, platform: row.take()?, kind: row.take()?, chat_id: row.take()? })
    }

    pub(super) fn of(tx: &mut dyn Tx, key: Hash) -> Result<Option<Self>> {
        let sql = format!("SELECT {} FROM main.routes WHERE conversation = ?1", Self::COLUMNS);
        tx.row(&sql, args![key])?.as_mut().map(Self::from_row).transpose()
    }

    /// The id of the conversation that gets the chat's lines.
    pub(super) fn conversation(&self, tx: &mut dyn Tx, namespace: &str) -> Result<Option<String>> {
        let sql = "SELECT conversation_id FROM main.routes WHERE namespace = ?1 AND chat = ?2
            ORDER BY position DESC, conversation_id LIMIT 1";
        tx.value(sql, args![namespace, self.chat()])
    }

    /// The id of the conversation that has taken a line, among the chat's latest. A retry can come after a fresh start.
    pub(super) fn taker_of(&self, tx: &mut dyn Tx, namespace: &str, id: &str, content: Hash) -> Result<Option<String>> {
        const LATEST: usize = 8;
        let first_hash = known_ids::first_hash_sql("latest.conversation", "?4");
        let sql = format!(
            "SELECT conversation_id FROM (
                SELECT conversation, conversation_id FROM main.routes WHERE namespace = ?1 AND chat = ?2
                ORDER BY position DESC LIMIT ?3) AS latest
            WHERE {first_hash} = ?5"
        );
        tx.value(&sql, args![namespace, self.chat(), LATEST, id, content])
    }

    pub(super) fn tie(&self, chat: &mut Locked<'_>) -> Result<()> {
        chat.create()?;
        let (Self { account, platform, kind, chat_id }, place) = (self, chat.place);
        chat.tx.execute("DELETE FROM main.routes WHERE conversation = ?1", args![chat.key])?;
        chat.tx.execute(
            "INSERT INTO main.routes (conversation, namespace, conversation_id, chat, account, platform, kind, chat_id, position,
                format_version)
            SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, coalesce(max(position), 0) + 1, 2 FROM main.routes
            WHERE namespace = ?2 AND chat = ?4",
            args![chat.key, place.namespace, place.conversation, self.chat(), account, platform, kind, chat_id],
        )?;
        chat.emit("route.set", json!({ "route": self }))
    }
}

impl crate::Argument<Route> for &Route {
    fn into_argument(self) -> Route {
        self.clone()
    }
}

operation! {
    /// Ties the conversation to a chat, whose lines it gets from now on. It makes the conversation if need be.
    /// The chat's earlier conversations keep their route, so that their replies can still go out.
    change Conversation => set_route(
        /// The chat.
        route: Route
    ) -> ();
    SetRoute {}
}

impl Change for SetRoute {
    fn prepare(self, _: &Scope) -> Result<Apply<()>> {
        self.route.check()?;
        Ok(Box::new(move |chat| self.route.tie(chat)))
    }
}

operation! {
    /// Unties the conversation from its chat, and says whether it had one.
    change Conversation => remove_route() -> bool;
    RemoveRoute {}
}

impl Change for RemoveRoute {
    fn prepare(self, _: &Scope) -> Result<Apply<bool>> {
        Ok(Box::new(|chat| {
            let removed =
                chat.tx.row("DELETE FROM main.routes WHERE conversation = ?1 RETURNING position", args![chat.key])?;
            removed.map_or(Ok(false), |_| chat.emit("route.removed", json!({})).map(|()| true))
        }))
    }
}

operation! {
    /// Gives the chat that the conversation is tied to, if any.
    read Conversation => route() -> Option<Route>;
    GetRoute {}
}

impl GetRoute {
    async fn run(self, scope: Scope) -> Result<Option<Route>> {
        scope.read(|tx, place| Route::of(&mut **tx, place.key)).await
    }
}

operation! {
    /// Gives the id of the conversation that gets a chat's lines, if it has one.
    read Store => find_conversation(
        /// The chat.
        route: Route
    ) -> Option<String>;
    FindConversation {}
}

impl FindConversation {
    async fn run(self, scope: Scope) -> Result<Option<String>> {
        self.route.check()?;
        scope.read(move |tx, place| self.route.conversation(&mut **tx, &place.namespace)).await
    }
}
