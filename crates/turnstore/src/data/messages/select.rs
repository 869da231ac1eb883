//! Reading messages along the current path.
//!
//! A query runs on each range of the path in turn, so it never meets a message of another branch. A conversation
//! without branches takes one round trip.

use std::collections::hash_map::{Entry, HashMap};
use std::ops::RangeInclusive;

use super::media::MediaAs;
use super::opaque_runs;
use super::rows::{self, COLUMNS, VERSION_COLUMNS};
use crate::Result;
use crate::data::entry::Stored;
use crate::db::{Dialect, Query, Row, ToValue, Tx, Value, args};
use crate::kernel::ids::Hash;
use crate::kernel::lock::Path;

/// Whether conversation `?1` has no branches.
macro_rules! if_linear {
    () => {
        "(SELECT path FROM main.conversations WHERE key = ?1) IS NULL"
    };
}
pub(super) use if_linear;

/// Which messages count.
#[derive(Clone, Copy)]
pub(crate) enum Only {
    /// Those that are not transient.
    Lasting,
    /// Those that are not opaque.
    ForModel,
    /// Those that are neither.
    History,
    /// The same, without system messages.
    Dialogue,
    /// The user's that are not transient.
    User,
    /// The same, without opaque ones.
    UserForModel,
    Assistant,
}

impl Only {
    fn skips_opaque(self) -> bool {
        !matches!(self, Self::Lasting | Self::User | Self::Assistant)
    }

    pub(super) fn condition(self) -> &'static str {
        match self {
            Self::Lasting => "AND transient IS NULL",
            Self::ForModel => "AND format <> 'opaque'",
            Self::History => "AND transient IS NULL AND format <> 'opaque'",
            Self::Dialogue => "AND role <> 'system' AND transient IS NULL AND format <> 'opaque'",
            Self::User => "AND role = 'user' AND transient IS NULL",
            Self::UserForModel => "AND role = 'user' AND transient IS NULL AND format <> 'opaque'",
            Self::Assistant => "AND role = 'assistant'",
        }
    }
}

/// Some messages of a path: all of them and the oldest first, until it is narrowed.
#[derive(Clone)]
pub(crate) struct Select<'a> {
    /// None if it is yet to be read.
    path: Option<&'a Path>,
    seqs: RangeInclusive<u64>,
    condition: &'static str,
    /// The condition's parameters, from `?5` on.
    values: Vec<Value<'a>>,
    skips_opaque: bool,
    newest_first: bool,
    limit: usize,
    media: MediaAs,
}

impl<'a> Select<'a> {
    /// On the conversation's current path as it is saved. Under the lock, use [`Self::on`] with `chat.log.path`.
    pub fn current() -> Self {
        let (seqs, media) = (0..=u64::MAX, MediaAs::Inline);
        let (skips_opaque, newest_first) = (false, false);
        Self { path: None, seqs, condition: "", values: vec![], skips_opaque, newest_first, limit: usize::MAX, media }
    }

    pub fn on(path: &'a Path) -> Self {
        Self { path: Some(path), ..Self::current() }
    }

    pub fn after(self, seq: u64) -> Self {
        Self { seqs: seq.saturating_add(1)..=*self.seqs.end(), ..self }
    }

    pub fn through(self, seq: u64) -> Self {
        Self { seqs: *self.seqs.start()..=seq, ..self }
    }

    pub fn only(self, only: Only) -> Self {
        Self { skips_opaque: only.skips_opaque(), ..self.such_that(only.condition(), &[]) }
    }

    /// Only those that a turn wrote, or took as input.
    pub fn of_turn(self, turn: &'a str) -> Self {
        self.such_that("AND turn = ?5", &[turn.to_value()])
    }

