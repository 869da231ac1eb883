//! Images, documents, audio and video, and what their bytes say about them.

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use imagesize::ImageType;
use regex::bytes::Regex;

use super::Text;
use crate::Format;

/// An image's size is in its header, which a thumbnail or a colour profile can push this far in.
const HEADER_BYTES: usize = 1 << 19;
/// A PDF can compress its page list, and then only its size hints at its length.
const PDF_BYTES_PER_PAGE: usize = 50_000;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

const EXTENSIONS: &[(&str, &str)] = &[
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("jpeg", "image/jpeg"),
    ("gif", "image/gif"),
    ("webp", "image/webp"),
    ("pdf", "application/pdf"),
    ("txt", "text/plain"),
    ("md", "text/markdown"),
    ("csv", "text/csv"),
    ("mp3", "audio/mpeg"),
    ("wav", "audio/wav"),
    ("mp4", "video/mp4"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MediaKind {
    Image,
    Document,
    Audio,
    Video,
}

#[derive(Clone, Debug)]
pub(crate) enum Source {
    /// Standard base64.
    Data(Text),
    /// A document that is plain text.
    Text(Text),
    Url(String),
    /// A file that one provider holds. Both of OpenAI's formats use `OpenaiChat`.
    Stored {
        id: String,
        issuer: Format,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Media {
    pub kind: MediaKind,
    pub source: Source,
    /// What the bytes say, else what the label says, else what the name suggests.
    pub media_type: Option<String>,
    /// Whether the label says otherwise than the bytes.
    pub mislabelled: bool,
    /// Whether the bytes are a PNG, JPEG, GIF or WebP.
    pub common_image: bool,
    pub name: Option<String>,
    pub detail: Option<String>,
    pub pixels: Option<(u64, u64)>,
    pub pages: u64,
}

impl Media {
    /// `kind` is what the part's shape suggests, and a known media type overrules it.
    pub fn new(kind: MediaKind, source: Source, label: Option<&str>, name: Option<&str>) -> Self {
        let hint = if let Source::Url(url) = &source { url.split(['?', '#']).next() } else { name };
        let label = label.filter(|label| label.contains('/') && !label.ends_with('*'));
        let mut media = Self {
            kind,
            media_type: label.or_else(|| hint.and_then(type_from_name)).map(str::to_owned),
            source,
            mislabelled: false,
            common_image: false,
            name: name.map(str::to_owned),
            detail: None,
            pixels: None,
            pages: 1,
        };
        media.examine_bytes();
        media.kind = match media.media_type.as_deref().and_then(|label| label.split('/').next()) {
            Some("image") => MediaKind::Image,
            Some("audio") => MediaKind::Audio,
            Some("video") => MediaKind::Video,
            Some("text") => MediaKind::Document,
            _ if media.is_pdf() => MediaKind::Document,
            _ => kind,
        };
        media
    }

    /// From base64 in either alphabet, a data URL or a link.
    pub fn locate(kind: MediaKind, address: &str, label: Option<&str>, name: Option<&str>) -> Self {
        let inline = address.strip_prefix("data:").and_then(|rest| rest.split_once(','));
        let own_label = inline.and_then(|(head, _)| head.split(';').next()).filter(|label| !label.is_empty());
        let source = match inline {
            Some((head, data)) if head.ends_with(";base64") => Source::Data(standard_base64(data)),
            Some((_, text)) => Source::Text(text.into()),
            None if address.starts_with("gs://") || address.starts_with("https://generativelanguage.") => {
                Source::Stored { id: address.to_owned(), issuer: Format::Gemini }
            }
            None if address.bytes().take(16).any(|byte| byte == b':') => Source::Url(address.to_owned()),
            None => Source::Data(standard_base64(address)),
        };
        Self::new(kind, source, own_label.or(label), name)
    }

    fn examine_bytes(&mut self) {
        static PAGE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?-u)/Type\s*/Page\b").expect("a valid pattern"));
        let Source::Data(data) = &self.source else { return };
        if data.starts_with("JVBERi") {
            let bytes = BASE64.decode(data.as_bytes()).unwrap_or_default();
            let listed = PAGE.find_iter(&bytes).count();
            self.pages = if listed > 0 { listed } else { bytes.len() / PDF_BYTES_PER_PAGE + 1 } as u64;
            self.media_type = Some("application/pdf".to_owned());
            return;
        }
        let head = BASE64.decode(&data.as_bytes()[..data.len().min(HEADER_BYTES) / 4 * 4]).unwrap_or_default();
        let actual = match imagesize::image_type(&head) {
            Ok(ImageType::Png) => "image/png",
            Ok(ImageType::Jpeg) => "image/jpeg",
            Ok(ImageType::Gif) => "image/gif",
            Ok(ImageType::Webp) => "image/webp",
            _ => return,
        };
        self.pixels = imagesize::blob_size(&head).ok().map(|size| (size.width as u64, size.height as u64));
        self.mislabelled = self.media_type.as_deref() != Some(actual);
        self.media_type = Some(actual.to_owned());
        self.common_image = true;
    }

    pub fn is_pdf(&self) -> bool {
        self.media_type.as_deref() == Some("application/pdf")
    }

    /// The size of the content, where it is inline.
    pub fn bytes(&self) -> Option<usize> {
        match &self.source {
            Source::Data(data) => Some(data.len() / 4 * 3),
            Source::Text(text) => Some(text.len()),
            Source::Url(_) | Source::Stored { .. } => None,
        }
    }

    /// The content of a document that is text.
    pub fn as_text(&self) -> Option<Text> {
        let textual = |label: &str| label.starts_with("text/") || label.ends_with("json") || label.ends_with("/xml");
        match &self.source {
            Source::Text(text) => Some(text.clone()),
            Source::Data(data) if self.media_type.as_deref().is_some_and(textual) => {
                Some(String::from_utf8(BASE64.decode(data.as_bytes()).ok()?).ok()?.into())
            }
            _ => None,
        }
    }

    /// The media type, or a likely one.
    pub fn label(&self) -> &str {
        self.media_type.as_deref().unwrap_or(match (&self.source, self.kind) {
            (Source::Text(_), _) => "text/plain",
            (_, MediaKind::Image) => "image/jpeg",
            (_, MediaKind::Document) => "application/pdf",
            (_, MediaKind::Audio) => "audio/mpeg",
            (_, MediaKind::Video) => "video/mp4",
        })
    }

    /// A link or a data URL, or the id of a stored file.
    pub fn address(&self) -> String {
        match &self.source {
            Source::Data(data) => format!("data:{};base64,{data}", self.label()),
            Source::Text(text) => format!("data:{};base64,{}", self.label(), BASE64.encode(text.as_bytes())),
            Source::Url(address) | Source::Stored { id: address, .. } => address.clone(),
        }
    }

    pub fn noun(&self) -> &'static str {
        match self.kind {
            MediaKind::Image => "image",
            MediaKind::Document => "document",
            MediaKind::Audio => "audio",
            MediaKind::Video => "video",
        }
    }

    pub fn mark(&self) -> String {
        format!("[{}]", self.noun())
    }
}

fn type_from_name(name: &str) -> Option<&'static str> {
    let (_, extension) = name.rsplit_once('.')?;
    EXTENSIONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(extension)).map(|(_, label)| *label)
}

/// Google's Python SDK writes the URL-safe alphabet, Node leaves off its padding, and mail libraries wrap lines. Other
/// providers take none of these.
fn standard_base64(data: &str) -> Text {
    if memchr::memchr3(b'-', b'_', b'\n', data.as_bytes()).is_none() && data.len().is_multiple_of(4) {
        return data.into();
    }
    let data = data.replace('-', "+").replace('_', "/").replace(['\r', '\n'], "");
    let padding = ["", "", "==", "="][data.len() % 4];
    (data + padding).into()
}
