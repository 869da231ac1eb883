//! Exports of the messages in one provider's format: whole conversations, or an example for each annotated message.

use std::io::Write;

use serde::Serialize;
use serde_json::json;
use turnstore_context::Converter;

use super::lines::Lines;
use crate::data::entry::Stored;
use crate::data::entry::metadata::Filter;
use crate::data::messages::{self, tree};
use crate::db::{Tx, args};
use crate::kernel::ids::Place;
use crate::kernel::lock::Path;
use crate::{Format, Json, Result, Role};

pub(super) struct Conversion {
    pub format: Format,
    pub annotated: Option<Filter>,
    pub with_system_pin: bool,
}

/// A line without its `messages`, which are written as they are read.
#[derive(Serialize)]
struct Line<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    namespace: Option<&'a str>,
    id: &'a str,
    #[serde(flatten)]
    last: Option<&'a Annotated>,
    format: Format,
}

/// The message that an example ends with.
#[derive(Serialize)]
struct Annotated {
    message_id: String,
    metadata: Option<Json>,
    #[serde(skip)]
    seq: u64,
    /// Whether it is of the same reply as the message before it.
    #[serde(skip)]
    continues_reply: bool,
}

impl Conversion {
    pub fn write(&self, tx: &mut dyn Tx, place: &Place, lines: &mut Lines<impl Write>) -> Result<()> {
        let Some(filter) = &self.annotated else {
            lines.totals.conversations += 1;
            let path = Path::load(tx, place.key)?;
            return self.line(tx, place, &path, None, lines);
        };
        let found = find(tx, place, filter)?;
        lines.totals.conversations += u64::from(!found.is_empty());
        for (at, last) in found.iter().enumerate() {
            // A reply of several items has its metadata on each, and is one example.
            if let Some(next) = found.get(at + 1).filter(|next| next.continues_reply && next.seq == last.seq + 1)
                && tree::path_through(tx, place.key, next.seq)?.contains(last.seq)
            {
                continue;
            }
            let path = tree::path_through(tx, place.key, last.seq)?.until(last.seq);
            self.line(tx, place, &path, Some(last), lines)?;
        }
        Ok(())
    }

    fn line<W: Write>(
        &self,
        tx: &mut dyn Tx,
        place: &Place,
        path: &Path,
        last: Option<&Annotated>,
        lines: &mut Lines<W>,
    ) -> Result<()> {
        let (namespace, format) = (lines.names_namespaces.then_some(place.namespace.as_str()), self.format);
        let head = Json::encode(&Line { namespace, id: place.id(), last, format })?;
        lines.text(head.as_str().strip_suffix('}').unwrap_or_default())?;
        lines.text(r#","messages":["#)?;
        let (mut converter, mut comma) = (Converter::new(format), "");
        let mut write = |lines: &mut Lines<W>, messages: Vec<Json>| {
            messages.iter().try_for_each(|message| {
                lines.text(std::mem::replace(&mut comma, ",")).and_then(|()| lines.text(message.as_str()))
            })
        };
        if self.with_system_pin {
            let sql = "SELECT content FROM main.pins WHERE conversation = ?1 AND name = 'system'";
            if let Some(content) = tx.value::<Json>(sql, args![place.key])? {
                let system = json!({ "role": "system", "content": content.to_value()? }).into();
                write(lines, converter.push(Format::OpenaiChat, Role::System, system))?;
            }
        }
        messages::each_within(tx, place.key, path.ranges(), |message| {
            lines.count(&message);
            if message.partial {
                Ok(())
            } else {
                write(lines, converter.push(message.format, message.role, message.payload))
            }
        })?;
        write(lines, converter.finish())?;
        lines.text("]}\n")
    }
}

/// The finished messages, of every version, whose metadata passes the filter.
fn find(tx: &mut dyn Tx, place: &Place, filter: &Filter) -> Result<Vec<Annotated>> {
    let (mut found, mut previous) = (Vec::new(), None);
    messages::each_message(tx, place.key, |Stored { seq, id, role, partial, created_at, details, .. }| {
        let reply = (role == Role::Assistant).then_some(created_at);
        let continues_reply = reply.is_some() && previous == reply;
        previous = reply;
        if !partial && filter.accepts(details.metadata.as_ref())? {
            found.push(Annotated { message_id: id, metadata: details.metadata, seq, continues_reply });
        }
        Ok(())
    })?;
    Ok(found)
}
