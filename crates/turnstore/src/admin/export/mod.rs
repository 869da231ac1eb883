//! Taking history out as files, and putting an export back. `docs/operations.md` has the format.

mod converted;
mod file;
mod lines;
mod mirror;
mod readable;
mod restore;
mod validate;

use std::collections::HashSet;
use std::io::Write;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::converted::Conversion;
pub(crate) use self::file::{NewFile, refuse_stream, refuse_tilde};
pub use self::lines::ExportRow;
use self::lines::Lines;
pub use self::mirror::{Mirror, Mirrored};
pub use self::restore::{DamagedLine, Restore, Restored};
use crate::admin::tables;
use crate::data::conversations::{with_own_rows, within};
use crate::data::entry::metadata::Filter;
use crate::db::Tx;
use crate::kernel::engine::on_a_thread;
use crate::kernel::ids::Place;
use crate::kernel::operation::{Scope, operation};
use crate::{ConversationInfo, Error, Format, Json, Result};

/// What an export wrote.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Exported {
    /// How many conversations.
    pub conversations: u64,
    /// How many stored messages were read.
    pub messages: u64,
    /// How many of those are damaged, and so are not there as they were stored.
    pub damaged: u64,
}

operation! {
    /// Writes one snapshot of the namespace or the contact to a file, as JSON Lines that `import` reads back equal. The file appears
    /// only once it is whole, and only its owner can read it.
    read Store | Contact => export(
        /// The file, or `-` for standard output.
        path: String
    ) -> Exported;
    Export {
        /// Only these conversations, and nothing of the namespace's own.
        conversations: Vec<String>,
        /// Every namespace of the store.
        all_namespaces: bool,
        /// Only the messages, converted to this format: a line `{"id", "format", "messages"}` for each conversation.
        /// Unfinished drafts are left out.
        format: Format,
        /// With `format`, a line for each message whose metadata has each key of this object, with an equal value. Its
        /// `messages` are the history up to that message, in whichever version it is.
        annotated: Json,
        /// With `format`, begin the messages with the `system` pin.
        system: bool,
        /// Only the messages, as Markdown for people to read.
        markdown: bool,
        /// Replace the file if there is one. Otherwise that is a `conflict`.
        overwrite: bool,
    }
}

impl Export {
    async fn run(mut self, scope: Scope) -> Result<Exported> {
        if self.format.is_some() && self.markdown == Some(true) {
            return Err(Error::invalid("give format or markdown, not both"));
        }
        if self.conversations.is_some() && self.all_namespaces == Some(true) {
            return Err(Error::invalid("give conversations or all_namespaces, not both"));
        }
        if self.format.is_none() && (self.annotated.is_some() || self.system == Some(true)) {
            return Err(Error::invalid("annotated and system need a format, such as openai-chat"));
        }
        if scope.place.contact.is_some() && (self.conversations.is_some() || self.all_namespaces == Some(true)) {
            return Err(Error::invalid("a contact is exported whole: leave conversations and all_namespaces out"));
        }
        if let Some(ids) = &mut self.conversations {
            let mut named = HashSet::new();
            ids.retain(|id| named.insert(id.clone()));
        }
        on_a_thread(|| tables::all().map(drop)).await?;
        let has_begun = AtomicBool::new(false);
        let export = scope.read(move |tx, place| {
            if self.path == "-" {
                if has_begun.swap(true, Ordering::Relaxed) {
                    return Err(Error::unavailable("the database was lost in the middle of the export"));
                }
                return self.write(&mut **tx, place, std::io::stdout().lock());
            }
            let file = NewFile::create(&mut **tx, Path::new(&self.path), self.overwrite == Some(true))?;
            let exported = self.write(&mut **tx, place, file.open()?)?;
            file.publish().map(|()| exported)
        });
        export.await
    }

    fn write(&self, tx: &mut dyn Tx, source: &Place, out: impl Write) -> Result<Exported> {
        let namespace = source.namespace.as_str();
        let place = |namespace: &str, id: String| Place::new(namespace.to_owned(), Some(id));
        for id in self.conversations.iter().flatten() {
            ConversationInfo::load(tx, &place(namespace, id.clone()))?;
        }
        let annotated = self.annotated.as_ref().map(Filter::new).transpose().map_err(|error| error.at("annotated"))?;
        let conversion =
            self.format.map(|format| Conversion { format, annotated, with_system_pin: self.system == Some(true) });
        let all_namespaces = self.all_namespaces == Some(true);
        let namespaces = if all_namespaces { tables::namespaces(tx)? } else { vec![namespace.to_owned()] };
        let (mut lines, is_whole) =
            (Lines::new(out, all_namespaces), self.format.is_none() && self.markdown != Some(true));
        if is_whole {
            lines.begin()?;
        }
        for namespace in &namespaces {
            if is_whole && source.contact.is_some() {
                lines.rows_of(tx, source)?;
            } else if is_whole && self.conversations.is_none() {
                lines.rows_of(tx, &Place::new(namespace.clone(), None))?;
                with_own_rows(tx, namespace)?.iter().try_for_each(|contact| lines.rows_of(tx, contact))?;
            }
            let mut conversation = |tx: &mut dyn Tx, id: String| match &conversion {
                Some(conversion) => conversion.write(tx, &place(namespace, id), &mut lines),
                None if is_whole => lines.rows_of(tx, &place(namespace, id)),
                None => readable::markdown(tx, &place(namespace, id), &mut lines),
            };
            match &self.conversations {
                Some(ids) => ids.iter().try_for_each(|id| conversation(tx, id.clone()))?,
                None if source.contact.is_some() => {
                    within(tx, source)?.iter().try_for_each(|place| conversation(tx, place.id().to_owned()))?;
                }
                None => tables::each_conversation(tx, namespace, conversation)?,
            }
        }
        if is_whole {
            lines.end()?;
        }
        lines.finish()
    }
}
