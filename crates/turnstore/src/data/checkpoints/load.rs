//! Putting the messages and the long texts back into a stored value.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use super::given::{Item, Payload};
use super::text;
use crate::data::messages::Select;
use crate::db::{Query, ToValue, Tx, Value};
use crate::kernel::ids::Hash;
use crate::kernel::lock::Path;
use crate::{Error, Json, Result};

/// What stands for text that went with a message which was removed from the conversation.
pub(super) const REMOVED_TEXT: &str = "\"[removed]\"";

/// A channel's value holds text, which a message holds, whose content is a part. Anything deeper is a circle.
const DEEPEST_PART: usize = 8;

/// Reads the values of one thread, and each message and part once.
pub(super) struct Loader {
    key: Hash,
    messages: BTreeMap<u64, Json>,
    fetched: Vec<Range<u64>>,
    parts: HashMap<String, String>,
    depth: usize,
}

impl Loader {
    pub fn new(key: Hash) -> Self {
        Self { key, messages: BTreeMap::new(), fetched: Vec::new(), parts: HashMap::new(), depth: 0 }
    }

    /// A value as callers get it. Each message of a list is whole, and has its `number` beside it if it has one.
    pub fn expand(&mut self, tx: &mut dyn Tx, stored: &str) -> Result<String> {
        let text = self.with_parts(tx, stored)?;
        text::replace_lists(&text, |list| self.list(tx, &stored_list(list)?, &[]))
    }

