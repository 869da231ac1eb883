//! Turning a value into what is stored, in which no message of the log and no long text is repeated.

use std::collections::BTreeMap;

use super::given::{Given, Item};
use super::numbered::{Listed, Numbered, Source};
use super::text::{self, LONG};
use crate::db::args;
use crate::kernel::lock::Locked;
use crate::{Json, Result};

/// So few messages are new as a rule, and not worth a look at the log.
const FEW_MESSAGES: usize = 2;

/// Packs the values of one write.
#[derive(Default)]
pub(super) struct Packer {
    numbered: Option<Numbered>,
    /// `{key: value}` by digest.
    parts: BTreeMap<String, String>,
}

impl Packer {
    pub fn numbered(&mut self, chat: &mut Locked<'_>) -> Result<&mut Numbered> {
        let numbered = self.numbered.take().map_or_else(|| Numbered::load(chat), Ok)?;
        Ok(self.numbered.insert(numbered))
    }

    /// Gives `{key: value}`.
    pub fn pack(&mut self, chat: &mut Locked<'_>, given: &Given) -> Result<String> {
        let mut lists = given.lists.iter();
        let whole = text::replace_lists(given.outline.as_str(), |_| {
            let items = lists.next().map_or(&[][..], Vec::as_slice);
            if items.len() <= FEW_MESSAGES && items.iter().all(|item| matches!(item, Item::Message(_))) {
                return Ok(list_text(items));
            }
            let numbered = self.numbered(chat)?;
            let messages = numbered.each_of(chat, items)?;
            Ok(numbered_list(&messages, &numbered.numbers_of(&messages)))
        })?;
        Ok(self.lift(&whole, LONG))
    }

    pub fn lift(&mut self, text: &str, shortest: usize) -> String {
        text::lift_strings(text, shortest, |digest, part| drop(self.parts.insert(digest, part)))
    }

    /// The value of a packed `{key: value}`, in a form that later checkpoints can repeat cheaply.
    pub fn repeatable(&mut self, packed: String) -> Result<Json> {
        let value = text::only_field(&packed)?.1;
        if value.len() < 2 * LONG {
            return value.parse();
        }
        let digest = text::digest(value.as_bytes());
        let reference = text::part_reference(&digest);
        self.parts.insert(digest, packed);
        reference.parse()
    }

    /// Keeps a message for the checkpoints that hold it, since the log will not.
    pub fn keep_outside_log(&mut self, chat: &mut Locked<'_>, number: u64, payload: &Json) -> Result<()> {
        let stored = self.lift(payload.as_str(), usize::MAX);
        let sql =
            "UPDATE main.checkpoint_messages SET seq = NULL, message = ?3 WHERE conversation = ?1 AND number = ?2";
        chat.tx.execute(sql, args![chat.key, number, stored.as_bytes()])
    }

    /// Stores the parts that the thread lacks.
    pub fn finish(self, chat: &mut Locked<'_>) -> Result<()> {
        self.parts.iter().try_for_each(|(digest, part)| {
            chat.tx.execute(
                "INSERT INTO main.checkpoint_parts (conversation, digest, outdated, value) VALUES (?1, ?2, 0, ?3)
                ON CONFLICT (conversation, digest) DO UPDATE SET number = NULL, outdated = 0, value = excluded.value
                WHERE checkpoint_parts.outdated = 1",
                args![chat.key, digest, part.as_bytes()],
            )
        })
    }
}

/// A list in which the messages that have numbers are ranges.
pub(super) fn numbered_list(messages: &[Listed], numbers: &[Option<u64>]) -> String {
    let mut items = Vec::new();
    for (message, number) in messages.iter().zip(numbers) {
        match (items.last_mut(), *number, &message.source) {
            (Some(Item::Numbers(range)), Some(number), _) if range.end == number => range.end += 1,
            (_, Some(number), _) | (_, None, &Source::Number(number)) => items.push(Item::Numbers(number..number + 1)),
            (_, None, Source::Payload(payload)) => items.push(Item::Message(payload.clone())),
        }
    }
    list_text(&items)
}

fn list_text(items: &[Item]) -> String {
    let text = |item: &Item| match item {
        Item::Numbers(range) => format!("[{},{}]", range.start, range.end),
        Item::Message(payload) => format!(r#"{{"__message__":{payload}}}"#),
    };
    format!("[{}]", items.iter().map(text).collect::<Vec<_>>().join(","))
}
