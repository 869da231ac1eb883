//! Deciding whether a transcript is a conversation that was imported before, a new one, or one whose id is taken.

use serde_json::json;
use turnstore::{Call, ConversationInfo, ErrorCode, Operation, Result};

use super::align::{Match, align};
use super::manifest::{self, Manifest, digest_of};
use super::transcript::{Transcript, provenance};
use super::write::Writer;
use crate::ProblemKind;
use crate::base::digest::{Fingerprint, digest};
use crate::input::Found;
use crate::run::{Mode, Run};

pub(super) const FROM_ELSEWHERE: &str =
    "a conversation from elsewhere has this id: import with a prefix, or into another namespace";

/// Imports a conversation.
pub(crate) fn merge(run: &mut Run<'_>, found: &Found, mut transcript: Transcript) -> Result<()> {
    if transcript.fingerprints.is_empty() && transcript.has_unsupported {
        return Ok(());
    }
    let outcome = merge_or_fail(run, found, &mut transcript);
    report_refusal(run, &transcript, outcome)
}

/// The store's refusal of a conversation is reported, and only its failure is an error.
pub(super) fn report_refusal(run: &mut Run<'_>, transcript: &Transcript, outcome: Result<()>) -> Result<()> {
    match outcome {
        Err(error) if matches!(error.code(), ErrorCode::Unavailable | ErrorCode::Unauthorized) => Err(run.halt(error)),
        Err(error) => {
            transcript.report(run, ProblemKind::Refused, transcript.at, error.message());
            Ok(())
        }
        Ok(()) => Ok(()),
    }
}

/// A digest of the source's path.
pub(super) fn location(found: &Found) -> String {
    format!("{:x}", digest(found.path.as_os_str().as_encoded_bytes()))
}

fn merge_or_fail(run: &mut Run<'_>, found: &Found, transcript: &mut Transcript) -> Result<()> {
    let location = location(found);
    let id = digest(transcript.chat.id());
    let is_first_in_pass = run.seen.insert(id);
    let info = match transcript.chat.info().run() {
        Err(error) if error.code() == ErrorCode::NotFound => None,
        info => Some(info?),
    };
    let saved = if info.is_some() { Manifest::load(&transcript.chat)? } else { None };
    // An import may have been killed just after it made the conversation.
    let is_free = |info: &ConversationInfo| info.message_count == 0 && info.metadata == provenance(found.kind);
    let is_ours = saved.is_some() || info.as_ref().is_none_or(is_free);
    let mut manifest = saved.unwrap_or_else(|| Manifest::new(found.kind, location.clone()));
    if let Some(fingerprints) = run.dry_run_fingerprints.get(&id).filter(|_| !is_first_in_pass) {
        manifest.fingerprints.clone_from(fingerprints);
    }
    let matches = align(&manifest.fingerprints, &transcript.fingerprints);

    let is_same_place = manifest.head.location == location && is_first_in_pass;
    let is_continued = is_same_place || transcript.has_unique_id || is_same_history(&manifest.fingerprints, &matches);
    let is_copy = is_continued && matches.len() == manifest.fingerprints.len();
    let taken = if !is_ours || manifest.head.source != found.kind || (is_first_in_pass && !is_continued) {
        Some(FROM_ELSEWHERE)
    } else if !is_first_in_pass && transcript.is_named_by_place && !is_copy {
        Some("the line has no id, and a file of the same name has taken its number: import this file with a prefix")
    } else if !is_continued {
        Some("another conversation of this import has this id: change one, or import this one apart with a prefix")
    } else if transcript.is_named_by_place && !is_mostly_known(&manifest.fingerprints, &matches) {
        Some("the line has no id, and another conversation stood in its place before: give each line an id")
    } else {
        None
    };
    if let Some(cause) = taken {
        transcript.report(run, ProblemKind::Taken, transcript.at, cause);
        return Ok(());
    }
    if run.mode == Mode::DryRun && info.is_none() && matches.contains(&Match::New) {
        run.dry_run_fingerprints.insert(id, transcript.fingerprints.clone());
    }
    if !is_same_place && !matches.contains(&Match::New) {
        // A copy that has nothing to add may be stale, and so may what surrounds its messages.
        transcript.records.clear();
        (transcript.status, transcript.may_be_stale) = (None, true);
    } else {
        manifest.head.location = location;
        let removals = transcript.removals.drain(..).filter(|(name, _)| manifest.head.records.contains_key(name));
        transcript.records.extend(removals);
    }
    transcript
        .records
        .insert(0, ("source".into(), transcript.chat.set_metadata(provenance(found.kind)).merge(true).step()));
    Writer::new(run, manifest, info, &matches).write(transcript, &matches)
}

/// Whether an earlier import made the conversation with this id.
pub(crate) fn was_imported(run: &Run<'_>, id: &str) -> Result<bool> {
    Ok(run.store.conversation(run.conversation_id(id)).get_state(manifest::NAME).run()?.is_some())
}

/// Whether a source in another place is the earlier one, moved or copied: one of the two holds all of the other.
fn is_same_history(earlier: &[Fingerprint], matches: &[Match]) -> bool {
    let known = matches.iter().take_while(|found| matches!(found, Match::Known(_))).count();
    known == matches.len() || known == earlier.len()
}

/// Whether over half of the shorter history is in the other. A system prompt in common is not enough.
fn is_mostly_known(earlier: &[Fingerprint], matches: &[Match]) -> bool {
    let known = matches.iter().filter(|found| matches!(found, Match::Known(_))).count();
    let shorter = earlier.len().min(matches.len());
    shorter == 0 || known * 2 > shorter
}

/// Imports a record that belongs to no conversation, if it is new or has changed in the source.
pub(crate) fn merge_record<O: Operation>(
    run: &mut Run<'_>,
    found: &Found,
    name: &str,
    write: impl Fn() -> Call<O>,
) -> Result<()> {
    let (store, mode) = (run.store, run.mode);
    let mark = format!("{}/{}/{:x}", manifest::NAME, found.kind, digest(name));
    let merge = || {
        let current = json!(digest_of(&write().step())?);
        let is_new = store.get_state(&mark).run()?.is_none_or(|saved| saved.value != current);
        if is_new && mode == Mode::Write {
            // A kill between the two repeats the write, which does no harm.
            write().run()?;
            store.set_state(&mark, current).run()?;
        }
        Ok(is_new)
    };
    let outcome: Result<bool> = merge();
    let at = crate::input::At::File;
    match outcome {
        Ok(true) if mode == Mode::Compare => {
            run.report(ProblemKind::Differs, &found.path, at, format!("{name} is new"))
        }
        Ok(is_new) => run.report.records += u64::from(is_new),
        Err(error) if error.code() == ErrorCode::Unavailable => return Err(run.halt(error)),
        Err(error) => run.report(ProblemKind::Refused, &found.path, at, format!("{name}: {error}")),
    }
    run.tick()
}
