//! Following the end of the stored conversation's current path while a tree is written.

use turnstore::{Conversation, Step};

use super::align::Match;
use super::tree::{Position, Tree};

pub(super) struct Path {
    /// Where the imports have left the path.
    end: Position,
    /// For each message, whether it is on the source's current path.
    pub in_source: Vec<bool>,
    /// For each message, whether one that was imported earlier follows it.
    is_inserted: Vec<bool>,
    /// A source that has never had versions only appends, so that what others add to the conversation stays on its path.
    has_versions: bool,
}

impl Path {
    /// `recorded_end` is the id at which an earlier import of versions left the path.
    pub fn new(tree: &Tree, matches: &[Match], recorded_end: Option<&str>) -> Self {
        let (in_source, mut is_inserted) = (tree.on_path(), vec![false; matches.len()]);
        for at in (0..matches.len()).rev() {
            if let Some(parent) = tree.parent(at).filter(|_| matches[at] != Match::New || is_inserted[at]) {
                is_inserted[parent] = true;
            }
        }
        let last_known = || matches.iter().rposition(|found| *found != Match::New);
        let end = recorded_end.map_or_else(last_known, |id| tree.find(id));
        Self { end, has_versions: recorded_end.is_some() || in_source.contains(&false), in_source, is_inserted }
    }

    /// Whether a new message stands before some that were imported earlier.
    pub fn is_late(&self, at: usize) -> bool {
        self.is_inserted[at]
    }

    /// Takes a new message, and gives its `parent` unless it goes at the end of the path.
    pub fn place(&mut self, tree: &Tree, at: usize) -> Option<String> {
        if !self.has_versions || (self.is_inserted[at] && self.in_source[at]) {
            return None;
        }
        let parent = tree.parent(at);
        (self.end.replace(at) != parent).then(|| id_of(tree, parent))
    }

    /// The writes that make the stored path end where the source's does.
    pub fn finish(&mut self, tree: &Tree, chat: &Conversation) -> Vec<Step> {
        if !self.has_versions || self.end == tree.head {
            return Vec::new();
        }
        self.end = tree.head;
        match (0..self.in_source.len()).find(|at| tree.parent(*at) == tree.head).map(|next| id_of(tree, Some(next))) {
            Some(next) => vec![chat.switch(&next).step(), chat.regenerate(next).step()],
            None => vec![chat.switch(id_of(tree, tree.head)).step()],
        }
    }

    /// The id to record with a write, if the source has versions.
    pub fn end(&self, tree: &Tree) -> Option<String> {
        self.has_versions.then(|| id_of(tree, self.end))
    }
}

/// The start of the conversation has the empty id.
fn id_of(tree: &Tree, position: Position) -> String {
    position.and_then(|at| tree.id(at)).unwrap_or_default().to_owned()
}
