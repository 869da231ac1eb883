//! Writing a conversation in batches, each with the manifest that accounts for it, so that a killed import resumes.

use std::collections::HashSet;

use turnstore::{Conversation, ConversationInfo, ErrorCode, NewEntry, Result, Status, Step};

use turnstore_context::plain_text;

use super::align::Match;
use super::manifest::{Manifest, digest_of};
use super::path::Path;
use super::transcript::{Message, Transcript, provenance};
use crate::ProblemKind;
use crate::base::digest::Fingerprint;
use crate::run::{Mode, Run};

/// A write of this size keeps other writers waiting for a fraction of a second.
pub(super) const BATCH_BYTES: usize = 4 << 20;
/// The manifest's name for the status that was last imported.
const STATUS: &str = "status";
/// Its name for the id at which the current path was left.
const PATH: &str = "path";

pub(super) struct Writer<'a, 'run> {
    run: &'a mut Run<'run>,
    manifest: Manifest,
    is_ended: bool,
    is_created: bool,
    /// The fingerprints with an id that the source has dropped. They stay, in case it shows them again.
    dropped: Vec<Fingerprint>,
    /// The fingerprint of each message of the source that is stored, or is in the batch.
    stored: Vec<Option<Fingerprint>>,
    batch: Batch,
}

#[derive(Default)]
struct Batch {
    reopens: bool,
    appends: Vec<NewEntry>,
    updates: Vec<Step>,
    moves: Vec<Step>,
    records: Vec<Step>,
    bytes: usize,
}

impl<'a, 'run> Writer<'a, 'run> {
    pub fn new(
        run: &'a mut Run<'run>,
        manifest: Manifest,
        before: Option<ConversationInfo>,
        matches: &[Match],
    ) -> Self {
        let place = |found: &Match| if let Match::Known(at) | Match::Rewritten(at) = found { Some(*at) } else { None };
        let present: HashSet<usize> = matches.iter().filter_map(place).collect();
        let dropped = manifest
            .fingerprints
            .iter()
            .enumerate()
            .filter(|(at, fingerprint)| fingerprint.id.is_some() && !present.contains(at));
        let dropped = dropped.map(|(_, fingerprint)| *fingerprint).collect();
        let stored = matches.iter().map(|found| place(found).map(|at| manifest.fingerprints[at])).collect();
        let is_ended = before.as_ref().is_some_and(|info| info.status != Status::Active);
        let is_created = before.is_some() || !manifest.fingerprints.is_empty();
        Self { run, manifest, is_created, is_ended, dropped, stored, batch: Batch::default() }
    }

