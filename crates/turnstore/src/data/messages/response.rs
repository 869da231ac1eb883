//! Adding a provider's whole response to the log.

use turnstore_context::{AutomaticCalls, Reply, read_reply};

use super::append::{Appended, Writer, append, prepare};
use super::{Only, Placement, Select, entries_of, known_ids};
use crate::data::entry::NewEntry;
use crate::data::ledger::{self, Bill, UsagePurpose};
use crate::kernel::lock::{Apply, Locked, OPEN_END};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Format, Json, Result, Role, Usage};

operation! {
    /// Adds the messages of a provider's response, with its model, id, stop reason and usage.
    change Conversation => append_reply(
        /// The whole response.
        response: Json
    ) -> Appended;
    AppendReply {
        /// The id of the message that they follow, or empty text for none, if that is not the end of the current path.
        /// They then begin a branch, and the path moves to it.
        after: String,
        /// The receipt of the context that it answers. It spends that context's notes.
        receipt: String,
        /// Its format, if its shape does not show it.
        format: Format,
        /// The model, in place of the one that the response names.
        model: String,
        /// The settings that it was made with, such as the temperature.
        settings: Json,
        /// What it was billed, in place of what the response says.
        usage: Usage,
        /// An id for each message of its answer.
        ids: Vec<String>,
        /// The caller's own JSON, kept beside each.
        metadata: Json,
    }
}

impl Change for AppendReply {
    const BRIEF: bool = true;

    fn prepare(self, scope: &Scope) -> Result<Apply<Appended>> {
        let Self { format, model, usage, receipt, settings, metadata, after, .. } = self;
        let template = NewEntry { format, model, usage, receipt, settings, metadata, ..NewEntry::new(self.response) };
        let Response { entries, bill, automatic } =
            Response::of(read_reply(&template.message, format)?, template, self.ids)?;
        let messages = prepare(scope, &entries, None)?;
        Ok(Box::new(move |chat| {
            let mut new = std::borrow::Cow::from(&messages[known_steps(chat, &automatic, after.as_deref())?..]);
            match (new.is_empty(), &bill, &after) {
                // A model can spend all its tokens and say nothing.
                (true, Some(bill), _) => ledger::add_call(chat, bill)?,
                (false, _, Some(id)) => new.to_mut()[0].placement = Some(Placement::After(id.clone())),
                _ => {}
            }
            append(chat, &new, Writer::Caller)
        }))
    }
}

/// What is stored of a provider's response.
pub(crate) struct Response {
    /// The steps of `automatic`, and then the answer.
    pub entries: Vec<NewEntry>,
    pub bill: Option<Bill>,
    pub automatic: AutomaticCalls,
}

impl Response {
    /// The template's model and usage count for more than the response's.
    pub fn of(reply: Reply, template: NewEntry, ids: Option<Vec<String>>) -> Result<Self> {
        let (model, usage) = (template.model.clone().or(reply.model), template.usage.or(reply.usage));
        let bill = usage.map(|usage| Bill { purpose: UsagePurpose::Reply, model: model.clone(), usage });
        // The caller cannot know how many steps there are, and a repeat must not add them again.
        let ids = ids.map(|ids| {
            let steps =
                ids.iter().take(1).flat_map(|id| (1..=reply.automatic.steps()).map(move |at| format!("{id}/{at}")));
            steps.chain(ids.iter().cloned()).collect()
        });
        let (message, format) = (reply.messages.into(), Some(reply.format));
        let mut entries = entries_of(NewEntry { message, format, model, usage: None, ..template }, ids)?;
        if let Some(last) = entries.last_mut() {
            (last.usage, last.provider_usage) = (usage, reply.provider_usage);
            (last.stop_reason, last.response_id) = (reply.stop_reason, reply.id);
        }
        Ok(Self { entries, bill, automatic: reply.automatic })
    }
}

/// How many of a response's first entries the log has already, up to the message that the response follows.
pub(crate) fn known_steps(chat: &mut Locked<'_>, automatic: &AutomaticCalls, after: Option<&str>) -> Result<usize> {
    let end = match after {
        _ if automatic.steps() == 0 => return Ok(0),
        Some("") => 0,
        Some(id) => known_ids::locate(&mut *chat.tx, chat.place, id)?.seq,
        None => OPEN_END,
    };
    let newest = Select::on(&chat.log.path).through(end).only(Only::Dialogue).newest(automatic.reach());
    let rows = newest.without_media().load(&mut *chat.tx, chat.key)?.into_iter();
    let mut log: Vec<_> = rows
        .take_while(|row| row.role != Role::User)
        .filter(|row| !row.partial)
        .map(|row| (row.format, row.payload))
        .collect();
    log.reverse();
    Ok(automatic.known_steps(&log))
}
