//! What a pin or a note holds.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use turnstore_context::check_block;

use crate::data::messages::media;
use crate::kernel::engine::Settings;
use crate::kernel::lock::Locked;
use crate::{Argument, Format, Json, Result};

/// Text, or a list of text, image and file parts in any provider's format. Other JSON is shown as its text.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub struct Content(Json);

impl Content {
    pub(crate) fn json(&self) -> &Json {
        &self.0
    }

    /// The content as it is stored. `pin` is the pin's name.
    pub(super) fn storable(&self, settings: &Settings, pin: Option<&str>) -> Result<Json> {
        // As a message, so that redaction leaves the bytes of media alone.
        let content = settings.storable_message(&self.0, Format::default())?;
        check_block(&content, pin)?;
        Ok(content)
    }

    /// Stored content with the media that its references stand for, as in a user's message.
    pub(super) fn resolve(chat: &mut Locked<'_>, content: &Json) -> Result<Json> {
        const START: &str = r#"{"role":"user","content":"#;
        let message = media::resolve(chat, &format!("{START}{content}}}").parse()?, Format::OpenaiChat)?;
        message.as_str()[START.len()..message.as_str().len() - 1].parse()
    }
}

macro_rules! content_from {
    ($($from:ty = $convert:expr;)*) => {$(
        impl Argument<Content> for $from {
            fn into_argument(self) -> Content {
                Content(($convert)(self))
            }
        }
    )*};
}

content_from! {
    &str = |text: &str| Value::from(text).into();
    &String = |text: &String| Value::from(text.as_str()).into();
    String = |text: String| Value::from(text).into();
    Value = Json::from;
    Json = std::convert::identity;
}
