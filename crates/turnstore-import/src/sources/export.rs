//! turnstore's own export, which the store restores chunk by chunk.

use std::path::Path;

use serde::Deserialize;
use turnstore::{Error, ErrorCode, ExportRow, Json, Result};

use crate::ProblemKind;
use crate::input::records::Records;
use crate::input::{At, Found};
use crate::run::{Mode, Run};

const VERSION: u64 = 2;
const CHUNK_BYTES: usize = 4 << 20;
/// A conversation is cut into chunks only before rows of these tables, so that its queues are in the first.
const LONG_TABLES: [&str; 4] = ["messages", "message_ids", "state", "write_keys"];

/// The first line or the last.
#[derive(Deserialize)]
struct Frame {
    turnstore_export: Option<u64>,
    end: Option<Json>,
}

/// The rows of one conversation, or those of a namespace's own, that are yet to be restored.
struct Chunk {
    /// The first is in every chunk.
    rows: Vec<ExportRow>,
    places: Vec<At>,
    bytes: usize,
    is_first: bool,
    is_refused: bool,
}

pub(super) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let (file, mut lines) = (found.path.as_path(), Records::open(&found.path)?);
    let (mut chunk, mut end) = (None::<Chunk>, None::<Json>);
    // The messages since the first line. After a damaged line their number is not known.
    let mut counted = Some(0_u64);
    while let Some(line) = lines.next()? {
        run.advance(lines.share())?;
        let bytes = line.record.as_ref().map_or(0, |record| record.as_str().len());
        let row = match line.record.and_then(|record| parse(&record, &mut end)) {
            Ok(Some(row)) => row,
            Ok(None) => {
                let stated = end.as_ref().and_then(|end| end.to_value().ok()?["messages"].as_u64());
                if let Some((stated, held)) = stated.zip(counted).filter(|(stated, held)| held < stated) {
                    let cause = format!("lines are missing: the export had {stated} messages, and the file has {held}");
                    run.report(ProblemKind::Damaged, file, line.at, cause);
                }
                counted = Some(0);
                continue;
            }
            Err(error) if error.code() == ErrorCode::UnsupportedVersion => return Err(error),
            Err(error) => {
                run.report(ProblemKind::Damaged, file, line.at, error.message());
                counted = None;
                continue;
            }
        };
        counted = counted.map(|count| count + u64::from(row.table == "messages"));
        if let Some(mut whole) = chunk.take_if(|chunk| !chunk.goes_on_with(&row)) {
            whole.restore(run, file)?;
        }
        let chunk = chunk.get_or_insert_with(Chunk::new);
        if chunk.bytes > CHUNK_BYTES && LONG_TABLES.contains(&row.table.as_str()) {
            chunk.restore(run, file)?;
        }
        // A row takes several times its text while it is held.
        chunk.bytes += bytes + 100 * row.row.len();
        chunk.rows.push(row);
        chunk.places.push(line.at);
    }
    chunk.map_or(Ok(()), |mut last| last.restore(run, file))?;
    if end.is_none() {
        run.report(ProblemKind::Damaged, file, At::File, "the export has no last line, so it has been cut short");
    }
    Ok(())
}

/// A row, or none for the first line and the last. The last leaves its counts in `totals`.
fn parse(record: &Json, totals: &mut Option<Json>) -> Result<Option<ExportRow>> {
    *totals = None;
    record.decode().map(Some).or_else(|error| match record.decode() {
        Ok(Frame { turnstore_export: Some(version), .. }) if version > VERSION => {
            let cause =
                format!("it is an export of version {version}, and this turnstore reads up to {VERSION}: upgrade it");
            Err(Error::new(ErrorCode::UnsupportedVersion, cause))
        }
        Ok(Frame { turnstore_export, end }) if turnstore_export.is_some() || end.is_some() => {
            *totals = end;
            Ok(None)
        }
        _ => Err(error),
    })
}

impl Chunk {
    fn new() -> Self {
        Self { rows: Vec::new(), places: Vec::new(), bytes: 0, is_first: true, is_refused: false }
    }

    fn goes_on_with(&self, row: &ExportRow) -> bool {
        let is_same = |head: &ExportRow| head.namespace == row.namespace && head.conversation == row.conversation;
        row.table != "conversations" && self.rows.first().is_some_and(is_same)
    }

    /// Restores the rows, and leaves only the first for the next chunk.
    fn restore(&mut self, run: &mut Run<'_>, file: &Path) -> Result<()> {
        let Some(head) = self.rows.first().cloned() else { return Ok(()) };
        let store = head.namespace.as_ref().map_or_else(|| run.store.clone(), |name| run.store.namespace(name));
        let id = head.conversation.as_ref().map(|id| run.conversation_id(id));
        let (rows, places) = (std::mem::replace(&mut self.rows, vec![head]), self.places.clone());
        self.places.truncate(1);
        self.bytes = 0;
        if self.is_refused {
            return Ok(());
        }
        let call = match &id {
            Some(id) => store.conversation(id).restore(rows),
            None => store.restore(rows),
        };
        let restored = match call.dry_run(run.mode != Mode::Write).run() {
            Ok(restored) => restored,
            Err(error) if error.code() == ErrorCode::Unavailable => return Err(run.halt(error)),
            Err(error) => {
                let kind = if error.code() == ErrorCode::Conflict { ProblemKind::Taken } else { ProblemKind::Damaged };
                run.report_in(id.as_deref(), kind, file, places[0], error.message());
                self.is_refused = true;
                return Ok(());
            }
        };
        let (is_comparing, id) = (run.mode == Mode::Compare, id.as_deref());
        for turnstore::DamagedLine { index: at, message, .. } in restored.damaged {
            run.report_in(id, ProblemKind::Damaged, file, places[at], message);
        }
        for at in restored.differing {
            let kind = if is_comparing { ProblemKind::Differs } else { ProblemKind::Rewritten };
            run.report_in(
                id,
                kind,
                file,
                places[at],
                "this message has been edited or removed on one side, and the store stays as it is",
            );
        }
        if !is_comparing {
            run.report.conversations += u64::from(std::mem::take(&mut self.is_first) && restored.created);
            run.report.messages += restored.messages;
            run.report.unchanged += restored.unchanged;
            run.report.records += restored.records;
        } else if restored.messages + restored.records > 0 {
            run.report_in(id, ProblemKind::Differs, file, places[0], "some of its rows are not in the store");
        }
        Ok(())
    }
}
