//! What every layer knows of the stored format. The migrations are in the crate's `migrations` folder.

use crate::{Error, ErrorCode};

/// The format version that this turnstore writes.
pub(crate) const VERSION: usize = 2;

/// The columns that have another name in older exports: the table, the name there, and the name here.
pub(crate) const RENAMED_COLUMNS: &[(&str, &str, &str)] =
    &[("scenes", "seen", "last_seen"), ("accounts", "last_activity_at", "last_active_at")];

pub(crate) fn too_new(version: usize) -> Error {
    let cause = format!("the store has format version {version}, and this turnstore knows up to {VERSION}: upgrade it");
    Error::new(ErrorCode::UnsupportedVersion, cause)
}
