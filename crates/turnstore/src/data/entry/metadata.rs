//! The caller's own JSON on a conversation or a message: merging into it, and selecting by it.

use std::collections::BTreeMap;

use crate::kernel::engine::Settings;
use crate::{Error, Json, Result};

type Fields = BTreeMap<String, Json>;

pub(crate) fn is_object(json: &Json) -> bool {
    json.as_str().starts_with('{')
}

fn check_object(json: &Json) -> Result<()> {
    if is_object(json) { Ok(()) } else { Err(Error::invalid("metadata must be a JSON object")) }
}

pub(crate) fn storable(settings: &Settings, metadata: &Json) -> Result<Json> {
    check_object(metadata).and_then(|()| settings.storable("the metadata", metadata))
}

/// Keeps the keys that are not given, and removes those that are given as `null`.
pub(crate) fn merged(stored: &Json, given: &Json) -> Result<Json> {
    let mut fields: Fields = stored.decode()?;
    for (name, value) in given.decode::<BTreeMap<String, Option<Json>>>()? {
        match value {
            Some(value) => fields.insert(name, value),
            None => fields.remove(&name),
        };
    }
    Json::encode(&fields)?.checked("the metadata")
}

/// The values that some keys must have. `null` also matches a key that is missing.
#[derive(Clone, Default)]
pub(crate) struct Filter(Fields);

impl Filter {
    pub fn new(wanted: &Json) -> Result<Self> {
        check_object(wanted).and_then(|()| fields(wanted)).map(Self)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What has no object for metadata passes no filter.
    pub fn accepts(&self, metadata: Option<&Json>) -> Result<bool> {
        let Some(stored) = metadata.filter(|json| is_object(json)).map(fields).transpose()? else { return Ok(false) };
        Ok(self.0.iter().all(|(name, value)| stored.get(name).map_or(value.as_str() == "null", |found| found == value)))
    }
}

fn fields(object: &Json) -> Result<Fields> {
    // A key with a lone surrogate is no `String` as it stands.
    object.decode().or_else(|_| Json::from(object.to_value()?).decode())
}
