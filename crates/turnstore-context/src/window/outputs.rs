//! Reading back what a request left out: `read_output` and `grep_output`.

use std::fmt::{self, Write};
use std::ops::Range;
use std::str::FromStr;

use regex::RegexBuilder;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::formats::tools::Tools;
use crate::model::{Part, Place, Report};
use crate::repair::Target;
use crate::{Error, Format, Json, Profile, Result, formats};

/// A longer line counts as several, so that every byte of an output can be reached a page at a time.
const LINE_BYTES: usize = 2_000;
const PAGE_BYTES: usize = 24_000;
const PAGE_LINES: u64 = 400;
const MATCHES: u64 = 50;
const PATTERN_BYTES: usize = 4_096;
/// Text of up to this many bytes never becomes a placeholder.
pub(super) const SHORT_TEXT: usize = 1_000;

/// What a placeholder gives after `ref=`: an entry's seq, and after a dot the part's position, unless that is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference {
    /// The entry that holds the output.
    pub seq: u64,
    index: usize,
}

impl From<Place> for Reference {
    fn from(place: Place) -> Self {
        Self { seq: place.seq, index: place.index }
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.index == 0 { write!(f, "m{}", self.seq) } else { write!(f, "m{}.{}", self.seq, self.index) }
    }
}

impl FromStr for Reference {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let bare = text.trim().trim_start_matches("ref=").trim_start_matches(['m', 'M']);
        let (seq, index) = bare.split_once('.').unwrap_or((bare, "0"));
        let parsed = seq.parse().ok().filter(|seq| *seq < 1 << 63).zip(index.parse().ok());
        parsed.map(|(seq, index)| Self { seq, index }).ok_or_else(|| {
            let shown: String = text.chars().take(40).collect();
            Error::invalid(format!("{shown:?} is no reference: use what follows ref= in a placeholder, such as m42"))
        })
    }
}

/// Some lines of a stored tool output.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct OutputPage {
    /// The lines, numbered from 1 and ready to give to a model.
    pub text: String,
    /// How many lines the whole output has.
    pub total_lines: u64,
    /// The `offset` that reads on, if there is more.
    pub next_offset: Option<u64>,
    /// The output's images and files, as data URLs, links or a provider's file ids.
    pub media: Vec<String>,
}

/// What a search found in a stored tool output.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct OutputMatches {
    /// The matching lines and those around them, numbered from 1 and ready to give to a model.
    pub text: String,
    /// How many lines match, shown or not.
    pub matches: u64,
}

/// What `grep_output` looks for.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct Grep {
    pub pattern: String,
    pub regex: bool,
    pub before: u64,
    pub after: u64,
    pub limit: Option<u64>,
}

/// A stored output, in lines.
#[derive(Debug)]
pub struct StoredOutput {
    text: String,
    lines: Vec<Range<usize>>,
    media: Vec<String>,
}

impl StoredOutput {
    /// Finds what `reference` names in its entry's payload.
    pub fn find(payload: &Json, format: Format, reference: Reference) -> Result<Self> {
        let mut parts = formats::decode(payload, format).into_iter().flat_map(|message| message.parts);
        let is_short_text = |part: &Part| part.text().is_some_and(|text| text.len() <= SHORT_TEXT);
        let part = parts.nth(reference.index).filter(|part| !is_short_text(part) && !part.is_reasoning());
        let part = part.ok_or_else(|| Error::not_found(format!("{reference} is no output, file or long text")))?;
        let content = part.output().map_or(std::slice::from_ref(&part), |output| &output.content);
        let media = content.iter().filter_map(Part::media).map(|media| media.address()).collect();
        let readable = |part: &Part| {
            part.media().and_then(|media| media.as_text()).map_or_else(|| part.describe(), |text| text.to_string())
        };
        let text = content.iter().map(readable).collect::<Vec<_>>().join("\n");

        let (mut lines, mut start) = (Vec::new(), 0);
        for line in text.split_inclusive('\n') {
            let end = start + line.len();
            while start < end {
                let stop =
                    if end - start <= LINE_BYTES + 2 { end } else { text.floor_char_boundary(start + LINE_BYTES) };
                lines.push(start..stop);
                start = stop;
            }
        }
        Ok(Self { text, lines, media })
    }

