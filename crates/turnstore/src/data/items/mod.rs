//! Items: JSON objects under a path of labels and a name, for LangGraph's long-term store. They belong to a namespace.

mod filter;
mod read;
mod vectors;
mod write;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::limits::{ID_BYTES, check_size};

pub use self::read::{GetItem, ItemPaths, SearchItems};
pub use self::write::{DeleteItem, PutItem, RenewItem};
use crate::data::feature::{Feature, TableSpec};
use crate::{Error, Json, Result, Time};

/// An item of the long-term store.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Item {
    /// Its labels, which LangGraph calls its namespace.
    pub path: Vec<String>,
    /// Its name, which LangGraph calls its key.
    pub name: String,
    /// Its content.
    pub value: Json,
    /// When it was first written.
    pub created_at: Time,
    /// When it was last written.
    pub updated_at: Time,
    /// When it goes, unless it is renewed.
    pub expires_at: Option<Time>,
    /// In a search by vector, the cosine of the closest of its vectors.
    pub score: Option<f64>,
}

/// A path as it is stored. Those below it begin with the same text.
fn path_text(labels: &[String]) -> Result<String> {
    if let Some(label) = labels.iter().find(|label| label.is_empty() || label.contains('.')) {
        return Err(Error::invalid(format!("the label {label:.60?} is empty or holds a dot")));
    }
    let text: String = labels.iter().flat_map(|label| [label, "."]).collect();
    check_size("the path", text.len(), ID_BYTES).map(|()| text)
}

fn labels_of(path: &str) -> Vec<String> {
    path.split_terminator('.').map(str::to_owned).collect()
}

pub(crate) struct ItemsFeature;

impl Feature for ItemsFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] = &[TableSpec::of_namespace("items")];
        TABLES
    }
}
