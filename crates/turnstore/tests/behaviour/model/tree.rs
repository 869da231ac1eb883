//! Random edits, moves, removals, forks and imports, compared with a tree in which each message knows its parent.

use std::collections::BTreeMap;

use turnstore::{Conversation, ExportRow, Profile, Store};

use crate::support::*;
use crate::versions::{message, say};

on_each_database![versions_agree_with_a_plain_tree];

fn versions_agree_with_a_plain_tree(db: &Db) {
    let (store, mut most_versions) = (db.open(), 0);
    for seed in 0..std::env::var("TURNSTORE_TEST_SEEDS").map_or(2, |count| count.parse().unwrap()) {
        let (mut random, mut tree) = (fastrand::Rng::with_seed(seed), Tree::default());
        let mut chat = store.namespace(seed.to_string()).conversation("c");
        for step in 1..=140 {
            let did = act(&mut chat, &mut tree, &mut random, step);
            let when = format!("seed {seed}, step {step}, {did}");
            compare(&chat, &tree, &when);
            most_versions =
                most_versions.max(tree.nodes.values().map(|it| tree.children(it.parent).len()).max().unwrap_or(0));
            if step % 20 == 0 {
                let copy = import(&chat, &store.namespace(format!("{seed}.{step}")), random.usize(3..40));
                compare(&copy, &tree, &format!("{when}, imported"));
                assert_eq!(store.verify().run().unwrap().damage, [], "{when}");
                if step % 40 == 0 {
                    chat = copy.store().conversation(copy.fork().run().unwrap().id);
                }
            }
        }
    }
    assert!(most_versions > 2, "no message had three versions");
}

struct Node {
    id: String,
    /// 0 for none.
    parent: u64,
    /// Whether the path went on through it when it last reached the parent.
    chosen: bool,
}

/// The messages by seq, and the last one of the path.
#[derive(Default)]
struct Tree {
    nodes: BTreeMap<u64, Node>,
    end: u64,
    last_seq: u64,
}

impl Tree {
    fn children(&self, parent: u64) -> Vec<u64> {
        self.nodes.iter().filter(|(_, node)| node.parent == parent).map(|(seq, _)| *seq).collect()
    }

    fn path_to(&self, seq: u64) -> Vec<u64> {
        if seq == 0 { Vec::new() } else { [self.path_to(self.nodes[&seq].parent), vec![seq]].concat() }
    }

    fn ids(&self, seqs: Vec<u64>) -> Vec<String> {
        seqs.iter().map(|seq| self.nodes[seq].id.clone()).collect()
    }

    fn end_at(&mut self, end: u64) {
        let path = self.path_to(end);
        for (seq, node) in self.nodes.iter_mut().filter(|(_, node)| node.parent == 0 || path.contains(&node.parent)) {
            node.chosen = path.contains(seq);
        }
        self.end = end;
    }

    fn add(&mut self, id: &str, parent: u64) {
        self.last_seq += 1;
        self.nodes.insert(self.last_seq, Node { id: id.into(), parent, chosen: true });
        self.end_at(self.last_seq);
    }

    fn remove_one(&mut self, seq: u64) {
        let gone = self.nodes.remove(&seq).unwrap();
        for child in self.nodes.values_mut().filter(|node| node.parent == seq) {
            (child.parent, child.chosen) = (gone.parent, child.chosen && gone.chosen);
        }
        self.end_at(if self.end == seq { gone.parent } else { self.end });
    }

    /// Counts what it removes.
    fn remove_below(&mut self, seq: u64) -> u64 {
        self.children(seq)
            .into_iter()
            .map(|child| self.remove_below(child) + self.nodes.remove(&child).map_or(0, |_| 1))
            .sum()
    }
}

