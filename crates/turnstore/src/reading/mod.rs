//! What is made from the messages: the next request, summaries and search.

pub(crate) mod context;
pub(crate) mod search;
pub(crate) mod summaries;
pub(crate) mod usage;
