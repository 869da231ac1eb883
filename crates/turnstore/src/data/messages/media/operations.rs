//! Reading and uploading media.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::limits::{MESSAGE_BYTES, check_size};
use turnstore_context::{MediaRef, named_enum};

use super::Bytes;
use super::uses::{self, Loaded, User};
use crate::kernel::ids::Place;
use crate::kernel::lock::{Guard, Locked};
use crate::kernel::operation::{Scope, operation};
use crate::{Error, Result};

/// The base64 of more would not fit a message.
const UPLOAD_BYTES: usize = MESSAGE_BYTES / 4 * 3;

named_enum! {
    /// How a read gives large images, audio and files.
    pub enum MediaAs as "way to give media" {
        /// As they were written.
        Inline = "inline",
        /// As references, whose bytes `media` gives.
        Ref = "ref",
    }
}

/// An image, a recording or a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Media {
    /// Its bytes.
    pub data: Bytes,
    /// The type to serve it with. What a browser would run, such as HTML or SVG, is `text/plain`.
    pub media_type: String,
}

operation! {
    /// Gives the bytes that a reference stands for, with their type. It is `not_found` unless this conversation holds them.
    read Conversation => media(
        /// The reference, or a data URL with one.
        r#ref: String
    ) -> Media;
    GetMedia {}
}

impl GetMedia {
    async fn run(self, scope: Scope) -> Result<Media> {
        let reference = parse(&self.r#ref)?;
        let loaded = scope.read(move |tx, place| Loaded::read(&mut **tx, place.key, [&reference])).await?;
        let (bytes, media_type) = loaded.take(&reference).ok_or_else(|| not_held(&scope.place, &reference))?;
        if reference.spell(&bytes).is_none() {
            return Err(Error::corrupt(format!("the stored bytes are not those of {reference}")));
        }
        Ok(Media { data: Bytes(bytes), media_type })
    }
}

/// What to put in a message for an upload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Uploaded {
    /// The reference, for where a format has base64.
    pub r#ref: String,
    /// A data URL with the reference, for where a format has a URL.
    pub url: String,
    /// The type that it is served with.
    pub media_type: String,
}

operation! {
    /// Keeps a file for a later message of this conversation, and makes the conversation if need be. After a day, `prune`
    /// erases an upload that no message has taken.
    write Conversation => upload(
        /// The file's bytes.
        data: Bytes
    ) -> Uploaded;
    Upload {
        /// Its media type, if its bytes do not show it.
        media_type: String,
    }
}

impl Upload {
    async fn run(self, scope: Scope) -> Result<Uploaded> {
        check_size("the upload", self.data.len(), UPLOAD_BYTES)?;
        if self.data.is_empty() {
            return Err(Error::invalid("the upload is empty"));
        }
        let reference = MediaRef::of(&self.data);
        let media_type = reference.safe_type(self.media_type.as_deref());
        let url = format!("data:{media_type};base64,{reference}");
        let uploaded = Uploaded { r#ref: reference.to_string(), url, media_type };
        let keep = move |chat: &mut Locked<'_>| {
            chat.create()?;
            let user = User::Upload(chat.now);
            uses::add(&mut *chat.tx, chat.place, user, &reference.digest, &self.data, &uploaded.media_type)?;
            Ok(uploaded.clone())
        };
        scope.change(Guard::default(), Box::new(keep)).await
    }
}

/// Reads a reference that a caller gave as an argument.
pub(crate) fn parse(text: &str) -> Result<MediaRef> {
    MediaRef::parse_address(text).ok_or_else(|| {
        let start: String = text.chars().take(120).collect();
        Error::invalid(format!(
            "{start:?} is no reference to media: take one from a read with media=\"ref\", or from upload"
        ))
    })
}

/// It is the same whether or not another conversation has the media.
pub(super) fn not_held(place: &Place, reference: &MediaRef) -> Error {
    Error::not_found(format!("conversation {:?} holds no {reference}", place.id()))
}
