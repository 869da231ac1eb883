//! The thread's messages, by the numbers under which checkpoints know them.

use std::collections::HashMap;
use std::ops::Range;

use super::given::{Item, message_digest};
use super::text;
use crate::db::args;
use crate::kernel::lock::Locked;
use crate::{Error, Json, Result};

/// A message that is in the log.
#[derive(Clone, Copy)]
pub(super) struct Logged {
    pub number: u64,
    pub seq: u64,
}

/// One message of a list.
pub(super) struct Listed {
    pub digest: String,
    pub source: Source,
}

pub(super) enum Source {
    Number(u64),
    Payload(Json),
}

/// The thread's messages that are in the log, in any version. What others have appended is not among them.
#[derive(Default)]
pub(super) struct Numbered {
    /// In the order of their seqs.
    pub logged: Vec<Logged>,
    by_digest: HashMap<String, Vec<Logged>>,
    digests: HashMap<u64, String>,
}

impl Numbered {
    pub fn load(chat: &mut Locked<'_>) -> Result<Self> {
        let sql = "SELECT number, seq, digest FROM main.checkpoint_messages
            WHERE conversation = ?1 AND seq IS NOT NULL ORDER BY seq";
        let mut numbered = Self::default();
        for mut row in chat.tx.rows(sql, args![chat.key])? {
            numbered.add(Logged { number: row.take()?, seq: row.take()? }, row.take()?);
        }
        Ok(numbered)
    }

    pub fn add(&mut self, message: Logged, digest: String) {
        self.logged.push(message);
        self.by_digest.entry(digest.clone()).or_default().push(message);
        self.digests.insert(message.number, digest);
    }

    /// Those that equal a message, in the order of their seqs.
    pub fn equal_to(&self, message: &Listed) -> &[Logged] {
        self.by_digest.get(&message.digest).map_or(&[], Vec::as_slice)
    }

    /// Spells out the ranges of a list.
    pub fn each_of(&self, chat: &mut Locked<'_>, items: &[Item]) -> Result<Vec<Listed>> {
        let mut listed = Vec::new();
        let by_number = |(number, digest)| Listed { digest, source: Source::Number(number) };
        for item in items {
            match item {
                Item::Message(payload) => {
                    listed.push(Listed { digest: message_digest(payload), source: Source::Payload(payload.clone()) });
                }
                Item::Numbers(numbers) => listed.extend(self.digests_of(chat, numbers)?.into_iter().map(by_number)),
            }
        }
        turnstore_context::limits::check_count("messages", listed.len()).map(|()| listed)
    }

    fn digests_of(&self, chat: &mut Locked<'_>, numbers: &Range<u64>) -> Result<Vec<(u64, String)>> {
        if let Some(all) = numbers.clone().map(|number| Some((number, self.digests.get(&number)?.clone()))).collect() {
            return Ok(all);
        }
        let found: Vec<_> = chat.tx.list(
            "SELECT number, digest FROM main.checkpoint_messages
            WHERE conversation = ?1 AND number >= ?2 AND number < ?3 ORDER BY number",
            args![chat.key, numbers.start, numbers.end],
            |mut row| Ok((row.take()?, row.take()?)),
        )?;
        if found.len() as u64 != numbers.end - numbers.start {
            return Err(Error::conflict("a message that is given by its number is gone: give it whole"));
        }
        Ok(found)
    }

    /// The number of each message that has one. Of equal messages it takes the next, so that ranges stay long.
    pub fn numbers_of(&self, messages: &[Listed]) -> Vec<Option<u64>> {
        let mut next = 0;
        let number = |message: &Listed| {
            let equal = self.equal_to(message);
            let number = match message.source {
                Source::Number(number) => number,
                Source::Payload(_) => equal.get(equal.partition_point(|it| it.number < next)).or(equal.last())?.number,
            };
            next = number + 1;
            Some(number)
        };
        messages.iter().map(number).collect()
    }
}

/// Records a message that has entered the log. Its long texts are then kept there alone.
pub(super) fn record(chat: &mut Locked<'_>, message: Logged, digest: &str, payload: &Json) -> Result<()> {
    chat.tx.execute(
        "INSERT INTO main.checkpoint_messages (conversation, number, digest, seq) VALUES (?1, ?2, ?3, ?4)",
        args![chat.key, message.number, digest, message.seq],
    )?;
    text::long_strings(payload.as_str()).try_for_each(|string| {
        chat.tx.execute(
            "INSERT INTO main.checkpoint_parts (conversation, digest, number, outdated) VALUES (?1, ?2, ?3, 0)
            ON CONFLICT (conversation, digest) DO UPDATE SET number = ?3, outdated = 0, value = NULL",
            args![chat.key, text::digest(string.as_bytes()), message.number],
        )
    })
}
