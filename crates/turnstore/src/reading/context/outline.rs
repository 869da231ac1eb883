//! The first round trip of a request: all that goes into it beside the log, and where its reading of the log begins.

use turnstore_context::{Lookback, Note, Pin, SkipReason, Skipped};

use super::{notes, pins};
use crate::Result;
use crate::data::messages::window::{self, Seqs};
use crate::db::{Row, Tx, args};
use crate::kernel::ids::Place;
use crate::reading::summaries;

/// How far back to look for a user message that the window can do without.
const QUESTION_SEQS: u64 = 1_000;

/// With `|| ''` the planner takes the turn's key, and does not walk every suspended turn.
const CONVERSATION: &str = "
    SELECT coalesce(edit_mark, 0), last_user_seq,
        (SELECT id FROM main.turns t WHERE t.conversation = ?1 AND t.id = c.turn AND t.state || '' = 'suspended')
    FROM main.conversations c WHERE key = ?1 AND namespace IS NOT NULL";

/// How much of the log a request may hold.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub until: u64,
    pub last: Option<u64>,
    /// The budget's first guess.
    pub lookback: Option<Lookback>,
    /// How often that guess has proved too short.
    pub doublings: u32,
}

/// Where a budget's reading began. It holds until the log is edited or its anchor moves.
#[derive(Clone, Copy)]
pub(super) struct Start {
    first_guess: Lookback,
    pub doublings: u32,
    edited: u64,
    anchor: u64,
    /// The last message before it, unless it is the start of the log.
    last_skipped: Option<u64>,
}

/// Which messages are read. While this stays the same, they can only be added to.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Selection {
    pub edited: u64,
    pub suspended_turn: Option<String>,
    pub skipped: Option<Skipped>,
    /// Where to look for the user message that the window's first steps answer.
    pub question: Seqs,
}

pub(super) struct Outline {
    pub selection: Selection,
    pub start: Option<Start>,
    pub summary: Option<String>,
    pub pins: Vec<Pin>,
    pub notes: Vec<Note>,
}

/// `earlier` is the start of the conversation's last request, which spares the search for it if it still holds.
pub(super) fn read(tx: &mut dyn Tx, place: &Place, extent: Extent, earlier: Option<Start>) -> Result<Outline> {
    let (key, Extent { until, last, lookback, doublings }) = (place.key, extent);
    let earlier = earlier.filter(|start| Some(start.first_guess) == lookback && start.doublings >= doublings);
    let search = lookback.map(|lookback| lookback.doubled(doublings));
    let Lookback { step, whole_bytes, masked_bytes } =
        search.unwrap_or(Lookback { step: 1, whole_bytes: 0, masked_bytes: 0 });
    // A query that is not needed gets the seq 0, and finds nothing at once.
    let until_if = |is_needed: bool| if is_needed { until } else { 0 };
    let searched = until_if(search.is_some() && earlier.is_none());
    let [conversation, log_bytes, first, before_last, before_lookback, compaction, pins, notes] = tx.pipeline([
        (CONVERSATION, args![key]),
        (window::LOG_BYTES, args![key, until]),
        (window::FIRST_SEQ, args![key]),
        (window::BEFORE_LAST, args![key, until_if(last.is_some()), last.unwrap_or(0)]),
        (window::BEFORE_LOOKBACK, args![key, searched, step, whole_bytes, masked_bytes]),
        (summaries::COMPACTION_BEFORE, args![key, until]),
        (pins::SELECT, args![key]),
        (notes::SELECT, args![key]),
    ])?;
    let mut conversation = conversation.into_iter().next().ok_or_else(|| place.not_found())?;
    let edited = conversation.take()?;
    let (latest_input, suspended_turn): (Option<u64>, _) = (conversation.take()?, conversation.take()?);
    let log_bytes = number(log_bytes)?.unwrap_or(0);

    let start = match (earlier, lookback.zip(search)) {
        (Some(start), _) if start.holds(edited, log_bytes) => Some(start),
        (_, Some((first_guess, search))) => {
            let last_skipped = match earlier {
                Some(_) => tx.value(window::BEFORE_LOOKBACK, args![key, until, step, whole_bytes, masked_bytes])?,
                None => number(before_lookback)?,
            };
            Some(Start { first_guess, doublings, edited, anchor: search.anchor(log_bytes), last_skipped })
        }
        (_, None) => None,
    };
    let (compacted, summary) = compaction.into_iter().next().map(compaction_of).transpose()?.unzip();
    let ends = [
        (start.and_then(|start| start.last_skipped), SkipReason::Budget),
        (number(before_last)?, SkipReason::Last),
        (compacted, SkipReason::Summary),
    ];
    let skipped = number(first)?.and_then(|first_seq| furthest_skip(first_seq, ends));
    let question = question_seqs(skipped, latest_input.unwrap_or(0), until);
    Ok(Outline {
        selection: Selection { edited, suspended_turn, skipped, question },
        start,
        summary,
        pins: pins.into_iter().map(pin_of).collect::<Result<_>>()?,
        notes: notes.into_iter().map(note_of).collect::<Result<_>>()?,
    })
}

impl Start {
    fn holds(&self, edited: u64, log_bytes: u64) -> bool {
        self.edited == edited && self.anchor == self.first_guess.doubled(self.doublings).anchor(log_bytes)
    }
}

/// Of the reasons to skip the log up to a seq, the one that skips most. The later one wins a tie.
fn furthest_skip(seq: u64, ends: [(Option<u64>, SkipReason); 3]) -> Option<Skipped> {
    let skips = ends.into_iter().filter_map(|(last_seq, reason)| Some(Skipped { seq, last_seq: last_seq?, reason }));
    skips.filter(|skipped| skipped.last_seq >= seq).max_by_key(|skipped| skipped.last_seq)
}

fn question_seqs(skipped: Option<Skipped>, latest_input: u64, until: u64) -> Seqs {
    let to = skipped.map_or(0, |skipped| skipped.last_seq.min(latest_input));
    // Before an `until`, nothing says where the latest user message is.
    Seqs { after: if latest_input > until { 0 } else { to.saturating_sub(QUESTION_SEQS) }, to }
}

fn number(rows: Vec<Row>) -> Result<Option<u64>> {
    rows.into_iter().next().map(|mut row| row.take()).transpose()
}

/// The last seq that a summary stands for, and its text.
fn compaction_of(mut row: Row) -> Result<(u64, String)> {
    Ok((row.take()?, row.take()?))
}

fn pin_of(row: Row) -> Result<Pin> {
    let pins::Pin { name, content, order, tail, .. } = pins::Pin::from_row(row)?;
    Ok(Pin { name, content, order, tail })
}

fn note_of(row: Row) -> Result<Note> {
    let (notes::Note { id, origin, content, .. }, spent_after) = notes::from_row(row)?;
    Ok(Note { id, origin, content, spent_after })
}
