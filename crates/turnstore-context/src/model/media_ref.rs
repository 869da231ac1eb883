//! The text that stands in a payload for base64 whose bytes are stored apart.
//!
//! It says all that a request needs to know of the bytes, so none are read for media that the request leaves out:
//! `turnstore-media:DIGEST.SIZE.KIND`, then `.1280x800` for an image or `.12p` for a PDF, then how the base64 was spelled.

use std::fmt;
use std::ops::Range;

use base64::Engine;
use base64::engine::GeneralPurpose;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD, URL_SAFE, URL_SAFE_NO_PAD};
use memchr::memmem;

use super::media::{HEADER_BYTES, pixels_of, type_from_bytes};
use super::pdf;

const SCHEME: &str = "turnstore-media:";
const LONGEST: usize = 200;

const PDF: &str = "application/pdf";
const ANY_BYTES: &str = "application/octet-stream";

/// Each kind of content, and its media type. The first five are known by [`type_from_bytes`].
const KINDS: &[(&str, &str)] = &[
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("gif", "image/gif"),
    ("webp", "image/webp"),
    ("pdf", PDF),
    ("wav", "audio/wav"),
    ("mp3", "audio/mpeg"),
    ("ogg", "audio/ogg"),
    ("flac", "audio/flac"),
    ("mp4", "video/mp4"),
    ("webm", "video/webm"),
    ("zip", "application/zip"),
    ("txt", "text/plain"),
    // A PDF's header after other bytes. Only its label says whether it is one.
    ("maybepdf", ANY_BYTES),
    ("bin", ANY_BYTES),
];

/// The other kinds that their first bytes show: the kind, an offset, and the bytes there.
const SIGNATURES: &[(&str, usize, &[u8])] = &[
    ("wav", 8, b"WAVE"),
    ("mp3", 0, b"ID3"),
    ("ogg", 0, b"OggS"),
    ("flac", 0, b"fLaC"),
    ("mp4", 4, b"ftyp"),
    ("webm", 0, b"\x1a\x45\xdf\xa3"),
    ("zip", 0, b"PK\x03\x04"),
];

/// A reference to an image, a recording or a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MediaRef {
    /// The BLAKE3 hash of the standard base64, which is what a receipt holds of media that is inline.
    pub digest: [u8; 32],
    /// How many bytes it stands for.
    pub size: usize,
    /// Tells the references that the store put in a request from any text that looks like one.
    pub tag: Option<u64>,
    pub(crate) kind: &'static str,
    pub(crate) pixels: Option<(u64, u64)>,
    pub(crate) pages: Option<u64>,
    spelling: Spelling,
}

/// How base64 departs from the standard. PHP escapes each `/` in JSON, and .NET each `+`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Spelling {
    url_safe: bool,
    unpadded: bool,
    escapes_slash: bool,
    escapes_plus: bool,
}

impl Spelling {
    fn engine(self) -> &'static GeneralPurpose {
        match (self.url_safe, self.unpadded) {
            (false, false) => &STANDARD,
            (false, true) => &STANDARD_NO_PAD,
            (true, false) => &URL_SAFE,
            (true, true) => &URL_SAFE_NO_PAD,
        }
    }

    fn escape(self, base64: String) -> String {
        let base64 = if self.escapes_slash { base64.replace('/', "\\/") } else { base64 };
        if self.escapes_plus { base64.replace('+', "\\u002B") } else { base64 }
    }
}

impl MediaRef {
    /// The reference for some bytes.
    pub fn of(bytes: &[u8]) -> Self {
        Self::describe(bytes, &STANDARD.encode(bytes), Spelling::default())
    }

