//! A crash-safe conversation store for AI agents.

mod db;

pub use turnstore_context::{Error, ErrorCode, Format, Json, Result, Role};
