//! The data exports of ChatGPT and Claude.ai: a zip, in which one JSON array or several list the conversations.

pub(super) mod chatgpt;
pub(super) mod claude_ai;
mod read;
mod walk;

pub(super) use self::read::read;
