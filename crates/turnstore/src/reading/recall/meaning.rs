//! Comparing a question with messages by their vectors, and making those that are missing.
//!
//! Only what the user and the assistant said is embedded. The embedder runs outside any transaction.

use std::collections::{BTreeMap, HashMap};
use std::pin::pin;

use futures_util::future::{Either, select};

use super::corpus::Corpus;
use super::embedder::{self, Embedding};
use super::rank::Nearness;
use super::sources::Source;
use super::vectors::{self, Model, Vector};
use crate::data::entry::Stored;
use crate::data::messages::rows;
use crate::kernel::operation::Scope;
use crate::reading::search::Reading;
use crate::{Error, Result};

/// Texts about nothing that a user is likely to ask. They show which model answers, and how near it puts what is unrelated.
const PROBES: [&str; 3] = [
    "Basalt forms when lava cools quickly.",
    "The committee postponed its vote on the tariff.",
    "A semicolon joins two independent clauses.",
];
/// How much of the way from the unrelated to the identical a message must be, to be a reason to recall.
const NEAR: f32 = 0.2;
const TEXTS_AT_ONCE: usize = 64;
/// About 500 tokens, which is all that many small models read.
const TEXT_BYTES: usize = 2000;

/// How near the messages are to a question, and what went wrong. It waits no longer than the store's options say.
pub(super) async fn compare(
    scope: &Scope,
    embedding: &Embedding,
    question: &str,
    sources: &[Source],
    corpus: &Corpus,
) -> Result<(Option<Nearness>, Option<String>)> {
    let mut work = Comparison { scope, embedding, sources, corpus, cosines: Vec::new(), unrelated: Vec::new() };
    let outcome = match select(pin!(work.run(question)), pin!(scope.engine.background.sleep(embedding.patience))).await
    {
        Either::Left((outcome, _)) => outcome,
        Either::Right((slept, _)) => {
            slept?;
            Err(Error::unavailable(format!("the embedder took more than {:?}", embedding.patience)))
        }
    };
    let nearness = work.nearness();
    let warning = outcome.err().map(|error| match (&nearness, work.missing().len()) {
        (None, _) => format!("only words were matched: {}", error.message()),
        (_, count) => {
            format!("{count} messages have no vector yet, and only their words were matched: {}", error.message())
        }
    });
    Ok((nearness, warning))
}

/// Makes the missing vectors of a scope whose words are indexed, and counts them.
pub(crate) async fn embed_all(scope: &Scope) -> Result<u64> {
    let Some(embedding) = embedder::configured(&scope.engine).await? else { return Ok(0) };
    let probes = embedding.vectors(PROBES.map(str::to_owned).into()).await?;
    let (model, mut after, mut count) = (Model::new(&embedding.name(), &probes), String::new(), 0);
    loop {
        let read = scope.read(move |tx, place| {
            let page = Source::within(&mut **tx, place, &after)?;
            let progress = model.progress(&mut **tx, &page.iter().map(|source| source.key).collect::<Vec<_>>())?;
            let next = page.last().filter(|_| place.is_namespace()).map(|source| source.id.clone());
            let changed = page.into_iter().zip(progress).filter(|(source, done)| *done != Some(source.revision));
            let sources: Vec<Source> = changed.map(|(source, _)| source).collect();
            Ok((Corpus::read(&mut **tx, &sources, &[])?, sources, next))
        });
        let (corpus, sources, next) = read.await?;
        let (cosines, unrelated) = (Vec::new(), Vec::new());
        let mut work =
            Comparison { scope, embedding: &embedding, sources: &sources, corpus: &corpus, cosines, unrelated };
        count += work.compare_all(model, &probes[0]).await?;
        let mut complete: Vec<Source> = sources.into_iter().filter(|source| !source.is_behind()).collect();
        complete.sort_by_key(|source| source.key);
        if !complete.is_empty() {
            let mark = scope.engine.write(move |tx| {
                complete.iter().try_for_each(|source| vectors::store(&mut **tx, &model, source, &[], true))
            });
            mark.await?;
        }
        match next {
            Some(next) => after = next,
            None => return Ok(count),
        }
    }
}

/// It keeps what it has found if it is stopped halfway.
struct Comparison<'a> {
    scope: &'a Scope,
    embedding: &'a Embedding,
    sources: &'a [Source],
    corpus: &'a Corpus,
    /// With the question: of each message that has a vector, and of each probe.
    cosines: Vec<Option<f32>>,
    unrelated: Vec<f32>,
}

