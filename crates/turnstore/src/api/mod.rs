//! Where the features are put together: opening a store, its options, and the catalog of operations.

pub(crate) mod catalog;
pub(crate) mod defaults;
mod features;
mod migrations;
mod open;
pub(crate) mod options;
