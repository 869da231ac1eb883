//! Finding the rewinds in a log. Each line names its parent, but parallel calls and progress lines fork those links
//! too, so only a prompt can begin another version.

use std::collections::HashMap;

use serde_json::Value;
use turnstore_context::claude_code::queued_prompt;

use crate::merge::Tree;
use crate::sources::build::text;

/// A line's anchor is the nearest message or compaction among its ancestors, or the empty text at the log's start.
#[derive(Default)]
pub(super) struct Anchors {
    /// What each line's children have as their anchor.
    by_line: HashMap<String, String>,
    has_links: bool,
}

impl Anchors {
    /// Gives the line's anchor, if that is known.
    pub fn note(&mut self, line: &Value) -> Option<String> {
        let parent = text(&line["parentUuid"]);
        let anchor = parent.as_ref().map_or(Some(String::new()), |parent| self.by_line.get(parent).cloned());
        let is_anchor =
            line.get("message").is_some() || queued_prompt(line).is_some() || line["subtype"] == "compact_boundary";
        if let Some(id) = text(&line["uuid"]) {
            self.by_line.extend((if is_anchor { Some(id.clone()) } else { anchor.clone() }).map(|anchor| (id, anchor)));
        }
        // In a log without links, every line would seem to start it anew.
        let is_first = !self.has_links && self.by_line.values().filter(|anchor| !anchor.is_empty()).nth(1).is_none();
        self.has_links |= parent.is_some();
        anchor.filter(|_| self.has_links || is_first)
    }
}

#[derive(Default)]
pub(super) struct Rewinds {
    /// The id of the first prompt at each anchor.
    prompts: HashMap<String, String>,
    /// For each line, the id of its message and how many rewinds came before it.
    lines: HashMap<String, (String, u32)>,
    count: u32,
}

impl Rewinds {
    pub fn note(&mut self, line: &Value, open_reply: Option<&str>) {
        if let Some(id) = text(&line["uuid"]) {
            let message = open_reply.map_or(id.clone(), str::to_owned);
            self.lines.entry(id).or_insert((message, self.count));
        }
    }

    /// Moves the head back, if the prompt takes another's place or goes on from a path that was left.
    pub fn place_prompt(&mut self, tree: &mut Tree, line: &Value, anchor: Option<String>) {
        let (Some(anchor), Some(id)) = (anchor, text(&line["uuid"])) else { return };
        if tree.find(&id).is_some() {
            return;
        }
        let left = self.lines.get(&anchor).filter(|(_, count)| *count < self.count).and_then(|(id, _)| tree.find(id));
        let replaced = tree.find(self.prompts.entry(anchor).or_insert(id));
        if let Some(head) = replaced.map(|at| tree.parent(at)).or(left.map(Some)) {
            (tree.head, self.count) = (head, self.count + 1);
        }
    }
}
