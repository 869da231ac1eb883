//! What every layer uses: errors, JSON text, limits, and the names of formats and profiles.

pub(crate) mod error;
mod fingerprint;
pub(crate) mod format;
pub(crate) mod json;
pub mod limits;
pub(crate) mod long_integers;
pub(crate) mod memo;
mod named_enum;
pub(crate) mod plain_errors;
pub(crate) mod profile;
