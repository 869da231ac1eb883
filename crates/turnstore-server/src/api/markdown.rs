//! Which stretches of a model's text have which Markdown style.
//!
//! Rendering Markdown loses characters: the signs of a diff, the numbers of a list, the stars of a glob. So this gives
//! only places in the text, and a page that cuts the text there still shows all of it.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};
use schemars::JsonSchema;
use serde::Serialize;

/// Longer text has no styles.
const MOST_BYTES: usize = 100_000;
/// Nor has what is nested deeper.
const MOST_DEPTH: usize = 16;

/// A stretch of a text. Those inside another come after it.
#[derive(Debug, Serialize, JsonSchema)]
pub(super) struct Style {
    kind: Kind,
    /// Where it starts, in UTF-16 code units, as JavaScript counts.
    start: usize,
    /// Where it ends.
    end: usize,
    /// Where a link leads. It can be any text.
    #[serde(skip_serializing_if = "Option::is_none")]
    url: Option<String>,
}

/// What a stretch is. `syntax` is Markdown's own marks. Outside its cells, a table has only bars, dashes and colons.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
enum Kind {
    Syntax,
    Strong,
    Emphasis,
    Strikethrough,
    Code,
    Link,
    Heading,
    Quote,
    CodeBlock,
    Table,
    Row,
    Cell,
}

pub(super) fn styles(text: &str) -> Vec<Style> {
    if text.len() > MOST_BYTES {
        return Vec::new();
    }
    let mut found = Found { text, styles: Vec::new(), open: Vec::new(), at: 0 };
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
        match event {
            Event::Start(tag) => found.open(&tag, range),
            Event::End(_) => found.close(),
            Event::Code(_) => {
                let inside = found.inside(range, b'`', usize::MAX);
                found.add(Kind::Code, inside.clone());
                found.pass(inside);
            }
            _ => found.pass(range),
        }
    }
    found.mark_syntax(text.len());
    in_utf16(text, found.styles)
}

struct Found<'a> {
    text: &'a str,
    styles: Vec<Style>,
    /// For each tag that is open, the index of its style, if it has one.
    open: Vec<Option<usize>>,
    /// How far the text has been accounted for.
    at: usize,
}

impl Found<'_> {
    fn open(&mut self, tag: &Tag<'_>, range: Range<usize>) {
        // A block in a list or a quote shares its lines with their marks, so it cannot be drawn as a box.
        let is_outermost = self.open.is_empty();
        let is_in_grid = self.open.last().is_some_and(Option::is_some);
        let style = match tag {
            _ if self.open.len() >= MOST_DEPTH => None,
            // As in `src/*.js or lib/*.ts`.
            Tag::Emphasis | Tag::Strong if self.text[..range.start].ends_with(['/', '\\']) => None,
            Tag::Emphasis => Some((Kind::Emphasis, range.start + 1..range.end - 1)),
            Tag::Strong => Some((Kind::Strong, range.start + 2..range.end - 2)),
            Tag::Strikethrough => Some((Kind::Strikethrough, self.inside(range, b'~', 2))),
            Tag::Link { .. } | Tag::Image { .. } => Some((Kind::Link, range)),
            // A heading with dashes under it is more often a diff or a log.
            Tag::Heading { .. } if self.text[range.clone()].starts_with('#') => Some((Kind::Heading, range)),
            Tag::BlockQuote(_) if is_outermost => Some((Kind::Quote, range)),
            Tag::CodeBlock(_) if is_outermost => Some((Kind::CodeBlock, self.with_line_end(range))),
            Tag::CodeBlock(_) => Some((Kind::Code, range)),
            Tag::Table(_) if is_outermost => Some((Kind::Table, range)),
            Tag::TableHead | Tag::TableRow if is_in_grid => Some((Kind::Row, range)),
            Tag::TableCell if is_in_grid => Some((Kind::Cell, range)),
            _ => None,
        };
        let index = style.map(|(kind, range)| self.add(kind, range));
        if let (Some(index), Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = (index, tag) {
            self.styles[index].url = Some(dest_url.to_string());
        }
        self.open.push(index);
    }

    fn close(&mut self) {
        if let Some(&Some(index)) = self.open.last() {
            self.mark_syntax(self.styles[index].end);
        }
        let Some(index) = self.open.pop().flatten() else { return };
        if self.styles[index].kind == Kind::Table && !self.is_plain_grid(index) {
            let inside = self.styles.split_off(index).into_iter();
            self.styles.extend(inside.filter(|style| !matches!(style.kind, Kind::Table | Kind::Row | Kind::Cell)));
        }
    }

    /// Whether a table has nothing outside its cells but its grid. A row with too many cells has.
    fn is_plain_grid(&self, index: usize) -> bool {
        let table = &self.styles[index];
        let cells = || self.styles[index..].iter().filter(|style| style.kind == Kind::Cell);
        let starts = [table.start].into_iter().chain(cells().map(|cell| cell.end));
        let ends = cells().map(|cell| cell.start).chain([table.end]);
        let mut gaps = starts.zip(ends).map(|(start, end)| self.text.get(start..end).unwrap_or_default());
        gaps.all(|gap| gap.chars().all(|one| "|:-".contains(one) || one.is_whitespace()))
    }

    fn add(&mut self, kind: Kind, range: Range<usize>) -> usize {
        self.mark_syntax(range.start);
        self.styles.push(Style { kind, start: self.at, end: range.end.max(self.at), url: None });
        self.styles.len() - 1
    }

    /// Goes past content.
    fn pass(&mut self, range: Range<usize>) {
        self.mark_syntax(range.start);
        self.at = self.at.max(range.end);
    }

    /// What the parser skipped is syntax.
    fn mark_syntax(&mut self, end: usize) {
        let is_grid = |index: &usize| matches!(self.styles[*index].kind, Kind::Table | Kind::Row);
        let is_between_cells = self.open.last().copied().flatten().as_ref().is_some_and(is_grid);
        if self.text.get(self.at..end).is_some_and(|gap| !gap.trim().is_empty()) && !is_between_cells {
            self.styles.push(Style { kind: Kind::Syntax, start: self.at, end, url: None });
        }
        self.at = self.at.max(end);
    }

    /// A range without the marks at both its ends.
    fn inside(&self, range: Range<usize>, mark: u8, most: usize) -> Range<usize> {
        let marks = self.text[range.clone()].bytes().take_while(|byte| *byte == mark).count();
        let marks = marks.min(most).min(range.len() / 2);
        range.start + marks..range.end - marks
    }

    /// A box ends its own line, and the line break after it would be drawn as an empty one.
    fn with_line_end(&self, range: Range<usize>) -> Range<usize> {
        let is_open = !self.text[range.clone()].ends_with('\n');
        let line_end = ["\n", "\r\n"].into_iter().find(|end| is_open && self.text[range.end..].starts_with(end));
        range.start..range.end + line_end.map_or(0, str::len)
    }
}