    pub(super) fn such_that(self, condition: &'static str, values: &[Value<'a>]) -> Self {
        Self { condition, values: values.to_vec(), skips_opaque: false, ..self }
    }

    pub fn oldest(self, limit: usize) -> Self {
        Self { newest_first: false, limit, ..self }
    }

    /// They then come newest first.
    pub fn newest(self, limit: usize) -> Self {
        Self { newest_first: true, limit, ..self }
    }

    /// With references in place of large media, which is then not read.
    pub fn without_media(self) -> Self {
        self.media_as(Some(MediaAs::Ref))
    }

    pub fn media_as(self, media: Option<MediaAs>) -> Self {
        Self { media: media.unwrap_or(MediaAs::Inline), ..self }
    }

    fn decode(&self, tx: &mut dyn Tx, key: Hash, found: Vec<Row>) -> Result<Vec<Stored>> {
        match self.media {
            MediaAs::Inline => rows::decode(tx, key, found),
            MediaAs::Ref => rows::decode_without_media(tx, key, found),
        }
    }

    pub fn load(&self, tx: &mut dyn Tx, key: Hash) -> Result<Vec<Stored>> {
        let found = self.run(tx, key, COLUMNS, COLUMNS)?;
        self.decode(tx, key, found)
    }

    /// The same, and each says which version it is, as a caller's entries do.
    pub fn load_numbered(&self, tx: &mut dyn Tx, key: Hash) -> Result<Vec<Stored>> {
        let found = self.run(tx, key, COLUMNS, &format!("{COLUMNS}, {VERSION_COLUMNS}"))?;
        self.decode(tx, key, found)
    }

    /// The same for each of some conversations. Those without branches share one round trip.
    pub fn load_each(&self, tx: &mut dyn Tx, keys: &[Hash]) -> Result<Vec<Vec<Stored>>> {
        let sql = self.sql(COLUMNS, Some(tx.dialect()));
        let args: Vec<_> = keys.iter().map(|key| self.args(key, self.bounds(), self.limit)).collect();
        let queries = args.iter().flat_map(|args| [(Path::SELECT, &args[..1]), (sql.as_str(), &args[..])]);
        let mut found = tx.query_many(&queries.collect::<Vec<Query<'_>>>())?.into_iter();
        let load = |key: &Hash| match (path_in(found.next().unwrap_or_default())?, found.next().unwrap_or_default()) {
            (path, rows) if path.is_linear() => self.decode(tx, *key, rows),
            (path, _) => Select { path: Some(&path), ..self.clone() }.load_numbered(tx, *key),
        };
        keys.iter().map(load).collect()
    }

    pub fn seqs(&self, tx: &mut dyn Tx, key: Hash) -> Result<Vec<u64>> {
        self.columns(tx, key, "seq")?.into_iter().map(|mut row| row.take()).collect()
    }

    /// The seq of the first one after a seq.
    pub fn next_after(self, tx: &mut dyn Tx, key: Hash, seq: u64) -> Result<Option<u64>> {
        Ok(self.after(seq).oldest(1).seqs(tx, key)?.pop())
    }

    /// The format of the newest, or the default if there is none.
    pub fn last_format(self, tx: &mut dyn Tx, key: Hash) -> Result<crate::Format> {
        self.newest(1).columns(tx, key, "format")?.pop().map_or(Ok(Default::default()), |mut row| row.take())
    }

    pub(super) fn columns(&self, tx: &mut dyn Tx, key: Hash, columns: &str) -> Result<Vec<Row>> {
        self.run(tx, key, columns, columns)
    }

    /// Counts them, whatever the limit.
    pub fn count(&self, tx: &mut dyn Tx, key: Hash) -> Result<u64> {
        let all = self.clone().oldest(usize::MAX);
        all.columns(tx, key, COUNT)?.into_iter().map(|mut row| row.take::<u64>()).sum()
    }

    fn run(&self, tx: &mut dyn Tx, key: Hash, linear: &str, branched: &str) -> Result<Vec<Row>> {
        if self.skips_opaque {
            let (path, runs) = match self.path {
                Some(path) => (path.clone(), tx.rows(opaque_runs::SELECT, args![key])?),
                None => {
                    let [saved, runs] = tx.pipeline([(Path::SELECT, args![key]), (opaque_runs::SELECT, args![key])])?;
                    (path_in(saved)?, runs)
                }
            };
            let columns = if path.is_linear() { linear } else { branched };
            return self.run_on(tx, key, &opaque_runs::skip(&path, runs)?, columns);
        }
        if let Some(path) = self.path {
            return self.run_on(tx, key, path, if path.is_linear() { linear } else { branched });
        }
        let args = self.args(&key, self.bounds(), self.limit);
        let sql = self.sql(linear, Some(tx.dialect()));
        let [path, found] = tx.pipeline([(Path::SELECT, &args[..1]), (&sql, &args)])?;
        let path = path_in(path)?;
        if path.is_linear() { Ok(found) } else { self.run_on(tx, key, &path, branched) }
    }

    fn run_on(&self, tx: &mut dyn Tx, key: Hash, path: &Path, columns: &str) -> Result<Vec<Row>> {
        let (sql, mut found) = (self.sql(columns, None), Vec::new());
        let mut ranges = path.within(self.seqs.clone());
        let mut next = || if self.newest_first { ranges.next_back() } else { ranges.next() };
        // On PostgreSQL each round trip looks twice as far as the last, so a rare message takes few of them.
        let (mut spare, growth) = (0, if tx.dialect() == Dialect::Postgres { 2 } else { 0 });
        while found.len() < self.limit {
            let wanted = self.limit - found.len();
            // Ranges go together for as long as they have too few seqs to fill the limit.
            let (mut args, mut seqs) = (Vec::new(), 0_u64);
            while seqs < (wanted as u64).saturating_add(spare)
                && let Some((first, last)) = next()
            {
                // The last range is open. Counted whole, it would make the next round trip read all the others.
                seqs += (last - first + 1).min(wanted as u64);
                args.push(self.args(&key, (first, last), wanted));
            }
            if args.is_empty() {
                break;
            }
            let queries: Vec<Query<'_>> = args.iter().map(|args| (sql.as_str(), &args[..])).collect();
            found.extend(tx.query_many(&queries)?.into_iter().flatten().take(wanted));
            spare = seqs * growth;
        }
        Ok(found)
    }

    /// With `if_linear`, it finds nothing in a conversation that has branches.
    fn sql(&self, columns: &str, if_linear: Option<Dialect>) -> String {
        let (guard, limit) = match if_linear {
            // SQLite would test the condition on every row.
            Some(Dialect::Sqlite) => ("1 = 1", concat!("?4 * (", if_linear!(), ")")),
            Some(Dialect::Postgres) => (if_linear!(), "?4"),
            None => ("1 = 1", "?4"),
        };
        let condition = self.condition;
        let order = match (columns, self.newest_first) {
            (COUNT, _) => "",
            (_, true) => "ORDER BY seq DESC",
            (_, false) => "ORDER BY seq",
        };
        format!(
            "SELECT {columns} FROM main.messages WHERE conversation = ?1 AND seq BETWEEN ?2 AND ?3 {condition} AND {guard}
            {order} LIMIT {limit}"
        )
    }

    fn bounds(&self) -> (u64, u64) {
        self.seqs.clone().into_inner()
    }

    fn args<'b>(&'b self, key: &'b Hash, (first, last): (u64, u64), limit: usize) -> Vec<Value<'b>> {
        [args![*key], &[first, last, limit as u64].map(number), &self.values].concat()
    }
}

/// A parameter that borrows nothing.
pub(super) fn number(value: u64) -> Value<'static> {
    Value::Integer(value.try_into().unwrap_or(i64::MAX))
}

const COUNT: &str = "count(*)";

/// Reads the result of [`Path::SELECT`].
fn path_in(mut rows: Vec<Row>) -> Result<Path> {
    rows.pop().map_or(Ok(Path::default()), |mut row| row.take())
}

/// The current paths of the conversations that one read meets.
#[derive(Default)]
pub(crate) struct Paths(HashMap<Hash, Path>);

impl Paths {
    /// Whether a message is on its conversation's current path.
    pub fn hold(&mut self, tx: &mut dyn Tx, key: Hash, seq: u64) -> Result<bool> {
        Ok(match self.0.entry(key) {
            Entry::Occupied(known) => known.get().contains(seq),
            Entry::Vacant(place) => place.insert(Path::load(tx, key)?).contains(seq),
        })
    }
}
