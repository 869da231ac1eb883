//! Images, documents, audio and video, and what their bytes say about them.

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use imagesize::ImageType;

use super::{MediaRef, Text, pdf};
use crate::Format;

/// An image's size is in its header, which a thumbnail or a colour profile can push this far in.
pub(super) const HEADER_BYTES: usize = 1 << 19;
/// A PDF can hide its page list, and then only its size hints at its length.
const PDF_BYTES_PER_PAGE: usize = 50_000;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

pub(crate) const COMMON_IMAGES: &[&str] = &["image/png", "image/jpeg", "image/gif", "image/webp"];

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
    ("heic", "image/heic"),
    ("docx", "application/vnd.openxmlformats-officedocument.wordprocessingml.document"),
    ("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MediaKind {
    Image,
    Document,
    Audio,
    Video,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    /// Standard base64, or a reference that stands for it.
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
    /// Whether `pages` was counted, and not guessed from the size.
    pub pages_are_counted: bool,
    /// Whether the content is empty, is no base64, or is not the image or PDF that its label says.
    pub is_damaged: bool,
    /// The reference that is its data, if its bytes are stored apart.
    pub lifted: Option<MediaRef>,
}

impl Media {
    /// `kind` is what the part's shape suggests, and a known media type overrules it.
    pub fn new(kind: MediaKind, source: Source, label: Option<&str>, name: Option<&str>) -> Self {
        let hint = if let Source::Url(url) = &source { url.split(['?', '#']).next() } else { name };
        let given = label.filter(|label| !label.ends_with('*'));
        let label = given.and_then(standard_label);
        let mut media = Self {
            kind,
            media_type: label.or_else(|| hint.and_then(type_from_name)).map(str::to_owned),
            source,
            mislabelled: label != given,
            common_image: false,
            name: name.map(str::to_owned),
            detail: None,
            pixels: None,
            pages: 1,
            pages_are_counted: false,
            is_damaged: false,
            lifted: None,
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
            None if address.bytes().take(16).any(|byte| byte == b':') && MediaRef::parse(address).is_none() => {
                Source::Url(address.to_owned())
            }
            None => Source::Data(standard_base64(address)),
        };
        Self::new(kind, source, own_label.or(label), name)
    }

    fn examine_bytes(&mut self) {
        let Source::Data(data) = &self.source else { return };
        let data = &data.clone();
        if let Some(lifted) = MediaRef::parse(data) {
            self.lifted = Some(lifted);
            if self.take_type(lifted.certain_type(), lifted.kind == "wav") {
                self.take_extent(lifted.pixels, lifted.pages, lifted.size);
            }
            return;
        }
        let is_base64 =
            data.trim_end_matches('=').bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'+' || byte == b'/');
        if data.is_empty() || !is_base64 || !data.len().is_multiple_of(4) {
            self.is_damaged = true;
            return;
        }
        let head = BASE64.decode(&data.as_bytes()[..data.len().min(HEADER_BYTES)]).unwrap_or_default();
        self.is_damaged = head.is_empty();
        if !self.take_type(type_from_bytes(&head, self.is_pdf()), head.starts_with(b"RIFF")) {
            return;
        }
        if self.is_pdf() {
            let file = BASE64.decode(data.as_bytes()).unwrap_or_default();
            self.take_extent(None, pdf::count_pages(&file), file.len());
        } else {
            self.take_extent(pixels_of(&head), None, head.len());
        }
    }

    /// Sets the label against the type that the bytes show, and says whether they show one.
    fn take_type(&mut self, actual: Option<&str>, may_be_wav: bool) -> bool {
        let Some(actual) = actual else {
            self.is_damaged |= self.is_pdf() || COMMON_IMAGES.contains(&self.media_type.as_deref().unwrap_or_default());
            if self.media_type.is_none() && self.kind == MediaKind::Audio && may_be_wav {
                self.media_type = Some("audio/wav".to_owned());
            }
            return false;
        };
        self.mislabelled |= self.media_type.as_deref() != Some(actual);
        self.media_type = Some(actual.to_owned());
        true
    }

    fn take_extent(&mut self, pixels: Option<(u64, u64)>, pages: Option<u64>, bytes: usize) {
        if self.is_pdf() {
            self.pages_are_counted = pages.is_some();
            self.pages = pages.unwrap_or((bytes / PDF_BYTES_PER_PAGE + 1) as u64);
        } else {
            (self.pixels, self.common_image) = (pixels, true);
        }
    }

    pub fn is_pdf(&self) -> bool {
        self.media_type.as_deref() == Some("application/pdf")
    }

    /// The size of the content, where it is inline.
    pub fn bytes(&self) -> Option<usize> {
        match &self.source {
            Source::Data(data) => {
                Some(self.lifted.map_or(data.trim_end_matches('=').len() * 3 / 4, |lifted| lifted.size))
            }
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

pub(super) fn type_from_bytes(head: &[u8], is_labelled_pdf: bool) -> Option<&'static str> {
    // Readers take a PDF whose header is anywhere in its first kilobyte.
    let start = &head[..head.len().min(if is_labelled_pdf { 1_024 } else { 4 })];
    Some(match imagesize::image_type(head) {
        Ok(ImageType::Png) => "image/png",
        Ok(ImageType::Jpeg) => "image/jpeg",
        Ok(ImageType::Gif) if head.starts_with(b"GIF87a") || head.starts_with(b"GIF89a") => "image/gif",
        Ok(ImageType::Webp) => "image/webp",
        _ if memchr::memmem::find(start, b"%PDF").is_some() => "application/pdf",
        _ => return None,
    })
}

pub(super) fn pixels_of(head: &[u8]) -> Option<(u64, u64)> {
    imagesize::blob_size(head).ok().map(|size| (size.width as u64, size.height as u64))
}

/// The media type that a label such as `png` or `image/JPG` is meant as.
fn standard_label(label: &str) -> Option<&str> {
    let known = EXTENSIONS.iter().find(|(extension, known)| {
        let is_alias = known.starts_with("image/")
            && label.strip_prefix("image/").is_some_and(|rest| rest.eq_ignore_ascii_case(extension));
        is_alias || label.eq_ignore_ascii_case(extension) || label.eq_ignore_ascii_case(known)
    });
    known.map(|(_, known)| *known).or(label.contains('/').then_some(label))
}

fn type_from_name(name: &str) -> Option<&'static str> {
    let (_, extension) = name.rsplit_once('.')?;
    EXTENSIONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(extension)).map(|(_, label)| *label)
}

/// Google's Python SDK writes the URL-safe alphabet, Node leaves off its padding, and mail libraries wrap lines. Other
/// providers take none of these.
fn standard_base64(data: &str) -> Text {
    if let Some(lifted) = MediaRef::parse(data) {
        return lifted.standard().to_string().into();
    }
    if memchr::memchr3(b'-', b'_', b'\n', data.as_bytes()).is_none() && data.len().is_multiple_of(4) {
        return data.into();
    }
    let data = data.replace('-', "+").replace('_', "/").replace(['\r', '\n'], "");
    let padding = ["", "", "==", "="][data.len() % 4];
    (data + padding).into()
}