    /// The same for a channel whose `known` messages stay ranges, if it is a list. It also gives the list's ranges.
    pub fn expand_unknown(
        &mut self,
        tx: &mut dyn Tx,
        stored: &str,
        known: &[Range<u64>],
    ) -> Result<(String, Vec<Range<u64>>)> {
        let text = self.with_parts(tx, stored)?;
        let list = text.strip_prefix(r#"{"__messages__":"#).and_then(|rest| rest.strip_suffix('}'));
        let Some(items) = list.and_then(|list| Item::list(list).ok()) else {
            return Ok((self.expand(tx, stored)?, Vec::new()));
        };
        Ok((format!(r#"{{"__messages__":{}}}"#, self.list(tx, &items, known)?), ranges_in(&items)))
    }

    fn list(&mut self, tx: &mut dyn Tx, items: &[Item], known: &[Range<u64>]) -> Result<String> {
        // A list grows at its end, so it is the start of a range that is known.
        let split = |numbers: &Range<u64>| {
            let holding = known.iter().find(|known| known.contains(&numbers.start));
            holding.map_or(numbers.start, |known| known.end.min(numbers.end))
        };
        self.fetch(tx, &ranges_in(items).iter().map(|numbers| split(numbers)..numbers.end).collect::<Vec<_>>())?;
        let mut out = Vec::new();
        for item in items {
            match item {
                Item::Message(payload) => out.push(format!(r#"{{"__message__":{payload}}}"#)),
                Item::Numbers(numbers) => {
                    let unknown = split(numbers)..numbers.end;
                    out.extend(
                        (numbers.start < unknown.start).then(|| format!("[{},{}]", numbers.start, unknown.start)),
                    );
                    let whole = |(number, payload)| format!(r#"{{"__message__":{payload},"number":{number}}}"#);
                    out.extend(self.messages.range(unknown).map(whole));
                }
            }
        }
        Ok(format!("[{}]", out.join(",")))
    }

    /// A message that has been fetched.
    pub fn message(&self, number: u64) -> Result<&Json> {
        self.messages.get(&number).ok_or_else(|| Error::corrupt(format!("the thread lacks its message {number}")))
    }

    /// Reads the messages with some numbers. One that was removed from the conversation is left out.
    pub fn fetch(&mut self, tx: &mut dyn Tx, wanted: &[Range<u64>]) -> Result<()> {
        let is_known =
            |range: &Range<u64>| self.fetched.iter().any(|it| it.start <= range.start && range.end <= it.end);
        let wanted: Vec<_> = wanted.iter().filter(|range| !range.is_empty() && !is_known(range)).cloned().collect();
        if wanted.is_empty() {
            return Ok(());
        }
        const SQL: &str = "SELECT number, seq, message FROM main.checkpoint_messages
            WHERE conversation = ?1 AND number >= ?2 AND number < ?3";
        let key = self.key;
        let args: Vec<_> = wanted.iter().map(|it| [key.to_value(), it.start.to_value(), it.end.to_value()]).collect();
        let queries: Vec<Query<'_>> = args.iter().map(|args| (SQL, &args[..])).collect();
        let (mut by_seq, mut outside) = (BTreeMap::<u64, u64>::new(), Vec::new());
        for mut row in tx.query_many(&queries)?.into_iter().flatten() {
            match (row.take::<u64>()?, row.take()?) {
                (number, Some(seq)) => drop(by_seq.insert(seq, number)),
                (number, None) => outside.push((number, row.take::<Json>()?)),
            }
        }
        let seqs = Path::of(by_seq.keys().map(|seq| (*seq, *seq)));
        for row in Select::on(&seqs).load(tx, key)? {
            if row.details.damaged {
                return Err(Error::corrupt(format!(
                    "the thread's message {:?} is damaged: remove it to go on",
                    row.id
                )));
            }
            self.messages.extend(by_seq.get(&row.seq).map(|number| (*number, row.payload)));
        }
        for (number, stored) in outside {
            let payload = self.with_parts(tx, stored.as_str())?.parse()?;
            self.messages.insert(number, payload);
        }
        self.fetched.extend(wanted);
        Ok(())
    }

    fn with_parts(&mut self, tx: &mut dyn Tx, stored: &str) -> Result<String> {
        let names = text::part_references(stored).map(|(_, name)| name);
        let missing: BTreeSet<&str> = names.filter(|name| !self.parts.contains_key(*name)).collect();
        if !missing.is_empty() {
            self.depth += 1;
            self.fetch_parts(tx, &missing)?;
            self.depth -= 1;
        }
        let (mut out, mut kept_to) = (String::with_capacity(stored.len()), 0);
        for (place, name) in text::part_references(stored) {
            out.extend([stored.get(kept_to..place.start).unwrap_or_default(), &self.parts[name]]);
            kept_to = place.end;
        }
        Ok(out + &stored[kept_to..])
    }

    /// The JSON text of a part.
    pub fn part(&mut self, tx: &mut dyn Tx, name: &str) -> Result<String> {
        self.with_parts(tx, &text::part_reference(name))
    }

    fn fetch_parts(&mut self, tx: &mut dyn Tx, names: &BTreeSet<&str>) -> Result<()> {
        const SQL: &str = "SELECT number, value FROM main.checkpoint_parts WHERE conversation = ?1 AND digest = ?2";
        let (key, mut in_messages) = (self.key, Vec::new());
        let args: Vec<[Value<'_>; 2]> = names.iter().map(|name| [key.to_value(), name.to_value()]).collect();
        let queries: Vec<Query<'_>> = args.iter().map(|args| (SQL, &args[..])).collect();
        for (name, mut rows) in names.iter().zip(tx.query_many(&queries)?) {
            let row = rows.pop().filter(|_| self.depth <= DEEPEST_PART);
            let mut row = row.ok_or_else(|| Error::corrupt("a checkpoint holds a value that the thread lacks"))?;
            match row.take::<Option<u64>>()? {
                Some(number) => in_messages.push((*name, number)),
                None => {
                    let value = self.with_parts(tx, text::only_field(row.take::<Json>()?.as_str())?.1)?;
                    self.parts.insert((*name).to_owned(), value);
                }
            }
        }
        self.fetch(tx, &in_messages.iter().map(|(_, number)| *number..number + 1).collect::<Vec<_>>())?;
        for (name, number) in in_messages {
            let value = self.messages.get(&number).and_then(|message| text_in(message, name));
            self.parts.insert(name.to_owned(), value.unwrap_or_else(|| REMOVED_TEXT.to_owned()));
        }
        Ok(())
    }
}

/// The text with a digest in a message. If the message has been changed, its content stands for that.
fn text_in(message: &Json, name: &str) -> Option<String> {
    let found = text::long_strings(message.as_str()).find(|string| text::digest(string.as_bytes()) == name);
    found.map(str::to_owned).or_else(|| Some(Payload::of(message).data.get("content")?.to_string()))
}

pub(super) fn stored_list(list: &str) -> Result<Vec<Item>> {
    Item::list(list).map_err(|_| Error::corrupt("a checkpoint's list of messages is damaged"))
}

pub(super) fn ranges_in(items: &[Item]) -> Vec<Range<u64>> {
    items.iter().filter_map(|item| if let Item::Numbers(range) = item { Some(range.clone()) } else { None }).collect()
}
