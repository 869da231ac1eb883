//! A frame by its sections: their hashes for the receipt, and stand-ins for those that a past request can no longer have.

use super::Frame;
use super::recipe::{Digest, Mark, Section};
use crate::formats::readable::RECALL_PREFACE;
use crate::formats::tools::Tools;
use crate::model::{Message, Part, Purpose, Speaker};

/// What stands in a rebuilt request for text that is no longer stored.
const STAND_IN: &str = "…";

impl Frame<'_> {
    /// The blocks of a section. The model, the tools and the window are not blocks.
    pub fn blocks(&self, section: Section) -> Vec<&Message> {
        let is_summary = |block: &&Message| block.purpose == Purpose::Summary;
        match section {
            Section::Model | Section::Tools | Section::Messages => Vec::new(),
            Section::System => self.system.iter().collect(),
            Section::Pins => self.head.iter().filter(|block| !is_summary(block)).collect(),
            Section::Summary => self.head.iter().filter(is_summary).collect(),
            Section::Notes => self.notes.iter().filter(|(spent, _)| spent.is_none()).map(|(_, note)| note).collect(),
            Section::Recall => self.recalled.iter().collect(),
            Section::TailPins => self.tail.iter().collect(),
        }
    }

    /// A section as a person reads it.
    pub fn text(&self, section: Section) -> String {
        let lines: Vec<String> = match section {
            Section::Model => vec![format!("{} {}", self.target.profile, self.target.model).trim_end().to_owned()],
            Section::Tools => self.tools.wire.iter().map(ToString::to_string).collect(),
            _ => self.blocks(section).iter().flat_map(|block| &block.parts).map(Part::describe).collect(),
        };
        lines.join("\n")
    }

    pub fn mark(&self, section: Section) -> Mark {
        match section {
            Section::Model => Mark::of(self.text(section).as_bytes(), 0),
            Section::Tools => Mark::of(self.text(section).as_bytes(), self.tool_tokens),
            _ => Mark::of_messages(self.blocks(section), self.block_tokens(section)),
        }
    }

    fn block_tokens(&self, section: Section) -> u64 {
        self.blocks(section).iter().map(|block| self.meter.message(block)).sum()
    }

    /// Makes it the frame of a past request. A section that has changed since is emptied, or gets a stand-in that
    /// weighs what the old one did, so that the budget cuts the history in the same places.
    pub fn put_back(&mut self, past: &Digest) {
        for &section in Section::ALL.iter().filter(|section| !matches!(section, Section::Model | Section::Messages)) {
            let mark = past.mark(section);
            if self.mark(section).hash != mark.hash {
                self.replace(section, mark);
                self.missing.extend((mark.hash != 0).then_some(section));
            }
        }
    }

    fn replace(&mut self, section: Section, mark: Mark) {
        let (speaker, purpose) = match section {
            Section::System => (Speaker::System, Purpose::Pin),
            Section::Summary => (Speaker::User, Purpose::Summary),
            Section::Notes => (Speaker::User, Purpose::Note),
            _ => (Speaker::User, Purpose::Pin),
        };
        // The recalled block is known by its preface.
        let text = if section == Section::Recall { format!("{RECALL_PREFACE}\n{STAND_IN}") } else { STAND_IN.into() };
        let block = (mark.hash != 0).then(|| Message::made(speaker, purpose, vec![Part::from_text(text)]));
        let lacking = u64::from(mark.tokens).saturating_sub(block.as_ref().map_or(0, |it| self.meter.message(it)));
        match section {
            Section::Model | Section::Messages => {}
            Section::Recall => (self.recalled, self.padding.recall) = (block, lacking),
            Section::Tools => (self.tools, self.tool_tokens) = (Tools::default(), mark.tokens.into()),
            Section::System => (self.system, self.padding.system) = (Vec::from_iter(block), lacking),
            Section::Pins | Section::Summary => {
                self.head.retain(|kept| kept.purpose != purpose);
                self.head.extend(block);
                self.head.sort_by_key(|kept| kept.purpose == Purpose::Summary);
                *if section == Section::Pins { &mut self.padding.pins } else { &mut self.padding.summary } += lacking;
            }
            Section::Notes => {
                self.notes.retain(|(spent, _)| spent.is_some());
                self.notes.extend(block.map(|note| (None, note)));
                self.padding.notes = lacking;
            }
            Section::TailPins => {
                self.tail = Vec::from_iter(block);
                self.padding.pins += lacking;
            }
        }
    }
}
