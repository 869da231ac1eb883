//! Media, stored once: large base64 is lifted out of a payload as it is written, and put back as it is read.

mod bytes;
pub(crate) mod feature;
mod given;
mod operations;
mod payloads;
mod request;
pub(crate) mod upkeep;
mod uses;

pub use self::bytes::Bytes;
pub(crate) use self::given::{resolve, resolve_all, resolve_outside_lock};
pub(super) use self::operations::parse;
pub use self::operations::{GetMedia, Media, MediaAs, Upload, Uploaded};
pub(crate) use self::payloads::put_back;
pub(super) use self::payloads::{Column, read_column, release_replaced};
pub(crate) use self::request::Deferred;
pub(super) use self::uses::{HOLDING, copy};
