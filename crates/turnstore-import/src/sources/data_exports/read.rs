//! Streaming the conversations out of an export, one at a time.

use std::io::Read;
use std::path::Path;

use turnstore::{Json, Result};

use crate::ProblemKind;
use crate::input::archive::{Archive, Attachments, is_conversations_file, is_zip};
use crate::input::records::{Records, SAMPLE_BYTES};
use crate::input::{At, Found, io_error};
use crate::merge::{Transcript, merge};
use crate::run::Run;

/// One conversation of an export.
pub(crate) struct Exported<'a> {
    pub record: Json,
    pub file: &'a Path,
    pub at: At,
    pub attachments: &'a mut Attachments,
}

/// Makes the transcript of a conversation, or reports why it cannot.
type Reader = fn(&mut Run<'_>, Exported<'_>) -> Result<Option<Transcript>>;

struct Export<'a, 'run> {
    run: &'a mut Run<'run>,
    found: &'a Found,
    reader: Reader,
}

pub(crate) fn read(run: &mut Run<'_>, found: &Found, reader: Reader) -> Result<()> {
    let (mut export, path) = (Export { run, found, reader }, found.path.as_path());
    if !is_zip(path)? {
        return export.read_list(Records::open(path)?, path, &mut Attachments::beside(path), (0, 1));
    }
    let mut archive = Archive::open(path)?;
    export.read_archive(&mut archive, path)?;
    for name in archive.parts() {
        let file = path.join(&name);
        let outcome = archive.open_part(&name).and_then(|mut part| export.read_archive(&mut part, &file));
        outcome.or_else(|error| export.run.recover(ProblemKind::Damaged, &file, &error))?;
    }
    Ok(())
}

impl Export<'_, '_> {
    fn read_archive(&mut self, archive: &mut Archive, path: &Path) -> Result<()> {
        let (lists, mut attachments) = (archive.members(is_conversations_file), archive.attachments()?);
        for (done, name) in lists.iter().enumerate() {
            let file = path.join(name);
            let records = archive.read(name).and_then(|(bytes, size)| Records::new(bytes, size));
            let outcome =
                records.and_then(|records| self.read_list(records, &file, &mut attachments, (done, lists.len())));
            outcome.or_else(|error| self.run.recover(ProblemKind::Damaged, &file, &error))?;
        }
        for name in archive.members(|name| name == "group_chats.json") {
            let mut start = Vec::new();
            archive.read(&name)?.0.take(SAMPLE_BYTES).read_to_end(&mut start).map_err(io_error)?;
            if String::from_utf8_lossy(&start).contains("\"messages\"") {
                self.run.report(ProblemKind::Unsupported, &path.join(name), At::File, "group chats are not imported");
            }
        }
        Ok(())
    }

    /// `(done, total)` count the lists of the export, for its progress.
    fn read_list(
        &mut self,
        mut records: Records<'_>,
        file: &Path,
        attachments: &mut Attachments,
        (done, total): (usize, usize),
    ) -> Result<()> {
        while let Some(line) = records.next()? {
            self.run.advance((done as f64 + records.share()) / total as f64)?;
            let transcript = match line.record {
                Ok(record) => (self.reader)(self.run, Exported { record, file, at: line.at, attachments })?,
                Err(error) => {
                    self.run.report(ProblemKind::Damaged, file, line.at, error.message());
                    None
                }
            };
            if let Some(mut transcript) = transcript {
                (transcript.at, transcript.has_unique_id) = (line.at, true);
                merge(self.run, self.found, transcript)?;
            }
        }
        Ok(())
    }
}
