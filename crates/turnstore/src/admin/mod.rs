//! Looking after a store: backups, exports, checks, retention and keys.

pub(crate) mod backup;
pub(crate) mod erase;
pub(crate) mod export;
pub(crate) mod health;
pub(crate) mod keys;
pub(crate) mod retention;
pub(crate) mod rules;
pub(crate) mod tables;
pub(crate) mod vacuum;
