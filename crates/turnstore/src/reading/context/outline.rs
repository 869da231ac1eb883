//! The first round trip of a request: all that goes into it beside the log, and where its reading of the log begins.

use turnstore_context::{Lookback, Note, Pin, SkipReason, Skipped};

use super::{notes, pins};
use crate::Compaction;
use crate::Result;
use crate::data::messages::window::{self, Landmarks, Seqs};
use crate::data::messages::{opaque_runs, tree};
use crate::db::{Row, Tx, args};
use crate::kernel::ids::Place;
use crate::kernel::lock::{OPEN_END, Path};
use crate::reading::summaries;

/// How far back to look for a user message that the window can do without.
const QUESTION_SEQS: u64 = 1_000;

/// With `|| ''` the planner takes the turn's key, and does not walk every suspended turn.
const CONVERSATION: &str = "
    SELECT coalesce(edit_mark, 0), path, last_user_seq,
        (SELECT id FROM main.turns t WHERE t.conversation = ?1 AND t.id = c.turn AND t.state || '' = 'suspended'),
        (SELECT approvals FROM main.turns t WHERE t.conversation = ?1 AND t.id = c.turn)
    FROM main.conversations c WHERE key = ?1 AND namespace IS NOT NULL";

/// How much of the log a request may hold.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub until: u64,
    /// A summary counts only if it ends before this seq.
    pub summary_before: u64,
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
    pub approvals: Vec<Approval>,
    pub skipped: Option<Skipped>,
    /// The last seq that the summary stands for.
    pub compacted: Option<u64>,
    /// Where to look for the user message that the window's first steps answer.
    pub question: Seqs,
}

/// What a request needs to know of a call that the conversation's turn was suspended for.
#[derive(Clone, PartialEq, serde::Deserialize)]
pub(super) struct Approval {
    pub seq: u64,
    pub id: String,
    pub state: String,
}

pub(super) struct Outline {
    /// The path that the request is on, up to where it ends and without long runs of opaque messages.
    pub path: Path,
    pub selection: Selection,
    pub start: Option<Start>,
    pub summary: Option<String>,
    pub pins: Vec<Pin>,
    pub notes: Vec<Note>,
}

/// `earlier` is the start of the conversation's last request, which spares the search for it if it still holds.
pub(super) fn read(tx: &mut dyn Tx, place: &Place, extent: Extent, earlier: Option<Start>) -> Result<Outline> {
    let (key, Extent { until, summary_before, last, lookback, doublings }) = (place.key, extent);
    let earlier = earlier.filter(|start| Some(start.first_guess) == lookback && start.doublings >= doublings);
    let search = lookback.map(|lookback| lookback.doubled(doublings));
    let searched = search.filter(|_| earlier.is_none());
    let [conversation, runs, mut landmarks, compaction, pins, notes] = tx.pipeline([
        (CONVERSATION, args![key]),
        (opaque_runs::SELECT, args![key]),
        (Landmarks::IF_UNBROKEN, &Landmarks::args(&key, until, last, searched)),
        (summaries::COMPACTION_BEFORE, args![key, summary_before]),
        (pins::IN_REQUEST, args![key, Place::new(place.namespace.clone(), None).key]),
        (notes::SELECT, args![key]),
    ])?;
    let mut conversation = conversation.into_iter().next().ok_or_else(|| place.not_found())?;
    let (edited, current): (u64, Path) = (conversation.take()?, conversation.take()?);
    let (mut latest_input, suspended_turn): (Option<u64>, _) = (conversation.take()?, conversation.take()?);
    let approvals = conversation.take::<Option<crate::Json>>()?.map_or(Ok(Vec::new()), |all| all.decode())?;
    let mut path = current.until(until);
    if until < OPEN_END && !current.contains(until) {
        let other = tree::path_through(tx, key, until)?;
        if other.contains(until) {
            (path, latest_input) = (other, Some(u64::MAX));
        }
    }
    let for_model = opaque_runs::skip(&path, runs)?;
    let Landmarks { log_bytes, first, before_last, before_lookback } = match landmarks.pop() {
        Some(row) => Landmarks::from_row(row)?,
        None => Landmarks::on(tx, key, &for_model, last, searched)?,
    };

    let start = match (earlier, lookback.zip(search)) {
        (Some(start), _) if start.holds(edited, log_bytes) => Some(start),
        (_, Some((first_guess, search))) => {
            let last_skipped = match earlier {
                Some(_) => window::before(tx, key, &for_model, search, log_bytes)?,
                None => before_lookback,
            };
            Some(Start { first_guess, doublings, edited, anchor: search.anchor(log_bytes), last_skipped })
        }
        (_, None) => None,
    };
    let mut compaction = compaction.into_iter().next().map(compaction_of).transpose()?;
    if compaction.as_ref().is_some_and(|(seq, _)| !path.contains(*seq)) {
        let held = Compaction::latest_on(tx, key, &path.until(summary_before.saturating_sub(1)))?;
        compaction = held.map(|held| (held.through_seq, held.summary));
    }
    let (compacted, summary) = compaction.unzip();
    let ends = [
        (start.and_then(|start| start.last_skipped), SkipReason::Budget),
        (before_last, SkipReason::Last),
        (compacted, SkipReason::Summary),
    ];
    let skipped = first.and_then(|first_seq| furthest_skip(first_seq, ends));
    let question = question_seqs(skipped, latest_input.unwrap_or(0), until);
    Ok(Outline {
        path: for_model,
        selection: Selection { edited, suspended_turn, approvals, skipped, compacted, question },
        start,
        summary,
        pins: pins.into_iter().map(pin_of).collect::<Result<_>>()?,
        notes: notes.into_iter().map(note_of).collect::<Result<_>>()?,
    })
}

/// The pins and the notes alone.
pub(super) fn beside_log(tx: &mut dyn Tx, place: &Place) -> Result<(Vec<Pin>, Vec<Note>)> {
    let namespace = Place::new(place.namespace.clone(), None).key;
    let [pins, notes] =
        tx.pipeline([(pins::IN_REQUEST, args![place.key, namespace]), (notes::SELECT, args![place.key])])?;
    Ok((pins.into_iter().map(pin_of).collect::<Result<_>>()?, notes.into_iter().map(note_of).collect::<Result<_>>()?))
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
