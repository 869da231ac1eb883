//! The files of LangGraph's `SqliteSaver`: every checkpoint of every thread and subgraph, and its pending writes.

mod json;
mod msgpack;
mod read;
mod types;

pub(crate) use self::read::CHECKPOINT_COLUMNS;
pub(super) use self::read::read;