    /// Decodes base64 as it stands in JSON text, if [`Self::spell`] can give back that very text.
    pub(crate) fn of_base64(text: &str) -> Option<(Self, Vec<u8>)> {
        let has = |piece: &str| memmem::find(text.as_bytes(), piece.as_bytes()).is_some();
        let escapes = Spelling { escapes_slash: has("\\/"), escapes_plus: has("\\u002B"), ..Spelling::default() };
        let unescaped = (escapes != Spelling::default()).then(|| text.replace("\\/", "/").replace("\\u002B", "+"));
        let plain = unescaped.as_deref().unwrap_or(text);
        let url_safe = memchr::memchr2(b'-', b'_', plain.as_bytes()).is_some();
        let spelling = Spelling { url_safe, unpadded: !plain.len().is_multiple_of(4), ..escapes };
        // These engines take only the one encoding of each run of bytes.
        let bytes = spelling.engine().decode(plain).ok()?;
        if unescaped.as_ref().is_some_and(|plain| spelling.escape(plain.clone()) != text) {
            return None;
        }
        let standard = (spelling != escapes).then(|| STANDARD.encode(&bytes));
        Some((Self::describe(&bytes, standard.as_deref().unwrap_or(plain), spelling), bytes))
    }

    fn describe(bytes: &[u8], standard_base64: &str, spelling: Spelling) -> Self {
        let head = &bytes[..bytes.len().min(HEADER_BYTES)];
        let known = type_from_bytes(head, false);
        let signed = SIGNATURES.iter().find(|(_, at, sign)| head.get(*at..).is_some_and(|rest| rest.starts_with(sign)));
        let kind = match KINDS.iter().find(|(_, media_type)| known == Some(*media_type)) {
            Some((kind, _)) => kind,
            None if str::from_utf8(bytes).is_ok() => "txt",
            None if type_from_bytes(head, true).is_some() => "maybepdf",
            None => signed.map_or("bin", |(kind, ..)| kind),
        };
        Self {
            digest: blake3::hash(standard_base64.as_bytes()).into(),
            size: bytes.len(),
            tag: None,
            kind,
            pixels: known.filter(|known| *known != PDF).and_then(|_| pixels_of(head)),
            pages: known.filter(|known| *known == PDF).and_then(|_| pdf::count_pages(bytes)),
            spelling,
        }
    }

    /// The base64 that it stands for, as JSON text has it, unless these are not its bytes.
    pub fn spell(&self, bytes: &[u8]) -> Option<String> {
        let standard = STANDARD.encode(bytes);
        let Spelling { url_safe, unpadded, .. } = self.spelling;
        (bytes.len() == self.size && blake3::hash(standard.as_bytes()) == self.digest).then(|| {
            self.spelling.escape(if url_safe || unpadded { self.spelling.engine().encode(bytes) } else { standard })
        })
    }

    /// The same reference with a tag.
    #[must_use]
    pub fn tagged(self, tag: u64) -> Self {
        Self { tag: Some(tag), ..self }
    }

    /// About how long that base64 is.
    pub fn base64_len(&self) -> usize {
        self.size.div_ceil(3).saturating_mul(4)
    }

    /// The same bytes in the standard alphabet, with padding.
    pub(crate) fn standard(self) -> Self {
        Self { spelling: Spelling { url_safe: false, unpadded: false, ..self.spelling }, ..self }
    }

    /// Whether a request can be planned only with the bytes at hand, as for a file that is sent as its text.
    pub fn is_read_to_plan(&self) -> bool {
        matches!(self.kind, "txt" | "maybepdf")
    }

    /// Whether its first bytes show what kind of file it is.
    pub(crate) fn is_known_kind(&self) -> bool {
        !self.is_read_to_plan() && self.kind != "bin"
    }

