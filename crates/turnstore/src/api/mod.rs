//! Where the features are put together: opening a store, its options, and the catalog of operations.

pub(crate) mod batch;
pub mod catalog;
pub(crate) mod migrations;
pub(crate) mod options;