impl Comparison<'_> {
    async fn run(&mut self, question: &str) -> Result<()> {
        let texts = [question].into_iter().chain(PROBES).map(str::to_owned).collect();
        let vectors = self.embedding.vectors(texts).await?;
        let (question, probes) = (&vectors[0], &vectors[1..]);
        self.unrelated = probes.iter().map(|probe| question.cosine(probe)).collect();
        self.compare_all(Model::new(&self.embedding.name(), probes), question).await.map(drop)
    }

    /// Says how many vectors it had to make.
    async fn compare_all(&mut self, model: Model, question: &Vector) -> Result<u64> {
        let (keys, asked): (Vec<_>, _) = (self.sources.iter().map(|source| source.key).collect(), question.clone());
        let read = self.scope.read(move |tx, _| {
            let mut cosines = HashMap::new();
            vectors::visit(&mut **tx, &model, &keys, |at, seq, vector| {
                _ = cosines.insert((at, seq), asked.cosine(vector))
            })?;
            Ok(cosines)
        });
        let stored = read.await?;
        self.cosines =
            self.corpus.messages.iter().map(|(at, message)| stored.get(&(*at, message.seq)).copied()).collect();

        let mut missing = self.missing();
        missing.sort_by_key(|at| std::cmp::Reverse(self.corpus.messages[*at].1.millis));
        for batch in missing.chunks(TEXTS_AT_ONCE) {
            self.embed(model, question, batch).await?;
        }
        Ok(missing.len() as u64)
    }

    fn missing(&self) -> Vec<usize> {
        let lacks_vector = |at: &usize| self.cosines[*at].is_none() && self.corpus.messages[*at].1.kind.is_said();
        (0..self.cosines.len()).filter(lacks_vector).collect()
    }

    async fn embed(&mut self, model: Model, question: &Vector, batch: &[usize]) -> Result<()> {
        let place = |at: usize| (&self.sources[self.corpus.messages[at].0], self.corpus.messages[at].1.seq);
        let wanted: Vec<_> = batch.iter().map(|at| place(*at)).map(|(source, seq)| (source.key, seq)).collect();
        let messages = self.scope.read(move |tx, _| rows::load_each(&mut **tx, &wanted)).await?;
        let (mut places, mut texts) = (Vec::new(), Vec::new());
        for (at, message) in batch.iter().zip(messages) {
            if let Some(text) = message.map(|message| self.text_of(&message)).transpose()?.flatten() {
                places.push(*at);
                texts.push(text);
            }
        }
        // By key, which is the order of the locks.
        let mut made = BTreeMap::new();
        for (at, vector) in places.into_iter().zip(self.embedding.vectors(texts).await?) {
            if vector.dimensions() != question.dimensions() {
                return Err(Error::invalid("the embedder's vectors differ in length"));
            }
            self.cosines[at] = Some(question.cosine(&vector));
            let (source, seq) = place(at);
            made.entry(source.key).or_insert_with(|| (source.clone(), Vec::new())).1.push((seq, vector));
        }
        let write = self.scope.engine.write(move |tx| {
            made.values().try_for_each(|(source, vectors)| vectors::store(&mut **tx, &model, source, vectors, false))
        });
        write.await
    }

    /// It is redacted again, since it may have been stored before redaction was turned on.
    fn text_of(&self, message: &Stored) -> Result<Option<String>> {
        let (text, kind) = Reading::default().next(message);
        if !kind.is_said() || text.trim().is_empty() {
            return Ok(None);
        }
        let settings = &self.scope.engine.settings;
        let sender = message.details.sender.as_ref().map_or(String::new(), |sender| format!("{sender}: "));
        let mut text = sender + &settings.storable_text("the message", &text)?;
        text.truncate(text.floor_char_boundary(TEXT_BYTES));
        Ok(Some(text))
    }

    /// Models differ in the range of their cosines, so each counts by its distance from the others.
    fn nearness(&self) -> Option<Nearness> {
        let nearest = self.cosines.iter().flatten().copied().reduce(f32::max)?;
        let mean_of = |numbers: &[f32]| numbers.iter().sum::<f32>() / numbers.len() as f32;
        let all: Vec<f32> = self.cosines.iter().flatten().chain(&self.unrelated).copied().collect();
        let (mean, unrelated) = (mean_of(&all), mean_of(&self.unrelated));
        let deviation = mean_of(&all.iter().map(|cosine| (cosine - mean).powi(2)).collect::<Vec<_>>()).sqrt();
        // What is hardly nearer than the unrelated counts for nothing, however it stands among the others.
        let least = |share: f32| unrelated + share * (1.0 - unrelated).max(0.01);
        let excess = |cosine: &Option<f32>| match cosine.filter(|cosine| *cosine > least(NEAR / 2.0)) {
            Some(cosine) => ((cosine - mean) / deviation.max(f32::EPSILON)).max(0.05),
            None => 0.0,
        };
        Some(Nearness { excess: self.cosines.iter().map(excess).collect(), is_any_near: nearest > least(NEAR) })
    }
}
