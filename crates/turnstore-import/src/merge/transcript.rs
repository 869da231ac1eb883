//! One conversation as its source has it now: what every reader makes, and what `merge` takes.

use std::fs::File;
use std::io::{BufReader, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use turnstore::{Conversation, Error, Json, NewEntry, Result, Status, Step, Time};
use turnstore_context::inspect;
use turnstore_context::limits::check_id;

use super::tree::Tree;
use crate::base::digest::{Fingerprint, digest};
use crate::input::At;
use crate::run::Run;
use crate::{ProblemKind, Source};

/// The messages of a longer conversation wait in a temporary file.
const IN_MEMORY_BYTES: usize = 4 << 20;

pub(crate) struct Transcript {
    /// Where it goes.
    pub chat: Conversation,
    /// The file that its messages are in.
    pub file: PathBuf,
    /// Where it begins.
    pub at: At,
    pub created_at: Option<Time>,
    /// Whether it has ended, and when, if the source knows of such a thing.
    pub status: Option<(Status, Option<Time>)>,
    /// Whether the source writes a message in pieces, so that a later reading of it is always the better one.
    pub messages_grow: bool,
    /// Whether its id is only its place in a file, which another conversation can come to have.
    pub is_named_by_place: bool,
    /// Whether no other conversation anywhere has its id, so that any two sources with that id hold the same one.
    pub has_unique_id: bool,
    pub has_unsupported: bool,
    /// Whether it is a copy that may be older than what was imported, and so must not move the current path.
    pub(super) may_be_stale: bool,
    /// Which message each follows. A reader moves its head to begin another version.
    pub tree: Tree,
    /// What surrounds the messages, by name. Each is written when it is new or has changed in the source.
    pub records: Vec<(String, Step)>,
    /// Each is written only if an earlier import wrote the record of its name, which the source no longer has.
    pub removals: Vec<(String, Step)>,
    pub fingerprints: Vec<Fingerprint>,
    held: Vec<Message>,
    held_bytes: usize,
    spilled: Option<BufWriter<File>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Message {
    pub at: At,
    pub entry: NewEntry,
}

impl Message {
    pub fn bytes(&self) -> usize {
        let NewEntry { message, original, metadata, .. } = &self.entry;
        let texts = [original, metadata].into_iter().flatten().chain([message]);
        size_of::<Self>() + texts.map(|json| json.as_str().len()).sum::<usize>()
    }
}

impl Transcript {
    pub fn new(run: &Run<'_>, id: &str, file: &Path) -> Self {
        Self {
            chat: run.store.conversation(run.conversation_id(id)),
            file: file.to_owned(),
            at: At::File,
            created_at: None,
            status: None,
            messages_grow: false,
            is_named_by_place: false,
            records: Vec::new(),
            removals: Vec::new(),
            fingerprints: Vec::new(),
            has_unique_id: false,
            has_unsupported: false,
            may_be_stale: false,
            tree: Tree::default(),
            held: Vec::new(),
            held_bytes: 0,
            spilled: None,
        }
    }

    /// Adds a message, or reports why it cannot be one.
    pub fn push(&mut self, run: &mut Run<'_>, at: At, entry: Result<NewEntry>) -> Result<()> {
        match entry.and_then(|entry| Ok((fingerprint_of(&entry)?, entry))) {
            Err(error) => self.report(run, ProblemKind::Damaged, at, error.message()),
            Ok((_, entry)) if entry.id.as_deref().is_some_and(|id| self.tree.find(id).is_some()) => {
                let message = format!("an earlier message has the id {:?}", entry.id.unwrap_or_default());
                self.report(run, ProblemKind::Dropped, at, message);
            }
            Ok((fingerprint, entry)) => {
                run.recognize();
                self.tree.push(entry.id.clone());
                self.fingerprints.push(fingerprint);
                self.hold(Message { at, entry }).map_err(|error| run.halt(spill_error(error)))?;
            }
        }
        run.tick()
    }

    fn hold(&mut self, message: Message) -> std::io::Result<()> {
        self.held_bytes += message.bytes();
        if self.held_bytes <= IN_MEMORY_BYTES {
            self.held.push(message);
            return Ok(());
        }
        let file = match &mut self.spilled {
            Some(file) => file,
            empty => empty.insert(BufWriter::new(tempfile::tempfile()?)),
        };
        serde_json::to_writer(&mut *file, &message)?;
        file.write_all(b"\n")
    }

    /// Takes the messages out, one for each fingerprint.
    pub fn drain(&mut self) -> Result<impl Iterator<Item = Result<Message>> + use<>> {
        let rewound = self.spilled.take().map(|writer| {
            let mut file = writer.into_inner()?;
            file.rewind().map(|()| serde_json::Deserializer::from_reader(BufReader::new(file)).into_iter())
        });
        let spilled = rewound.transpose().map_err(spill_error)?.into_iter().flatten();
        Ok(std::mem::take(&mut self.held).into_iter().map(Ok).chain(spilled.map(|read| read.map_err(spill_error))))
    }

    pub fn report(&self, run: &mut Run<'_>, kind: ProblemKind, at: At, message: impl Into<String>) {
        run.report_in(Some(self.chat.id()), kind, &self.file, at, message);
    }

    /// Reports a message that is left out because its layout or its role is not known.
    pub fn leave_out(&mut self, run: &mut Run<'_>, at: At, cause: impl Into<String>) {
        self.has_unsupported = true;
        self.report(run, ProblemKind::Unsupported, at, cause);
    }

    pub fn attach(&mut self, name: impl Into<String>, step: Step) {
        self.records.push((name.into(), step));
    }

    /// Adds to the conversation's metadata.
    pub fn describe(&mut self, metadata: Value) {
        let metadata = without_nulls(metadata);
        if metadata.as_object().is_some_and(|fields| !fields.is_empty()) {
            self.attach("metadata", self.chat.set_metadata(metadata).merge(true).step());
        }
    }

    pub fn set_state(&mut self, name: &str, value: impl Into<Json>) {
        self.attach(format!("state/{name}"), self.chat.set_state(name, value.into()).step());
    }
}

pub(crate) fn without_nulls(mut value: Value) -> Value {
    if let Value::Object(fields) = &mut value {
        fields.retain(|_, field| !field.is_null());
    }
    value
}

/// The metadata that every imported conversation has.
pub(crate) fn provenance(kind: Source) -> Value {
    json!({ "imported_from": kind })
}

/// Checks a message as the store will, so that one bad message fails no other and a dry run finds it too.
fn fingerprint_of(entry: &NewEntry) -> Result<Fingerprint> {
    for (what, name) in [("the id", &entry.id), ("the sender", &entry.sender), ("the model", &entry.model)] {
        name.iter().try_for_each(|name| check_id(what, name))?;
    }
    for (what, json) in [("the record", &entry.original), ("the metadata", &entry.metadata)] {
        json.iter().try_for_each(|json| json.checked(what).map(drop))?;
    }
    let role = inspect(&entry.message.checked("the message")?, entry.format.unwrap_or_default())?.role;
    Ok(Fingerprint {
        id: entry.id.as_ref().map(digest),
        content: digest(entry.message.rounded_fingerprint()),
        shape: digest(format!("{role} {}", entry.transient.is_some())) as u16,
        number: 0,
    })
}

fn spill_error(error: impl std::fmt::Display) -> Error {
    Error::unavailable(format!("cannot keep a long conversation in a temporary file: {error}"))
}
