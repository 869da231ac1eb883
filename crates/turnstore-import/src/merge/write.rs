//! Writing a conversation in batches, each with the ledger that accounts for it, so that a killed import resumes.

use std::collections::HashSet;

use turnstore::{Conversation, ConversationInfo, ErrorCode, NewEntry, Result, Status, Step};

use turnstore_context::plain_text;

use super::align::Fate;
use super::ledger::Ledger;
use super::{Mark, digest_of};
use crate::ProblemKind;
use crate::run::{Mode, Run};
use crate::transcript::{Message, Transcript, provenance};

/// A write of this size keeps other writers waiting for a fraction of a second.
const BATCH_BYTES: usize = 4 << 20;
/// The ledger's name for the status that was last imported.
const STATUS: &str = "status";

pub(super) struct Writer<'a, 'run> {
    run: &'a mut Run<'run>,
    ledger: Ledger,
    is_ended: bool,
    is_created: bool,
    /// The marks with an id that the source has dropped. They stay, in case it shows them again.
    dropped: Vec<Mark>,
    /// The mark of each message of the source that is stored, or is in the batch.
    stored: Vec<Option<Mark>>,
    batch: Batch,
}

#[derive(Default)]
struct Batch {
    reopens: bool,
    appends: Vec<NewEntry>,
    updates: Vec<Step>,
    records: Vec<Step>,
    bytes: usize,
}

impl<'a, 'run> Writer<'a, 'run> {
    pub fn new(run: &'a mut Run<'run>, ledger: Ledger, before: Option<ConversationInfo>, fates: &[Fate]) -> Self {
        let place = |fate: &Fate| if let Fate::Known(at) | Fate::Rewritten(at) = fate { Some(*at) } else { None };
        let present: HashSet<usize> = fates.iter().filter_map(place).collect();
        let dropped = ledger.marks.iter().enumerate().filter(|(at, mark)| mark.id.is_some() && !present.contains(at));
        let dropped = dropped.map(|(_, mark)| *mark).collect();
        let stored = fates.iter().map(|fate| place(fate).map(|at| ledger.marks[at])).collect();
        let is_ended = before.as_ref().is_some_and(|info| info.status != Status::Active);
        let is_created = before.is_some() || !ledger.marks.is_empty();
        Self { run, ledger, is_created, is_ended, dropped, stored, batch: Batch::default() }
    }

    pub fn write(mut self, transcript: &mut Transcript, fates: &[Fate]) -> Result<()> {
        let status = transcript.status.map(|(status, at)| format!("{status} {}", at.unwrap_or_default()));
        let has_new_status = status.is_some() && self.ledger.head.records.get(STATUS) != status.as_ref();
        if self.is_ended && (has_new_status || fates.contains(&Fate::New)) && self.run.mode == Mode::Write {
            // Reopening sets the summaries aside, so they are written again.
            self.ledger.head.records.retain(|name, _| name != STATUS && name != "summary");
            self.batch.reopens = true;
        }
        let mut summary = None;
        let last_known = fates.iter().rposition(|fate| *fate != Fate::New);
        for (at, message) in transcript.drain()?.enumerate() {
            let mut message = message?;
            let number = self.stored[at].map_or(self.ledger.head.messages + 1, |mark| mark.number);
            message.entry.id.get_or_insert_with(|| format!("imported-{number}"));
            summary = summary_in(&message.entry).or(summary);
            let mark = Mark { number, ..transcript.marks[at] };
            if self.run.mode == Mode::Compare {
                self.compare(transcript, &message)?;
            } else if self.add(transcript, fates[at], Some(at) < last_known, message) {
                self.stored[at] = Some(mark);
            }
            if self.batch.bytes >= BATCH_BYTES {
                self.flush(transcript)?;
            }
            self.run.tick()?;
        }
        self.add_records(transcript)?;
        self.flush(transcript)?;
        if let Some((id, text)) = summary {
            self.follow_up(transcript, "compaction", id.clone(), || compact(&transcript.chat, &id, &text))?;
        }
        let (chat, Some((ending, ended_at))) = (&transcript.chat, transcript.status) else { return Ok(()) };
        self.follow_up(transcript, STATUS, status.unwrap_or_default(), || match ending {
            Status::Concluded => chat.conclude().summarize(false).ended_at(ended_at).run().map(drop),
            Status::TimedOut => chat.time_out().ended_at(ended_at).run().map(drop),
            _ => Ok(()),
        })
    }

    /// Makes a write that cannot be part of a batch, unless the ledger has it. A kill between the two repeats it.
    fn follow_up(
        &mut self,
        transcript: &Transcript,
        name: &str,
        mark: String,
        write: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        if self.run.mode == Mode::Compare || self.ledger.head.records.get(name) == Some(&mark) {
            return Ok(());
        }
        self.ledger.head.records.insert(name.to_owned(), mark);
        if self.run.mode == Mode::Write {
            write()?;
            self.commit(transcript, Batch::default())?;
        }
        self.run.report.records += 1;
        Ok(())
    }