    fn kind_type(&self) -> &'static str {
        KINDS.iter().find(|(kind, _)| *kind == self.kind).map_or(ANY_BYTES, |(_, media_type)| media_type)
    }

    /// Its media type, if it is a common image or a PDF.
    pub(crate) fn certain_type(&self) -> Option<&'static str> {
        Some(self.kind_type()).filter(|known| known.starts_with("image/") || *known == PDF)
    }

    /// The media type to serve it with. It is never one that a browser would run, as it does HTML and SVG.
    pub fn safe_type(&self, label: Option<&str>) -> String {
        const PASSIVE: &[&str] = &["text/plain", "text/csv", "text/markdown", "application/json", PDF];
        const FAMILIES: &[&str] = &["image/", "audio/", "video/", "application/vnd.", "application/msword"];
        let label = label.and_then(|label| label.split(';').next()).unwrap_or_default().trim().to_ascii_lowercase();
        // This leaves out `+`, and so every dialect of XML.
        let is_plain = label.len() < 128 && label.bytes().all(|c| c.is_ascii_alphanumeric() || b"/.-".contains(&c));
        let is_passive = PASSIVE.contains(&&*label) || FAMILIES.iter().any(|family| label.starts_with(family));
        if is_plain && is_passive && self.certain_type().is_none() { label } else { self.kind_type().to_owned() }
    }

    /// Reads text that is one reference, and nothing else.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.strip_prefix(SCHEME).filter(|_| text.len() <= LONGEST)?.split('.');
        let (digest, size, kind) = (words.next()?, words.next()?.parse::<u32>().ok()?, words.next()?);
        let mut found = Self {
            digest: blake3::Hash::from_hex(digest).ok()?.into(),
            size: size as usize,
            tag: None,
            kind: KINDS.iter().find(|(known, _)| *known == kind)?.0,
            pixels: None,
            pages: None,
            spelling: Spelling::default(),
        };
        let number = |text: &str| text.parse::<u32>().ok().map(u64::from);
        for word in words {
            match (word, word.split_once('x'), word.strip_suffix('p')) {
                ("url", ..) => found.spelling.url_safe = true,
                ("nopad", ..) => found.spelling.unpadded = true,
                ("slash", ..) => found.spelling.escapes_slash = true,
                ("plus", ..) => found.spelling.escapes_plus = true,
                (_, Some((width, height)), _) => found.pixels = Some((number(width)?, number(height)?)),
                (_, _, Some(pages)) => found.pages = Some(number(pages)?),
                _ => found.tag = Some(word.strip_prefix('t')?.parse().ok()?),
            }
        }
        (found.to_string() == text).then_some(found)
    }

    /// The same, alone or as the content of a data URL.
    pub fn parse_address(address: &str) -> Option<Self> {
        Self::parse(split_data_url(address).1)
    }

    /// Everything in some text that reads as a reference, with its place.
    pub fn find_all(text: &str) -> impl Iterator<Item = (Range<usize>, Self)> {
        memmem::find_iter(text.as_bytes(), SCHEME).filter_map(|start| {
            let rest = text[start + SCHEME.len()..].bytes().take(LONGEST);
            let end = start + SCHEME.len() + rest.take_while(|c| c.is_ascii_alphanumeric() || *c == b'.').count();
            Some((start..end, Self::parse(&text[start..end])?))
        })
    }
}

/// The label of a data URL and its base64. Any other text has no label, and is given whole.
pub(crate) fn split_data_url(text: &str) -> (Option<&str>, &str) {
    let parts = text.strip_prefix("data:").and_then(|rest| rest.split_once(','));
    parts.and_then(|(head, data)| Some((Some(head.strip_suffix(";base64")?), data))).unwrap_or((None, text))
}

impl fmt::Display for MediaRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{SCHEME}{}.{}.{}", blake3::Hash::from(self.digest), self.size, self.kind)?;
        self.pixels.map_or(Ok(()), |(width, height)| write!(f, ".{width}x{height}"))?;
        self.pages.map_or(Ok(()), |pages| write!(f, ".{pages}p"))?;
        let Spelling { url_safe, unpadded, escapes_slash, escapes_plus } = self.spelling;
        let words = [(url_safe, ".url"), (unpadded, ".nopad"), (escapes_slash, ".slash"), (escapes_plus, ".plus")];
        words.iter().filter(|(is_so, _)| *is_so).try_for_each(|(_, word)| f.write_str(word))?;
        self.tag.map_or(Ok(()), |tag| write!(f, ".t{tag}"))
    }
}
