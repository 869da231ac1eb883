//! How much each message bears on a question.
//!
//! A message scores by BM25 and by meaning. An answer seldom repeats the words of what it answers, so it also gets
//! a part of its neighbours' scores, and of the score of its *episode*: a stretch of talk without a long pause.

use super::corpus::Corpus;
use super::periods::{self, date_of};
use super::subject::Subject;
use crate::Time;
use crate::reading::search::Kind;

/// BM25's constants. Length counts for less than is usual, since short messages say little.
const SATURATION: f32 = 1.2;
const LENGTH_EFFECT: f32 = 0.5;
/// The parts of a score that go to the messages after and before, the nearest first.
const TO_LATER: [f32; 2] = [0.5, 0.25];
const TO_EARLIER: [f32; 2] = [0.35, 0.15];
const FROM_EPISODE: f32 = 0.3;
const EPISODE_MESSAGES: usize = 40;
const EPISODE_PAUSE_MILLIS: u64 = 3 * 3_600_000;
/// What a time that the question names is worth, beside a word that is as rare.
const PERIOD_WEIGHT: f32 = 2.0;
/// What each standard deviation of nearness in meaning is worth.
const MEANING_WEIGHT: f32 = 1.75;
/// For a sender whom the question names. If it names none, it is likely to be about the user.
const NAMED_FACTOR: f32 = 1.6;
const USER_FACTOR: f32 = 1.2;
const TOOL_FACTOR: f32 = 0.5;
/// A message of so many bytes takes the room of several others, and has to score twice as high.
const HALVING_BYTES: f32 = 2500.0;
/// Below this part of the best score, a message is not worth its tokens.
const FLOOR: f32 = 0.12;

/// What the embedder says of the corpus.
pub(super) struct Nearness {
    /// For each message, the standard deviations by which it is nearer to the question than is usual, or 0.
    pub excess: Vec<f32>,
    /// Whether any message is near enough to be a reason to recall.
    pub is_any_near: bool,
}

/// The places and scores of the best messages, the best first. None, if nothing bears on the question.
pub(super) fn rank(
    corpus: &Corpus,
    subject: &Subject,
    nearness: Option<&Nearness>,
    asked_at: Time,
    most: usize,
) -> Vec<(usize, f32)> {
    let (mut scores, usual_words) = (Scores::new(corpus), usual_words(corpus));
    let frequency = |at: usize, count: u32| {
        let length = corpus.messages[at].1.words as f32 / usual_words;
        let damping = SATURATION * (1.0 - LENGTH_EFFECT + LENGTH_EFFECT * length);
        count as f32 * (SATURATION + 1.0) / (count as f32 + damping)
    };
    let mut has_reason = nearness.is_some_and(|nearness| nearness.is_any_near);
    let mut named = vec![false; corpus.messages.len()];
    for (clause, matches) in subject.clauses.iter().zip(&corpus.matches) {
        let weight = scores.rarity(matches.in_text.len() + matches.in_sender.len());
        scores.add(matches.in_text.iter().map(|(at, count)| (*at, weight * frequency(*at, *count))));
        for at in &matches.in_sender {
            named[*at] = true;
            scores.unshared[*at] += weight / 4.0;
        }
        has_reason |= subject.turns_on(clause) && !matches.in_text.is_empty();
    }
    if let Some(nearness) = nearness {
        scores.add(nearness.excess.iter().map(|excess| MEANING_WEIGHT * excess).enumerate());
    }
    for period in periods::named_in(&subject.text, asked_at) {
        let is_then = |at: &usize| period.holds(date_of(corpus.messages[*at].1.millis));
        let then: Vec<usize> = (0..corpus.messages.len()).filter(is_then).collect();
        let weight = PERIOD_WEIGHT * scores.rarity(then.len());
        then.iter().for_each(|at| scores.unshared[*at] += weight);
        has_reason |= subject.asks && !then.is_empty();
    }
    let is_anyone_named = named.contains(&true);
    if !(has_reason || subject.asks && is_anyone_named) {
        return Vec::new();
    }

    let mut ranked: Vec<(usize, f32)> = scores.totals().into_iter().enumerate().collect();
    for (at, score) in &mut ranked {
        let message = &corpus.messages[*at].1;
        let factor = match message.kind {
            Kind::Tool => TOOL_FACTOR,
            _ if named[*at] => NAMED_FACTOR,
            Kind::User if !is_anyone_named => USER_FACTOR,
            _ => 1.0,
        };
        *score *= factor / (1.0 + message.bytes as f32 / HALVING_BYTES);
    }
    best(corpus, ranked, most)
}

