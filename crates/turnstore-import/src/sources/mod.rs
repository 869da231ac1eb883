//! The readers, one for each kind of source. Each makes a transcript of each conversation.

mod a2acalling;
mod agents_sdk;
mod bncr;
mod build;
mod claude_code;
pub(crate) mod codelia;
mod codex;
mod data_exports;
pub(crate) mod datasets;
mod dexto;
mod dispatch;
mod export;
mod gemini_cli;
mod langchain;
pub(crate) mod langgraph;
mod polyrob;
pub(crate) mod records;

pub use self::dispatch::convert_messages;
pub(crate) use self::dispatch::read;
