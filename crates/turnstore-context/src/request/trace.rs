//! What a request was made of: for its receipt and, where a past one is built again, for comparing it with another.

use crate::model::{LeftOut, Message, Part, Rule};
use crate::repair::Request;
use crate::window::{Digest, Frame, Mark, Section};

/// The sections that come after the history.
pub(super) const TAIL: [Section; 3] = [Section::Notes, Section::Recall, Section::TailPins];

/// What a request was made of. All but `digest` is empty unless it is a past request.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// What it holds.
    pub digest: Digest,
    /// The sections that have a stand-in.
    pub missing: Vec<Section>,
    /// Whether its messages are those that the past request held.
    pub has_same_messages: bool,
    /// The text of each section that has no stand-in.
    pub(super) texts: Vec<(Section, String)>,
    pub(super) pieces: Vec<Piece>,
}

/// One part of a request, as the model saw it.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub section: Section,
    pub seq: u64,
    pub content: Vec<u8>,
    pub part: Part,
}

impl Trace {
    /// `window` is the mark of the request's messages.
    pub(super) fn new(frame: &Frame, request: &Request, window: Mark) -> Self {
        let Some(past) = &frame.options.past else {
            let mark = |section| if section == Section::Messages { window } else { frame.mark(section) };
            return Self { digest: Digest::new(mark, unbound(&request.report.left_out)), ..Self::default() };
        };
        let mut texts: Vec<_> = Section::ALL.iter().map(|section| (*section, frame.text(*section))).collect();
        let pieces = request.system.iter().chain(&request.messages).flat_map(|it| pieces_of(it, &texts)).collect();
        texts.retain(|(section, _)| !frame.missing.contains(section));
        Self {
            digest: past.clone(),
            missing: frame.missing.clone(),
            has_same_messages: window == past.mark(Section::Messages),
            pieces,
            texts,
        }
    }

    pub(super) fn text(&self, section: Section) -> Option<&str> {
        self.texts.iter().find(|(known, _)| *known == section).map(|(_, text)| text.as_str())
    }
}

fn unbound(left_out: &[LeftOut]) -> (u64, u64) {
    let seqs = || left_out.iter().filter(|left| left.rule == Rule::A16.as_str()).filter_map(|left| left.seq);
    (seqs().min().unwrap_or(0), seqs().max().unwrap_or(0))
}

fn pieces_of(message: &Message, texts: &[(Section, String)]) -> Vec<Piece> {
    let piece = |part: &Part| {
        let mut content = Vec::new();
        part.write_content(message.speaker, &mut content);
        let seq = if part.place.seq > 0 { part.place.seq } else { message.seq };
        Piece { section: section_of(part, texts), seq, content, part: part.clone() }
    };
    message.all_parts().map(piece).collect()
}

/// It tells only the tail from the history, since the sections before the history are compared by their hashes.
fn section_of(part: &Part, texts: &[(Section, String)]) -> Section {
    // A block is known by its text, since some providers have it joined to the message before it.
    let Some(own) = part.text().filter(|_| part.place.seq == 0) else { return Section::Messages };
    let holders = texts.iter().filter(|(section, text)| TAIL.contains(section) && text.contains(&**own));
    holders.min_by_key(|(_, text)| text.len()).map_or(Section::Messages, |(section, _)| *section)
}
