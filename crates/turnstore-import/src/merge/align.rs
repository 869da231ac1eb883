//! Telling which of a source's messages were imported before: by id where there is one, and otherwise by overlap.

use std::collections::HashMap;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::base::digest::Fingerprint;

/// What a message of the source is to the store. The numbers are places among the earlier fingerprints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Match {
    New,
    Known(usize),
    Rewritten(usize),
}

/// The match of each of the `current` messages.
pub(super) fn align(earlier: &[Fingerprint], current: &[Fingerprint]) -> Vec<Match> {
    let by_id: HashMap<u64, usize> =
        earlier.iter().enumerate().filter_map(|(at, fingerprint)| Some((fingerprint.id?, at))).collect();
    let compare = |old: usize, new: &Fingerprint| match earlier[old].content == new.content {
        true => Match::Known(old),
        false => Match::Rewritten(old),
    };
    let match_by_id = |fingerprint: &Fingerprint| {
        fingerprint.id.and_then(|id| by_id.get(&id)).map_or(Match::New, |old| compare(*old, fingerprint))
    };
    let mut matches: Vec<Match> = current.iter().map(match_by_id).collect();

    let without_id = |fingerprints: &[Fingerprint]| {
        (0..fingerprints.len()).filter(|at| fingerprints[*at].id.is_none()).collect::<Vec<_>>()
    };
    let (olds, news) = (without_id(earlier), without_id(current));
    let contents = |fingerprints: &[Fingerprint], places: &[usize]| {
        places.iter().map(|at| fingerprints[*at].content).collect::<Vec<_>>()
    };
    let same_shape = |old: usize, new: usize| earlier[olds[old]].shape == current[news[new]].shape;
    for (old, new) in pairs(&contents(earlier, &olds), &contents(current, &news), same_shape) {
        matches[news[new]] = compare(olds[old], &current[news[new]]);
    }
    matches
}

/// The places of the messages that are one and the same, though their content may have changed.
fn pairs(old: &[u64], new: &[u64], same_shape: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    let (shorter, overlap) = (old.len().min(new.len()), longest_overlap(old, new));
    let by_overlap = || (old.len() - overlap..).zip(0..overlap).collect();
    if overlap == shorter {
        return by_overlap();
    }
    // The source may have edited its history, and not only dropped its start and added to its end.
    let edits: Vec<_> = capture_diff_slices(Algorithm::Myers, old, new).iter().map(|op| op.as_tag_tuple()).collect();
    let runs = || edits.iter().filter(|(tag, ..)| *tag == DiffTag::Equal).map(|(_, olds, _)| olds.len());
    let matched: usize = runs().sum();
    // A few short answers recur in any conversation, and prove nothing.
    let is_convincing = matched * 2 > shorter || old[0] == new[0] || (overlap == 0 && runs().any(|run| run > 1));
    if matched <= overlap || !is_convincing {
        return by_overlap();
    }
    let in_place = |(_, olds, news): (DiffTag, std::ops::Range<usize>, std::ops::Range<usize>)| {
        olds.zip(news).take_while(|(old, new)| same_shape(*old, *new))
    };
    edits.into_iter().flat_map(in_place).collect()
}

/// The length of the longest end of `old` that `new` begins with, by Knuth, Morris and Pratt's table of borders.
fn longest_overlap(old: &[u64], new: &[u64]) -> usize {
    let extend = |borders: &[usize], mut length: usize, next: u64| {
        while length > 0 && new.get(length) != Some(&next) {
            length = borders[length - 1];
        }
        length + usize::from(new.get(length) == Some(&next))
    };
    let mut borders = vec![0; new.len()];
    for at in 1..new.len() {
        borders[at] = extend(&borders, borders[at - 1], new[at]);
    }
    old.iter().fold(0, |length, next| extend(&borders, length, *next))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A letter is a message, and its case is its role. Gives `=` for known, `~` for rewritten and `+` for new.
    fn matches(earlier: &str, current: &str) -> String {
        let fingerprint = |letter: char| Fingerprint {
            id: None,
            content: letter.into(),
            shape: letter.is_uppercase().into(),
            number: 0,
        };
        let fingerprints = |text: &str| text.chars().map(fingerprint).collect::<Vec<_>>();
        let sign = |found| match found {
            Match::Known(_) => '=',
            Match::Rewritten(_) => '~',
            Match::New => '+',
        };
        align(&fingerprints(earlier), &fingerprints(current)).into_iter().map(sign).collect()
    }

    #[test]
    fn follows_a_source_that_grows_or_drops_its_start() {
        assert_eq!(matches("", "aB"), "++");
        assert_eq!(matches("aB", ""), "");
        assert_eq!(matches("aBaB", "aBaBaB"), "====++");
        assert_eq!(matches("aBcD", "cDeF"), "==++");
        assert_eq!(matches("aBcD", "aB"), "==");
        assert_eq!(matches("aB", "cD"), "++");
    }

    #[test]
    fn is_not_misled_by_answers_that_recur() {
        assert_eq!(matches("KaKb", "bKcK"), "=+++");
        assert_eq!(matches("aKbK", "cKdK"), "++++");
        assert_eq!(matches("xAbx", "xCbxD"), "=~==+");
    }

    #[test]
    fn finds_edits() {
        assert_eq!(matches("aBcD", "aXcDe"), "=~==+");
        assert_eq!(matches("aBcD", "aBxcD"), "==+==");
        assert_eq!(matches("aBs", "aBCdt"), "==+++");
        assert_eq!(matches("aBcDeFgH", "SgHiJkLm"), "+==+++++");
    }

    #[test]
    fn the_overlap_is_the_longest() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..2000 {
            let mut list = || (0..random.usize(..9)).map(|_| random.u64(..2)).collect::<Vec<_>>();
            let (old, new) = (list(), list());
            let longest = (0..=new.len()).rfind(|length| old.ends_with(&new[..*length]));
            assert_eq!(Some(longest_overlap(&old, &new)), longest, "{old:?} {new:?}");
        }
    }
}
