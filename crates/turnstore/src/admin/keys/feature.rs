//! API keys belong to one store.

use crate::data::feature::{Feature, TableSpec};

pub(crate) struct KeysFeature;

impl Feature for KeysFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] = &[TableSpec::of_namespace("api_keys").not_exported()];
        TABLES
    }
}
