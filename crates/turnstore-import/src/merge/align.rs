//! Telling which of a source's messages were imported before: by id where there is one, and otherwise by overlap.

use std::collections::HashMap;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::Mark;

/// What a message of the source is to the store. The numbers are places among the earlier marks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fate {
    New,
    Known(usize),
    Rewritten(usize),
}

/// The fate of each of the `current` messages.
pub(super) fn align(earlier: &[Mark], current: &[Mark]) -> Vec<Fate> {
    let by_id: HashMap<u64, usize> = earlier.iter().enumerate().filter_map(|(at, mark)| Some((mark.id?, at))).collect();
    let compare = |old: usize, new: &Mark| match earlier[old].content == new.content {
        true => Fate::Known(old),
        false => Fate::Rewritten(old),
    };
    let fate_by_id = |mark: &Mark| mark.id.and_then(|id| by_id.get(&id)).map_or(Fate::New, |old| compare(*old, mark));
    let mut fates: Vec<Fate> = current.iter().map(fate_by_id).collect();

    let without_id = |marks: &[Mark]| (0..marks.len()).filter(|at| marks[*at].id.is_none()).collect::<Vec<_>>();
    let (olds, news) = (without_id(earlier), without_id(current));
    let contents = |marks: &[Mark], places: &[usize]| places.iter().map(|at| marks[*at].content).collect::<Vec<_>>();
    let same_shape = |old: usize, new: usize| earlier[olds[old]].shape == current[news[new]].shape;
    for (old, new) in pairs(&contents(earlier, &olds), &contents(current, &news), same_shape) {
        fates[news[new]] = compare(olds[old], &current[news[new]]);
    }
    fates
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
    fn fates(earlier: &str, current: &str) -> String {
        let mark =
            |letter: char| Mark { id: None, content: letter.into(), shape: letter.is_uppercase().into(), number: 0 };
        let marks = |text: &str| text.chars().map(mark).collect::<Vec<_>>();
        let sign = |fate| match fate {
            Fate::Known(_) => '=',
            Fate::Rewritten(_) => '~',
            Fate::New => '+',
        };
        align(&marks(earlier), &marks(current)).into_iter().map(sign).collect()
    }

    #[test]
    fn follows_a_source_that_grows_or_drops_its_start() {
        assert_eq!(fates("", "aB"), "++");
        assert_eq!(fates("aB", ""), "");
        assert_eq!(fates("aBaB", "aBaBaB"), "====++");
        assert_eq!(fates("aBcD", "cDeF"), "==++");
        assert_eq!(fates("aBcD", "aB"), "==");
        assert_eq!(fates("aB", "cD"), "++");
    }

    #[test]
    fn is_not_misled_by_answers_that_recur() {
        assert_eq!(fates("KaKb", "bKcK"), "=+++");
        assert_eq!(fates("aKbK", "cKdK"), "++++");
        assert_eq!(fates("xAbx", "xCbxD"), "=~==+");
    }

    #[test]
    fn finds_edits() {
        assert_eq!(fates("aBcD", "aXcDe"), "=~==+");
        assert_eq!(fates("aBcD", "aBxcD"), "==+==");
        assert_eq!(fates("aBs", "aBCdt"), "==+++");
        assert_eq!(fates("aBcDeFgH", "SgHiJkLm"), "+==+++++");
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