    /// Puts a message in the batch, if it is to be written, and says whether it is.
    fn add(&mut self, transcript: &Transcript, fate: Fate, is_late: bool, message: Message) -> bool {
        let bytes = message.bytes();
        match fate {
            Fate::Known(_) => {
                self.run.report.unchanged += 1;
                return false;
            }
            Fate::Rewritten(_) if !transcript.messages_grow && !self.run.options.take_rewrites => {
                let id = message.entry.id.unwrap_or_default();
                let cause = format!("message {id:?} has changed in the source, and stays as it was imported");
                transcript.report(self.run, ProblemKind::Rewritten, message.at, cause);
                return false;
            }
            Fate::Rewritten(_) => self.batch.updates.push(update(&transcript.chat, message.entry)),
            Fate::New => {
                if is_late {
                    let id = message.entry.id.as_deref().unwrap_or_default();
                    let cause =
                        format!("message {id:?} stands before some that were imported earlier, and goes after them");
                    transcript.report(self.run, ProblemKind::Late, message.at, cause);
                }
                self.ledger.head.messages += 1;
                self.batch.appends.push(message.entry);
            }
        }
        self.batch.bytes += bytes;
        true
    }

    /// Checks against the stored message itself, and not against the ledger.
    fn compare(&mut self, transcript: &Transcript, message: &Message) -> Result<()> {
        let id = message.entry.id.as_deref().unwrap_or_default();
        let cause = match transcript.chat.entry(id).run() {
            Ok(stored) if stored.message == message.entry.message => return Ok(()),
            Ok(_) => format!("message {id:?} has other content in the store"),
            Err(error) if error.code() == ErrorCode::NotFound => format!("message {id:?} is not in the store"),
            Err(error) => return Err(error),
        };
        transcript.report(self.run, ProblemKind::Differs, message.at, cause);
        Ok(())
    }

    fn add_records(&mut self, transcript: &mut Transcript) -> Result<()> {
        for (name, step) in std::mem::take(&mut transcript.records) {
            let digest = digest_of(&step)?;
            if self.ledger.head.records.get(&name) == Some(&digest) {
                continue;
            }
            if self.run.mode == Mode::Compare {
                transcript.report(self.run, ProblemKind::Differs, transcript.at, format!("its {name} has changed"));
            } else {
                self.ledger.head.records.insert(name, digest);
                self.batch.records.push(step);
            }
        }
        Ok(())
    }

    fn flush(&mut self, transcript: &Transcript) -> Result<()> {
        let batch = std::mem::take(&mut self.batch);
        let (added, updated, records) = (batch.appends.len(), batch.updates.len(), batch.records.len());
        if added + updated + records == 0 && !batch.reopens {
            return Ok(());
        }
        if self.run.mode == Mode::Write {
            self.commit(transcript, batch)?;
        }
        let report = &mut self.run.report;
        report.conversations += u64::from(!std::mem::replace(&mut self.is_created, true));
        report.messages += added as u64;
        report.updated += updated as u64;
        report.records += records as u64;
        Ok(())
    }

    fn commit(&mut self, transcript: &Transcript, batch: Batch) -> Result<()> {
        let chat = &transcript.chat;
        // No revision means that nobody else has made the conversation meanwhile.
        let mut expect = (!self.is_created).then_some(0);
        if !self.is_created && transcript.created_at.is_some() {
            let start = self.run.store.start().id(chat.id()).metadata(provenance(self.ledger.head.source));
            if !start.created_at(transcript.created_at).run()?.existed {
                expect = None;
            }
        }
        let mut steps = batch.updates;
        if !batch.appends.is_empty() {
            steps.push(chat.append_entries(batch.appends).step());
        }
        // A source that only shrank may have been caught in the middle of a save, and is not taken at its word.
        if !steps.is_empty() {
            let marks = self.dropped.iter().chain(self.stored.iter().flatten()).copied().collect();
            steps.extend(self.ledger.replace_marks(chat, marks)?);
        }
        if batch.reopens {
            steps.insert(0, chat.reopen().step());
        }
        steps.extend(batch.records);
        steps.push(self.ledger.save_head(chat)?);
        let results = chat.batch(steps).expect(expect).run()?;
        self.ledger.revision = results.last().map_or(Ok(0), |revision| revision.decode())?;
        Ok(())
    }
}

/// The id and the text of a message that stands, in its source, for everything before it.
fn summary_in(entry: &NewEntry) -> Option<(String, String)> {
    let metadata = entry.metadata.as_ref().filter(|metadata| metadata.as_str().contains("is_summary"))?;
    let text = || plain_text(&entry.message, entry.format.unwrap_or_default());
    (metadata.to_value().ok()?["is_summary"] == true).then(|| (entry.id.clone().unwrap_or_default(), text()))
}

/// Makes requests begin where the source's did. Without a safe cut there, they hold the whole log.
fn compact(chat: &Conversation, id: &str, summary: &str) -> Result<()> {
    match chat.entry(id).run().and_then(|marker| chat.compact().summary(summary).through(marker.seq).run()) {
        Err(error) if !matches!(error.code(), ErrorCode::Invalid | ErrorCode::NotFound | ErrorCode::Conflict) => {
            Err(error)
        }
        _ => Ok(()),
    }
}

fn update(chat: &Conversation, entry: NewEntry) -> Step {
    let NewEntry { id, message, format, metadata, model, usage, original, .. } = entry;
    let call = chat.update(id.unwrap_or_default(), message).format(format.unwrap_or_default());
    call.metadata(metadata).model(model).usage(usage).original(original).step()
}
