//! Reading what one request needs: in one round trip where its window begins, and in another the window.

use turnstore_context::{Entry, History, Note, Pin, Reach, SkipReason, Skipped};

use super::windows::{Selection, Window};
use super::{notes, pins};
use crate::data::entry::Stored;
use crate::data::messages::receipt;
use crate::data::messages::rows::{self, select_messages};
use crate::db::{Row, Tx, args};
use crate::kernel::ids::{Hash, Place};
use crate::reading::summaries;
use crate::{Result, Role};

/// How far back to look for a user message that the window can do without.
const OPENER_SEQS: u64 = 1_000;
/// How much further to read at first, when the window holds no whole exchange.
const MORE_ROWS: u64 = 64;

/// With `|| ''` the planner takes the turn's key, and does not walk every suspended turn.
const CONVERSATION: &str = "
    SELECT coalesce(edit_mark, 0), last_user_seq,
        (SELECT id FROM main.turns t WHERE t.conversation = ?1 AND t.id = c.turn AND t.state || '' = 'suspended'),
        (SELECT raw_end FROM main.messages WHERE conversation = ?1 AND seq <= ?2 ORDER BY seq DESC LIMIT 1)
    FROM main.conversations c WHERE key = ?1 AND namespace IS NOT NULL";

/// The first message after the leading system messages.
const FIRST: &str = "
    SELECT seq, raw_end - raw_size FROM main.messages
    WHERE conversation = ?1 AND role <> 'system' AND format <> 'opaque' AND transient IS NULL ORDER BY seq LIMIT 1";

/// The message before the last `?3`.
const BEFORE_LAST: &str = "
    SELECT seq, raw_end FROM main.messages
    WHERE conversation = ?1 AND seq <= ?2 AND format <> 'opaque' AND transient IS NULL ORDER BY seq DESC LIMIT 1 OFFSET ?3";

/// The last message that a budget cannot reach. Each look-up walks back from the end, over the window alone.
const BEYOND_REACH: &str = "
    WITH cut AS MATERIALIZED (
        SELECT seq, slim_end FROM main.messages WHERE conversation = ?1 AND seq <= ?2 AND raw_end <= (
            SELECT (raw_end - ?3) / ?4 * ?4 FROM main.messages WHERE conversation = ?1 AND seq <= ?2 ORDER BY seq DESC LIMIT 1
        ) ORDER BY seq DESC LIMIT 1
    )
    SELECT seq FROM main.messages
    WHERE conversation = ?1 AND seq <= (SELECT seq FROM cut) AND slim_end <= (SELECT slim_end - ?5 FROM cut)
    ORDER BY seq DESC LIMIT 1";

const RANGE: &str = select_messages!("AND seq > ?2 AND seq <= ?3 AND format <> 'opaque' ORDER BY seq");

/// How much of the log a request may hold.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub until: u64,
    pub last: Option<u64>,
    pub reach: Option<Reach>,
}

/// A message, up to which something other than the budget leaves the log out.
struct Floor {
    seq: u64,
    raw_end: u64,
    reason: SkipReason,
}

