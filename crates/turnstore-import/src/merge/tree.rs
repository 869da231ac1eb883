//! Which message follows which. Messages that follow the same one are versions of each other.

use std::collections::HashMap;

use crate::base::digest::digest;

/// A message's position in its transcript, or none for the start of the conversation.
pub(crate) type Position = Option<usize>;

#[derive(Default)]
pub(crate) struct Tree {
    /// What the next message follows. When the reader is done, it is the end of the current path.
    pub head: Position,
    nodes: Vec<Node>,
    by_id: HashMap<u64, usize>,
}

struct Node {
    parent: Position,
    id: Option<String>,
}

impl Tree {
    pub(super) fn push(&mut self, id: Option<String>) {
        let at = self.nodes.len();
        self.by_id.extend(id.as_ref().map(|id| (digest(id), at)));
        self.nodes.push(Node { parent: self.head.replace(at), id });
    }

    pub fn find(&self, id: &str) -> Position {
        self.by_id.get(&digest(id)).copied()
    }

    pub fn parent(&self, at: usize) -> Position {
        self.nodes[at].parent
    }

    pub fn id(&self, at: usize) -> Option<&str> {
        self.nodes[at].id.as_deref()
    }

    /// Gives a message that came without an id the one that it is stored under.
    pub(super) fn name(&mut self, at: usize, id: &str) {
        self.nodes[at].id.get_or_insert_with(|| id.to_owned());
    }

    /// For each message, whether it is on the current path.
    pub(super) fn on_path(&self) -> Vec<bool> {
        let mut on_path = vec![false; self.nodes.len()];
        std::iter::successors(self.head, |at| self.parent(*at)).for_each(|at| on_path[at] = true);
        on_path
    }
}
