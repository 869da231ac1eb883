//! An event, and the messages that it names.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::data::messages::Select;
use crate::db::Tx;
use crate::kernel::ids::Place;
use crate::{Entry, Json, Result, Time};

/// A page ends with the event that brings its messages past this size.
const PAGE_BYTES: usize = 8 << 20;

/// A change to the store.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Event {
    /// Its place among the events of its namespace. Pass it as `after` to go on from it.
    pub cursor: u64,
    /// The conversation that changed. There is none for a change to the namespace's own state.
    pub conversation: Option<String>,
    /// What happened, such as `messages.appended`.
    pub kind: String,
    /// When.
    pub created_at: Time,
    /// An object that says where, such as the seqs or the turn. It is empty once the conversation is deleted.
    pub data: Json,
    /// If they were asked for, the messages of the current path that it added or changed, as they are now. Where
    /// events of one page name the same message, only the last has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entries: Option<Vec<Entry>>,
}

impl Event {
    /// The seqs of the messages that it added or changed, if it did.
    pub fn seqs(&self) -> Option<RangeInclusive<u64>> {
        #[derive(Deserialize)]
        struct Named {
            seq: Option<u64>,
            first_seq: Option<u64>,
            last_seq: Option<u64>,
        }
        let named = || self.data.decode::<Named>().ok();
        match self.kind.as_str() {
            "messages.appended" => named().and_then(|named| Some(named.first_seq?..=named.last_seq?)),
            "message.updated" | "message.annotated" => named()?.seq.map(|seq| seq..=seq),
            _ => None,
        }
    }
}

/// Gives the events their entries, and drops those that the page then has no room for.
pub(super) fn attach_entries(tx: &mut dyn Tx, namespace: &str, events: &mut Vec<Event>) -> Result<()> {
    let named: Vec<_> = events.iter().map(|event| event.conversation.clone().zip(event.seqs())).collect();
    // Each of a draft's updates would bring its latest text again.
    let last_of: HashMap<_, _> = named.iter().zip(0_usize..).collect();
    let mut bytes = 0;
    for (at, each) in named.iter().enumerate() {
        if bytes > PAGE_BYTES {
            events.truncate(at);
            break;
        }
        let Some((id, seqs)) = each else { continue };
        let (key, mut rows) = (Place::new(namespace.to_owned(), Some(id.clone())).key, Vec::new());
        if last_of[&each] == at {
            rows =
                Select::current().after(seqs.start().saturating_sub(1)).through(*seqs.end()).load_numbered(tx, key)?;
        }
        bytes += rows.iter().map(|row| row.payload.as_str().len()).sum::<usize>();
        events[at].entries = Some(rows.into_iter().map(Entry::from).collect());
    }
    Ok(())
}