fn best(corpus: &Corpus, mut ranked: Vec<(usize, f32)>, most: usize) -> Vec<(usize, f32)> {
    let floor = FLOOR * ranked.iter().map(|(_, score)| *score).fold(0.0, f32::max);
    ranked.retain(|(_, score)| *score > floor);
    // Of equal scores the newer message wins.
    let newness = |at: usize| (corpus.messages[at].1.millis, at);
    let order = |a: &(usize, f32), b: &(usize, f32)| b.1.total_cmp(&a.1).then_with(|| newness(b.0).cmp(&newness(a.0)));
    if ranked.len() > most {
        ranked.select_nth_unstable_by(most, order);
        ranked.truncate(most);
    }
    ranked.sort_unstable_by(order);
    ranked
}

/// The mean length of what was said. Beside it, a long tool output's words count for little.
fn usual_words(corpus: &Corpus) -> f32 {
    let said = corpus.messages.iter().filter(|(_, message)| message.kind.is_said());
    let (count, words) =
        said.fold((1, 20), |(count, words), (_, message)| (count + 1, words + u64::from(message.words)));
    words as f32 / count as f32
}

struct Scores<'a> {
    corpus: &'a Corpus,
    /// For each message: what it shares with its neighbours, what it does not, and its episode.
    shared: Vec<f32>,
    unshared: Vec<f32>,
    episode: Vec<usize>,
    /// For each episode, the sum of each word's best score in it.
    by_episode: Vec<f32>,
}

impl<'a> Scores<'a> {
    fn new(corpus: &'a Corpus) -> Self {
        let (mut episode, mut count) = (Vec::with_capacity(corpus.messages.len()), 0);
        let stretches =
            corpus.messages.chunk_by(|a, b| a.0 == b.0 && a.1.millis.abs_diff(b.1.millis) < EPISODE_PAUSE_MILLIS);
        for stretch in stretches {
            for part in stretch.chunks(stretch.len().div_ceil(stretch.len().div_ceil(EPISODE_MESSAGES))) {
                episode.resize(episode.len() + part.len(), count);
                count += 1;
            }
        }
        let zeros = vec![0.0; episode.len()];
        Self { corpus, shared: zeros.clone(), unshared: zeros, episode, by_episode: vec![0.0; count] }
    }

    /// The weight of what so many messages have. Among a handful, every word would otherwise seem common.
    fn rarity(&self, count: usize) -> f32 {
        let all = self.episode.len();
        ((all as f32 + 20.0) / (count.min(all) as f32 + 0.5)).ln()
    }

    /// Adds one word's scores, which are in the order of the messages.
    fn add(&mut self, scores: impl Iterator<Item = (usize, f32)>) {
        let (mut episode, mut best) = (usize::MAX, 0.0);
        for (at, score) in scores {
            self.shared[at] += score;
            if self.episode[at] != episode {
                (episode, best) = (self.episode[at], 0.0);
            }
            if score > best {
                self.by_episode[episode] += score - best;
                best = score;
            }
        }
    }

    /// A tool's call or result stands on its own score. What was said around it are neighbours all the same.
    fn totals(self) -> Vec<f32> {
        let Self { corpus, shared, unshared, episode, by_episode } = self;
        let said: Vec<usize> = (0..shared.len()).filter(|at| corpus.messages[*at].1.kind.is_said()).collect();
        let mut totals = shared.clone();
        for (place, &at) in said.iter().enumerate() {
            totals[at] += unshared[at] + FROM_EPISODE * by_episode[episode[at]];
            for (step, &later) in said[place + 1..].iter().take(TO_LATER.len()).enumerate() {
                if corpus.messages[at].0 == corpus.messages[later].0 {
                    totals[later] += TO_LATER[step] * shared[at];
                    totals[at] += TO_EARLIER[step] * shared[later];
                }
            }
        }
        totals
    }
}