fn in_utf16(text: &str, mut styles: Vec<Style>) -> Vec<Style> {
    let mut offsets: Vec<&mut usize> = styles.iter_mut().flat_map(|style| [&mut style.start, &mut style.end]).collect();
    offsets.sort_unstable();
    let (mut characters, mut bytes, mut units) = (text.chars(), 0, 0);
    for offset in offsets {
        while bytes < *offset
            && let Some(one) = characters.next()
        {
            (bytes, units) = (bytes + one.len_utf8(), units + one.len_utf16());
        }
        *offset = units;
    }
    styles
}

#[cfg(test)]
mod tests {
    use super::*;

    fn styled(text: &str) -> Vec<String> {
        let units: Vec<u16> = text.encode_utf16().collect();
        let spell =
            |style: &Style| format!("{:?} {}", style.kind, String::from_utf16(&units[style.start..style.end]).unwrap());
        styles(text).iter().filter(|style| style.kind != Kind::Syntax).map(spell).collect()
    }

    #[test]
    fn styles_are_places_as_javascript_counts_them() {
        assert_eq!(styled("😀 **é *b*** ``a`b``"), ["Strong é *b*", "Emphasis b", "Code a`b"]);
        assert_eq!(styled("src/*.js or lib/*.ts"), [""; 0]);
        assert_eq!(styled("|a|\n|-|\n|b|")[1..], ["Row |a|\n", "Cell a", "Row |b|", "Cell b"]);
        assert_eq!(styled("|a|\n|-|\n|*b*|one too many|"), ["Emphasis b"]);
        assert_eq!(styles("|*a*|\n|-|").iter().filter(|style| style.kind == Kind::Syntax).count(), 2);
    }

    #[test]
    fn any_text_gives_styles_in_order_and_within_it() {
        let pieces = [
            "*", "**", "_", "`", "```", "~", "\n", "\r\n", "|", "|-|\n", "> ", "- ", "1. ", "[", "](", ")", "\\", "é",
            "😀", " ", "# ", "<", "\t", "&amp;",
        ];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let text: String = (0..random.usize(..24)).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let (styles, length) = (styles(&text), text.encode_utf16().count());
            assert!(styles.is_sorted_by_key(|style| style.start), "{text:?}");
            assert!(styles.iter().all(|style| style.start <= style.end && style.end <= length), "{text:?}");
        }
    }
}
