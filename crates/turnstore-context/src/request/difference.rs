//! Where a request first differs from the one before it. A prompt cache can hold only what comes before that place.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::trace::{Piece, TAIL};
use crate::window::{Digest, Section};
use crate::{Context, LeftOut};

/// How many characters of an excerpt come before the first that differs, and how many it has in all.
const EXCERPT: (usize, usize) = (60, 240);

/// The first place at which a request does not repeat the one before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Difference {
    /// Where it is. It is null if the messages have changed since, so that the two cannot be compared.
    pub section: Option<Section>,
    /// The message, if it is one and that is known.
    pub seq: Option<u64>,
    /// What happened, for people.
    pub detail: String,
    /// The earlier request's text around the place, if that is still stored.
    pub before: Option<String>,
    /// This request's text around it, if that is still stored.
    pub after: Option<String>,
}

/// A past request: what its receipt says that it held, and what building it again gave.
pub type Past<'a> = (&'a Digest, Option<&'a Context>);

impl Difference {
    /// There is none if the later request only adds to the earlier one.
    #[doc(hidden)]
    pub fn between((held, earlier): Past<'_>, (holds, later): Past<'_>) -> Option<Self> {
        let has_changed = |section: &Section| held.mark(*section).hash != holds.mark(*section).hash;
        let in_section = |section: Section| {
            let [before, after] = [earlier, later].map(|context| context.and_then(|it| it.trace.text(section)));
            let change = match (held.mark(section).hash, holds.mark(section).hash) {
                (0, _) => "is new",
                (_, 0) => "is gone",
                _ => "has changed",
            };
            Self::new(Some(section), format!("{} {change}", name(section))).with_texts(before, after)
        };
        let head = Section::ALL.iter().copied().take_while(|section| *section != Section::Messages);
        if let Some(section) = head.into_iter().find(has_changed) {
            return Some(in_section(section));
        }
        let in_tail = || TAIL.into_iter().find(|section| held.mark(*section).hash != 0 && has_changed(section));
        match [earlier, later].map(|context| context.filter(|it| it.trace.has_same_messages)) {
            [Some(earlier), Some(later)] => Self::in_pieces(earlier, later).or_else(|| in_tail().map(in_section)),
            _ if !has_changed(&Section::Messages) => in_tail().map(in_section),
            [None, Some(_)] => Some(Self::new(
                Some(Section::Messages),
                "a message of the earlier request was changed or removed".into(),
            )),
            [_, None] => {
                Some(Self::new(None, "what comes before the messages is the same, and they cannot be compared".into()))
            }
        }
    }

    fn in_pieces(earlier: &Context, later: &Context) -> Option<Self> {
        let (old, new) = (&earlier.trace.pieces, &later.trace.pieces);
        let same = old.iter().zip(new).take_while(|(old, new)| old.content == new.content).count();
        let (old, new) = (old.get(same)?, new.get(same));
        let text = |context: &Context, piece: &Piece| {
            (!context.trace.missing.contains(&piece.section)).then(|| piece.part.describe())
        };
        let (before, after) = (text(earlier, old), new.and_then(|new| text(later, new)));
        let seq = Some(old.seq).filter(|seq| old.section == Section::Messages && *seq > 0);
        let detail = match (old.section, seq) {
            (Section::Messages, Some(seq)) => match new_loss(earlier, later, seq) {
                Some(loss) => format!("this request leaves out {}", loss.detail),
                None => "the message is sent in another form".into(),
            },
            (Section::Messages, None) => "a message that a provider's rule had added is gone".into(),
            (section, _) if new.is_some_and(|new| new.section == section) => format!("{} has changed", name(section)),
            (section, _) => format!("{} stood here, after the messages of the earlier request", name(section)),
        };
        Some(Self { seq, ..Self::new(Some(old.section), detail).with_texts(before.as_deref(), after.as_deref()) })
    }

    fn new(section: Option<Section>, detail: String) -> Self {
        Self { section, seq: None, detail, before: None, after: None }
    }

    fn with_texts(self, before: Option<&str>, after: Option<&str>) -> Self {
        let pairs = before.unwrap_or_default().chars().zip(after.unwrap_or_default().chars());
        let start = pairs.take_while(|(old, new)| old == new).count().saturating_sub(EXCERPT.0);
        let excerpt = |text: Option<&str>| {
            let mut rest = text.filter(|text| !text.is_empty())?.chars().skip(start);
            let shown: String = rest.by_ref().take(EXCERPT.1).collect();
            Some(format!("{}{shown}{}", if start > 0 { "…" } else { "" }, rest.next().map_or("", |_| "…")))
        };
        Self { before: excerpt(before), after: excerpt(after), ..self }
    }
}

/// What the later request leaves out of a message, and the earlier one did not.
fn new_loss<'a>(earlier: &Context, later: &'a Context, seq: u64) -> Option<&'a LeftOut> {
    let concerns = |left: &&LeftOut| match &left.seqs {
        Some(seqs) => seqs.contains(&seq),
        None => left.seq.zip(left.last_seq).is_some_and(|(first, last)| (first..=last).contains(&seq)),
    };
    let is_new = |left: &&LeftOut| !earlier.left_out.iter().filter(concerns).any(|old| old.rule == left.rule);
    later.left_out.iter().filter(concerns).find(is_new)
}

fn name(section: Section) -> &'static str {
    match section {
        Section::Model => "the profile or the model",
        Section::Tools => "the list of tools",
        Section::System => "the system prompt",
        Section::Pins => "the pinned text",
        Section::Summary => "the summary",
        Section::Messages => "the history",
        Section::Notes => "a note",
        Section::Recall => "the recalled text",
        Section::TailPins => "a tail pin",
    }
}
