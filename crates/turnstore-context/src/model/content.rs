//! What the model sees of a part, as bytes to hash or compare. Cache markers and the like are not in it.

use super::{Body, Part, Source, Speaker};

impl Part {
    /// Long text is written as its digest. The parts inside a tool's output are not written.
    pub fn write_content(&self, speaker: Speaker, content: &mut Vec<u8>) {
        let mut add = |kind: u8, bytes: &[u8]| {
            content.extend([speaker as u8, kind]);
            content.extend(bytes.len().to_le_bytes());
            content.extend(bytes);
        };
        match &self.body {
            Body::Text(text) => add(0, text.digest().as_bytes()),
            Body::Reasoning(text) => {
                let seal = self.field("signature").or(self.field("data")).and_then(|seal| seal.as_str());
                add(1, text.digest().as_bytes());
                add(2, seal.unwrap_or_default().as_bytes());
            }
            Body::Media(media) if let Some(lifted) = &media.lifted => add(3, &lifted.digest),
            Body::Media(media) => match &media.source {
                Source::Data(content) | Source::Text(content) => add(3, content.digest().as_bytes()),
                Source::Url(address) | Source::Stored { id: address, .. } => add(4, address.as_bytes()),
            },
            Body::Call(call) => {
                add(5, call.id.as_bytes());
                add(6, call.name.as_bytes());
                add(7, call.arguments.digest().as_bytes());
            }
            Body::Output(output) => add(8 + u8::from(output.is_error), output.id.as_bytes()),
            Body::Other(other) => add(10, other.text.digest().as_bytes()),
        }
    }
}
