//! Merging a conversation that its source holds as writes, such as checkpoints, and not as messages.

use std::collections::HashMap;

use turnstore::{ErrorCode, Result, Step};

use super::conversation::{FROM_ELSEWHERE, location, report_refusal};
use super::manifest::Manifest;
use super::transcript::{Transcript, provenance};
use super::write::BATCH_BYTES;
use crate::ProblemKind;
use crate::base::digest::Fingerprint;
use crate::input::{At, Found};
use crate::run::{Mode, Run};

/// One write of the source.
pub(crate) struct Write {
    pub at: At,
    /// Digests of what names it and of what it holds.
    pub id: u64,
    pub content: u64,
    pub bytes: usize,
    /// How many messages it is the first to hold.
    pub messages: u64,
}

/// Makes the writes that are new or have changed, in order. `step` gives one by its position, if it still can.
pub(crate) fn merge_writes(
    run: &mut Run<'_>,
    found: &Found,
    transcript: &Transcript,
    writes: &[Write],
    step: impl FnMut(usize) -> Result<Option<Step>>,
) -> Result<()> {
    let outcome = merge_or_fail(run, found, transcript, writes, step);
    report_refusal(run, transcript, outcome)
}

fn merge_or_fail(
    run: &mut Run<'_>,
    found: &Found,
    transcript: &Transcript,
    writes: &[Write],
    mut step: impl FnMut(usize) -> Result<Option<Step>>,
) -> Result<()> {
    let (chat, location) = (&transcript.chat, location(found));
    let mut exists = match chat.info().run() {
        Err(error) if error.code() == ErrorCode::NotFound => false,
        info => info.map(|_| true)?,
    };
    let saved = Manifest::load(chat)?;
    let mut fingerprints = saved.as_ref().map_or(Vec::new(), |saved| saved.fingerprints.clone());
    let places: HashMap<_, _> = fingerprints.iter().enumerate().map(|(at, it)| (it.id, at)).collect();
    let is_continued = |saved: &Manifest| {
        saved.head.source == found.kind
            && (saved.head.location == location || writes.iter().any(|write| places.contains_key(&Some(write.id))))
    };
    if exists && !saved.as_ref().is_some_and(is_continued) {
        transcript.report(run, ProblemKind::Taken, transcript.at, FROM_ELSEWHERE);
        return Ok(());
    }
    let mut manifest = saved.unwrap_or_else(|| Manifest::new(found.kind, location));
    let (mut steps, mut bytes, mut messages) = (Vec::new(), 0, 0);
    for (at, write) in writes.iter().enumerate() {
        let place = places.get(&Some(write.id)).copied();
        if place.is_some_and(|place| fingerprints[place].content == write.content) {
            run.report.unchanged += if run.mode == Mode::Compare { 0 } else { write.messages };
        } else if run.mode == Mode::Compare {
            transcript.report(run, ProblemKind::Differs, write.at, "it is not in the store");
        } else if let Some(step) = step(at)? {
            let fingerprint = Fingerprint { id: Some(write.id), content: write.content, shape: 0, number: 0 };
            match place {
                Some(place) => fingerprints[place] = fingerprint,
                None => fingerprints.push(fingerprint),
            }
            steps.push(step);
            (bytes, messages) = (bytes + write.bytes, messages + write.messages);
        }
        if !steps.is_empty() && (bytes >= BATCH_BYTES || at + 1 == writes.len()) {
            let (records, mut steps) = (steps.len() as u64, std::mem::take(&mut steps));
            if run.mode == Mode::Write {
                steps.extend((!exists).then(|| chat.set_metadata(provenance(found.kind)).step()));
                steps.extend(manifest.replace_fingerprints(chat, fingerprints.clone())?);
                steps.push(manifest.save_head(chat)?);
                let results = chat.batch(steps).expect((!exists).then_some(0)).run()?;
                manifest.revision = results.last().map_or(Ok(0), |revision| revision.decode())?;
            }
            run.report.conversations += u64::from(!std::mem::replace(&mut exists, true));
            run.report.records += records;
            run.report.messages += std::mem::take(&mut messages);
            bytes = 0;
        }
        run.tick()?;
    }
    Ok(())
}
