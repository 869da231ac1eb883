//! Reading what one request needs: in one round trip its outline, and in another the messages that are new to it.

use turnstore_context::{Entry, History};

use super::outline::{self, Extent, Outline, Selection};
use super::windows::{LastRead, Window};
use crate::Result;
use crate::data::entry::Stored;
use crate::data::messages::media::Deferred;
use crate::data::messages::receipt;
use crate::data::messages::window;
use crate::db::Tx;
use crate::kernel::ids::{Hash, Place};
use crate::kernel::lock::Path;

/// Gives the history, which takes the entries of the window, and the rest of the window.
pub(super) fn read(
    tx: &mut dyn Tx,
    place: &Place,
    extent: Extent,
    media: &Deferred,
    mut window: Window,
) -> Result<(History, Window)> {
    let Outline { path, selection, start, summary, pins, notes } = outline::read(tx, place, extent, window.start)?;
    if window.selection != selection || !read_on(tx, place.key, &path, media, &mut window)? {
        window = read_anew(tx, place.key, &path, media, selection)?;
    }
    window.start = start;
    let (entries, skipped) = (std::mem::take(&mut window.entries), window.selection.skipped);
    Ok((History { conversation: receipt::owner(place), entries, skipped, summary, pins, notes }, window))
}

fn read_anew(tx: &mut dyn Tx, key: Hash, path: &Path, media: &Deferred, selection: Selection) -> Result<Window> {
    let mut stored = match selection.skipped {
        Some(skipped) => window::around(tx, key, path, skipped, selection.question)?,
        None => window::after(tx, key, path, 0)?,
    };
    media.prepare(tx, key, &mut stored)?;
    let mut window = Window { selection, ..Window::default() };
    extend(&mut window, stored);
    Ok(window)
}

/// Adds what has been appended to a window, or says that it must be read anew.
fn read_on(tx: &mut dyn Tx, key: Hash, path: &Path, media: &Deferred, window: &mut Window) -> Result<bool> {
    let Some(LastRead { seq, id }) = &window.last else { return Ok(false) };
    let mut stored = window::after(tx, key, path, seq - 1)?.into_iter();
    // A database that was put back to an earlier state gives its seqs to other messages.
    if stored.next().is_none_or(|row| row.seq != *seq || row.id != *id) {
        return Ok(false);
    }
    window.entries.truncate(window.entries.partition_point(|entry| entry.seq <= *seq));
    let mut appended: Vec<_> = stored.collect();
    media.prepare(tx, key, &mut appended)?;
    extend(window, appended);
    Ok(true)
}

fn extend(window: &mut Window, stored: Vec<Stored>) {
    let Selection { skipped, .. } = &window.selection;
    // A draft at the end of the log changes without an edit.
    let fixed = &stored[..stored.len() - usize::from(stored.last().is_some_and(|row| row.partial))];
    if let Some(last) = fixed.last().filter(|row| skipped.is_none_or(|skipped| row.seq > skipped.last_seq)) {
        window.last = Some(LastRead { seq: last.seq, id: last.id.clone() });
    }
    window.entries.extend(stored.into_iter().map(|row| entry(row, &window.selection)));
}

fn entry(row: Stored, Selection { suspended_turn, approvals, .. }: &Selection) -> Entry {
    let own_approvals = approvals.iter().filter(|approval| approval.seq == row.seq);
    Entry {
        partial: row.partial,
        transient: row.transient.is_some(),
        is_half_answer: row.is_half_answer(),
        awaiting_approval: suspended_turn.is_some() && row.turn == *suspended_turn && approvals.is_empty(),
        approvals: own_approvals.map(|approval| (approval.id.clone(), approval.state != "waiting")).collect(),
        input_group: row.input_group,
        sender: row.details.sender,
        origin: row.details.origin,
        model: row.details.model,
        receipt: row.details.receipt.and_then(|text| text.parse().ok()),
        input_tokens: row.details.usage.map(|usage| usage.input_tokens),
        ..Entry::new(row.seq, row.format, row.payload, row.raw_end)
    }
}
