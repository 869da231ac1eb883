//! A new message, checked, redacted and measured before its conversation is locked.

use turnstore_context::limits::{BATCH_BYTES, check_count, check_id, check_size};
use turnstore_context::{Facts, inspect, split};

use crate::data::entry::{Details, NewEntry};
use crate::kernel::engine::Settings;
use crate::kernel::ids::{Hash, content_hash};
use crate::kernel::operation::Scope;
use crate::{Error, Format, Json, Result, Role, Time};

/// The most characters of the last user message that a list shows.
const EXCERPT_CHARS: usize = 500;

/// Where a message goes, if not at the end of the current path.
#[derive(Clone)]
pub(crate) enum Placement {
    /// After the message with this id, or at the start if that is empty.
    After(String),
    /// As a new version of the message at this seq.
    Beside(u64),
}

#[derive(Clone)]
pub(crate) struct Prepared {
    pub placement: Option<Placement>,
    /// The caller's id, with the hash of the content that it stands for.
    pub id: Option<(String, Hash)>,
    pub created_at: Option<Time>,
    pub format: Format,
    pub partial: bool,
    pub transient: Option<String>,
    pub facts: Facts,
    pub details: Details,
    pub payload: Json,
}

impl Prepared {
    pub fn new(settings: &Settings, entry: &NewEntry) -> Result<Self> {
        Self::or_in(None, settings, entry)
    }

    /// The same, in a handle's format unless the entry has its own.
    pub fn or_in(format: Option<Format>, settings: &Settings, entry: &NewEntry) -> Result<Self> {
        let format = entry.format.or(format).unwrap_or_default();
        let names = [("the id", &entry.id), ("the transient tag", &entry.transient), ("the origin", &entry.origin)];
        for (what, name) in names.into_iter().chain([("the sender", &entry.sender), ("the model", &entry.model)]) {
            name.iter().try_for_each(|name| check_id(what, name))?;
        }
        if format != Format::Opaque && (entry.role.is_some() || entry.text.is_some()) {
            return Err(Error::invalid(format!("role and text are for opaque messages, and this one is {format}")));
        }
        let storable = if entry.partial == Some(true) { Settings::storable_draft } else { Settings::storable_message };
        let payload = storable(settings, &entry.message, format)?;
        let mut details = Details {
            sender: entry.sender.clone(),
            origin: entry.origin.clone(),
            metadata: settings.storable_if_given("the metadata", entry.metadata.as_ref())?,
            bookkeeping: settings.storable_if_given("the bookkeeping", entry.bookkeeping.as_ref())?,
            text: settings.storable_text_if_given("the text", entry.text.as_deref())?,
            model: entry.model.clone(),
            settings: settings.storable_if_given("the settings", entry.settings.as_ref())?,
            usage: entry.usage,
            in_ledger: entry.usage.is_some(),
            provider_usage: settings.storable_if_given("the provider's usage", entry.provider_usage.as_ref())?,
            stop_reason: settings.storable_text_if_given("the stop reason", entry.stop_reason.as_deref())?,
            response_id: settings.storable_text_if_given("the response's id", entry.response_id.as_deref())?,
            original: settings.storable_if_given("the original record", entry.original.as_ref())?,
            receipt: entry.receipt.clone(),
            streaming: false,
            damaged: false,
        };
        let facts = facts_of(&payload, format, entry.role, details.text.as_deref())?;
        details.receipt = details.receipt.filter(|_| facts.role == Role::Assistant);
        Ok(Self {
            placement: entry.parent.clone().map(Placement::After),
            id: entry.id.clone().map(|id| (id, content_hash(&payload))),
            created_at: entry.created_at,
            format,
            partial: entry.partial.unwrap_or_default(),
            transient: entry.transient.clone(),
            facts,
            details,
            payload,
        })
    }

    /// Gives it another payload, which is checked and redacted already.
    pub(super) fn set_payload(&mut self, payload: Json) -> Result<()> {
        self.facts = facts_of(&payload, self.format, Some(self.facts.role), self.details.text.as_deref())?;
        self.id = self.id.take().map(|(id, _)| (id, content_hash(&payload)));
        self.payload = payload;
        Ok(())
    }
}

/// What is known of a payload. Of an opaque one, only its caller knows anything.
pub(super) fn facts_of(payload: &Json, format: Format, role: Option<Role>, text: Option<&str>) -> Result<Facts> {
    let mut facts = inspect(payload, format)?;
    if format == Format::Opaque {
        facts.role = role.unwrap_or(Role::Other);
        facts.excerpt = text.map(|text| text.chars().take(EXCERPT_CHARS).collect());
    }
    Ok(facts)
}

/// How much a write adds to the log.
#[derive(Default)]
struct WriteSize {
    messages: usize,
    bytes: usize,
}

impl WriteSize {
    /// Counts the entries in, unless that passes a limit.
    fn add(&mut self, entries: &[NewEntry]) -> Result<()> {
        self.messages += entries.len();
        self.bytes += entries.iter().map(|entry| entry.message.as_str().len() + bytes_beside(entry)).sum::<usize>();
        check_count("messages", self.messages)?;
        check_size("the batch", self.bytes, BATCH_BYTES)
    }
}

/// Prepares the messages of one write. An error names the message, if there are several.
pub(crate) fn prepare_all(scope: &Scope, entries: &[NewEntry]) -> Result<Vec<Prepared>> {
    // The limits of a write hold for the steps of a batch together.
    match &scope.batch {
        Some(batch) => batch.get::<parking_lot::Mutex<WriteSize>>().lock().add(entries)?,
        None => WriteSize::default().add(entries)?,
    }
    let settings = &scope.engine.settings;
    let place = |error: Error, at| if entries.len() > 1 { error.at(format_args!("messages[{at}]")) } else { error };
    entries
        .iter()
        .enumerate()
        .map(|(at, entry)| Prepared::or_in(scope.defaults.format, settings, entry).map_err(|error| place(error, at)))
        .collect()
}

/// Splits `template.message`, which is a message, an array or a request body, into entries like the template.
pub(crate) fn entries_of(template: NewEntry, ids: Option<Vec<String>>) -> Result<Vec<NewEntry>> {
    check_size("the batch", template.message.as_str().len(), BATCH_BYTES)?;
    let messages = split(&template.message, template.format.unwrap_or_default())?;
    if let Some(ids) = ids.as_ref().filter(|ids| ids.len() != messages.len()) {
        return Err(Error::invalid(format!("there are {} ids for {} messages", ids.len(), messages.len())));
    }
    // Before each message gets its own copy.
    let copies = bytes_beside(&template).saturating_mul(messages.len());
    check_size("what is kept beside the messages", copies, BATCH_BYTES)?;
    let mut ids = ids.into_iter().flatten();
    Ok(messages.into_iter().map(|message| NewEntry { message, id: ids.next(), ..template.clone() }).collect())
}

/// The size of what is kept beside a message.
fn bytes_beside(entry: &NewEntry) -> usize {
    let json = [&entry.metadata, &entry.bookkeeping, &entry.settings, &entry.provider_usage, &entry.original]
        .into_iter()
        .flatten()
        .map(Json::as_str);
    let texts = [
        &entry.text,
        &entry.sender,
        &entry.origin,
        &entry.transient,
        &entry.model,
        &entry.stop_reason,
        &entry.response_id,
        &entry.receipt,
    ];
    json.chain(texts.into_iter().flatten().map(String::as_str)).map(str::len).sum()
}
