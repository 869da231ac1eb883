//! One recall, from the question to the passages.

use std::sync::Arc;

use super::corpus::Corpus;
use super::embedder::{self, Embedding};
use super::meaning;
use super::passages::{self, Candidate, Room};
use super::rank::{self, Nearness};
use super::sources::{Source, Sources, Standpoint};
use super::subject::Subject;
use crate::db::Tx;
use crate::kernel::ids::Place;
use crate::kernel::operation::Scope;
use crate::reading::search::{self, Kind};
use crate::{Recalled, Result};

/// No passage takes fewer tokens.
const LEAST_TOKENS: u64 = 4;

/// What a recall chose. It holds no text, so keeping it keeps nothing that is erased.
#[derive(Clone)]
pub(crate) struct Found {
    chosen: Vec<Candidate>,
    by_meaning: bool,
    warning: Option<String>,
}

struct Inquiry {
    place: Arc<Place>,
    standpoint: Standpoint,
    subject: Subject,
    room: Room,
}

enum Progress {
    NeedsIndex(Sources),
    NeedsMeaning(Arc<Embedding>, Sources, Corpus),
    Done(Recalled, Vec<Candidate>),
}

pub(crate) async fn find(scope: &Scope, text: &str, standpoint: Standpoint, room: Room) -> Result<(Recalled, Found)> {
    let embedding = embedder::configured(&scope.engine).await?;
    let subject = Subject::of(&scope.engine.settings.storable_text("the question", text)?);
    let inquiry = Arc::new(Inquiry { place: scope.place.clone(), standpoint, subject, room });
    let (mut is_indexed, mut by_meaning, mut warning) = (false, false, None);
    let (recalled, chosen) = loop {
        let (asked, embedding) = (inquiry.clone(), embedding.clone());
        match scope.read(move |tx, _| asked.begin(&mut **tx, is_indexed, embedding.as_ref())).await? {
            Progress::NeedsIndex(sources) => {
                let own = sources.own.map(|own| (sources.all[own].key, sources.all[own].through));
                search::catch_up_to(&scope.at(sources.place), own.unwrap_or_default()).await?;
                is_indexed = true;
            }
            Progress::NeedsMeaning(embedding, sources, corpus) => {
                let nearness;
                (nearness, warning) =
                    meaning::compare(scope, &embedding, &inquiry.subject.text, &sources.all, &corpus).await?;
                by_meaning = nearness.is_some();
                break fill(scope, &inquiry, inquiry.candidates(&sources, &corpus, nearness.as_ref())).await?;
            }
            Progress::Done(recalled, chosen) => break (recalled, chosen),
        }
    };
    Ok(Found { chosen, by_meaning, warning }.with(recalled))
}

/// The passages of an earlier recall, but for those that have since been erased or have gone to another contact.
pub(crate) async fn find_again(scope: &Scope, found: Found, standpoint: Standpoint, room: Room) -> Result<Recalled> {
    if found.chosen.is_empty() {
        return Ok(found.with(Recalled::default()).0);
    }
    let inquiry = Arc::new(Inquiry { place: scope.place.clone(), standpoint, subject: Subject::of(""), room });
    let (recalled, _) = fill(scope, &inquiry, found.chosen.clone()).await?;
    Ok(found.with(recalled).0)
}

async fn fill(scope: &Scope, inquiry: &Arc<Inquiry>, candidates: Vec<Candidate>) -> Result<(Recalled, Vec<Candidate>)> {
    let inquiry = inquiry.clone();
    let read = scope.read(move |tx, _| {
        let sources = inquiry.sources(&mut **tx)?;
        passages::fill(&mut **tx, &sources, &candidates, &inquiry.room)
    });
    read.await
}

impl Found {
    fn with(self, mut recalled: Recalled) -> (Recalled, Self) {
        (recalled.by_meaning, recalled.warning) = (self.by_meaning, self.warning.clone());
        (recalled, self)
    }
}

impl Inquiry {
    fn sources(&self, tx: &mut dyn Tx) -> Result<Sources> {
        Sources::read(tx, &self.place, self.standpoint, &self.subject.text)
    }

    /// Goes as far as one read can.
    fn begin(&self, tx: &mut dyn Tx, is_indexed: bool, embedding: Option<&Arc<Embedding>>) -> Result<Progress> {
        if self.subject.is_small_talk() {
            return Ok(Progress::Done(Recalled::default(), Vec::new()));
        }
        let sources = self.sources(tx)?;
        if !is_indexed && sources.all.iter().any(Source::is_behind) {
            return Ok(Progress::NeedsIndex(sources));
        }
        let corpus = Corpus::read(tx, &sources.all, &self.subject.clauses)?;
        if let Some(embedding) = embedding
            && corpus.messages.iter().any(|(_, message)| message.kind.is_said())
        {
            return Ok(Progress::NeedsMeaning(embedding.clone(), sources, corpus));
        }
        let (recalled, chosen) = passages::fill(tx, &sources, &self.candidates(&sources, &corpus, None), &self.room)?;
        Ok(Progress::Done(recalled, chosen))
    }

    fn candidates(&self, sources: &Sources, corpus: &Corpus, nearness: Option<&Nearness>) -> Vec<Candidate> {
        // Those that the window holds are passed over later.
        let most = usize::try_from(self.room.tokens / LEAST_TOKENS).unwrap_or(usize::MAX);
        let ranked =
            rank::rank(corpus, &self.subject, nearness, sources.asked_at, most.saturating_add(self.room.held.len()));
        let candidate = |(at, score): (usize, f32)| {
            let (source, message) = corpus.messages[at];
            let (conversation, is_tool) = (sources.all[source].key, message.kind == Kind::Tool);
            Candidate { conversation, seq: message.seq, bytes: message.bytes.into(), is_tool, score }
        };
        ranked.into_iter().map(candidate).collect()
    }
}