    fn write_line(&self, index: usize, page: &mut String) {
        let line = self.text[self.lines[index].clone()].trim_end_matches(['\r', '\n']);
        _ = writeln!(page, "{:>5}  {line}", index + 1);
    }

    /// Up to `limit` lines after the first `offset`.
    pub fn read(self, offset: u64, limit: Option<u64>) -> OutputPage {
        let total = self.lines.len() as u64;
        let (mut text, mut next) = (String::new(), offset.min(total));
        let end = offset.saturating_add(limit.unwrap_or(PAGE_LINES)).min(total);
        while next < end && text.len() < PAGE_BYTES {
            self.write_line(next as usize, &mut text);
            next += 1;
        }
        if next < total {
            _ = writeln!(text, "[{total} lines in all; read on with offset={next}]");
        } else if text.is_empty() {
            _ = writeln!(text, "[the output has {total} lines]");
        }
        OutputPage { text, total_lines: total, next_offset: (next < total).then_some(next), media: self.media }
    }

    /// The lines in which a match begins.
    pub fn grep(&self, grep: &Grep) -> Result<OutputMatches> {
        if grep.pattern.is_empty() {
            return Err(Error::invalid("the pattern is empty"));
        }
        crate::base::limits::check_size("the pattern", grep.pattern.len(), PATTERN_BYTES)?;
        let source = if grep.regex { grep.pattern.clone() } else { regex::escape(&grep.pattern) };
        let pattern = RegexBuilder::new(&source).multi_line(true).crlf(true).size_limit(1 << 21).build();
        let pattern =
            pattern.map_err(|error| Error::invalid(format!("the pattern is no regular expression: {error}")))?;

        let (mut text, mut matches, mut shown, mut written_to) = (String::new(), 0, 0, 0);
        let mut from = 0;
        while let Some(found) = pattern.find_at(&self.text, from) {
            let index = self.lines.partition_point(|line| line.end <= found.start());
            let Some(line) = self.lines.get(index) else { break };
            (from, matches) = (line.end, matches + 1);
            if shown == grep.limit.unwrap_or(MATCHES) || text.len() >= PAGE_BYTES {
                continue;
            }
            shown += 1;
            let first = (index as u64).saturating_sub(grep.before.min(MATCHES)) as usize;
            // A match that runs over the end of a wrapped line is shown whole.
            let after = grep.after.min(MATCHES) as usize + usize::from(found.end() > line.end);
            if first > written_to && written_to > 0 {
                text.push_str("--\n");
            }
            for index in first.max(written_to)..(index + 1 + after).min(self.lines.len()) {
                self.write_line(index, &mut text);
                written_to = index + 1;
            }
        }
        if shown < matches || matches == 0 {
            _ = writeln!(text, "[{matches} lines match, and {shown} are shown]");
        }
        Ok(OutputMatches { text, matches })
    }
}

pub(crate) fn definitions() -> Json {
    let reference = json!({ "type": "string", "description": "What follows ref= in the placeholder, such as m42." });
    let count = |description: &str| json!({ "type": "integer", "minimum": 0, "description": description });
    Json::from(json!([
        {
            "name": "read_output",
            "description": "Read a tool output that was left out of this conversation or cut short, by its ref.",
            "parameters": {
                "type": "object",
                "properties": {
                    "ref": reference,
                    "offset": count("How many lines to skip."),
                    "limit": count("The most lines to return."),
                },
                "required": ["ref"],
            },
        },
        {
            "name": "grep_output",
            "description": "Search a tool output that was left out of this conversation or cut short, by its ref.",
            "parameters": {
                "type": "object",
                "properties": {
                    "ref": reference,
                    "pattern": { "type": "string", "description": "The text to find." },
                    "regex": { "type": "boolean", "description": "Whether the pattern is a regular expression." },
                    "before": count("Lines to show before each match."),
                    "after": count("Lines to show after each match."),
                    "limit": count("The most matches to show."),
                },
                "required": ["ref", "pattern"],
            },
        },
    ]))
}

/// The definitions of `read_output` and `grep_output`, as entries of a request's `tools`.
pub fn output_tools(profile: Profile) -> Result<Vec<Json>> {
    let mut tools = Tools::default();
    tools.add(&definitions(), &Target::new(profile, None), &mut Report::default())?;
    Ok(tools.wire.into_iter().map(Json::from).collect())
}
