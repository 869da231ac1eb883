//! API keys belong to one store, and a conversation key goes with its conversation.

use crate::Result;
use crate::data::feature::{Feature, TableSpec};
use crate::db::args;
use crate::kernel::lock::Locked;

pub(crate) struct KeysFeature;

impl Feature for KeysFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] = &[TableSpec::of_namespace("api_keys").not_exported()];
        TABLES
    }

    /// The id may be used again, for somebody else.
    fn erasing(&self, chat: &mut Locked<'_>) -> Result<()> {
        let sql = "DELETE FROM main.api_keys WHERE namespace = ?1 AND conversation_id = ?2";
        chat.tx.execute(sql, args![chat.place.namespace, chat.place.conversation])
    }
}
