//! What a key may do.

use schemars::JsonSchema;
use serde::Serialize;
use turnstore::{KeyInfo, Store, Time};

use super::problem::Problem;

/// What a request needs, beyond a key to its namespace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Right {
    Write,
    PrivateSummaries,
    /// It reaches past one namespace.
    Admin,
}

/// What a conversation key sees besides what was said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sight {
    pub tool_activity: bool,
    pub reasoning: bool,
}

/// What a key may do.
#[derive(Debug, Serialize, JsonSchema)]
pub(crate) struct Grant {
    /// The key's id, or `admin`.
    pub id: String,
    /// The namespace of a request that names none.
    pub namespace: String,
    /// Whether it may do everything, in every namespace.
    pub admin: bool,
    /// Whether it may only read.
    pub read_only: bool,
    /// Whether it may reach the owner's private summaries.
    pub private_summaries: bool,
    /// For a conversation key, the one conversation in which it reads what was said.
    pub conversation: Option<String>,
    /// Whether it sees tool calls and their results.
    pub tool_activity: bool,
    /// Whether it sees the model's reasoning.
    pub reasoning: bool,
    /// When it stops working, if ever.
    pub expires_at: Option<Time>,
}

impl From<KeyInfo> for Grant {
    fn from(key: KeyInfo) -> Self {
        Self {
            id: key.id,
            namespace: key.namespace,
            admin: false,
            read_only: key.read_only,
            private_summaries: key.private_summaries,
            conversation: key.conversation,
            tool_activity: key.tool_activity,
            reasoning: key.reasoning,
            expires_at: key.expires_at,
        }
    }
}

impl Grant {
    pub fn admin(namespace: &str) -> Self {
        Self {
            id: "admin".into(),
            namespace: namespace.into(),
            admin: true,
            read_only: false,
            private_summaries: true,
            conversation: None,
            tool_activity: true,
            reasoning: true,
            expires_at: None,
        }
    }

    /// What it sees, if it is a conversation key. Any other key sees messages whole.
    pub fn sight(&self) -> Option<Sight> {
        self.conversation.is_some().then_some(Sight { tool_activity: self.tool_activity, reasoning: self.reasoning })
    }

    /// Refuses `what` unless the key has the right.
    pub fn check(&self, right: Right, what: &str) -> Result<(), Problem> {
        let lack = match right {
            Right::Write if self.read_only => "writes, and this key is read-only",
            Right::PrivateSummaries if !self.private_summaries => "needs a key with the right to private summaries",
            Right::Admin if !self.admin => "reaches past one namespace, and needs the admin key",
            _ => return Ok(()),
        };
        Err(Problem::forbidden(format!("{what} {lack}")))
    }

    /// The namespace that a request names, or else the key's own.
    pub fn open(&self, store: &Store, named: Option<String>) -> Result<Store, Problem> {
        match named {
            Some(name) if name != self.namespace && !self.admin => {
                Err(Problem::forbidden(format!("this key opens namespace {:?}, and not {name:?}", self.namespace)))
            }
            named => Ok(store.namespace(named.unwrap_or_else(|| self.namespace.clone()))),
        }
    }
}
