//! A bounded cache for the whole process. A live conversation asks for nearly the same window again and again.

use std::collections::HashMap;
use std::hash::Hash;

use foldhash::fast::RandomState;
use parking_lot::Mutex;

/// Two generations: when the young one is full it becomes the old one, and what was not used meanwhile goes.
pub(crate) struct Memo<K, V> {
    generation_bytes: usize,
    generations: Mutex<Generations<K, V>>,
}

struct Generations<K, V> {
    young: HashMap<K, V, RandomState>,
    young_bytes: usize,
    old: HashMap<K, V, RandomState>,
}

impl<K: Hash + Eq, V: Clone> Memo<K, V> {
    pub fn new(most_bytes: usize) -> Self {
        let generations = Generations { young: HashMap::default(), young_bytes: 0, old: HashMap::default() };
        Self { generation_bytes: most_bytes / 2, generations: Mutex::new(generations) }
    }

    /// The value for `key`, which takes about `bytes` to keep. `make` runs outside the lock.
    pub fn get(&self, key: K, bytes: usize, make: impl FnOnce() -> V) -> V {
        if bytes > self.generation_bytes / 2 {
            return make();
        }
        let mut generations = self.generations.lock();
        if let Some(value) = generations.young.get(&key) {
            return value.clone();
        }
        let aged = generations.old.remove(&key);
        drop(generations);
        let value = aged.unwrap_or_else(make);

        let mut generations = self.generations.lock();
        let mut expired = None;
        if generations.young_bytes + bytes > self.generation_bytes {
            let young = std::mem::take(&mut generations.young);
            expired = Some(std::mem::replace(&mut generations.old, young));
            generations.young_bytes = 0;
        }
        generations.young_bytes += bytes;
        generations.young.insert(key, value.clone());
        drop(generations);
        drop(expired);
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_what_is_used_and_stays_bounded() {
        let memo = Memo::new(200);
        memo.get(0, 10, || "first");
        for key in 1..1_000 {
            memo.get(key, 10, || "other");
            assert_eq!(memo.get(0, 10, || "made again"), "first");
        }
        assert_eq!(memo.get(1, 10, || "made again"), "made again");
        let generations = memo.generations.lock();
        assert!(generations.young.len() + generations.old.len() <= 20);
    }
}
