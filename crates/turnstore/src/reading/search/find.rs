//! The `search` operation.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::catch_up::catch_up;
use super::query::Query;
use super::rank::{Cursor, Rank, Ranking, SCORE_UNIT};
use super::snippet::snippet;
use super::text::text_of;
use crate::data::messages::{Paths, rows};
use crate::db::{Tx, args};
use crate::kernel::ids::Place;
use crate::kernel::operation::{Scope, operation};
use crate::{Error, Page, Result, Role, Time};

const DEFAULT_LIMIT: usize = 20;
/// Candidates beyond those of the page, since some turn out not to have the words together.
const SPARE_CANDIDATES: usize = 1000;

/// A message that a search found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SearchHit {
    /// The id of its conversation.
    pub conversation: String,
    /// Its place there.
    pub seq: u64,
    /// Its own id.
    pub id: String,
    /// Who it is from.
    pub role: Role,
    /// When it was written or sent.
    pub created_at: Time,
    /// About 200 characters around the match, as plain text on one line.
    pub snippet: String,
    /// What matched, as it is spelled in the snippet.
    pub matches: Vec<String>,
    /// How well it fits, beside the other hits of the same search.
    pub score: f64,
}

operation! {
    /// Finds the messages of the namespace, or of the conversation, that hold all the words of a text, the best first.
    /// It ignores case and accents, looks in tool calls and results too, and sees every acknowledged write.
    read Store | Conversation => search(
        /// The words to find. No character has a special meaning.
        text: String
    ) -> Page<SearchHit>;
    Search {
        /// The most to give: 20 unless set.
        limit: usize,
        /// The `cursor` of the page before.
        cursor: String,
        /// Also find the versions that are not on their conversation's current path.
        all_versions: bool,
    }
}

impl Search {
    async fn run(self, scope: Scope) -> Result<Page<SearchHit>> {
        let (query, limit) = (Query::parse(&self.text)?, self.limit.unwrap_or(DEFAULT_LIMIT));
        if limit == 0 {
            return Err(Error::invalid("limit must be at least 1"));
        }
        let cursor = self.cursor.map(|cursor| Cursor::parse(&cursor, &query.terms)).transpose()?;
        if query.terms.is_empty() {
            return Ok(Page { items: Vec::new(), cursor: None });
        }
        catch_up(&scope).await?;
        scope
            .read(move |tx, place| {
                page(&mut **tx, place, &query, cursor.as_ref(), limit, self.all_versions == Some(true))
            })
            .await
    }
}

fn page(
    tx: &mut dyn Tx,
    place: &Place,
    query: &Query,
    from: Option<&Cursor>,
    limit: usize,
    all_versions: bool,
) -> Result<Page<SearchHit>> {
    let ranking = Ranking::new(tx, place, &query.terms)?;
    let weights = from.map_or_else(|| ranking.weights(tx), |cursor| Ok(cursor.weights.clone()))?;
    let (mut items, mut last_hit, mut paths) = (Vec::new(), None, Paths::default());
    let (mut below, mut wanted) = (from.map(|cursor| cursor.last), limit.saturating_add(SPARE_CANDIDATES));
    loop {
        let candidates = ranking.best(tx, &weights, below, wanted)?;
        for rank in &candidates {
            if !all_versions && !paths.hold(tx, rank.conversation, rank.seq)? {
                continue;
            }
            let Some(hit) = hit(tx, query, rank)? else { continue };
            if items.len() == limit {
                return Ok(Page { items, cursor: last_hit.map(|last| Cursor { weights, last }.to_string()) });
            }
            items.push(hit);
            last_hit = Some(*rank);
        }
        if candidates.len() < wanted {
            return Ok(Page { items, cursor: None });
        }
        (below, wanted) = (candidates.last().copied(), wanted.saturating_mul(8));
    }
}

/// Checks a candidate against its message. The index knows no order of words, and is a moment behind live writers.
fn hit(tx: &mut dyn Tx, query: &Query, rank: &Rank) -> Result<Option<SearchHit>> {
    let Some(message) = rows::load_one(tx, rank.conversation, rank.seq)? else { return Ok(None) };
    let text = text_of(&message);
    let Some(matches) = query.matches(&text) else { return Ok(None) };
    let snippet = snippet(&text, &matches);
    let conversation = tx.value("SELECT id FROM main.conversations WHERE key = ?1", args![rank.conversation])?;
    Ok(conversation.map(|conversation| SearchHit {
        conversation,
        seq: message.seq,
        id: message.id,
        role: message.role,
        created_at: message.created_at,
        snippet: snippet.text,
        matches: snippet.matches,
        score: rank.score as f64 / f64::from(SCORE_UNIT),
    }))
}