    pub fn write(mut self, transcript: &mut Transcript, matches: &[Match]) -> Result<()> {
        let status = transcript.status.map(|(status, at)| format!("{status} {}", at.unwrap_or_default()));
        let has_new_status = status.is_some() && self.manifest.head.records.get(STATUS) != status.as_ref();
        if self.is_ended && (has_new_status || matches.contains(&Match::New)) && self.run.mode == Mode::Write {
            // Reopening sets the summaries aside, so they are written again.
            self.manifest.head.records.retain(|name, _| name != STATUS && name != "summary");
            self.batch.reopens = true;
        }
        let mut summary = None;
        let mut path = Path::new(&transcript.tree, matches, self.manifest.head.records.get(PATH).map(String::as_str));
        for (at, message) in transcript.drain()?.enumerate() {
            let mut message = message?;
            let number = self.stored[at].map_or(self.manifest.head.messages + 1, |fingerprint| fingerprint.number);
            transcript.tree.name(at, message.entry.id.get_or_insert_with(|| format!("imported-{number}")));
            summary = summary_in(&message.entry).filter(|_| path.in_source[at]).or(summary);
            if matches[at] == Match::New {
                message.entry.parent = path.place(&transcript.tree, at);
                self.manifest.head.records.extend(path.end(&transcript.tree).map(|end| (PATH.to_owned(), end)));
            }
            let fingerprint = Fingerprint { number, ..transcript.fingerprints[at] };
            if self.run.mode == Mode::Compare {
                self.compare(transcript, &message)?;
            } else if self.add(transcript, matches[at], path.is_late(at), message) {
                self.stored[at] = Some(fingerprint);
            }
            if self.batch.bytes >= BATCH_BYTES {
                self.flush(transcript)?;
            }
            self.run.tick()?;
        }
        if self.run.mode != Mode::Compare && !transcript.may_be_stale {
            self.batch.moves = path.finish(&transcript.tree, &transcript.chat);
            self.manifest.head.records.extend(path.end(&transcript.tree).map(|end| (PATH.to_owned(), end)));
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

    /// Makes a write that cannot be part of a batch, unless the manifest has it. A kill between the two repeats it.
    fn follow_up(
        &mut self,
        transcript: &Transcript,
        name: &str,
        fingerprint: String,
        write: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        if self.run.mode == Mode::Compare || self.manifest.head.records.get(name) == Some(&fingerprint) {
            return Ok(());
        }
        self.manifest.head.records.insert(name.to_owned(), fingerprint);
        if self.run.mode == Mode::Write {
            write()?;
            self.commit(transcript, Batch::default())?;
        }
        self.run.report.records += 1;
        Ok(())
    }

    /// Puts a message in the batch, if it is to be written, and says whether it is.
    fn add(&mut self, transcript: &Transcript, found: Match, is_late: bool, message: Message) -> bool {
        let bytes = message.bytes();
        match found {
            Match::Known(_) => {
                self.run.report.unchanged += 1;
                return false;
            }
            Match::Rewritten(_) if !transcript.messages_grow && !self.run.options.take_rewrites => {
                let id = message.entry.id.unwrap_or_default();
                let cause = format!("message {id:?} has changed in the source, and stays as it was imported");
                transcript.report(self.run, ProblemKind::Rewritten, message.at, cause);
                return false;
            }
            Match::Rewritten(_) => self.batch.updates.push(update(&transcript.chat, message.entry)),
            Match::New => {
                if is_late {
                    let id = message.entry.id.as_deref().unwrap_or_default();
                    let cause =
                        format!("message {id:?} stands before some that were imported earlier, and goes after them");
                    transcript.report(self.run, ProblemKind::Late, message.at, cause);
                }
                self.manifest.head.messages += 1;
                self.batch.appends.push(message.entry);
            }
        }
        self.batch.bytes += bytes;
        true
    }

    /// Checks against the stored message itself, and not against the manifest.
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
            if self.manifest.head.records.get(&name) == Some(&digest) {
                continue;
            }
            if self.run.mode == Mode::Compare {
                transcript.report(self.run, ProblemKind::Differs, transcript.at, format!("its {name} has changed"));
            } else {
                self.manifest.head.records.insert(name, digest);
                self.batch.records.push(step);
            }
        }
        Ok(())
    }

    fn flush(&mut self, transcript: &Transcript) -> Result<()> {
        let batch = std::mem::take(&mut self.batch);
        let (added, updated, records) = (batch.appends.len(), batch.updates.len(), batch.records.len());
        if added + updated + records == 0 && !batch.reopens && batch.moves.is_empty() {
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
            let start = self.run.store.start().id(chat.id()).metadata(provenance(self.manifest.head.source));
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
            let fingerprints = self.dropped.iter().chain(self.stored.iter().flatten()).copied().collect();
            steps.extend(self.manifest.replace_fingerprints(chat, fingerprints)?);
        }
        if batch.reopens {
            steps.insert(0, chat.reopen().step());
        }
        steps.extend(batch.moves.into_iter().chain(batch.records));
        steps.push(self.manifest.save_head(chat)?);
        let results = chat.batch(steps).expect(expect).run()?;
        self.manifest.revision = results.last().map_or(Ok(0), |revision| revision.decode())?;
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
    let NewEntry { id, message, format, metadata, model, usage, stop_reason, original, .. } = entry;
    let call = chat.update(id.unwrap_or_default(), message).format(format.unwrap_or_default());
    call.metadata(metadata).model(model).usage(usage).stop_reason(stop_reason).original(original).step()
}
