//! Reading and searching items. One that has expired is never given.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{Item, filter, labels_of, path_text, vectors};
use crate::db::{Tx, args};
use crate::kernel::operation::{Scope, operation};
use crate::kernel::time::Stamp;
use crate::{Json, Result, Time};

const ROWS_AT_ONCE: usize = 256;
/// The items of namespace `?1` at the time `?2`.
const LIVE: &str = "FROM main.items WHERE namespace = ?1 AND (expires_at IS NULL OR expires_at > ?2)";

operation! {
    /// Gives an item of LangGraph's long-term store, if there is one.
    read Store => get_item(
        /// Its labels.
        path: Vec<String>,
        /// Its name.
        name: String,
    ) -> Option<Item>;
    GetItem {}
}

impl GetItem {
    async fn run(self, scope: Scope) -> Result<Option<Item>> {
        let path = path_text(&self.path)?;
        let read = scope.read(move |tx, place| {
            let now = tx.time()?;
            load(&mut **tx, &place.namespace, now, &path, &self.name)
        });
        read.await
    }
}

fn load(tx: &mut dyn Tx, namespace: &str, now: Time, path: &str, name: &str) -> Result<Option<Item>> {
    let sql = format!("SELECT value, created_at, updated, expires_at {LIVE} AND path = ?3 AND name = ?4");
    let Some(mut row) = tx.row(&sql, args![namespace, now, path, name])? else { return Ok(None) };
    let (value, created_at, updated_at) = (row.take()?, row.take()?, row.take::<Stamp>()?.time());
    let (path, name) = (labels_of(path), name.to_owned());
    Ok(Some(Item { path, name, value, created_at, updated_at, expires_at: row.take()?, score: None }))
}

/// The end of the paths that begin with one. A slash comes right after the dot.
fn past(prefix: &str) -> String {
    prefix.strip_suffix('.').map_or_else(|| char::MAX.to_string().repeat(129), |labels| format!("{labels}/"))
}

operation! {
    /// Gives items, the closest to a vector first, or else the last written.
    read Store => search_items() -> Vec<Item>;
    SearchItems {
        /// Only those whose path begins with these labels.
        prefix: Vec<String>,
        /// Only those whose content has these fields. In place of a value it takes `{"$gt": 3}`, and so `$gte`, `$lt`,
        /// `$lte`, `$eq`, `$ne`, `$in` and `$nin`.
        filter: Json,
        /// The vector to compare theirs with. Those without one come last.
        vector: Vec<f64>,
        /// How many to skip.
        offset: usize,
        /// The most to give: 10 unless set.
        limit: usize,
    }
}

struct Match {
    score: Option<f64>,
    updated: Stamp,
    path: String,
    name: String,
}

impl SearchItems {
    async fn run(self, scope: Scope) -> Result<Vec<Item>> {
        let prefix = path_text(self.prefix.as_deref().unwrap_or_default())?;
        let filter = self.filter.as_ref().map(Json::to_value).transpose()?;
        filter.iter().try_for_each(filter::check)?;
        let read = scope.read(move |tx, place| {
            let now = tx.time()?;
            let mut found = self.matches(&mut **tx, &place.namespace, now, &prefix, filter.as_ref())?;
            let score = |found: &Match| found.score.unwrap_or(f64::MIN);
            found.sort_by(|a, b| score(b).total_cmp(&score(a)).then(b.updated.cmp(&a.updated)));
            let mut items = Vec::new();
            for found in found.iter().skip(self.offset.unwrap_or(0)).take(self.limit.unwrap_or(10)) {
                let item = load(&mut **tx, &place.namespace, now, &found.path, &found.name)?;
                items.extend(item.map(|item| Item { score: found.score, ..item }));
            }
            Ok(items)
        });
        read.await
    }

    fn matches(
        &self,
        tx: &mut dyn Tx,
        namespace: &str,
        now: Time,
        prefix: &str,
        filter: Option<&Value>,
    ) -> Result<Vec<Match>> {
        let value = if filter.is_some() { ", value" } else { "" };
        let vectors = if self.vector.is_some() { ", vectors" } else { "" };
        let sql = |from| {
            format!(
                "SELECT path, name, updated{value}{vectors} {LIVE} AND (path, name) {from} (?3, ?4) AND path < ?5
                ORDER BY path, name LIMIT ?6"
            )
        };
        let (mut found, mut last, mut from) = (Vec::new(), (prefix.to_owned(), String::new()), ">=");
        loop {
            let rows = tx.rows(&sql(from), args![namespace, now, last.0, last.1, past(prefix), ROWS_AT_ONCE])?;
            let is_last = rows.len() < ROWS_AT_ONCE;
            for mut row in rows {
                (last, from) = ((row.take()?, row.take()?), ">");
                let updated = row.take()?;
                if let Some(filter) = filter
                    && !filter::passes(&row.take::<Json>()?.to_value()?, filter)
                {
                    continue;
                }
                let score = match &self.vector {
                    Some(vector) => vectors::best_cosine(&row.take::<Option<Vec<u8>>>()?.unwrap_or_default(), vector)?,
                    None => None,
                };
                found.push(Match { score, updated, path: last.0.clone(), name: last.1.clone() });
            }
            if is_last {
                return Ok(found);
            }
        }
    }
}

operation! {
    /// Gives the paths that have items, in order.
    read Store => item_paths() -> Vec<Vec<String>>;
    ItemPaths {
        /// Only those that begin with these labels, where `*` is any label.
        prefix: Vec<String>,
        /// Only those that end with these labels, where `*` is any label.
        suffix: Vec<String>,
        /// Cut each after so many labels.
        depth: usize,
        /// How many to skip.
        offset: usize,
        /// The most to give: 100 unless set.
        limit: usize,
    }
}

impl ItemPaths {
    async fn run(self, scope: Scope) -> Result<Vec<Vec<String>>> {
        let (prefix, suffix) = (self.prefix.unwrap_or_default(), self.suffix.unwrap_or_default());
        let start = path_text(prefix.split(|label| label == "*").next().unwrap_or_default())?;
        let read = scope.read(move |tx, place| {
            let (sql, now) = (format!("SELECT DISTINCT path {LIVE} AND path >= ?3 AND path < ?4"), tx.time()?);
            tx.list(&sql, args![place.namespace, now, start, past(&start)], |mut row| row.take::<String>())
        });
        let fits = |(wanted, label): (&String, &String)| wanted == "*" || wanted == label;
        let is_wanted = |labels: &Vec<String>| {
            labels.len() >= prefix.len().max(suffix.len())
                && prefix.iter().zip(labels).all(fits)
                && suffix.iter().rev().zip(labels.iter().rev()).all(fits)
        };
        let cut = |labels: Vec<String>| labels.into_iter().take(self.depth.unwrap_or(usize::MAX)).collect();
        let paths: BTreeSet<_> = read.await?.iter().map(|path| labels_of(path)).filter(is_wanted).map(cut).collect();
        Ok(paths.into_iter().skip(self.offset.unwrap_or(0)).take(self.limit.unwrap_or(100)).collect())
    }
}
