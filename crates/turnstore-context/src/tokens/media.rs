//! What images, documents, audio and video cost.

use super::Meter;
use super::rates::Family;
use super::tokenizer::Tokenizer;
use crate::model::{Media, MediaKind, Source};
use crate::repair::Maker;

impl Meter {
    pub(super) fn media(&self, media: &Media) -> u64 {
        if let Some(text) = media.as_text() {
            return self.text(&text);
        }
        let bytes = media.bytes().map(|bytes| bytes as u64);
        match media.kind {
            MediaKind::Image => self.image(media),
            MediaKind::Document => {
                let pages = if matches!(media.source, Source::Data(_)) { media.pages } else { 4 };
                pages * if self.rates.family == Family::Gemini { 1_120 } else { 2_300 }
            }
            MediaKind::Audio | MediaKind::Video => bytes.map_or(4_000, |bytes| bytes / 400 + 32),
        }
    }

    /// An image whose size is unknown is taken for a large screenshot.
    fn image(&self, media: &Media) -> u64 {
        let (width, height) = media.pixels.map_or((2048.0, 1536.0), |(w, h)| (w.max(1) as f64, h.max(1) as f64));
        let within = |side: f64| (side / width.max(height)).min(1.0);
        let tiles = |scale: f64, tile: f64| ((width * scale / tile).ceil() * (height * scale / tile).ceil()) as u64;
        let target = &self.target;
        match self.rates.family {
            Family::Claude if self.rates.tokenizer == Tokenizer::EarlyClaude => {
                tiles(within(1568.0), 28.0).min(1_600) + 3
            }
            Family::Claude => tiles(within(2576.0), 28.0).min(4_784) + 3,
            Family::Gemini if target.version_of(Maker::Gemini).is_some_and(|version| version < (3, 0)) => {
                258 * tiles(within(3072.0), 768.0)
            }
            Family::Gemini => 1_120,
            Family::Openai if target.named(&["gpt-4o", "gpt-4-", "o1", "o3"]) || target.model == "gpt-4.1" => {
                let (base, per_tile) = if target.named(&["4o-mini"]) { (2_833, 5_667) } else { (85, 170) };
                let scale = within(2048.0).min(768.0 / width.min(height));
                base + if media.detail.as_deref() == Some("low") { 0 } else { per_tile * tiles(scale, 512.0) }
            }
            Family::Openai => {
                let is_full_size = target.version_of(Maker::Openai).is_none_or(|version| version >= (5, 5));
                match media.detail.as_deref() {
                    Some("low") => 310,
                    Some("auto" | "original") | None if is_full_size => tiles(1.0, 32.0).min(12_000) * 6 / 5,
                    _ => tiles(1.0, 32.0).min(2_500) * 5 / 3,
                }
            }
            Family::Other => tiles(within(1540.0), 28.0),
        }
    }
}