/// Gives the history, which takes the entries of the window, and the rest of the window.
pub(super) fn read(tx: &mut dyn Tx, place: &Place, extent: Extent, mut window: Window) -> Result<(History, Window)> {
    let (key, Extent { until, last, reach }) = (place.key, extent);
    let (margin, step, slim) = reach.map_or((0, 1, 0), |reach| (reach.margin, reach.step, reach.slim));
    let known = window.beyond_reach.filter(|((earlier, _), _)| Some(*earlier) == reach);
    let searched = if reach.is_some() && known.is_none() { until } else { 0 };
    let [conversation, first, before_last, beyond_reach, compaction, pins, notes] = tx.pipeline([
        (CONVERSATION, args![key, until]),
        (FIRST, args![key]),
        (BEFORE_LAST, args![key, last.map_or(0, |_| until), last.unwrap_or(0)]),
        (BEYOND_REACH, args![key, searched, margin, step, slim]),
        (summaries::COMPACTION_BEFORE, args![key, until]),
        (pins::SELECT, args![key]),
        (notes::SELECT, args![key]),
    ])?;
    let mut conversation = conversation.into_iter().next().ok_or_else(|| place.not_found())?;
    let edited = conversation.take()?;
    let (last_user_seq, suspended_turn): (Option<u64>, Option<String>) = (conversation.take()?, conversation.take()?);
    let raw_end = conversation.take::<Option<u64>>()?.unwrap_or(0);

    let (first_seq, raw_start) = two_numbers(first)?.unwrap_or((u64::MAX, 0));
    let floor = two_numbers(before_last)?.map(|(seq, raw_end)| Floor { seq, raw_end, reason: SkipReason::Last });
    let (compacted, summary) = compaction.into_iter().next().map(summary_floor).transpose()?.unzip();
    let floor = floor.into_iter().chain(compacted).max_by_key(|floor| floor.seq).filter(|floor| floor.seq >= first_seq);
    let floor_seq = floor.as_ref().map_or(first_seq - 1, |floor| floor.seq);
    let size = raw_end.saturating_sub(floor.as_ref().map_or(raw_start, |floor| floor.raw_end));
    let grid = reach.filter(|reach| size > reach.whole).map(|reach| (reach, reach.cut(raw_end)));
    let mut beyond_reach = match known {
        _ if grid.is_none() => None,
        None => beyond_reach.into_iter().next().map(|mut row| row.take()).transpose()?,
        Some((earlier, seq)) if Some(earlier) == grid && window.selection.edited == edited => seq,
        Some(_) => tx.value(BEYOND_REACH, args![key, until, margin, step, slim])?,
    };
    window.beyond_reach = grid.map(|grid| (grid, beyond_reach));

    let mut further = MORE_ROWS;
    loop {
        let by_budget = beyond_reach.filter(|seq| *seq > floor_seq).map(|seq| (seq, SkipReason::Budget));
        let end = by_budget.or(floor.as_ref().map(|floor| (floor.seq, floor.reason)));
        let skipped = end.map(|(last_seq, reason)| Skipped { seq: first_seq, last_seq, reason });
        let opener = opener_range(skipped, last_user_seq.unwrap_or(0), until);
        let selection = Selection { edited, suspended_turn: suspended_turn.clone(), skipped, opener };
        if window.selection == selection && read_on(tx, key, &mut window)? {
            break;
        }
        let stored = read_messages(tx, key, until, &selection)?;
        if let Some((seq, _)) = by_budget.filter(|(seq, _)| !begins_an_exchange(&stored, *seq)) {
            (beyond_reach, further) = (Some(seq.saturating_sub(further)), further * 4);
            continue;
        }
        window = Window { selection, beyond_reach: window.beyond_reach, ..Window::default() };
        extend(&mut window, stored);
        break;
    }

    let pin = |row| {
        pins::Pin::from_row(row).map(|it| Pin { name: it.name, content: it.content, order: it.order, tail: it.tail })
    };
    let note = |row| {
        notes::from_row(row).map(|(it, spent_after)| Note {
            id: it.id,
            origin: it.origin,
            content: it.content,
            spent_after,
        })
    };
    let history = History {
        conversation: receipt::owner(place),
        entries: std::mem::take(&mut window.entries),
        skipped: window.selection.skipped,
        summary,
        pins: pins.into_iter().map(pin).collect::<Result<_>>()?,
        notes: notes.into_iter().map(note).collect::<Result<_>>()?,
    };
    Ok((history, window))
}

/// Adds what has been appended to a window, or says that it must be read anew.
fn read_on(tx: &mut dyn Tx, key: Hash, window: &mut Window) -> Result<bool> {
    let Some((seq, id)) = &window.last else { return Ok(false) };
    let mut stored = rows::load(tx, key, RANGE, args![seq - 1, u64::MAX])?.into_iter();
    // A database that was put back to an earlier state gives its seqs to other messages.
    if stored.next().is_none_or(|row| row.seq != *seq || row.id != *id) {
        return Ok(false);
    }
    window.entries.truncate(window.entries.partition_point(|entry| entry.seq <= *seq));
    extend(window, stored.collect());
    Ok(true)
}

