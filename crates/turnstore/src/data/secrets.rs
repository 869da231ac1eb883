//! Asking what redaction does to a value.

use crate::kernel::operation::{Scope, operation};
use crate::{Json, Result};

operation! {
    /// Says whether a value holds a secret that the store redacts, or the mark of one. Without redaction none does.
    /// Ask before you run a tool with arguments that went through the store.
    read Store | Conversation => has_secret(
        /// Any JSON, such as a call's arguments.
        value: Json
    ) -> bool;
    HasSecret {}
}

impl HasSecret {
    async fn run(self, scope: Scope) -> Result<bool> {
        scope.engine.load_rules().await?;
        scope.engine.settings.has_secret(&self.value)
    }
}
