//! Tool outputs that codelia had cut short before they were imported. Their placeholders hold codelia's references.

use serde_json::json;
use turnstore_context::StoredOutput;

use crate::data::entry::Stored;
use crate::data::messages::each_message;
use crate::kernel::operation::Scope;
use crate::{ConversationInfo, Format, Result, Role};

/// The newest output with this reference. Only an imported conversation is searched, since that reads all of it.
pub(super) async fn find(scope: &Scope, reference: &str) -> Result<Option<StoredOutput>> {
    let wanted = reference.trim().trim_start_matches("ref=").to_owned();
    let row = scope.read(move |tx, place| {
        let metadata = ConversationInfo::load(&mut **tx, place).and_then(|info| info.metadata.to_value());
        let mut found = None;
        if metadata.is_ok_and(|metadata| metadata["imported_from"] == "codelia") {
            each_message(&mut **tx, place.key, |row| {
                let original = row.details.original.as_ref().filter(|_| row.role == Role::Tool);
                if original.and_then(|it| it.to_value().ok()).is_some_and(|it| it["output_ref"]["id"] == wanted) {
                    found = Some(row);
                }
                Ok(())
            })?;
        }
        Ok(found)
    });
    let stored =
        |row: Stored| whole(&row).unwrap_or_else(|| StoredOutput::find(&row.payload, row.format, "m0".parse()?));
    row.await?.map(stored).transpose()
}

/// The whole output, if the import kept it beside the message.
pub(super) fn whole(row: &Stored) -> Option<Result<StoredOutput>> {
    let metadata = row.details.metadata.as_ref().filter(|_| row.details.original.is_some())?.to_value().ok()?;
    let message = json!({ "role": "tool", "tool_call_id": "", "content": metadata["full_output"].as_str()? });
    Some("m0".parse().and_then(|first_part| StoredOutput::find(&message.into(), Format::OpenaiChat, first_part)))
}