fn extend(window: &mut Window, stored: Vec<Stored>) {
    let Selection { skipped, suspended_turn, .. } = &window.selection;
    // A draft at the end of the log changes without an edit.
    let fixed = &stored[..stored.len() - usize::from(stored.last().is_some_and(|row| row.partial))];
    if let Some(last) = fixed.last().filter(|row| skipped.is_none_or(|skipped| row.seq > skipped.last_seq)) {
        window.last = Some((last.seq, last.id.clone()));
    }
    window.entries.extend(stored.into_iter().map(|row| entry(row, suspended_turn.as_deref())));
}

fn opener_range(skipped: Option<Skipped>, latest_input: u64, until: u64) -> (u64, u64) {
    let to = skipped.map_or(0, |skipped| skipped.last_seq.min(latest_input));
    // Before an `until`, nothing says where the latest user message is.
    (if latest_input > until { 0 } else { to.saturating_sub(OPENER_SEQS) }, to)
}

fn summary_floor(mut row: Row) -> Result<(Floor, String)> {
    let (seq, raw_end) = (row.take()?, row.take::<Option<u64>>()?.unwrap_or(0));
    Ok((Floor { seq, raw_end, reason: SkipReason::Summary }, row.take()?))
}

fn two_numbers(rows: Vec<Row>) -> Result<Option<(u64, u64)>> {
    rows.into_iter().next().map(|mut row| Ok((row.take()?, row.take()?))).transpose()
}

/// The window, and before it the leading system messages, the transient ones and the last user message.
fn read_messages(tx: &mut dyn Tx, key: Hash, until: u64, selection: &Selection) -> Result<Vec<Stored>> {
    // With `+ 0` the planner takes the index of transient messages, and does not walk the skipped ones.
    const TRANSIENT: &str =
        select_messages!("AND transient IS NOT NULL AND seq + 0 BETWEEN ?2 AND ?3 AND format <> 'opaque'");
    const OPENER: &str = select_messages!(
        "AND seq > ?2 AND seq <= ?3 AND role = 'user' AND transient IS NULL AND format <> 'opaque' ORDER BY seq DESC LIMIT 1"
    );
    let Selection { skipped, opener: (opener_after, opener_to), .. } = *selection;
    let Some(Skipped { seq, last_seq, .. }) = skipped else { return rows::load(tx, key, RANGE, args![0_u64, until]) };
    let found = tx.pipeline([
        (RANGE, args![key, 0_u64, seq - 1]),
        (TRANSIENT, args![key, seq, last_seq]),
        (OPENER, args![key, opener_after, opener_to]),
        (RANGE, args![key, last_seq, until]),
    ])?;
    let mut stored = rows::decode(tx, key, found.into_iter().flatten().collect())?;
    stored.sort_by_key(|row| row.seq);
    Ok(stored)
}

/// Whether some exchange certainly begins after a seq. If none does, the last one reaches further back.
fn begins_an_exchange(stored: &[Stored], after: u64) -> bool {
    let window = &stored[stored.partition_point(|row| row.seq <= after)..];
    let is_input = |row: &Stored| row.role == Role::User && row.transient.is_none();
    window.iter().any(is_input)
        || window.windows(2).any(|pair| pair[0].role != Role::Assistant && pair[1].role == Role::Assistant)
}

fn entry(row: Stored, suspended_turn: Option<&str>) -> Entry {
    Entry {
        partial: row.partial,
        transient: row.transient.is_some(),
        awaiting_approval: suspended_turn.is_some() && row.turn.as_deref() == suspended_turn,
        input_group: row.input_group,
        sender: row.details.sender,
        origin: row.details.origin,
        model: row.details.model,
        receipt: row.details.receipt.and_then(|text| text.parse().ok()),
        input_tokens: row.details.usage.map(|usage| usage.input_tokens),
        ..Entry::new(row.seq, row.format, row.payload, row.raw_end)
    }
}
