//! What is made from the messages: the next request, summaries, search and recall.

pub(crate) mod context;
mod endpoint;
pub(crate) mod index;
pub(crate) mod recall;
pub(crate) mod search;
pub(crate) mod summaries;
pub(crate) mod usage;
