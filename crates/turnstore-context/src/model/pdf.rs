//! Counting a PDF's pages, without parsing it.

use std::sync::LazyLock;

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use regex::bytes::Regex;

/// Compressed objects are unpacked up to this many times the file's size, so that the work stays in proportion.
const MOST_GROWTH: usize = 20;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

/// The number of pages, unless the file hides its list of them, as an encrypted one may.
pub(super) fn count_pages(file: &[u8]) -> Option<u64> {
    static PAGE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-u)/Type\s*/Page\b"));
    static COUNT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-u)/Count\s+([0-9]{1,9})\s*[/>]"));
    let objects = compressed_objects(file);
    let texts = [file, &objects];
    let listed = texts.iter().map(|text| PAGE.find_iter(text).count() as u64).sum::<u64>();
    // A file that was edited still holds the old copies of its pages, and the page tree has the true number.
    let counts = texts.iter().flat_map(|text| COUNT.captures_iter(text));
    let stated = counts.filter_map(|found| std::str::from_utf8(&found[1]).ok()?.parse::<u64>().ok()).max();
    Some(stated.map_or(listed, |stated| stated.min(listed))).filter(|pages| *pages > 0)
}

/// Since version 1.5, most files keep their pages in compressed object streams.
fn compressed_objects(file: &[u8]) -> Vec<u8> {
    static STREAM: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?s-u)/ObjStm\b.*?stream\r?\n"));
    let (mut objects, mut room) = (Vec::new(), file.len().saturating_mul(MOST_GROWTH).max(1 << 20));
    let mut starts = STREAM.find_iter(file).map(|head| head.end()).peekable();
    while room > 0
        && let Some(start) = starts.next()
    {
        let stream = &file[start..starts.peek().copied().unwrap_or(file.len())];
        match decompress_to_vec_zlib_with_limit(stream, room) {
            Ok(unpacked) => {
                room = room.saturating_sub(unpacked.len());
                objects.extend(unpacked);
            }
            Err(failure) => room = room.saturating_sub(failure.output.len()),
        }
    }
    objects
}
