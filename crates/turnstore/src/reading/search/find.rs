//! The `search` operation.

use std::collections::hash_map::{Entry, HashMap};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::limits::check_size;

use super::catch_up::catch_up;
use super::query::{Matching, Query};
use super::rank::{Cursor, Rank, Ranking, SCORE_UNIT};
use super::snippet::snippet;
use super::text::text_of;
use crate::data::messages::{Paths, rows};
use crate::db::{Tx, args};
use crate::kernel::ids::Place;
use crate::kernel::operation::{Scope, operation};
use crate::{Error, Page, Result, Role, Status, Time};

const QUERY_BYTES: usize = 1024;
const DEFAULT_LIMIT: usize = 20;
/// Candidates beyond those of the page, since some turn out not to have the words together.
const SPARE_CANDIDATES: usize = 1000;
const CONVERSATION: &str = "SELECT id FROM main.conversations WHERE key = ?1 AND (?2 IS NULL OR status = ?2)";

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
    /// Finds the messages of the namespace, contact or conversation that hold the words of a text, the best first.
    /// It ignores case and accents, looks in tool calls and results too, and sees every acknowledged write.
    read Store | Contact | Conversation => search(
        /// The words to find. No character has a special meaning.
        text: String
    ) -> Page<SearchHit>;
    Search {
        /// How the words match: `exact` unless set.
        matching: Matching,
        /// Only in conversations with this status.
        status: Status,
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
        check_size("the query", self.text.len(), QUERY_BYTES)?;
        let query = Query::parse(&self.text, self.matching.unwrap_or(Matching::Exact));
        let limit = self.limit.unwrap_or(DEFAULT_LIMIT);
        if limit == 0 {
            return Err(Error::invalid("limit must be at least 1"));
        }
        let cursor = self.cursor.map(|cursor| Cursor::parse(&cursor, &query)).transpose()?;
        if query.clauses.is_empty() {
            return Ok(Page { items: Vec::new(), cursor: None });
        }
        catch_up(&scope).await?;
        let (status, all_versions) = (self.status, self.all_versions == Some(true));
        scope.read(move |tx, place| page(&mut **tx, place, &query, cursor.as_ref(), limit, status, all_versions)).await
    }
}

fn page(
    tx: &mut dyn Tx,
    place: &Place,
    query: &Query,
    from: Option<&Cursor>,
    limit: usize,
    status: Option<Status>,
    all_versions: bool,
) -> Result<Page<SearchHit>> {
    let ranking = Ranking::new(tx, place, query)?;
    let weights = from.map_or_else(|| ranking.weights(tx), |cursor| Ok(cursor.weights.clone()))?;
    let (mut items, mut last_hit, mut paths) = (Vec::new(), None, Paths::default());
    let mut ids = HashMap::<_, Option<String>>::new();
    let (mut below, mut wanted) = (from.map(|cursor| cursor.last), limit.saturating_add(SPARE_CANDIDATES));
    loop {
        let candidates = ranking.best(tx, &weights, below, wanted)?;
        for rank in &candidates {
            if !all_versions && !paths.hold(tx, rank.conversation, rank.seq)? {
                continue;
            }
            let conversation = match ids.entry(rank.conversation) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(unknown) => unknown.insert(tx.value(CONVERSATION, args![rank.conversation, status])?),
            };
            let Some(conversation) = conversation else { continue };
            let Some(hit) = hit(tx, query, rank, conversation)? else { continue };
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
fn hit(tx: &mut dyn Tx, query: &Query, rank: &Rank, conversation: &str) -> Result<Option<SearchHit>> {
    let Some(message) = rows::load_range(tx, rank.conversation, rank.seq..=rank.seq)?.pop() else { return Ok(None) };
    let text = text_of(&message);
    let Some(matches) = query.matches(&text) else { return Ok(None) };
    let snippet = snippet(&text, &matches);
    Ok(Some(SearchHit {
        conversation: conversation.to_owned(),
        seq: message.seq,
        id: message.id,
        role: message.role,
        created_at: message.created_at,
        snippet: snippet.text,
        matches: snippet.matches,
        score: rank.score as f64 / f64::from(SCORE_UNIT),
    }))
}