fn act(chat: &mut Conversation, tree: &mut Tree, random: &mut fastrand::Rng, step: u32) -> String {
    let new = format!("{}{step}", if random.bool() { "q" } else { "a" });
    let (choice, any) = (random.u8(..100), random.choice(tree.nodes.keys().copied().collect::<Vec<_>>()));
    let Some(seq) = any.filter(|_| choice >= 35) else {
        say(chat, &[&new]);
        tree.add(&new, tree.end);
        return "append".into();
    };
    let (id, parent) = (tree.nodes[&seq].id.clone(), tree.nodes[&seq].parent);
    match choice {
        ..48 => {
            chat.edit(&id, message(&new)).ids([new.as_str()]).run().unwrap();
            tree.add(&new, parent);
        }
        48..55 => {
            chat.append(message(&new)).ids([new.as_str()]).after(&id).run().unwrap();
            tree.add(&new, seq);
        }
        55..63 => {
            chat.regenerate(&id).run().unwrap();
            tree.end_at(parent);
        }
        63..80 => {
            chat.switch(&id).run().unwrap();
            let chosen = |seq: &u64| tree.children(*seq).into_iter().find(|child| tree.nodes[child].chosen);
            tree.end_at(std::iter::successors(Some(seq), chosen).last().unwrap());
        }
        80..90 => {
            assert_eq!(chat.remove(&id).run().unwrap().removed, 1);
            tree.remove_one(seq);
        }
        90..94 if tree.end > 0 => {
            chat.pop().run().unwrap().unwrap();
            tree.remove_below(tree.end);
            tree.remove_one(tree.end);
        }
        94..97 => {
            let kept = tree.path_to(tree.end).into_iter().rfind(|kept| *kept <= seq).unwrap_or(0);
            assert_eq!(chat.truncate(seq).run().unwrap().removed, tree.remove_below(kept));
            tree.end_at(kept);
        }
        _ => {
            *chat = chat.store().conversation(chat.fork().until(seq).run().unwrap().id);
            tree.nodes.retain(|other, _| *other <= seq);
            tree.last_seq = seq;
            tree.end_at(seq);
        }
    }
    format!("choice {choice} on {id}")
}

fn compare(chat: &Conversation, tree: &Tree, when: &str) {
    let path = tree.path_to(tree.end);
    let ids = tree.ids(path.clone());
    assert_eq!(texts(chat), ids, "{when}");
    let newest = chat.entries().last(3).run().unwrap().into_iter().map(|entry| entry.id);
    assert!(newest.eq(ids[ids.len().saturating_sub(3)..].iter().cloned()), "{when}");
    let info = chat.info().run().unwrap();
    let question = ids.iter().rfind(|id| id.starts_with('q')).cloned();
    assert_eq!((info.message_count, info.last_user_message), (ids.len() as u64, question), "{when}");

    let found = chat.tree().run().unwrap().into_iter();
    let found: Vec<_> =
        found.map(|it| (it.entry.seq, it.parent, it.on_path, it.entry.version, it.entry.version_count)).collect();
    let expected = tree.nodes.iter().map(|(seq, node)| {
        let versions = tree.children(node.parent);
        let number = versions.binary_search(seq).unwrap() as u64 + 1;
        (*seq, tree.nodes.get(&node.parent).map(|it| it.id.clone()), path.contains(seq), number, versions.len() as u64)
    });
    assert_eq!(found, expected.collect::<Vec<_>>(), "{when}");
    if !ids.is_empty() {
        let request = chat.context(Profile::OpenaiChat).run().unwrap().request.to_string();
        let sent = tree.nodes.values().map(|node| &node.id).filter(|id| request.contains(&format!("\"{id}\"")));
        assert!(sent.eq(&ids), "{when}: {request}");
    }
}

/// Exports a conversation, and restores it in pieces in a new namespace.
fn import(chat: &Conversation, into: &Store, piece: usize) -> Conversation {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("export.jsonl");
    chat.store().export(file.to_str().unwrap()).conversations([chat.id()]).run().unwrap();
    let lines = std::fs::read_to_string(file).unwrap();
    let rows: Vec<ExportRow> = lines.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    let copy = into.conversation(chat.id());
    for rows_of_piece in rows[1..].chunks(piece) {
        assert_eq!(copy.restore([&rows[..1], rows_of_piece].concat()).run().unwrap().damaged, []);
    }
    copy
}
